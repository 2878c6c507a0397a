//! The maze as the search sees it: numbered rooms, and the moves between them.

use std::hint;

use super::position::{Obstacle, Position, RoomId};
use crate::maze::{Colour, Direction, Keys, Maze, Numbering, Tile};

/// The room next door, and how it is entered.
#[derive(Clone, Copy, Debug)]
pub struct Adjacent {
    pub room: RoomId,
    pub side: Direction,
    pub keys_gained: Keys,
}

/// The search is compiled once for each kind of maze.
pub trait Graph: Copy {
    fn numbering(self) -> Numbering;

    /// The room on that side of `room`. If the way is barred, it is a room that is a wall.
    fn neighbour(self, room: RoomId, side: Direction) -> Adjacent;

    /// The door on that side of `room`, if its key is not held.
    fn locked_door(self, room: RoomId, side: Direction) -> Option<Colour>;
}

/// A maze whose walls are rooms. Nothing stands between rooms, so a move is an addition.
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

    /// Nearly every move is settled by the room's tile. Only doors and keys are looked up.
    #[inline(always)]
    fn neighbour(self, room: RoomId, side: Direction) -> Adjacent {
        let tile = self.tile(room);
        let open = self.blocks.neighbour(room, side);
        let barred = Adjacent { room: RoomId::WALL, ..open };
        if tile.has(Tile::BY_DOOR_OR_KEY) {
            return walk(self.maze, room, side).unwrap_or(barred);
        }
        // Walls come in no pattern, so a branch here would often be mispredicted.
        hint::select_unpredictable(tile.has(Tile::barrier(side)), barred, open)
    }

    #[inline]
    fn locked_door(self, room: RoomId, side: Direction) -> Option<Colour> {
        if !self.tile(room).has(Tile::BY_DOOR_OR_KEY) {
            return None;
        }
        match walk(self.maze, room, side) {
            Err(Obstacle::LockedDoor(colour)) => Some(colour),
            Err(Obstacle::Wall) | Ok(_) => None,
        }
    }
}

#[cold]
fn walk(maze: &Maze, room: RoomId, side: Direction) -> Result<Adjacent, Obstacle> {
    let here = Position::from_id(room, maze.numbering());
    let there = here.walk(maze, side)?;
    Ok(Adjacent {
        room: there.id(maze.numbering()),
        side,
        keys_gained: there.keys.without(here.keys),
    })
}
