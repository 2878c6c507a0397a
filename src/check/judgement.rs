//! What a check comes to.

use crate::maze::Room;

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
    pub const fn name(self) -> &'static str {
        ["order", "path", "explored", "length", "solvable"][self as usize]
    }
}

/// From best to worst. An output that may be of another maze is not called wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Correct,
    Wrong,
    Unclear,
}

impl Verdict {
    pub const fn name(self) -> &'static str {
        ["correct", "wrong", "unclear"][self as usize]
    }
}

/// A mistake that students make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Stack,
    Repeats,
    Wall,
    Diagonal,
    MissingDirection,
    LostRoom,
    StoppedEarly,
    NotShortest,
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stack => "stack",
            Self::Repeats => "repeats",
            Self::Wall => "wall",
            Self::Diagonal => "diagonal",
            Self::MissingDirection => "missing-direction",
            Self::LostRoom => "lost-room",
            Self::StoppedEarly => "stopped-early",
            Self::NotShortest => "not-shortest",
        }
    }

    /// What to look for in one's code.
    pub const fn advice(self) -> &'static str {
        match self {
            Self::Stack => {
                "Your queue is acting as a stack. See that rooms are added at the tail and removed at the head: `pop()` on a list takes the newest, and so does recursion."
            }
            Self::Repeats => {
                "A room got onto the queue twice. Mark it as seen when you enqueue it, not when you dequeue it. The path is still a shortest one, but the search does needless work."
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
            Self::LostRoom => {
                "A room that should have waited never came off the queue. Look for an array that is too small or wraps onto itself, or a `next` link that is overwritten."
            }
            Self::StoppedEarly => {
                "All was well, and then it stopped with work left. When a dequeue empties the queue, `tail` must be cleared too. Look also for a crash, or a `return` inside the loop."
            }
            Self::NotShortest => {
                "Every move is legal, but there is a shorter way. Take rooms first in, first out, and set a room's parent once only, when it is first seen."
            }
        }
    }
}

/// The student's search, just before its mistake.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub explored: Vec<Room>,
    pub path: Vec<Room>,
    /// The queue, when the output shows enough to know it.
    pub waiting: Option<Vec<Room>>,
    pub culprit: Option<Room>,
}

#[derive(Clone, Debug, Default)]
pub struct Fault {
    /// The first wrong dequeue, or the first wrong move of a path, from 1.
    pub step: Option<u64>,
    pub cause: Option<Cause>,
    pub moment: Option<Moment>,
}

/// The judgement on one part. A correct part may still have a fault that is forgiven.
#[derive(Clone, Debug)]
pub struct Finding {
    pub part: Part,
    pub verdict: Verdict,
    pub detail: String,
    pub fault: Option<Fault>,
}

impl Finding {
    pub fn correct(part: Part, detail: impl Into<String>) -> Self {
        Self { part, verdict: Verdict::Correct, detail: detail.into(), fault: None }
    }

    pub fn wrong(part: Part, detail: impl Into<String>, fault: Fault) -> Self {
        Self { part, verdict: Verdict::Wrong, detail: detail.into(), fault: Some(fault) }
    }

    pub fn of_another_maze(part: Part) -> Self {
        let detail = "its rooms do not fit this maze; name the maze that the program read, or pick its lines with match=";
        Self { verdict: Verdict::Unclear, ..Self::correct(part, detail) }
    }

    pub fn is_correct(&self) -> bool {
        self.verdict == Verdict::Correct
    }
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub findings: Vec<Finding>,
    /// Why nothing could be judged, and what would settle it.
    pub doubt: Option<String>,
    pub skipped: Vec<String>,
}

impl Judgement {
    pub fn unclear(doubt: &str) -> Self {
        Self { findings: Vec::new(), doubt: Some(doubt.into()), skipped: Vec::new() }
    }

    pub fn verdict(&self) -> Verdict {
        self.findings.iter().map(|finding| finding.verdict).max().unwrap_or(Verdict::Unclear)
    }

    /// The finding that decides the verdict: the first of the worst that has most to say.
    pub fn decisive(&self) -> Option<&Finding> {
        let worst = self.findings.iter().filter(|finding| finding.verdict == self.verdict());
        worst.min_by_key(|finding| finding.fault.is_none())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.decisive()?.fault.as_ref()
    }

    pub fn headline(&self) -> String {
        let detail =
            self.decisive().map(|finding| format!("{}: {}", finding.part.name(), finding.detail));
        detail.or_else(|| self.doubt.clone()).unwrap_or_default()
    }
}
