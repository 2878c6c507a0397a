//! Grids whose digits are costs. Their rows can look like a header's numbers,
//! so a row is recognised by its width.

use super::legends::{KnownLegend, PLAIN_WITH_COSTS};
use super::table::{Extent, Table};
use crate::format::memory;
use crate::format::numbers::PAIR;
use crate::format::prose::{LINES_SAMPLED, is_blank, is_prose};
use crate::format::source::Source;
use crate::format::spacing::{Spacing, is_padding, symbol_in};
use crate::format::symbols::Symbols;
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::maze::{Cost, Maze, Room};
use crate::text;

/// A title has a letter that no grid uses among its first few symbols.
const SYMBOLS_COMPARED: usize = 64;

/// Whether `text` is a plain grid with both its ends, and a cost in it.
pub fn is_plain_with_costs(
    source: &Source<'_>,
    text: &str,
    given: &Symbols,
) -> Result<bool, Stopped> {
    let Some(shape) = RowShape::of(text, &PLAIN_WITH_COSTS, given) else { return Ok(false) };
    let is_a_cost =
        |digit: char| Cost::of_digit(digit).is_some_and(Cost::is_costly) && !given.knows(digit);
    let is_a_row = |line: &str| shape.fits(line) && shape.is_all_known(line);
    let has_row_with = |symbols: &str| {
        let is_wanted = |line: &str| text::contains_any(line, symbols) && is_a_row(line);
        source.find(text::lines(text), is_wanted).map(|row| row.is_some())
    };
    Ok(has_row_with(&shape.symbols.entrance)?
        && has_row_with(&shape.symbols.exit)?
        && has_row_with(&('1'..='9').filter(|&digit| is_a_cost(digit)).collect::<String>())?
        && (has_row_with("#")? || !is_border_one_digit(source, text, is_a_row)?))
}

/// Whether one digit makes the whole border. In a grid without `#`, that digit is the wall.
fn is_border_one_digit(
    source: &Source<'_>,
    text: &str,
    is_a_row: impl Fn(&str) -> bool,
) -> Result<bool, Stopped> {
    let Some(top) = source.find(text::lines(text), &is_a_row)? else { return Ok(false) };
    let bottom = source.find(text.rsplit(['\n', '\r']), &is_a_row)?.unwrap_or(top);
    let first = top.trim_matches(is_padding).chars().next();
    let Some(digit) = first.filter(char::is_ascii_digit) else { return Ok(false) };
    let is_all_digit = |row: &str| row.chars().all(|symbol| symbol == digit || is_padding(symbol));
    let has_open_side = |line: &str| {
        let row = line.trim_matches(is_padding);
        !(row.starts_with(digit) && row.ends_with(digit)) && is_a_row(line)
    };
    Ok(top.as_ptr() != bottom.as_ptr()
        && is_all_digit(top)
        && is_all_digit(bottom)
        && source.find(text::lines(text), has_open_side)?.is_none())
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
    /// Collects the first lines that could be rows, and takes the shape of the middle one.
    pub fn of(text: &str, legend: &KnownLegend, given: &Symbols) -> Option<Self> {
        let mut symbols = given.over(&legend.symbols());
        symbols.floor += &free_digits(given);
        let is_known = |symbol: char| symbols.knows(symbol) || is_padding(symbol);
        let could_be_a_row =
            |line: &&str| !is_blank(line) && line.chars().take(SYMBOLS_COMPARED).all(is_known);
        let first: Vec<&str> =
            text::lines(text).take(LINES_SAMPLED).filter(could_be_a_row).collect();
        let model = first.get(first.len() / 2)?.trim_matches(is_padding);
        let spacing = if given.knows(' ') { Spacing::Packed } else { Spacing::of(model) };
        let width = spacing.cells(model).count();
        Some(Self { symbols, spacing, width, has_pairs: width <= PAIR && is_numbers(model) })
    }

    /// Whether `line` is a row. A row with a mistake in it still fits, so that the error can point
    /// at it.
    pub fn fits(&self, line: &str) -> bool {
        let row = line.trim_matches(is_padding);
        let cells = self.spacing.cells(row).count();
        let known =
            self.spacing.cells(row).filter(|cell| self.knows(cell) || is_a_number(cell)).count();
        let is_separated = row.contains(is_padding);
        let is_a_header = is_numbers(row)
            && match self.spacing {
                Spacing::Packed => is_separated,
                _ => cells <= PAIR && !self.has_pairs,
            };
        let is_wide_enough = Fraction::of(cells, self.width) > Fraction::HALF;
        let is_mostly_known = Fraction::of(known, cells) > Fraction::HALF;
        is_wide_enough && is_mostly_known && !is_a_header && !is_prose(row)
    }

    fn is_all_known(&self, line: &str) -> bool {
        let cells = || self.spacing.cells(line.trim_matches(is_padding));
        cells().count() == self.width && cells().all(|cell| self.knows(cell))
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

/// The digits that are costs: all that the user has `given` no other meaning.
pub fn free_digits(given: &Symbols) -> String {
    ('1'..='9').filter(|&digit| !given.knows(digit)).collect()
}

/// Gives each room of the `table` whose cell is one of the `digits` that cost.
pub fn read_into(
    maze: &mut Maze,
    source: &Source<'_>,
    table: &Table<'_>,
    extent: Extent,
    digits: &str,
) -> Result<(), Stopped> {
    for (text, row) in source.interruptible(table.rows()).zip(extent.first_row..) {
        for (cell, col) in table.spacing.cells(text?).zip(0..) {
            let digit = symbol_in(cell).filter(|&symbol| digits.contains(symbol));
            if let Some(cost) = digit.and_then(Cost::of_digit) {
                memory::set_cost(maze, Room { row, col }, cost)?;
            }
        }
    }
    Ok(())
}
