//! What the search remembers of each room, in one byte.

use std::collections::HashMap;

use super::graph::Adjacent;
use super::position::{Position, RoomId};
use super::settings::{Marking, Settings};
use crate::maze::{Direction, Keys, Maze, MazeKind, Numbering, Room};

/// The direction of the move that reached the room. The opposite direction leads to its parent.
const MOVE: u8 = 0b11;
const ADDED: u8 = 1 << 2;
const EXPLORED: u8 = 1 << 3;
const EXIT: u8 = 1 << 4;
/// Walls are marked before the search starts, so one test finds both walls and seen rooms.
const WALL: u8 = 1 << 7;

/// The flag that means "seen". A step does not add a room that has it.
#[inline]
const fn seen_flag(settings: Settings) -> u8 {
    match settings.marking {
        Marking::Enqueue => ADDED,
        Marking::Dequeue => EXPLORED,
    }
}

/// The marks, as a step reads and writes them.
pub struct Marks<'a> {
    bytes: &'a mut [u8],
    keys_gained: &'a mut HashMap<RoomId, Keys>,
    settings: Settings,
}

impl Marks<'_> {
    #[inline]
    pub fn is_wall(&self, room: RoomId) -> bool {
        self.has_any(room, WALL)
    }

    #[inline]
    pub fn is_exit(&self, room: RoomId) -> bool {
        self.has_any(room, EXIT)
    }

    #[inline]
    pub fn is_open_and_unseen(&self, room: RoomId) -> bool {
        !self.has_any(room, WALL | seen_flag(self.settings))
    }

    #[inline(always)]
    pub fn is_waiting(&self, room: RoomId) -> bool {
        self.has_any(room, ADDED) && !self.is_explored(room)
    }

    #[inline]
    pub fn is_explored(&self, room: RoomId) -> bool {
        self.has_any(room, EXPLORED)
    }

    /// Marks a room that joins the frontier, and stores its parent. After `set mark dequeue` the
    /// room does not count as seen yet, so this can be called for it again.
    #[inline(always)]
    pub fn mark_seen(&mut self, arrival: Adjacent) {
        if !self.has_any(arrival.room, ADDED) {
            self.store_parent(arrival);
        } else if self.settings.frontier.takes_newest() {
            // Of several waiting copies, the one that will leave first decides the parent.
            self.replace_parent(arrival);
        }
    }

    #[inline(always)]
    pub fn replace_parent(&mut self, arrival: Adjacent) {
        self.bytes[arrival.room.index()] &= !MOVE;
        // `remove` takes time to hash the room, even if the map is empty.
        if !self.keys_gained.is_empty() {
            self.keys_gained.remove(&arrival.room);
        }
        self.store_parent(arrival);
    }

    #[inline(always)]
    fn store_parent(&mut self, Adjacent { room, side, keys_gained }: Adjacent) {
        self.bytes[room.index()] |= ADDED | side as u8;
        if !keys_gained.is_empty() {
            self.keys_gained.insert(room, keys_gained);
        }
    }

    #[inline]
    pub fn mark_explored(&mut self, room: RoomId) {
        self.bytes[room.index()] |= EXPLORED;
    }

    #[inline]
    fn has_any(&self, room: RoomId, flags: u8) -> bool {
        self.bytes[room.index()] & flags != 0
    }
}

/// How far the search has got with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Unseen,
    Waiting,
    Explored,
}

impl Progress {
    const fn of(mark: u8) -> Self {
        match mark & (ADDED | EXPLORED) {
            0 => Self::Unseen,
            ADDED => Self::Waiting,
            _ => Self::Explored,
        }
    }
}

/// The marks, as they are kept between steps.
#[derive(Clone, Debug)]
pub struct MarkStore {
    /// A byte for each [`RoomId`]. There is a layer of them for each set of keys.
    bytes: Vec<u8>,
    /// The keys picked up on the way into a room, where there were any.
    keys_gained: HashMap<RoomId, Keys>,
}

impl MarkStore {
    /// The marks before the first step, when only `start` has been seen.
    pub fn new(maze: &Maze, start: RoomId, exits: &[Room]) -> Self {
        let mut bytes = match maze.kind() {
            MazeKind::Blocks => maze.floor().unpacked(WALL),
            _ => vec![0; RoomId::count_in(maze)],
        };
        for keys in maze.all_keys().subsets() {
            for &room in exits {
                bytes[Position { room, keys }.id(maze.numbering()).index()] |= EXIT;
            }
        }
        bytes[RoomId::WALL.index()] = WALL;
        bytes[start.index()] |= ADDED;
        Self { bytes, keys_gained: HashMap::new() }
    }

    /// The marks for a loop of steps. The compiler can keep a slice's address in a register.
    #[inline]
    pub fn for_steps(&mut self, settings: Settings) -> Marks<'_> {
        Marks { bytes: &mut self.bytes, keys_gained: &mut self.keys_gained, settings }
    }

    #[inline]
    pub fn is_exit(&self, room: RoomId) -> bool {
        self.bytes[room.index()] & EXIT != 0
    }

    pub fn progress(&self, room: RoomId) -> Progress {
        Progress::of(self.bytes[room.index()])
    }

    /// The progress with `room`, for each set of keys in the order of their bits.
    pub fn progress_by_keys(
        &self,
        room: Room,
        numbering: Numbering,
    ) -> impl Iterator<Item = Progress> {
        let layers = self.bytes[numbering.index(room) as usize..].iter();
        layers.step_by(numbering.count() as usize).map(|&mark| Progress::of(mark))
    }

    /// How many rooms are explored with at least one set of keys.
    pub fn explored_rooms(&self, numbering: Numbering) -> u64 {
        let is_explored = |mark: &&u8| **mark & EXPLORED != 0;
        let layer_len = numbering.count() as usize;
        if self.bytes.len() == layer_len {
            return self.bytes.iter().filter(is_explored).count() as u64;
        }
        // A maze with keys has at most 4 million rooms, so this layer is small.
        let mut merged = vec![0; layer_len];
        for layer in self.bytes.chunks(layer_len) {
            merged.iter_mut().zip(layer).for_each(|(all, mark)| *all |= mark);
        }
        merged.iter().filter(is_explored).count() as u64
    }

    /// The move that reached `room`, once it is seen. `room` must not be the start.
    pub fn arrival(&self, room: RoomId, settings: Settings) -> Option<Adjacent> {
        let mark = self.bytes[room.index()];
        (mark & seen_flag(settings) != 0).then(|| Adjacent {
            room,
            side: Direction::ALL[usize::from(mark & MOVE)],
            keys_gained: self.keys_gained.get(&room).copied().unwrap_or_default(),
        })
    }

    /// How many different [`RoomId`]s there are.
    pub const fn id_count(&self) -> usize {
        self.bytes.len()
    }
}
