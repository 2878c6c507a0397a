//! The legends to offer for a grid whose symbols are not settled.

use std::collections::BTreeSet;

use super::legend::{Legend, SURE_FLOORS, is_familiar_floor, is_familiar_wall};
use crate::format::census::Census;
use crate::format::drawing::is_box;
use crate::format::symbols::{ENTRANCES, EXITS, SOLID, Symbols, WALLS};

const MOST_OFFERED: usize = 8;
/// With more symbols than this left for wall and floor, the right legend is unlikely to be offered.
const MOST_GROUND: usize = 7;

/// Each gives every symbol a role. The likeliest is first.
pub fn alternatives(legend: &Legend, census: &Census, border: &Census) -> Vec<Symbols> {
    // A digit that was given a role would no longer be a cost.
    let in_question = |symbol: char| census.has(symbol) && !legend.cost_digits().contains(symbol);
    let is_trusted = legend.known.is_some() || legend.ends_marked_in(census) == 2;
    let settled = if is_trusted { &legend.symbols } else { &legend.given }.keeping(in_question);
    let left = settled.unknown_in(census).replace(|symbol| !in_question(symbol), "");

    let mut ranked = Vec::new();
    for (rank_of_ends, ends) in ways_to_mark_ends(&settled, &left, census).into_iter().enumerate() {
        let ground = left.replace(|symbol| ends.knows(symbol), "");
        for (rank_of_wall, wall) in ways_to_wall(&ends, &ground, border).into_iter().enumerate() {
            let mut symbols = ends.clone();
            symbols.floor += &ground.replace(|symbol| wall.contains(symbol), "");
            symbols.wall += &wall;
            // A symbol that stands alone is an end, unless a gap in the outer wall can be that end.
            let gaps: u64 = symbols.floor.chars().map(|floor| border.count(floor)).sum();
            let is_end_passed_over = (symbols.entrance.is_empty() || symbols.exit.is_empty())
                && ground.contains(|symbol| may_be_a_lone_end(census, symbol));
            if !is_end_passed_over || (1..=2).contains(&gaps) {
                ranked.push((rank_of_ends + rank_of_wall, symbols));
            }
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(MOST_OFFERED).map(|(_, symbols)| symbols).collect()
}

fn may_be_a_lone_end(census: &Census, symbol: char) -> bool {
    census.count(symbol) == 1 && !symbol.is_whitespace() && !SURE_FLOORS.contains(symbol)
}

/// The entrance stands alone. So does the exit, or else two commoner symbols are wall and floor.
fn ways_to_mark_ends(settled: &Symbols, left: &str, census: &Census) -> Vec<Symbols> {
    let two_commonest: Vec<char> = census.commonest_first().into_iter().take(2).collect();
    let for_role = |role: &str, may_repeat: bool| -> Vec<Option<char>> {
        let may_be = |&symbol: &char| {
            let is_ground = two_commonest.contains(&symbol) || is_familiar_floor(symbol);
            role.is_empty() && (may_be_a_lone_end(census, symbol) || may_repeat && !is_ground)
        };
        left.chars().filter(may_be).map(Some).chain([None]).collect()
    };
    let mut ways = Vec::new();
    for entrance in for_role(&settled.entrance, false) {
        // Several exits are offered only beside an entrance.
        let exits = for_role(&settled.exit, entrance.is_some() || !settled.entrance.is_empty());
        for exit in exits.into_iter().filter(|&exit| exit.is_none() || exit != entrance) {
            let mut symbols = settled.clone();
            symbols.entrance.extend(entrance);
            symbols.exit.extend(exit);
            ways.push(symbols);
        }
    }
    let unlikeliness = |end: &str, familiar: &str| match end.chars().next() {
        None => 4,
        Some(symbol) => {
            let is_familiar = familiar.contains([symbol, symbol.to_ascii_uppercase()]);
            2 * usize::from(census.count(symbol) > 1) + usize::from(!is_familiar)
        }
    };
    ways.sort_by_key(|way| unlikeliness(&way.entrance, ENTRANCES) + unlikeliness(&way.exit, EXITS));
    ways
}

/// What the `ground` may add to the wall: one main symbol, and perhaps the rare ones besides.
fn ways_to_wall(settled: &Symbols, ground: &str, border: &Census) -> Vec<String> {
    let possible = ground.replace(|symbol| SURE_FLOORS.contains(symbol), "");
    let is_outer_wall = |wall: &str| {
        10 * wall.chars().map(|one| border.count(one)).sum::<u64>() >= 9 * border.total()
    };
    let is_solid = |wall: &str| wall.contains(|symbol| SOLID.contains(symbol));
    let strokes = possible.replace(|symbol| !"+-|_".contains(symbol) && !is_box(symbol), "");
    let is_main = |&symbol: &char| {
        is_familiar_wall(symbol) || ground.chars().take(2).any(|common| common == symbol)
    };
    let singles = possible.chars().filter(is_main).map(String::from);
    let mut mains: Vec<String> =
        singles.chain((strokes.chars().count() > 1).then_some(strokes)).collect();
    mains.retain(|wall| !is_solid(&possible) || is_solid(wall) || is_outer_wall(wall));
    mains.sort_by_key(|wall| {
        let place = WALLS.find(|symbol| wall.contains(symbol)).unwrap_or(WALLS.len());
        (!is_outer_wall(wall), !wall.contains(is_familiar_wall), place, wall.len() == 1)
    });
    if !settled.wall.is_empty() || mains.is_empty() {
        mains = vec![String::new()];
    }
    let with_more = mains.iter().flat_map(|main| {
        let mut others = ground.replace(|symbol| main.contains(symbol), "");
        if settled.floor.is_empty() && !others.contains(|symbol| SURE_FLOORS.contains(symbol)) {
            others = others.chars().skip(1).collect();
        }
        others.retain(|symbol| possible.contains(symbol));
        let one_more: Vec<String> = others.chars().map(|other| format!("{main}{other}")).collect();
        (one_more.len() > 1).then(|| format!("{main}{others}")).into_iter().chain(one_more)
    });
    let mut seen = BTreeSet::new();
    let ways =
        mains.iter().cloned().chain(with_more).filter(|_| ground.chars().count() <= MOST_GROUND);
    ways.filter(|wall| seen.insert(wall.chars().collect::<BTreeSet<_>>())).collect()
}
