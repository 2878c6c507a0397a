//! Questions about the past, answered by replaying the search.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::exits::Exits;
use super::marks::Progress;
use super::paths;
use super::position::{Position, Visit};
use super::priority::Score;
use super::resumable::{Search, State};
use super::settings::{Marking, Settings};
use super::step::{Neighbour, Outcome, Step};
use crate::demo::QueueSpec;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// When a room joined the queue, and when it left.
#[derive(Clone, Debug)]
pub struct TimeInQueue {
    pub visit: Visit,
    /// Step 0 and no parent for the start.
    pub enqueued_at: u64,
    pub parent: Option<Position>,
    /// With a priority queue: its first score, and each cheaper path that was found later.
    pub score: Option<Score>,
    pub replacements: Vec<Replacement>,
    pub dequeued_at: Option<u64>,
    /// How many more times it was enqueued, after `set mark dequeue`.
    pub repeats: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Replacement {
    pub step: u64,
    pub parent: Position,
    pub score: Score,
}

impl TimeInQueue {
    const fn new(
        visit: Visit,
        enqueued_at: u64,
        parent: Option<Position>,
        score: Option<Score>,
    ) -> Self {
        let replacements = Vec::new();
        Self { visit, enqueued_at, parent, score, replacements, dequeued_at: None, repeats: 0 }
    }
}

/// Why the search has not been to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Wall,
    NotYet,
    /// The search found an exit first.
    EndedFirst,
    /// The search ended, because its queue had lost the rooms that lead there.
    BehindLost,
    /// No path leads there.
    CutOff,
}

impl Search {
    /// Shows every step so far to `visitor`.
    pub(crate) fn replay(
        &self,
        interrupt: &dyn Interrupt,
        mut visitor: impl FnMut(&Step),
    ) -> Result<(), Stopped> {
        let mut observer = |step: &Step| {
            visitor(step);
            ControlFlow::Continue(())
        };
        self.for_replay()?.watch(self.steps(), Some(&mut observer), interrupt)
    }

    /// A search at step 0 that will take the same steps. All queues with no bug give the same
    /// steps, so it uses the fast queue unless there is a bug.
    pub(crate) fn for_replay(&self) -> Result<Self, Stopped> {
        if self.bug().is_some() { self.restarted() } else { self.on_fast_queue() }
    }

    /// This search at step 0, on the fast queue and not on a demo queue.
    pub(crate) fn on_fast_queue(&self) -> Result<Self, Stopped> {
        self.restarted_with(Settings { queue: QueueSpec::DEFAULT, ..self.settings })
    }

    /// This search run to its end under the default settings, whatever its own are.
    pub(crate) fn solved_by_default(&self, interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        let mut search = self.restarted_with(Settings::DEFAULT)?;
        search.try_advance(u64::MAX, interrupt)?;
        Ok(search)
    }

    /// A search from the same start but with no exits, so it explores all that it can reach.
    pub(crate) fn without_exits(&self, settings: Settings) -> Self {
        let none = Exits::new(self.maze.size(), []);
        Self::between(self.maze.clone(), self.start, none, settings)
    }

    /// The times that `room` has joined the queue: one for each set of keys it was reached with.
    pub(crate) fn times_in_queue(
        &self,
        room: Room,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<TimeInQueue>, Stopped> {
        let mut times = Vec::new();
        if self.start.room == room {
            let priority = self.ranking().map(|by| by.priority(0, || self.estimate(room)));
            let score = priority.map(|priority| Score { cost: 0, priority });
            let visit = Visit { position: self.start, distance: 0 };
            times.push(TimeInQueue::new(visit, 0, None, score));
        }
        let is_complete = |times: &[TimeInQueue]| self.are_times_complete(room, times);
        if is_complete(&times) {
            return Ok(times);
        }
        let mut observer = |step: &Step| {
            if !step.room().is_touching(room) && step.room() != room {
                return ControlFlow::Continue(());
            }
            if let Some(time) =
                times.iter_mut().find(|time| time.visit.position == step.visit.position)
            {
                time.dequeued_at.get_or_insert(step.number());
            }
            let is_the_room = |neighbour: &&Neighbour| step.room().towards(neighbour.side) == room;
            if let Some(neighbour) = step.neighbours().iter().find(is_the_room) {
                self.update_times(step, neighbour, &mut times);
            }
            if is_complete(&times) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.for_replay()?.watch(self.steps(), Some(&mut observer), interrupt)?;
        // If this search is in the middle of a step, the replay has finished that step.
        times.retain(|time| self.progress_at(time.visit.position) != Progress::Unseen);
        Ok(times)
    }

    /// Updates the `times` of a `neighbour` with what the `step` did to it.
    fn update_times(&self, step: &Step, neighbour: &Neighbour, times: &mut Vec<TimeInQueue>) {
        let (visit, parent) = (step.visit_to(neighbour), step.visit.position);
        let score = neighbour.offer.map(|offer| offer.score);
        let new = TimeInQueue::new(visit, step.number(), Some(parent), score);
        let old = times.iter_mut().find(|time| time.visit.position == visit.position);
        // Of several copies, the one that leaves first is the one that counts.
        let newest_counts = self.settings.frontier.takes_newest();
        match (neighbour.outcome, old) {
            (Outcome::Enqueued, None) => times.push(new),
            (Outcome::Enqueued, Some(old))
                if newest_counts || self.has_taken_place_of(&new, old) =>
            {
                *old = TimeInQueue { repeats: old.repeats + 1, ..new };
            }
            (Outcome::Enqueued, Some(old)) => old.repeats += 1,
            (_, Some(old)) if neighbour.is_replaced() && !self.is_about_to_replace(step, visit) => {
                old.visit = visit;
                let step = step.number();
                old.replacements.extend(score.map(|score| Replacement { step, parent, score }));
            }
            _ => {}
        }
    }

    fn is_about_to_replace(&self, step: &Step, visit: Visit) -> bool {
        let midstep = self.step_under_way().filter(|midstep| midstep.step() == step);
        midstep.is_some_and(|midstep| midstep.earlier_parent(visit.position).is_some())
    }

    /// Whether no later step can change the `times` of `room`. The replay can then stop early.
    fn are_times_complete(&self, room: Room, times: &[TimeInQueue]) -> bool {
        let may_come_again = self.settings.marking == Marking::Dequeue || self.ranking().is_some();
        self.maze.all_keys().subsets().map(|keys| Position { room, keys }).all(|position| {
            let time = times.iter().find(|time| time.visit.position == position);
            match self.progress_at(position) {
                Progress::Unseen => true,
                Progress::Waiting => time.is_some() && !may_come_again,
                Progress::Explored => time.is_some_and(|time| time.dequeued_at.is_some()),
            }
        })
    }

    /// Whether a bug has let a `later` copy of a room take the place of an `earlier` one.
    fn has_taken_place_of(&self, later: &TimeInQueue, earlier: &TimeInQueue) -> bool {
        let counts = |copy: &TimeInQueue| match self.parent(copy.visit.position) {
            Some(parent) => copy.parent == Some(parent),
            None => self.waiting_visits().any(|visit| visit == copy.visit),
        };
        self.bug().is_some() && !counts(earlier) && counts(later)
    }

    /// Why `room` was never on the queue.
    pub(crate) fn absence(
        &self,
        room: Room,
        interrupt: &dyn Interrupt,
    ) -> Result<Absence, Stopped> {
        if !self.maze.is_floor(room) {
            return Ok(Absence::Wall);
        }
        Ok(if !paths::can_reach(&self.maze, self.start, room, interrupt)? {
            Absence::CutOff
        } else {
            match self.state() {
                State::Solved => Absence::EndedFirst,
                State::Unsolvable => Absence::BehindLost,
                State::Ready | State::Searching => Absence::NotYet,
            }
        })
    }

    /// For each `wanted` room, the step that first dequeued it.
    pub(crate) fn dequeue_order(
        &self,
        wanted: impl Fn(Room) -> bool,
        interrupt: &dyn Interrupt,
    ) -> Result<HashMap<Room, u64>, Stopped> {
        let mut order = HashMap::new();
        self.replay(interrupt, |step| {
            if wanted(step.room()) {
                order.entry(step.room()).or_insert(step.number());
            }
        })?;
        Ok(order)
    }

    /// For each `wanted` room that has been reached, its distance.
    pub(crate) fn distances(
        &self,
        wanted: impl Fn(Room) -> bool,
        interrupt: &dyn Interrupt,
    ) -> Result<HashMap<Room, u64>, Stopped> {
        let mut distances = HashMap::new();
        let mut store = |visit: Visit| {
            if wanted(visit.position.room) {
                distances.entry(visit.position.room).or_insert(visit.distance.into());
            }
        };
        self.replay(interrupt, |step| store(step.visit))?;
        self.waiting_visits().for_each(store);
        Ok(distances)
    }
}
