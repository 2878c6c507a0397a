//! Exact ratios, for rules such as "at least 4 rooms in 5".

use std::cmp::Ordering;

/// A value above this means "most".
pub const HALF: Fraction = fraction(1, 2);

/// A `part` of a `whole`. 0 of 0 compares as equal to every fraction.
#[derive(Clone, Copy)]
pub struct Fraction {
    part: usize,
    whole: usize,
}

pub const fn fraction(part: usize, whole: usize) -> Fraction {
    Fraction { part, whole }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Fraction {
    /// Multiplies instead of dividing, so nothing is rounded and a whole may be 0.
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let ours = self.part as u128 * other.whole as u128;
        Some(ours.cmp(&(other.part as u128 * self.whole as u128)))
    }
}
