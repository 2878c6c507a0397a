//! How a maze is stored: a byte a room, inside a border of wall.

use super::geometry::{Direction, Offset, Room, Size};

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

    pub const fn set(&mut self, flag: Self) {
        self.0 |= flag.0;
    }

    pub const fn clear(&mut self, flag: Self) {
        self.0 &= !flag.0;
    }
}

/// Numbers the tiles row by row. One extra column, and an extra row at either
/// end, make a border, so every room has four neighbours and no edge test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    size: Size,
}

impl Numbering {
    pub const fn new(size: Size) -> Self {
        Self { size }
    }

    const fn row_length(self) -> u32 {
        self.size.cols + 1
    }

    pub const fn tile_count(self) -> u32 {
        self.row_length() * (self.size.rows + 2)
    }

    pub const fn index(self, room: Room) -> u32 {
        (room.row + 1) * self.row_length() + room.col
    }

    pub const fn room(self, index: u32) -> Room {
        Room::new((index / self.row_length()).wrapping_sub(1), index % self.row_length())
    }

    /// The tiles that are no rooms.
    pub fn border(self) -> impl Iterator<Item = u32> {
        let (row, count) = (self.row_length(), self.tile_count());
        (0..row).chain((row - 1..count).step_by(row as usize)).chain(count - row..count)
    }

    /// What to add to an index to move one room.
    pub const fn stride(self, direction: Direction) -> i32 {
        let Offset { down, right } = direction.offset();
        down * self.row_length().cast_signed() + right
    }
}
