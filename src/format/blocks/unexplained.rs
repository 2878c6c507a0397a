//! Symbols that a legend does not explain: a slip, a question to ask, or no maze at all.

use super::cost_rows;
use super::legend::Legend;
use super::survey::{OUTER_WALL, of_border, survey};
use super::table::{Table, empty_cell};
use crate::format::census::Census;
use crate::format::question::Question;
use crate::format::source::{ReadError, Source};
use crate::format::spacing::{Spacing, symbol_in};
use crate::format::symbols::{FLOORS, Symbols};
use crate::maze::Cost;
use crate::text;

/// A grid with more kinds of symbol than this is not asked about.
const MOST_KINDS: usize = 16;

pub fn check(
    source: &Source<'_>,
    table: &Table<'_>,
    census: &Census,
    legend: &Legend,
) -> Result<(), ReadError> {
    let is_explained = |symbol: char| legend.symbols.knows(symbol) && !source.is_bad_byte(symbol);
    let is_all_known = table.spacing == Spacing::Packed && census.symbols().all(is_explained);
    let cells = || table.rows().flat_map(|row| table.spacing.cells(row).zip(1..));
    let is_odd = |&(cell, _): &(&str, usize)| !symbol_in(cell).is_some_and(is_explained);
    let first_odd = if is_all_known { None } else { cells().find(is_odd) };
    let is_doubtful = is_doubtful(table, census, legend);
    if first_odd.is_none() && !is_doubtful {
        return Ok(());
    }
    if let Some((cell, _)) =
        first_odd.filter(|(cell, _)| cell.contains(|symbol| source.is_bad_byte(symbol)))
    {
        return Err(source.bad_byte_error(cell));
    }
    let has_costs = !legend.cost_digits().is_empty();
    if let Some((cell, _)) = first_odd.filter(|(cell, _)| has_costs && cost_rows::is_a_number(cell))
    {
        let number = text::shortened(cell);
        return Err(source.error(
            cell,
            format!("{number} is not {}; if it is a wall, add wall={number}", Cost::RULE),
        ));
    }
    // A grid of costs is rightly made of many symbols.
    if !has_costs && let Some(sign) = sign_of_no_grid(table, census, legend, cells().count() as u64)
    {
        return Err(ReadError::unknown_format(sign));
    }

    let strays: Vec<char> = census.symbols().filter(|&symbol| !is_explained(symbol)).collect();
    let is_rare =
        |&symbol: &char| !census.is_common(symbol) && census.commonest_first()[0] != symbol;
    let culprit = first_odd.filter(|_| strays.iter().all(is_rare) && !is_doubtful);
    let error = match culprit {
        Some((cell, number)) if cell.is_empty() => return Err(empty_cell(source, cell, number)),
        Some((cell, _)) if symbol_in(cell).is_none() => {
            return Err(source
                .error(cell, format!("{}; a cell holds one symbol or a number", unknown(cell))));
        }
        Some((cell, _)) => {
            source.error(cell, format!("{}; mend it, or say what it is", unknown(cell)))
        }
        None => ReadError::new(
            "cannot tell what its symbols mean; say which are wall=, floor=, entrance= and exit=",
        ),
    };
    let mut survey = survey(table, census, legend, culprit.is_some());
    survey.has_only_strays =
        culprit.is_some() && strays.iter().all(|&stray| survey.likeliest.floor.contains(stray));
    Err(error.asking(Question::WhichSymbols(survey)))
}

fn unknown(cell: &str) -> String {
    match cell {
        " " => "unknown symbol: a space".into(),
        "\t" => "unknown symbol: a tab".into(),
        _ => format!("unknown symbol '{}'", text::shortened(cell)),
    }
}

/// Whether a legend that was inferred is at odds with the grid: its wall is alone, just where an
/// end is lacking, or its floor is no familiar one and makes the outer wall.
fn is_doubtful(table: &Table<'_>, census: &Census, legend: &Legend) -> bool {
    let Symbols { wall, floor, entrance, exit } = &legend.symbols;
    if legend.known.is_some() || legend.given.ground().next().is_some() {
        return false;
    }
    let has_both_ends = census.has_any(entrance) && census.has_any(exit);
    let is_wall_alone = wall.chars().map(|wall| census.count(wall)).sum::<u64>() == 1
        && !has_both_ends
        && census.symbols().filter(|&symbol| census.is_common(symbol)).count() >= 2;
    // O for open and P for path are believed if all else fits.
    let plausible = if has_both_ends { " 01OoP" } else { " 01" };
    let is_strange = |&symbol: &char| {
        census.is_common(symbol) && !FLOORS.contains(symbol) && !plausible.contains(symbol)
    };
    is_wall_alone
        || floor
            .chars()
            .filter(is_strange)
            .any(|symbol| of_border(&table.border(), symbol) >= OUTER_WALL)
}

/// A maze is made mostly of two or three symbols, in rows of one length.
fn sign_of_no_grid(
    table: &Table<'_>,
    census: &Census,
    legend: &Legend,
    cells: u64,
) -> Option<&'static str> {
    const FEWEST_TO_TELL: u64 = 10;
    let kinds = census.commonest_first();
    let ground: u64 = kinds.iter().take(3).map(|&symbol| census.count(symbol)).sum();
    let has_blank_floor = census.is_common(' ') || legend.given.knows(' ');
    let is_in_underscores = census.is_common('_')
        && census.has('|')
        && kinds.iter().all(|&symbol| "_| ".contains(symbol) || !census.is_common(symbol))
        && table.rows().next().is_some_and(|top| top.chars().all(|symbol| "_ ".contains(symbol)));
    if table.rows().count() == 1 && kinds.len() < 2 && census.total() < cells {
        Some("it is one line, and that is no row of symbols")
    } else if cells >= FEWEST_TO_TELL && (kinds.len() > MOST_KINDS || 3 * ground < 2 * cells) {
        Some("it has too many kinds of symbol for a grid")
    } else if is_in_underscores && legend.given.wall.is_empty() {
        Some("a drawing needs posts, as in +--+, and this one has only _ and |")
    } else if table.is_ragged() && !has_blank_floor {
        Some("its lines are of many lengths, unlike a grid's")
    } else {
        None
    }
}
