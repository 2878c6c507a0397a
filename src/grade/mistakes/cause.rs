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
                "Look at what happens when you find a cheaper path to a room: the room is dequeued twice. Replace its old entry in the heap, or skip the old entry when you dequeue it."
            }
            Self::StoppedEarly if has_heap => {
                "Look for a `break` or a `return` inside the loop, and check the conditions that a neighbour must pass. Your search starts correctly, but it stops too early."
            }
            Self::NotShortest if has_heap => {
                "Look at your priorities, because there is a cheaper path. Use the total cost from the entrance. If you find a cheaper path to a room in the heap, update that room. An estimate must never be more than the real cost to the exit."
            }
            Self::WrongLength if has_heap => {
                "Look at how you count the cost. The cost of a room is the cost of its parent, plus the cost to enter the room. The estimate is part of the priority, but not of the cost."
            }
            Self::Timeout if has_heap => {
                "Look for a loop that never ends. The search must stop when the heap is empty, and must not add an explored room again. The loop that builds the path must stop at the entrance."
            }
            Self::WrongPriority => {
                "Look at how you calculate and compare priorities. The room with the smallest number must leave first. To change a room's priority, remove the room from the heap and add it again."
            }
            Self::Stack => {
                "Look at your dequeue: your queue works like a stack. It must remove the oldest room, not the newest. `pop()` on a list removes the newest. Recursion also works like a stack."
            }
            Self::Repeats => {
                "Look at where you mark rooms as visited: the same rooms are enqueued many times. Mark a room when you enqueue it, and never enqueue a room that is already marked."
            }
            Self::Wall => {
                "Look at how you check a neighbour before you enqueue it. It must be inside the grid, and it must not be a wall. Maybe you swapped row and column. Also test `row >= 0` and `col >= 0`, because Python accepts the index -1."
            }
            Self::Diagonal => {
                "Look at your list of moves. A room has only four neighbours: up, down, left and right. Two nested loops from -1 to 1 also give the four diagonal moves."
            }
            Self::MissingDirection => {
                "Look at your code for the four directions: one of them is never enqueued. Maybe you copied a line and did not change it, used a wrong sign, or ended a loop too early."
            }
            Self::Bounds => {
                "Look at your test for the edge of the grid. It must accept `0 <= row < rows` and `0 <= col < cols`. Maybe you wrote `> 0` or `- 1`, or swapped rows and columns."
            }
            Self::LostRoom => {
                "Look at your queue: a room was never dequeued. Maybe your array is too small, so that new rooms overwrite old rooms. With nodes, maybe enqueue overwrites a `next` link that is still needed."
            }
            Self::StoppedEarly => {
                "Look at your dequeue. When it removes the last node, it must clear the pointers to both ends of the queue. Also look for a `break` or a `return` inside the loop. Your search starts correctly, but it stops too early."
            }
            Self::NotShortest => {
                "Look at your queue and your parents, because there is a shorter path. Always dequeue the oldest room. Set the parent and the distance of a room only once, when you first enqueue it."
            }
            Self::WrongLength => {
                "Look at how you count the length. It is the number of moves on the path, not the number of dequeued rooms. The distance of a room is the distance of its parent, plus 1."
            }
            Self::Crashed => {
                "Look for these common causes of a crash: reading a neighbour that is outside the grid, dequeuing from an empty queue, and building a path when there is none."
            }
            Self::OutOfMemory => {
                "Look for a list or a queue that never stops growing. Mark a room as visited when you enqueue it, and never enqueue it again. The loop that builds the path must stop at the entrance. If your program really needs more memory, use `--memory`."
            }
            Self::Timeout => {
                "Look for a loop that never ends. The search must stop when the queue is empty, and must mark a room as visited when it enqueues it. The loop that builds the path must stop at the entrance."
            }
        }
    }
}

/// Whether a runtime's `error` says that a function called itself too many times.
pub fn is_too_deep(error: &str) -> bool {
    ["RecursionError", "StackOverflow", "call stack size"].iter().any(|sign| error.contains(sign))
}

/// For a program that ends in that `error`.
pub fn crash_in_words(error: &str) -> String {
    format!("Your program crashed: {error}")
}
