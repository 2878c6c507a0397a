//! The parts of a grid that a wrong test for its edge keeps a search in.

use std::ops::Range;

use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::{Axis, Room, Size};

/// A mistake in the test for the edge, whatever the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeFlaw {
    /// The outermost rooms on these sides are kept out. The words name them.
    TooStrict(&'static [Direction], &'static str),
    /// These numbers are compared with the other side's length. With `<=` the slack is 1.
    Swapped { axes: &'static [Axis], slack: u32 },
}

impl EdgeFlaw {
    /// The plainest first.
    pub const ALL: [Self; 13] = [
        Self::TooStrict(&[East], "the last column"),
        Self::TooStrict(&[South], "the last row"),
        Self::TooStrict(&[West], "the first column"),
        Self::TooStrict(&[North], "the first row"),
        Self::TooStrict(&[South, East], "the last row or the last column"),
        Self::TooStrict(&[North, West], "the first row or the first column"),
        Self::TooStrict(&Direction::ALL, "the grid's edge"),
        Self::Swapped { axes: &[Axis::Col], slack: 0 },
        Self::Swapped { axes: &[Axis::Row], slack: 0 },
        Self::Swapped { axes: &[Axis::Row, Axis::Col], slack: 0 },
        Self::Swapped { axes: &[Axis::Col], slack: 1 },
        Self::Swapped { axes: &[Axis::Row], slack: 1 },
        Self::Swapped { axes: &[Axis::Row, Axis::Col], slack: 1 },
    ];

    pub fn fence(self, Size { cols, rows }: Size) -> Fence {
        let (rows, cols, kept_out) = match self {
            Self::TooStrict(sides, words) => {
                let lost = |side| u32::from(sides.contains(&side));
                (lost(North)..rows - lost(South), lost(West)..cols - lost(East), words.into())
            }
            Self::Swapped { axes, slack } => {
                let end = rows.min(cols) + slack;
                let held =
                    |axis, length: u32| if axes.contains(&axis) { length.min(end) } else { length };
                let (long, short) =
                    if cols > rows { ("column", "rows") } else { ("row", "columns") };
                let words = format!(
                    "{long} {end} or beyond, as if a {long} were held to the number of {short}"
                );
                (0..held(Axis::Row, rows), 0..held(Axis::Col, cols), words)
            }
        };
        Fence { rows, cols, is_one_way: false, habit: format!("never enters {kept_out}") }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Fence {
    rows: Range<u32>,
    cols: Range<u32>,
    /// Whether a search that begins outside may move along or back in, as when each direction has its own test.
    is_one_way: bool,
    /// What a search within it fails to do.
    pub habit: String,
}

impl Fence {
    /// Those that keep anything out of a maze of that `size`, the plainest first.
    pub fn all(size: Size, entrance: Room) -> Vec<Self> {
        let mut fences: Vec<Self> = EdgeFlaw::ALL.map(|flaw| flaw.fence(size)).into();
        fences.retain(|fence| (&fence.rows, &fence.cols) != (&(0..size.rows), &(0..size.cols)));
        fences.dedup();
        let around_entrance = fences.iter().filter(|fence| !fence.lets_in(entrance, entrance));
        let one_way = around_entrance.cloned().map(Self::one_way).collect();
        [fences, one_way].concat()
    }

    pub fn one_way(self) -> Self {
        Self { is_one_way: true, habit: self.habit.replace("enters", "moves into"), ..self }
    }

    pub fn lets_in(&self, from: Room, to: Room) -> bool {
        let allows = |range: &Range<u32>, from: u32, to: u32| {
            let goes_no_further_out = if to < range.start { to >= from } else { to <= from };
            range.contains(&to) || self.is_one_way && goes_no_further_out
        };
        allows(&self.rows, from.row, to.row) && allows(&self.cols, from.col, to.col)
    }
}
