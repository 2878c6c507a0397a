//! What a table's symbols may mean, by what was stated and by convention.

use super::costs;
use super::legends::{DefaultEnds, KnownLegend};
use crate::format::source::Source;
use crate::format::symbol_counts::{SymbolCounts, WALL_AND_FLOOR};
use crate::format::symbols::{ENTRANCES, EXITS, FLOORS, MINUS_ONE, SOLID, Symbols, WALLS};

/// Symbols that are never taken for a wall.
pub const SURE_FLOORS: &str = " .·░□⬜";

/// What a table is known to be, before its symbols are counted.
#[derive(Clone, Copy)]
pub enum TableKind {
    Grid,
    Course(&'static KnownLegend),
    Matrix,
}

#[derive(Clone)]
pub struct Legend {
    pub symbols: Symbols,
    /// The part that the user or the file has stated.
    pub given: Symbols,
    pub known: Option<&'static KnownLegend>,
}

impl Legend {
    /// A course's legend if one fits. Otherwise it has only the `given` symbols and the usual ends.
    pub fn new(kind: TableKind, counts: &SymbolCounts, given: Symbols) -> Self {
        let known = match kind {
            TableKind::Grid => KnownLegend::explaining(counts, &given),
            TableKind::Course(known) => Some(known),
            TableKind::Matrix => None,
        };
        let mut symbols = match known {
            Some(known) => given.over(&known.symbols()),
            None => with_usual_ends(counts, given.clone()),
        };
        if known.is_some_and(|known| known.others_are_walls) {
            symbols.wall += &symbols.unknown_in(counts);
        }
        let mut legend = Self { symbols, given, known };
        legend.symbols.floor += &legend.cost_digits();
        legend
    }

    /// The ways to make the symbols that are left a wall and a floor: one, two, or none if there
    /// are more symbols than roles. One that follows a convention comes first.
    pub fn completions(&self, kind: TableKind, counts: &SymbolCounts) -> Vec<Self> {
        let mut left = self.symbols.unknown_in(counts);
        let is_matrix = matches!(kind, TableKind::Matrix);
        let (has_wall, has_floor) = (!self.symbols.wall.is_empty(), !self.symbols.floor.is_empty());
        // A matrix with no 1 in it still gets 1 as its wall, for other mazes that are written in
        // its layout.
        for bit in
            ['0', '1'].into_iter().filter(|&bit| !counts.has(bit) && !self.symbols.knows(bit))
        {
            let lacks_a_role =
                left.chars().count() + usize::from(has_wall) + usize::from(has_floor)
                    < WALL_AND_FLOOR;
            left.extend((is_matrix && lacks_a_role).then_some(bit));
        }
        let is_wall_or_floor = |symbol: char| match symbol {
            // In a matrix it is an empty cell.
            ' ' => !is_matrix,
            _ => counts.is_common(symbol) || is_familiar_wall(symbol) || is_familiar_floor(symbol),
        };
        let ways = match left.chars().collect::<Vec<_>>()[..] {
            [] => return vec![self.clone()],
            _ if !left.chars().all(is_wall_or_floor) => vec![],
            [only] => vec![(Some(only), None), (None, Some(only))],
            [one, other] => vec![(Some(one), Some(other)), (Some(other), Some(one))],
            _ => vec![],
        };
        let mut legends = Vec::new();
        for (wall, floor) in ways {
            let is_free = !(has_wall && wall.is_some() || has_floor && floor.is_some());
            if is_free && !wall.is_some_and(|wall| SURE_FLOORS.contains(wall)) {
                let mut legend = self.clone();
                legend.symbols.wall.extend(wall);
                legend.symbols.floor.extend(floor);
                legends.push(legend);
            }
        }
        legends.sort_by_key(|legend| !legend.is_conventional());
        legends
    }

    /// Whether the wall is `#` or a block, or the floor is a dot or a space, or both are familiar.
    pub fn is_conventional(&self) -> bool {
        let Symbols { wall, floor, .. } = &self.symbols;
        wall.contains(|symbol| SOLID.contains(symbol))
            || floor.contains(|symbol| SURE_FLOORS.contains(symbol))
            || wall.chars().all(is_familiar_wall) && floor.contains(is_familiar_floor)
    }

    /// How many of the two ends have a symbol in the grid.
    pub fn end_symbols_in(&self, counts: &SymbolCounts) -> usize {
        [&self.symbols.entrance, &self.symbols.exit]
            .into_iter()
            .filter(|end| counts.has_any(end))
            .count()
    }

    /// The digits that are floor, and say what it costs.
    pub fn cost_digits(&self) -> String {
        let has_costs = self.known.is_some_and(|known| known.has_costs);
        if has_costs { costs::free_digits(&self.given) } else { String::new() }
    }

    pub fn default_ends(&self, kind: TableKind) -> DefaultEnds {
        match (kind, self.known) {
            (TableKind::Matrix, _) => DefaultEnds::AtCorners,
            _ if !self.given.entrance.is_empty() && !self.given.exit.is_empty() => {
                DefaultEnds::Nowhere
            }
            (_, Some(known)) if self.given.entrance.is_empty() => known.ends,
            _ => DefaultEnds::AtGaps,
        }
    }

    /// Warns of each symbol whose role was guessed. A known legend counts as a guess only if
    /// the user `has_overruled` a part of it.
    pub fn warn_of_guesses(
        &self,
        source: &mut Source<'_>,
        counts: &SymbolCounts,
        has_overruled: bool,
    ) {
        let is_of_known = |symbol: char| {
            !has_overruled && self.known.is_some_and(|known| known.symbols().knows(symbol))
        };
        let is_stated = |symbol| self.given.knows(symbol) || self.cost_digits().contains(symbol);
        let guessed = self
            .symbols
            .keeping(|symbol| counts.has(symbol) && !is_stated(symbol) && !is_of_known(symbol));
        if guessed != Symbols::default() {
            source.warn(format!("assumed {}", guessed.as_options(str::to_owned)));
        }
    }
}

pub fn is_familiar_wall(symbol: char) -> bool {
    WALLS.contains(symbol) || ['1', MINUS_ONE].contains(&symbol)
}

pub fn is_familiar_floor(symbol: char) -> bool {
    FLOORS.contains(symbol) || " 0O".contains(symbol)
}

/// `symbols`, with the entrance and the exit that convention gives, where they have none.
fn with_usual_ends(counts: &SymbolCounts, mut symbols: Symbols) -> Symbols {
    // A digit can be an end only in a grid of 0 and 1.
    let has_bits = counts.has('0') && (counts.has('1') || counts.has(MINUS_ONE))
        || counts.symbols().all(|symbol| "01239".contains(symbol));
    let may_be_an_end = |symbol: char| match counts.count(symbol) {
        _ if symbol.is_ascii_digit() && !has_bits => false,
        0 => false,
        1 => true,
        _ if symbol == '*' => counts.has('#') && !counts.has_too_many_stars(),
        _ => "SsEeGgFf3".contains(symbol) && !counts.is_common(symbol),
    };
    let first = |symbols: &Symbols, list: &str| -> String {
        list.chars()
            .find(|&symbol| may_be_an_end(symbol) && !symbols.knows(symbol))
            .into_iter()
            .collect()
    };
    if symbols.entrance.is_empty() {
        symbols.entrance = first(&symbols, ENTRANCES);
    }
    // Entrance and exit, Begin and End, or Entrance and eXit.
    for (entrance, exits) in [("e", "x"), ("B", "EeGF"), ("E", "X*")] {
        let (entrance, exit) = (first(&symbols, entrance), first(&symbols, exits));
        if symbols.entrance.is_empty() && !entrance.is_empty() && !exit.is_empty() {
            symbols = symbols.over(&Symbols { entrance, exit, ..Symbols::default() });
        }
    }
    if symbols.exit.is_empty() {
        symbols.exit = first(&symbols, EXITS);
    }
    symbols
}
