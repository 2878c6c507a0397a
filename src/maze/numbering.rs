//! A number for each room, such that a move is an addition.

use super::geometry::{Direction, Offset, Room, Size};

/// Numbers the rooms row by row. One extra column, and an extra row at either
/// end, make a border, so every room has four neighbours and no edge test.
/// The numbers begin at 1, which leaves 0 to mean "none".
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

    /// One more than the highest number.
    pub const fn count(self) -> u32 {
        1 + self.row_length() * (self.size.rows + 2)
    }

    pub const fn index(self, room: Room) -> u32 {
        1 + (room.row + 1) * self.row_length() + room.col
    }

    pub const fn room(self, index: u32) -> Room {
        Room::new((index - 1) / self.row_length() - 1, (index - 1) % self.row_length())
    }

    /// What to add to an index to move one room.
    pub const fn stride(self, direction: Direction) -> i32 {
        let Offset { down, right } = direction.offset();
        down * self.row_length().cast_signed() + right
    }
}
