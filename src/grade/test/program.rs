//! A program under trial, and what one run of it comes to.

use std::time::Duration;

use crate::text;

pub trait Program {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run, Abort>;
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For each of its two streams.
    pub bytes: usize,
}

/// Why a program gets no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Abort {
    #[error("{0}")]
    CannotStart(String),
    #[error("the test was stopped")]
    Interrupted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By the system, for a fault that the words name.
    Killed(String),
    TimedOut,
    /// It printed more than the limit.
    Flooded,
}

impl Ending {
    /// Whether it was we who ended it.
    pub const fn is_cut_off(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded)
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Exited(status) => format!("it exits with status {status}"),
            Self::Killed(fault) => format!("it ends in {fault}"),
            Self::TimedOut => "it is still running when its time is up".into(),
            Self::Flooded => "it prints without end".into(),
        }
    }
}

#[derive(Clone)]
pub struct Run {
    pub output: String,
    pub errors: String,
    pub ending: Ending,
    pub time: Duration,
}

/// What Java, Python, Node and the shell say when there is no program for them to run.
const NOTHING_TO_RUN: [&str; 10] = [
    "Could not find or load main class",
    "Unable to access jarfile",
    "Main method not found",
    "UnsupportedClassVersionError",
    "error: compilation failed",
    "can't open file",
    "No module named",
    "SyntaxError: ",
    "IndentationError: ",
    "Cannot find module",
];

impl Run {
    pub fn has_ended_well(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Its output. Standard error is for debugging, unless the run failed or printed nothing else.
    pub fn printed(&self) -> String {
        let has_failed = !self.has_ended_well() && !self.ending.is_cut_off();
        match (self.output.trim().is_empty(), has_failed) {
            (true, _) => self.errors.clone(),
            (false, true) => format!("{}\n{}", self.output.trim_end(), self.errors),
            (false, false) => self.output.clone(),
        }
    }

    /// The complaint of a launcher, such as `java`, that could not start the student's code.
    pub fn failure_to_start(&self) -> Option<String> {
        let Ending::Exited(status @ 1..) = self.ending else { return None };
        let is_from_a_shell = matches!(status, 126 | 127);
        let is_complaint =
            |line: &&str| is_from_a_shell || NOTHING_TO_RUN.iter().any(|sign| line.contains(sign));
        let complaint = text::lines(&self.errors).find(is_complaint)?;
        // Python names the place on a line of its own.
        let place = text::lines(&self.errors)
            .map(str::trim)
            .filter(|line| line.starts_with("File \""))
            .last();
        let place =
            place.map(|place| format!(" ({})", text::abridged(place, 200))).unwrap_or_default();
        self.output.trim().is_empty().then(|| text::abridged(complaint.trim(), 200) + &place)
    }
}
