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
    pub const fn towards(self, direction: Direction) -> Self {
        self.moved(direction.offset())
    }

    pub(crate) const fn moved(self, Offset { down, right }: Offset) -> Self {
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    /// The four rooms that share a side with this one.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |side| self.towards(side))
    }

    /// The eight rooms that share a side or a corner with this one.
    pub(crate) fn surroundings(self) -> impl Iterator<Item = Self> {
        let offsets = (-1..=1).flat_map(|down| (-1..=1).map(move |right| Offset { down, right }));
        offsets.map(move |by| self.moved(by)).filter(move |&room| room != self)
    }

    /// Whether `other` is one of its [surroundings](Self::surroundings).
    pub(crate) fn is_touching(self, other: Self) -> bool {
        let apart = |ours: u32, theirs: u32| ours.wrapping_sub(theirs).cast_signed().unsigned_abs();
        apart(self.row, other.row).max(apart(self.col, other.col)) == 1
    }

    /// The Manhattan distance: how many moves away `other` would be with nothing in the way.
    #[inline]
    pub(crate) const fn moves_from(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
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

/// A maze's width and height in rooms. Written columns first: `21x11`.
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
        Room { row: self.rows - 1, col: self.cols - 1 }
    }

    pub(crate) const fn is_on_border(self, room: Room) -> bool {
        let last = self.last_room();
        room.row == 0 || room.col == 0 || room.row == last.row || room.col == last.col
    }

    /// Every room, in reading order.
    pub(crate) fn rooms(self) -> impl Iterator<Item = Room> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Room { row, col }))
    }

    /// The rooms along the edge, in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Room> {
        let last = self.last_room();
        (0..self.rows).flat_map(move |row| {
            let col_step = if row == 0 || row == last.row { 1 } else { last.col.max(1) };
            (0..self.cols).step_by(col_step as usize).map(move |col| Room { row, col })
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// How far one room lies from another. Up and left are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub down: i32,
    pub right: i32,
}

/// A point of the compass. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Towards column 0.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn offset(self) -> Offset {
        match self {
            Self::North => Offset { down: -1, right: 0 },
            Self::East => Offset { down: 0, right: 1 },
            Self::South => Offset { down: 1, right: 0 },
            Self::West => Offset { down: 0, right: -1 },
        }
    }

    pub(crate) const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
