//! Making the record of a step, from outside the step.

use super::algorithm::StepKind;
use super::frontier::{Entry, Frontier};
use super::graph::{Adjacent, Graph};
use super::marks::Marks;
use super::order::Order;
use super::position::{Position, RoomId, Visit};
use super::priority::Score;
use super::step::{Neighbour, Outcome, Step};
use crate::maze::Direction;

/// What a step is about to find. It has to be noted first, since the step changes the marks.
pub struct Preview {
    visit: Visit,
    score: Option<Score>,
    is_repeat: bool,
    neighbours: [Neighbour; 4],
    added_before: u64,
}

impl Preview {
    #[inline(always)]
    pub fn of(
        frontier: &impl Frontier,
        graph: impl Graph,
        marks: &Marks<'_>,
        order: Order,
    ) -> Option<Self> {
        let Entry { room, distance } = frontier.peek()?;
        let visit = Visit { position: Position::from_id(room, graph.numbering()), distance };
        // Spelt out, as `map` would not be inlined.
        let [first, second, third, fourth] = order.sides();
        let neighbours = [
            look(frontier, graph, marks, room, first),
            look(frontier, graph, marks, room, second),
            look(frontier, graph, marks, room, third),
            look(frontier, graph, marks, room, fourth),
        ];
        Some(Self {
            visit,
            score: frontier.score_of(room),
            is_repeat: marks.is_explored(room),
            neighbours,
            added_before: frontier.added(),
        })
    }

    /// The record, once the step has been taken.
    #[inline(always)]
    pub fn into_step(self, kind: StepKind, frontier: &impl Frontier) -> Step {
        let Self { visit, score, is_repeat, neighbours, added_before } = self;
        let (number, queue_len) = (frontier.taken(), frontier.len());
        let step = Step { number, visit, score, kind, is_repeat, neighbours, queue_len };
        debug_assert_eq!(
            frontier.added() - added_before,
            step.added().count() as u64,
            "the step did as foreseen"
        );
        step
    }
}

#[inline(always)]
fn look(
    frontier: &impl Frontier,
    graph: impl Graph,
    marks: &Marks<'_>,
    room: RoomId,
    side: Direction,
) -> Neighbour {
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
    let is_weighed = matches!(outcome, Outcome::Enqueued | Outcome::AlreadyQueued);
    let offer = if is_weighed { frontier.offer_to(next) } else { None };
    Neighbour { side, outcome, keys_gained, offer }
}
