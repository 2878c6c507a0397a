//! Conditions at which a run pauses.

use std::fmt;

use super::resumable::Search;
use super::step::Step;
use crate::maze::Room;

#[derive(Clone, Copy, Debug)]
pub struct Breakpoint {
    /// It stays the same when others are deleted.
    pub number: usize,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Dequeue(Room),
    Enqueue(Room),
    Distance(u32),
    QueueLength(usize),
}

impl Condition {
    pub const fn room(self) -> Option<Room> {
        match self {
            Self::Dequeue(room) | Self::Enqueue(room) => Some(room),
            Self::Distance(_) | Self::QueueLength(_) => None,
        }
    }

    /// The words that the user types after `break`.
    pub fn as_typed(self) -> String {
        match self {
            Self::Dequeue(room) => room.to_string(),
            Self::Enqueue(room) => format!("enqueue {room}"),
            Self::Distance(distance) => format!("distance {distance}"),
            Self::QueueLength(length) => format!("queue {length}"),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dequeue(room) => write!(f, "{room} is dequeued"),
            Self::Enqueue(room) => write!(f, "{room} is enqueued"),
            Self::Distance(distance) => write!(f, "the search reaches distance {distance}"),
            Self::QueueLength(length) => write!(f, "the queue's length reaches {length}"),
        }
    }
}

/// Remembers the previous step. A breakpoint on a distance or a length then pauses the run
/// when the search reaches that value, and not again at each step that has the same value.
pub struct BreakpointWatch {
    distance: Option<u32>,
    queue_len: usize,
}

impl BreakpointWatch {
    pub fn new(search: &Search) -> Self {
        match search.step_under_way() {
            Some(step) => Self { distance: step.distance_before, queue_len: step.queue_len_before },
            None => Self {
                distance: search.current().map(|visit| visit.distance),
                queue_len: search.queue_len(),
            },
        }
    }

    /// The first of the `breakpoints` whose condition `step` meets.
    pub fn first_met(&mut self, step: &Step, breakpoints: &[Breakpoint]) -> Option<Breakpoint> {
        let met = breakpoints.iter().copied().find(|breakpoint| match breakpoint.condition {
            Condition::Dequeue(room) => step.room() == room,
            Condition::Enqueue(room) => step.enqueued().any(|enqueued| enqueued == room),
            Condition::Distance(at) => step.distance() == at && self.distance != Some(at),
            Condition::QueueLength(at) => step.queue_len >= at && self.queue_len < at,
        });
        *self = Self { distance: Some(step.distance()), queue_len: step.queue_len };
        met
    }
}
