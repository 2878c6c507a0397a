//! How a file lays out a maze of blocks, so that another maze can be written in the same way.

use super::write::Cells;
use crate::maze::{Axis, Coordinates, Maze};

/// A number above or below the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// How many rows, or how many columns.
    Count(Axis),
    Entrance(Axis, Coordinates),
    Exit(Axis, Coordinates),
}

#[derive(Clone, Debug)]
pub enum Piece {
    Text(String),
    Number(Quantity),
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub(super) above: Vec<Piece>,
    pub(super) cells: Cells,
    pub(super) between_cells: String,
    pub(super) between_rows: String,
    pub(super) below: Vec<Piece>,
    /// Whether one number stands for both sides.
    pub is_square: bool,
    /// Whether the sample is square, and so does not show if its size gives rows or columns first.
    pub has_unclear_size: bool,
    /// Whether its numbered ends all lie on the diagonal, and so do not show if the row comes
    /// first.
    pub has_unclear_ends: bool,
}

impl Layout {
    /// The grid of `#.o*` that mazesh writes, with its size above it.
    pub fn plain() -> Self {
        let (count, text) =
            (|axis| Piece::Number(Quantity::Count(axis)), |text: &str| Piece::Text(text.into()));
        Self {
            above: vec![count(Axis::Col), text(" "), count(Axis::Row), text("\n")],
            cells: Cells::plain(),
            between_cells: String::new(),
            between_rows: "\n".into(),
            below: vec![text("\n")],
            is_square: false,
            has_unclear_size: false,
            has_unclear_ends: false,
        }
    }

    /// Whether a symbol or a number says where the entrance is.
    pub fn states_entrance(&self) -> bool {
        self.cells.entrance.is_some() || self.has(|number| matches!(number, Quantity::Entrance(..)))
    }

    pub fn states_exit(&self) -> bool {
        self.cells.exit.is_some() || self.has(|number| matches!(number, Quantity::Exit(..)))
    }

    pub const fn states_costs(&self) -> bool {
        self.cells.has_costs
    }

    /// Whether even a wall is a digit, as in `format=costs`.
    pub fn is_a_grid_of_digits(&self) -> bool {
        self.cells.has_costs && self.cells.wall == "0"
    }

    /// Whether floor is a space. Without an outer wall, a reader cannot tell such floor from a
    /// margin.
    pub fn has_blank_floor(&self) -> bool {
        self.cells.floor.trim().is_empty()
    }

    fn has(&self, is_wanted: impl Fn(Quantity) -> bool) -> bool {
        let mut pieces = self.above.iter().chain(&self.below);
        pieces.any(|piece| matches!(*piece, Piece::Number(number) if is_wanted(number)))
    }

    /// The whole file for a maze of blocks.
    pub fn write(&self, maze: &Maze) -> String {
        let fill_in = |pieces: &[Piece]| -> String {
            pieces.iter().map(|piece| piece.text_for(maze)).collect()
        };
        let rows: Vec<String> = self.cells.clone().lines(maze, &self.between_cells).collect();
        fill_in(&self.above) + &rows.join(&self.between_rows) + &fill_in(&self.below)
    }
}

impl Piece {
    fn text_for(&self, maze: &Maze) -> String {
        let number = match *self {
            Self::Text(ref text) => return text.clone(),
            Self::Number(Quantity::Count(Axis::Row)) => maze.size().rows.into(),
            Self::Number(Quantity::Count(Axis::Col)) => maze.size().cols.into(),
            Self::Number(Quantity::Entrance(axis, way)) => {
                way.number(maze.entrance().unwrap_or_default(), axis)
            }
            Self::Number(Quantity::Exit(axis, way)) => {
                way.number(maze.exits().next().unwrap_or_default(), axis)
            }
        };
        number.to_string()
    }
}
