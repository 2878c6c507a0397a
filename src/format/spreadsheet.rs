//! Writing a maze with commas between its cells, for a spreadsheet or a program.

use super::reader::Hints;
use super::symbol_counts::is_common;
use super::write::Cells;
use super::{ends, load, outer_wall, own};
use crate::interrupt::Never;
use crate::maze::{Cost, Maze, MazeKind, Room, Size};

/// A maze up to this size can be written and read back in a moment, and in little memory.
const MOST_ROOMS_READ_BACK: u64 = 512 * 512;
/// With fewer columns or rows than this, the reader may take a row for a header or for column
/// numbers.
const SHORTEST_SAFE_SIDE: u32 = 5;

const NUMBERS: [&str; 4] = ["1", "0", "2", "3"];
/// In a tiny matrix, the reader may take a 2 and a 3 for its size.
const NUMBERS_AND_LETTERS: [&str; 4] = ["1", "0", "S", "E"];

/// The maze as a matrix that loads as the same maze: of numbers, or else of `#.o*` and digits.
/// If there is no such matrix, these are the lines of [`own::maze_lines`].
pub fn matrix_lines(maze: &Maze) -> impl Iterator<Item = String> {
    let cells = match maze.kind() {
        MazeKind::Blocks if maze.size().area() <= MOST_ROOMS_READ_BACK => {
            cells_that_read_back(maze)
        }
        MazeKind::Blocks => cells_for_large_maze(maze),
        MazeKind::Lines | MazeKind::Keys => None,
    };
    let lines: Box<dyn Iterator<Item = String>> = match cells {
        Some(cells) => Box::new(cells.lines(maze, ",")),
        None => Box::new(own::maze_lines(maze)),
    };
    lines
}

/// A small matrix can be misread in many ways, so each way of writing it is tried on the reader.
fn cells_that_read_back(maze: &Maze) -> Option<Cells> {
    [Cells::new(NUMBERS), Cells::new(NUMBERS_AND_LETTERS), Cells::plain()].into_iter().find(
        |cells| {
            let text: String = cells.clone().lines(maze, ",").map(|line| line + "\n").collect();
            let read = load::try_read(text.as_bytes(), &Hints::default(), &Never);
            matches!(read, Ok(Ok(read)) if read.maze == *maze)
        },
    )
}

/// Reading a large matrix back would take too long, so this goes by the reader's rules.
/// Where it is not sure, it takes the next way of writing.
fn cells_for_large_maze(maze: &Maze) -> Option<Cells> {
    let Size { cols, rows } = maze.size();
    if cols.min(rows) < SHORTEST_SAFE_SIDE || !own::needs_only_its_rows(maze) {
        None
    } else if is_clear_in_numbers(maze) {
        Some(Cells::new(NUMBERS))
    } else {
        (!looks_walled_by_a_cost(maze)).then(Cells::plain)
    }
}

/// Whether the reader will take 1 for the wall, 3 for the exits, and no corner for an end.
fn is_clear_in_numbers(maze: &Maze) -> bool {
    let corners = [Room::default(), maze.size().last_room()];
    let keeps_its_ends = match ends::missing_ends(maze) {
        0 => !outer_wall::may_make_a_maze_if_swapped(maze),
        1 => outer_wall::is_whole(maze),
        _ => outer_wall::is_whole(maze) && !corners.iter().any(|&room| maze.is_floor(room)),
    };
    keeps_its_ends && !maze.has_costs() && !is_common(maze.exits().len() as u64, maze.size().area())
}

/// In a grid without `#`, the reader takes a digit that makes the whole border for the wall.
fn looks_walled_by_a_cost(maze: &Maze) -> bool {
    let cost = maze.cost(Room::default());
    cost != Cost::PLAIN
        && maze.floor_count() == maze.size().area()
        && maze.size().border().all(|room| maze.cost(room) == cost)
}
