//! Writing a maze as a matrix, for a spreadsheet or a program.

use super::layout::Layout;
use super::load;
use super::own::write_maze;
use super::reader::Hints;
use crate::interrupt::Never;
use crate::maze::{Maze, MazeKind};

/// Wall, floor, entrance and exit. In a tiny matrix, a 2 and a 3 may pass for its size.
const SPELLINGS: [[&str; 4]; 2] = [["1", "0", "2", "3"], ["1", "0", "S", "E"]];

/// The first matrix that reads back as `maze`: of numbers, or else of `#.o*` and digits.
/// Where none does, it is what [`write_maze`] gives.
pub fn write_matrix(maze: &Maze) -> String {
    let of_numbers = SPELLINGS.into_iter().map(|cells| Layout::bare(cells, ","));
    let layouts = of_numbers.chain([Layout::plain_rows(",")]);
    let layouts = layouts.filter(|_| maze.kind() == MazeKind::Blocks);
    let mut matrices = layouts.map(|layout| layout.write(maze));
    let reads_back = |text: &String| matches!(load::try_read(text.as_bytes(), &Hints::default(), &Never), Ok(Ok(read)) if read.maze == *maze);
    matrices.find(reads_back).unwrap_or_else(|| write_maze(maze))
}
