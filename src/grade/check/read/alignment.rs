//! Whether some rows of cells are a picture of the maze, whatever their symbols.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::layout::Layout;
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room};

/// A row's number and a frame round the grid take no more symbols than this.
const MOST_EXTRA_SYMBOLS: usize = 6;

/// Fewer walls than this may match the text by chance.
const FEWEST_WALLS: i64 = 3;

/// One of these is believed to be the wall on less evidence than another symbol.
const USUAL_WALLS: [&str; 12] = ["#", "##", "█", "██", "■", "⬛", "%", "X", "W", "+", "1", "-1"];

/// Fewer different numbers than this may be symbols for wall, floor, visited and path.
const FEWEST_NUMBERS_IN_A_TABLE: usize = 5;

/// Apart from numbers and the ends, a grid needs symbols only for floor, visited and path.
const MOST_OTHER_SYMBOLS: usize = 3;

/// Rows that are too short get blanks added, and then one wall would match almost any text.
const FEWEST_WALLS_IN_SHORT_ROWS: i64 = 2;

/// A search that ignores walls draws over many, so a usual wall symbol needs only this share.
const FEWEST_WITH_A_USUAL_SYMBOL: Fraction = Fraction(1, 4);

/// Any other symbol must be on most of the walls.
const FEWEST_WITH_ANOTHER_SYMBOL: Fraction = Fraction(3, 4);

/// Taken off the score for each cell, so that any alignment with a wall symbol scores higher.
const NO_WALL_PENALTY: i64 = 2;

pub struct Alignment<'a> {
    /// A greater score is better. Matching walls count first, and then few extra symbols.
    pub score: (i64, Reverse<usize>),
    pub wall: Option<&'a str>,
    /// The floor's symbol, if the openings between rooms show it.
    pub passage: Option<&'a str>,
    /// What each room shows, in reading order.
    pub rooms: Vec<&'a str>,
}

/// How the numbered `rows` line up with the maze when `layout` cuts them, if they do.
pub fn align<'a>(
    maze: &Maze,
    rows: impl Iterator<Item = (usize, &'a str)>,
    layout: Layout,
    interrupt: &dyn Interrupt,
) -> Result<Option<Alignment<'a>>, Stopped> {
    let width = FloorPlan(maze).size().cols as usize;
    let (mut counts, mut cells) = (SymbolCounts::default(), Vec::new());
    for (row, text) in rows {
        check_interrupt(interrupt, "row", row as u64)?;
        let Some(extra) = layout.cut(text, width, &mut cells) else { return Ok(None) };
        if row == 0 {
            counts.extra_in_first_row = extra;
        } else if extra <= MOST_EXTRA_SYMBOLS {
            counts.extra += extra;
        } else {
            return Ok(None);
        }
        for (col, &cell) in cells[cells.len() - width..].iter().enumerate() {
            counts.count(maze, cell, cell_kind(maze, row as u32, col as u32));
        }
    }
    let best =
        counts.wall_of_its_own().or_else(|| counts.wall_like_floor()).or_else(|| counts.no_wall());
    let Some((wall, agreement)) = best else { return Ok(None) };
    // No search turns a wall into a blank, and only walls can show where a short row ends.
    let hides_a_wall =
        wall != Some("") && maze.kind() == MazeKind::Blocks && counts.on_walls.contains_key("");
    if hides_a_wall
        || layout.pads() && (wall.is_none() || counts.walls() < FEWEST_WALLS_IN_SHORT_ROWS)
    {
        return Ok(None);
    }
    // A heading or a blank line could be mistaken for a row that has no walls.
    let is_table = counts.symbols().filter(is_number).count() >= FEWEST_NUMBERS_IN_A_TABLE;
    let belongs = |row: &[&str], others: &[&str]| {
        let is_shared = |cell: &&str| others.contains(cell) || is_table && is_number(cell);
        others.is_empty() || row.iter().any(is_shared)
    };
    let (top, bottom) = (cells.split_at(width), cells.split_at(cells.len() - width));
    Ok((belongs(top.0, top.1) && belongs(bottom.1, bottom.0)).then(|| Alignment {
        score: (agreement, Reverse(counts.extra_in_first_row + counts.extra)),
        wall,
        passage: counts.has_blank_passage.then_some(""),
        rooms: counts.rooms,
    }))
}

fn is_number(symbol: &&str) -> bool {
    symbol.parse::<i64>().is_ok()
}

/// What a cell of the picture stands for.
#[derive(Clone, Copy)]
enum CellKind {
    Room(Room),
    Between { is_wall: bool },
}

fn cell_kind(maze: &Maze, row: u32, col: u32) -> CellKind {
    if maze.kind() == MazeKind::Blocks {
        return CellKind::Room(Room { row, col });
    }
    let room = Room { row: row / 2, col: col / 2 };
    let is_shut = |side| !maze.size().contains(room) || maze.passage(room, side) == Passage::Wall;
    match (row % 2, col % 2) {
        (1, 1) => CellKind::Room(room),
        (0, 1) => CellKind::Between { is_wall: is_shut(Direction::North) },
        (1, 0) => CellKind::Between { is_wall: is_shut(Direction::West) },
        _ => CellKind::Between { is_wall: true },
    }
}

/// Where each symbol was seen.
#[derive(Default)]
struct SymbolCounts<'a> {
    on_walls: BTreeMap<&'a str, i64>,
    on_floor: BTreeMap<&'a str, i64>,
    on_ends: Vec<&'a str>,
    by_entrance: Vec<&'a str>,
    has_blank_passage: bool,
    rooms: Vec<&'a str>,
    /// Symbols outside the cells, in the first row and in the others.
    extra_in_first_row: usize,
    extra: usize,
}

/// The wall's symbol, and how many cells agree with it.
type Agreement<'a> = Option<(Option<&'a str>, i64)>;

impl<'a> SymbolCounts<'a> {
    fn count(&mut self, maze: &Maze, cell: &'a str, cell_kind: CellKind) {
        let is_wall = match cell_kind {
            CellKind::Between { is_wall } => {
                self.has_blank_passage |= !is_wall && cell.is_empty();
                is_wall
            }
            CellKind::Room(room) => {
                self.rooms.push(cell);
                if maze.is_end(room) {
                    return self.on_ends.push(cell);
                }
                let is_by_entrance =
                    maze.entrance().is_some_and(|entrance| entrance.is_touching(room));
                self.by_entrance.extend(is_by_entrance.then_some(cell));
                !maze.is_floor(room)
            }
        };
        *if is_wall { &mut self.on_walls } else { &mut self.on_floor }.entry(cell).or_default() +=
            1;
    }

    fn symbols(&self) -> impl Iterator<Item = &'a str> {
        self.on_walls
            .keys()
            .chain(self.on_floor.keys())
            .copied()
            .collect::<BTreeSet<_>>()
            .into_iter()
    }

    fn walls(&self) -> i64 {
        self.on_walls.values().sum()
    }

    /// One symbol is on walls alone, though a search that ignores them hides many.
    fn wall_of_its_own(&self) -> Agreement<'a> {
        let walls_only =
            self.on_walls.iter().filter(|(symbol, _)| !self.on_floor.contains_key(*symbol));
        let (&wall, &count) = walls_only.max_by_key(|&(_, count)| count)?;
        let needed = if USUAL_WALLS.contains(&wall) {
            FEWEST_WITH_A_USUAL_SYMBOL
        } else {
            FEWEST_WITH_ANOTHER_SYMBOL
        };
        let is_enough = count >= FEWEST_WALLS
            || count == self.walls() && self.extra_in_first_row + self.extra == 0;
        (Fraction::of(count as usize, self.walls() as usize) >= needed && is_enough)
            .then_some((Some(wall), count))
    }

    /// Walls and unvisited floor look alike, as in a table of 0 and 1. Then a room beside the
    /// entrance must look visited.
    fn wall_like_floor(&self) -> Agreement<'a> {
        let (&wall, &count) =
            self.on_walls.first_key_value().filter(|_| self.on_walls.len() == 1)?;
        let has_visited = self.by_entrance.iter().any(|&cell| cell != wall && !cell.is_empty());
        let is_exact = self.extra == 0 && (self.extra_in_first_row == 0 || count >= FEWEST_WALLS);
        (has_visited && is_exact && !wall.is_empty())
            .then_some((Some(wall), count - self.on_floor.get(wall)?))
    }

    /// With no wall symbol, the rows must be exactly as wide as the maze, and be mostly numbers or
    /// few symbols.
    fn no_wall(&self) -> Agreement<'a> {
        let (numbers, others): (Vec<&str>, Vec<&str>) = self.symbols().partition(is_number);
        let shows_ends =
            self.on_ends.iter().all(|end| !numbers.contains(end) && !others.contains(end));
        let is_placed =
            self.extra_in_first_row + self.extra == 0 && (shows_ends || !others.contains(&""));
        let is_table = others.len() <= MOST_OTHER_SYMBOLS
            && (self.on_walls.is_empty() || numbers.len() >= FEWEST_NUMBERS_IN_A_TABLE);
        let cell_count = self.rooms.len() as i64;
        (is_placed && is_table)
            .then_some((None, i64::from(shows_ends) - NO_WALL_PENALTY * cell_count))
    }
}
