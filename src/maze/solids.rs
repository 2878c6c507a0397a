//! Which rooms are walls, a bit each.

use super::geometry::{Room, Size};

/// Bit 0 of a byte is the leftmost of its eight rooms, and each row starts on a new byte.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solids {
    bytes: Vec<u8>,
    cols: usize,
}

impl Solids {
    pub fn none(size: Size) -> Self {
        let cols = size.cols as usize;
        Self { bytes: vec![0; cols.div_ceil(8) * size.rows as usize], cols }
    }

    pub fn all(size: Size) -> Self {
        let mut row = vec![u8::MAX; size.cols.div_ceil(8) as usize];
        // The spare bits after the last room stay clear, so that they are never counted.
        if let Some(last) = row.last_mut() {
            *last >>= size.cols.next_multiple_of(8) - size.cols;
        }
        Self { bytes: row.repeat(size.rows as usize), cols: size.cols as usize }
    }

    pub fn contains(&self, room: Room) -> bool {
        self.bytes[self.byte_of(room)] & bit_of(room) != 0
    }

    pub fn insert(&mut self, room: Room) {
        let byte = self.byte_of(room);
        self.bytes[byte] |= bit_of(room);
    }

    pub fn remove(&mut self, room: Room) {
        let byte = self.byte_of(room);
        self.bytes[byte] &= !bit_of(room);
    }

    pub fn count(&self) -> u64 {
        self.bytes.iter().map(|byte| u64::from(byte.count_ones())).sum()
    }

    /// Makes a wall of each room in `row` whose symbol is `wall`, eight rooms at a time.
    pub fn read_row(&mut self, row: u32, symbols: &[u8], wall: u8) {
        let first = self.byte_of(Room::new(row, 0));
        let (eights, rest) = symbols.as_chunks::<8>();
        for (byte, eight) in self.bytes[first..].iter_mut().zip(eights) {
            *byte = places_of(wall, *eight);
        }
        for (&symbol, col) in rest.iter().zip(8 * eights.len() as u32..) {
            if symbol == wall {
                self.insert(Room::new(row, col));
            }
        }
    }

    /// Fills `out` with a byte for each room in `row`: `wall` or 0.
    pub fn write_row(&self, row: u32, out: &mut [u8], wall: u8) {
        let first = self.byte_of(Room::new(row, 0));
        let (eights, rest) = out.as_chunks_mut::<8>();
        let done = 8 * eights.len() as u32;
        for (eight, &byte) in eights.iter_mut().zip(&self.bytes[first..]) {
            *eight = (SPREAD[usize::from(byte)] * u64::from(wall)).to_le_bytes();
        }
        for (symbol, col) in rest.iter_mut().zip(done..) {
            *symbol = if self.contains(Room::new(row, col)) { wall } else { 0 };
        }
    }

    const fn byte_of(&self, room: Room) -> usize {
        room.row as usize * self.cols.div_ceil(8) + room.col as usize / 8
    }
}

const fn bit_of(room: Room) -> u8 {
    1 << (room.col % 8)
}

/// A bit for each of `eight` symbols, set where it is the `wanted` one.
/// The eight are worked on together, as the bytes of one number.
const fn places_of(wanted: u8, eight: [u8; 8]) -> u8 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7F; 8]);
    let differences = u64::from_le_bytes(eight) ^ u64::from_le_bytes([wanted; 8]);
    // Adding carries into a byte's top bit unless the rest of it is 0.
    let is_different = ((differences & LOW_BITS) + LOW_BITS) | differences;
    let is_wanted = (!is_different & !LOW_BITS) >> 7;
    // The product lines those eight bits up in its top byte.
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
    fn rows_of_any_width_go_in_and_out_as_they_are() {
        for cols in 1..=40 {
            for wall in [1, b'#', 0x80, 0xFF] {
                let others = [0, wall - 1, wall ^ 0x80, b'.'];
                let symbol =
                    |col: u32| if col * col % 7 < 2 { wall } else { others[col as usize % 4] };
                let symbols: Vec<u8> = (0..cols).map(symbol).collect();
                let mut solids = Solids::none(Size::new(cols, 3));
                solids.read_row(1, &symbols, wall);

                let mut out = vec![9; cols as usize];
                solids.write_row(1, &mut out, 5);
                for col in 0..cols {
                    assert_eq!(solids.contains(Room::new(1, col)), symbol(col) == wall);
                    assert_eq!(out[col as usize], if symbol(col) == wall { 5 } else { 0 });
                }
                assert_eq!(solids.count(), out.iter().filter(|&&byte| byte == 5).count() as u64);
            }
            assert_eq!(Solids::all(Size::new(cols, 3)).count(), u64::from(3 * cols));
        }
    }
}
