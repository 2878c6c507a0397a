//! What a node is: a room, or a room and the keys held.

use std::fmt;

use super::step::Outcome;
use crate::maze::{Direction, Keys, Layout, Maze, Passage, Room};

/// A place the search can be in. Without keys in the maze it is just a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub room: Room,
    pub keys: Keys,
}

impl Node {
    /// Standing in `room` with nothing but what lies there.
    pub fn starting_in(maze: &Maze, room: Room) -> Self {
        Self { room, keys: maze.keys_in(room) }
    }

    /// The node one move away, or what is in the way.
    pub fn walk(self, maze: &Maze, side: Direction) -> Result<Self, Outcome> {
        match maze.passage(self.room, side) {
            Passage::Wall => Err(Outcome::Wall),
            Passage::Door(colour) if !self.keys.has(colour) => Err(Outcome::Locked(colour)),
            Passage::Open | Passage::Door(_) => {
                let room = self.room.towards(side);
                Ok(Self { room, keys: self.keys.with(maze.keys_in(room)) })
            }
        }
    }

    /// Nodes are numbered like tiles, with a whole layer of tiles for each set of keys.
    pub const fn id(self, layout: Layout) -> u32 {
        self.keys.bits() as u32 * layout.tile_count() + layout.index(self.room)
    }

    pub const fn from_id(id: u32, layout: Layout) -> Self {
        let keys = Keys::from_bits((id / layout.tile_count()) as u8);
        Self { room: layout.room(id % layout.tile_count()), keys }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.keys {
            Keys::NONE => write!(f, "{}", self.room),
            keys => write!(f, "{}+{keys}", self.room),
        }
    }
}

/// How numbered nodes connect. The search is compiled once for each kind.
pub trait Graph: Copy {
    /// The node on that side of `id` and the keys gained there, or what is in the way.
    fn neighbour(self, id: u32, side: Direction) -> Result<(u32, Keys), Outcome>;

    /// The node for the same room with no keys, which is where goals are marked.
    fn keyless(self, id: u32) -> u32;
}

/// A maze whose walls are rooms. The marks know them, so a move is an addition.
#[derive(Clone, Copy)]
pub struct Blocks {
    offsets: [i32; 4],
}

impl Blocks {
    pub fn new(layout: Layout) -> Self {
        Self { offsets: Direction::ALL.map(|side| layout.offset(side)) }
    }
}

impl Graph for Blocks {
    #[inline]
    fn neighbour(self, id: u32, side: Direction) -> Result<(u32, Keys), Outcome> {
        Ok((id.wrapping_add_signed(self.offsets[side as usize]), Keys::NONE))
    }

    #[inline]
    fn keyless(self, id: u32) -> u32 {
        id
    }
}

/// A maze with walls, and perhaps doors, between its rooms.
impl Graph for &Maze {
    #[inline]
    fn neighbour(self, id: u32, side: Direction) -> Result<(u32, Keys), Outcome> {
        let here = Node::from_id(id, self.layout());
        let there = here.walk(self, side)?;
        Ok((there.id(self.layout()), there.keys.without(here.keys)))
    }

    #[inline]
    fn keyless(self, id: u32) -> u32 {
        id % self.layout().tile_count()
    }
}
