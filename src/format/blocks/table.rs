//! Rows of symbols, packed or separated, and the maze of blocks that they describe.

use crate::format::ends::set_end_by_symbol;
use crate::format::memory;
use crate::format::prose::is_blank;
use crate::format::source::{Failure, ReadError, Source, checked_size};
use crate::format::spacing::{Spacing, is_padding, symbol_in};
use crate::format::symbol_counts::SymbolCounts;
use crate::format::symbols::Symbols;
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::maze::{Ground, Maze, MazeKind, Room, Size};
use crate::text::{self, counted};

/// For lines of this length or more, a list of them takes little memory beside the text.
const LONG_LINE: usize = 256;
/// The usual width is taken from this many rows. An odd number cannot split into two equal groups.
const ROWS_SAMPLED: usize = 101;
/// With fewer rows, a mistake or two is enough to make most of them differ.
const FEWEST_RAGGED_ROWS: usize = 4;

pub enum Rows<'a> {
    /// Each line is a row. Nothing is stored for each, so a tall maze costs no more than a wide
    /// one.
    Lines(&'a str),
    Listed(Vec<&'a str>),
}

impl<'a> Rows<'a> {
    /// Each line is a row. Long lines are found once and listed, since every stage goes over them.
    pub fn of_lines(body: &'a str) -> Self {
        let mut lines = text::lines(body);
        let listed = lines.by_ref().take(body.len() / LONG_LINE).collect();
        if lines.next().is_none() { Self::Listed(listed) } else { Self::Lines(body) }
    }

    fn iter(&self) -> Box<dyn Iterator<Item = &'a str> + '_> {
        match self {
            Self::Lines(body) => Box::new(text::lines(body)),
            Self::Listed(rows) => Box::new(rows.iter().copied()),
        }
    }
}

/// A maze's size, and where in it the rows that were written begin.
#[derive(Clone, Copy)]
pub struct Extent {
    pub size: Size,
    pub first_row: u32,
}

/// The error for a `cell` of a spreadsheet, which is the `number`-th of its row.
pub fn empty_cell(source: &Source<'_>, cell: &str, number: usize) -> ReadError {
    source.error(cell, format!("cell {number} of this row is empty; fill it in"))
}

pub struct Table<'a> {
    pub rows: Rows<'a>,
    pub spacing: Spacing,
    /// Whether leading spaces and blank lines are rooms, and short rows are padded.
    pub space_is_floor: bool,
}

impl<'a> Table<'a> {
    pub fn rows(&self) -> impl Iterator<Item = &'a str> + '_ {
        let is_padding = |symbol: char| match self.spacing {
            Spacing::Packed => symbol.is_whitespace() || "[]".contains(symbol),
            _ => is_padding(symbol),
        };
        self.rows.iter().filter(|row| self.space_is_floor || !is_blank(row)).map(move |row| {
            let row = row.trim_end_matches(is_padding);
            if self.space_is_floor { row } else { row.trim_start_matches(is_padding) }
        })
    }

    pub fn counts(&self, source: &Source<'_>) -> Result<SymbolCounts, Stopped> {
        let mut counts = SymbolCounts::default();
        for row in source.interruptible(self.rows()) {
            let row = row?;
            match self.spacing {
                Spacing::Packed => counts.add_row(row),
                spacing => spacing
                    .cells(row)
                    .filter_map(symbol_in)
                    .for_each(|symbol| counts.add(symbol, 1)),
            }
        }
        Ok(counts)
    }

    pub fn width(&self, row: &str) -> usize {
        match self.spacing {
            Spacing::Packed if row.is_ascii() => row.len(),
            Spacing::Packed => row.chars().count(),
            Spacing::EverySecond => row.chars().count().div_ceil(2),
            spacing => spacing.cells(row).count(),
        }
    }

    pub fn cell_count(&self, source: &Source<'_>) -> Result<u64, Stopped> {
        source.interruptible(self.rows()).map(|row| Ok(self.width(row?) as u64)).sum()
    }

    /// The first cell that `is_wanted`, and its number in its row, from 1.
    pub fn find_cell(
        &self,
        source: &Source<'_>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Option<(&'a str, usize)>, Stopped> {
        source.find_map(self.rows(), |row| {
            self.spacing.cells(row).zip(1..).find(|(cell, _)| is_wanted(cell))
        })
    }

    /// The grid's size. Unless space is floor, every row must be as long as the rest.
    pub fn size(&self, source: &Source<'_>) -> Result<Size, Failure> {
        let (mut shortest, mut longest, mut rows) = (usize::MAX, 0, 0);
        for row in source.interruptible(self.rows()) {
            let width = self.width(row?);
            (shortest, longest, rows) = (shortest.min(width), longest.max(width), rows + 1);
        }
        if shortest != longest && !self.space_is_floor {
            self.check_widths(source)?;
        }
        Ok(checked_size(MazeKind::Blocks, longest as u64, rows).map_err(ReadError::new)?)
    }

    fn check_widths(&self, source: &Source<'_>) -> Result<(), Failure> {
        let usual = self.usual_width();
        let Some(row) = source.find(self.rows(), |row| self.width(row) != usual)? else {
            return Ok(());
        };
        if let Some((cell, number)) = self.empty_cell_beside(row, usual) {
            return Err(empty_cell(source, cell, number).into());
        }
        if self.is_ragged() {
            return Err(ReadError::unknown_format(
                "its lines have many different lengths, so it is not a grid",
            )
            .into());
        }
        let (wrong_part, fault) = match self.spacing.cells(row).nth(usual) {
            Some(extra) => (&row[text::offset_in(row, extra)..], "long"),
            None => (&row[row.len()..], "short"),
        };
        let found = counted(self.width(row), "room");
        Err(source
            .error(wrong_part, format!("a {fault} row: it has {found}, and others have {usual}"))
            .into())
    }

    /// A blank line among the rows may separate two mazes. One after every row is only spacing.
    pub fn check_blank_lines(&self, source: &mut Source<'_>) -> Result<(), ReadError> {
        let Some(blank) = self.rows.iter().find(|line| is_blank(line)) else { return Ok(()) };
        if self.space_is_floor {
            source.warn_at(blank, "a blank line inside the grid is read as a row of floor");
        } else if self.rows.iter().skip(1).step_by(2).all(is_blank) {
            source.warn_at(blank, "skipped the blank line after each row");
        } else {
            return Err(source.error(
                blank,
                "there is a blank line inside the grid; if it separates two mazes, choose one with maze=1",
            ));
        }
        Ok(())
    }

    /// The symbols along the edge.
    pub fn border(&self, source: &Source<'_>) -> Result<SymbolCounts, Stopped> {
        let (mut border, last) = (SymbolCounts::default(), self.rows().count().saturating_sub(1));
        for (number, row) in source.interruptible(self.rows()).enumerate() {
            let mut symbols = self.spacing.cells(row?).filter_map(symbol_in);
            if number == 0 || number == last {
                symbols.for_each(|symbol| border.add(symbol, 1));
            } else {
                symbols
                    .next()
                    .into_iter()
                    .chain(symbols.last())
                    .for_each(|symbol| border.add(symbol, 1));
            }
        }
        Ok(border)
    }

    /// Whether most rows differ in length from the usual one, which shows that this is not a grid.
    pub fn is_ragged(&self) -> bool {
        let (usual, widths) = (self.usual_width(), self.first_widths());
        let usual_count = widths.iter().filter(|&&width| width == usual).count();
        widths.len() >= FEWEST_RAGGED_ROWS
            && Fraction::of(usual_count, widths.len()) < Fraction::HALF
    }

    fn first_widths(&self) -> Vec<usize> {
        self.rows().take(ROWS_SAMPLED).map(|row| self.width(row)).collect()
    }

    fn usual_width(&self) -> usize {
        let widths = self.first_widths();
        let frequency =
            |width: &usize| (widths.iter().filter(|&other| other == width).count(), *width);
        widths.iter().copied().max_by_key(frequency).unwrap_or(0)
    }

    /// An empty cell at either end of a row that is too short, and would otherwise be whole.
    fn empty_cell_beside(&self, short: &str, usual: usize) -> Option<(&'a str, usize)> {
        let Spacing::Delimited(delimiter) = self.spacing else { return None };
        let whole = self
            .rows
            .iter()
            .find(|line| line.as_bytes().as_ptr_range().contains(&short.as_ptr()))?;
        let cells = || whole.split(delimiter).take(usual).zip(1..);
        cells().find(|(cell, _)| cell.trim().is_empty()).filter(|_| cells().count() == usual)
    }

    /// The maze of that extent. Rooms that no row covers are floor.
    pub fn build(
        &self,
        source: &Source<'_>,
        Extent { size, first_row }: Extent,
        legend: &Symbols,
    ) -> Result<Maze, Failure> {
        let mut maze = if self.space_is_floor {
            memory::open_maze(MazeKind::Blocks, size)?
        } else {
            memory::solid_maze(size)?
        };
        let ends = format!("{}{}", legend.entrance, legend.exit);
        let has_ends =
            |row: &str| ends.bytes().any(|symbol| memchr::memchr(symbol, row.as_bytes()).is_some());
        for (text, row) in source.interruptible(self.rows()).zip(first_row..) {
            let text = text?;
            if let (Spacing::Packed, &[wall]) = (self.spacing, legend.wall.as_bytes())
                && text.is_ascii()
                && !has_ends(text)
            {
                // Nearly every row of a large maze goes this way, many bytes at a time.
                maze.floor_mut().set_row(row, text.as_bytes(), wall);
                continue;
            }
            for (cell, col) in self.spacing.cells(text).zip(0..) {
                let Some(symbol) = symbol_in(cell) else { continue };
                let ground =
                    if legend.wall.contains(symbol) { Ground::Wall } else { Ground::Floor };
                maze.set_ground(Room { row, col }, ground);
                set_end_by_symbol(source, &mut maze, Room { row, col }, cell, symbol, legend)?;
            }
        }
        Ok(maze)
    }
}
