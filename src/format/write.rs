//! Writing a maze as rows of cells. Every grid, matrix and drawing is written by [`grid_lines`].

use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Room, Size};
use crate::search::{Progress, Search};

/// A line for each row of the maze's [`FloorPlan`]. Each is made only when it is asked for.
/// `write_cell` adds the text of one square to the line.
pub fn grid_lines(
    maze: &Maze,
    between_cells: &str,
    write_cell: impl Fn(Square, Ground, &mut String),
) -> impl Iterator<Item = String> {
    let plan = FloorPlan(maze);
    let Size { cols, rows } = plan.size();
    (0..rows).map(move |row| {
        let mut line = String::with_capacity(cols as usize * (1 + between_cells.len()));
        for square in (0..cols).map(|col| Square { row, col }) {
            if square.col > 0 && !between_cells.is_empty() {
                line += between_cells;
            }
            write_cell(square, plan.ground(square), &mut line);
        }
        line
    })
}

/// The text for each kind of room. An end that has no text of its own is written as floor.
#[derive(Clone, Debug)]
pub struct Cells {
    pub wall: String,
    pub floor: String,
    pub entrance: Option<String>,
    pub exit: Option<String>,
    /// Whether floor that costs more than 1 is written as that digit.
    pub has_costs: bool,
}

impl Cells {
    /// Takes the text for a wall, floor, the entrance and an exit, in that order.
    pub fn new(texts: [&str; 4]) -> Self {
        let [wall, floor, entrance, exit] = texts.map(String::from);
        Self { wall, floor, entrance: Some(entrance), exit: Some(exit), has_costs: false }
    }

    /// The symbols of mazesh itself.
    pub fn plain() -> Self {
        Self { has_costs: true, ..Self::new(["#", ".", "o", "*"]) }
    }

    /// The rows of `maze` in these cells.
    pub fn lines(self, maze: &Maze, between_cells: &str) -> impl Iterator<Item = String> {
        grid_lines(maze, between_cells, move |_, ground, line| self.write(maze, ground, line))
    }

    #[inline]
    fn write(&self, maze: &Maze, ground: Ground, line: &mut String) {
        let text = match (ground, &self.entrance, &self.exit) {
            (Ground::Wall, ..) => &self.wall,
            (Ground::Room(room), Some(entrance), _) if maze.entrance() == Some(room) => entrance,
            (Ground::Room(room), _, Some(exit)) if maze.is_exit(room) => exit,
            (Ground::Room(room), ..) if self.has_costs && maze.cost(room).is_costly() => {
                return line.push(maze.cost(room).digit());
            }
            _ => &self.floor,
        };
        // Nearly every cell is one byte, and `push` is faster for that than `push_str`.
        match *text.as_bytes() {
            [byte] => line.push(byte.into()),
            _ => line.push_str(text),
        }
    }
}

/// The whole maze with a character for each room, and `x` where the search has explored.
/// A wall between two rooms gets a character of its own.
pub fn explored_lines<'a>(
    maze: &'a Maze,
    search: Option<&'a Search>,
) -> impl Iterator<Item = String> {
    let is_explored =
        move |room: Room| search.is_some_and(|search| search.progress(room) == Progress::Explored);
    let cells = Cells::plain();
    grid_lines(maze, "", move |_, ground, line| match ground {
        Ground::Room(room) if is_explored(room) && !maze.is_end(room) => line.push('x'),
        Ground::Opening(one, other) if is_explored(one) && is_explored(other) => line.push('x'),
        _ => cells.write(maze, ground, line),
    })
}
