//! How often each symbol appears in a grid.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::fraction::Fraction;

/// A maze may have two exits, so a symbol with fewer cells than this can always be an end.
const FEWEST_OF_A_COMMON_SYMBOL: u64 = 3;
/// Ends are a small part of a maze. A symbol that covers more than this is wall or floor.
const MOST_FOR_ENDS: Fraction = Fraction(1, 8);
/// Beside `#`, a `*` is most likely an exit, so it takes more cells to show that it is not.
const FEWEST_STARS_BESIDE_WALLS: u64 = 5;
/// For the same reason, the stars must cover a larger part of the grid.
const MOST_FOR_STARS_BESIDE_WALLS: Fraction = Fraction(1, 4);
/// With more kinds of symbol than this, a pass for each is slower than one pass for all.
const MOST_PASSES: usize = 16;

/// A grid with this many common symbols has one for its wall and one for its floor.
pub const WALL_AND_FLOOR: usize = 2;

/// Whether a symbol in `count` of `total` cells is too common to be an entrance or an exit.
pub fn is_common(count: u64, total: u64) -> bool {
    count >= FEWEST_OF_A_COMMON_SYMBOL && Fraction(count, total) > MOST_FOR_ENDS
}

#[derive(Clone, Debug, Default)]
pub struct SymbolCounts {
    counts: BTreeMap<char, u64>,
    total: u64,
}

impl SymbolCounts {
    pub fn add(&mut self, symbol: char, count: u64) {
        if count > 0 {
            *self.counts.entry(symbol).or_default() += count;
            self.total += count;
        }
    }

    /// Counts every character of `row`.
    pub fn add_row(&mut self, row: &str) {
        // A row has few kinds of symbol, and one pass with memchr for each is very quick.
        let mut left = row.len() as u64;
        for (&symbol, count) in
            self.counts.iter_mut().take(MOST_PASSES).filter(|(symbol, _)| symbol.is_ascii())
        {
            let found = memchr::memchr_iter(symbol as u8, row.as_bytes()).count() as u64;
            *count += found;
            self.total += found;
            left -= found;
        }
        if left > 0 {
            let done: Vec<char> = self.symbols().take(MOST_PASSES).filter(char::is_ascii).collect();
            row.chars()
                .filter(|symbol| !done.contains(symbol))
                .for_each(|symbol| self.add(symbol, 1));
        }
    }

    pub fn count(&self, symbol: char) -> u64 {
        self.counts.get(&symbol).copied().unwrap_or(0)
    }

    pub const fn total(&self) -> u64 {
        self.total
    }

    pub fn has(&self, symbol: char) -> bool {
        self.counts.contains_key(&symbol)
    }

    pub fn has_any(&self, symbols: &str) -> bool {
        symbols.chars().any(|symbol| self.has(symbol))
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.counts.keys().copied()
    }

    pub fn commonest_first(&self) -> Vec<char> {
        let mut symbols: Vec<char> = self.symbols().collect();
        symbols.sort_by_key(|&symbol| Reverse(self.count(symbol)));
        symbols
    }

    /// Whether `symbol` is too common to be an entrance or an exit.
    pub fn is_common(&self, symbol: char) -> bool {
        is_common(self.count(symbol), self.total)
    }

    /// Whether there are too many `*` for them to be exits. Some courses use `*` for walls.
    pub fn has_too_many_stars(&self) -> bool {
        if self.has('#') {
            let stars = self.count('*');
            stars >= FEWEST_STARS_BESIDE_WALLS
                && Fraction(stars, self.total) > MOST_FOR_STARS_BESIDE_WALLS
        } else {
            self.is_common('*')
        }
    }
}
