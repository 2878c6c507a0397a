//! Giving a maze its entrance and exit, and making sure that it has a path, or that it has none.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::random::Random;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Ground, Maze, Room};
use crate::search::{Search, Settings, Step};

/// The `ground` with these ends. If there is no path between them, this clears one.
pub fn joined(
    mut ground: Maze,
    entrance: Room,
    exit: Room,
    random: &mut Random,
    interrupt: &dyn Interrupt,
) -> Result<Maze, Stopped> {
    ground.place_ends(entrance, exit);
    let shared = Arc::new(ground);
    let has_path = searched(&shared, interrupt)?.and_then(|search| search.path_length()).is_some();
    let mut maze = Arc::unwrap_or_clone(shared);
    if !has_path {
        clear_a_path(&mut maze, entrance, exit, random);
    }
    Ok(maze)
}

/// Blocks every path of a solvable maze. The new walls are in the second half of the path, so a
/// search still has work to do. It returns `None` if the entrance is next to the exit.
pub(super) fn blocked(
    maze: Maze,
    random: &mut Random,
    interrupt: &dyn Interrupt,
) -> Result<Option<Maze>, Stopped> {
    let shared = Arc::new(maze);
    let length = searched(&shared, interrupt)?.and_then(|search| search.path_length());
    let Some(length) = length.filter(|&length| length > 1) else { return Ok(None) };
    // Every path to the exit passes through a room at this distance.
    let distance = length - 1 - random.below(length as usize / 2) as u32;
    let mut new_walls = Vec::new();
    let mut collect = |step: &Step| {
        new_walls.extend((step.distance() == distance).then(|| step.room()));
        if step.distance() > distance { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    if let Some(mut search) = Search::try_new(shared.clone(), Settings::DEFAULT)? {
        search.watch(u64::MAX, Some(&mut collect), interrupt)?;
    }
    let mut maze = Arc::unwrap_or_clone(shared);
    for room in new_walls {
        maze.set_ground(room, Ground::Wall);
    }
    Ok(Some(maze))
}

/// The default search, run to its end.
pub fn searched(maze: &Arc<Maze>, interrupt: &dyn Interrupt) -> Result<Option<Search>, Stopped> {
    let Some(mut search) = Search::try_new(maze.clone(), Settings::DEFAULT)? else {
        return Ok(None);
    };
    search.try_advance(u64::MAX, interrupt)?;
    Ok(Some(search))
}

/// Turns rooms into floor along a random path, in which every move goes towards the `exit`.
fn clear_a_path(maze: &mut Maze, mut room: Room, exit: Room, random: &mut Random) {
    let vertical = if exit.row < room.row { Direction::North } else { Direction::South };
    let horizontal = if exit.col < room.col { Direction::West } else { Direction::East };
    while room != exit {
        let rows = exit.row.abs_diff(room.row) as usize;
        let cols = exit.col.abs_diff(room.col) as usize;
        room = room.towards(if random.below(rows + cols) < rows { vertical } else { horizontal });
        maze.set_ground(room, Ground::Floor);
    }
}
