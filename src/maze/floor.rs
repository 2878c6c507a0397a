//! Which rooms are floor, stored in one bit for each room.
//!
//! The passes over all rooms are `for` loops. The `release` profile does not inline `map` and
//! `fold`, so a chain of iterators is several times slower here.

use super::geometry::{Room, Size};
use super::numbering::{FULL_STRIP, Numbering};

/// What a whole room is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    Wall,
}

/// A bit for each number of the [`Numbering`]. It is 1 for floor, and 0 for a wall or the border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    numbering: Numbering,
    bytes: Vec<u8>,
}

impl Floor {
    pub fn nowhere(size: Size) -> Self {
        let numbering = Numbering::new(size);
        Self { numbering, bytes: vec![0; numbering.count().div_ceil(8) as usize] }
    }

    pub fn everywhere(size: Size) -> Self {
        const WALL: u8 = 1;
        let (mut floor, no_walls) = (Self::nowhere(size), vec![0; size.cols as usize]);
        (0..size.rows).for_each(|row| floor.set_row(row, &no_walls, WALL));
        floor
    }

    pub const fn numbering(&self) -> Numbering {
        self.numbering
    }

    pub fn contains(&self, room: Room) -> bool {
        let index = self.numbering.index(room);
        self.bytes[index as usize / 8] & (1 << (index % 8)) != 0
    }

    pub fn set(&mut self, room: Room, ground: Ground) {
        let index = self.numbering.index(room);
        let byte = &mut self.bytes[index as usize / 8];
        *byte = *byte & !(1 << (index % 8)) | u8::from(ground == Ground::Floor) << (index % 8);
    }

    pub fn count(&self) -> u64 {
        let (words, rest) = self.bytes.as_chunks();
        let mut count: u64 = rest.iter().map(|byte| u64::from(byte.count_ones())).sum();
        for &word in words {
            count += u64::from(u64::from_le_bytes(word).count_ones());
        }
        count
    }

    /// Sets a row from its `symbols`. Every symbol except `wall` is floor.
    pub fn set_row(&mut self, row: u32, symbols: &[u8], wall: u8) {
        const STRIP: usize = FULL_STRIP as usize;
        // The first strip begins with the border, and the last may not be full.
        // Those two are set room by room, and the others eight rooms at a time.
        let (first, others) = symbols.split_at(symbols.len().min(STRIP - 1));
        let (whole_strips, last) = others.as_chunks::<STRIP>();
        for (strip, col) in whole_strips.iter().zip((FULL_STRIP - 1..).step_by(STRIP)) {
            let start = self.numbering.index(Room { row, col }) as usize / 8;
            let (bits, eights) = (&mut self.bytes[start..][..STRIP / 8], strip.as_chunks().0);
            for place in 0..STRIP / 8 {
                bits[place] = !bits_where_equal(wall, eights[place]);
            }
        }
        for (piece, start) in [(first, 0), (last, symbols.len() - last.len())] {
            for (&symbol, col) in piece.iter().zip(start as u32..) {
                let ground = if symbol == wall { Ground::Wall } else { Ground::Floor };
                self.set(Room { row, col }, ground);
            }
        }
    }

    /// A byte for each number: 0 for floor, and `wall` for the rest.
    pub fn unpacked(&self, wall: u8) -> Vec<u8> {
        let mut table = Vec::with_capacity(self.bytes.len());
        for byte in &self.bytes {
            table.push((SPREAD[usize::from(!byte)] * u64::from(wall)).to_le_bytes());
        }
        let mut table = table.into_flattened();
        table.truncate(self.numbering.count() as usize);
        table
    }
}

/// A bit for each of `eight` symbols, set where it is the `wanted` one.
/// The eight are worked on together, as the bytes of one number.
const fn bits_where_equal(wanted: u8, eight: [u8; 8]) -> u8 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7F; 8]);
    let differences = u64::from_le_bytes(eight) ^ u64::from_le_bytes([wanted; 8]);
    // The addition sets a byte's top bit, unless its other seven bits are all 0.
    let is_different = ((differences & LOW_BITS) + LOW_BITS) | differences;
    let is_wanted = (!is_different & !LOW_BITS) >> 7;
    // The multiplication moves those eight bits into the top byte.
    (is_wanted.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// For each byte, its bits as eight bytes of 0 or 1.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_any_width_go_in_and_come_out_as_they_are() {
        for size in (1..=260).map(|cols| Size { cols, rows: 3 }) {
            for wall in [1, b'#', 0x80, 0xFF] {
                let others = [0, wall - 1, wall ^ 0x80, b'.'];
                let is_wall = |room: Room| room.row == 1 && room.col * room.col % 7 < 2;
                let symbol = |col: u32| {
                    if is_wall(Room { row: 1, col }) { wall } else { others[col as usize % 4] }
                };
                let mut floor = Floor::everywhere(size);
                floor.set_row(1, &(0..size.cols).map(symbol).collect::<Vec<_>>(), wall);

                let table = floor.unpacked(5);
                for room in size.rooms() {
                    let spread = table[floor.numbering().index(room) as usize];
                    assert_eq!(
                        (floor.contains(room), spread),
                        if is_wall(room) { (false, 5) } else { (true, 0) }
                    );
                }
                assert_eq!(
                    floor.count(),
                    size.rooms().filter(|&room| !is_wall(room)).count() as u64
                );
            }
        }
    }
}
