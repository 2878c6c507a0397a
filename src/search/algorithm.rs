//! Breadth-first search.
//!
//! The **frontier** holds the rooms that wait their turn. A room is **seen** when it
//! joins the frontier, and **explored** when it leaves. At first the entrance waits
//! alone. Then [`step`] is repeated until it finds an exit, or until nothing waits and
//! there is no way out.
//!
//! The frontier is a queue: `add` is its `enqueue`, and `take` its `dequeue`. So rooms
//! leave in the order in which they were seen: all those one move from the entrance,
//! then all those two moves away, and so on. That is why the first way found to a room
//! is a shortest one. Give the very same lines a stack, and they go deep instead.
//! Give them a priority queue, and they are Dijkstra's search, greedy search or A*.
//!
//! | What is not here | Is in |
//! |---|---|
//! | the loop that repeats the step | `engine.rs` |
//! | the queue itself | `../queue/linked.rs` |
//! | distances | `frontier/queue.rs` |
//! | costs and priorities | `frontier/heap.rs`, on `../queue/heap.rs` |
//! | each room's parent, which gives the path | `marks.rs`, noted by `mark_seen` |
//! | the maze's edges, which look like walls | `graph.rs` |
//! | the account that the shell gives of a step | `preview.rs`, which must agree with this |

use super::frontier::Frontier;
use super::graph::Graph;
use super::marks::Marks;
use super::settings::Settings;

/// What a step did with the room that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    FoundExit,
    AddedNeighbours,
    /// With `set mark dequeue`, a room counts as seen only once it is explored. So it
    /// can wait more than once, and a later copy has nothing to add.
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
        return Some(StepKind::SkippedRepeat); // Only after `set mark dequeue`.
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
        } else if marks.is_waiting(neighbour.room) && frontier.replace_if_better(neighbour.room) {
            marks.replace_arrival(neighbour); // Only with a priority queue.
        }
    }
    Some(StepKind::AddedNeighbours)
}
