//! Breadth-first search.
//!
//! The entrance is marked as seen and put on the frontier. Then [`step`] is repeated
//! until it finds an exit, or the frontier is empty and there is no way out.
//!
//! When the frontier is a queue, rooms leave it in the order in which they were seen:
//! all those one move from the entrance, then all those two moves away, and so on. So
//! the first way found to any room is a shortest one. With a stack for its frontier,
//! the very same lines are depth-first search.

use super::frontier::Frontier;
use super::graph::Graph;
use super::marks::Marks;
use super::settings::Settings;

/// What a step did with the room that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    FoundExit,
    AddedNeighbours,
    /// Only after `set mark dequeue`, which lets a room wait more than once.
    SkippedRepeat,
}

/// Explores the next room, or gives `None` if no room is waiting.
#[inline(always)]
pub fn step(
    maze: impl Graph,
    marks: &mut Marks<'_>,
    frontier: &mut impl Frontier,
    settings: Settings,
) -> Option<StepKind> {
    let room = frontier.take()?;
    if settings.skips_repeats() && marks.is_explored(room) {
        return Some(StepKind::SkippedRepeat);
    }
    marks.mark_explored(room);
    if marks.is_exit(room) {
        return Some(StepKind::FoundExit);
    }
    for side in settings.order.sides() {
        let neighbour = maze.neighbour(room, side);
        if marks.is_open_and_unseen(neighbour.room) {
            marks.mark_seen(neighbour);
            frontier.add(neighbour.room);
        }
    }
    Some(StepKind::AddedNeighbours)
}
