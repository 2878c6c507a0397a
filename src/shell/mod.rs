//! The shell: the only part that reads input, prints, or opens a file.
//!
//! A line flows one way. The [`interpreter`] cuts it into statements, and each
//! [`command`] parses its [`words`] into an action. That changes the [`session`],
//! and reports on the [`terminal::console`] as styled text or JSON.

mod advance;
mod cli;
mod command;
mod commands;
mod examples;
mod failure;
mod file_kind;
mod files;
mod grammar;
mod history;
mod interpreter;
mod journal;
mod json;
mod keywords;
mod last_view;
mod launch;
mod lesson;
mod logging;
mod pages;
mod prompt;
mod safe_write;
mod script;
mod session;
mod state;
mod terminal;
mod words;

pub use cli::main;

/// Parses and completes a line, for the fuzzer. It runs nothing.
#[cfg(fuzzing)]
pub fn try_line(line: &str) {
    grammar::statements(line).for_each(|statement| drop(commands::ALL.parse(statement)));
    let vocabulary = commands::ALL.vocabulary();
    terminal::highlight::highlighted(&vocabulary, line).wrapped(20);
    terminal::completion::hint(&vocabulary, line);
}
