//! Drawing a maze: in full dress, or as the bare grid of `#.o*x`.

use unicode_width::UnicodeWidthStr;

use super::scene::Cell;
use super::window::{Pitch, Window};
use super::{Framing, Line, Screen, Style, Text, boxes};
use crate::maze::{Direction, Keys, Maze, MazeKind, Passage, Room};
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
    pub fn draw(&self, taken: Keys, cell: impl Fn(Room) -> Cell) -> Text {
        let mut text = match self.maze.kind() {
            MazeKind::Blocks => self.blocks(cell),
            _ => boxes::draw(self.maze, &self.window, self.room_width, taken, cell),
        };
        text.extend(self.window.caption(self.screen.width));
        text
    }

    fn blocks(&self, cell: impl Fn(Room) -> Cell) -> Text {
        let width = self.room_width;
        let solid = "█".repeat(width);
        let rows = self.window.rows.clone().map(|row| {
            let mut line = self.window.gutter(Some(row));
            for Cell { label, style } in
                self.window.cols.clone().map(|col| cell(Room::new(row, col)))
            {
                if style == Style::Wall && self.screen.colour {
                    line.push(style, &solid);
                } else {
                    (label.width()..width).for_each(|_| line.push(style, " "));
                    line.push(style, &label);
                }
            }
            line
        });
        [self.window.ruler(width, width)].into_iter().chain(rows).collect()
    }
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
    (0..height).map(move |line| match (maze.kind(), line % 2) {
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
            _ => Style::Floor,
        };
        line.push(style, symbol);
    }
    line
}
