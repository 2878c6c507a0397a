//! The large allocations of the readers. Each asks for its memory first, because an allocation
//! that fails would end the process.

use crate::interrupt::{Stopped, check_memory};
use crate::maze::{Cost, Maze, MazeKind, Numbering, Room, Size};

/// The bits in a byte.
pub const BYTE: usize = 8;

/// An exit is 8 bytes, in a tree whose nodes are about half full.
const BYTES_PER_EXIT: usize = 24;

/// Checks that there is memory for so many `bits` for each room of a maze.
pub fn check_bits_per_room(size: Size, bits: usize) -> Result<(), Stopped> {
    check_memory((Numbering::new(size).count() as usize).div_ceil(8).saturating_mul(bits))
}

/// A maze needs a bit for each room, and a byte more if its walls stand between rooms.
fn check_maze(kind: MazeKind, size: Size) -> Result<(), Stopped> {
    check_bits_per_room(size, if kind == MazeKind::Blocks { 1 } else { 1 + BYTE })
}

pub fn open_maze(kind: MazeKind, size: Size) -> Result<Maze, Stopped> {
    check_maze(kind, size).map(|()| Maze::open(kind, size))
}

pub fn solid_maze(size: Size) -> Result<Maze, Stopped> {
    check_maze(MazeKind::Blocks, size).map(|()| Maze::solid(size))
}

pub fn copy_of(maze: &Maze) -> Result<Maze, Stopped> {
    check_maze(maze.kind(), maze.size())?;
    check_list(maze.exits().len(), BYTES_PER_EXIT).map(|()| maze.clone())
}

/// The first cost above 1 makes the maze allocate a byte for every room.
#[inline]
pub fn set_cost(maze: &mut Maze, room: Room, cost: Cost) -> Result<(), Stopped> {
    if cost.is_costly() && !maze.has_costs() {
        check_bits_per_room(maze.size(), BYTE)?;
    }
    maze.set_cost(room, cost);
    Ok(())
}

fn check_list(length: usize, item_bytes: usize) -> Result<(), Stopped> {
    check_memory(length.saturating_mul(item_bytes))
}

/// An empty string that can hold `length` bytes, for a changed copy of the text.
pub fn string_for(length: usize) -> Result<String, Stopped> {
    check_list(length, 1).map(|()| String::with_capacity(length))
}

/// Adds to a list that has an item for each line of a file. A full list doubles its size.
pub fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Stopped> {
    if list.len() == list.capacity() {
        check_list(2 * list.len(), size_of::<T>())?;
    }
    list.push(item);
    Ok(())
}

/// Every room may be an exit. Each time their number doubles, this checks that it can double again.
pub fn add_exit(maze: &mut Maze, room: Room) -> Result<(), Stopped> {
    if maze.exits().len().is_power_of_two() {
        check_list(maze.exits().len(), BYTES_PER_EXIT)?;
    }
    maze.add_exit(room);
    Ok(())
}
