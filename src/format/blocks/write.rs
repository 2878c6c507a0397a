//! Writing the plain grid.

use super::legends::PLAIN;
use crate::format::census::Census;
use crate::long_work;
use crate::maze::{Maze, Room, Size};

/// Whether the grid has a digit for `room`. Only one that marks two ends is read as having costs.
pub fn shows_cost_of(maze: &Maze, room: Room) -> bool {
    let is_by_two_ends = |entrance| entrance != room && !maze.is_exit(entrance);
    maze.cost(room).is_rough()
        && maze.entrance().is_some_and(is_by_two_ends)
        && maze.exits().len() > 0
        && !maze.is_exit(room)
}

/// The plain grid, with its header. A legend line is added only where the grid would be misread.
pub fn write(maze: &Maze) -> String {
    let Size { cols, rows } = maze.size();
    let length = (cols as usize + 1) * rows as usize + 100;
    long_work::expect_memory(length);
    let mut grid = String::with_capacity(length);
    let mut census = Census::default();
    for row in 0..rows {
        long_work::heed("row", row.into());
        let symbols = (0..cols).map(|col| match Room::new(row, col) {
            room if !maze.is_floor(room) => '#',
            room if maze.entrance() == Some(room) => 'o',
            room if maze.is_exit(room) => '*',
            room if shows_cost_of(maze, room) => maze.cost(room).digit(),
            _ => '.',
        });
        let start = grid.len();
        grid.extend(symbols);
        census.add_row(&grid[start..]);
        grid.push('\n');
    }
    let (wall, exit) = (PLAIN.wall, PLAIN.exit);
    let legend = match maze.entrance() {
        Some(entrance) if maze.is_exit(entrance) => {
            format!("wall={wall} entrance=o exit=o{exit}\n")
        }
        _ if census.has_too_many_stars() => format!("wall={wall} exit={exit}\n"),
        _ => String::new(),
    };
    grid.insert_str(0, &format!("{cols} {rows}\n{legend}"));
    grid
}
