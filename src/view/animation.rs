//! A search, or some of its steps, as the frames of an animation.

use std::ops::{ControlFlow, RangeInclusive};
use std::rc::Rc;

use super::{Appearance, View, narrate, search};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{Block, Framing, blocks};
use crate::search::{Search, Step};

const MOST_FRAMES: u64 = 120;
/// Compressing is most of the work, so a maze with more rooms than this gets half the frames.
const MOST_ROOMS_AT_FULL_RATE: u64 = 600 * 600;
/// Only a search that expands its repeats takes more, and it may never end.
const MOST_STEPS: u64 = 1 << 29;

pub struct Animation<'a> {
    name: &'a str,
    /// At the step of the current frame.
    search: Rc<Search>,
    /// The step that led to the current frame.
    latest: Option<Step>,
    last_step: u64,
    steps_a_frame: u64,
    /// How long a frame stays, in hundredths of a second.
    pub delay: u16,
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
        let steps = ahead.steps() - first_step;
        let is_large = search.maze().size().area() > MOST_ROOMS_AT_FULL_RATE;
        let steps_a_frame =
            steps.div_ceil(if is_large { MOST_FRAMES / 2 } else { MOST_FRAMES } - 1).max(1);
        // Slow enough to read, and over in about fifteen seconds.
        let delay = (1500 * steps_a_frame / steps.max(1)).clamp(8, 50) as u16;
        Ok(Ok(Self {
            name,
            search: Rc::new(search),
            latest,
            last_step: ahead.steps(),
            steps_a_frame,
            delay,
        }))
    }

    pub fn frame(&self, appearance: Appearance) -> Vec<Block> {
        search::slide(self.name, &self.search, View::Queue, appearance)
    }

    /// The same, with a frame for every step.
    pub fn step_by_step(self) -> Self {
        Self { steps_a_frame: 1, ..self }
    }

    /// From the step of the current frame to the last one.
    pub fn steps_left(&self) -> RangeInclusive<u64> {
        self.search.steps()..=self.last_step
    }

    /// The maze's name, with any settings that are not the usual ones.
    pub fn title(&self) -> String {
        narrate::settings(
            [self.name.to_owned()].into_iter().chain(self.search.settings().unusual()),
        )
    }

    /// The current step in words, the grid and the queue.
    pub fn narrated_frame(
        &self,
        appearance: Appearance,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<Block>, Stopped> {
        let appearance = Appearance { has_nodes: false, ..appearance };
        Ok(blocks![
            narrate::steps(&self.search, self.latest.as_slice(), interrupt)?,
            search::board(&self.search, View::Queue, Framing::default(), appearance)
        ])
    }

    pub fn is_at_its_end(&self) -> bool {
        self.search.steps() >= self.last_step
    }

    /// Goes to the next frame, and gives those of the `wanted` rooms that may look different in it.
    pub fn advance(
        &mut self,
        wanted: impl Fn(Room) -> bool,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<Room>, Stopped> {
        let (search, mut changed) = (Rc::make_mut(&mut self.search), Vec::new());
        let mut note = |room: Room| changed.extend(wanted(room).then_some(room));
        search.current().into_iter().for_each(|visit| note(visit.position.room));
        let count = self.steps_a_frame.min(self.last_step - search.steps());
        let mut note_step = |step: &Step| {
            step.enqueued().chain([step.room()]).for_each(&mut note);
            self.latest = Some(*step);
            ControlFlow::Continue(())
        };
        search.watch(count, Some(&mut note_step), interrupt)?;
        search.losses().for_each(|loss| note(loss.position.room));
        search.path().into_iter().flatten().for_each(note);
        Ok(changed)
    }
}
