//! The legends to offer for a grid whose symbols the reader cannot work out.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::legend::{Legend, SURE_FLOORS, is_familiar_floor, is_familiar_wall};
use crate::format::drawing::is_box;
use crate::format::ends::BOTH_ENDS;
use crate::format::symbol_counts::{SymbolCounts, WALL_AND_FLOOR};
use crate::format::symbols::{ENTRANCES, EXITS, SOLID, Symbols, WALLS};
use crate::fraction::Fraction;

/// The shell shows each offer as a picture, and no more than this fit on a screen.
const MOST_OFFERED: usize = 8;
/// With more symbols than this left for wall and floor, the right legend is unlikely to be offered.
const MOST_WALL_OR_FLOOR: usize = 7;
/// One gap in the outer wall can be one end, and two can be both. More gaps show nothing.
const GAPS_THAT_ARE_ENDS: RangeInclusive<u64> = 1..=2;
/// An outer wall is nearly all of the border, since it has only a few gaps.
const LEAST_OF_BORDER: Fraction = Fraction(9, 10);

// Ways to choose the ends are sorted by these penalties. Each is worse than all those below it
// together.
const PENALTY_FOR_NO_END: usize = 4;
const PENALTY_FOR_REPEATED_SYMBOL: usize = 2;
const PENALTY_FOR_UNFAMILIAR_SYMBOL: usize = 1;

/// Legends that each give every symbol a role. The likeliest is first.
pub fn alternatives(legend: &Legend, counts: &SymbolCounts, border: &SymbolCounts) -> Vec<Symbols> {
    // A digit that was given a role would no longer be a cost.
    let in_question = |symbol: char| counts.has(symbol) && !legend.cost_digits().contains(symbol);
    let is_trusted = legend.known.is_some() || legend.end_symbols_in(counts) == BOTH_ENDS;
    let decided = if is_trusted { &legend.symbols } else { &legend.given }.keeping(in_question);
    let left = decided.unknown_in(counts).replace(|symbol| !in_question(symbol), "");

    let mut ranked = Vec::new();
    for (rank_of_ends, ends) in ways_to_choose_ends(&decided, &left, counts).into_iter().enumerate()
    {
        let wall_or_floor = left.replace(|symbol| ends.knows(symbol), "");
        for (rank_of_wall, wall) in
            ways_to_choose_walls(&ends, &wall_or_floor, border).into_iter().enumerate()
        {
            let mut symbols = ends.clone();
            symbols.floor += &wall_or_floor.replace(|symbol| wall.contains(symbol), "");
            symbols.wall += &wall;
            // A symbol that appears only once is an end, unless a gap in the outer wall can be that
            // end.
            let gaps: u64 = symbols.floor.chars().map(|floor| border.count(floor)).sum();
            let ignores_a_likely_end = (symbols.entrance.is_empty() || symbols.exit.is_empty())
                && wall_or_floor.contains(|symbol| may_be_a_lone_end(counts, symbol));
            if !ignores_a_likely_end || GAPS_THAT_ARE_ENDS.contains(&gaps) {
                ranked.push((rank_of_ends + rank_of_wall, symbols));
            }
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(MOST_OFFERED).map(|(_, symbols)| symbols).collect()
}

fn may_be_a_lone_end(counts: &SymbolCounts, symbol: char) -> bool {
    counts.count(symbol) == 1 && !symbol.is_whitespace() && !SURE_FLOORS.contains(symbol)
}

/// The ways to choose symbols for the ends. The entrance's symbol must appear only once.
/// The exit's may appear more often, if two other symbols are commoner.
fn ways_to_choose_ends(decided: &Symbols, left: &str, counts: &SymbolCounts) -> Vec<Symbols> {
    let two_commonest: Vec<char> =
        counts.commonest_first().into_iter().take(WALL_AND_FLOOR).collect();
    let for_role = |role: &str, may_repeat: bool| -> Vec<Option<char>> {
        let may_be = |&symbol: &char| {
            let is_wall_or_floor = two_commonest.contains(&symbol) || is_familiar_floor(symbol);
            role.is_empty()
                && (may_be_a_lone_end(counts, symbol) || may_repeat && !is_wall_or_floor)
        };
        left.chars().filter(may_be).map(Some).chain([None]).collect()
    };
    let mut ways = Vec::new();
    for entrance in for_role(&decided.entrance, false) {
        // Several exits are offered only if there is an entrance.
        let exits = for_role(&decided.exit, entrance.is_some() || !decided.entrance.is_empty());
        for exit in exits.into_iter().filter(|&exit| exit.is_none() || exit != entrance) {
            let mut symbols = decided.clone();
            symbols.entrance.extend(entrance);
            symbols.exit.extend(exit);
            ways.push(symbols);
        }
    }
    let unlikeliness = |end: &str, familiar: &str| match end.chars().next() {
        None => PENALTY_FOR_NO_END,
        Some(symbol) => {
            let is_familiar = familiar.contains([symbol, symbol.to_ascii_uppercase()]);
            PENALTY_FOR_REPEATED_SYMBOL * usize::from(counts.count(symbol) > 1)
                + PENALTY_FOR_UNFAMILIAR_SYMBOL * usize::from(!is_familiar)
        }
    };
    ways.sort_by_key(|way| unlikeliness(&way.entrance, ENTRANCES) + unlikeliness(&way.exit, EXITS));
    ways
}

/// The ways to choose wall symbols from `wall_or_floor`: one main symbol, and perhaps some rare
/// ones too.
fn ways_to_choose_walls(
    decided: &Symbols,
    wall_or_floor: &str,
    border: &SymbolCounts,
) -> Vec<String> {
    let possible = wall_or_floor.replace(|symbol| SURE_FLOORS.contains(symbol), "");
    let is_outer_wall = |wall: &str| {
        Fraction(wall.chars().map(|one| border.count(one)).sum(), border.total()) >= LEAST_OF_BORDER
    };
    let is_solid = |wall: &str| wall.contains(|symbol| SOLID.contains(symbol));
    let strokes = possible.replace(|symbol| !"+-|_".contains(symbol) && !is_box(symbol), "");
    // `wall_or_floor` has the commonest symbols first, and the wall is one of the first two.
    let is_main = |&symbol: &char| {
        is_familiar_wall(symbol)
            || wall_or_floor.chars().take(WALL_AND_FLOOR).any(|common| common == symbol)
    };
    let singles = possible.chars().filter(is_main).map(String::from);
    let mut mains: Vec<String> =
        singles.chain((strokes.chars().count() > 1).then_some(strokes)).collect();
    mains.retain(|wall| !is_solid(&possible) || is_solid(wall) || is_outer_wall(wall));
    mains.sort_by_key(|wall| {
        let place = WALLS.find(|symbol| wall.contains(symbol)).unwrap_or(WALLS.len());
        (!is_outer_wall(wall), !wall.contains(is_familiar_wall), place, wall.len() == 1)
    });
    if !decided.wall.is_empty() || mains.is_empty() {
        mains = vec![String::new()];
    }
    let with_more = mains.iter().flat_map(|main| {
        let mut others = wall_or_floor.replace(|symbol| main.contains(symbol), "");
        if decided.floor.is_empty() && !others.contains(|symbol| SURE_FLOORS.contains(symbol)) {
            others = others.chars().skip(1).collect();
        }
        others.retain(|symbol| possible.contains(symbol));
        let one_more: Vec<String> = others.chars().map(|other| format!("{main}{other}")).collect();
        (one_more.len() > 1).then(|| format!("{main}{others}")).into_iter().chain(one_more)
    });
    let mut seen = BTreeSet::new();
    let ways = mains
        .iter()
        .cloned()
        .chain(with_more)
        .filter(|_| wall_or_floor.chars().count() <= MOST_WALL_OR_FLOOR);
    ways.filter(|wall| seen.insert(wall.chars().collect::<BTreeSet<_>>())).collect()
}
