//! What stands around a room, in a maze whose walls are between rooms.

use super::geometry::Direction;

/// What is known of a room without a lookup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    pub const HAS_KEYS: Self = Self(1 << 4);
    /// The room has a door, or a room next to it holds a key.
    pub const BY_DOOR_OR_KEY: Self = Self(1 << 5);

    /// That side has a wall or a door.
    #[inline]
    pub const fn barrier(side: Direction) -> Self {
        Self(1 << side as u8)
    }

    #[inline]
    pub const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    pub const fn set(&mut self, flag: Self) {
        self.0 |= flag.0;
    }

    pub const fn clear(&mut self, flag: Self) {
        self.0 &= !flag.0;
    }
}
