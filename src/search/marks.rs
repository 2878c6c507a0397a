//! What the search remembers of each room, in one byte.

use std::collections::HashMap;

use super::graph::Adjacent;
use super::position::{Position, RoomId};
use super::settings::{Marking, Settings};
use crate::maze::{Direction, Keys, Maze, MazeKind, Room, Tile};

/// The direction of the move that reached the room, which leads back to its parent.
const MOVE: u8 = 0b11;
const ADDED: u8 = 1 << 2;
const EXPLORED: u8 = 1 << 3;
const EXIT: u8 = 1 << 4;
/// Rooms that are walls are marked from the start, so one test rules them out too.
const WALL: u8 = 1 << 7;

/// How far the search has got with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Unseen,
    Waiting,
    Explored,
}

#[derive(Clone, Debug)]
pub struct Marks {
    /// Plain bytes, so that the layers of keys which are never reached take no memory.
    bytes: Vec<u8>,
    /// The keys picked up on the way into a room, where there were any.
    keys_gained: HashMap<RoomId, Keys>,
    /// The flag that keeps a room from being added again.
    seen: u8,
    newest_leaves_first: bool,
}

impl Marks {
    /// The marks before the first step, when only `start` has been seen.
    pub fn new(maze: &Maze, start: RoomId, exits: &[Room], settings: Settings) -> Self {
        let mut bytes = match maze.kind() {
            MazeKind::Blocks => {
                let mark = |tile: &Tile| if tile.has(Tile::SOLID) { WALL } else { 0 };
                maze.tiles().iter().map(mark).collect()
            }
            _ => vec![0; maze.tiles().len() * (usize::from(maze.all_keys().bits()) + 1)],
        };
        for keys in maze.all_keys().subsets() {
            for &room in exits {
                bytes[Position { room, keys }.id(maze.numbering()).index()] |= EXIT;
            }
        }
        bytes[start.index()] |= ADDED;
        let seen = match settings.marking {
            Marking::Enqueue => ADDED,
            Marking::Dequeue => EXPLORED,
        };
        let newest_leaves_first = settings.frontier.takes_newest();
        Self { bytes, keys_gained: HashMap::new(), seen, newest_leaves_first }
    }

    pub fn is_wall(&self, room: RoomId) -> bool {
        self.has(room, WALL)
    }

    pub fn is_exit(&self, room: RoomId) -> bool {
        self.has(room, EXIT)
    }

    /// Whether the room was ever added to the frontier or, marking late, taken from it.
    pub fn is_seen(&self, room: RoomId) -> bool {
        self.has(room, self.seen)
    }

    pub fn is_open_and_unseen(&self, room: RoomId) -> bool {
        !self.has(room, WALL | self.seen)
    }

    pub fn is_explored(&self, room: RoomId) -> bool {
        self.has(room, EXPLORED)
    }

    /// Marks a room that joins the frontier, and notes how it was reached.
    #[inline(always)]
    pub fn mark_seen(&mut self, neighbour: Adjacent) {
        let Adjacent { room, side, keys_gained } = neighbour;
        if self.has(room, ADDED) {
            return self.mark_again(room, side, keys_gained);
        }
        self.bytes[room.index()] |= ADDED | side as u8;
        if !keys_gained.is_empty() {
            self.keys_gained.insert(room, keys_gained);
        }
    }

    /// Of several waiting copies of a room, the one that will leave first decides its parent.
    #[cold]
    fn mark_again(&mut self, room: RoomId, side: Direction, keys_gained: Keys) {
        if self.newest_leaves_first {
            self.bytes[room.index()] = self.bytes[room.index()] & !MOVE | side as u8;
            if !keys_gained.is_empty() || self.keys_gained.contains_key(&room) {
                self.keys_gained.insert(room, keys_gained);
            }
        }
    }

    pub fn mark_explored(&mut self, room: RoomId) {
        self.bytes[room.index()] |= EXPLORED;
    }

    pub fn progress(&self, room: RoomId) -> Progress {
        if self.is_explored(room) {
            Progress::Explored
        } else if self.has(room, ADDED) {
            Progress::Waiting
        } else {
            Progress::Unseen
        }
    }

    /// How a room that is seen was reached, unless it is the start.
    pub fn arrival(&self, room: RoomId) -> Adjacent {
        let side = Direction::ALL[usize::from(self.bytes[room.index()] & MOVE)];
        Adjacent {
            room,
            side,
            keys_gained: self.keys_gained.get(&room).copied().unwrap_or_default(),
        }
    }

    /// How many numbers a [`RoomId`] can be.
    pub const fn id_count(&self) -> usize {
        self.bytes.len()
    }

    fn has(&self, room: RoomId, flags: u8) -> bool {
        self.bytes[room.index()] & flags != 0
    }
}
