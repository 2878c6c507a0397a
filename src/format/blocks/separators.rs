//! Whether the gaps between a grid's symbols are separators, or rooms.

use super::legend::TableKind;
use super::table::{Rows, Table};
use crate::format::memory;
use crate::format::source::{Source, unless_stopped};
use crate::format::spacing::{Spacing, symbol_in};
use crate::format::symbol_counts::WALL_AND_FLOOR;
use crate::format::symbols::{self, FLOORS, Symbols};
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::text;

/// A maze with an outer wall has at least one room between two walls.
const SHORTEST_WALLED_SIDE: usize = 3;
/// A wall such as `# # # #` is half symbols. This is less, to allow for gaps in it.
const LEAST_OF_A_SPACED_WALL: Fraction = Fraction(1, 3);

/// The rows of `body`, ready to be split into cells.
pub fn table<'a>(
    source: &mut Source<'_>,
    body: &'a str,
    given: &Symbols,
    kind: TableKind,
) -> Result<Table<'a>, Stopped> {
    let cut_by = |spacing| Table { rows: Rows::of_lines(body), spacing, space_is_floor: false };
    let is_space_a_room = matches!(kind, TableKind::Course(legend) if legend.floor.contains(' '));
    let has_costs = matches!(kind, TableKind::Course(legend) if legend.has_costs);
    Ok(match separator(source, body)? {
        Spacing::Delimited(delimiter) if given.knows(delimiter) => cut_by(Spacing::Packed),
        Spacing::Spaced if has_costs && !given.knows(' ') => cut_by(Spacing::Spaced),
        Spacing::Spaced if is_space_a_room => cut_by(Spacing::Packed),
        Spacing::Spaced => {
            let spaced = cut_by(Spacing::Spaced);
            if !given.knows(' ') && has_floor_of_its_own(source, &spaced, body, given)? {
                return Ok(spaced);
            }
            every_second(source, body)?.unwrap_or_else(|| {
                if !given.knows(' ') {
                    source.warn(
                        "a space means floor here, so the spaces between the symbols are rooms too",
                    );
                }
                cut_by(Spacing::Packed)
            })
        }
        spacing => cut_by(spacing),
    })
}

/// What separates the symbols. They count as separated only if all of them are.
fn separator(source: &Source<'_>, body: &str) -> Result<Spacing, Stopped> {
    let spacing = match Spacing::of(text::split_line(body).0) {
        Spacing::Packed => return Ok(Spacing::Packed),
        // Two tabs in a row are a spreadsheet's empty cell.
        Spacing::Spaced if text::lines(body).any(|row| row.trim().contains("\t\t")) => {
            Spacing::Delimited('\t')
        }
        spacing => spacing,
    };
    let is_one_symbol = |cell: &str| {
        // `111 1` is a packed row with a space for floor.
        let is_run = cell.len() > 1 && cell.bytes().all(|byte| byte == cell.as_bytes()[0]);
        symbol_in(cell).is_some_and(|symbol| !is_run || !symbols::is_number(symbol))
    };
    let table = Table { rows: Rows::Lines(body), spacing, space_is_floor: false };
    let packed_row = source.find(table.rows(), |row| !spacing.cells(row).all(is_one_symbol))?;
    Ok(if packed_row.is_none() { spacing } else { Spacing::Packed })
}

/// Whether something other than the spaces of a `spaced` table can be its floor.
fn has_floor_of_its_own(
    source: &Source<'_>,
    spaced: &Table<'_>,
    body: &str,
    given: &Symbols,
) -> Result<bool, Stopped> {
    let counts = spaced.counts(source)?;
    let common = counts.symbols().filter(|&symbol| counts.is_common(symbol)).count();
    let is_even = unless_stopped(spaced.size(source))?.is_ok();
    Ok(counts.has_any(FLOORS)
        || counts.has_any(&given.floor)
        || is_even && (common >= WALL_AND_FLOOR || counts.has_any("oO") || body.contains('\t')))
}

/// A grid with an outer wall, in which every second column is blank from top to bottom.
fn every_second<'a>(source: &Source<'_>, body: &'a str) -> Result<Option<Table<'a>>, Stopped> {
    let indent_of = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indent = text::lines(body).filter(|line| !line.trim().is_empty()).map(indent_of).min();
    let Some(indent) = indent else { return Ok(None) };
    let mut rows = Vec::new();
    for line in text::lines(body) {
        memory::push(&mut rows, line.get(indent..).unwrap_or(""))?;
    }
    let has_blank_columns = |row: &str| row.chars().skip(1).step_by(2).all(char::is_whitespace);
    let is_wall = |row: &&str| {
        let symbols = row.split_whitespace().count();
        symbols >= SHORTEST_WALLED_SIDE
            && Fraction::of(symbols, row.trim_end().chars().count()) > LEAST_OF_A_SPACED_WALL
    };
    let is_walled = rows.len() >= SHORTEST_WALLED_SIDE
        && rows.first().is_some_and(is_wall)
        && rows.last().is_some_and(is_wall);
    let is_spaced =
        is_walled && source.find(rows.iter().copied(), |row| !has_blank_columns(row))?.is_none();
    Ok(is_spaced.then_some(Table {
        rows: Rows::Listed(rows),
        spacing: Spacing::EverySecond,
        space_is_floor: true,
    }))
}
