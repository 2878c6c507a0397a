//! Whether the gaps between a grid's symbols are separators, or rooms.

use super::legends::KnownLegend;
use crate::format::infer;
use crate::format::source::Source;
use crate::format::spacing::{Spacing, symbol_in};
use crate::format::symbol_rows::{Rows, SymbolRows};
use crate::format::symbols::Symbols;
use crate::text;

/// Symbols count as separated only if all of them are, and the gaps cannot be floor.
pub fn spacing(
    source: &mut Source<'_>,
    body: &str,
    given: &Symbols,
    named: Option<&KnownLegend>,
) -> Spacing {
    let spacing = match Spacing::of(text::split_line(body).0) {
        // Two tabs in a row are a spreadsheet's empty cell.
        Spacing::Spaced if text::lines(body).any(|row| row.trim().contains("\t\t")) => {
            Spacing::Delimited('\t')
        }
        spacing => spacing,
    };
    let grid = SymbolRows { rows: Rows::Lines(body), spacing, space_is_floor: false };
    let is_separated = spacing != Spacing::Packed
        && grid.rows().all(|row| spacing.cells(row).all(|cell| symbol_in(cell).is_some()));
    match spacing {
        _ if !is_separated => Spacing::Packed,
        Spacing::Delimited(delimiter) if given.knows(delimiter) => Spacing::Packed,
        Spacing::Spaced
            if given.knows(' ') || named.is_some_and(|legend| legend.floor.contains(' ')) =>
        {
            Spacing::Packed
        }
        Spacing::Spaced => {
            let census = grid.census();
            let common = census.symbols().filter(|&symbol| census.is_common(symbol)).count();
            let is_even = grid.size(source).is_ok();
            let has_floor = census.has_any(infer::FLOORS) || census.has_any(&given.floor);
            if has_floor || is_even && (common >= 2 || census.has_any("oO") || body.contains('\t'))
            {
                return Spacing::Spaced;
            }
            source.warn("space is floor here, so the spaces between the symbols are rooms too");
            Spacing::Packed
        }
        _ => spacing,
    }
}
