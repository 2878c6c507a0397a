//! Digits that are costs.

use super::table::{Extent, Table};
use crate::format::memory;
use crate::format::source::Source;
use crate::format::spacing::symbol_in;
use crate::format::symbols::Symbols;
use crate::interrupt::Stopped;
use crate::maze::{Cost, Maze, Room};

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
