//! The record of a step: the room taken, and what became of each neighbour.

use super::algorithm::StepKind;
use super::position::{Position, Visit};
use super::priority::{Offer, Score};
use crate::maze::{Colour, Direction, Keys, Room};

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It joined the queue.
    Enqueued,
    /// It was waiting on the queue already.
    AlreadyQueued,
    /// It was dequeued in an earlier step.
    Explored,
    /// A wall or the maze's edge is in the way.
    Wall,
    /// A door is in the way, and its key is not held.
    Locked(Colour),
}

/// One side of the room that a [`Step`] dequeued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// Which side.
    pub side: Direction,
    /// What the search did there.
    pub outcome: Outcome,
    pub(crate) keys_gained: Keys,
    /// With a priority queue, if the room is new or waiting.
    pub(crate) offer: Option<Offer>,
}

impl Neighbour {
    /// Whether a cheaper way has taken the place of its entry.
    pub(crate) fn is_replaced(&self) -> bool {
        self.offer.is_some_and(Offer::replaces)
    }
}

/// One dequeue, and all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) number: u64,
    pub(crate) visit: Visit,
    /// With a priority queue.
    pub(crate) score: Option<Score>,
    pub(crate) kind: StepKind,
    /// Whether the room had been dequeued before.
    pub(crate) is_repeat: bool,
    pub(super) neighbours: [Neighbour; 4],
    /// The queue's length afterwards.
    pub(crate) queue_len: usize,
}

impl Step {
    /// Which step of the search this is, from 1.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The room that was dequeued.
    pub const fn room(&self) -> Room {
        self.visit.position.room
    }

    /// That room's moves from the entrance.
    pub const fn distance(&self) -> u32 {
        self.visit.distance
    }

    /// The room's sides, in the order in which they were tried. At an exit none is tried.
    pub fn neighbours(&self) -> &[Neighbour] {
        match self.kind {
            StepKind::AddedNeighbours => &self.neighbours,
            StepKind::FoundExit | StepKind::SkippedRepeat => &[],
        }
    }

    /// The rooms that joined the queue, in order.
    pub fn enqueued(&self) -> impl Iterator<Item = Room> {
        self.added().map(|visit| visit.position.room)
    }

    /// What joined the queue, with keys and distances.
    pub(crate) fn added(&self) -> impl Iterator<Item = Visit> {
        let is_added = |neighbour: &&Neighbour| neighbour.outcome == Outcome::Enqueued;
        self.neighbours().iter().filter(is_added).map(|neighbour| self.visit_to(neighbour))
    }

    /// The waiting rooms to which the step found a cheaper way.
    pub(crate) fn replaced(&self) -> impl Iterator<Item = Visit> {
        let replaced = self.neighbours().iter().filter(|neighbour| neighbour.is_replaced());
        replaced.map(|neighbour| self.visit_to(neighbour))
    }

    /// Where the move to `neighbour` leads, or would lead.
    pub(crate) fn visit_to(&self, neighbour: &Neighbour) -> Visit {
        let room = self.room().towards(neighbour.side);
        let keys = self.visit.position.keys.with(neighbour.keys_gained);
        Visit { position: Position { room, keys }, distance: self.distance() + 1 }
    }
}
