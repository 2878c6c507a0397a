//! The line editor: the prompt, its history, and questions.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Editor};

use super::completion::Assistant;
use super::failure::{Done, Stop, fail};
use super::session::Session;
use super::{Shell, grammar};
use crate::text;
use crate::view::{Line, Style, theme};

pub type LineEditor = Editor<Assistant, FileHistory>;

/// `yard:2> `
pub fn text(session: &Session) -> Line {
    match &session.bench {
        Some(bench) => Line::new(Style::Good, text::shortened(&bench.name))
            .then(format!(":{}> ", session.steps())),
        None => Line::new(Style::Good, "mazesh").then("> "),
    }
}

fn history_file() -> Option<PathBuf> {
    let folder = etcetera::choose_base_strategy().ok()?.data_dir().join("mazesh");
    std::fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

fn broken(error: &ReadlineError) -> Stop {
    fail(format!("cannot read from the terminal: {error}"))
}

impl Shell {
    fn editor_config(&self) -> rustyline::Result<Config> {
        // Keeps the prompt out of standard output when that is a file, or is meant for JSON.
        let behavior = if self.console.is_live() { Behavior::Stdio } else { Behavior::PreferTerm };
        let colour =
            if self.console.screen().colour { ColorMode::Forced } else { ColorMode::Disabled };
        let builder =
            Config::builder().max_history_size(1000)?.completion_type(CompletionType::List);
        Ok(builder.behavior(behavior).color_mode(colour).build())
    }

    pub(super) fn greet(&mut self) {
        let next = if self.session.bench.is_some() {
            "Type `step`"
        } else {
            "Type `load yard`, then `step`"
        };
        self.console.show(|_| {
            let title = Line::new(Style::Strong, concat!("mazesh ", env!("CARGO_PKG_VERSION")));
            [
                title.then(": watch breadth-first search, one step at a time"),
                Line::prose(format!("{next}. `source tour` is a lesson; `help` lists commands.")),
            ]
        });
    }

    pub(super) fn run_prompt(&mut self) -> Done {
        let editor =
            self.editor_config().and_then(Editor::with_config).map_err(|error| broken(&error))?;
        let (editor, mut history) = (self.editor.insert(editor), history_file());
        if let Some(path) = &history {
            let _ = editor.load_history(path);
        }
        self.signals.catch_interrupts();
        let mut repeatable = String::new();
        loop {
            let Some(typed) = self.read_command(&mut history)? else { continue };
            let typed = if typed.trim().is_empty() { repeatable } else { typed };
            let last = text::lines(&typed).flat_map(grammar::statements).last();
            let last = last.filter(|last| last.parse().is_ok_and(|command| command.repeats()));
            repeatable = last.map(|last| last.text.to_owned()).unwrap_or_default();

            // A Ctrl-C that came too late for the last command is not meant for this one.
            let _ = self.signals.check();
            if let Err(Stop::Quit) =
                text::lines(&typed).try_for_each(|line| self.run_checked_line(line))
            {
                return Ok(());
            }
        }
    }

    /// What is typed at the prompt, or `None` if the line is cleared.
    fn read_command(&mut self, history: &mut Option<PathBuf>) -> Done<Option<String>> {
        self.console.flush();
        let (screen, prompt) = (self.console.screen(), text(&self.session));
        let editor = self.editor.as_mut().ok_or(Stop::Quit)?;
        editor.set_helper(Some(Assistant { screen }));
        let typed = match editor.readline(&(prompt.text(), theme::render(&prompt, screen))) {
            Ok(typed) => typed,
            Err(ReadlineError::Eof) => return Ok(Some("quit".to_owned())),
            Err(ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                return Ok(None);
            }
            Err(error) => return Err(broken(&error)),
        };
        let _ = editor.add_history_entry(text::printable(&typed.trim().replace('\n', "; ")));
        if history.take_if(|path| editor.append_history(path).is_err()).is_some() {
            self.console
                .warn("the history file cannot be written, so history ends with this shell");
        }
        Ok(Some(typed))
    }

    /// The answer to `question`, or `None` at the end of input or on Ctrl-C.
    pub(super) fn ask(&mut self, question: &str) -> Done<Option<String>> {
        self.console.flush();
        let question = text::printable(question);
        if let Some(editor) = &mut self.editor {
            editor.set_helper(None);
            return match editor.readline(&*question) {
                Ok(answer) => Ok(Some(answer)),
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
                Err(error) => Err(broken(&error)),
            };
        }
        let _ = write!(io::stderr(), "{question}");
        let mut answer = Vec::new();
        let length = io::stdin()
            .lock()
            .take(grammar::LINE_LIMIT as u64)
            .read_until(b'\n', &mut answer)
            .unwrap_or(0);
        if !io::stdin().is_terminal() {
            let _ = writeln!(io::stderr());
        }
        Ok((length > 0).then(|| text::decode(&answer).trim().to_owned()))
    }
}
