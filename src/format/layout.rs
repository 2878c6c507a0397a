//! How a file lays out a maze of blocks, so that another maze can be written in the same way.

use crate::maze::{Axis, Coordinates, Maze, Room};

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

/// How each kind of room is spelled. An end with no spelling of its own looks like floor.
#[derive(Clone, Debug)]
pub struct Cells {
    pub wall: String,
    pub floor: String,
    pub entrance: Option<String>,
    pub exit: Option<String>,
    /// Whether floor that costs more than 1 is spelled as that digit.
    pub has_costs: bool,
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
    /// The same of its numbered ends, if they all lie on the diagonal.
    pub has_unclear_ends: bool,
}

impl Layout {
    /// Our own grid of `#.o*`, under its size.
    pub fn plain() -> Self {
        let (count, text) =
            (|axis| Piece::Number(Quantity::Count(axis)), |text: &str| Piece::Text(text.into()));
        let above = vec![count(Axis::Col), text(" "), count(Axis::Row), text("\n")];
        Self { above, ..Self::plain_rows("") }
    }

    /// Its rows alone, with costs.
    pub(super) fn plain_rows(between_cells: &str) -> Self {
        let mut layout = Self::bare(["#", ".", "o", "*"], between_cells);
        layout.cells.has_costs = true;
        layout
    }

    /// Rows and nothing else, with these `spellings` of wall, floor, entrance and exit.
    pub(super) fn bare(spellings: [&str; 4], between_cells: &str) -> Self {
        let [wall, floor, entrance, exit] = spellings.map(String::from);
        Self {
            above: Vec::new(),
            cells: Cells {
                wall,
                floor,
                entrance: Some(entrance),
                exit: Some(exit),
                has_costs: false,
            },
            between_cells: between_cells.into(),
            between_rows: "\n".into(),
            below: vec![Piece::Text("\n".into())],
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

    /// As `format=costs` reads, where even a wall is a digit.
    pub fn is_a_grid_of_digits(&self) -> bool {
        self.cells.has_costs && self.cells.wall == "0"
    }

    /// Such floor cannot be told from a margin, unless a wall goes round it.
    pub fn has_blank_floor(&self) -> bool {
        self.cells.floor.trim().is_empty()
    }

    fn has(&self, is_wanted: impl Fn(Quantity) -> bool) -> bool {
        let mut pieces = self.above.iter().chain(&self.below);
        pieces.any(|piece| matches!(*piece, Piece::Number(number) if is_wanted(number)))
    }

    pub fn write(&self, maze: &Maze) -> String {
        let size = maze.size();
        let cell_length = self.cells.floor.len() + self.between_cells.len();
        let length = (size.cols as usize * cell_length + 1) * size.rows as usize + 100;
        let mut text = String::with_capacity(length);
        text.extend(self.above.iter().map(|piece| piece.spelled(maze)));
        for room in size.rooms() {
            text += match room {
                Room { row: 0, col: 0 } => "",
                Room { col: 0, .. } => &self.between_rows,
                _ => &self.between_cells,
            };
            self.cells.write(maze, room, &mut text);
        }
        text.extend(self.below.iter().map(|piece| piece.spelled(maze)));
        text
    }
}

impl Cells {
    fn write(&self, maze: &Maze, room: Room, text: &mut String) {
        *text += match (&self.entrance, &self.exit) {
            _ if !maze.is_floor(room) => &self.wall,
            (Some(entrance), _) if maze.entrance() == Some(room) => entrance,
            (_, Some(exit)) if maze.is_exit(room) => exit,
            _ if self.has_costs && maze.cost(room).is_rough() => {
                return text.push(maze.cost(room).digit());
            }
            _ => &self.floor,
        };
    }
}

impl Piece {
    fn spelled(&self, maze: &Maze) -> String {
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
