//! A maze's walls and floor, before it has ends.

use super::dice::Random;
use super::lattice::Lattice;
use crate::long_work;
use crate::maze::{Ground, Maze, Room, Size};

/// The character of a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeStyle {
    /// Corridors, with one way between any two rooms.
    Perfect,
    /// Corridors, with several ways.
    Loops,
    /// Open ground with obstacles.
    Scatter,
}

impl MazeStyle {
    pub const ALL: [(&str, Self); 3] =
        [("perfect", Self::Perfect), ("loops", Self::Loops), ("scatter", Self::Scatter)];

    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Ground of that `size`, which is at least 3x3 inside any outer wall.
    pub fn ground(self, size: Size, has_border: bool, dice: &mut Random) -> Maze {
        if has_border {
            self.walled_in(size, dice)
        } else {
            inside_of(&self.walled_in(Size { cols: size.cols + 2, rows: size.rows + 2 }, dice))
        }
    }

    fn walled_in(self, size: Size, dice: &mut Random) -> Maze {
        match self {
            Self::Perfect => Lattice::perfect(size, dice).into_maze(),
            Self::Loops => Lattice::perfect(size, dice).with_loops(20, dice).into_maze(),
            Self::Scatter => scattered(size, dice),
        }
    }
}

fn scattered(size: Size, dice: &mut Random) -> Maze {
    let mut maze = Maze::solid(size);
    for room in
        long_work::heeding("room", Size { cols: size.cols - 2, rows: size.rows - 2 }.rooms())
    {
        let ground = if dice.chance(25) { Ground::Wall } else { Ground::Floor };
        maze.set_ground(Room { row: room.row + 1, col: room.col + 1 }, ground);
    }
    maze
}

fn inside_of(walled: &Maze) -> Maze {
    let size = Size { cols: walled.size().cols - 2, rows: walled.size().rows - 2 };
    let mut maze = Maze::solid(size);
    for room in long_work::heeding("room", size.rooms()) {
        if walled.is_floor(Room { row: room.row + 1, col: room.col + 1 }) {
            maze.set_ground(room, Ground::Floor);
        }
    }
    maze
}
