//! One pass over an output, which hands each line to the readers.

use std::iter;

use super::grids::{self, GridFinder};
use super::lists::List;
use super::moves::Walks;
use super::numbers::numbers;
use super::printed_grids::PrintedGrids;
use super::remarks::{self, Remark};
use super::streams::{Stream, Streams};
pub use super::templates::Line;
use super::templates::{Template, Templates};
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Maze, Room};

/// Looking for a grid is slow, so a template that has come this often is not tried again.
const MOST_TRIES_AT_A_GRID: usize = 12;

/// Apart from grids, this many bytes are read, so that an endless output is judged quickly.
const BYTES_READ: usize = 8 << 20;
/// This is enough to print the whole queue at every step.
const BYTES_READ_A_ROOM: usize = 2_000;

/// A line costs as much as this many bytes, however short it is.
const BYTES_A_LINE: usize = 8;

/// Each grid that is found allows more tries, because its heading will come again.
const MORE_TRIES_A_GRID: usize = 2;

/// A shorter line is not taken for a row of another maze, unless our maze is that narrow.
const SHORTEST_ROW: u32 = 5;

/// What the reader made of a line, before anything is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Words,
    Numbers,
    Grid,
    /// A row of a grid that is not of this maze.
    StrangeGrid,
    LeftOut,
    Crash,
}

pub struct Printout<'a> {
    /// One for each line, as far as the last that was read.
    pub kinds: Vec<LineKind>,
    /// Whether the reading stopped short of the end.
    pub is_cut: bool,
    pub grids: PrintedGrids<'a>,
    templates: Templates<'a>,
    streams: Streams,
    walks: Walks,
    /// The lists that were worked out from moves and from grids.
    pub placed: Vec<List<'static>>,
}

impl<'a> Printout<'a> {
    pub fn read(
        maze: &Maze,
        entrance: Room,
        mut lines: impl Iterator<Item = Line<'a>> + Clone,
        interrupt: &dyn Interrupt,
    ) -> Result<Self, Stopped> {
        let (kinds, grids, templates, walks, placed) = Default::default();
        let streams = Streams::new(maze.size());
        let mut printout = Self { kinds, is_cut: false, grids, templates, streams, walks, placed };
        let mut finder = GridFinder::new(maze, interrupt);
        let mut bytes_left = BYTES_READ + BYTES_READ_A_ROOM * maze.size().area() as usize;
        let (mut grid_lines, mut above) = (0..0, "");

        let with_the_rest = iter::from_fn(|| Some((lines.clone(), lines.next()?)));
        for next in interruptible(interrupt, "line", with_the_rest) {
            let (from_here, mut line) = next?;
            printout.kinds.resize(line.number as usize, LineKind::LeftOut);
            let template = printout.templates.of(line.text);
            let tries_allowed = MOST_TRIES_AT_A_GRID + MORE_TRIES_A_GRID * printout.grids.count();
            let may_be_a_grid = printout.templates.count(template) < tries_allowed;
            if line.number >= grid_lines.end
                && may_be_a_grid
                && let Some(grid) = finder.find(from_here.clone())?
                && !is_in_a_numbered_table(above, from_here, grid.lines.end)
            {
                grid_lines = grid.lines.clone();
                printout.grids.add(entrance, grid);
            }
            if grid_lines.contains(&line.number) {
                printout.kinds.push(LineKind::Grid);
                continue;
            }
            if line.text.len() + BYTES_A_LINE > bytes_left {
                // A number that is cut in two would be read as a different number.
                line.text = line.text[..line.text.floor_char_boundary(bytes_left)]
                    .trim_end_matches(char::is_numeric);
                printout.is_cut = true;
            }
            bytes_left = bytes_left.saturating_sub(line.text.len() + BYTES_A_LINE);
            printout.read_text(maze, line, template, interrupt)?;
            if may_be_a_grid && are_rows(above, line.text, maze) {
                printout.kinds[line.number as usize - 1..].fill(LineKind::StrangeGrid);
            }
            above = line.text;
            if printout.is_cut {
                break;
            }
        }
        // The grids of a sequence count as read. A separate grid counts only once a reading uses
        // it.
        for grid in printout.grids.separate_grids() {
            printout
                .kinds
                .iter_mut()
                .take(grid.lines.end as usize)
                .skip(grid.lines.start as usize)
                .for_each(|kind| *kind = LineKind::Numbers);
        }
        printout.placed = printout.walks.lists(maze, entrance);
        printout.placed.extend(printout.grids.lists());
        Ok(printout)
    }

    fn read_text(
        &mut self,
        maze: &Maze,
        line: Line<'a>,
        template: Template,
        interrupt: &dyn Interrupt,
    ) -> Result<(), Stopped> {
        self.templates.add(line, template);
        let has_numbers = self.streams.read(line, template, interrupt)?;
        self.kinds.push(if has_numbers { LineKind::Numbers } else { LineKind::Words });
        let has_moves = template.may_have_moves
            && self.walks.read(maze, line, template, self.streams.heading.hint);
        let ends_in_colon = || line.text.trim_end().ends_with([':', '：']);
        if template.has_words && (!has_numbers && !has_moves || ends_in_colon()) {
            self.streams.heading = template;
        }
        Ok(())
    }

    pub fn remarks(&self, interrupt: &dyn Interrupt) -> Result<Vec<Remark>, Stopped> {
        let mut all = Vec::new();
        for line in self.templates.rare_lines() {
            all.extend(remarks::remarks_on(line, interrupt)?);
        }
        Ok(all)
    }

    pub fn streams(&self) -> impl Iterator<Item = &Stream> {
        self.streams.all.iter()
    }
}

/// Some lines of a table of steps may have the shape of the maze. They are no grid if their
/// numbering goes on from the line `above` them, or to the line at their `end`.
fn is_in_a_numbered_table<'a>(
    above: &str,
    lines: impl Iterator<Item = Line<'a>>,
    end: u32,
) -> bool {
    let counts_on = |line: &str, next: &str| {
        let firsts = numbers(line).next().zip(numbers(next).next());
        firsts.is_some_and(|(one, other)| one.value.checked_add(1) == Some(other.value))
            && numbers(line).count() == numbers(next).count()
    };
    let lines: Vec<Line<'_>> = lines.take_while(|line| line.number <= end).collect();
    let (rows, below) = lines.split_at(lines.partition_point(|line| line.number < end));
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return false };
    // A line above that begins with 0 may number the columns.
    let goes_on_from_above =
        counts_on(above, first.text) && numbers(above).next().is_some_and(|one| one.value > 0);
    rows.windows(2).all(|two| counts_on(two[0].text, two[1].text))
        && (goes_on_from_above || below.iter().any(|next| counts_on(last.text, next.text)))
}

/// Whether two lines look like different rows of some grid.
fn are_rows(above: &str, below: &str, maze: &Maze) -> bool {
    let is_row =
        |line: &str| line.contains(['#', '█', '■', '%', '@', 'X']) && !grids::is_prose(line);
    let is_as_long = above.len() >= maze.size().cols.min(SHORTEST_ROW) as usize
        && above.chars().count() == below.chars().count();
    is_as_long && above != below && is_row(above) && is_row(below)
}
