//! The causes of a wrong verdict, and the advice for each.

use crate::grade::algorithm::Algorithm;

/// A kind of mistake. Its name is what the JSON and the grades show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Stack,
    Repeats,
    Wall,
    Diagonal,
    MissingDirection,
    Bounds,
    LostRoom,
    StoppedEarly,
    /// A room left a priority queue before one with a lower priority.
    WrongPriority,
    NotShortest,
    WrongLength,
    Crashed,
    /// Only `test` sees this, since only it runs the program.
    Timeout,
    OutOfMemory,
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Repeats => "repeats",
            Self::Wall => "wall",
            Self::Diagonal => "diagonal",
            Self::MissingDirection => "missing-direction",
            Self::Bounds => "bounds",
            Self::LostRoom => "lost-room",
            Self::StoppedEarly => "stopped-early",
            Self::WrongPriority => "out-of-turn",
            Self::NotShortest => "not-shortest",
            Self::WrongLength => "wrong-length",
            Self::Crashed => "crashed",
            Self::Timeout => "timeout",
            Self::OutOfMemory => "out-of-memory",
        }
    }

    /// The cause for a program that ends in this `error` of its runtime.
    pub fn of_crash(error: &str) -> Self {
        let is_of_memory =
            ["MemoryError", "bad_alloc", "out of memory"].iter().any(|sign| error.contains(sign));
        if is_of_memory { Self::OutOfMemory } else { Self::Crashed }
    }

    /// What to look for in a program that was `meant` to do that search.
    pub fn advice(self, algorithm: Algorithm) -> &'static str {
        let has_heap = algorithm.ranking().is_some();
        match self {
            Self::Repeats if algorithm.counts_cost() => {
                "A room left the heap twice. When a cheaper way is found, replace the room's entry, or skip the old one when it comes up."
            }
            Self::StoppedEarly if has_heap => {
                "All was well, and then it stopped with work left. Look for a `break` or a `return` inside the loop, and at the test that a neighbour must pass."
            }
            Self::NotShortest if has_heap => {
                "There is a cheaper way. Rank rooms by the whole cost so far, take a cheaper way to a waiting room when one turns up, and see that an estimate is never too high."
            }
            Self::WrongLength if has_heap => {
                "Look at how the total is counted. A move costs what the room entered costs, so a room's cost so far is its parent's plus its own. The estimate is no part of it."
            }
            Self::Timeout if has_heap => {
                "See that the loop ends when the heap is empty, that a room which has been explored is not added again, and that tracing the path stops at the entrance."
            }
            Self::WrongPriority => {
                "The lowest priority must leave first. Look at how it is worked out and compared, and see that none is changed while its room is in the heap."
            }
            Self::Stack => {
                "Your queue is acting as a stack. See that rooms are added at the tail and removed at the head: `pop()` on a list takes the newest, and so does recursion."
            }
            Self::Repeats => {
                "Rooms get onto the queue again and again. Mark each as seen when you enqueue it, and enqueue only those that are not marked."
            }
            Self::Wall => {
                "Test each neighbour before you enqueue it: inside the grid on all four sides, and no wall. Look for row and column swapped, or an index of -1 that wraps round."
            }
            Self::Diagonal => {
                "Only the four rooms that share a side are neighbours. Two nested loops from -1 to 1 give eight; check each entry of your table of moves too."
            }
            Self::MissingDirection => {
                "One of the four neighbours is never enqueued. Look for a copied line that was not changed, a wrong sign, or a loop that stops one short."
            }
            Self::Bounds => {
                "Your test for the grid's edge is too strict. It should let in `0 <= row < rows` and `0 <= col < cols`: look for a `> 0`, a `- 1`, or rows and columns swapped."
            }
            Self::LostRoom => {
                "A room that should have waited never came off the queue. Look for an array that is too small or wraps onto itself, or a `next` link that is overwritten."
            }
            Self::StoppedEarly => {
                "All was well, and then it stopped with work left. When a dequeue empties the queue, `tail` must be cleared too. Look also for a `break` or a `return` inside the loop."
            }
            Self::NotShortest => {
                "There is a shorter way. Take rooms first in, first out, which a stack does not, and set a room's parent and distance once only, when it is first seen."
            }
            Self::WrongLength => {
                "Look at how the length is counted. It is the number of moves on the path, and not of the rooms dequeued: a room's distance is its parent's plus one."
            }
            Self::Crashed => {
                "The program crashed. Test that a neighbour is inside the grid before you look at it, that the queue is not empty before you dequeue, and that there is a path before you trace it."
            }
            Self::OutOfMemory => {
                "Something may grow without end. See that each room is marked as visited when it is enqueued, that a visited room is never enqueued again, and that tracing the path stops at the entrance. If the program really needs more, raise `--memory`."
            }
            Self::Timeout => {
                "See that the loop ends when the queue is empty, that each room is marked as it is enqueued, and that tracing the path stops at the entrance."
            }
        }
    }
}

/// Whether a runtime's `error` says that a function called itself too many times.
pub fn is_too_deep(error: &str) -> bool {
    ["RecursionError", "StackOverflow", "call stack size"].iter().any(|sign| error.contains(sign))
}
