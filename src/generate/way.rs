//! Giving a maze its ends, and a way between them or none.

use std::sync::Arc;

use super::dice::Random;
use crate::maze::{Direction, Ground, Maze, Room};
use crate::search::{Search, shortest_length};

/// The `ground` with these ends, and with a way cleared between them if there was none.
pub fn joined(mut ground: Maze, entrance: Room, exit: Room, dice: &mut Random) -> Maze {
    ground.place_ends(entrance, exit);
    let shared = Arc::new(ground);
    let is_joined = shortest_length(shared.clone()).is_some();
    let mut maze = Arc::unwrap_or_clone(shared);
    if !is_joined {
        clear_a_staircase(&mut maze, entrance, exit, dice);
    }
    maze
}

/// A solvable maze with every way walled off, late enough to leave the search some work.
/// `None` if its ends are side by side.
pub fn cut(maze: Maze, dice: &mut Random) -> Option<Maze> {
    let shared = Arc::new(maze);
    let length = shortest_length(shared.clone()).filter(|&length| length > 1)?;
    let distance = length - 1 - dice.below(length as usize / 2) as u32;
    // Every way to the exit passes through a room at that distance.
    let mut ring = Vec::new();
    Search::new(shared.clone())?.visit_steps(u64::MAX, |step| {
        ring.extend((step.distance() == distance).then(|| step.room()));
    });
    let mut maze = Arc::unwrap_or_clone(shared);
    for room in ring {
        maze.set_ground(room, Ground::Wall);
    }
    Some(maze)
}

/// The default search, run to its end.
pub fn searched(maze: impl Into<Arc<Maze>>) -> Option<Search> {
    let mut search = Search::new(maze)?;
    search.run();
    Some(search)
}

fn clear_a_staircase(maze: &mut Maze, mut room: Room, exit: Room, dice: &mut Random) {
    let upright = if exit.row < room.row { Direction::North } else { Direction::South };
    let sideways = if exit.col < room.col { Direction::West } else { Direction::East };
    while room != exit {
        let rows = exit.row.abs_diff(room.row) as usize;
        let cols = exit.col.abs_diff(room.col) as usize;
        room = room.towards(if dice.below(rows + cols) < rows { upright } else { sideways });
        maze.set_ground(room, Ground::Floor);
    }
}
