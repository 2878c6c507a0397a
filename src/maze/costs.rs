//! What it costs to enter each room.

use std::fmt;
use std::sync::Arc;

/// What it costs to enter a room: from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u8);

impl Cost {
    pub const PLAIN: Self = Self(1);
    pub const GREATEST: Self = Self(9);
    pub const RULE: &str = "a cost from 1 to 9";

    pub fn new(amount: u32) -> Option<Self> {
        (1..=9).contains(&amount).then_some(Self(amount as u8))
    }

    pub fn of_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)?)
    }

    pub fn parse(word: &str) -> Option<Self> {
        Self::new(word.parse().ok()?)
    }

    #[inline]
    pub const fn amount(self) -> u32 {
        self.0 as u32
    }

    /// Whether it is more than 1, the cost of plain floor.
    pub const fn is_costly(self) -> bool {
        self.0 > 1
    }

    pub const fn digit(self) -> char {
        (b'0' + self.0) as char
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A cost for each room, by the room's number. It takes no memory while all costs are 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    /// Each cost minus 1. A search shares this array with its maze.
    extras: Arc<Vec<u8>>,
    rough_count: usize,
}

impl Costs {
    #[inline(always)]
    pub fn get(&self, index: u32) -> Cost {
        Cost(1 + self.extras.get(index as usize).copied().unwrap_or(0))
    }

    pub const fn are_all_plain(&self) -> bool {
        self.rough_count == 0
    }

    pub fn first_costly(&self) -> Option<Cost> {
        self.extras.iter().map(|extra| Cost(1 + extra)).find(|cost| cost.is_costly())
    }

    /// Sets the cost at `index`. `count` is how many numbers the maze has.
    pub(super) fn set(&mut self, index: u32, cost: Cost, count: u32) {
        let old = self.get(index);
        if old == cost {
            return;
        }
        if self.are_all_plain() {
            self.extras = Arc::new(vec![0; count as usize]);
        }
        Arc::make_mut(&mut self.extras)[index as usize] = cost.0 - 1;
        self.rough_count += usize::from(cost.is_costly());
        self.rough_count -= usize::from(old.is_costly());
        if self.are_all_plain() {
            *self = Self::default();
        }
    }
}
