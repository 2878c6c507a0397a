//! What the engine tells the page.

use std::collections::VecDeque;
use std::mem;

use std::time::Duration;

use serde::Serialize;

use super::controls::Controls;
use super::figure::Drawn;
use super::front_end::{PageShell, STROKE};
use super::replay::State;
use crate::interrupt::Never;
use crate::render::html::{Markup, live};
use crate::report::{Block, Report, Window};
use crate::shell::{AnswerForm, Wait};
use crate::text::printable;

/// The state grows with every frame of an animation, so it is then sent only this often.
const STATE_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Update<'a> {
    transcript: Transcript,
    /// `None` if it stays as it is.
    figure: Option<Figure>,
    /// HTML.
    prompt: String,
    wait: Waiting,
    controls: Controls,
    saved: Vec<SavedFile>,
    /// The name and the version of each file that is new since the last update.
    new_files: Vec<(String, u64)>,
    /// `None` at most frames of an animation.
    state: Option<&'a State>,
    /// Each version of a file that the state names, and whether it needs it.
    versions: Vec<(u64, bool)>,
}

/// What is new in the transcript, as HTML.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Transcript {
    is_cleared: bool,
    entries: VecDeque<String>,
    has_error: bool,
}

impl Transcript {
    pub const LONGEST_TYPED: usize = 1000;
    const MOST_ENTRIES: usize = 300;
    /// A browser takes seconds to lay out a longer answer.
    const LONGEST_ENTRY: usize = 1 << 20;

    pub fn clear(&mut self) {
        *self = Self { is_cleared: true, ..Self::default() };
    }

    pub fn add(&mut self, entry: Markup) {
        self.entries.extend(Some(entry.0).filter(|entry| !entry.is_empty()));
        self.entries.drain(..self.entries.len().saturating_sub(Self::MOST_ENTRIES));
    }

    pub fn add_report(&mut self, report: &Report, is_figure: bool) {
        self.has_error |= report.error.is_some();
        let entry = live::entry(report, is_figure, &Never)
            .ok()
            .filter(|entry| entry.0.len() <= Self::LONGEST_ENTRY);
        let too_long = || {
            Report::sentence(
                "The answer is too long to show in a page. Ask for a part of it, or use `save`.",
            )
        };
        self.add(
            entry.or_else(|| live::entry(&too_long(), false, &Never).ok()).unwrap_or_default(),
        );
    }
}

/// A file that `save` has written.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedFile {
    pub name: String,
    pub is_by_script: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Figure {
    html: String,
    /// The rooms that its grid shows.
    window: Option<Rooms>,
    is_of_search: bool,
}

#[derive(Serialize)]
struct Rooms {
    top: u32,
    left: u32,
    rows: u32,
    cols: u32,
}

impl Rooms {
    const fn of(window: &Window) -> Self {
        Self {
            top: window.rows.start,
            left: window.cols.start,
            rows: window.size().rows,
            cols: window.size().cols,
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Waiting {
    Tick,
    Command,
    Answer {
        question: String,
        form: &'static str,
        choices: Vec<String>,
    },
    /// The `cue` is HTML. After the `timeout`, in milliseconds, the shell wants a tick.
    /// Only a lesson says whether it `can_go_back`.
    Key {
        command: String,
        cue: Vec<String>,
        timeout: Option<f64>,
        can_go_back: Option<bool>,
    },
}

impl Waiting {
    fn of(page: &PageShell) -> Self {
        let for_key = |command: &str, cue, timeout: &Option<Duration>| Self::Key {
            command: command.into(),
            cue,
            timeout: timeout.map(|time| time.as_secs_f64() * 1000.0),
            can_go_back: page.shell.can_turn_back(),
        };
        match &page.wait {
            Wait::Tick | Wait::Screen { frame: None, .. } => Self::Tick,
            Wait::Command(_) => Self::Command,
            Wait::Line { words, form } => {
                let (form, choices) = match form {
                    AnswerForm::OneOf(choices) => ("oneOf", choices.clone()),
                    AnswerForm::Words(words) => ("words", words.clone()),
                    AnswerForm::Rooms => ("rooms", vec!["none".into()]),
                };
                Self::Answer { question: printable(words).into(), form, choices }
            }
            Wait::Key { cue, timeout } => for_key("pause", vec![live::line(cue).0], timeout),
            Wait::Screen { frame: Some(frame), timeout, .. } => {
                let lines = frame.footer.iter().filter_map(|block| match block {
                    Block::Prose(line) => Some(live::line(line).0),
                    _ => None,
                });
                for_key(page.shell.current_command().unwrap_or_default(), lines.collect(), timeout)
            }
        }
    }
}

/// The update, and the dots for the canvas of its figure.
pub fn take(page: &mut PageShell) -> (Update<'_>, Vec<u8>) {
    let mut dots = Vec::new();
    let figure = page.stage.draw(&page.shell, &page.wait).map(|Drawn { figure, is_of_search }| {
        dots = figure.dots;
        Figure {
            html: figure.markup.0,
            window: figure.viewport.map(|viewport| Rooms::of(viewport.window())),
            is_of_search,
        }
    });
    let is_being_edited = matches!(page.shell.current_command(), Some("edit" | STROKE));
    let prompt = page.prompt();

    let now = page.host.time.get();
    page.state_sent_at.take_if(|sent| now >= *sent + STATE_INTERVAL);
    let has_state = !page.is_playing() || page.state_sent_at.is_none();
    page.state_sent_at = page.is_playing().then(|| page.state_sent_at.unwrap_or(now));
    let sent = mem::replace(&mut page.last_version_sent, page.host.last_version.get());
    let new_files = (page.host.files.borrow().iter())
        .filter(|(_, file)| file.version > sent)
        .map(|(name, file)| (name.to_string_lossy().into(), file.version))
        .collect();
    let update = Update {
        figure,
        prompt: live::line(&prompt).0,
        wait: Waiting::of(page),
        controls: Controls::of(&page.shell.session, &mut page.last_step, is_being_edited),
        transcript: mem::take(&mut page.transcript),
        saved: mem::take(&mut page.saved),
        new_files,
        versions: page.state.versions().into_iter().collect(),
        state: has_state.then_some(&page.state),
    };
    (update, dots)
}
