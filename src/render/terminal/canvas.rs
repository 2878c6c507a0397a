//! Drawing a maze room by room, as large as the zoom and the screen allow.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::{Screen, walls};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Cost, Direction, Maze, MazeKind, Room, Size};
use crate::report::{Cell, Grid, Labels, Line, Spot, Style, Text, Window, Zoom};

/// No room is drawn more lines high.
const TALLEST_ROOM: usize = 6;
/// The columns that a room with a symbol takes.
const NARROWEST_ROOM: usize = 2;
/// A window has this many rooms, even on a screen that is too small for them.
const SMALLEST_WINDOW: Size = Size { cols: 2, rows: 3 };

/// How much of the screen one room takes, with its walls.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub columns: usize,
    pub lines: usize,
    /// 1 where walls stand between rooms, and the last room needs one more to close it.
    closing: usize,
}

impl Pitch {
    /// For rooms of at least that `width` inside, and that `height`.
    fn of(maze: &Maze, width: usize, height: usize) -> Self {
        if maze.kind() == MazeKind::Blocks {
            return Self { columns: width, lines: height, closing: 0 };
        }
        let for_keys = if maze.all_keys().is_empty() || height > 2 { 0 } else { 2 };
        Self { columns: width.max(3) + for_keys + 1, lines: height + 1, closing: 1 }
    }

    /// How many columns and rows there is space for, beside the rows' numbers and under the ruler.
    fn space(self, size: Size, screen: Screen) -> (usize, usize) {
        let cols = screen.width.saturating_sub(margin(size) + self.closing) / self.columns;
        (cols, screen.height.saturating_sub(1 + self.closing) / self.lines)
    }

    fn fits(self, size: Size, screen: Screen) -> bool {
        let (cols, rows) = self.space(size, screen);
        size.cols as usize <= cols && size.rows as usize <= rows
    }
}

/// How much of a maze goes on the screen, and how large.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    screen: Screen,
    pub pitch: Pitch,
    pub window: Window,
}

impl Canvas {
    pub fn new(grid: &Grid, screen: Screen, interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        let canvas = Self::for_labels(grid, label_width(grid, screen), screen);
        Ok(match grid.greatest_number(&canvas.window, interrupt)? {
            Some(greatest) => Self::for_labels(grid, digits(greatest) + 1, screen),
            None => canvas,
        })
    }

    fn for_labels(grid: &Grid, label_width: usize, screen: Screen) -> Self {
        let size = grid.maze.size();
        let pitch_of =
            |(width, height): (usize, usize)| Pitch::of(&grid.maze, label_width.max(width), height);
        // A letter is about half as wide as it is high, and an odd width has a middle for the label.
        let shapes = (2..=TALLEST_ROOM)
            .rev()
            .flat_map(|height| [(2 * height + 1, height), (2 * height, height)]);
        let space = Screen { height: screen.height.min(screen.tallest_enlarged), ..screen };
        let enlarged = shapes.map(pitch_of).find(|pitch| pitch.fits(size, space));
        let pitch = match screen.zoom() {
            Zoom::Auto => enlarged.unwrap_or(pitch_of((NARROWEST_ROOM, 1))),
            Zoom::Small | Zoom::Normal => pitch_of((NARROWEST_ROOM, 1)),
            Zoom::Large => enlarged.unwrap_or(pitch_of((5, 2))),
        };
        let window = if grid.framing.all || pitch.fits(size, screen) {
            Window::whole(size)
        } else {
            // The caption needs a line.
            let (cols, rows) = pitch.space(size, screen.less(1));
            grid.window(Size {
                cols: SMALLEST_WINDOW.cols.max(cols as u32),
                rows: SMALLEST_WINDOW.rows.max(rows as u32),
            })
        };
        Self { size, screen, pitch, window }
    }

    /// Whether the whole `grid` can be seen with rooms a line high.
    pub fn can_hold(grid: &Grid, screen: Screen) -> bool {
        Pitch::of(&grid.maze, label_width(grid, screen), 1).fits(grid.maze.size(), screen)
    }

    pub fn lines<'a>(
        self,
        grid: &'a Grid,
        interrupt: &dyn Interrupt,
    ) -> Result<impl Iterator<Item = Line> + use<'a>, Stopped> {
        let cell = grid.cells(&self.window, interrupt)?.of;
        let has_blocks = grid.maze.kind() == MazeKind::Blocks;
        let ruler = self.ruler(if has_blocks {
            self.label_end(1)
        } else {
            (self.pitch.columns - 1) / 2 + 2
        });
        // The bottom wall is the top of a row that is not there.
        let rows = self.window.rows.start..self.window.rows.end + self.pitch.closing as u32;
        let caption = self.caption();
        let body = rows.flat_map(move |row| match has_blocks {
            true => self.row_of_blocks(row, &cell),
            false => walls::row(grid, &self, row, &cell),
        });
        Ok([ruler].into_iter().chain(body).chain(caption))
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
            let mut line = self.gutter(has_labels.then_some(row));
            for cell in &cells {
                if cell.style == Style::Wall && (self.screen.colour || lines > 1) {
                    line.push(cell.style, &wall);
                    continue;
                }
                let label = if has_labels { cell.text() } else { "".into() };
                let end = self.label_end(label.width());
                (label.width()..end).for_each(|_| line.push(cell.style, " "));
                line.push(cell.style, &label);
                (end..columns).for_each(|_| line.push(cell.style, " "));
            }
            line
        };
        (0..lines).map(|line| draw_line(line == (lines - 1) / 2)).collect()
    }

    /// The start of a line: the row's number, or only its space.
    pub fn gutter(&self, row: Option<u32>) -> Line {
        let number = row.map(|row| row.to_string()).unwrap_or_default();
        Line::rigid().and(Style::Dim, format!("{number:>0$} ", margin(self.size) - 1))
    }

    /// Column numbers, as close as they can stand. Each ends `anchor` columns into its room.
    fn ruler(&self, anchor: usize) -> Line {
        let (cols, pitch) = (self.window.cols.clone(), self.pitch.columns);
        let needed = digits((cols.end - 1).into()) + 1;
        let every = [1, 2, 5, 10].into_iter().find(|every| every * pitch >= needed).unwrap_or(10);
        let mut ruler = String::new();
        for (place, col) in
            cols.enumerate().filter(|&(_, col)| (col as usize).is_multiple_of(every))
        {
            let label = col.to_string();
            let start = (margin(self.size) + place * pitch + anchor).saturating_sub(label.len());
            ruler.extend(iter::repeat_n(' ', start.saturating_sub(ruler.len())));
            ruler += &label;
        }
        Line::rigid().and(Style::Dim, ruler)
    }

    /// Says which part this is, unless it is the whole. On a narrow screen the indent and then the totals go.
    fn caption(&self) -> Option<Line> {
        let in_full = self.window.in_words(self.size, true)?;
        let words = if in_full.len() <= self.screen.width {
            in_full
        } else {
            self.window.in_words(self.size, false)?
        };
        let indent = margin(self.size).min(self.screen.width.saturating_sub(words.len()));
        Some(Line::rigid().padded(indent).and(Style::Dim, words))
    }

    /// The room that is drawn at that `column` and `line`, and its side if that is a wall's place.
    pub fn spot_at(&self, column: usize, line: usize) -> Option<Spot> {
        let (across, down) = (column.checked_sub(margin(self.size))?, line.checked_sub(1)?);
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
        self.window.contains(room).then_some(Spot { room, side })
    }
}

/// A place in the queue gets a space more, to keep it from the last room's `x`, `.` or `~5`.
fn label_width(grid: &Grid, screen: Screen) -> usize {
    let has_places = matches!(grid.labels, Labels::PlacesInQueue | Labels::Arrows);
    NARROWEST_ROOM + usize::from(has_places && (grid.maze.has_costs() || screen.is_terminal))
}

/// The width of the rows' numbers, with the space round them.
fn margin(size: Size) -> usize {
    digits(size.rows.into()).max(2) + 2
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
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
            _ => Cost::parse(symbol).map_or(Style::Floor, Style::Costly),
        };
        line.push(style, symbol);
    }
    line
}
