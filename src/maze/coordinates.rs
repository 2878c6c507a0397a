//! The ways in which people number rooms.

use super::Room;

/// One way to read two numbers as a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    row_first: bool,
    base: i64,
}

impl Coordinates {
    /// Each with its name in `load FILE coords=NAME`.
    pub const ALL: [(&str, Self); 4] = [
        ("rc0", Self { row_first: true, base: 0 }),
        ("xy0", Self { row_first: false, base: 0 }),
        ("rc1", Self { row_first: true, base: 1 }),
        ("xy1", Self { row_first: false, base: 1 }),
    ];

    /// How this differs from `row,col` from 0. Empty if it does not.
    pub const fn in_words(self) -> &'static str {
        match (self.row_first, self.base) {
            (true, 0) => "",
            (true, _) => "row,col from 1",
            (false, 0) => "col,row",
            (false, _) => "col,row from 1",
        }
    }

    /// The room that `first` and `second` name. It may be outside the maze.
    pub const fn room(self, first: i64, second: i64) -> Room {
        const fn index(number: i64, base: i64) -> u32 {
            const FAR: i64 = 1 << 30;
            (if number > FAR || number < -FAR { FAR } else { number - base }) as u32
        }
        let (row, col) = if self.row_first { (first, second) } else { (second, first) };
        Room::new(index(row, self.base), index(col, self.base))
    }

    /// The same, with the order of the axes settled.
    pub const fn with_row_first(self, row_first: bool) -> Self {
        Self { row_first, ..self }
    }
}
