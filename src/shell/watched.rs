//! A student's queue or search in the shell: its recording, and the moment that is on screen.

use std::cell::RefCell;
use std::rc::Rc;

use super::failure::{CommandResult, Stop, fail};
use crate::grade::test::Abort;
use crate::grade::watch::file::Opened;
use crate::grade::watch::solver::RecordedSearch;
use crate::grade::watch::{Operation, QueueClass, Recording, Timeline, moment_before};
use crate::report::{Block, Text};
use crate::search::Breakpoint;
use crate::text::counted;
use crate::view::recorded::search::Focus;
use crate::view::{Space, recorded};

#[derive(Clone)]
pub struct Watched {
    pub subject: Subject,
    pub at: usize,
    /// In a search: whether the last move was by steps or by lines.
    focus: Focus,
    pub breakpoints: Vec<Breakpoint>,
    /// Present if `mazesh watch --queue` has started the student's code. A loaded recording runs nothing.
    class: Option<Rc<RefCell<QueueClass>>>,
}

/// A step of a queue is one operation.
#[derive(Clone)]
pub enum Subject {
    Queue(Rc<Timeline>),
    Search(Rc<RecordedSearch>),
}

impl Watched {
    /// At the line that goes wrong, or else at the last step.
    pub fn new(opened: Opened, class: Option<QueueClass>) -> Self {
        let subject = match opened {
            Opened::Queue(timeline) => Subject::Queue(timeline.into()),
            Opened::Search(search) => Subject::Search(search.into()),
        };
        let class = class.map(|class| Rc::new(RefCell::new(class)));
        let mut watched =
            Self { subject, at: 0, focus: Focus::Step, breakpoints: Vec::new(), class };
        watched.at = watched.mistake().unwrap_or(watched.end_of_step(usize::MAX));
        watched
    }

    pub fn search(&self) -> Option<&Rc<RecordedSearch>> {
        if let Subject::Search(search) = &self.subject { Some(search) } else { None }
    }

    /// The class or the program.
    pub fn name(&self) -> &str {
        match &self.subject {
            Subject::Queue(timeline) => &timeline.recording.summary.class,
            Subject::Search(search) => &search.recording.setup.file,
        }
    }

    pub fn to_text(&self) -> String {
        match &self.subject {
            Subject::Queue(timeline) => timeline.recording.to_text(),
            Subject::Search(search) => search.recording.to_text(),
        }
    }

    pub fn verdict(&self) -> Text {
        match &self.subject {
            Subject::Queue(timeline) => recorded::queue::verdict(&timeline.recording),
            Subject::Search(search) => recorded::search::verdict(search),
        }
    }

    /// A move by lines into the methods of a search's own queue shows that queue's pointers.
    pub fn view(&self, space: Space) -> Vec<Block> {
        match &self.subject {
            Subject::Queue(timeline) => recorded::queue::moment(timeline, self.at, space),
            Subject::Search(search) => {
                let is_in_queue = self.focus == Focus::Line && search.is_in_queue(self.at);
                let pointers =
                    is_in_queue.then(|| recorded::search::pointers(search, self.at, space));
                pointers
                    .flatten()
                    .unwrap_or_else(|| recorded::search::moment(search, self.at, self.focus, space))
            }
        }
    }

    pub fn last(&self) -> usize {
        match &self.subject {
            Subject::Queue(timeline) => timeline.moments.len() - 1,
            Subject::Search(search) => search.trace.last(),
        }
    }

    pub fn mistake(&self) -> Option<usize> {
        match &self.subject {
            Subject::Queue(timeline) => timeline.fault.as_ref().map(|fault| fault.moment),
            Subject::Search(search) => search.mistake.as_ref().map(|mistake| mistake.time),
        }
    }

    pub fn is_inner(&self, at: usize) -> bool {
        match &self.subject {
            Subject::Queue(timeline) => timeline.moments[at].is_inner,
            Subject::Search(search) => search.is_inner(at),
        }
    }

    /// The number of the step on screen, from 1.
    pub fn steps(&self) -> usize {
        match &self.subject {
            Subject::Queue(timeline) => timeline.calls_begun(self.at),
            Subject::Search(search) => search.steps_at(self.at),
        }
    }

    fn end_of_step(&self, number: usize) -> usize {
        match &self.subject {
            Subject::Queue(timeline) => timeline
                .moments
                .partition_point(|moment| moment.call < Some(number))
                .saturating_sub(1),
            Subject::Search(search) => search.end_of_step(number),
        }
    }

    pub fn is_after_last_step(&self) -> bool {
        self.at >= self.end_of_step(usize::MAX)
    }

    /// The commands that lead to this moment.
    pub fn commands_to_here(&self) -> Vec<String> {
        let (steps, end) = (self.steps(), self.end_of_step(self.steps()));
        let lines = match self.at.checked_sub(end) {
            Some(0) => Vec::new(),
            Some(lines) => vec![format!("into {lines}")],
            None => vec![format!("prev {}", u64::MAX), format!("into {}", self.at)],
        };
        [vec![format!("goto {steps}")], lines].concat()
    }

    /// Goes on by `count` lines. Only with `into` do the inner ones count, or from a line inside a search's queue.
    pub fn next(&mut self, count: u64, is_into: bool) {
        let is_in_queue = |at| self.search().is_some_and(|search| search.is_in_queue(at));
        let mut is_still_inside = is_in_queue(self.at);
        let later = (self.at + 1..=self.last()).filter(|&at| {
            is_still_inside &= is_in_queue(at);
            is_into || is_still_inside || !self.is_inner(at)
        });
        (self.at, self.focus) =
            (later.take(saturated(count)).last().unwrap_or(self.at), Focus::Line);
    }

    /// From an inner line it goes through inner lines too.
    pub fn prev(&mut self, count: u64) {
        for _ in 0..saturated(count).min(self.at) {
            self.at = moment_before(self.at, |at| self.is_inner(at));
        }
        self.focus = Focus::Line;
    }

    /// Goes to the end of the step of that `number`, from 1.
    pub fn goto(&mut self, number: u64) {
        (self.at, self.focus) = (self.end_of_step(saturated(number)), Focus::Step);
    }

    /// A step that is under way is the first to be finished.
    pub fn step(&mut self, count: u64) {
        if count > 0 && !self.is_after_last_step() {
            let is_under_way = self.at < self.end_of_step(self.steps());
            self.goto(count.saturating_add(self.steps() as u64) - u64::from(is_under_way));
        }
    }

    pub fn back(&mut self, count: u64) {
        if count > 0 {
            self.goto((self.steps() as u64).saturating_sub(count));
        }
    }

    /// Goes on by `count` steps, but stops at the line that goes wrong, or at a breakpoint, which it gives.
    pub fn run(&mut self, count: u64) -> Option<Breakpoint> {
        let from = self.at;
        self.step(count);
        let frontier = self.search().and_then(|search| search.frontier());
        let hit = frontier.and_then(|frontier| frontier.first_met(from, &self.breakpoints));
        let limit = if self.is_after_last_step() { self.last() } else { self.at };
        let stops = self.mistake().into_iter().chain(hit.map(|(at, _)| at));
        self.at = stops.filter(|&at| from < at && at <= limit).min().unwrap_or(self.at);
        self.focus = Focus::Step;
        hit.filter(|&(at, _)| at == self.at).map(|(_, breakpoint)| breakpoint)
    }

    /// The next view is of the maze, even at a line inside the queue.
    pub const fn look_at_maze(&mut self) {
        self.focus = Focus::Step;
    }

    /// Does these `operations` after the one on screen, in place of any later ones, and goes to their end.
    pub fn add(&mut self, operations: Vec<Operation>) -> CommandResult<Rc<Timeline>> {
        let (Some(class), Subject::Queue(timeline)) = (&self.class, &self.subject) else {
            return Err(fail(
                "this is a recording, so it cannot run new operations. `step` and `next` show those that it has",
            ));
        };
        let kept = timeline.recording.calls.iter().take(self.steps());
        if kept.clone().any(|call| call.is_stopped) {
            return Err(fail(
                "the last operation did not end. Type `back` to undo it, or `reset` to start again",
            ));
        }
        let all: Vec<Operation> =
            kept.map(|call| call.operation.clone()).chain(operations).collect();
        if all.len() > Recording::MOST_CALLS {
            return Err(fail(format!(
                "a recording holds at most {}",
                counted(Recording::MOST_CALLS, "operation")
            )));
        }
        let recording = class.borrow_mut().record(&all).map_err(|abort| match abort {
            Abort::Interrupted => Stop::saying("stopped; nothing has changed"),
            Abort::CannotStart { why, .. } => fail(why),
        })?;
        let timeline = Rc::new(Timeline::of(recording));
        (self.subject, self.at) = (Subject::Queue(timeline.clone()), timeline.moments.len() - 1);
        Ok(timeline)
    }
}

fn saturated(count: u64) -> usize {
    count.try_into().unwrap_or(usize::MAX)
}
