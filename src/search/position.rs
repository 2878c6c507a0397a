//! Where the search or a player can be: in a room, holding some keys.

use std::fmt;

use crate::maze::{Colour, Direction, Keys, Maze, Numbering, Passage, Room};

/// A room and the keys held in it. The same room with another key is another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub room: Room,
    pub keys: Keys,
}

/// A [`Position`] as one number, which is what the search works with. In a maze without
/// keys it is simply the room's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(pub u32);

impl RoomId {
    /// A number in the border, which is marked as a wall in every maze.
    pub const WALL: Self = Self(1);

    /// How many there are in `maze`: a layer of its numbers for each set of keys.
    pub const fn count_in(maze: &Maze) -> usize {
        maze.numbering().count() as usize * (maze.all_keys().bits() as usize + 1)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What stops a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    LockedDoor(Colour),
}

/// A position that waits in the frontier, or that was taken from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub position: Position,
    /// Moves from the start, along the path that the search found.
    pub distance: u32,
}

impl Position {
    /// The position in `room`, holding only the keys that lie there.
    pub fn starting_in(maze: &Maze, room: Room) -> Self {
        Self { room, keys: maze.keys_in(room) }
    }

    /// The position one move away, or what is in the way.
    pub fn walk(self, maze: &Maze, side: Direction) -> Result<Self, Obstacle> {
        match maze.passage(self.room, side) {
            Passage::Wall => Err(Obstacle::Wall),
            Passage::Door(colour) if !self.keys.has(colour) => Err(Obstacle::LockedDoor(colour)),
            Passage::Open | Passage::Door(_) => {
                let room = self.room.towards(side);
                Ok(Self { room, keys: self.keys.with(maze.keys_in(room)) })
            }
        }
    }

    /// Positions are numbered like rooms, with a whole layer of numbers for each set of keys.
    pub const fn id(self, numbering: Numbering) -> RoomId {
        RoomId(self.keys.bits() as u32 * numbering.count() + numbering.index(self.room))
    }

    #[inline]
    pub const fn from_id(RoomId(id): RoomId, numbering: Numbering) -> Self {
        let (layer, index) = (id / numbering.count(), id % numbering.count());
        Self { room: numbering.room(index), keys: Keys::from_bits(layer as u8) }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.keys {
            Keys::NONE => write!(f, "{}", self.room),
            keys => write!(f, "{}+{keys}", self.room),
        }
    }
}
