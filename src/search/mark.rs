//! The byte that the search keeps for each node.

use super::Marking;
use crate::maze::Direction;

/// What the search knows of a node. The two lowest bits are the move that reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub u8);

impl Mark {
    pub const UNSEEN: Self = Self(0);
    pub const QUEUED: Self = Self(1 << 2);
    pub const EXPLORED: Self = Self(1 << 3);
    pub const GOAL: Self = Self(1 << 4);
    /// Walls are marked from the start, so one test rules out walls and seen rooms alike.
    pub const WALL: Self = Self(1 << 7);

    pub const fn moved(direction: Direction) -> Self {
        Self(direction as u8)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without_move(self) -> Self {
        Self(self.0 & !3)
    }

    pub const fn has_any(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    pub const fn last_move(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }
}

impl Marking {
    /// The flag that counts as "marked".
    pub(super) const fn flag(self) -> Mark {
        match self {
            Self::Enqueue => Mark::QUEUED,
            Self::Dequeue => Mark::EXPLORED,
        }
    }
}
