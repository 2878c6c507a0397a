//! Whether some rows of cells are a picture of the maze, whatever their symbols.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::layout::Layout;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::floor_plan::FloorPlan;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room};

/// A row's number and a frame take no more symbols than this.
const MOST_STRAYS: usize = 6;

/// Fewer walls than this line up with something by chance.
const FEWEST_TELLING: i64 = 3;

/// One of these is believed to be the wall on less evidence than another symbol.
const USUAL_WALLS: [&str; 12] = ["#", "##", "█", "██", "■", "⬛", "%", "X", "W", "+", "1", "-1"];

pub struct Alignment<'a> {
    /// The greater is the better: walls that show as walls, and then few symbols left over.
    pub score: (i64, Reverse<usize>),
    pub wall: Option<&'a str>,
    /// The floor's symbol, if the ways between rooms give it away.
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
    let (mut tally, mut cells) = (Tally::default(), Vec::new());
    for (row, text) in rows {
        check_interrupt(interrupt, "row", row as u64)?;
        let Some(strays) = layout.cut(text, width, &mut cells) else { return Ok(None) };
        if row == 0 {
            tally.lead = strays;
        } else if strays <= MOST_STRAYS {
            tally.strays += strays;
        } else {
            return Ok(None);
        }
        for (col, &cell) in cells[cells.len() - width..].iter().enumerate() {
            tally.count(maze, cell, spot(maze, row as u32, col as u32));
        }
    }
    let best =
        tally.wall_of_its_own().or_else(|| tally.wall_like_floor()).or_else(|| tally.no_wall());
    let Some((wall, agreement)) = best else { return Ok(None) };
    // No search turns a wall into a blank, and only walls can show where a short row ends.
    let hides_a_wall =
        wall != Some("") && maze.kind() == MazeKind::Blocks && tally.on_walls.contains_key("");
    if hides_a_wall || layout.pads() && (wall.is_none() || tally.walls() < 2) {
        return Ok(None);
    }
    // A heading or a blank line can fill in for a row that has no walls.
    let is_table = tally.symbols().filter(is_number).count() >= 5;
    let belongs = |row: &[&str], others: &[&str]| {
        let is_shared = |cell: &&str| others.contains(cell) || is_table && is_number(cell);
        others.is_empty() || row.iter().any(is_shared)
    };
    let (top, bottom) = (cells.split_at(width), cells.split_at(cells.len() - width));
    Ok((belongs(top.0, top.1) && belongs(bottom.1, bottom.0)).then(|| Alignment {
        score: (agreement, Reverse(tally.lead + tally.strays)),
        wall,
        passage: tally.has_blank_passage.then_some(""),
        rooms: tally.rooms,
    }))
}

fn is_number(symbol: &&str) -> bool {
    symbol.parse::<i64>().is_ok()
}

/// What a cell of the picture stands for.
#[derive(Clone, Copy)]
enum Spot {
    Room(Room),
    Between { is_wall: bool },
}

fn spot(maze: &Maze, row: u32, col: u32) -> Spot {
    if maze.kind() == MazeKind::Blocks {
        return Spot::Room(Room { row, col });
    }
    let room = Room { row: row / 2, col: col / 2 };
    let is_shut = |side| !maze.size().contains(room) || maze.passage(room, side) == Passage::Wall;
    match (row % 2, col % 2) {
        (1, 1) => Spot::Room(room),
        (0, 1) => Spot::Between { is_wall: is_shut(Direction::North) },
        (1, 0) => Spot::Between { is_wall: is_shut(Direction::West) },
        _ => Spot::Between { is_wall: true },
    }
}

/// Where each symbol was seen.
#[derive(Default)]
struct Tally<'a> {
    on_walls: BTreeMap<&'a str, i64>,
    on_floor: BTreeMap<&'a str, i64>,
    on_ends: Vec<&'a str>,
    by_entrance: Vec<&'a str>,
    has_blank_passage: bool,
    rooms: Vec<&'a str>,
    /// Symbols outside the cells, in the first row and in the others.
    lead: usize,
    strays: usize,
}

/// The wall's symbol, and how many cells bear it out.
type Agreement<'a> = Option<(Option<&'a str>, i64)>;

impl<'a> Tally<'a> {
    fn count(&mut self, maze: &Maze, cell: &'a str, spot: Spot) {
        let is_wall = match spot {
            Spot::Between { is_wall } => {
                self.has_blank_passage |= !is_wall && cell.is_empty();
                is_wall
            }
            Spot::Room(room) => {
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
        let quarters = if USUAL_WALLS.contains(&wall) { 1 } else { 3 };
        let is_telling =
            count >= FEWEST_TELLING || count == self.walls() && self.lead + self.strays == 0;
        (4 * count >= quarters * self.walls() && is_telling).then_some((Some(wall), count))
    }

    /// Walls and unmarked floor look alike, as in a table of 0 and 1. Marks begin at the entrance.
    fn wall_like_floor(&self) -> Agreement<'a> {
        let (&wall, &count) =
            self.on_walls.first_key_value().filter(|_| self.on_walls.len() == 1)?;
        let has_marks = self.by_entrance.iter().any(|&cell| cell != wall && !cell.is_empty());
        let is_exact = self.strays == 0 && (self.lead == 0 || count >= FEWEST_TELLING);
        (has_marks && is_exact && !wall.is_empty())
            .then_some((Some(wall), count - self.on_floor.get(wall)?))
    }

    /// With no walls to go by, it must be exactly as wide as the maze, and have few symbols but numbers.
    fn no_wall(&self) -> Agreement<'a> {
        let (numbers, others): (Vec<&str>, Vec<&str>) = self.symbols().partition(is_number);
        let shows_ends =
            self.on_ends.iter().all(|end| !numbers.contains(end) && !others.contains(end));
        let is_placed = self.lead + self.strays == 0 && (shows_ends || !others.contains(&""));
        let is_table = others.len() <= 3 && (self.on_walls.is_empty() || numbers.len() >= 5);
        let cell_count = self.rooms.len() as i64;
        (is_placed && is_table).then_some((None, i64::from(shows_ends) - 2 * cell_count))
    }
}
