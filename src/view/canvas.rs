//! Drawing a maze room by room, as large as the zoom and the screen allow.

use unicode_width::UnicodeWidthStr;

use super::scene::Cell;
use super::window::{Pitch, Window};
use super::{Framing, Line, Screen, Style, Text, Zoom, boxes};
use crate::maze::{Direction, Keys, Maze, MazeKind, Room};

/// No room is drawn more lines high.
const TALLEST_ROOM: usize = 6;

/// A maze, and how much of it goes on the screen.
pub(super) struct Canvas<'a> {
    maze: &'a Maze,
    screen: Screen,
    pitch: Pitch,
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
        let pitch_of =
            |(width, height): (usize, usize)| pitch(maze, label_width.max(width), height);
        // A letter is about half as wide as it is high, and an odd width has a middle for the label.
        let shapes = (2..=TALLEST_ROOM)
            .rev()
            .flat_map(|height| [(2 * height + 1, height), (2 * height, height)]);
        let space = Screen { height: screen.height.min(screen.tallest_enlarged), ..screen };
        let enlarged = shapes.map(pitch_of).find(|&pitch| Window::fits(maze.size(), pitch, space));
        let pitch = match screen.zoom() {
            Zoom::Auto => enlarged.unwrap_or(pitch_of((2, 1))),
            Zoom::Small | Zoom::Normal => pitch_of((2, 1)),
            Zoom::Large => enlarged.unwrap_or(pitch_of((5, 2))),
        };
        let window = Window::fitting(maze.size(), pitch, framing, focus, screen);
        Self { maze, screen, pitch, window }
    }

    /// Whether all of `maze` can be seen with rooms a line high.
    pub fn can_hold(maze: &Maze, label_width: usize, screen: Screen) -> bool {
        Window::fits(maze.size(), pitch(maze, label_width, 1), screen)
    }

    /// Draws each room as `cell` says. The `taken` keys no longer lie in their rooms.
    pub fn draw(self, taken: Keys, cell: impl Fn(Room) -> Cell) -> Text {
        self.lines(taken, cell).collect()
    }

    /// The same a line at a time, so that a whole large maze is never held.
    pub fn lines(self, taken: Keys, cell: impl Fn(Room) -> Cell) -> impl Iterator<Item = Line> {
        let (pitch, has_blocks) = (self.pitch, self.maze.kind() == MazeKind::Blocks);
        let label_end = if has_blocks { self.label_end(1) } else { (pitch.columns - 1) / 2 + 2 };
        let ruler = self.window.ruler(pitch.columns, label_end);
        // The bottom wall is the top of a row that is not there.
        let rows = self.window.rows.start..self.window.rows.end + pitch.closing as u32;
        let caption = self.window.caption(self.screen.width);
        let body = rows.flat_map(move |row| match has_blocks {
            true => self.row_of_blocks(row, &cell),
            false => boxes::row(self.maze, &self.window, row, pitch, taken, &cell),
        });
        [ruler].into_iter().chain(body).chain(caption)
    }

    /// A label stands to the right in a room that is a line high, and otherwise in the middle.
    const fn label_end(&self, label_width: usize) -> usize {
        let Pitch { columns, lines, .. } = self.pitch;
        if lines == 1 { columns } else { (columns + label_width).div_ceil(2) }
    }

    fn row_of_blocks(&self, row: u32, cell: impl Fn(Room) -> Cell) -> Text {
        let cells: Vec<Cell> =
            self.window.cols.clone().map(|col| cell(Room { row, col })).collect();
        let Pitch { columns, lines, .. } = self.pitch;
        let wall = if self.screen.colour { "█" } else { "#" }.repeat(columns);
        let draw_line = |has_labels: bool| {
            let mut line = self.window.gutter(has_labels.then_some(row));
            for Cell { label, style } in &cells {
                if *style == Style::Wall && (self.screen.colour || lines > 1) {
                    line.push(*style, &wall);
                    continue;
                }
                let label = if has_labels { label.as_str() } else { "" };
                let end = self.label_end(label.width());
                (label.width()..end).for_each(|_| line.push(*style, " "));
                line.push(*style, label);
                (end..columns).for_each(|_| line.push(*style, " "));
            }
            line
        };
        (0..lines).map(|line| draw_line(line == (lines - 1) / 2)).collect()
    }

    /// The room that is drawn at that `column` and `line`, and its side if that is a wall's place.
    pub fn room_at(&self, column: usize, line: usize) -> Option<(Room, Option<Direction>)> {
        let (across, down) = (column.checked_sub(self.window.margin())?, line.checked_sub(1)?);
        let Pitch { columns, lines, closing } = self.pitch;
        let room = Room {
            row: self.window.rows.start + (down / lines) as u32,
            col: self.window.cols.start + (across / columns) as u32,
        };
        let side = match (across % columns < closing, down % lines < closing) {
            (true, true) => return None,
            (true, false) => Some(Direction::West),
            (false, true) => Some(Direction::North),
            (false, false) => None,
        };
        self.window.contains(room).then_some((room, side))
    }
}

/// For rooms of at least that `width` inside, and that `height`.
fn pitch(maze: &Maze, width: usize, height: usize) -> Pitch {
    if maze.kind() == MazeKind::Blocks {
        return Pitch { columns: width, lines: height, closing: 0 };
    }
    let for_keys = if maze.all_keys().is_empty() || height > 2 { 0 } else { 2 };
    Pitch { columns: width.max(3) + for_keys + 1, lines: height + 1, closing: 1 }
}

/// Columns for a place in line, with a space to keep it from the last room's `x`, `.` or `~5`.
pub(super) const fn place_width(maze: &Maze, screen: Screen) -> usize {
    if maze.has_costs() || screen.is_for_show { 3 } else { 2 }
}
