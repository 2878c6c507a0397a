//! How a maze is stored: a byte a room, inside a border of wall.

use super::{Direction, Room, Size};

/// What is known of a room without a lookup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(u8);

impl Tile {
    // Bits 0 to 3 say which sides have a wall or a door.
    pub const FLOOR: Self = Self(0);
    pub const HAS_KEYS: Self = Self(1 << 4);
    pub const HAS_DOOR: Self = Self(1 << 5);
    pub const SOLID: Self = Self(1 << 7);

    pub const fn barrier(side: Direction) -> Self {
        Self(1 << side as u8)
    }

    pub const fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    pub const fn set(&mut self, flag: Self, on: bool) {
        self.0 = if on { self.0 | flag.0 } else { self.0 & !flag.0 };
    }
}

/// Numbers the tiles row by row. One extra column, and an extra row at either
/// end, make a border, so every room has four neighbours and no edge test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
}

impl Layout {
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    const fn stride(self) -> u32 {
        self.size.cols + 1
    }

    pub const fn tile_count(self) -> u32 {
        self.stride() * (self.size.rows + 2)
    }

    pub const fn index(self, room: Room) -> u32 {
        (room.row + 1) * self.stride() + room.col
    }

    pub const fn room(self, index: u32) -> Room {
        Room::new((index / self.stride()).wrapping_sub(1), index % self.stride())
    }

    /// The tiles that are no rooms.
    pub fn border(self) -> impl Iterator<Item = u32> {
        let (stride, count) = (self.stride(), self.tile_count());
        (0..stride).chain((stride - 1..count).step_by(stride as usize)).chain(count - stride..count)
    }

    /// What to add to an index to move one room.
    pub const fn offset(self, direction: Direction) -> i32 {
        let (down, right) = direction.delta();
        down * self.stride().cast_signed() + right
    }
}
