//! What to show when asking about a grid's symbols: their counts, and the likeliest roles.

use super::legend::Legend;
use super::table::Table;
use crate::format::census::Census;
use crate::format::drawing::is_box;
use crate::format::question::{Survey, Tally};
use crate::format::symbols::{ENTRANCES, EXITS, Role, Symbols, WALLS};

/// A symbol that makes this much of the border, in hundredths, is the outer wall.
pub const OUTER_WALL: u64 = 75;

pub fn of_border(border: &Census, symbol: char) -> u64 {
    100 * border.count(symbol) / border.total().max(1)
}

/// Counts the symbols, and gives each its likeliest role. If the legend `is_mostly_right`, it is kept.
pub fn survey(
    table: &Table<'_>,
    census: &Census,
    legend: &Legend,
    is_mostly_right: bool,
) -> Survey {
    let border = table.border();
    let tally = |symbol: char| Tally {
        symbol,
        count: census.count(symbol),
        of_border: of_border(&border, symbol),
    };
    // A digit that was given a role would no longer be a cost, so none is asked about.
    let costs = legend.cost_digits();
    let is_in_question = |symbol: char| census.has(symbol) && !costs.contains(symbol);
    let symbols = census.commonest_first().into_iter().filter(|&symbol| is_in_question(symbol));
    let tallies: Vec<Tally> = symbols.map(tally).collect();
    let trusted =
        if is_mostly_right || !costs.is_empty() { &legend.symbols } else { &legend.given };
    let likeliest = likeliest(&tallies, census, trusted.keeping(is_in_question));
    Survey { tallies, likeliest, has_only_strays: false }
}

fn likeliest(tallies: &[Tally], census: &Census, mut symbols: Symbols) -> Symbols {
    let first_free = |symbols: &Symbols, wanted: &dyn Fn(&Tally) -> bool| {
        let free = tallies.iter().filter(|tally| !symbols.knows(tally.symbol));
        free.copied().find(wanted).map(|tally| tally.symbol)
    };
    if symbols.wall.is_empty() {
        let may_be_wall =
            |tally: &Tally| census.is_common(tally.symbol) && !" .,".contains(tally.symbol);
        let is_stroke = |symbol: char| "+-|_".contains(symbol) || is_box(symbol);
        let is_familiar = |tally: &Tally| WALLS.contains(tally.symbol);
        let surest_first: [&dyn Fn(&Tally) -> bool; 4] = [
            &|tally| may_be_wall(tally) && tally.of_border >= OUTER_WALL,
            &|tally| may_be_wall(tally) && is_familiar(tally),
            &may_be_wall,
            &|tally| tally.count > 1 && is_familiar(tally),
        ];
        let wall = surest_first.into_iter().find_map(|sign| first_free(&symbols, sign));
        symbols.wall.extend(wall);
        // Walls that are drawn take several strokes.
        if wall.is_some_and(is_stroke) {
            let others =
                census.symbols().filter(|&symbol| is_stroke(symbol) && census.count(symbol) > 1);
            symbols.wall += &others.filter(|&symbol| !symbols.knows(symbol)).collect::<String>();
        }
    }
    let is_lone = |tally: &Tally| tally.count == 1 && !tally.symbol.is_whitespace();
    let familiar = [(Role::Entrance, Some(ENTRANCES)), (Role::Exit, Some(EXITS))];
    for (role, list) in familiar.into_iter().chain([(Role::Entrance, None), (Role::Exit, None)]) {
        let fits = |tally: &Tally| {
            is_lone(tally)
                && list.is_none_or(|list| {
                    list.contains([tally.symbol, tally.symbol.to_ascii_uppercase()])
                })
        };
        let end = first_free(&symbols, &fits).filter(|_| symbols.of(role).is_empty());
        symbols.of_mut(role).extend(end);
    }
    let rest: String =
        tallies.iter().map(|tally| tally.symbol).filter(|&symbol| !symbols.knows(symbol)).collect();
    symbols.floor += &rest;
    symbols
}
