//! First in, first out: breadth-first search.

use std::hint;
use std::num::NonZeroU32;

use super::{Entry, Frontier};
use crate::queue::Queue;
use crate::search::position::RoomId;

/// A queue only ever holds rooms of one distance, and behind them rooms of the next.
/// So a room need not carry its distance: it is enough to know where the first kind ends.
#[derive(Clone, Debug, Default)]
pub struct QueueFrontier {
    /// No room is number 0. Saying so makes a node a third smaller.
    rooms: Queue<NonZeroU32>,
    last_taken: Option<RoomId>,
    /// The distance of the room taken last.
    distance: u32,
    /// How many rooms will have been taken when the last at that distance is.
    end_of_distance: u64,
}

impl QueueFrontier {
    pub fn starting_with(start: RoomId) -> Self {
        let mut queue = Self { end_of_distance: 1, ..Self::default() };
        queue.add(start);
        queue
    }

    /// The room that has that many `ahead` of it, with its distance.
    fn entry(&self, room: NonZeroU32, ahead: usize) -> Entry {
        let distance =
            self.distance + u32::from(self.taken() + ahead as u64 >= self.end_of_distance);
        Entry { room: RoomId(room.get()), distance }
    }
}

impl Frontier for QueueFrontier {
    #[inline(always)]
    fn add(&mut self, room: RoomId) {
        self.rooms.enqueue(NonZeroU32::new(room.0).expect("number 0 is in the border"));
    }

    #[inline(always)]
    fn take(&mut self) -> Option<RoomId> {
        let room = RoomId(self.rooms.dequeue()?.get());
        if self.taken() > self.end_of_distance {
            hint::cold_path();
            self.distance += 1;
            self.end_of_distance = self.rooms.pool().handed_out();
        }
        self.last_taken = Some(room);
        Some(room)
    }

    fn peek(&self) -> Option<Entry> {
        Some(self.entry(*self.rooms.peek()?, 0))
    }

    fn last_taken(&self) -> Option<Entry> {
        Some(Entry { room: self.last_taken?, distance: self.distance })
    }

    #[inline]
    fn taken(&self) -> u64 {
        self.rooms.pool().freed()
    }

    fn added(&self) -> u64 {
        self.rooms.pool().handed_out()
    }

    fn len(&self) -> usize {
        self.rooms.len()
    }

    fn peak_len(&self) -> usize {
        self.rooms.pool().most_in_use()
    }

    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_> {
        Box::new(self.rooms.iter().enumerate().map(|(ahead, &room)| self.entry(room, ahead)))
    }
}
