//! The record of a step: the room that it took, and what it did with each neighbour.

use super::algorithm::{Event, StepKind};
use super::frontier::{Entry, Frontier};
use super::graph::Graph;
use super::marks::Marks;
use super::position::{Position, RoomId, Visit};
use super::priority::{Offer, Score};
use crate::maze::{Colour, Direction, Keys, Room};

/// What a step did with a neighbour.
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
    /// Only with a priority queue, and only if the room is new or waiting.
    pub(crate) offer: Option<Offer>,
    is_replaced: bool,
}

impl Neighbour {
    /// Fills the array of a step that tried no neighbours.
    const NOT_TRIED: Self = Self {
        side: Direction::North,
        outcome: Outcome::Wall,
        keys_gained: Keys::NONE,
        offer: None,
        is_replaced: false,
    };

    /// The neighbour that an `event` is about, in the step that has just explored `room`.
    #[inline(always)]
    fn from_event(event: Event, room: RoomId, graph: impl Graph, marks: &Marks<'_>) -> Self {
        let (next, outcome) = match event {
            Event::Repeat => return Self::NOT_TRIED,
            Event::Added(next) => (next, Outcome::Enqueued),
            Event::Ignored(next) if marks.is_wall(next.room) => {
                (next, graph.locked_door(room, next.side).map_or(Outcome::Wall, Outcome::Locked))
            }
            Event::Ignored(next) if marks.is_explored(next.room) => (next, Outcome::Explored),
            Event::Ignored(next) | Event::Replaced(next, _) => (next, Outcome::AlreadyQueued),
        };
        let is_replaced = matches!(event, Event::Replaced(..));
        Self { side: next.side, outcome, keys_gained: next.keys_gained, offer: None, is_replaced }
    }

    /// Whether the step found a cheaper path to it, and replaced its entry in the frontier.
    pub(crate) const fn is_replaced(&self) -> bool {
        self.is_replaced
    }
}

/// One step of a search: it dequeues a room, and tries each neighbour of that room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    number: u64,
    pub(crate) visit: Visit,
    /// Only with a priority queue.
    pub(crate) score: Option<Score>,
    pub(crate) kind: StepKind,
    /// Whether the room had been dequeued before.
    pub(crate) is_repeat: bool,
    neighbours: [Neighbour; 4],
    /// The queue's length afterwards.
    pub(crate) queue_len: usize,
}

impl Step {
    /// The record of a step that has just explored the `taken` room.
    #[inline(always)]
    pub(super) fn from_events(
        taken: Entry,
        kind: StepKind,
        events: &[Event],
        graph: impl Graph,
        marks: &Marks<'_>,
        frontier: &dyn Frontier,
    ) -> Self {
        let (is_repeat, events) = match events {
            [Event::Repeat, others @ ..] => (true, others),
            all => (false, all),
        };
        let position = Position::from_id(taken.room, graph.numbering());
        let mut step = Self {
            number: frontier.taken(),
            visit: Visit { position, distance: taken.distance },
            score: frontier.last_score(),
            kind,
            is_repeat,
            neighbours: [Neighbour::NOT_TRIED; 4],
            queue_len: frontier.len(),
        };
        for (neighbour, &event) in step.neighbours.iter_mut().zip(events) {
            *neighbour = Neighbour::from_event(event, taken.room, graph, marks);
        }
        if step.score.is_some() {
            for (neighbour, &event) in step.neighbours.iter_mut().zip(events) {
                neighbour.offer = offer_in(event, frontier);
            }
        }
        step
    }

    /// Which step of the search this is, from 1.
    pub const fn number(&self) -> u64 {
        self.number
    }

    /// The room that was dequeued.
    pub const fn room(&self) -> Room {
        self.visit.position.room
    }

    /// How many moves that room is from the entrance.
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

    /// The rooms that joined the queue, with keys and distances.
    pub(crate) fn added(&self) -> impl Iterator<Item = Visit> {
        let is_added = |neighbour: &&Neighbour| neighbour.outcome == Outcome::Enqueued;
        self.neighbours().iter().filter(is_added).map(|neighbour| self.visit_to(neighbour))
    }

    /// The waiting rooms to which the step found a cheaper path.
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

/// The path that the step offered to the priority queue in that `event`, if any.
fn offer_in(event: Event, frontier: &dyn Frontier) -> Option<Offer> {
    let (next, old_score) = match event {
        Event::Repeat => return None,
        Event::Added(next) => (next, None),
        Event::Replaced(next, old_score) => (next, Some(old_score)),
        // A wall or an explored room has no score, so it gets no offer.
        Event::Ignored(next) => (next, Some(frontier.score_of(next.room)?)),
    };
    Some(Offer { score: frontier.score_through_last_taken(next.room)?, old_score })
}
