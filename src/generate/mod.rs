//! Making mazes and boards. The same recipe and seed always give the same maze.

mod board;
mod corridors;
mod ground;
pub mod path;
mod random;
mod recipe;

pub use board::Board;
pub use ground::MazeStyle;
pub use random::Random;
pub use recipe::{Ends, Recipe};

use crate::interrupt::Stopped;
use crate::maze::{MazeKind, Size};
use crate::text::grouped;

/// Why no maze or board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0} is too small; the smallest size is {1}, including the outer wall")]
    TooSmall(Size, Size),
    #[error("{0} is too large; the limit is {limit} rooms", limit = grouped(MazeKind::Blocks.room_limit()))]
    TooManyRooms(Size),
    #[error("{0} is too large; the limit for a hunt is {1}")]
    BoardTooLarge(Size, Size),
    #[error("no valid board was found in {0} attempts; try another seed or size")]
    NoValidBoard(u32),
    #[error(
        "none of {attempts} mazes took that number of steps; they took {fewest} to {most}. Change the range or the size, or add ends=random"
    )]
    Steps { attempts: u64, fewest: u64, most: u64 },
    #[error("this board has space for 1 to {0} monsters")]
    Monsters(usize),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Refuses a `size` that has a side shorter than `side`.
fn check_least_side(side: u32, size: Size) -> Result<(), Refusal> {
    if size.cols.min(size.rows) < side {
        Err(Refusal::TooSmall(size, Size { cols: side, rows: side }))
    } else {
        Ok(())
    }
}
