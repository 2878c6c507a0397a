//! Last in, first out: depth-first search.

use super::{Entry, Frontier};
use crate::queue::Queue;
use crate::search::position::RoomId;

/// A stack is the linked queue, with new nodes added at the head. It holds rooms of many
/// distances, so each entry stores its own.
#[derive(Clone, Debug, Default)]
pub struct StackFrontier {
    entries: Queue<Entry>,
    last_taken: Option<Entry>,
}

impl StackFrontier {
    pub fn starting_with(start: RoomId) -> Self {
        let mut stack = Self::default();
        stack.add(start);
        stack
    }
}

impl Frontier for StackFrontier {
    #[inline(always)]
    fn add(&mut self, room: RoomId) {
        let distance = self.last_taken.map_or(0, |parent| parent.distance + 1);
        self.entries.push_front(Entry { room, distance });
    }

    #[inline(always)]
    fn take(&mut self) -> Option<RoomId> {
        let top = self.entries.dequeue()?;
        self.last_taken = Some(top);
        Some(top.room)
    }

    fn peek(&self) -> Option<Entry> {
        self.entries.peek().copied()
    }

    fn last_taken(&self) -> Option<Entry> {
        self.last_taken
    }

    #[inline]
    fn taken(&self) -> u64 {
        self.entries.pool().freed()
    }

    fn added(&self) -> u64 {
        self.entries.pool().allocated()
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn peak_len(&self) -> usize {
        self.entries.pool().most_in_use()
    }

    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_> {
        Box::new(self.entries.iter().copied())
    }
}
