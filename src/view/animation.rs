//! A search, or some of its steps, as the frames of an animation.

use std::ops::{ControlFlow, RangeInclusive};
use std::rc::Rc;

use super::recorded::search::{self as recorded, Focus};
use super::{Appearance, Space, View, narrate, search};
use crate::grade::watch::solver::{RecordedSearch, Time};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Room, Size};
use crate::report::{Block, Framing, blocks};
use crate::search::{Search, Step};

const MOST_FRAMES: u64 = 120;
/// Compressing is most of the work, so a maze with more rooms than this gets half the frames.
const MOST_ROOMS_AT_FULL_RATE: u64 = 600 * 600;
/// Only a search that expands its repeats takes more, and it may never end.
const MOST_STEPS: u64 = 1 << 29;

pub struct Animation<'a> {
    name: &'a str,
    subject: Subject<'a>,
    /// That of the current frame.
    step: u64,
    last_step: u64,
    steps_a_frame: u64,
    /// How long a frame stays, in hundredths of a second.
    pub delay: u16,
}

enum Subject<'a> {
    /// It is at the step of the current frame, and has the step that led there.
    Ours(Rc<Search>, Option<Step>),
    Recorded(&'a RecordedSearch),
}

/// The search ends at this step, before the first one that was asked for.
pub struct EndsAt(pub u64);

impl<'a> Animation<'a> {
    /// Those `steps` of the search in the maze of that `name`, or as many of them as it has.
    pub fn of(
        name: &'a str,
        search: &Search,
        steps: RangeInclusive<u64>,
        interrupt: &dyn Interrupt,
    ) -> Result<Result<Self, EndsAt>, Stopped> {
        let (mut search, (first_step, last_step)) = (search.for_replay()?, steps.into_inner());
        search.try_advance(first_step.min(MOST_STEPS).saturating_sub(1), interrupt)?;
        let latest = (first_step > 0).then(|| search.step()).flatten();
        if search.steps() < first_step {
            return Ok(Err(EndsAt(search.steps())));
        }
        let mut ahead = search.try_clone()?;
        ahead.try_advance(MOST_STEPS.min(last_step) - first_step, interrupt)?;
        let size = search.maze().size();
        Ok(Ok(Self::new(
            name,
            Subject::Ours(Rc::new(search), latest),
            first_step..=ahead.steps(),
            size,
        )))
    }

    /// Those `steps` of a student's search, or as many of them as it has.
    pub fn of_recording(
        search: &'a RecordedSearch,
        steps: RangeInclusive<u64>,
    ) -> Result<Self, EndsAt> {
        let (last, name) = (search.step_count() as u64, &search.recording.setup.file);
        let found = search.found.as_ref().filter(|_| *steps.start() <= last).ok_or(EndsAt(last))?;
        Ok(Self::new(
            name,
            Subject::Recorded(search),
            *steps.start()..=last.min(*steps.end()),
            found.maze.size(),
        ))
    }

    fn new(name: &'a str, subject: Subject<'a>, steps: RangeInclusive<u64>, size: Size) -> Self {
        let (step, last_step) = steps.into_inner();
        let (steps, is_large) = (last_step - step, size.area() > MOST_ROOMS_AT_FULL_RATE);
        let steps_a_frame =
            steps.div_ceil(if is_large { MOST_FRAMES / 2 } else { MOST_FRAMES } - 1).max(1);
        // Slow enough to read, and over in about fifteen seconds.
        let delay = (1500 * steps_a_frame / steps.max(1)).clamp(8, 50) as u16;
        Self { name, subject, step, last_step, steps_a_frame, delay }
    }

    /// The end of the current step, or the mistake in it.
    fn time_in(&self, search: &RecordedSearch) -> Time {
        let mistake = search.mistake.as_ref().map(|mistake| mistake.time);
        mistake
            .filter(|&time| search.steps_at(time) as u64 == self.step)
            .unwrap_or(search.end_of_step(self.step as usize))
    }

    pub fn frame(&self, appearance: Appearance) -> Vec<Block> {
        match &self.subject {
            Subject::Ours(ours, _) => search::slide(self.name, ours, View::Queue, appearance),
            Subject::Recorded(theirs) => {
                recorded::slide(theirs, self.time_in(theirs), View::Queue, Framing::default())
            }
        }
    }

    /// The same, with a frame for every step.
    pub fn step_by_step(self) -> Self {
        Self { steps_a_frame: 1, ..self }
    }

    /// From the step of the current frame to the last one.
    pub fn steps_left(&self) -> RangeInclusive<u64> {
        self.step..=self.last_step
    }

    /// The maze's name, with any settings that are not the usual ones.
    pub fn title(&self) -> String {
        let Subject::Ours(search, _) = &self.subject else { return self.name.into() };
        narrate::settings([self.name.to_owned()].into_iter().chain(search.settings().unusual()))
    }

    /// The current step in words, the grid and the queue.
    pub fn narrated_frame(
        &self,
        appearance: Appearance,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<Block>, Stopped> {
        let appearance = Appearance { has_nodes: false, ..appearance };
        Ok(match &self.subject {
            Subject::Ours(ours, latest) => blocks![
                narrate::steps(ours, latest.as_slice(), interrupt)?,
                search::board(ours, View::Queue, Framing::default(), appearance)
            ],
            Subject::Recorded(theirs) => blocks![
                recorded::verdict(theirs),
                Block::blank(),
                recorded::moment(theirs, self.time_in(theirs), Focus::Step, Space::OF_PAGE)
            ],
        })
    }

    pub fn is_at_its_end(&self) -> bool {
        self.step >= self.last_step
    }

    /// Goes to the next frame, and gives those of the `wanted` rooms that may look different in it.
    pub fn advance(
        &mut self,
        wanted: impl Fn(Room) -> bool,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<Room>, Stopped> {
        let (before, mut changed) = (self.step as usize, Vec::new());
        let mut note = |room: Room| changed.extend(wanted(room).then_some(room));
        let count = self.steps_a_frame.min(self.last_step - self.step);
        self.step += count;
        let (search, latest) = match &mut self.subject {
            Subject::Ours(search, latest) => (Rc::make_mut(search), latest),
            Subject::Recorded(search) => {
                search.rooms_of_steps(before..=self.step as usize).for_each(note);
                return Ok(changed);
            }
        };
        search.current().into_iter().for_each(|visit| note(visit.position.room));
        let mut note_step = |step: &Step| {
            step.enqueued().chain([step.room()]).for_each(&mut note);
            *latest = Some(*step);
            ControlFlow::Continue(())
        };
        search.watch(count, Some(&mut note_step), interrupt)?;
        search.losses().for_each(|loss| note(loss.position.room));
        search.path().into_iter().flatten().for_each(note);
        Ok(changed)
    }
}
