//! A program that is being tested, and the result of one run.

use std::time::Duration;

use crate::grade::check;
use crate::grade::mistakes::cause::{self, Cause};
use crate::interrupt::Stopped;

pub trait Program {
    fn run(&mut self, input: &str, limits: Limits) -> Result<Run, Abort>;

    /// As in "on standard input". `None` if mazesh calls its methods, so that it cannot miss its input.
    fn how_input_is_given(&self) -> Option<String>;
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
    #[error("{why}")]
    CannotStart {
        why: String,
        /// The lines that the compiler or the launcher printed.
        message: Vec<String>,
    },
    #[error("the test was stopped")]
    Interrupted,
}

impl Abort {
    pub const fn cannot_start(why: String) -> Self {
        Self::CannotStart { why, message: Vec::new() }
    }
}

impl From<Stopped> for Abort {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Interrupted => Self::Interrupted,
            Stopped::OutOfMemory { .. } => Self::cannot_start(stopped.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By the system, for a fault that the words name.
    Killed(String),
    TimedOut,
    /// It printed more than the limit.
    TooMuchOutput,
    OutOfMemory,
}

impl Ending {
    /// Whether mazesh stopped the program.
    pub const fn is_cut_off(&self) -> bool {
        matches!(self, Self::TimedOut | Self::TooMuchOutput | Self::OutOfMemory)
    }

    /// The cause of the failure, if this ending is one.
    pub const fn cause(&self) -> Cause {
        match self {
            Self::Exited(_) | Self::Killed(_) => Cause::Crashed,
            Self::TimedOut | Self::TooMuchOutput => Cause::Timeout,
            Self::OutOfMemory => Cause::OutOfMemory,
        }
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Exited(status) => format!("Your program ended with exit status {status}"),
            Self::Killed(fault) => cause::crash_in_words(fault),
            Self::TimedOut => "Your program did not finish within the time limit".into(),
            Self::TooMuchOutput => "Your program never stopped printing".into(),
            Self::OutOfMemory => "Your program used more memory than the limit".into(),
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

impl Run {
    /// Its output. Standard error is for debugging, unless the run failed or printed nothing else.
    pub fn printed(&self) -> String {
        let has_failed = self.ending != Ending::Exited(0) && !self.ending.is_cut_off();
        match (self.output.trim().is_empty(), has_failed) {
            (true, _) => self.errors.clone(),
            (false, true) => format!("{}\n{}", self.output.trim_end(), self.errors),
            (false, false) => self.output.clone(),
        }
    }

    pub fn has_crashed(&self) -> bool {
        match self.ending {
            Ending::Exited(0) => false,
            Ending::Exited(_) => {
                let printed = self.printed();
                printed.trim().is_empty() || check::crash_in(&printed).is_some()
            }
            _ => !self.ending.is_cut_off(),
        }
    }
}
