//! Exact comparisons of the kind "more than two thirds of the border is wall".

use std::cmp::Ordering;

/// A part of a whole. Two are compared by cross-multiplying, so nothing is rounded.
#[derive(Clone, Copy, Debug)]
pub struct Fraction(pub u64, pub u64);

impl Fraction {
    /// More than this is a majority.
    pub const HALF: Self = Self(1, 2);

    /// A fraction of two counts. 0 of 0 is equal to every fraction, and never less or greater.
    pub fn of(part: impl TryInto<u64>, whole: impl TryInto<u64>) -> Self {
        Self(part.try_into().unwrap_or(u64::MAX), whole.try_into().unwrap_or(u64::MAX))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        product(self.0, other.1).partial_cmp(&product(other.0, self.1))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}
