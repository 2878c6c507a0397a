//! What the shell holds: a maze and its search, the settings, the demo queue and the games.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use super::failure::{CommandResult, Stop, fail};
use super::history::History;
use super::watched::Watched;
use crate::demo::{Demo, QueueSpec};
use crate::format::{self, SavedPosition};
use crate::game::{Game, GameState};
use crate::generate::Recipe;
use crate::interrupt::Stopped;
use crate::maze::{Edit, Maze, Room};
use crate::report::{Block, Line, Style};
use crate::search::{Breakpoint, Search, Settings};
use crate::text;
use crate::view::Appearance;

/// A loaded maze, and all that goes with it.
#[derive(Clone)]
pub struct LoadedMaze {
    pub name: String,
    pub maze: Arc<Maze>,
    /// `None` while the maze lacks an entrance or an exit. Reports share it.
    pub search: Option<Rc<Search>>,
    /// The file the maze came from, unless that was a saved search.
    pub origin: Option<PathBuf>,
    /// The options of `generate`, if that made it.
    pub recipe: Option<Recipe>,
    pub before_any_edit: Weak<Maze>,
    pub has_unsaved_edits: bool,
    /// Whether a person drew some of them in the editor, so that no script can make them again.
    pub is_drawn_by_hand: bool,
    pub history: History,
    pub breakpoints: Vec<Breakpoint>,
}

impl LoadedMaze {
    pub fn new(name: String, maze: Maze, settings: Settings) -> Result<Self, Stopped> {
        let maze = Arc::new(maze);
        let search = Search::try_new(maze.clone(), settings)?.map(Rc::new);
        let (origin, recipe, has_unsaved_edits, is_drawn_by_hand, history, breakpoints) =
            Default::default();
        Ok(Self {
            name,
            before_any_edit: Arc::downgrade(&maze),
            maze,
            search,
            origin,
            recipe,
            has_unsaved_edits,
            is_drawn_by_hand,
            history,
            breakpoints,
        })
    }

    /// The options of `generate` that gave this maze, unless it has been edited since.
    pub fn unedited_recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref().filter(|_| self.is_unedited())
    }

    pub fn is_unedited(&self) -> bool {
        self.before_any_edit.ptr_eq(&Arc::downgrade(&self.maze))
    }

    /// The lines of a saved search of this maze.
    pub fn saved_search(&self, settings: Settings, step: u64) -> impl Iterator<Item = String> {
        let position = SavedPosition { name: self.name.clone(), settings, step };
        format::saved_search_lines(&self.maze, &position)
    }

    /// What to do about a maze that cannot be searched yet.
    pub fn what_is_missing(&self) -> &'static str {
        match (self.maze.entrance(), self.maze.exits().len()) {
            (None, 0) => {
                "the maze has no entrance or exit; use `set entrance ROW,COL` and `set exit ROW,COL`"
            }
            (None, _) => "the maze has no entrance; use `set entrance ROW,COL`",
            _ => "the maze has no exit; use `set exit ROW,COL`",
        }
    }

    pub fn check_inside(&self, room: Room) -> CommandResult<()> {
        check_inside(&self.maze, room)
    }

    pub fn check_floor(&self, room: Room) -> CommandResult<()> {
        self.check_inside(room)?;
        if self.maze.is_floor(room) { Ok(()) } else { Err(fail(format!("{room} is a wall"))) }
    }
}

pub fn check_inside(maze: &Maze, room: Room) -> CommandResult<()> {
    let (size, last) = (maze.size(), maze.size().last_room());
    let outside = || fail(format!("{room} is outside the maze; its rooms are from 0,0 to {last}"));
    size.contains(room).then_some(()).ok_or_else(outside)
}

#[derive(Clone)]
pub struct Session {
    pub loaded: Option<LoadedMaze>,
    /// A student's queue or search. It takes the place of a maze, and a maze takes its place.
    pub watched: Option<Watched>,
    pub settings: Settings,
    pub appearance: Appearance,
    pub demo: Option<Demo>,
    /// Whether the prompt is `demo>`, so that commands act on the demo queue.
    is_at_demo: bool,
    /// What `save screen` draws. With none, it draws the search as it is.
    last_view: Option<Vec<Block>>,
    /// Whether that view is of the search, and so is forgotten when the search changes.
    is_last_view_of_search: bool,
    /// At most a walk and a hunt. The one played last comes last.
    pub games: Vec<Game>,
    /// Becomes false when a change of maze ends the current walk, so that `go` does not move in an
    /// older hunt.
    pub is_game_on: bool,
    /// While a stroke is replayed from its commands, an edit is undone together with the one before it.
    pub is_in_stroke: bool,
    /// Every maze file that was loaded. Only `save maze` may replace one.
    pub maze_files: BTreeSet<PathBuf>,
    /// Those of them that hold other mazes too.
    pub collections: BTreeSet<PathBuf>,
}

const NO_GAME: &str = "no game is running; start one with `play` or `hunt`";
pub const NO_MAZE: &str = "no maze is loaded; try `load yard`, or `examples`";

fn no_maze(has_demo: bool, has_recording: bool) -> Stop {
    fail(if has_recording {
        "this command needs a maze, such as `load yard`; `help watch` lists the commands for a recording"
    } else if has_demo {
        "this command needs a maze, such as `load yard`; `help queues` lists the commands of the demo queue"
    } else {
        NO_MAZE
    })
}

impl Session {
    pub fn new() -> Self {
        Self {
            loaded: None,
            watched: None,
            settings: Settings::DEFAULT,
            demo: None,
            is_at_demo: false,
            last_view: None,
            is_last_view_of_search: false,
            appearance: Appearance::default(),
            games: Vec::new(),
            is_game_on: false,
            is_in_stroke: false,
            maze_files: BTreeSet::new(),
            collections: BTreeSet::new(),
        }
    }

    pub fn loaded(&self) -> CommandResult<&LoadedMaze> {
        self.loaded.as_ref().ok_or_else(|| no_maze(self.demo.is_some(), self.watched.is_some()))
    }

    pub fn loaded_mut(&mut self) -> CommandResult<&mut LoadedMaze> {
        self.loaded.as_mut().ok_or_else(|| no_maze(self.demo.is_some(), self.watched.is_some()))
    }

    pub fn search(&self) -> CommandResult<&Rc<Search>> {
        let loaded = self.loaded()?;
        loaded.search.as_ref().ok_or_else(|| fail(loaded.what_is_missing()))
    }

    /// The search, which is about to move. The prompt becomes the maze's.
    pub fn search_mut(&mut self) -> CommandResult<&mut Search> {
        self.search()?;
        self.switch_to_maze();
        self.forget_view_of_search();
        let loaded = self.loaded_mut()?;
        let missing = loaded.what_is_missing();
        Ok(unshared(loaded.search.as_mut().ok_or_else(|| fail(missing))?)?)
    }

    /// Puts another moment of the same search in its place.
    pub fn replace_search(&mut self, search: Rc<Search>) -> CommandResult<()> {
        self.forget_view_of_search();
        self.loaded_mut()?.search = Some(search);
        Ok(())
    }

    pub fn last_view(&self) -> Option<&[Block]> {
        self.last_view.as_deref()
    }

    /// Keeps a view for `save screen`, and gives it back.
    pub fn keep_view(&mut self, view: Vec<Block>) -> Vec<Block> {
        (self.last_view, self.is_last_view_of_search) = (Some(view.clone()), false);
        view
    }

    /// The same, until the search changes. The prompt becomes the maze's.
    pub fn keep_view_of_search(&mut self, view: Vec<Block>) -> Vec<Block> {
        self.switch_to_maze();
        let view = self.keep_view(view);
        self.is_last_view_of_search = true;
        view
    }

    pub fn forget_view(&mut self) {
        self.last_view = None;
    }

    fn forget_view_of_search(&mut self) {
        self.last_view.take_if(|_| self.is_last_view_of_search);
    }

    pub fn has_unsaved_drawing(&self) -> bool {
        self.loaded
            .as_ref()
            .is_some_and(|loaded| loaded.has_unsaved_edits && loaded.is_drawn_by_hand)
    }

    pub fn steps(&self) -> u64 {
        self.loaded.as_ref().and_then(|loaded| loaded.search.as_deref()).map_or(0, Search::steps)
    }

    /// Changes the prompt to `demo>`. If there is no demo queue, a linked one is started.
    pub fn switch_to_demo(&mut self) -> &mut Demo {
        self.is_at_demo = true;
        self.demo.get_or_insert_with(|| Demo::new(QueueSpec::DEFAULT))
    }

    /// Changes the prompt to the maze's, if there is a maze.
    pub const fn switch_to_maze(&mut self) {
        self.is_at_demo &= self.loaded.is_none();
    }

    /// The demo queue, if the prompt is `demo>`.
    pub fn active_demo(&self) -> Option<&Demo> {
        self.demo.as_ref().filter(|_| self.is_at_demo)
    }

    /// The student's queue or search, if the prompt is its own.
    pub fn active_recording(&self) -> Option<&Watched> {
        self.watched.as_ref().filter(|_| !self.is_at_demo)
    }

    pub fn switch_to_recording(&mut self) -> Option<&mut Watched> {
        self.is_at_demo &= self.watched.is_none();
        self.watched.as_mut()
    }

    pub fn install_recording(&mut self, watched: Watched) {
        self.end_walk();
        (self.loaded, self.watched, self.is_at_demo) = (None, Some(watched), false);
    }

    /// `yard:2> `
    pub fn prompt(&self) -> Line {
        match &self.loaded {
            _ if self.is_at_demo => Line::new(Style::Good, "demo").then("> "),
            _ if let Some(watched) = &self.watched => {
                Line::new(Style::Good, text::shortened(watched.name()))
                    .then(format!(":{}> ", watched.steps()))
            }
            Some(loaded) => Line::new(Style::Good, text::shortened(&loaded.name))
                .then(format!(":{}> ", self.steps())),
            None => Line::new(Style::Good, "mazesh").then("> "),
        }
    }

    pub fn game(&self) -> CommandResult<&Game> {
        self.games.last().filter(|_| self.is_game_on).ok_or_else(|| fail(NO_GAME))
    }

    pub fn game_mut(&mut self) -> CommandResult<&mut Game> {
        self.games.last_mut().filter(|_| self.is_game_on).ok_or_else(|| fail(NO_GAME))
    }

    /// Removes the game that `is_wanted`, and gives it back if it is still under way.
    pub fn take_game(&mut self, is_wanted: fn(&Game) -> bool) -> Option<Game> {
        let index = self.games.iter().position(is_wanted)?;
        Some(self.games.remove(index)).filter(|game| game.state() == GameState::Playing)
    }

    pub fn install(&mut self, loaded: LoadedMaze) {
        self.end_walk();
        self.forget_view();
        self.maze_files.extend(loaded.origin.clone());
        (self.loaded, self.watched) = (Some(loaded), None);
        self.switch_to_maze();
    }

    fn end_walk(&mut self) {
        self.is_game_on &= self.games.last().is_some_and(Game::is_hunt);
        self.games.retain(Game::is_hunt);
    }

    /// Makes an `edit` that `undo` can take back, and says whether it changed anything.
    pub fn edit(&mut self, edit: Edit) -> CommandResult<bool> {
        if self.is_in_stroke {
            return self.extend_edit(edit).map(|()| true);
        }
        let before = self.loaded()?.maze.clone();
        let is_change = edit.changes(&before);
        self.set_maze(if is_change { before.edited(edit)?.into() } else { before.clone() })?;
        if is_change {
            let loaded = self.loaded_mut()?;
            loaded.history.push(before, loaded.has_unsaved_edits);
            loaded.has_unsaved_edits = true;
        }
        Ok(is_change)
    }

    /// Makes one more `edit`, which is taken back with the last.
    pub fn extend_edit(&mut self, edit: Edit) -> CommandResult<()> {
        self.set_maze(self.loaded()?.maze.edited(edit)?.into())?;
        self.loaded_mut()?.history.extend_last_edit();
        Ok(())
    }

    /// Takes back the last edit, if there is one, and says how many commands that was.
    pub fn undo(&mut self) -> CommandResult<Option<usize>> {
        let Some(earlier) = self.loaded()?.history.last().cloned() else { return Ok(None) };
        self.set_maze(earlier.maze)?;
        let loaded = self.loaded_mut()?;
        loaded.history.drop_last();
        loaded.has_unsaved_edits = earlier.had_unsaved_edits;
        Ok(Some(earlier.commands))
    }

    /// Another maze resets the search, and ends a walk through the old one.
    fn set_maze(&mut self, maze: Arc<Maze>) -> CommandResult<()> {
        self.restart(maze, self.settings)?;
        self.end_walk();
        Ok(())
    }

    /// The old search stays if the memory is too little. Otherwise it is freed before the new one
    /// is made.
    fn restart(&mut self, maze: Arc<Maze>, settings: Settings) -> CommandResult<()> {
        Search::check_memory_for(&maze, settings)?;
        self.forget_view_of_search();
        let loaded = self.loaded_mut()?;
        (loaded.maze, loaded.search) = (maze.clone(), None);
        loaded.search = Search::with_settings(maze, settings).map(Rc::new);
        Ok(())
    }

    /// Resets the search, which from now on has these `settings`.
    pub fn reset_with(&mut self, settings: Settings) -> CommandResult<()> {
        if let Some(loaded) = &self.loaded {
            self.restart(loaded.maze.clone(), settings)?;
        }
        self.settings = settings;
        Ok(())
    }
}

/// The `search`, to be changed. If a report still shows it, it is copied first.
pub fn unshared(search: &mut Rc<Search>) -> Result<&mut Search, Stopped> {
    if Rc::strong_count(search) > 1 {
        *search = Rc::new(search.try_clone()?);
    }
    Ok(Rc::make_mut(search))
}
