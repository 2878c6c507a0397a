//! Making the record of a step, from outside the step.

use super::algorithm::StepKind;
use super::frontier::Entry;
use super::graph::{Adjacent, Graph};
use super::marks::Marks;
use super::order::Order;
use super::position::{Position, RoomId, Visit};
use super::step::{Neighbour, Outcome, Step};
use crate::maze::{Direction, Numbering};

/// What a step is about to find. It has to be noted first, since the step changes the marks.
pub struct Preview {
    next: Entry,
    is_repeat: bool,
    neighbours: [Neighbour; 4],
}

impl Preview {
    #[inline(always)]
    pub fn of(next: Entry, graph: impl Graph, marks: &Marks<'_>, order: Order) -> Self {
        // Spelt out, as `map` would not be inlined.
        let [first, second, third, fourth] = order.sides();
        let neighbours = [
            look(graph, marks, next.room, first),
            look(graph, marks, next.room, second),
            look(graph, marks, next.room, third),
            look(graph, marks, next.room, fourth),
        ];
        Self { next, is_repeat: marks.is_explored(next.room), neighbours }
    }

    /// The record, once the step has been taken.
    #[inline(always)]
    pub fn into_step(
        self,
        number: u64,
        kind: StepKind,
        queue_len: usize,
        numbering: Numbering,
    ) -> Step {
        let Self { next, is_repeat, neighbours } = self;
        let visit =
            Visit { position: Position::from_id(next.room, numbering), distance: next.distance };
        Step { number, visit, kind, is_repeat, neighbours, queue_len }
    }
}

#[inline(always)]
fn look(graph: impl Graph, marks: &Marks<'_>, room: RoomId, side: Direction) -> Neighbour {
    let Adjacent { room: next, keys_gained, .. } = graph.neighbour(room, side);
    let outcome = if marks.is_open_and_unseen(next) {
        Outcome::Enqueued
    } else if marks.is_wall(next) {
        graph.locked_door(room, side).map_or(Outcome::Wall, Outcome::Locked)
    } else if marks.is_explored(next) {
        Outcome::Explored
    } else {
        Outcome::AlreadyQueued
    };
    Neighbour { side, outcome, keys_gained }
}
