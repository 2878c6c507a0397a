//! The commands that led here, for `save script`.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::command::InScript;
use super::examples;
use super::files::{self, Input};
use super::grammar::{quote, unquoted};
use super::history::History;
use super::host::{Entry, Host};
use super::session::{LoadedMaze, Session};
use crate::game::{Game, PlayerAction};
use crate::search::lines::StepMode;
use crate::search::{Breakpoint, Settings};
use crate::text;

/// What begins the lines of a stroke after its first.
pub const IN_STROKE: &str = "  ";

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
    /// `mazesh watch`, which no command can repeat.
    Watched,
}

impl Beginning {
    pub fn of_input(host: &dyn Host, input: &Input, name: &str, options: String) -> Self {
        match input {
            Input::File(path) => Self::file(host, path, options),
            Input::Example(_) => Self::Example { name: name.into(), options },
            Input::Stdin => Self::Stdin { options },
        }
    }

    pub fn file(host: &dyn Host, path: &Path, options: String) -> Self {
        Self::File { path: host.resolved(path), entry: files::entry(host, path), options }
    }

    /// The command that gets the maze again, in a script for `folder`.
    pub fn command(&self, folder: &Path) -> String {
        match self {
            Self::File { path, options, .. } => format!("load {}{options}", word_for(path, folder)),
            Self::Example { name, options } => format!("load {}{options}", quote(name)),
            Self::Stdin { options } => format!("load -{options}"),
            Self::Generated(command) => command.clone(),
            Self::Watched => "# These commands are for `mazesh watch`.".into(),
        }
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
            (InScript::AsTyped, true) if session.is_in_stroke => self.record_in_stroke(statement),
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

    /// For a `command` that belongs to one stroke of the editor with the command before it.
    pub fn record_in_stroke(&mut self, command: &str) {
        self.commands += IN_STROKE;
        self.record(command);
    }

    /// Notes that `undo` is about to take back the last edit of that `history`.
    pub fn note_undo(&mut self, history: &History) {
        let is_of_the_beginning = (1..=self.edits_before).contains(&history.len());
        self.has_undone_too_much |= is_of_the_beginning || !history.fits_a_script();
    }

    /// Records the way to the step and the line that `session` is at, and to what it has on screen.
    fn record_moment(&mut self, session: &Session) {
        commands_to_moment(session).iter().for_each(|command| self.record(command));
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
        let numbers = settable_breakpoints(loaded).map(|breakpoint| breakpoint.number);
        self.has_other_breakpoints = !numbers.eq((1..).take(loaded.breakpoints.len()));
        commands_for_breakpoints(loaded).for_each(|command| self.record(&command));
        self.record_moment(session);
    }

    pub fn beginning(&self) -> Option<&Beginning> {
        self.beginning.as_ref().map(|(_, beginning)| beginning)
    }

    /// The commands that have nothing to do with the maze.
    pub fn lasting(&self) -> impl Iterator<Item = &str> {
        self.lasting.lines()
    }

    /// A script for `folder`.
    pub fn script(&self, folder: &Path, games: &[Game]) -> Vec<String> {
        let mut lines: Vec<String> =
            self.lasting[..self.earlier].lines().map(str::to_owned).collect();
        if let Some((settings, beginning)) = &self.beginning {
            let sets: Vec<String> =
                settings.as_text().map(|setting| format!("set {setting}")).collect();
            lines.push(sets.join("; "));
            lines.push(beginning.command(folder));
        }
        lines.extend(self.commands.lines().map(str::to_owned));
        lines.extend(games.iter().flat_map(commands_for_game));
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
            Beginning::Watched => Some(
                "it needs your program. Add `-c \"source SCRIPT\"` to the same `mazesh watch`"
                    .into(),
            ),
            Beginning::Stdin { .. } => Some("it needs the same maze on standard input".into()),
            _ if self.has_undone_too_much => {
                Some("you undid an edit that `undo` in the script may not be able to undo".into())
            }
            _ => self.has_other_breakpoints.then(|| "its breakpoints may be different".into()),
        }
    }
}

/// The way to the step and the line that the search is at.
pub fn commands_to_moment(session: &Session) -> Vec<String> {
    if let Some(watched) = &session.watched {
        return watched.commands_to_here();
    }
    match session.search().map(|search| search.history()) {
        Ok(Some(history)) => {
            let moves = history.moves.iter().map(|(mode, count)| {
                format!("{} {count}", if *mode == StepMode::Into { "into" } else { "next" })
            });
            [format!("goto {}", history.from_step)].into_iter().chain(moves).collect()
        }
        Ok(None) => vec![format!("goto {}", session.steps())],
        Err(_) => Vec::from_iter(session.loaded.is_some().then(|| "show".into())),
    }
}

/// A breakpoint cannot be set at a room that has become a wall.
fn settable_breakpoints(loaded: &LoadedMaze) -> impl Iterator<Item = &Breakpoint> {
    let is_floor = |room| loaded.maze.is_floor(room);
    loaded.breakpoints.iter().filter(move |one| one.condition.room().is_none_or(is_floor))
}

pub fn commands_for_breakpoints(loaded: &LoadedMaze) -> impl Iterator<Item = String> {
    settable_breakpoints(loaded).map(|one| format!("break {}", one.condition.as_typed()))
}

/// A maze in or below the script's `folder` gets a relative path, so that both files can be moved
/// together. The path uses `/`, which works on every system.
fn word_for(path: &Path, folder: &Path) -> String {
    let name =
        path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let lead = if name.starts_with(['-', '~']) { "./" } else { "" };
    quote(&format!("{lead}{name}"))
}

pub fn commands_for_game(game: &Game) -> Vec<String> {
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
