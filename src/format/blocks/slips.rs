//! What is legal, but may not be what was meant.

use super::legend::Legend;
use super::table::Table;
use crate::format::census::Census;
use crate::format::source::Source;
use crate::format::symbols::Symbols;
use crate::format::{ends, prose};
use crate::maze::Maze;
use crate::text;

pub fn warn_of_likely_slips(
    source: &mut Source<'_>,
    text: &str,
    grid: &Table<'_>,
    legend: &Symbols,
) {
    let Some(top) = grid.rows().next() else { return };
    let above = text::lines(&text[..text::offset_in(text, top)]).last().unwrap_or_default();
    if top.chars().all(|symbol| symbol == '-') && prose::is_prose(above) {
        source.warn_at(top, "read as a row of the maze; delete it if it underlines the title");
    }
    if grid.space_is_floor && grid.rows().all(|row| row.starts_with(' ')) {
        source.warn("space is floor here, so the spaces that indent the grid are rooms too");
    }
    let is_walled_in =
        grid.space_is_floor && top.chars().all(|symbol| legend.wall.contains(symbol));
    if let Some(short) =
        grid.rows().take_while(|_| is_walled_in).find(|row| grid.width(row) < grid.width(top))
    {
        source.warn_at(short, "a short row is padded with floor, which opens the outer wall");
    }
}

/// Points out what the `legend` does that the user did not ask for, and may not expect.
pub fn warn_of_surprises(source: &mut Source<'_>, maze: &Maze, census: &Census, legend: &Legend) {
    if census.has('x') && legend.symbols.floor.contains('x') && !legend.given.knows('x') {
        source.warn("x is read as explored floor; if it is wall, load with wall=x");
    }
    if legend.given.exit.is_empty() {
        ends::warn_of_several_exits(source, maze);
    }
}
