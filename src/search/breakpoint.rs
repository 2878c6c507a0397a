//! Conditions at which a run pauses.

use std::fmt;

use super::{Search, Step};
use crate::maze::Room;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    Dequeue(Room),
    Enqueue(Room),
    Distance(u32),
    QueueLength(usize),
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dequeue(room) => write!(f, "{room} is dequeued"),
            Self::Enqueue(room) => write!(f, "{room} is enqueued"),
            Self::Distance(distance) => write!(f, "the search reaches distance {distance}"),
            Self::QueueLength(length) => write!(f, "the queue's length reaches {length}"),
        }
    }
}

/// Remembers the step before, so that a distance or a length stops a run on being
/// reached, and not again at every step that stays there.
pub struct Tripwire {
    distance: Option<u32>,
    queue_len: usize,
}

impl Tripwire {
    pub fn new(search: &Search) -> Self {
        Self {
            distance: search.current().map(|visit| visit.distance),
            queue_len: search.queue_len(),
        }
    }

    /// The position in `breakpoints` of the first one that `step` trips.
    pub fn check(
        &mut self,
        step: &Step,
        mut breakpoints: impl Iterator<Item = Breakpoint>,
    ) -> Option<usize> {
        let tripped = breakpoints.position(|breakpoint| match breakpoint {
            Breakpoint::Dequeue(room) => step.visit.node.room == room,
            Breakpoint::Enqueue(room) => step.enqueued().any(|visit| visit.node.room == room),
            Breakpoint::Distance(at) => step.visit.distance == at && self.distance != Some(at),
            Breakpoint::QueueLength(at) => step.queue_len >= at && self.queue_len < at,
        });
        *self = Self { distance: Some(step.visit.distance), queue_len: step.queue_len };
        tripped
    }
}
