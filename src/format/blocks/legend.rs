//! Settling what a table's symbols mean, and saying what was guessed.

use super::legends::{KnownLegend, Unmarked};
use super::{costs, infer};
use crate::format::census::Census;
use crate::format::source::Source;
use crate::format::symbols::{MINUS_ONE, Symbols};

/// What a table is known to be, before its symbols are counted.
#[derive(Clone, Copy)]
pub enum Style {
    Grid,
    Course(&'static KnownLegend),
    Matrix,
}

pub struct Legend {
    pub symbols: Symbols,
    /// The part that the user or the file has stated.
    pub given: Symbols,
    pub known: Option<&'static KnownLegend>,
    /// For a matrix of 0 and 1 that does not say which is wall.
    pub other_way_round: Option<Symbols>,
}

impl Legend {
    pub fn settle(style: Style, census: &Census, given: Symbols) -> Self {
        let known = match style {
            Style::Grid => KnownLegend::explaining(census, &given),
            Style::Course(known) => Some(known),
            Style::Matrix => return Self::of_matrix(census, given),
        };
        let mut symbols = match known {
            Some(known) => given.over(&known.symbols()),
            None => infer::legend(census, &given),
        };
        if known.is_some_and(|known| known.others_are_walls) {
            let others: String =
                census.symbols().filter(|&symbol| !symbols.knows(symbol)).collect();
            symbols.wall += &others;
        }
        let mut legend = Self { symbols, given, known, other_way_round: None };
        legend.symbols.floor += &legend.cost_digits();
        legend
    }

    /// The digits that are floor, and say what it costs.
    pub fn cost_digits(&self) -> String {
        let has_costs = self.known.is_some_and(|known| known.has_costs);
        if has_costs { costs::free_digits(&self.given) } else { String::new() }
    }

    fn of_matrix(census: &Census, given: Symbols) -> Self {
        let with = |wall: char, floor: &str| {
            let digits = Symbols { wall: wall.into(), floor: floor.into(), ..Symbols::default() };
            infer::legend(census, &given.over(&digits))
        };
        let (symbols, other_way_round) = if census.has(MINUS_ONE) && !census.has('1') {
            (with(MINUS_ONE, "0"), None)
        } else if given.wall.contains('0') || given.floor.contains('1') {
            (with('0', "1"), None)
        } else {
            let is_open_question = !given.knows('0') && !given.knows('1');
            (with('1', "0"), is_open_question.then(|| with('0', "1")))
        };
        Self { symbols, given, known: None, other_way_round }
    }

    pub fn turn_round(&mut self) {
        if let Some(other) = &mut self.other_way_round {
            std::mem::swap(&mut self.symbols, other);
        }
    }

    pub fn unmarked_ends(&self, style: Style) -> Unmarked {
        match (style, self.known) {
            (Style::Matrix, _) => Unmarked::AtCorners,
            _ if !self.given.entrance.is_empty() && !self.given.exit.is_empty() => {
                Unmarked::Nowhere
            }
            (_, Some(known)) if self.given.entrance.is_empty() => known.ends,
            _ => Unmarked::AtGaps,
        }
    }

    /// A known legend is no guess, until the user `has_overruled` a part of it.
    pub fn warn_of_guesses(&self, source: &mut Source<'_>, census: &Census, has_overruled: bool) {
        let is_of_known = |symbol: char| {
            !has_overruled && self.known.is_some_and(|known| known.symbols().knows(symbol))
        };
        let is_stated = |symbol| self.given.knows(symbol) || self.cost_digits().contains(symbol);
        let guessed = self
            .symbols
            .keeping(|symbol| census.has(symbol) && !is_stated(symbol) && !is_of_known(symbol));
        if guessed == Symbols::default() {
            return;
        }
        let other_way = (self.other_way_round.as_ref())
            .map(|other| format!("; wall={} reads it the other way", other.wall));
        source.warn(format!(
            "assumed {}{}",
            guessed.as_options(str::to_owned),
            other_way.unwrap_or_default()
        ));
    }
}
