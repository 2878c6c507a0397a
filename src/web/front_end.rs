//! Hands the page's inputs to the shell, and collects its answers until the next update.

use std::mem;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::controls::LastStep;
use super::figure::{self, Stage};
use super::input::{self, Input};
use super::replay::{State, Turn};
use super::update::{SavedFile, Transcript};
use crate::maze::{Cost, Maze};
use crate::render::html::live;
use crate::report::{Line, Report, Style};
use crate::shell::failure::Stop;
use crate::shell::file_kind::FileKind;
use crate::shell::grammar::quote;
use crate::shell::memory_host::MemoryHost;
use crate::shell::{
    AnswerForm, Event, FrontEnd, Gesture, Key, Response, Shell, Wait, commands, completion, files,
};
use crate::text;

const FRONT_END: FrontEnd = FrontEnd {
    wants_fields: false,
    is_live: true,
    can_draw_in_place: true,
    frame_time: Duration::from_millis(16),
};
/// The name that a drag of the mouse at the prompt has as a command.
pub const STROKE: &str = "stroke";

pub struct PageShell {
    pub shell: Shell,
    pub host: Rc<MemoryHost>,
    pub wait: Wait,
    pub stage: Stage,
    pub state: State,
    pub last_step: LastStep,
    pub transcript: Transcript,
    pub saved: Vec<SavedFile>,
    /// The page has every version of a file up to this one.
    pub last_version_sent: u64,
    /// While an animation plays: when an update last had the state.
    pub state_sent_at: Option<Duration>,
    /// Whether a lesson has been on screen since the prompt.
    has_shown_lesson: bool,
    pub is_restoring: bool,
}

impl PageShell {
    pub fn new(seed: u64) -> Self {
        let host = Rc::new(MemoryHost { next_seed: seed.into(), ..MemoryHost::default() });
        Self {
            shell: Shell::new(host.clone(), FRONT_END),
            host,
            wait: Wait::Command(Ok(())),
            stage: Stage::default(),
            state: State { current: Turn { seed, ..Turn::default() }, ..State::default() },
            last_step: LastStep::default(),
            transcript: Transcript::default(),
            saved: Vec::new(),
            last_version_sent: 0,
            state_sent_at: None,
            has_shown_lesson: false,
            is_restoring: false,
        }
    }

    pub const fn is_at_prompt(&self) -> bool {
        matches!(self.wait, Wait::Command(_))
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.wait, Wait::Screen { frame: Some(_), timeout: Some(_), .. })
    }

    pub const fn wants_tick(&self) -> bool {
        matches!(self.wait, Wait::Tick | Wait::Screen { frame: None, .. })
    }

    pub fn put_file(&mut self, name: &Path, bytes: &[u8]) {
        self.host.put_if_different(name, bytes);
        if self.is_at_prompt() {
            self.begin_turn();
        }
    }

    pub fn send(&mut self, input: Input, time: Duration) {
        self.host.time.set(time);
        self.state.current.record(&input, time);
        match input {
            Input::Line { text } => self.type_line(text),
            Input::Open { names } => self.type_line(self.command_to_open(&names)),
            Input::Key { name } => {
                input::key_of(&name).into_iter().for_each(|key| self.handle(Event::Key(key)))
            }
            Input::Press { at, cost, erases } => {
                if self.is_at_prompt() {
                    let cost = cost.and_then(Cost::of_digit);
                    self.stage.begin_stroke();
                    self.act(|shell| shell.start(STROKE, |shell| commands::stroke(shell, cost)));
                }
                let gesture = if erases { Gesture::PressOther } else { Gesture::Press };
                self.handle(Event::Pointer(gesture, self.maze().and_then(|maze| at.spot(maze))));
            }
            Input::Drag { from, to } => {
                let spots = self.maze().map(|maze| from.spots_to(to, maze)).unwrap_or_default();
                spots
                    .into_iter()
                    .for_each(|spot| self.handle(Event::Pointer(Gesture::Drag, Some(spot))));
            }
            Input::Release => self.handle(Event::Pointer(Gesture::Release, None)),
            Input::Tick => self.handle(Event::Tick),
            Input::Interrupt => self.handle(Event::Interrupt),
        }
        // The page has buttons for going back, so an animation need not wait at its end.
        let is_finished = self.shell.session.search().is_ok_and(|search| search.is_finished());
        if is_finished && self.shell.current_command() == Some("animate") && !self.wants_tick() {
            self.handle(Event::Key(Key::Leave));
        }
        if self.is_at_prompt() {
            self.begin_turn();
        }
    }

    /// A question with choices is in the transcript, so its prompt is short.
    pub fn prompt(&self) -> Line {
        match self.wait {
            Wait::Line { .. } => Line::plain("answer> "),
            _ => self.shell.session.prompt(),
        }
    }

    fn maze(&self) -> Option<&Maze> {
        self.shell.session.loaded.as_ref().map(|loaded| &*loaded.maze)
    }

    fn type_line(&mut self, text: String) {
        let line = if self.is_at_prompt() {
            self.stage.begin_line();
            let vocabulary = self.shell.commands.vocabulary();
            let lines = text::lines(&text)
                .take(Transcript::LONGEST_TYPED)
                .map(|line| completion::highlighted(&vocabulary, line));
            lines.reduce(|all, line| all.then("; ").join(&line)).unwrap_or_default()
        } else {
            Line::plain(&text)
        };
        let line = self.prompt().join(&line);
        self.transcript.add(live::typed(&line.abridged(Transcript::LONGEST_TYPED)));
        self.handle(Event::Line(text));
    }

    /// A script comes first, since the other files may be its mazes.
    fn command_to_open(&self, names: &[String]) -> String {
        let is_script = |name: &&String| {
            let (path, kind) = (Path::new(name), FileKind::Script(self.shell.commands));
            files::extension(path) == "mzs"
                || matches!(kind.is_kind_of(&*self.host, path, None), Ok(true))
        };
        if let Some(script) = names.iter().find(is_script) {
            return format!("source {}", quote(script));
        }
        let (outputs, mazes): (Vec<_>, Vec<_>) = names.iter().partition(|name| {
            ["out", "log"].contains(&files::extension(name.as_ref()).as_str())
                || commands::is_source_code(name.as_ref())
        });
        let load = mazes.first().map(|name| format!("load {}", quote(name)));
        let check = outputs.first().map(|name| format!("check {}", quote(name)));
        Vec::from_iter(load.into_iter().chain(check)).join("; ")
    }

    pub fn handle(&mut self, event: Event) {
        self.act(|shell| shell.handle(event));
    }

    pub fn act(&mut self, action: impl FnOnce(&mut Shell) -> Response) {
        // A frame shares the search, which would have to be copied.
        self.wait = Wait::Tick;
        let old_version = self.host.last_version.get();
        let was_in_stroke = self.shell.current_command() == Some(STROKE);
        let Response { reports, wait } = action(&mut self.shell);
        self.wait = wait;
        self.has_shown_lesson |= self.shell.is_in_lesson();
        for mut report in reports {
            // The notes of a stroke are the commands that it stands for.
            for line in report.notes.extract_if(.., |_| was_in_stroke) {
                self.transcript.add(live::typed(&line));
            }
            self.show(report);
        }
        if let Wait::Line { words, form: AnswerForm::OneOf(_) } = &self.wait {
            self.transcript.add_report(&Report::new(Line::new(Style::Strong, words)), false);
        }
        if matches!(self.wait, Wait::Command(Err(Stop::Quit))) {
            self.show(Report::sentence("To leave mazesh, close this tab."));
        }
        let is_by_script = !self.shell.is_running_typed_line();
        let files = self.host.files.borrow();
        let new = files.iter().filter(|(_, file)| file.version > old_version && !self.is_restoring);
        self.saved.extend(
            new.map(|(name, _)| SavedFile { name: name.to_string_lossy().into(), is_by_script }),
        );
    }

    pub fn show(&mut self, report: Report) {
        let is_figure = figure::is_figure(&report.blocks, &self.shell.session);
        if report.clears_screen && self.shell.is_running_typed_line() {
            self.transcript.clear();
        }
        let is_left_out = self.shell.is_in_lesson()
            && report.command.as_deref() == Some("set")
            && report.error.is_none();
        if !self.is_restoring && !is_left_out {
            self.transcript.add_report(&report, is_figure);
        }
        self.stage.note(report, is_figure);
    }

    pub fn begin_turn(&mut self) {
        let next = Turn::at_prompt(&self.shell, &self.host);
        let last = mem::replace(&mut self.state.current, next);
        let has_shown_lesson = mem::take(&mut self.has_shown_lesson);
        if !self.shell.has_lesson_to_resume() {
            self.state.left_lesson.clear();
        } else if has_shown_lesson {
            self.state.left_lesson.push(last);
        }
    }
}
