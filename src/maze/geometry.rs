//! Rooms, sizes and compass directions.

use std::fmt;

/// A place in a maze, counted from 0 at the top left. Written `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room {
    /// Rows above this one.
    pub row: u32,
    /// Columns to the left of this one.
    pub col: u32,
}

impl Room {
    /// The room at `row,col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The next room. Past the top or the left it wraps to a room that no maze contains.
    pub(crate) const fn towards(self, direction: Direction) -> Self {
        self.moved(direction.delta())
    }

    /// The room so many rows down and columns right.
    pub(crate) const fn moved(self, (down, right): (i32, i32)) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    pub(crate) fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.towards(direction) == neighbour)
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row.cast_signed(), self.col.cast_signed())
    }
}

/// A maze's extent in rooms. Written columns first: `21x11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Rooms from left to right.
    pub cols: u32,
    /// Rooms from top to bottom.
    pub rows: u32,
}

impl Size {
    /// A size of `cols` by `rows`.
    pub const fn new(cols: u32, rows: u32) -> Self {
        Self { cols, rows }
    }

    pub(crate) const fn area(self) -> u64 {
        self.cols as u64 * self.rows as u64
    }

    pub(crate) const fn contains(self, room: Room) -> bool {
        room.row < self.rows && room.col < self.cols
    }

    pub(crate) const fn last_room(self) -> Room {
        Room::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) const fn is_on_border(self, room: Room) -> bool {
        let last = self.last_room();
        room.row == 0 || room.col == 0 || room.row == last.row || room.col == last.col
    }

    /// Every room, in reading order.
    pub(crate) fn rooms(self) -> impl Iterator<Item = Room> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Room::new(row, col)))
    }

    /// The rooms along the edge, in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Room> {
        let last = self.last_room();
        (0..self.rows).flat_map(move |row| {
            let stride = if row == 0 || row == last.row { 1 } else { last.col.max(1) };
            (0..self.cols).step_by(stride as usize).map(move |col| Room::new(row, col))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// A point of the compass. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Rows down and columns right.
    pub const fn delta(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
