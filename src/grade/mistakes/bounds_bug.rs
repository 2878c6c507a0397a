//! Mistakes in the test for the edge of the grid.

use std::ops::Range;

use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::{Axis, Room, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EdgeTest {
    /// The outermost rooms on these sides are kept out. The words name them.
    TooStrict(&'static [Direction], &'static str),
    /// Rows are compared with the number of columns, or the other way round. `extra` is 1 for `<=`.
    Swapped { axes: &'static [Axis], extra: u32 },
}

/// The simplest first.
const EDGE_TESTS: [EdgeTest; 13] = [
    EdgeTest::TooStrict(&[East], "the last column"),
    EdgeTest::TooStrict(&[South], "the last row"),
    EdgeTest::TooStrict(&[West], "the first column"),
    EdgeTest::TooStrict(&[North], "the first row"),
    EdgeTest::TooStrict(&[South, East], "the last row or the last column"),
    EdgeTest::TooStrict(&[North, West], "the first row or the first column"),
    EdgeTest::TooStrict(&Direction::ALL, "the rooms at the edge of the grid"),
    EdgeTest::Swapped { axes: &[Axis::Col], extra: 0 },
    EdgeTest::Swapped { axes: &[Axis::Row], extra: 0 },
    EdgeTest::Swapped { axes: &[Axis::Row, Axis::Col], extra: 0 },
    EdgeTest::Swapped { axes: &[Axis::Col], extra: 1 },
    EdgeTest::Swapped { axes: &[Axis::Row], extra: 1 },
    EdgeTest::Swapped { axes: &[Axis::Row, Axis::Col], extra: 1 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoundsBug {
    test: EdgeTest,
    /// Whether a search that begins outside the allowed rooms can still move along or inwards. This
    /// happens when each direction has its own test.
    is_one_way: bool,
}

impl BoundsBug {
    /// The simplest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let with = |is_one_way| EDGE_TESTS.map(|test| Self { test, is_one_way });
        [false, true].into_iter().flat_map(with)
    }

    /// Whether it does anything in a maze of that `size` that a simpler bug does not.
    pub fn matters(self, size: Size, entrance: Room) -> bool {
        let (rows, cols) = self.allowed(size);
        if self.is_one_way {
            !rows.contains(&entrance.row) || !cols.contains(&entrance.col)
        } else {
            (rows, cols) != (0..size.rows, 0..size.cols)
        }
    }

    pub fn lets_in(self, size: Size, from: Room, to: Room) -> bool {
        let allows = |range: Range<u32>, from: u32, to: u32| {
            let goes_no_further_out = if to < range.start { to >= from } else { to <= from };
            range.contains(&to) || self.is_one_way && goes_no_further_out
        };
        let (rows, cols) = self.allowed(size);
        allows(rows, from.row, to.row) && allows(cols, from.col, to.col)
    }

    /// What a search with this bug fails to do in a maze of that `size`.
    pub fn in_words(self, Size { cols, rows }: Size) -> String {
        let verb = if self.is_one_way { "moves into" } else { "enters" };
        match self.test {
            EdgeTest::TooStrict(_, rooms) => format!("never {verb} {rooms}"),
            EdgeTest::Swapped { extra, .. } => {
                let (end, less) = (rows.min(cols) + extra, if extra == 0 { "<" } else { "<=" });
                let (line, name, length) =
                    if cols > rows { ("column", "col", "rows") } else { ("row", "row", "cols") };
                format!(
                    "never {verb} {line} {end} or higher. You may be testing `{name} {less} {length}`"
                )
            }
        }
    }

    /// The rows and the columns that pass the test.
    fn allowed(self, Size { cols, rows }: Size) -> (Range<u32>, Range<u32>) {
        match self.test {
            EdgeTest::TooStrict(sides, _) => {
                let lost = |side| u32::from(sides.contains(&side));
                (lost(North)..rows - lost(South), lost(West)..cols - lost(East))
            }
            EdgeTest::Swapped { axes, extra } => {
                let end = rows.min(cols) + extra;
                let limit =
                    |axis, length: u32| if axes.contains(&axis) { length.min(end) } else { length };
                (0..limit(Axis::Row, rows), 0..limit(Axis::Col, cols))
            }
        }
    }
}
