//! The order in which a room's neighbours are tried.

use std::fmt;

use crate::maze::Direction;

/// Each direction once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    pub const CLOCKWISE: Self = Self(Direction::ALL);

    pub fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }

    pub fn parse(letters: &str) -> Option<Self> {
        let directions: Option<Vec<_>> = letters.chars().map(Direction::from_letter).collect();
        Self::new(directions?.try_into().ok()?)
    }

    /// All 24 orders, the default one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let digit = |number: usize, place: usize| Direction::ALL[(number >> (2 * place)) & 3];
        (0..256).filter_map(move |number| Self::new([3, 2, 1, 0].map(|place| digit(number, place))))
    }

    #[inline]
    pub const fn sides(self) -> [Direction; 4] {
        self.0
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}
