//! The shell: it takes an [`Event`], and gives back reports and what it waits for.
//!
//! It never touches the system, which it reaches through a [`Host`]. The [`interpreter`] takes the
//! next statement of a [`script`], and its [`command`] parses the [`words`] into an action. That
//! changes the [`session`], and answers with a report, or with a [`mode`] that wants more events.

pub mod advance;
mod command;
pub mod commands;
pub mod completion;
mod event;
pub mod examples;
pub mod failure;
pub mod file_kind;
pub mod files;
pub mod grammar;
mod history;
mod host;
mod interpreter;
mod journal;
pub mod json;
pub mod keywords;
mod lesson;
pub mod lesson_page;
#[cfg(any(test, feature = "web"))]
pub mod memory_host;
mod mode;
mod question;
mod restoring;
pub mod script;
mod session;
pub mod sharing;
mod state;
#[cfg(test)]
mod tests;
mod watched;
pub mod words;

pub use event::{AnswerForm, Event, Frame, Gesture, Key, Response, Wait};
pub use host::{Entry, FrontEnd, Host, Writing};
pub use mode::Answer;
pub use restoring::SESSION_FILE;
pub use session::Session;
pub use state::Shell;
pub use watched::Watched;

/// Parses and completes a line, for the fuzzer. It runs nothing.
#[cfg(fuzzing)]
pub fn try_line(line: &str) {
    grammar::statements(line).for_each(|statement| drop(commands::ALL.parse(statement)));
    let vocabulary = commands::ALL.vocabulary();
    completion::highlighted(&vocabulary, line).wrapped(20);
    completion::hint(&vocabulary, line);
}
