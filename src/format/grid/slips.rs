//! Rows that are legal, but more likely an accident.

use crate::format::prose;
use crate::format::source::Source;
use crate::format::symbol_rows::SymbolRows;
use crate::format::symbols::Symbols;
use crate::text;

pub fn warn_of_likely_slips(
    source: &mut Source<'_>,
    text: &str,
    grid: &SymbolRows<'_>,
    legend: &Symbols,
) {
    let Some(top) = grid.rows().next() else { return };
    let above = text::lines(&text[..text::offset_in(text, top)]).last().unwrap_or_default();
    if top.chars().all(|symbol| symbol == '-') && prose::is_prose(above) {
        source.warn_at(top, "read as a row of the maze; delete it if it underlines the title");
    }
    let is_walled_in =
        grid.space_is_floor && top.chars().all(|symbol| legend.wall.contains(symbol));
    if let Some(short) =
        grid.rows().take_while(|_| is_walled_in).find(|row| grid.width(row) < grid.width(top))
    {
        source.warn_at(short, "a short row is padded with floor, which opens the outer wall");
    }
}
