//! Learning a [`Layout`] from a file that has just been read.

use super::table::Table;
use crate::format::header::HeaderValues;
use crate::format::layout::{Layout, Piece, Quantity};
use crate::format::numbers::{Number, PAIR};
use crate::format::source::Source;
use crate::format::spacing::symbol_in;
use crate::format::symbol_counts::SymbolCounts;
use crate::format::symbols::{Role, Symbols};
use crate::format::write::Cells;
use crate::interrupt::Stopped;
use crate::maze::{Axis, Coordinates, Cost, Maze};
use crate::text::offset_in;

/// All that reading a grid or a matrix has found out.
pub struct Sample<'a> {
    pub text: &'a str,
    pub table: &'a Table<'a>,
    pub counts: &'a SymbolCounts,
    pub symbols: &'a Symbols,
    pub header_values: &'a HeaderValues<'a>,
    /// How its numbered ends were read.
    pub coordinates: Coordinates,
    pub maze: &'a Maze,
}

/// A number of the header, as its slice of the text, and what it stands for.
type Slot<'a> = (&'a str, Quantity);

impl<'a> Sample<'a> {
    /// `None` if the header gives several exits, or if the maze has only one row or one column
    /// and so does not show its separators.
    pub fn layout(&self, source: &Source<'_>) -> Result<Option<Layout>, Stopped> {
        let cells = Cells {
            wall: self.text_for(source, Role::Wall)?,
            floor: self.text_for(source, Role::Floor)?,
            entrance: self.cell_for(source, Role::Entrance)?,
            exit: self.cell_for(source, Role::Exit)?,
            has_costs: self.maze.has_costs(),
        };
        Ok(self.layout_with(cells))
    }

    fn layout_with(&self, cells: Cells) -> Option<Layout> {
        if self.header_values.exits.len() > PAIR {
            return None;
        }
        let mut rows = self.table.rows();
        let (first, second) = (rows.next()?, rows.next()?);
        let last = rows.last().unwrap_or(second);
        let mut top = self.table.spacing.cells(first);
        let between_cells = self.between(top.next()?, top.next()?);
        let mut between_rows = self.between(first, second);
        let mut below = &self.text[self.end_of(last)..];
        // Spaces at the end of a row are its own floor.
        if self.table.space_is_floor {
            between_rows = between_rows.trim_start_matches(' ');
            below = below.trim_start_matches(' ');
        }
        let slots = self.slots();
        Some(Layout {
            above: self.pieces(&self.text[..offset_in(self.text, first)], &slots),
            cells,
            between_cells: between_cells.into(),
            between_rows: with_plain_line_ends(between_rows),
            below: self.pieces(below, &slots),
            is_square: self.has_one_side_for_both(),
            has_unclear_size: reads_either_way(&self.header_values.size),
            has_unclear_ends: self.has_unclear_ends(),
        })
    }

    fn end_of(&self, slice: &str) -> usize {
        offset_in(self.text, slice) + slice.len()
    }

    fn between(&self, earlier: &str, later: &str) -> &'a str {
        &self.text[self.end_of(earlier)..offset_in(self.text, later)]
    }

    /// The role's commonest symbol as the file writes it, which may be `"1"` or `1.0`.
    fn cell_for(&self, source: &Source<'_>, role: Role) -> Result<Option<String>, Stopped> {
        let is_costly =
            |symbol| self.maze.has_costs() && Cost::of_digit(symbol).is_some_and(Cost::is_costly);
        let is_used =
            |&symbol: &char| self.counts.has(symbol) && !(role == Role::Floor && is_costly(symbol));
        let symbols = self.symbols.of(role).chars().filter(is_used);
        let Some(commonest) = symbols.max_by_key(|&symbol| self.counts.count(symbol)) else {
            return Ok(None);
        };
        let found = self.table.find_cell(source, |cell| symbol_in(cell) == Some(commonest))?;
        Ok(found.map(|(cell, _)| cell.into()))
    }

    /// [`cell_for`](Self::cell_for), or the legend's symbol if the file has no cell with that role.
    fn text_for(&self, source: &Source<'_>, role: Role) -> Result<String, Stopped> {
        let usual = if role == Role::Wall { '#' } else { '.' };
        let unused = || self.symbols.of(role).chars().next().unwrap_or(usual).into();
        Ok(self.cell_for(source, role)?.unwrap_or_else(unused))
    }

    /// The header's numbers, in the order in which they stand.
    fn slots(&self) -> Vec<Slot<'a>> {
        let HeaderValues { size, entrance, exits } = self.header_values;
        let counts = size.iter().zip(self.size_axes());
        let mut slots: Vec<Slot<'_>> =
            counts.map(|(number, axis)| (number.text, Quantity::Count(axis))).collect();
        slots.extend(self.end_slots(entrance, Quantity::Entrance));
        slots.extend(self.end_slots(exits, Quantity::Exit));
        slots.sort_by_key(|&(number, _)| offset_in(self.text, number));
        slots
    }

    fn size_axes(&self) -> [Axis; 2] {
        let cols = i64::from(self.maze.size().cols);
        let first = match self.header_values.size.first() {
            Some(&Number { axis: Some(labelled), .. }) => labelled,
            Some(number) if number.value != cols => Axis::Row,
            _ => Axis::Col,
        };
        [first, first.other()]
    }

    fn end_slots(
        &self,
        pair: &[Number<'a>],
        quantity: fn(Axis, Coordinates) -> Quantity,
    ) -> Vec<Slot<'a>> {
        let way = self.coordinates.as_labelled(pair.first().and_then(|number| number.axis));
        pair.iter()
            .zip(way.axes())
            .map(|(number, axis)| (number.text, quantity(axis, way)))
            .collect()
    }

    /// A `part` of the text, cut at the `slots` that lie in it.
    fn pieces(&self, part: &str, slots: &[Slot<'_>]) -> Vec<Piece> {
        let (mut start, end) = (offset_in(self.text, part), self.end_of(part));
        let mut pieces = Vec::new();
        for &(number, quantity) in slots {
            let at = offset_in(self.text, number);
            if (start..end).contains(&at) {
                pieces.push(Piece::Text(with_plain_line_ends(&self.text[start..at])));
                pieces.push(Piece::Number(quantity));
                start = self.end_of(number);
            }
        }
        pieces.push(Piece::Text(with_plain_line_ends(&self.text[start..end])));
        pieces
    }

    fn has_one_side_for_both(&self) -> bool {
        let size = self.maze.size();
        size.rows == size.cols && matches!(self.header_values.size[..], [Number { axis: None, .. }])
    }

    fn has_unclear_ends(&self) -> bool {
        let HeaderValues { entrance, exits, .. } = self.header_values;
        let mut pairs = [entrance, exits].into_iter().filter(|pair| !pair.is_empty());
        self.header_values.names_ends() && pairs.all(|pair| reads_either_way(pair))
    }
}

fn reads_either_way(pair: &[Number<'_>]) -> bool {
    matches!(pair, [first, second] if first.axis.is_none() && first.value == second.value)
}

/// Ends every line with LF, so that a student's program does not fail because the sample came from
/// Windows.
fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
