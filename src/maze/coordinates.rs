//! The ways in which people number rooms.

use super::geometry::Room;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Col,
}

impl Axis {
    pub const fn other(self) -> Self {
        match self {
            Self::Row => Self::Col,
            Self::Col => Self::Row,
        }
    }
}

/// One way to read two numbers as a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    first: Axis,
    /// The number of the top row and of the left column.
    base: i64,
}

impl Coordinates {
    /// The way that mazesh numbers rooms: `row,col` from 0.
    pub const NATIVE: Self = Self { first: Axis::Row, base: 0 };

    /// Column first, from 0.
    pub const XY: Self = Self { first: Axis::Col, base: 0 };

    pub const ALL: [Self; 4] = [
        Self::NATIVE,
        Self::XY,
        Self { first: Axis::Row, base: 1 },
        Self { first: Axis::Col, base: 1 },
    ];

    /// As in `load FILE coords=NAME`.
    pub const fn name(self) -> &'static str {
        match (self.first, self.base) {
            (Axis::Row, 0) => "rc0",
            (Axis::Row, _) => "rc1",
            (Axis::Col, 0) => "xy0",
            (Axis::Col, _) => "xy1",
        }
    }

    pub const fn in_words(self) -> &'static str {
        match (self.first, self.base) {
            (Axis::Row, 0) => "row,col",
            (Axis::Row, _) => "row,col from 1",
            (Axis::Col, 0) => "col,row",
            (Axis::Col, _) => "col,row from 1",
        }
    }

    /// The room that `first` and `second` name. It may be outside the maze.
    pub const fn room(self, first: i64, second: i64) -> Room {
        match self.first {
            Axis::Row => Room { row: self.index(first), col: self.index(second) },
            Axis::Col => Room { row: self.index(second), col: self.index(first) },
        }
    }

    /// The number that it gives `room` along one `axis`.
    pub const fn number(self, room: Room, axis: Axis) -> i64 {
        self.base + if matches!(axis, Axis::Row) { room.row } else { room.col } as i64
    }

    pub const fn axes(self) -> [Axis; 2] {
        [self.first, self.first.other()]
    }

    const fn index(self, number: i64) -> u32 {
        /// Outside every maze, and small enough not to overflow.
        const FAR: i64 = 1 << 30;
        (if number > FAR || number < -FAR { FAR } else { number - self.base }) as u32
    }

    /// These coordinates, but if a label such as `row` names the `first` axis, with that one first.
    pub fn as_labelled(self, first: Option<Axis>) -> Self {
        Self { first: first.unwrap_or(self.first), ..self }
    }
}
