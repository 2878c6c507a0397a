//! The rule for which of two symbols is the wall.
//!
//! A reading has support if it follows a convention, if it makes a walled maze, or if it puts the
//! ends on floor where the conventional reading does not. If just one of the two has support, it is
//! taken. Otherwise the user is asked. It does not matter which symbol is commoner.

use crate::format::{ends, outer_wall};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Maze;

/// How well the ends fit a reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EndFit {
    /// The file's numbers name walls.
    Contradicted,
    /// The maze has no ends.
    Absent,
    /// One end alone, gaps, or numbers that fit only from 1 or with the column first.
    Doubtful,
    /// Shown by symbols, at the open corners, or numbered as mazesh numbers rooms.
    Plain,
}

/// The grid, with one of the two symbols as its wall.
pub struct Candidate {
    pub maze: Maze,
    pub fit: EndFit,
}

#[derive(Clone, Copy)]
pub enum Winner {
    First,
    Second,
}

/// `None` if both readings have support, or neither. Only the `first` can be conventional.
pub fn winner(
    first: &Candidate,
    second: &Candidate,
    is_conventional: bool,
    interrupt: &dyn Interrupt,
) -> Result<Option<Winner>, Stopped> {
    let has_better_ends = is_conventional
        && first.fit != EndFit::Plain
        && !outer_wall::is_whole(&first.maze)
        && (second.fit == EndFit::Plain || second.fit == EndFit::Doubtful && !has_one_end(second));
    let is_contradicted = match first.fit {
        EndFit::Contradicted => true,
        EndFit::Absent => second.fit == EndFit::Plain && !outer_wall::is_present(&first.maze),
        EndFit::Doubtful | EndFit::Plain => false,
    };
    let for_first = is_conventional && !is_contradicted || is_walled_maze(first, interrupt)?;
    let for_second = has_better_ends || is_walled_maze(second, interrupt)?;
    Ok(match (for_first, for_second) {
        (true, false) => Some(Winner::First),
        (false, true) => Some(Winner::Second),
        _ => None,
    })
}

fn has_one_end(candidate: &Candidate) -> bool {
    ends::missing_ends(&candidate.maze) == 1
}

fn is_walled_maze(
    Candidate { maze, fit }: &Candidate,
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    Ok(*fit != EndFit::Contradicted && outer_wall::makes_a_maze(maze, interrupt)?)
}
