//! The maze as the search sees it: numbered rooms, and the moves between them.

use std::hint;

use super::position::{Obstacle, Position, RoomId};
use crate::maze::{Colour, Direction, Keys, Maze, Numbering, Tile};

/// A neighbour of a room, and the move that enters it.
#[derive(Clone, Copy, Debug)]
pub struct Adjacent {
    pub room: RoomId,
    pub side: Direction,
    pub keys_gained: Keys,
}

/// There is one graph for each kind of wall, and the search is compiled for each.
pub trait Graph: Copy {
    fn numbering(self) -> Numbering;

    /// The room on that side of `room`. If the move is blocked, it returns a room that is a wall.
    fn neighbour(self, room: RoomId, side: Direction) -> Adjacent;

    /// The door on that side of `room`, if its key is not held.
    fn locked_door(self, room: RoomId, side: Direction) -> Option<Colour>;
}

/// A maze whose walls are rooms. Nothing stands between rooms, so a move only adds to
/// the room's number.
#[derive(Clone, Copy)]
pub struct BlockGraph {
    numbering: Numbering,
}

impl BlockGraph {
    pub const fn new(maze: &Maze) -> Self {
        Self { numbering: maze.numbering() }
    }
}

impl Graph for BlockGraph {
    #[inline]
    fn numbering(self) -> Numbering {
        self.numbering
    }

    #[inline(always)]
    fn neighbour(self, room: RoomId, side: Direction) -> Adjacent {
        let room = RoomId(self.numbering.beside(room.0, side));
        Adjacent { room, side, keys_gained: Keys::NONE }
    }

    #[inline]
    fn locked_door(self, _: RoomId, _: Direction) -> Option<Colour> {
        None
    }
}

/// A maze with walls, and perhaps doors, between its rooms.
#[derive(Clone, Copy)]
pub struct PassageGraph<'a> {
    maze: &'a Maze,
    tiles: &'a [Tile],
    blocks: BlockGraph,
}

impl<'a> PassageGraph<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, tiles: maze.tiles(), blocks: BlockGraph::new(maze) }
    }

    #[inline]
    fn tile(self, room: RoomId) -> Tile {
        self.tiles[(room.0 % self.tiles.len() as u32) as usize]
    }
}

impl Graph for PassageGraph<'_> {
    #[inline]
    fn numbering(self) -> Numbering {
        self.blocks.numbering
    }

    /// The room's tile is enough for nearly every move. Only doors and keys need the maze's maps.
    #[inline(always)]
    fn neighbour(self, room: RoomId, side: Direction) -> Adjacent {
        let tile = self.tile(room);
        if tile.has(Tile::NEAR_DOOR_OR_KEY) {
            let (room, keys_gained) =
                walk(self.maze, room, side).unwrap_or((RoomId::WALL, Keys::NONE));
            return Adjacent { room, side, keys_gained };
        }
        let next = self.blocks.neighbour(room, side).room;
        // Walls follow no pattern, so the processor would often predict an `if` here wrongly.
        let room = hint::select_unpredictable(tile.has(Tile::barrier(side)), RoomId::WALL, next);
        Adjacent { room, side, keys_gained: Keys::NONE }
    }

    #[inline]
    fn locked_door(self, room: RoomId, side: Direction) -> Option<Colour> {
        if !self.tile(room).has(Tile::NEAR_DOOR_OR_KEY) {
            return None;
        }
        match walk(self.maze, room, side) {
            Err(Obstacle::LockedDoor(colour)) => Some(colour),
            Err(Obstacle::Wall) | Ok(_) => None,
        }
    }
}

/// The room on that side and the keys that it adds, by the rules for doors and keys.
#[cold]
fn walk(maze: &Maze, room: RoomId, side: Direction) -> Result<(RoomId, Keys), Obstacle> {
    let here = Position::from_id(room, maze.numbering());
    let there = here.walk(maze, side)?;
    Ok((there.id(maze.numbering()), there.keys.without(here.keys)))
}
