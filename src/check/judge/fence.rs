//! The parts of a grid that a wrong test for its edge keeps a search in.

use std::ops::Range;

use crate::maze::{Room, Size};

#[derive(Clone)]
pub struct Fence {
    rows: Range<u32>,
    cols: Range<u32>,
    /// Whether a search that begins outside may move along the edge, as when each direction has its own test.
    is_one_way: bool,
    /// What a search within it fails to do.
    pub habit: String,
}

impl Fence {
    /// The plainest first.
    pub fn all(Size { cols, rows }: Size, entrance: Room) -> Vec<Self> {
        let never = |rows, cols, what: &str| Self {
            rows,
            cols,
            is_one_way: false,
            habit: format!("never enters {what}"),
        };
        let mut fences = vec![
            never(0..rows, 0..cols - 1, "the last column"),
            never(0..rows - 1, 0..cols, "the last row"),
            never(0..rows, 1..cols, "the first column"),
            never(1..rows, 0..cols, "the first row"),
            never(0..rows - 1, 0..cols - 1, "the last row or the last column"),
            never(1..rows, 1..cols, "the first row or the first column"),
            never(1..rows - 1, 1..cols - 1, "the grid's edge"),
        ];
        // The test may be `<` or `<=`.
        let sides = (rows.min(cols)..rows.max(cols)).take(2);
        let (long, short) = if cols > rows { ("column", "rows") } else { ("row", "columns") };
        let square = |side| {
            format!("{long} {side} or beyond, as if a {long} were held to the number of {short}")
        };
        fences.extend(sides.map(|side| never(0..side, 0..side, &square(side))));
        let around_entrance = fences.iter().filter(|fence| !fence.lets_in(entrance, entrance));
        let one_way = around_entrance.map(|fence| Self {
            is_one_way: true,
            habit: fence.habit.replace("enters", "moves into"),
            ..fence.clone()
        });
        [fences.clone(), one_way.collect()].concat()
    }

    pub fn lets_in(&self, from: Room, to: Room) -> bool {
        (self.rows.contains(&to.row) || self.is_one_way && to.row == from.row)
            && (self.cols.contains(&to.col) || self.is_one_way && to.col == from.col)
    }
}
