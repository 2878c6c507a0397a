//! Solving a maze that has just been read. A path between its ends supports that reading.

use std::sync::Arc;

use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Maze;
use crate::search::{Search, Settings};

/// The moves from the entrance to the nearest exit, if the maze has both and a path between them.
pub fn shortest_length(
    maze: impl Into<Arc<Maze>>,
    interrupt: &dyn Interrupt,
) -> Result<Option<u32>, Stopped> {
    let Some(mut search) = Search::try_new(maze.into(), Settings::DEFAULT)? else {
        return Ok(None);
    };
    search.try_advance(u64::MAX, interrupt)?;
    Ok(search.path_length())
}
