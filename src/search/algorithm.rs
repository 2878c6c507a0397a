//! Breadth-first search.
//!
//! The **frontier** holds the rooms that wait to be explored. A room is **seen** when it
//! joins the frontier, and **explored** when it leaves. At first only the entrance waits.
//! Then [`step`] is repeated until it finds an exit. If the frontier becomes empty first,
//! the maze has no path.
//!
//! The frontier is a queue: `add` is its `enqueue`, and `take` is its `dequeue`. So rooms
//! leave in the order in which they were seen: all those one move from the entrance,
//! then all those two moves away, and so on. That is why the first path found to a room
//! is a shortest one. With a stack, the same lines are depth-first search.
//! With a priority queue, they are Dijkstra's search, greedy search or A*.
//!
//! | What is not here | Is in |
//! |---|---|
//! | the loop that repeats the step | `engine.rs` |
//! | the queue itself | `../queue/linked.rs` |
//! | distances | `frontier/queue.rs` |
//! | costs and priorities | `frontier/heap.rs`, which uses `../queue/heap.rs` |
//! | each room's parent, which gives the path | `marks.rs`, stored by `mark_seen` |
//! | the maze's edges, which look like walls | `graph.rs` |
//! | the record of a step, which is made from its events | `step.rs` |

use super::frontier::Frontier;
use super::graph::{Adjacent, Graph};
use super::marks::Marks;
use super::priority::Score;
use super::settings::Settings;

/// Explores the next room, or returns `None` if no room is waiting.
///
/// It tells `record` what it does. When nobody watches the search, `record` does nothing,
/// and the compiler removes those calls.
#[inline(always)]
pub fn step(
    maze: impl Graph,
    marks: &mut Marks<'_>,
    frontier: &mut (impl Frontier + ?Sized),
    settings: Settings,
    mut record: impl FnMut(Event),
) -> Option<StepKind> {
    let room = frontier.take()?;
    if marks.is_explored(room) {
        record(Event::Repeat); // Only after `set mark dequeue`.
        if settings.skips_repeats() {
            return Some(StepKind::SkippedRepeat);
        }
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
            record(Event::Added(neighbour));
        } else if marks.is_waiting(neighbour.room)
            && let Some(old_score) = frontier.replace_if_better(neighbour.room)
        {
            marks.replace_parent(neighbour); // Only with a priority queue.
            record(Event::Replaced(neighbour, old_score));
        } else {
            record(Event::Ignored(neighbour));
        }
    }
    Some(StepKind::AddedNeighbours)
}

/// How a step ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    FoundExit,
    AddedNeighbours,
    /// With `set mark dequeue`, a room counts as seen only when it is explored. So it can be
    /// in the frontier more than once, and the step skips each copy after the first.
    SkippedRepeat,
}

/// Something that happens during a step.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// An earlier step has already explored the room that this step took.
    Repeat,
    /// The step added the neighbour to the frontier.
    Added(Adjacent),
    /// The step found a cheaper path to a waiting neighbour, which had this score before.
    Replaced(Adjacent, Score),
    /// The step did nothing with the neighbour, because it is a wall or is already seen.
    Ignored(Adjacent),
}
