//! Making mazes and boards. The same recipe and seed always give the same maze.

mod board;
mod corridors;
mod ground;
mod random;
mod recipe;
pub mod way;

use std::convert::Infallible;

pub use board::Board;
pub use ground::MazeStyle;
pub use random::Random;
pub use recipe::{Ends, Recipe};

use crate::interrupt::Stopped;
use crate::maze::{Room, Size};

/// Why no maze or board was made.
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
    #[error(
        "no maze of {attempts} took that many steps; they took {fewest} to {most}. Change the range or the size, or add ends=random"
    )]
    Steps { attempts: u64, fewest: u64, most: u64 },
    #[error("this board has room for 1 to {0} monsters")]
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

/// A long loop calls this function now and then, and stops if it returns an error. The arguments
/// are what the loop counts, how many it has done, and how many bytes it is about to allocate.
type Check<'a, E> = dyn Fn(&'static str, u64, usize) -> Result<(), E> + 'a;

/// The rounds of a loop between two calls of its [`Check`]. They take well under a millisecond.
const ROUNDS_BETWEEN_CHECKS: u64 = 1024;

/// The [`Check`] for a small maze, which is always made to the end.
fn never_stop(_: &'static str, _: u64, _: usize) -> Result<(), Infallible> {
    Ok(())
}

/// Calls `visit` for every room in reading order, unless `check` stops it.
fn for_each_room<E>(
    size: Size,
    unit: &'static str,
    check: &Check<E>,
    mut visit: impl FnMut(Room),
) -> Result<(), E> {
    for (room, count) in size.rooms().zip(1_u64..) {
        if count.is_multiple_of(ROUNDS_BETWEEN_CHECKS) {
            check(unit, count, 0)?;
        }
        visit(room);
    }
    Ok(())
}
