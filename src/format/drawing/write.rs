//! Writing a line drawing.

use crate::maze::{Direction, Maze, Passage, Room};

pub fn write(maze: &Maze) -> String {
    let size = maze.size();
    let length = (4 * size.cols as usize + 2) * (2 * size.rows as usize + 1);
    let mut drawing = String::with_capacity(length);
    for row in 0..size.rows {
        let rooms = || (0..size.cols).map(|col| Room { row, col });
        let is_open = |room, side| maze.passage(room, side) == Passage::Open;
        drawing.extend(
            rooms().map(|room| if is_open(room, Direction::North) { "+   " } else { "+---" }),
        );
        drawing += "+\n";
        for room in rooms() {
            drawing.push(if is_open(room, Direction::West) { ' ' } else { '|' });
            drawing += match (maze.entrance() == Some(room), maze.is_exit(room)) {
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            };
        }
        drawing += "|\n";
    }
    drawing + &"+---".repeat(size.cols as usize) + "+\n"
}
