//! The ways a command can stop short, and the exit status they lead to.

use crate::format::ReadError;
use crate::generate::Refusal;
use crate::grade::Verdict;
use crate::long_work::Halt;
use crate::text::{Excerpt, grouped, spaced};
use crate::view::{Line, Style, Text};

/// The process's exit status. The highest one met wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    No = 1,
    Error = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Correct => Self::Done,
            Verdict::Wrong => Self::No,
            Verdict::Unclear => Self::Error,
        }
    }
}

pub type Done<T = ()> = Result<T, Stop>;

#[derive(Debug)]
pub enum Stop {
    Failed(Box<Failure>),
    /// The user said no, or pressed Ctrl-C. The rest of the line or script is dropped.
    Cancelled,
    Quit,
}

impl Stop {
    pub fn into_reported(mut self) -> Self {
        if let Self::Failed(failure) = &mut self {
            failure.is_reported = true;
        }
        self
    }
}

#[derive(Debug)]
pub struct Failure {
    pub message: String,
    pub excerpt: Option<Box<Excerpt>>,
    /// Lines that follow the message, and keep their layout.
    pub advice: Text,
    pub status: Status,
    /// Set once it has been printed, so that the `source` it passes through is silent.
    pub is_reported: bool,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            excerpt: None,
            advice: Text::new(),
            status: Status::Error,
            is_reported: false,
        }
    }

    pub fn in_file(name: &str, error: ReadError) -> Self {
        match error.place {
            Some(place) => Self {
                excerpt: Some(Box::new(place.excerpt)),
                ..Self::new(format!("{name}:{}:{}: {}", place.line, place.column, error.message))
            },
            None => Self::new(format!("{name}: {}", error.message)),
        }
    }

    /// The message and the advice, on one line.
    pub fn in_full(&self) -> String {
        let advice = self.advice.iter().map(|line| spaced(line.text().split_whitespace()));
        [self.message.clone()].into_iter().chain(advice).collect::<Vec<_>>().join(" | ")
    }

    /// The faulty line, with a caret under the fault.
    pub fn pointer(&self) -> Text {
        let Some(Excerpt { before, culprit, after }) = self.excerpt.as_deref() else {
            return Text::new();
        };
        let lead = Line::rigid().then("  ").then(before);
        let carets = "^".repeat(Line::plain(culprit).width().max(1));
        let pointer = Line::rigid().padded(lead.width()).and(Style::Bad, carets);
        vec![lead.and(Style::Strong, culprit).then(after), pointer]
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted => Self::Cancelled,
            Halt::OutOfMemory { wanted } => fail(format!(
                "out of memory: this needs another {} MiB, which the system does not allow",
                grouped(wanted.div_ceil(1 << 20) as u64)
            )),
        }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        if refusal == Refusal::Stopped(crate::interrupt::Stopped::Interrupted) {
            crate::long_work::or_unwind(Err(crate::interrupt::Stopped::Interrupted))
        } else {
            fail(refusal.to_string())
        }
    }
}

pub fn fail(message: impl Into<String>) -> Stop {
    Failure::new(message).into()
}

/// An I/O error in words, without its number.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map(|(words, _)| words.to_lowercase()).unwrap_or(text)
}
