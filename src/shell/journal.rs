//! The commands that led here, for `save script`.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::command::InScript;
use super::examples;
use super::files::{self, Input};
use super::grammar::{quote, unquoted};
use super::history::History;
use super::host::{Entry, Host};
use super::session::Session;
use crate::game::{Game, PlayerAction};
use crate::search::lines::StepMode;
use crate::search::{Condition, Settings};
use crate::text;

/// Where the current maze came from.
#[derive(Clone)]
pub enum Beginning {
    /// The `entry` is enough to tell that the file is no longer as it was.
    File {
        path: PathBuf,
        entry: Option<Entry>,
        options: String,
    },
    Example {
        name: String,
        options: String,
    },
    Stdin {
        options: String,
    },
    Generated(String),
}

impl Beginning {
    pub fn file(host: &dyn Host, path: &Path, options: String) -> Self {
        Self::File { path: host.resolved(path), entry: files::entry(host, path), options }
    }
}

/// What a command may have changed even though it failed.
#[derive(PartialEq, Eq)]
pub struct Moment {
    steps: u64,
    lines: Option<u64>,
}

impl Moment {
    pub fn of(session: &Session) -> Self {
        Self {
            steps: session.steps(),
            lines: session
                .search()
                .ok()
                .and_then(|search| search.history())
                .map(|history| history.len()),
        }
    }
}

/// It begins anew with each maze, so that a script needs one file at most.
#[derive(Clone, Default)]
pub struct Journal {
    /// The commands that are kept when another maze is loaded.
    lasting: String,
    /// How many bytes of `lasting` were recorded before the current maze.
    earlier: usize,
    beginning: Option<(Settings, Beginning)>,
    commands: String,
    /// Whether those commands leave the prompt at `demo>`.
    is_at_demo: bool,
    /// Whether the script would leave out a breakpoint, or give one a different number.
    has_other_breakpoints: bool,
    /// How many edits are part of the beginning.
    edits_before: usize,
    /// Whether the user undid an edit that `undo` in the saved script may be unable to undo.
    has_undone_too_much: bool,
}

impl Journal {
    pub fn begin(&mut self, settings: Settings, beginning: Beginning) {
        self.earlier = self.lasting.len();
        self.beginning = Some((settings, beginning));
        self.commands.clear();
        self.is_at_demo = false;
        self.has_other_breakpoints = false;
        self.edits_before = 0;
        self.has_undone_too_much = false;
    }

    /// Keeps what a script needs of a `statement` that has just ended. The session was at the moment `before`.
    pub fn record_command(
        &mut self,
        statement: &str,
        in_script: InScript,
        has_succeeded: bool,
        before: &Moment,
        session: &Session,
    ) {
        let is_at_demo = session.active_demo().is_some();
        match (in_script, has_succeeded) {
            (InScript::Lasting, true) => self.record_lasting(statement),
            (InScript::LastingIfDemo, true) if is_at_demo => self.record_lasting(statement),
            (InScript::AsTyped | InScript::LastingIfDemo, true) => self.record(statement),
            _ if in_script != InScript::Omitted && Moment::of(session) != *before => {
                self.record_moment(session);
            }
            // The prompt decides what later commands act on, so the script must change it too.
            _ if is_at_demo != self.is_at_demo => {
                self.record(if is_at_demo { "demo" } else { "show" });
            }
            _ => {}
        }
        self.is_at_demo = is_at_demo;
    }

    fn record_lasting(&mut self, command: &str) {
        let start = self.commands.len();
        self.record(command);
        self.lasting += &self.commands[start..];
    }

    pub fn record(&mut self, command: &str) {
        self.commands += &text::printable(command);
        self.commands.push('\n');
    }

    /// Notes that `undo` is about to take back the last edit of that `history`.
    pub fn note_undo(&mut self, history: &History) {
        let is_of_the_beginning = (1..=self.edits_before).contains(&history.len());
        self.has_undone_too_much |= is_of_the_beginning || !history.fits_a_script();
    }

    /// Records the way to the step and the line that `session` is at, and to what it has on screen.
    fn record_moment(&mut self, session: &Session) {
        match session.search().map(|search| search.history()) {
            Ok(Some(history)) => {
                self.record(&format!("goto {}", history.from_step));
                for (mode, count) in &history.moves {
                    let command = if *mode == StepMode::Into { "into" } else { "next" };
                    self.record(&format!("{command} {count}"));
                }
            }
            Ok(None) => self.record(&format!("goto {}", session.steps())),
            Err(_) if session.loaded.is_some() => self.record("show"),
            Err(_) => {}
        }
        self.is_at_demo = session.active_demo().is_some();
        if self.is_at_demo {
            self.record("demo");
        }
    }

    /// If the maze came from `path`, the commands so far were for the file as it used to be.
    pub fn note_saved_over(&mut self, host: &dyn Host, path: &Path, session: &Session) {
        let (Some((_, Beginning::File { path: first, .. })), Some(loaded)) =
            (&self.beginning, &session.loaded)
        else {
            return;
        };
        if first != path {
            return;
        }
        self.begin(session.settings, Beginning::file(host, path, String::new()));
        self.edits_before = loaded.history.len();
        let can_be_set =
            |condition: Condition| condition.room().is_none_or(|room| loaded.maze.is_floor(room));
        for (breakpoint, number) in loaded.breakpoints.iter().zip(1..) {
            self.has_other_breakpoints |=
                breakpoint.number != number || !can_be_set(breakpoint.condition);
            if can_be_set(breakpoint.condition) {
                self.record(&format!("break {}", breakpoint.condition.as_typed()));
            }
        }
        self.record_moment(session);
    }

    /// A script for `folder`.
    pub fn script(&self, folder: &Path, games: &[Game]) -> Vec<String> {
        let mut lines: Vec<String> =
            self.lasting[..self.earlier].lines().map(str::to_owned).collect();
        if let Some((settings, beginning)) = &self.beginning {
            let sets: Vec<String> =
                settings.as_text().map(|setting| format!("set {setting}")).collect();
            lines.push(sets.join("; "));
            lines.push(match beginning {
                Beginning::File { path, options, .. } => {
                    format!("load {}{options}", word_for(path, folder))
                }
                Beginning::Example { name, options } => format!("load {}{options}", quote(name)),
                Beginning::Stdin { options } => format!("load -{options}"),
                Beginning::Generated(command) => command.clone(),
            });
        }
        lines.extend(self.commands.lines().map(str::to_owned));
        lines.extend(games.iter().flat_map(replay));
        lines
    }

    /// Why the script for `folder` might lead somewhere else.
    pub fn doubt(&self, host: &dyn Host, folder: &Path) -> Option<String> {
        let find = |name: &str| files::find(host, name.as_ref(), Some(folder), examples::MAZES);
        let leads_to = |path: &Path| match find(unquoted(&word_for(path, folder))) {
            Ok(Input::File(found)) => host.resolved(&found) == path,
            _ => false,
        };
        match &self.beginning.as_ref()?.1 {
            Beginning::File { path, entry, .. }
                if !matches!(entry, Some(Entry::File { .. }))
                    || *entry != files::entry(host, path) =>
            {
                Some(format!("{} has changed since it was loaded", path.display()))
            }
            Beginning::File { path, .. } if !leads_to(path) => {
                Some("the maze's file has a name that cannot be typed".into())
            }
            Beginning::Example { name, .. } if !matches!(find(name), Ok(Input::Example(_))) => {
                Some(format!("a file called {name} would be loaded, and not the example"))
            }
            Beginning::Stdin { .. } => Some("it needs the same maze on standard input".into()),
            _ if self.has_undone_too_much => {
                Some("you undid an edit that `undo` in the script may not be able to undo".into())
            }
            _ => self.has_other_breakpoints.then(|| "its breakpoints may be different".into()),
        }
    }
}

/// A maze in or below the script's `folder` gets a relative path, so that both files can be moved
/// together. The path uses `/`, which works on every system.
fn word_for(path: &Path, folder: &Path) -> String {
    let name =
        path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let lead = if name.starts_with(['-', '~']) { "./" } else { "" };
    quote(&format!("{lead}{name}"))
}

fn replay(game: &Game) -> Vec<String> {
    let start = match game {
        Game::Walk(_) => "play new".to_owned(),
        Game::Hunt(hunt) => {
            let plan = hunt.plan();
            let chase = if plan.chase { " chase" } else { "" };
            format!("hunt {} monsters={}{chase} seed={}", plan.size, plan.monsters, plan.seed)
        }
    };
    let mut lines = vec![start];
    for action in game.actions() {
        match (action, lines.last_mut()) {
            (PlayerAction::Go(side), Some(line)) if line.starts_with("go ") && line.len() < 72 => {
                line.push(side.letter())
            }
            (PlayerAction::Go(side), _) => lines.push(format!("go {side}")),
            (PlayerAction::Reveal, _) => lines.push("reveal".into()),
            (PlayerAction::Cheat, _) => lines.push("cheat".into()),
        }
    }
    lines
}
