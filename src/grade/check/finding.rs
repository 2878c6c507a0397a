//! What a judge finds in one part of an output.

use crate::demo::Bug;
use crate::grade::Verdict;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::maze::Room;
use crate::search::Settings;

/// Something an output can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Order,
    Path,
    Explored,
    Length,
    Solvable,
}

impl Part {
    pub const ALL: [Self; 5] =
        [Self::Order, Self::Path, Self::Explored, Self::Length, Self::Solvable];

    pub const fn name(self) -> &'static str {
        ["order", "path", "explored", "length", "solvable"][self as usize]
    }
}

/// The student's search, just before its mistake.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub explored: Vec<Room>,
    pub path: Vec<Room>,
    /// The queue, or the stack from its top, when the output shows enough to know it.
    pub waiting: Option<Vec<Room>>,
    /// The priority of each `waiting` room, if the search has a priority queue.
    pub priorities: Vec<u64>,
    /// The room where the mistake is.
    pub wrong_room: Option<Room>,
}

/// A search of our own that agrees with the student's up to the mistake.
#[derive(Clone, Copy, Debug)]
pub struct Replay {
    /// If the settings name a bug, our search makes the same mistake too.
    pub settings: Settings,
    pub steps: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Fault {
    /// The first wrong dequeue, or the first wrong move of a path, from 1.
    pub step: Option<u64>,
    /// How many different rooms an order had taken correctly before that step.
    pub right_steps: usize,
    /// The rooms that could have come at that step.
    pub expected: Vec<Room>,
    pub cause: Option<Cause>,
    /// Whether a search with that one mistake gives the whole output.
    pub is_proven: bool,
    /// Whether the output shows its enqueues, and the expected room is not among them.
    pub was_never_enqueued: bool,
    /// A bug of the demo queue that gives the same output.
    pub demo_bug: Option<Bug>,
    /// The mistakes with a priority queue that give the same output, the likeliest first.
    pub priority_bugs: Vec<PriorityBug>,
    pub moment: Option<Moment>,
    pub replay: Option<Replay>,
}

impl Fault {
    pub fn of(cause: Option<Cause>) -> Self {
        Self { cause, ..Self::default() }
    }
}

/// The judgement on one part. A correct part may still have a harmless fault.
#[derive(Clone, Debug)]
pub struct Finding {
    pub part: Part,
    pub verdict: Verdict,
    pub detail: String,
    pub fault: Option<Fault>,
    /// How many moves it has, if it is a path.
    pub moves: Option<usize>,
    /// The cost of those moves.
    pub cost: Option<u64>,
    /// The number that was printed, if it is a length.
    pub figure: Option<i64>,
    /// Whether it is an order that takes every room that it can, except an exit.
    pub skips_the_exit: bool,
    /// Whether it is a number that is right only if the entrance is counted too.
    pub counts_the_entrance: bool,
}

impl Finding {
    pub fn correct(part: Part, detail: impl Into<String>) -> Self {
        Self {
            part,
            verdict: Verdict::Correct,
            detail: detail.into(),
            fault: None,
            moves: None,
            cost: None,
            figure: None,
            skips_the_exit: false,
            counts_the_entrance: false,
        }
    }

    pub fn wrong(part: Part, detail: impl Into<String>, fault: Fault) -> Self {
        Self { verdict: Verdict::Wrong, fault: Some(fault), ..Self::correct(part, detail) }
    }

    pub fn unclear(part: Part, detail: impl Into<String>) -> Self {
        Self { verdict: Verdict::Unclear, ..Self::correct(part, detail) }
    }

    pub fn of_another_maze(part: Part) -> Self {
        let detail = "The rooms in the output do not fit this maze. Use the maze that your program read, or choose lines with match=";
        Self::unclear(part, detail)
    }

    pub fn is_correct(&self) -> bool {
        self.verdict == Verdict::Correct
    }

    pub fn is_proven(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.is_proven)
    }

    pub fn cause(&self) -> Option<Cause> {
        self.fault.as_ref()?.cause
    }
}
