//! Finding pictures of the maze, whatever their symbols, by where their walls are.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::layout::Layout;
use super::numbers::numbers;
use super::templates::Line;
use super::vocabulary::words;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room, Size};

/// A layout is chosen on this many rows.
const SAMPLE_ROWS: usize = 12;

/// A frame, a rule or the columns' numbers may come before the first row.
const MOST_LINES_ABOVE: usize = 3;

/// One of these is believed to be the wall on less evidence than another symbol.
const USUAL_WALLS: [&str; 12] = ["#", "##", "█", "██", "■", "⬛", "%", "X", "W", "+", "1", "-1"];

/// What a picture shows in each room.
#[derive(Clone)]
pub struct Grid<'a> {
    pub lines: Range<u32>,
    size: Size,
    /// In reading order. A blank is empty.
    cells: Vec<&'a str>,
    pub wall: Option<&'a str>,
    /// The floor's symbol, if the ways between rooms give it away.
    pub passage: Option<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn cells(&self) -> impl Iterator<Item = (Room, &'a str)> {
        self.size.rooms().zip(self.cells.iter().copied())
    }

    /// The line that shows `room`, near enough.
    pub fn line_of(&self, room: Room) -> u32 {
        let height = u64::from(self.lines.end - self.lines.start);
        self.lines.start + (height * u64::from(room.row) / u64::from(self.size.rows)) as u32
    }
}

/// How a picture is printed.
#[derive(Clone, Copy)]
struct Style {
    layout: Layout,
    /// 2 if a blank line or a rule comes between the rows.
    stride: usize,
}

/// How well some rows agree with the maze. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit<'a> {
    /// Walls that show the wall's symbol, less floor that does.
    agreement: i64,
    stray_symbols: Reverse<usize>,
    wall: Option<&'a str>,
    passage: Option<&'a str>,
}

pub struct GridFinder<'m, 'a> {
    maze: &'m Maze,
    /// In cells. Walls between rooms take a cell of their own.
    width: usize,
    height: usize,
    /// The style and the wall of the last picture, which the next one is likely to share.
    known: Option<(Style, Option<&'a str>)>,
    /// How many more lines and bytes may be tried as a picture. Each line of the output earns some.
    credit: usize,
}

impl<'m, 'a> GridFinder<'m, 'a> {
    pub fn new(maze: &'m Maze) -> Self {
        let side = |rooms: u32| match maze.kind() {
            MazeKind::Blocks => rooms as usize,
            _ => 2 * rooms as usize + 1,
        };
        let (width, height) = (side(maze.size().cols), side(maze.size().rows));
        Self { maze, width, height, known: None, credit: 60_000 + 8 * width * height }
    }

    /// A picture that begins at, or just below, the first of `lines`.
    pub fn find(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) -> Option<Grid<'a>> {
        self.credit += 1 + lines.clone().next()?.text.len() / 16;
        self.like_the_last(lines.clone()).or_else(|| self.in_any_style(lines))
    }

    fn like_the_last(&mut self, lines: impl Iterator<Item = Line<'a>>) -> Option<Grid<'a>> {
        let (style, wall) = self.known?;
        let rows = self.window(lines, style.stride)?;
        let grid = self.read(&rows, style).filter(|grid| grid.wall == wall)?;
        self.credit += 8 * self.height;
        Some(grid)
    }

    fn in_any_style(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) -> Option<Grid<'a>> {
        let mut best: Option<(Fit<'a>, Style, Vec<Line<'a>>)> = None;
        for above in 0..=MOST_LINES_ABOVE {
            for stride in [1, 2] {
                let Some(rows) = self.window(lines.clone().skip(above), stride) else { continue };
                let rival = self.best_layout(&rows);
                if let Some((fit, layout)) = rival
                    .filter(|(fit, _)| best.as_ref().is_none_or(|best| fit.is_better_than(&best.0)))
                {
                    best = Some((fit, Style { layout, stride }, rows));
                }
            }
            // Looking further down only guards against a picture that nearly fits here.
            best.as_ref()?;
        }
        let (_, style, rows) = best?;
        let grid = self.read(&rows, style)?;
        self.known = Some((style, grid.wall));
        Some(grid)
    }

    /// The lines that would be the rows, unless they are plainly something else.
    fn window(
        &mut self,
        lines: impl Iterator<Item = Line<'a>>,
        stride: usize,
    ) -> Option<Vec<Line<'a>>> {
        let mut rows = Vec::new();
        for (index, line) in lines.take((self.height - 1) * stride + 1).enumerate() {
            self.credit = self.credit.checked_sub(1)?;
            // The first row may follow a prompt.
            if line.text.len() > 200 + 40 * self.width || index > 0 && is_prose(line.text) {
                return None;
            }
            match index % stride {
                0 => rows.push(line),
                _ if line.text.contains(char::is_alphanumeric) => return None,
                _ => {}
            }
        }
        let is_one_room = |row: &Line<'_>| numbers(row.text).take(3).count() == 2;
        let is_list = self.width > 2
            && 2 * rows.iter().filter(|row| is_one_room(row)).count() > rows.len()
            && !rows.iter().any(|row| row.text.contains(USUAL_WALLS[0]));
        (rows.len() == self.height && !is_list).then_some(rows)
    }

    fn best_layout(&mut self, rows: &[Line<'a>]) -> Option<(Fit<'a>, Layout)> {
        let sample =
            rows.iter().map(|row| row.text).enumerate().step_by(rows.len().div_ceil(SAMPLE_ROWS));
        let longest = rows
            .iter()
            .skip(usize::from(rows.len() > 1))
            .map(|row| row.text)
            .max_by_key(|row| row.len())?;
        if longest.len() + 1 < self.width {
            return None;
        }
        self.credit = self.credit.checked_sub(sample.clone().map(|(_, row)| row.len()).sum())?;
        let fits = Layout::all(longest, self.width)
            .filter_map(|layout| Some((self.fit(sample.clone(), layout)?.0, layout)));
        fits.reduce(|best, rival| if rival.0.is_better_than(&best.0) { rival } else { best })
    }

    fn read(&self, rows: &[Line<'a>], style: Style) -> Option<Grid<'a>> {
        let (fit, cells) = self.fit(rows.iter().map(|row| row.text).enumerate(), style.layout)?;
        let lines = rows.first()?.number..rows.last()?.number + 1;
        Some(Grid { lines, size: self.maze.size(), cells, wall: fit.wall, passage: fit.passage })
    }

    /// How well the numbered `rows` fit, if they do, and the cells of their rooms.
    fn fit(
        &self,
        rows: impl Iterator<Item = (usize, &'a str)>,
        layout: Layout,
    ) -> Option<(Fit<'a>, Vec<&'a str>)> {
        let (mut tally, mut cells, mut row_cells) = (Tally::default(), Vec::new(), Vec::new());
        for (row, text) in rows {
            row_cells.clear();
            let strays = layout.cut(text, self.width, &mut row_cells)?;
            if row > 0 {
                tally.strays += (strays <= 6).then_some(strays)?;
            }
            for (col, &cell) in row_cells.iter().enumerate() {
                let spot = self.spot(row as u32, col as u32);
                tally.count(cell, spot);
                cells.extend(spot.room.map(|_| cell));
            }
        }
        Some((tally.fit()?, cells))
    }

    fn spot(&self, row: u32, col: u32) -> Spot {
        let maze = self.maze;
        let is_end = |room: Room| maze.entrance() == Some(room) || maze.is_exit(room);
        let in_room = |room: Room| Spot {
            room: Some(room),
            is_wall: !maze.is_floor(room),
            is_end: is_end(room),
            is_by_entrance: maze
                .entrance()
                .is_some_and(|entrance| entrance.direction_to(room).is_some()),
        };
        if maze.kind() == MazeKind::Blocks {
            return in_room(Room::new(row, col));
        }
        let room = Room::new(row / 2, col / 2);
        let is_shut =
            |side| !maze.size().contains(room) || maze.passage(room, side) == Passage::Wall;
        let is_wall = match (row % 2, col % 2) {
            (1, 1) => return in_room(room),
            (0, 1) => is_shut(Direction::North),
            (1, 0) => is_shut(Direction::West),
            _ => true,
        };
        Spot { room: None, is_wall, is_end: false, is_by_entrance: false }
    }
}

impl Fit<'_> {
    fn is_better_than(&self, other: &Self) -> bool {
        (self.agreement, self.stray_symbols) > (other.agreement, other.stray_symbols)
    }
}

/// What a cell of the picture stands for.
#[derive(Clone, Copy)]
struct Spot {
    /// `None` between rooms.
    room: Option<Room>,
    is_wall: bool,
    is_end: bool,
    is_by_entrance: bool,
}

/// Where each symbol was seen.
#[derive(Default)]
struct Tally<'a> {
    on_walls: BTreeMap<&'a str, i64>,
    on_floor: BTreeMap<&'a str, i64>,
    by_entrance: Vec<&'a str>,
    has_blank_passage: bool,
    strays: usize,
}

impl<'a> Tally<'a> {
    fn count(&mut self, cell: &'a str, spot: Spot) {
        if spot.is_wall {
            *self.on_walls.entry(cell).or_default() += 1;
        } else if !spot.is_end {
            *self.on_floor.entry(cell).or_default() += 1;
            self.by_entrance.extend(spot.is_by_entrance.then_some(cell));
            self.has_blank_passage |= spot.room.is_none() && cell.is_empty();
        }
    }

    fn fit(&self) -> Option<Fit<'a>> {
        let passage = self.has_blank_passage.then_some("");
        let fit = |wall, agreement| {
            Some(Fit { agreement, stray_symbols: Reverse(self.strays), wall, passage })
        };
        let walls: i64 = self.on_walls.values().sum();
        let walls_only =
            self.on_walls.iter().filter(|(symbol, _)| !self.on_floor.contains_key(*symbol));

        // The walls have a symbol of their own, though a search that ignores them hides many.
        if let Some((&wall, &count)) = walls_only.max_by_key(|&(_, count)| count)
            && 4 * count >= if USUAL_WALLS.contains(&wall) { walls } else { 3 * walls }
            && count >= walls.min(3)
        {
            return fit(Some(wall), count);
        }
        // Walls and unmarked floor look alike, as in a table of 0 and 1. Marks begin at the entrance.
        if let Some((&wall, _)) =
            self.on_walls.first_key_value().filter(|_| self.on_walls.len() == 1)
            && self.by_entrance.iter().any(|&cell| cell != wall && !cell.is_empty())
            && self.strays == 0
        {
            return fit(Some(wall), walls - self.on_floor.get(wall)?);
        }
        // With no walls to go by, it must be exactly as wide as the maze, and look like a table.
        let symbols = self.on_walls.keys().chain(self.on_floor.keys());
        let numeric = symbols.filter(|symbol| symbol.parse::<i64>().is_ok()).count();
        let is_plain = walls == 0 && !self.on_floor.contains_key("") && self.on_floor.len() < 5;
        if self.strays == 0 && (is_plain || numeric > 5 && !self.on_floor.contains_key("")) {
            fit(None, i64::MIN)
        } else {
            None
        }
    }
}

/// Whether `line` has a real word or a room in brackets, as no row of a grid does.
pub fn is_prose(line: &str) -> bool {
    let is_real = |word: &str| {
        let mut letters =
            word.chars().filter(|letter| letter.is_lowercase() && !"xovsegwp".contains(*letter));
        let is_varied = letters.next().is_some_and(|first| letters.any(|other| other != first));
        let is_value = ["true", "false", "none", "null", "inf", "wall", "row"]
            .iter()
            .any(|value| value.eq_ignore_ascii_case(word));
        word.len() > 3 && is_varied && !is_value
    };
    words(line).any(is_real)
        || line
            .split('(')
            .skip(1)
            .any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
}
