//! A number for each room, chosen so that a move only adds to the number or subtracts from it.
//!
//! The maze gets a border, so every room has four neighbours, and no code tests for the edge.
//! It is then cut into vertical strips, and each strip is numbered row by row:
//!
//! ```text
//!  0  1  2  3 │ 12 13 14 15
//!  4  5  6  7 │ 16 17 18 19
//!  8  9 10 11 │ 20 21 22 23
//! ```
//!
//! That keeps neighbours near each other in memory. If we numbered whole rows, each row of a large
//! maze would be on a different page of memory, and the search would be slower.

use std::hint;

use super::geometry::{Direction, Room, Size};

/// The width of a strip, which fills one line of the processor's cache. A narrow maze uses less.
pub const FULL_STRIP: u32 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// A power of two.
    strip_width: u32,
    strip_area: u32,
    strips: u32,
}

impl Numbering {
    pub fn new(size: Size) -> Self {
        let (cols, rows) = (size.cols + 2, size.rows + 2);
        let strip_width = cols.next_power_of_two().min(FULL_STRIP);
        Self { strip_width, strip_area: strip_width * rows, strips: cols.div_ceil(strip_width) }
    }

    /// One more than the highest number.
    #[inline]
    pub const fn count(self) -> u32 {
        self.strip_area * self.strips
    }

    pub const fn index(self, room: Room) -> u32 {
        let (row, col) = (room.row + 1, room.col + 1);
        let strip = col >> self.strip_width.trailing_zeros();
        strip * self.strip_area + row * self.strip_width + self.within_strip(col)
    }

    #[inline]
    pub const fn room(self, index: u32) -> Room {
        let (strip, rest) = (index / self.strip_area, index % self.strip_area);
        let row = rest >> self.strip_width.trailing_zeros();
        Room { row: row - 1, col: strip * self.strip_width + self.within_strip(rest) - 1 }
    }

    /// The number on that side of the room numbered `index`.
    #[inline(always)]
    pub fn beside(self, index: u32, side: Direction) -> u32 {
        let last = self.strip_width - 1;
        match side {
            Direction::North => index - self.strip_width,
            Direction::South => index + self.strip_width,
            Direction::East if self.within_strip(index) != last => index + 1,
            Direction::West if self.within_strip(index) != 0 => index - 1,
            Direction::East => rarely(index + self.strip_area - last),
            Direction::West => rarely(index + last - self.strip_area),
        }
    }

    /// Whether the maze is wide enough for strips of the full width.
    #[inline]
    pub const fn has_full_strips(self) -> bool {
        self.strip_width == FULL_STRIP
    }

    #[inline]
    const fn within_strip(self, number: u32) -> u32 {
        number & (self.strip_width - 1)
    }
}

/// Returns `value`, and tells the compiler that this branch is rarely taken.
#[inline(always)]
fn rarely(value: u32) -> u32 {
    hint::cold_path();
    value
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_room_has_its_own_number_and_its_neighbours_theirs() {
        for size in
            [1, 2, 3, 6, 7, 30, 31, 62, 63, 64, 126, 127, 200].map(|cols| Size { cols, rows: 3 })
        {
            let numbering = Numbering::new(size);
            let numbers: HashSet<u32> = size.rooms().map(|room| numbering.index(room)).collect();
            for room in size.rooms() {
                let index = numbering.index(room);
                assert_eq!(numbering.room(index), room);
                for side in Direction::ALL {
                    let (next, beside) = (room.towards(side), numbering.beside(index, side));
                    if size.contains(next) {
                        assert_eq!(beside, numbering.index(next));
                    } else {
                        assert!(
                            (1..numbering.count()).contains(&beside) && !numbers.contains(&beside)
                        );
                    }
                }
            }
        }
    }
}
