//! The maze as the search sees it: numbered rooms, and the moves between them.

use super::position::{Obstacle, Position, RoomId};
use crate::maze::{Direction, Keys, Maze, Tile};

/// The room next door, and how it is entered.
#[derive(Clone, Copy, Debug)]
pub struct Adjacent {
    pub room: RoomId,
    pub side: Direction,
    pub keys_gained: Keys,
}

/// The search is compiled once for each kind of maze.
pub trait Graph: Copy {
    /// The room on that side of `room`, or what stands between the two.
    fn neighbour(self, room: RoomId, side: Direction) -> Result<Adjacent, Obstacle>;
}

/// A maze whose walls are rooms. Nothing stands between rooms, so a move is an addition.
#[derive(Clone, Copy)]
pub struct BlockGraph {
    /// What a move in each direction adds to a room's number.
    strides: [i32; 4],
}

impl BlockGraph {
    pub fn new(maze: &Maze) -> Self {
        Self { strides: Direction::ALL.map(|side| maze.numbering().stride(side)) }
    }

    fn number_beside(self, number: u32, side: Direction) -> u32 {
        number.wrapping_add_signed(self.strides[side as usize])
    }
}

impl Graph for BlockGraph {
    #[inline(always)]
    fn neighbour(self, room: RoomId, side: Direction) -> Result<Adjacent, Obstacle> {
        let room = RoomId(self.number_beside(room.0, side));
        Ok(Adjacent { room, side, keys_gained: Keys::NONE })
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
}

impl Graph for PassageGraph<'_> {
    /// Nearly every move is settled by the two tiles. Only doors and keys are looked up.
    #[inline(always)]
    fn neighbour(self, room: RoomId, side: Direction) -> Result<Adjacent, Obstacle> {
        let tile = room.0 % self.tiles.len() as u32;
        let here = self.tiles[tile as usize];
        let there = self.tiles[self.blocks.number_beside(tile, side) as usize];
        let is_barred = here.has(Tile::barrier(side));
        if !is_barred && !there.has(Tile::SOLID) && !there.has(Tile::HAS_KEYS) {
            self.blocks.neighbour(room, side)
        } else if there.has(Tile::SOLID) || is_barred && !here.has(Tile::HAS_DOOR) {
            Err(Obstacle::Wall)
        } else {
            past_doors_and_keys(self.maze, room, side)
        }
    }
}

#[cold]
fn past_doors_and_keys(maze: &Maze, room: RoomId, side: Direction) -> Result<Adjacent, Obstacle> {
    let here = Position::from_id(room, maze.numbering());
    let there = here.walk(maze, side)?;
    Ok(Adjacent {
        room: there.id(maze.numbering()),
        side,
        keys_gained: there.keys.without(here.keys),
    })
}
