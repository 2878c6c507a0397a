//! Drawing a maze: in full dress, or as the bare grid of `#.o*x`.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::scene::Cell;
use super::window::{Pitch, Window};
use super::{Framing, Line, Screen, Style, Text, boxes};
use crate::long_work;
use crate::maze::{Cost, Direction, Keys, Maze, MazeKind, Passage, Room};
use crate::search::{Progress, Search};

/// A maze, and how much of it goes on the screen.
pub(super) struct Canvas<'a> {
    maze: &'a Maze,
    screen: Screen,
    /// Columns inside a room.
    room_width: usize,
    pub window: Window,
}

impl<'a> Canvas<'a> {
    /// A canvas whose rooms can hold labels of `label_width`.
    pub fn new(
        maze: &'a Maze,
        label_width: usize,
        framing: Framing,
        focus: Room,
        screen: Screen,
    ) -> Self {
        let (room_width, pitch) = match maze.kind() {
            MazeKind::Blocks => {
                (label_width.max(2), Pitch { columns: label_width.max(2), lines: 1 })
            }
            _ => {
                let width = label_width.max(3) + if maze.all_keys().is_empty() { 0 } else { 2 };
                (width, Pitch { columns: width + 1, lines: 2 })
            }
        };
        Self {
            maze,
            screen,
            room_width,
            window: Window::fitting(maze.size(), pitch, framing, focus, screen),
        }
    }

    /// Draws each room as `cell` says. The `taken` keys no longer lie in their rooms.
    pub fn draw(self, taken: Keys, cell: impl Fn(Room) -> Cell) -> Text {
        self.lines(taken, cell).collect()
    }

    /// The same a line at a time, so that a whole large maze is never held.
    pub fn lines(self, taken: Keys, cell: impl Fn(Room) -> Cell) -> impl Iterator<Item = Line> {
        let (width, Range { start, end }) = (self.room_width, self.window.rows.clone());
        let has_blocks = self.maze.kind() == MazeKind::Blocks;
        let (ruler, rows) = if has_blocks {
            (self.window.ruler(width, width), start..end)
        } else {
            // The bottom wall is the top of a row that is not there.
            (self.window.ruler(width + 1, width / 2 + 2), start..end + 1)
        };
        let caption = self.window.caption(self.screen.width);
        let body = rows.flat_map(move |row| match has_blocks {
            true => vec![self.row_of_blocks(row, &cell)],
            false => boxes::row(self.maze, &self.window, row, width, taken, &cell),
        });
        [ruler].into_iter().chain(body).chain(caption)
    }

    fn row_of_blocks(&self, row: u32, cell: impl Fn(Room) -> Cell) -> Line {
        let solid = "█".repeat(self.room_width);
        let mut line = self.window.gutter(Some(row));
        for Cell { label, style } in self.window.cols.clone().map(|col| cell(Room::new(row, col))) {
            if style == Style::Wall && self.screen.colour {
                line.push(style, &solid);
            } else {
                (label.width()..self.room_width).for_each(|_| line.push(style, " "));
                line.push(style, &label);
            }
        }
        line
    }
}

/// Columns for a place in line. Beside costs it needs a space, or `~5` and `12` would run together.
pub(super) const fn place_width(maze: &Maze) -> usize {
    if maze.has_costs() { 3 } else { 2 }
}

/// The whole maze, a character a room. Walls between rooms become blocks of their own.
pub fn bare<'a>(maze: &'a Maze, search: Option<&'a Search>) -> impl Iterator<Item = String> {
    let is_explored =
        move |room| search.is_some_and(|search| search.progress(room) == Progress::Explored);
    let symbol = move |room: Room| match room {
        _ if !maze.is_floor(room) => '#',
        _ if maze.entrance() == Some(room) => 'o',
        _ if maze.is_exit(room) => '*',
        _ if is_explored(room) => 'x',
        _ if maze.cost(room).is_rough() => maze.cost(room).digit(),
        _ => '.',
    };
    let between = move |room: Room, side: Direction| match maze.passage(room, side) {
        Passage::Wall => '#',
        _ if is_explored(room) && is_explored(room.towards(side)) => 'x',
        _ => '.',
    };
    let size = maze.size();
    let rooms = move |row: u32| (0..size.cols).map(move |col| Room::new(row, col));
    let height = if maze.kind() == MazeKind::Blocks { size.rows } else { 2 * size.rows + 1 };
    (0..height).inspect(|&line| long_work::heed("row", line.into())).map(move |line| {
        match (maze.kind(), line % 2) {
            (MazeKind::Blocks, _) => rooms(line).map(symbol).collect(),
            _ if line + 1 == height => "#".repeat(2 * size.cols as usize + 1),
            (_, 0) => rooms(line / 2)
                .flat_map(|room| ['#', between(room, Direction::North)])
                .chain(['#'])
                .collect(),
            _ => rooms(line / 2)
                .flat_map(|room| [between(room, Direction::West), symbol(room)])
                .chain(['#'])
                .collect(),
        }
    })
}

/// A row of the bare grid, in colour if the screen has it.
pub fn bare_line(row: &str, screen: Screen) -> Line {
    let mut line = Line::rigid();
    if !screen.colour {
        return line.then(row);
    }
    for symbol in row.matches(|_| true) {
        let style = match symbol {
            "#" => Style::Strong,
            "o" => Style::Entrance,
            "*" => Style::Exit,
            "x" => Style::Explored,
            _ => Cost::parse(symbol).map_or(Style::Floor, Style::Rough),
        };
        line.push(style, symbol);
    }
    line
}
