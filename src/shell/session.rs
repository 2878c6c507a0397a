//! What the shell holds: a maze and its search, the settings, and the games.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use super::failure::{Done, Stop, fail};
use crate::game::Game;
use crate::maze::{Maze, Room};
use crate::search::{Breakpoint, Search, Settings};

/// A loaded maze, and all that goes with it.
pub struct Bench {
    pub name: String,
    pub maze: Arc<Maze>,
    /// `None` while the maze lacks an entrance or an exit.
    pub search: Option<Search>,
    /// The file the maze came from, unless that was a saved search.
    pub origin: Option<PathBuf>,
    pub has_unsaved_edits: bool,
    /// Each with its number, which stays when others are deleted.
    pub breakpoints: Vec<(usize, Breakpoint)>,
}

impl Bench {
    pub fn new(name: String, maze: Maze, settings: Settings) -> Self {
        let maze = Arc::new(maze);
        let search = Search::with_settings(maze.clone(), settings);
        Self { name, maze, search, origin: None, has_unsaved_edits: false, breakpoints: Vec::new() }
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

    pub fn check_inside(&self, room: Room) -> Done {
        let size = self.maze.size();
        if size.contains(room) {
            return Ok(());
        }
        Err(fail(format!(
            "{room} is outside the maze, whose rooms run from 0,0 to {}",
            size.last_room()
        )))
    }

    pub fn check_floor(&self, room: Room) -> Done {
        self.check_inside(room)?;
        if self.maze.is_floor(room) { Ok(()) } else { Err(fail(format!("{room} is a wall"))) }
    }
}

pub struct Session {
    pub bench: Option<Bench>,
    pub settings: Settings,
    /// At most a walk and a hunt. The one played last comes last.
    pub games: Vec<Game>,
    /// False once the game played last has ended with its maze, so that `go` moves in no other.
    pub is_game_on: bool,
    /// Every maze file that was loaded. Only `save maze` may replace one.
    pub maze_files: BTreeSet<PathBuf>,
}

pub const NO_MAZE: &str = "no maze is loaded; try `load yard`, or `examples`";

fn no_maze() -> Stop {
    fail(NO_MAZE)
}

impl Session {
    pub const fn new() -> Self {
        Self {
            bench: None,
            settings: Settings::TEXTBOOK,
            games: Vec::new(),
            is_game_on: false,
            maze_files: BTreeSet::new(),
        }
    }

    pub fn bench(&self) -> Done<&Bench> {
        self.bench.as_ref().ok_or_else(no_maze)
    }

    pub fn bench_mut(&mut self) -> Done<&mut Bench> {
        self.bench.as_mut().ok_or_else(no_maze)
    }

    pub fn search(&self) -> Done<&Search> {
        let bench = self.bench()?;
        bench.search.as_ref().ok_or_else(|| fail(bench.what_is_missing()))
    }

    pub fn search_mut(&mut self) -> Done<&mut Search> {
        let bench = self.bench_mut()?;
        let missing = bench.what_is_missing();
        bench.search.as_mut().ok_or_else(|| fail(missing))
    }

    pub fn steps(&self) -> u64 {
        self.bench.as_ref().and_then(|bench| bench.search.as_ref()).map_or(0, Search::steps)
    }

    pub fn game_mut(&mut self) -> Done<&mut Game> {
        self.games
            .last_mut()
            .filter(|_| self.is_game_on)
            .ok_or_else(|| fail("no game is on; start one with `play` or `hunt`"))
    }

    pub fn install(&mut self, bench: Bench) {
        self.end_walk();
        self.maze_files.extend(bench.origin.clone());
        self.bench = Some(bench);
    }

    fn end_walk(&mut self) {
        self.is_game_on &= self.games.last().is_some_and(Game::is_hunt);
        self.games.retain(Game::is_hunt);
    }

    /// Changes the maze, which ends a walk through it and resets the search.
    pub fn edit(&mut self, change: impl FnOnce(&mut Maze)) -> Done {
        self.end_walk();
        let bench = self.bench_mut()?;
        // With the search gone, the maze is changed in place and not copied.
        bench.search = None;
        change(Arc::make_mut(&mut bench.maze));
        self.reset();
        Ok(())
    }

    pub fn reset(&mut self) {
        if let Some(bench) = &mut self.bench {
            // Freeing the old marks first keeps the peak of memory down.
            bench.search = None;
            bench.search = Search::with_settings(bench.maze.clone(), self.settings);
        }
    }
}
