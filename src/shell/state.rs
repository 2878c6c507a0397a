//! All that a command can reach: the session, the host, and the scripts that are running.

use std::path::Path;
use std::rc::Rc;

use serde_json::Value;

use super::command::Commands;
use super::commands;
use super::examples::{self, Example};
use super::failure::{CommandResult, Status};
use super::files::{self, Input};
use super::host::{FrontEnd, Host};
use super::interpreter::Interpreter;
use super::journal::Journal;
use super::lesson::Shown;
use super::lesson_page::LessonPage;
use super::script::{Script, ScriptOptions, ScriptSource};
use super::session::Session;
use crate::report::{Field, Line, Message, Report, Style};

pub struct Shell {
    pub host: Rc<dyn Host>,
    pub front_end: FrontEnd,
    pub commands: Commands,
    pub session: Session,
    pub script_options: ScriptOptions,
    /// Whether a person has been at the prompt.
    pub has_prompt: bool,
    /// While `mazesh MAZE` loads its maze for a person.
    pub is_opening_prompt: bool,
    pub status: Status,
    /// Present while a script is being made into a page.
    pub lesson_page: Option<LessonPage>,

    pub(super) journal: Journal,
    /// The outermost first. A line that is typed at the prompt is a script too.
    pub(super) scripts: Vec<Script>,
    /// The scripts that were running when a lesson was left at a pause.
    pub(super) left_lesson: Vec<Script>,
    pub(super) shown: Shown,
    pub(super) interpreter: Interpreter,
    /// They go out with the next report.
    pub(super) warnings: Vec<Message>,
}

impl Shell {
    pub fn new(host: Rc<dyn Host>, front_end: FrontEnd) -> Self {
        Self {
            host,
            front_end,
            commands: commands::ALL,
            session: Session::new(),
            script_options: ScriptOptions::default(),
            has_prompt: false,
            is_opening_prompt: false,
            status: Status::Done,
            lesson_page: None,
            journal: Journal::default(),
            scripts: Vec::new(),
            left_lesson: Vec::new(),
            shown: Shown::default(),
            interpreter: Interpreter::default(),
            warnings: Vec::new(),
        }
    }

    /// The first words that a person sees.
    pub fn greeting(&self) -> Report {
        let search = match self.session.loaded {
            Some(_) => "type `step`",
            None => "type `load yard`, then `step`",
        };
        let title = Line::new(Style::Strong, concat!("mazesh ", env!("CARGO_PKG_VERSION")));
        Report::new(vec![
            title.then(": see how a queue and breadth-first search work"),
            Line::prose(
                "To see a queue, type `enqueue A B C`, then `dequeue`. Lesson: `source queue`.",
            ),
            Line::prose(format!("To see a search, {search}. Lesson: `source tour`.")),
            Line::prose("`help` lists the commands."),
        ])
    }

    /// Whether the current command was typed at the prompt, so that it may ask questions.
    pub fn is_running_typed_line(&self) -> bool {
        self.scripts.last().is_some_and(|script| script.source == ScriptSource::Typed)
    }

    /// Whether a question may be asked: at the prompt, or while `mazesh MAZE` loads its maze.
    pub(super) fn can_ask(&self) -> bool {
        self.is_running_typed_line() || self.is_opening_prompt
    }

    /// Whether commands come from standard input, so that nothing else can.
    pub fn reads_commands_from_stdin(&self) -> bool {
        self.has_prompt || self.scripts.iter().any(|script| script.source == ScriptSource::Stdin)
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn warn(&mut self, warning: &str) {
        log::info!("warning: {warning}");
        self.warnings.push(Message { place: self.place(), text: warning.into() });
    }

    /// The script and the line that is being run.
    pub fn place(&self) -> Option<String> {
        self.scripts.last()?.place()
    }

    /// Writes an error to the log, after its [`place`](Self::place).
    pub fn log_error(&self, message: &str) {
        log::error!("{}{message}", self.place().map(|place| place + ": ").unwrap_or_default());
    }

    /// A field of a report. It is worked out only if the front end reads fields.
    pub fn field(&self, name: &'static str, value: impl FnOnce() -> Value) -> Option<Field> {
        self.front_end.wants_fields.then(|| (name, value()))
    }

    /// A seed that differs from run to run, and is short enough to copy from a projector.
    pub(super) fn fresh_seed(&self) -> u64 {
        self.host.seed() % 100_000
    }

    /// Looks beside the running script, then in the working folder, then `among` the examples.
    pub(super) fn find(&self, name: &Path, among: &'static [Example]) -> CommandResult<Input> {
        let script: Option<&Path> = self.scripts.last().and_then(Script::path);
        files::find(&*self.host, name, script.map(files::folder_of), among)
    }

    /// A maze or an output, and what to call it. `-` is standard input, if no commands come from it.
    pub(super) fn find_input(&self, name: &Path) -> CommandResult<(Input, String)> {
        if name == Path::new("-") && !self.reads_commands_from_stdin() {
            return Ok((Input::Stdin, "stdin".into()));
        }
        Ok((self.find(name, examples::MAZES)?, name.to_string_lossy().into()))
    }

    /// Whether the file at `path`, which has its links followed, is a script that is running.
    pub(super) fn is_running(&self, path: &Path) -> bool {
        self.scripts.iter().any(|script| match &script.source {
            ScriptSource::File(source) => source == path,
            ScriptSource::Stdin => self.host.file_of_standard_input().as_deref() == Some(path),
            ScriptSource::Text | ScriptSource::Typed => false,
        })
    }
}
