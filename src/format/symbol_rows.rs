//! Rows of symbols, packed or separated, and the maze of blocks they spell.

use super::census::Census;
use super::ends::mark_ends;
use super::prose::is_blank;
use super::source::{ReadError, Source, checked_size};
use super::spacing::{Spacing, is_padding, symbol_in};
use super::symbols::Symbols;
use crate::maze::{Ground, Maze, MazeKind, Room, Size};
use crate::text::{self, counted};

pub enum Rows<'a> {
    /// A row a line. Nothing is stored for each, so a tall maze costs no more than a wide one.
    Lines(&'a str),
    Listed(Vec<&'a str>),
}

impl<'a> Rows<'a> {
    /// A row a line. Long lines are found once and listed, since every stage goes over them.
    pub fn of_lines(body: &'a str) -> Self {
        const LONG_LINE: usize = 256;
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

pub struct SymbolRows<'a> {
    pub rows: Rows<'a>,
    pub spacing: Spacing,
    /// Whether leading spaces and blank lines are rooms, and short rows are padded.
    pub space_is_floor: bool,
}

impl<'a> SymbolRows<'a> {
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

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for row in self.rows() {
            match self.spacing {
                Spacing::Packed => census.add_row(row),
                spacing => spacing
                    .cells(row)
                    .filter_map(symbol_in)
                    .for_each(|symbol| census.add(symbol, 1)),
            }
        }
        census
    }

    pub fn width(&self, row: &str) -> usize {
        match self.spacing {
            Spacing::Packed if row.is_ascii() => row.len(),
            spacing => spacing.cells(row).count(),
        }
    }

    /// The grid's size. Unless space is floor, every row must be as long as the rest.
    pub fn size(&self, source: &Source<'_>) -> Result<Size, ReadError> {
        let (mut shortest, mut longest, mut rows) = (usize::MAX, 0, 0);
        for width in self.rows().map(|row| self.width(row)) {
            (shortest, longest, rows) = (shortest.min(width), longest.max(width), rows + 1);
        }
        if shortest != longest && !self.space_is_floor {
            self.check_widths(source)?;
        }
        checked_size(MazeKind::Blocks, longest as u64, rows).map_err(ReadError::new)
    }

    fn check_widths(&self, source: &Source<'_>) -> Result<(), ReadError> {
        let widths: Vec<usize> = self.rows().take(101).map(|row| self.width(row)).collect();
        let share = |width: &usize| (widths.iter().filter(|&other| other == width).count(), *width);
        let usual = widths.iter().copied().max_by_key(share).unwrap_or(0);
        let Some(row) = self.rows().find(|row| self.width(row) != usual) else { return Ok(()) };
        let (culprit, fault) = match self.spacing.cells(row).nth(usual) {
            Some(extra) => (&row[text::offset_in(row, extra)..], "long"),
            None => (&row[row.len()..], "short"),
        };
        let found = counted(self.width(row), "room");
        Err(source
            .error(culprit, format!("a {fault} row: it has {found}, and others have {usual}")))
    }

    /// A blank line among the rows may part two mazes. One after every row is only spacing.
    pub fn check_blank_lines(&self, source: &mut Source<'_>) -> Result<(), ReadError> {
        let Some(blank) = self.rows.iter().find(|line| is_blank(line)) else { return Ok(()) };
        if self.space_is_floor {
            source.warn_at(blank, "a blank line inside the grid is read as a row of floor");
        } else if self.rows.iter().skip(1).step_by(2).all(is_blank) {
            source.warn_at(blank, "skipped the blank line after each row");
        } else {
            return Err(source.error(blank, "a blank line inside the grid; a file holds one maze"));
        }
        Ok(())
    }

    /// Refuses the first cell that `legend` does not explain.
    pub fn check_symbols(
        &self,
        source: &Source<'_>,
        census: &Census,
        legend: &Symbols,
    ) -> Result<(), ReadError> {
        let is_explained = |symbol: char| legend.knows(symbol) && !source.is_bad_byte(symbol);
        if self.spacing == Spacing::Packed && census.symbols().all(is_explained) {
            return Ok(());
        }
        let mut cells = self.rows().flat_map(|row| self.spacing.cells(row));
        let Some(cell) = cells.find(|cell| !symbol_in(cell).is_some_and(is_explained)) else {
            return Ok(());
        };
        let name = match cell {
            "" => "an empty cell".into(),
            " " => "unknown symbol: a space".into(),
            "\t" => "unknown symbol: a tab".into(),
            _ => format!("unknown symbol '{}'", text::shortened(cell)),
        };
        let known = match legend.spelled(census).as_str() {
            "" => String::new(),
            known => format!(" in a grid of {known}"),
        };
        let advice = if cell.starts_with(|symbol| ('─'..='╿').contains(&symbol)) {
            "box characters are not read, so draw the walls with +, - and |"
        } else {
            "mend it, or name it with wall=, floor=, entrance= or exit="
        };
        Err(source.error(cell, format!("{name}{known}; {advice}")))
    }

    /// The maze of that `size`, with the first row at `top`. What no row covers is floor.
    pub fn build(
        &self,
        source: &Source<'_>,
        size: Size,
        top: u32,
        legend: &Symbols,
    ) -> Result<Maze, ReadError> {
        let mut maze = if self.space_is_floor {
            Maze::open(MazeKind::Blocks, size)
        } else {
            Maze::solid(size)
        };
        let ends = format!("{}{}", legend.entrance, legend.exit);
        let has_ends =
            |row: &str| ends.bytes().any(|symbol| memchr::memchr(symbol, row.as_bytes()).is_some());
        for (text, row) in self.rows().zip(top..) {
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
                maze.set_ground(Room::new(row, col), ground);
                mark_ends(source, &mut maze, Room::new(row, col), cell, symbol, legend)?;
            }
        }
        Ok(maze)
    }
}
