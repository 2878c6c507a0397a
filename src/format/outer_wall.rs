//! The border of a maze of blocks, as evidence of what is wall and of where the ends are.

use super::solve::shortest_length;
use super::{memory, room_groups};
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, Room};

/// In a smaller grid, either symbol may go round the edge by chance.
const FEWEST_ROOMS_INSIDE: u64 = 6;

/// A border with less floor than this is an outer wall, even if it has wide gaps.
const MOST_FLOOR_IN_A_WALL: Fraction = Fraction(1, 3);
/// A whole outer wall is open only at a few gaps, which are a small part of it.
const MOST_FLOOR_IN_A_WHOLE_WALL: Fraction = Fraction(1, 10);
/// In a small maze a tenth is too little, so it may always have this many gaps of one room.
const MOST_NARROW_GAPS: usize = 3;
/// The corridors of a maze take about half of its inside. With less than this, it is not a maze.
const LEAST_FLOOR_INSIDE: Fraction = Fraction(1, 3);

/// The rooms of the border that are floor.
pub fn open_rooms(maze: &Maze) -> impl Iterator<Item = Room> {
    maze.size().border().filter(|&room| maze.is_floor(room))
}

/// Whether most of the border is wall.
pub fn is_present(maze: &Maze) -> bool {
    Fraction::of(open_rooms(maze).count(), maze.size().border().count()) < MOST_FLOOR_IN_A_WALL
}

/// Whether the outer wall has only a few narrow gaps, apart from the ends.
pub fn is_whole(maze: &Maze) -> bool {
    let open = open_rooms(maze).filter(|&room| !maze.is_end(room)).count();
    is_present(maze)
        && (Fraction::of(open, maze.size().border().count()) <= MOST_FLOOR_IN_A_WHOLE_WALL
            || open <= gaps(maze).len().min(MOST_NARROW_GAPS))
}

/// Whether a whole outer wall goes round a maze. An open field with a few obstacles has such a wall
/// too, if its floor is mistaken for wall. But then little floor is left, or no path joins its
/// ends.
pub fn makes_a_maze(maze: &Maze, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
    let inside = maze.size().area().saturating_sub(maze.size().border().count() as u64);
    let floor_inside = maze.floor_count() - open_rooms(maze).count() as u64;
    let has_ends = maze.entrance().is_some() && maze.exits().len() > 0;
    Ok(inside >= FEWEST_ROOMS_INSIDE
        && is_whole(maze)
        && Fraction(floor_inside, inside) >= LEAST_FLOOR_INSIDE
        && floor_inside < inside
        && (!has_ends || shortest_length(memory::copy_of(maze)?, interrupt)?.is_some()))
}

/// One room for each opening in the border, in reading order. For a wide opening this is its first
/// room, or the bottom right corner if it has that. An opening that holds an end is left out.
pub fn gaps(maze: &Maze) -> Vec<Room> {
    let corner = maze.size().last_room();
    room_groups::of(open_rooms(maze).collect())
        .filter(|opening| !opening.iter().any(|&room| maze.is_end(room)))
        .map(|opening| if opening.contains(&corner) { corner } else { opening[0] })
        .collect()
}
