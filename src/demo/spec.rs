//! Which queue it is: its kind, its bug, and the capacity that it starts with.

use super::bug::Bug;
use super::kind::Kind;

const MOST_CAPACITY: u32 = 100_000;
pub const CAPACITY_RULE: &str = "a capacity from 1 to the limit of 100,000";

/// The bug, if there is one, is always one that the kind can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueSpec {
    kind: Kind,
    bug: Option<Bug>,
    /// How many slots an array has at first.
    capacity: u32,
}

impl QueueSpec {
    pub const DEFAULT: Self = Self { kind: Kind::Linked, bug: None, capacity: 4 };

    pub const fn kind(self) -> Kind {
        self.kind
    }

    pub const fn bug(self) -> Option<Bug> {
        self.bug
    }

    pub const fn capacity(self) -> u32 {
        self.capacity
    }

    /// This removes the bug, if it belongs to another kind of queue.
    pub fn with_kind(self, kind: Kind) -> Self {
        Self { kind, bug: self.bug.filter(|bug| bug.kind() == kind), ..self }
    }

    /// This also changes the kind to the one that the bug belongs to.
    pub fn with_bug(self, bug: Option<Bug>) -> Self {
        Self { kind: bug.map_or(self.kind, Bug::kind), bug, ..self }
    }

    /// `None` unless `word` follows [`CAPACITY_RULE`].
    pub fn with_capacity(self, word: &str) -> Option<Self> {
        let capacity = word.parse().ok().filter(|number| (1..=MOST_CAPACITY).contains(number))?;
        Some(Self { capacity, ..self })
    }

    /// Whether a ring has the variable `size`.
    pub fn has_size(self) -> bool {
        self.bug != Some(Bug::FullLooksEmpty)
    }
}
