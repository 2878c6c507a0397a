//! Questions about the past, answered by replaying the search.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Frontier, Marking, Node, Progress, Search, Settings, Step, Visit};
use crate::maze::Room;

/// One node's time on the queue.
#[derive(Clone, Copy, Debug)]
pub struct Stay {
    pub visit: Visit,
    /// Step 0 and no parent for the start.
    pub enqueued_at: u64,
    pub parent: Option<Node>,
    pub dequeued_at: Option<u64>,
    /// How many more times it was enqueued, by a search that marks late.
    pub repeats: u64,
}

/// Why the search has not been to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Wall,
    NotYet,
    EndedFirst,
    CutOff,
}

impl Search {
    /// Shows every step so far to `visitor`.
    pub(crate) fn replay(&self, visitor: impl FnMut(&Step)) {
        self.restarted(self.settings).visit_steps(self.steps(), visitor);
    }

    /// This search run to its end under the textbook's settings, whatever its own are.
    pub(crate) fn by_the_book(&self) -> Self {
        Self::completed(&self.maze, self.start, self.goals.clone())
    }

    /// A textbook search from the same start with no goal, which explores all it can reach.
    pub(crate) fn aimless(&self) -> Self {
        Self::between(self.maze.clone(), self.start, Arc::new([]), Settings::TEXTBOOK)
    }

    /// The stays of `room` so far: one for each set of keys it was reached with.
    pub(crate) fn stays(&self, room: Room) -> Vec<Stay> {
        let stay = |visit, enqueued_at, parent| Stay {
            visit,
            enqueued_at,
            parent,
            dequeued_at: None,
            repeats: 0,
        };
        let mut stays = Vec::new();
        if self.start.room == room {
            stays.push(stay(Visit { node: self.start, distance: 0 }, 0, None));
        }
        // A stack hands out the newest copy first, so that is the one that counts.
        let newest_counts =
            self.settings.frontier == Frontier::Stack && self.settings.marking == Marking::Dequeue;
        self.replay(|step| {
            if let Some(stay) = stays.iter_mut().find(|stay| stay.visit.node == step.visit.node) {
                stay.dequeued_at.get_or_insert(step.number);
            }
            for visit in step.enqueued().filter(|visit| visit.node.room == room) {
                let new = stay(visit, step.number, Some(step.visit.node));
                match stays.iter_mut().find(|stay| stay.visit.node == visit.node) {
                    Some(old) if newest_counts => *old = Stay { repeats: old.repeats + 1, ..new },
                    Some(old) => old.repeats += 1,
                    None => stays.push(new),
                }
            }
        });
        stays
    }

    /// Why `room` has no stays.
    pub(crate) fn absence(&self, room: Room) -> Absence {
        if !self.maze.is_floor(room) {
            Absence::Wall
        } else if Self::completed(&self.maze, self.start, Arc::new([])).progress(room)
            == Progress::Unseen
        {
            Absence::CutOff
        } else if self.is_finished() {
            Absence::EndedFirst
        } else {
            Absence::NotYet
        }
    }

    /// For each `wanted` room, the step that first dequeued it.
    pub(crate) fn dequeue_order(&self, wanted: impl Fn(Room) -> bool) -> HashMap<Room, u64> {
        let mut order = HashMap::new();
        self.replay(|step| {
            if wanted(step.visit.node.room) {
                order.entry(step.visit.node.room).or_insert(step.number);
            }
        });
        order
    }

    /// For each `wanted` room that has been reached, its distance.
    pub(crate) fn distances(&self, wanted: impl Fn(Room) -> bool) -> HashMap<Room, u64> {
        let mut distances = HashMap::new();
        let mut note = |visit: Visit| {
            if wanted(visit.node.room) {
                distances.entry(visit.node.room).or_insert(visit.distance.into());
            }
        };
        self.replay(|step| note(step.visit));
        self.waiting().for_each(note);
        distances
    }
}
