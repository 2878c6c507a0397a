//! Making mazes and boards. The same size, style and seed always give the same maze.

mod board;
mod dice;
mod lattice;

use std::sync::Arc;

pub use board::Board;
pub use dice::Dice;
use lattice::Lattice;

use crate::maze::{Direction, Kind, Maze, Room, Size};
use crate::search::{Search, State};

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
}

/// Why nothing was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is too small; the least is {1}, the outer wall included")]
    TooSmall(Size, Size),
    #[error("{0} is too large; the limit is 268,435,456 rooms (16384x16384)")]
    TooManyRooms(Size),
    #[error("{0} is too large; the limit for a hunt is {1}")]
    BoardTooLarge(Size, Size),
    #[error("no valid board came of {0} attempts; try another seed or size")]
    NoValidBoard(u32),
    #[error("this board has room for 1 to {0} monsters")]
    Monsters(usize),
}

fn at_least(side: u32, size: Size) -> Result<(), Refusal> {
    if size.cols.min(size.rows) < side {
        Err(Refusal::TooSmall(size, Size::new(side, side)))
    } else {
        Ok(())
    }
}

/// A solvable maze inside an outer wall, from its top left corner to its bottom right.
pub fn generate(size: Size, style: MazeStyle, seed: u64) -> Result<Maze, Refusal> {
    at_least(5, size)?;
    if size.area() > Kind::Blocks.room_limit() {
        return Err(Refusal::TooManyRooms(size));
    }
    let dice = &mut Dice::new(seed);
    let mut maze = match style {
        MazeStyle::Perfect => Lattice::perfect(size, dice).into_maze(),
        MazeStyle::Loops => Lattice::perfect(size, dice).with_loops(20, dice).into_maze(),
        MazeStyle::Scatter => scattered(size, dice),
    };
    let (entrance, exit) = (Room::new(1, 1), Room::new(size.rows - 2, size.cols - 2));
    maze.set_solid(entrance, false);
    maze.set_solid(exit, false);
    maze.set_entrance(entrance);
    maze.add_exit(exit);
    if style == MazeStyle::Scatter {
        let shared = Arc::new(maze);
        let is_solvable =
            Search::new(shared.clone()).is_some_and(|mut search| search.run() == State::Solved);
        maze = Arc::unwrap_or_clone(shared);
        if !is_solvable {
            clear_a_way(&mut maze, entrance, exit, dice);
        }
    }
    Ok(maze)
}

fn scattered(size: Size, dice: &mut Dice) -> Maze {
    let mut maze = Maze::solid(Kind::Blocks, size);
    for room in Size::new(size.cols - 2, size.rows - 2).rooms() {
        maze.set_solid(Room::new(room.row + 1, room.col + 1), dice.chance(25));
    }
    maze
}

/// Clears a random staircase down and to the right.
fn clear_a_way(maze: &mut Maze, mut room: Room, exit: Room, dice: &mut Dice) {
    while room != exit {
        let (down, right) = ((exit.row - room.row) as usize, (exit.col - room.col) as usize);
        room = room.towards(if dice.below(down + right) < down {
            Direction::South
        } else {
            Direction::East
        });
        maze.set_solid(room, false);
    }
}
