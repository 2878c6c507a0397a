//! Grids whose digits are costs. Their rows can look like a header's numbers, so they
//! are told by their width.

use super::legends::{KnownLegend, PLAIN_WITH_COSTS};
use super::table::{Extent, Table};
use crate::format::prose::{is_blank, is_prose};
use crate::format::spacing::{Spacing, is_padding, symbol_in};
use crate::format::symbols::Symbols;
use crate::maze::{Cost, Maze, Room};
use crate::text;

const DIGITS: &str = "123456789";

/// The digits that are costs: all that the user has `given` no other meaning.
pub fn digits_beside(given: &Symbols) -> String {
    DIGITS.chars().filter(|&digit| !given.knows(digit)).collect()
}

/// Whether `text` is a plain grid with a cost in it.
pub fn are_in_a_plain_grid(text: &str, given: &Symbols) -> bool {
    let Some(shape) = RowShape::of(text, &PLAIN_WITH_COSTS, given) else { return false };
    let is_a_cost =
        |digit: char| Cost::of_digit(digit).is_some_and(Cost::is_rough) && !given.knows(digit);
    // With no early exit, this looks at many bytes at once.
    let has_digits =
        |line: &&str| line.bytes().fold(false, |has, byte| has | byte.is_ascii_digit());
    let rows = || text::lines(text).filter(|line| shape.fits(line));
    let mut with_digits = text::lines(text).filter(has_digits).filter(|line| shape.fits(line));
    let is_marked = |ends: &str| rows().any(|row| ends.chars().any(|end| row.contains(end)));
    with_digits.any(|row| row.contains(is_a_cost) && shape.is_all_known(row))
        && is_marked(&shape.symbols.entrance)
        && is_marked(&shape.symbols.exit)
}

/// What a row of such a grid looks like.
pub struct RowShape {
    symbols: Symbols,
    spacing: Spacing,
    width: usize,
    /// Whether a line of two numbers is a row, and not the grid's size.
    has_pairs: bool,
}

impl RowShape {
    /// That of the middle one of the first lines that could be rows.
    pub fn of(text: &str, legend: &KnownLegend, given: &Symbols) -> Option<Self> {
        let mut symbols = given.over(&legend.symbols());
        symbols.floor += &digits_beside(given);
        let is_known = |symbol: char| symbols.knows(symbol) || is_padding(symbol);
        let could_be_a_row = |line: &&str| !is_blank(line) && line.chars().take(64).all(is_known);
        let first: Vec<&str> = text::lines(text).take(200).filter(could_be_a_row).collect();
        let model = first.get(first.len() / 2)?.trim_matches(is_padding);
        let spacing = if given.knows(' ') { Spacing::Packed } else { Spacing::of(model) };
        let width = spacing.cells(model).count();
        Some(Self { symbols, spacing, width, has_pairs: width <= 2 && is_numbers(model) })
    }

    /// A row that is spoilt or cut still fits, so that the error names it.
    pub fn fits(&self, line: &str) -> bool {
        let row = line.trim_matches(is_padding);
        let cells = self.spacing.cells(row).count();
        let known =
            self.spacing.cells(row).filter(|cell| self.knows(cell) || is_a_number(cell)).count();
        let is_separated = row.contains(is_padding);
        let is_a_header = is_numbers(row)
            && match self.spacing {
                Spacing::Packed => is_separated,
                _ => cells <= 2 && !self.has_pairs,
            };
        2 * cells > self.width && 2 * known > cells && !is_a_header && !is_prose(row)
    }

    fn is_all_known(&self, line: &str) -> bool {
        let cells = self.spacing.cells(line.trim_matches(is_padding));
        cells.filter(|cell| self.knows(cell)).count() == self.width
    }

    fn knows(&self, cell: &str) -> bool {
        symbol_in(cell).is_some_and(|symbol| self.symbols.knows(symbol))
    }
}

pub fn is_a_number(cell: &str) -> bool {
    cell.parse().is_ok_and(f64::is_finite)
}

fn is_numbers(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_ascii_digit() || is_padding(symbol))
}

/// Gives each room of the `table` whose cell is one of the `digits` that cost.
pub fn read_into(maze: &mut Maze, table: &Table<'_>, extent: Extent, digits: &str) {
    for (text, row) in table.rows().zip(extent.first_row..) {
        for (cell, col) in table.spacing.cells(text).zip(0..) {
            let digit = symbol_in(cell).filter(|&symbol| digits.contains(symbol));
            if let Some(cost) = digit.and_then(Cost::of_digit) {
                maze.set_cost(Room::new(row, col), cost);
            }
        }
    }
}
