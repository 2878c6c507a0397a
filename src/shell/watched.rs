//! A student's queue in the shell: its recording, and the moment that is on screen.

use std::cell::RefCell;
use std::rc::Rc;

use super::failure::{CommandResult, Stop, fail};
use crate::grade::test::Abort;
use crate::grade::watch::{Operation, QueueClass, Recording, Timeline};
use crate::text::counted;

#[derive(Clone)]
pub struct Watched {
    pub timeline: Rc<Timeline>,
    pub at: usize,
    /// Present if `mazesh watch` has started the student's code. A loaded recording runs nothing.
    class: Option<Rc<RefCell<QueueClass>>>,
}

impl Watched {
    /// At the line that goes wrong, or else at the end.
    pub fn new(timeline: Timeline, class: Option<QueueClass>) -> Self {
        let at = timeline.fault.as_ref().map_or(timeline.moments.len() - 1, |fault| fault.moment);
        Self {
            timeline: Rc::new(timeline),
            at,
            class: class.map(|class| Rc::new(RefCell::new(class))),
        }
    }

    pub fn last(&self) -> usize {
        self.timeline.moments.len() - 1
    }

    /// The number of the operation on screen, from 1.
    pub fn operation(&self) -> usize {
        self.timeline.calls_begun(self.at)
    }

    /// Goes on by `count` lines. Only with `into` do the inner ones count.
    pub fn next(&mut self, count: u64, is_into: bool) {
        let later = (self.at + 1..=self.last())
            .filter(|&at| is_into || !self.timeline.moments[at].is_inner);
        self.at = later.take(saturated(count)).last().unwrap_or(self.at);
    }

    pub fn prev(&mut self, count: u64) {
        for _ in 0..saturated(count).min(self.at) {
            self.at = self.timeline.before(self.at);
        }
    }

    /// Goes to the end of the operation of that `number`, from 1.
    pub fn goto(&mut self, number: u64) {
        self.at = self
            .timeline
            .moments
            .partition_point(|moment| moment.call < Some(saturated(number)))
            .saturating_sub(1);
    }

    /// An operation that is under way is the first to be finished.
    pub fn step(&mut self, count: u64) {
        if count > 0 {
            let finished = self.operation() - usize::from(!self.timeline.is_end_of_call(self.at));
            self.goto(count.saturating_add(finished as u64));
        }
    }

    pub fn back(&mut self, count: u64) {
        if count > 0 {
            self.goto((self.operation() as u64).saturating_sub(count));
        }
    }

    /// Goes on to the line that goes wrong, or if that is behind, to the end.
    pub fn run(&mut self) {
        let fault = self.timeline.fault.as_ref().map(|fault| fault.moment);
        self.at = fault.filter(|&fault| fault > self.at).unwrap_or(self.last());
    }

    /// Does these `operations` after the one on screen, in place of any later ones, and goes to their end.
    pub fn add(&mut self, operations: Vec<Operation>) -> CommandResult<()> {
        let class = self.class.as_ref().ok_or_else(|| {
            fail("this is a recording, so it cannot run new operations. `step` and `next` show those that it has")
        })?;
        let kept = self.timeline.recording.calls.iter().take(self.operation());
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
        self.timeline = Rc::new(Timeline::of(recording));
        self.at = self.last();
        Ok(())
    }
}

fn saturated(count: u64) -> usize {
    count.try_into().unwrap_or(usize::MAX)
}
