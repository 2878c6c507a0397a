//! Symbols that a legend does not explain: they may be typing mistakes, or the user must
//! say what they mean, or the text is not a maze.

use super::alternatives::alternatives;
use super::costs;
use super::legend::{Legend, is_familiar_floor, is_familiar_wall};
use super::table::{Table, empty_cell};
use crate::format::ends::BOTH_ENDS;
use crate::format::source::{Choice, ReadError, Source};
use crate::format::spacing::{Spacing, symbol_in};
use crate::format::symbol_counts::{SymbolCounts, WALL_AND_FLOOR};
use crate::format::symbols::Symbols;
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::maze::Cost;
use crate::text;

/// Text with more kinds of symbol than this is not a grid, so the user is not asked about them.
const MOST_KINDS: usize = 16;
/// Fewer cells than this cannot show that there are too many kinds.
const FEWEST_CELLS_TO_JUDGE: u64 = 10;
/// A grid is mostly wall, floor and perhaps one more symbol, such as a drawn path.
const MAIN_KINDS: usize = 3;
/// In ordinary writing, the three commonest symbols cover much less than this.
const LEAST_FOR_MAIN_KINDS: Fraction = Fraction(2, 3);

/// Whether every cell of the `table` is a symbol that has a role.
pub fn is_explained(
    source: &Source<'_>,
    table: &Table<'_>,
    counts: &SymbolCounts,
    legend: &Symbols,
) -> Result<bool, Stopped> {
    Ok(counts.symbols().all(|symbol| legend.knows(symbol) && !source.is_bad_byte(symbol))
        && (table.spacing == Spacing::Packed || table.cell_count(source)? <= counts.total()))
}

/// Why the `legend` cannot be completed, and the choices that there are.
pub fn error(
    source: &Source<'_>,
    table: &Table<'_>,
    counts: &SymbolCounts,
    legend: &Legend,
) -> Result<ReadError, Stopped> {
    let has_bad_byte = |cell: &str| cell.contains(|symbol| source.is_bad_byte(symbol));
    if let Some((cell, _)) = table.find_cell(source, has_bad_byte)? {
        return Ok(source.bad_byte_error(cell));
    }
    let likely_typos = likely_typos(counts, legend);
    let is_typo = |cell: &str| symbol_in(cell).is_none_or(|symbol| likely_typos.contains(symbol));
    let (first_typo, has_costs) =
        (table.find_cell(source, is_typo)?, !legend.cost_digits().is_empty());
    // It is normal for a grid of costs to have many kinds of symbol.
    if !has_costs
        && let Some(sign) = sign_of_no_grid(table, counts, legend, table.cell_count(source)?)
    {
        return Ok(ReadError::unknown_format(sign));
    }
    let choices = alternatives(legend, counts, &table.border(source)?);
    let error = match first_typo {
        Some((cell, _)) if has_costs && costs::is_a_number(cell) => {
            let (number, rule) = (text::shortened(cell), Cost::RULE);
            let message = format!("{number} is not {rule}; if it is a wall, add wall={number}");
            return Ok(source.error(cell, message));
        }
        Some((cell, number)) if cell.is_empty() => return Ok(empty_cell(source, cell, number)),
        Some((cell, _)) if symbol_in(cell).is_none() => {
            let message = format!("{}; a cell holds one symbol or a number", unknown(cell));
            return Ok(source.error(cell, message));
        }
        Some((cell, _)) => {
            source.error(cell, format!("{}; correct it, or say what it is", unknown(cell)))
        }
        None => {
            let open = legend
                .symbols
                .unknown_in(counts)
                .chars()
                .map(Symbols::word_for)
                .collect::<Vec<_>>();
            let mut message =
                format!("cannot tell what these symbols mean: {}", text::spaced(open));
            if choices.is_empty() {
                message += ". Say which are wall=, floor=, entrance= and exit=";
            }
            ReadError::new(message)
        }
    };
    Ok(error.with_choices(choices.into_iter().map(Choice::Symbols)))
}

/// The symbols that may be typing mistakes: rare ones, in a grid that is otherwise clear.
fn likely_typos(counts: &SymbolCounts, legend: &Legend) -> String {
    let mut left = legend.symbols.unknown_in(counts);
    for (role, is_familiar) in [
        (&legend.symbols.wall, is_familiar_wall as fn(char) -> bool),
        (&legend.symbols.floor, is_familiar_floor),
    ] {
        if let Some(wall_or_floor) =
            left.chars().find(|&symbol| role.is_empty() && is_familiar(symbol))
        {
            left = left.replace(wall_or_floor, "");
        }
    }
    let end_symbols = legend.end_symbols_in(counts);
    let may_be_ends = end_symbols < BOTH_ENDS && end_symbols + left.chars().count() >= BOTH_ENDS;
    let is_clear =
        legend.known.is_some() || !may_be_ends && !left.contains(|symbol| counts.is_common(symbol));
    if is_clear { left } else { String::new() }
}

fn unknown(cell: &str) -> String {
    match cell {
        " " => "unknown symbol: a space".into(),
        "\t" => "unknown symbol: a tab".into(),
        _ => format!("unknown symbol '{}'", text::shortened(cell)),
    }
}

/// What shows that the table is not a grid, if anything does. A grid is made mostly of two or three
/// symbols, in rows of one length.
fn sign_of_no_grid(
    table: &Table<'_>,
    counts: &SymbolCounts,
    legend: &Legend,
    cells: u64,
) -> Option<&'static str> {
    let kinds = counts.commonest_first();
    let main_cells: u64 = kinds.iter().take(MAIN_KINDS).map(|&symbol| counts.count(symbol)).sum();
    let has_blank_floor = counts.is_common(' ') || legend.given.knows(' ');
    let is_top_wall = |row: &str| row.chars().all(|symbol| "_- ".contains(symbol));
    let lacks_posts = counts.has('|')
        && counts.is_common(' ')
        && kinds.iter().all(|&symbol| "_-|. ".contains(symbol) || !counts.is_common(symbol))
        && table.rows().next().is_some_and(is_top_wall);
    let digits =
        || kinds.iter().filter(|digit| digit.is_ascii_digit() && !legend.given.knows(**digit));
    let has_teleporters = digits().count() > 0 && digits().all(|&digit| counts.count(digit) == 2);
    if has_teleporters && !kinds[0].is_ascii_digit() {
        Some(
            "its digits are in pairs, so they look like teleporters. If they are normal floor, list them after floor=",
        )
    } else if table.rows().count() == 1 && kinds.len() < WALL_AND_FLOOR && counts.total() < cells {
        Some("it has only one line, and that line is not a row of symbols")
    } else if cells >= FEWEST_CELLS_TO_JUDGE
        && (kinds.len() > MOST_KINDS || Fraction(main_cells, cells) < LEAST_FOR_MAIN_KINDS)
    {
        Some("it has too many kinds of symbol for a grid")
    } else if lacks_posts && legend.given.wall.is_empty() {
        Some("a drawing needs a + at each corner, as in +--+, and this one has none")
    } else if table.is_ragged() && !has_blank_floor {
        Some("its lines have many different lengths, so it is not a grid")
    } else {
        None
    }
}
