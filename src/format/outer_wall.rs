//! The border of a maze of blocks, as evidence of what is wall and of where the ends are.

use super::solve::shortest_length;
use super::{memory, patches};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, Room};

/// In a smaller grid, either symbol may go round the edge by chance.
const FEWEST_ROOMS_INSIDE: u64 = 6;

pub fn open_rooms(maze: &Maze) -> impl Iterator<Item = Room> {
    maze.size().border().filter(|&room| maze.is_floor(room))
}

/// Whether over two thirds of the border is wall.
pub fn is_present(maze: &Maze) -> bool {
    3 * open_rooms(maze).count() < maze.size().border().count()
}

/// Whether it has only a few narrow gaps, apart from the ends.
pub fn is_whole(maze: &Maze) -> bool {
    let open = open_rooms(maze).filter(|&room| !maze.is_end(room)).count();
    is_present(maze)
        && (10 * open <= maze.size().border().count() || open <= gaps(maze).len().min(3))
}

/// Whether a whole outer wall goes round a maze. Open ground with a few obstacles has such a wall
/// too, if its floor is taken for wall. But then little floor is left, or its ends are cut off.
pub fn makes_a_maze(maze: &Maze, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
    let inside = maze.size().area().saturating_sub(maze.size().border().count() as u64);
    let has_ends = maze.entrance().is_some() && maze.exits().len() > 0;
    Ok(inside >= FEWEST_ROOMS_INSIDE
        && is_whole(maze)
        && (inside.div_ceil(3)..inside)
            .contains(&(maze.floor_count() - open_rooms(maze).count() as u64))
        && (!has_ends || shortest_length(memory::copy_of(maze)?, interrupt)?.is_some()))
}

/// A room for each opening in the border of a maze of blocks, in reading order. Of a wide opening
/// it is the first, or the bottom right corner if it has that. One that holds an end is left out.
pub fn gaps(maze: &Maze) -> Vec<Room> {
    let corner = maze.size().last_room();
    patches::of(open_rooms(maze).collect())
        .filter(|opening| !opening.iter().any(|&room| maze.is_end(room)))
        .map(|opening| if opening.contains(&corner) { corner } else { opening[0] })
        .collect()
}
