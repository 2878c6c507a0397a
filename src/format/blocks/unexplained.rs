//! Symbols that a legend does not explain: a typing mistake, a question to ask, or no maze at all.

use super::alternatives::alternatives;
use super::cost_rows;
use super::legend::{Legend, is_familiar_floor, is_familiar_wall};
use super::table::{Table, empty_cell};
use crate::format::census::Census;
use crate::format::source::{Choice, ReadError, Source};
use crate::format::spacing::{Spacing, symbol_in};
use crate::format::symbols::Symbols;
use crate::interrupt::Stopped;
use crate::maze::Cost;
use crate::text;

/// A grid with more kinds of symbol than this is not asked about.
const MOST_KINDS: usize = 16;

/// Whether every cell of the `table` is a symbol that has a role.
pub fn is_explained(
    source: &Source<'_>,
    table: &Table<'_>,
    census: &Census,
    legend: &Symbols,
) -> Result<bool, Stopped> {
    Ok(census.symbols().all(|symbol| legend.knows(symbol) && !source.is_bad_byte(symbol))
        && (table.spacing == Spacing::Packed || table.cell_count(source)? <= census.total()))
}

/// Why the `legend` cannot be completed, and the choices that there are.
pub fn error(
    source: &Source<'_>,
    table: &Table<'_>,
    census: &Census,
    legend: &Legend,
) -> Result<ReadError, Stopped> {
    let has_bad_byte = |cell: &str| cell.contains(|symbol| source.is_bad_byte(symbol));
    if let Some((cell, _)) = table.find_cell(source, has_bad_byte)? {
        return Ok(source.bad_byte_error(cell));
    }
    let strays = strays(census, legend);
    let is_stray = |cell: &str| symbol_in(cell).is_none_or(|symbol| strays.contains(symbol));
    let (first_stray, has_costs) =
        (table.find_cell(source, is_stray)?, !legend.cost_digits().is_empty());
    // A grid of costs is rightly made of many symbols.
    if !has_costs
        && let Some(sign) = sign_of_no_grid(table, census, legend, table.cell_count(source)?)
    {
        return Ok(ReadError::unknown_format(sign));
    }
    let choices = alternatives(legend, census, &table.border(source)?);
    let error = match first_stray {
        Some((cell, _)) if has_costs && cost_rows::is_a_number(cell) => {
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
                .unknown_in(census)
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
fn strays(census: &Census, legend: &Legend) -> String {
    let mut left = legend.symbols.unknown_in(census);
    for (role, is_familiar) in [
        (&legend.symbols.wall, is_familiar_wall as fn(char) -> bool),
        (&legend.symbols.floor, is_familiar_floor),
    ] {
        if let Some(ground) = left.chars().find(|&symbol| role.is_empty() && is_familiar(symbol)) {
            left = left.replace(ground, "");
        }
    }
    let marked = legend.ends_marked_in(census);
    let may_be_ends = marked < 2 && marked + left.chars().count() >= 2;
    let is_clear =
        legend.known.is_some() || !may_be_ends && !left.contains(|symbol| census.is_common(symbol));
    if is_clear { left } else { String::new() }
}

fn unknown(cell: &str) -> String {
    match cell {
        " " => "unknown symbol: a space".into(),
        "\t" => "unknown symbol: a tab".into(),
        _ => format!("unknown symbol '{}'", text::shortened(cell)),
    }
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
    let is_top_wall = |row: &str| row.chars().all(|symbol| "_- ".contains(symbol));
    let lacks_posts = census.has('|')
        && census.is_common(' ')
        && kinds.iter().all(|&symbol| "_-|. ".contains(symbol) || !census.is_common(symbol))
        && table.rows().next().is_some_and(is_top_wall);
    let digits =
        || kinds.iter().filter(|digit| digit.is_ascii_digit() && !legend.given.knows(**digit));
    let has_teleporters = digits().count() > 0 && digits().all(|&digit| census.count(digit) == 2);
    if has_teleporters && !kinds[0].is_ascii_digit() {
        Some(
            "its digits come in pairs, and look like teleporters. If they are plain floor, name them with floor=",
        )
    } else if table.rows().count() == 1 && kinds.len() < 2 && census.total() < cells {
        Some("it is one line, and that is no row of symbols")
    } else if cells >= FEWEST_TO_TELL && (kinds.len() > MOST_KINDS || 3 * ground < 2 * cells) {
        Some("it has too many kinds of symbol for a grid")
    } else if lacks_posts && legend.given.wall.is_empty() {
        Some("a drawing needs posts, as in +--+, and this one has none")
    } else if table.is_ragged() && !has_blank_floor {
        Some("its lines are of many lengths, unlike a grid's")
    } else {
        None
    }
}
