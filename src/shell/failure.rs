//! The ways a command can stop short, and the exit status they lead to.

use crate::format::ReadError;
use crate::generate::Refusal;
use crate::grade::Verdict;
use crate::interrupt::Stopped;
use crate::report::{ErrorMessage, Line, Message, Report, Style, Text};
use crate::text::{Excerpt, spaced};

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

pub type CommandResult<T = Report> = Result<T, Stop>;

pub enum Stop {
    Failed(Box<Failure>),
    /// The user said no, or pressed Ctrl-C. The rest of the line or script is dropped.
    Cancelled(Box<Report>),
    Quit,
}

impl Stop {
    pub fn silently() -> Self {
        Self::Cancelled(Box::default())
    }

    pub fn saying(sentence: &str) -> Self {
        Self::Cancelled(Box::new(Report::sentence(sentence)))
    }

    /// Lets a failure's report be changed, to add what is known in spite of it.
    pub fn with_report(mut self, change: impl FnOnce(&mut Report)) -> Self {
        if let Self::Failed(failure) = &mut self {
            change(&mut failure.report);
        }
        self
    }

    /// For work that was `stopped` after the command had done its job, while its answer was being made.
    pub fn while_showing(stopped: Stopped) -> Self {
        Self::of(stopped, "stopped; the rest is not shown")
    }

    fn of(stopped: Stopped, note: &str) -> Self {
        match stopped {
            Stopped::Interrupted => {
                Self::Cancelled(Box::new(Report::of_notes([Line::plain(note)])))
            }
            Stopped::OutOfMemory { .. } => fail(stopped.to_string()),
        }
    }
}

pub struct Failure {
    pub message: String,
    pub excerpt: Option<Box<Excerpt>>,
    /// Lines that follow the message, and keep their layout.
    pub advice: Text,
    pub status: Status,
    /// What there is to show and to read, in spite of the failure.
    pub report: Box<Report>,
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
            report: Box::default(),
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

    /// For a command at that `place` in a script.
    pub fn error_message(&self, place: Option<String>) -> ErrorMessage {
        ErrorMessage {
            message: Message { place, text: self.message.clone() },
            details: [self.pointer(), self.advice.clone()].concat(),
            in_full: self.in_full(),
            is_told: self.is_reported,
        }
    }

    /// The faulty line, with a caret under the fault.
    fn pointer(&self) -> Text {
        let Some(Excerpt { before, wrong_part, after }) = self.excerpt.as_deref() else {
            return Text::new();
        };
        let lead = Line::rigid().then("  ").then(before);
        let carets = "^".repeat(Line::plain(wrong_part).width().max(1));
        let pointer = Line::rigid().padded(lead.width()).and(Style::Bad, carets);
        vec![lead.and(Style::Strong, wrong_part).then(after), pointer]
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl From<Stopped> for Stop {
    fn from(stopped: Stopped) -> Self {
        Self::of(stopped, "stopped; nothing has changed")
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Stopped(stopped) => stopped.into(),
            _ => fail(refusal.to_string()),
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
