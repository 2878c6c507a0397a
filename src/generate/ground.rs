//! The walls and the floor of a maze, before it has an entrance and an exit.

use super::corridors::corridors;
use super::random::Random;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Ground, Maze, Room, Size};

/// In the style `loops`, this share of the walls between junctions is opened.
const LOOPS_PERCENT: usize = 20;
/// In the style `scatter`, this share of the rooms are walls.
const SCATTER_PERCENT: usize = 25;

/// What a generated maze looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeStyle {
    /// Corridors, with one path between any two rooms.
    Perfect,
    /// Corridors, with several paths.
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

    /// A maze with no ends. Its `size` must be at least 3x3, not counting any outer wall.
    pub fn ground(
        self,
        size: Size,
        has_border: bool,
        random: &mut Random,
        interrupt: &dyn Interrupt,
    ) -> Result<Maze, Stopped> {
        let with_border = Size { cols: size.cols + 2, rows: size.rows + 2 };
        let size = if has_border { size } else { with_border };
        let maze = match self {
            Self::Perfect => corridors(size, None, random, interrupt)?,
            Self::Loops => corridors(size, Some(LOOPS_PERCENT), random, interrupt)?,
            Self::Scatter => scattered(size, random, interrupt)?,
        };
        if has_border { Ok(maze) } else { without_border(&maze, interrupt) }
    }
}

fn scattered(size: Size, random: &mut Random, interrupt: &dyn Interrupt) -> Result<Maze, Stopped> {
    let mut maze = Maze::solid(size);
    let inside = Size { cols: size.cols - 2, rows: size.rows - 2 };
    for room in interruptible(interrupt, "room", inside.rooms()) {
        let room = room?;
        let ground = if random.chance(SCATTER_PERCENT) { Ground::Wall } else { Ground::Floor };
        maze.set_ground(Room { row: room.row + 1, col: room.col + 1 }, ground);
    }
    Ok(maze)
}

fn without_border(with_border: &Maze, interrupt: &dyn Interrupt) -> Result<Maze, Stopped> {
    let size = Size { cols: with_border.size().cols - 2, rows: with_border.size().rows - 2 };
    let mut maze = Maze::solid(size);
    for room in interruptible(interrupt, "room", size.rooms()) {
        let room = room?;
        if with_border.is_floor(Room { row: room.row + 1, col: room.col + 1 }) {
            maze.set_ground(room, Ground::Floor);
        }
    }
    Ok(maze)
}
