//! First in, first out: breadth-first search.

use std::hint;
use std::num::NonZeroU32;

use super::{Entry, Frontier};
use crate::queue::Queue;
use crate::search::position::RoomId;

/// The queue holds rooms of one distance, and behind them only rooms of the next distance.
/// So the entries need not store a distance: it is enough to know where the first group ends.
#[derive(Clone, Debug, Default)]
pub struct QueueFrontier {
    /// No room has the number 0. With `NonZeroU32`, a node takes 8 bytes and not 12.
    rooms: Queue<NonZeroU32>,
    last_taken: Option<RoomId>,
    /// The distance of the room taken last.
    distance: u32,
    /// The value of `taken` once the last room at that distance has been taken.
    end_of_distance: u64,
}

impl QueueFrontier {
    pub fn starting_with(start: RoomId) -> Self {
        let mut queue = Self { end_of_distance: 1, ..Self::default() };
        queue.add(start);
        queue
    }

    /// A waiting `room` with its distance. `ahead` is how many rooms wait in front of it.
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
            self.end_of_distance = self.rooms.pool().allocated();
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
        self.rooms.pool().allocated()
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
