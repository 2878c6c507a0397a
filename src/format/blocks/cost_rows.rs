//! Finding the rows of a grid with costs. They can look like a header's numbers, so they
//! are told by their width.

use super::costs::free_digits;
use super::legends::{KnownLegend, PLAIN_WITH_COSTS};
use crate::format::prose::{is_blank, is_prose};
use crate::format::source::Source;
use crate::format::spacing::{Spacing, is_padding, symbol_in};
use crate::format::symbols::Symbols;
use crate::interrupt::Stopped;
use crate::maze::Cost;
use crate::text;

/// Whether `text` is a plain grid with both its ends, and a cost in it.
pub fn is_plain_with_costs(
    source: &Source<'_>,
    text: &str,
    given: &Symbols,
) -> Result<bool, Stopped> {
    let Some(shape) = RowShape::of(text, &PLAIN_WITH_COSTS, given) else { return Ok(false) };
    let is_a_cost =
        |digit: char| Cost::of_digit(digit).is_some_and(Cost::is_rough) && !given.knows(digit);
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
    /// That of the middle one of the first lines that could be rows.
    pub fn of(text: &str, legend: &KnownLegend, given: &Symbols) -> Option<Self> {
        let mut symbols = given.over(&legend.symbols());
        symbols.floor += &free_digits(given);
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
        let (is_wide_enough, is_mostly_known) = (2 * cells > self.width, 2 * known > cells);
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
