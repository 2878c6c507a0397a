//! All that a command can reach: the session, the terminal, and the scripts being run.

use std::path::Path;
use std::rc::Rc;

use super::examples::{self, Example};
use super::failure::{Done, Status, Stop, fail};
use super::files::{self, Input};
use super::journal::Journal;
use super::last_view::LastView;
use super::script::{LeftLesson, Script, ScriptOptions, ScriptSource};
use super::session::Session;
use super::terminal::console::Console;
use super::terminal::editor::{self, LineEditor};
use super::terminal::fullscreen;
use super::{json, logging};
use crate::demo::Demo;
use crate::long_work;
use crate::search::Search;
use crate::view::{Screen, Text};

pub struct Shell {
    pub session: Session,
    pub console: Console,
    pub journal: Journal,
    /// The outermost first. Empty at the prompt.
    pub scripts: Vec<Script>,
    pub script_options: ScriptOptions,
    pub left_lesson: LeftLesson,
    /// Present once a person is at the prompt.
    pub editor: Option<LineEditor>,
    /// While `mazesh MAZE` loads its maze for a person.
    pub is_opening_prompt: bool,
    pub status: Status,
}

impl Shell {
    pub fn new(console: Console) -> Self {
        Self {
            session: Session::new(),
            console,
            journal: Journal::default(),
            scripts: Vec::new(),
            script_options: ScriptOptions::default(),
            left_lesson: LeftLesson::default(),
            editor: None,
            is_opening_prompt: false,
            status: Status::Done,
        }
    }

    /// Whether the command was typed at the prompt, where it may ask questions.
    pub fn is_at_prompt(&self) -> bool {
        self.editor.is_some() && self.scripts.is_empty()
    }

    /// The same, or the maze that the prompt is about to open with.
    pub fn can_ask(&self) -> bool {
        self.is_at_prompt() || self.is_opening_prompt
    }

    /// Whether commands come from standard input, so that nothing else can.
    pub fn reads_commands_from_stdin(&self) -> bool {
        self.editor.is_some()
            || self.scripts.iter().any(|script| script.source == ScriptSource::Stdin)
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Does `work` as one command, which ends in one report: a JSON object, or perhaps an error.
    pub fn reported(&mut self, name: &str, work: impl FnOnce(&mut Self) -> Done) -> Done {
        let outcome = self.within_memory(work).and(self.console.completeness());
        self.warn_of_a_failed_log();
        let failure = match &outcome {
            Err(Stop::Failed(failure)) => Some(&**failure),
            _ => None,
        };
        if let Some(failure) = failure {
            self.raise_status(failure.status);
        }
        self.console.finish(name, failure, || json::status(&self.session))?;
        outcome.map_err(Stop::into_reported)
    }

    /// Does `work`, and makes a lack of memory its error.
    fn within_memory<T>(&mut self, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        long_work::within_memory(|| work(self))?
    }

    pub fn warn_of_a_failed_log(&mut self) {
        if let Some(warning) = logging::take_warning() {
            self.console.warn(&warning);
        }
    }

    /// Stops commands that could come for ever, once nobody reads their answers.
    pub fn check_for_reader(&mut self) -> Done {
        if self.console.has_lost_reader() && self.reads_commands_from_stdin() {
            let _ =
                self.report("mazesh", fail("the output was closed, so no more commands are run"));
            return Err(Stop::Quit);
        }
        Ok(())
    }

    /// Reports a `stop` that came before any command could run, as that of the command `name`.
    pub fn report(&mut self, name: &str, stop: Stop) -> Done {
        self.reported(name, |_| Err(stop))
    }

    /// Looks beside the running script, then in the working folder, then `among` the examples.
    pub fn find(&self, name: &Path, among: &'static [Example]) -> Done<Input> {
        let script: Option<&Path> = self.scripts.last().and_then(Script::path);
        files::find(name, script.map(files::folder_of), among)
    }

    /// A maze or an output, and what to call it. `-` is standard input, if no commands come from it.
    pub fn find_input(&self, name: &Path) -> Done<(Input, String)> {
        if name == Path::new("-") && !self.reads_commands_from_stdin() {
            return Ok((Input::Stdin, "stdin".into()));
        }
        Ok((self.find(name, examples::MAZES)?, name.to_string_lossy().into()))
    }

    /// Whether the file at `path`, which has its links followed, is a script that is running.
    pub fn is_running(&self, path: &Path) -> bool {
        self.scripts.iter().any(|script| match &script.source {
            ScriptSource::File(source) => source == path,
            ScriptSource::Stdin => path.is_file() && files::resolved("/dev/stdin".as_ref()) == path,
            ScriptSource::Text => false,
        })
    }

    /// The answer to `question`, or `None` at the end of input or on Ctrl-C.
    pub fn ask(&mut self, question: &str) -> Done<Option<String>> {
        self.console.flush();
        match &mut self.editor {
            Some(editor) => editor.ask(question),
            None => Ok(editor::ask_without_editing(question)),
        }
    }

    /// Asks a yes-or-no question at the prompt. A script is never asked.
    pub fn confirm(&mut self, question: &str, otherwise: &str) -> Done {
        if self.is_at_prompt() { self.ask_to_agree(question, otherwise) } else { Ok(()) }
    }

    fn ask_to_agree(&mut self, question: &str, otherwise: &str) -> Done {
        let answer = self.ask(&format!("{question} [y/N] "))?.unwrap_or_default();
        let is_yes = ["y", "yes"].iter().any(|yes| answer.trim().eq_ignore_ascii_case(yes));
        if !is_yes {
            self.console.say(otherwise);
            return Err(Stop::Cancelled);
        }
        Ok(())
    }

    /// Asks before unsaved edits are dropped. Even a script asks if a person drew them.
    pub fn confirm_dropping_edits(&mut self) -> Done {
        let must_ask = self.is_at_prompt() || self.session.has_unsaved_drawing();
        if let Some(loaded) =
            self.session.loaded.as_ref().filter(|loaded| must_ask && loaded.has_unsaved_edits)
        {
            let question = format!("{} has unsaved edits. Drop them?", loaded.name);
            self.ask_to_agree(&question, "kept; `save maze FILE` saves the edits")?;
            self.session.loaded_mut()?.is_drawn_by_hand = false;
        }
        Ok(())
    }

    /// Shows a view of the search, and remembers it.
    pub fn show_search(&mut self, draw: impl Fn(&Search, Screen) -> Text + 'static) -> Done {
        let search = self.session.search()?;
        self.console.show(|screen| draw(search, screen));
        self.session.last_view = Some(LastView::OfSearch(Rc::new(draw)));
        Ok(())
    }

    /// The same for the demo queue.
    pub fn show_demo(&mut self, draw: fn(&Demo, Screen) -> Text) {
        let demo = self.session.turn_to_demo();
        self.console.show(|screen| draw(demo, screen));
        self.session.last_view = Some(LastView::OfDemo(draw));
    }

    /// The same for a view that holds all that it shows.
    pub fn show_fixed(&mut self, draw: impl Fn(Screen) -> Text + 'static) {
        self.console.show(&draw);
        self.session.last_view = Some(LastView::Fixed(Rc::new(draw)));
    }

    /// Does `work` with keys coming one at a time.
    pub fn with_keys<T>(&mut self, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        self.console.flush();
        fullscreen::take_single_keys()?;

        let outcome = self.within_memory(work);
        self.console.flush();
        fullscreen::restore();
        self.console.keyboard.forget_typed_ahead();
        outcome
    }

    /// Does `work` on a screen of its own, which leaves the scrollback alone.
    pub fn fullscreen<T>(&mut self, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        self.with_keys(|shell| {
            fullscreen::enter();
            work(shell)
        })
    }
}
