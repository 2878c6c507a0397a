//! The shell: the only part that reads input, prints, or opens a file.
//!
//! A line flows one way: text, to a [`Command`], to a change in the
//! [`Session`], to a report on the [`Console`] as styled text or JSON.

mod arguments;
mod cli;
mod command;
mod commands;
mod completion;
mod console;
mod examples;
mod failure;
mod files;
mod fullscreen;
mod grammar;
mod journal;
mod json;
mod logging;
mod prompt;
mod script;
mod session;
mod signals;
mod table;

use std::path::PathBuf;

pub use cli::main;
use command::Command;
use console::Console;
use failure::{Done, Status, Stop};
use grammar::Statement;
use journal::Journal;
use session::Session;
use signals::Signals;

/// A script that is being run.
struct Running {
    /// `None` for standard input, `-c` and the examples.
    path: Option<PathBuf>,
    name: String,
}

struct Shell {
    session: Session,
    console: Console,
    journal: Journal,
    signals: Signals,
    /// The outermost first. Empty at the prompt.
    scripts: Vec<Running>,
    /// Present once a person is at the prompt.
    editor: Option<prompt::LineEditor>,
    echo: bool,
    keep_going: bool,
    status: Status,
}

impl Shell {
    fn new(console: Console) -> Self {
        Self {
            session: Session::new(),
            console,
            journal: Journal::default(),
            signals: Signals::default(),
            scripts: Vec::new(),
            editor: None,
            echo: false,
            keep_going: false,
            status: Status::Done,
        }
    }

    /// Whether the command was typed at the prompt, where it may ask questions.
    fn is_at_prompt(&self) -> bool {
        self.editor.is_some() && self.scripts.is_empty()
    }

    fn run_line(&mut self, line: &str) -> Done {
        for statement in grammar::statements(line) {
            if self.echo && !self.is_at_prompt() {
                self.console.echo(prompt::text(&self.session), statement.text);
            }
            let outcome = self.run_statement(statement);
            self.unless_kept_going(outcome)?;
            self.signals.check()?;
        }
        Ok(())
    }

    fn run_statement(&mut self, statement: Statement<'_>) -> Done {
        log::debug!("command: {}", statement.text);
        self.reported(&statement.command_name(), |shell| {
            let command = statement.parse()?;
            let is_replayable = command.is_replayable();
            let steps = shell.session.steps();
            let moves_search = command.moves_search();
            let outcome = shell.execute(command);
            if is_replayable && outcome.is_ok() {
                shell.journal.record(statement.text);
            } else if moves_search && shell.session.steps() != steps {
                shell.journal.record(&format!("goto {}", shell.session.steps()));
            }
            outcome
        })
    }

    /// Does `work` as one command, which ends in one report: a JSON object, or perhaps an error.
    fn reported(&mut self, name: &str, work: impl FnOnce(&mut Self) -> Done) -> Done {
        let outcome = work(self);
        let failure = match &outcome {
            Err(Stop::Failed(failure)) => Some(&**failure),
            _ => None,
        };
        if let Some(failure) = failure {
            self.status = self.status.max(failure.status);
        }
        self.console.finish(name, failure, &self.session)?;
        outcome.map_err(Stop::into_reported)
    }

    fn unless_kept_going(&self, outcome: Done) -> Done {
        match outcome {
            Err(Stop::Failed(_)) if self.keep_going && !self.is_at_prompt() => Ok(()),
            outcome => outcome,
        }
    }

    /// Asks a yes-or-no question at the prompt. A script is never asked.
    fn confirm(&mut self, question: &str, otherwise: &str) -> Done {
        if !self.is_at_prompt() {
            return Ok(());
        }
        let answer = self.ask(&format!("{question} [y/N] "))?.unwrap_or_default();
        let is_yes = ["y", "yes"].iter().any(|yes| answer.trim().eq_ignore_ascii_case(yes));
        if !is_yes {
            self.console.say(otherwise);
            return Err(Stop::Cancelled);
        }
        Ok(())
    }

    fn confirm_dropping_edits(&mut self) -> Done {
        match &self.session.bench {
            Some(bench) if bench.has_unsaved_edits => self.confirm(
                &format!("{} has unsaved edits. Drop them?", bench.name),
                "kept; `save maze FILE` saves the edits",
            ),
            _ => Ok(()),
        }
    }
}

/// Parses and completes a line, for the fuzzer. It runs nothing.
#[cfg(fuzzing)]
pub fn try_line(line: &str) {
    grammar::statements(line).for_each(|statement| drop(statement.parse()));
    completion::highlighted(line).wrapped(20);
    completion::hint(line);
}
