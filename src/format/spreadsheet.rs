//! Writing a maze with commas between its cells, for a spreadsheet or a program.

use super::reader::Hints;
use super::write::Cells;
use super::{load, memory, own};
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Maze, MazeKind};

const NUMBERS: [&str; 4] = ["1", "0", "2", "3"];
/// In a tiny matrix, the reader may take a 2 and a 3 for its size.
const NUMBERS_AND_LETTERS: [&str; 4] = ["1", "0", "S", "E"];

/// The maze as a matrix that loads as the same maze: of numbers, or else of `#.o*` and digits.
/// If there is no such matrix, these are the lines of [`own::maze_lines`].
pub fn matrix_lines<'a>(
    maze: &'a Maze,
    interrupt: &dyn Interrupt,
) -> Result<Box<dyn Iterator<Item = String> + 'a>, Stopped> {
    // A matrix can be misread in many ways, so each way of writing it is tried on the reader.
    for cells in [Cells::new(NUMBERS), Cells::new(NUMBERS_AND_LETTERS), Cells::plain()] {
        if maze.kind() == MazeKind::Blocks && reads_back(maze, cells.clone(), interrupt)? {
            return Ok(Box::new(cells.lines(maze, ",")));
        }
    }
    Ok(Box::new(own::maze_lines(maze)))
}

fn reads_back(maze: &Maze, cells: Cells, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
    // Each cell has one symbol, and a comma or the end of its line.
    let mut text = memory::string_for(2 * maze.size().area() as usize)?;
    for line in interruptible(interrupt, "row", cells.lines(maze, ",")) {
        text += &(line? + "\n");
    }
    Ok(load::read(text.as_bytes(), &Hints::default(), interrupt)?
        .is_ok_and(|read| read.maze == *maze))
}
