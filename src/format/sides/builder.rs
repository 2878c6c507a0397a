//! From the walls of each room to a maze.

use crate::format::memory;
use crate::format::source::{Failure, ReadError, Source, checked_size};
use crate::maze::{Direction, Maze, MazeKind, Passage, Room};
use crate::text::counted;

/// A bit for each side that has a wall: 1, 2, 4 and 8 for north, east, south and west.
#[derive(Clone, Copy)]
pub struct Walls(pub u8);

impl Walls {
    pub const fn has(self, side: Direction) -> bool {
        self.0 & (1 << side as u8) != 0
    }
}

/// Builds a maze from its rooms' walls. The file lists each inner wall twice, once from each side.
pub struct Builder {
    maze: Maze,
    is_listed: Vec<bool>,
    gaps: Vec<Room>,
    /// How many pairs of neighbours disagree about the wall between them.
    disagreements: u64,
}

impl Builder {
    pub fn new(cols: u64, rows: u64) -> Result<Self, Failure> {
        let size = checked_size(MazeKind::Lines, cols, rows).map_err(ReadError::new)?;
        let maze = memory::open_maze(MazeKind::Lines, size)?;
        memory::check_bits_per_room(size, memory::BYTE)?;
        let is_listed = vec![false; size.area() as usize];
        Ok(Self { maze, is_listed, gaps: Vec::new(), disagreements: 0 })
    }

    const fn place(&self, room: Room) -> usize {
        room.row as usize * self.maze.size().cols as usize + room.col as usize
    }

    /// Adds `room`, whose walls the file writes as `cell`.
    pub fn add(
        &mut self,
        source: &mut Source<'_>,
        cell: &str,
        room: Room,
        walls: Walls,
    ) -> Result<(), ReadError> {
        let place = self.place(room);
        if std::mem::replace(&mut self.is_listed[place], true) {
            return Err(source.error(cell, "this room is listed twice"));
        }
        for side in Direction::ALL {
            let beyond = room.towards(side);
            if !self.maze.size().contains(beyond) {
                self.gaps.extend((!walls.has(side)).then_some(room));
                continue;
            }
            let is_wall = self.maze.passage(room, side) == Passage::Wall;
            if self.is_listed[self.place(beyond)] && is_wall != walls.has(side) {
                self.disagreements += 1;
                if self.disagreements == 1 {
                    let message = format!(
                        "{room} and {beyond} disagree about the wall between them, so the wall is kept"
                    );
                    source.warn_at(cell, &message);
                }
            }
            if walls.has(side) {
                self.maze.set_passage(room, side, Passage::Wall);
            }
        }
        Ok(())
    }

    /// The maze, and the rooms behind the gaps in its outer wall.
    pub fn finish(self, source: &mut Source<'_>) -> (Maze, Vec<Room>) {
        if self.disagreements > 1 {
            source.warn(format!(
                "the same is true of {} of rooms",
                counted(self.disagreements - 1, "more pair")
            ));
        }
        (self.maze, self.gaps)
    }
}
