//! A frontier that uses one of the demo queues. It is slow, and it may have a bug.

use super::{Entry, Frontier};
use crate::demo::{DemoQueue, Operation, QueueSpec, Routine};
use crate::search::position::RoomId;

/// A value in such a queue. A bug can lose rooms or change their order, so a room's place in the
/// queue says nothing about it. That is why each entry stores its own distance and parent.
#[derive(Clone, Copy, Debug)]
pub struct DemoEntry {
    pub entry: Entry,
    parent: Option<RoomId>,
}

#[derive(Clone, Debug)]
pub struct DemoFrontier {
    queue: DemoQueue<DemoEntry>,
    last_taken: Option<Entry>,
    taken: u64,
    added: u64,
    peak_len: usize,
    /// The step in which each of the queue's lost rooms was lost.
    lost_at: Vec<u64>,
    /// The first step in which the queue put its rooms out of order.
    reordered_at: Option<u64>,
}

impl DemoFrontier {
    fn new(spec: QueueSpec) -> Self {
        Self {
            queue: DemoQueue::new(spec),
            last_taken: None,
            taken: 0,
            added: 0,
            peak_len: 0,
            lost_at: Vec::new(),
            reordered_at: None,
        }
    }

    pub fn starting_with(start: RoomId, spec: QueueSpec) -> Self {
        let mut frontier = Self::new(spec);
        frontier.add(start);
        frontier
    }

    /// A demo queue with the counts of `other`, to which the `entries` are added in that order.
    pub fn copy_of(
        other: &dyn Frontier,
        spec: QueueSpec,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        let mut copy = Self {
            last_taken: other.last_taken(),
            taken: other.taken(),
            added: other.added(),
            peak_len: other.peak_len(),
            ..Self::new(spec)
        };
        for entry in entries {
            copy.queue.perform(Operation::Enqueue(DemoEntry { entry, parent: None }));
        }
        copy
    }

    pub const fn queue(&self) -> &DemoQueue<DemoEntry> {
        &self.queue
    }

    /// Each room that was lost, and the step in which it was.
    pub fn losses(&self) -> impl Iterator<Item = (Entry, u64)> {
        self.queue.lost().iter().map(|value| value.entry).zip(self.lost_at.iter().copied())
    }

    pub const fn reordered_at(&self) -> Option<u64> {
        self.reordered_at
    }

    /// Calls `enqueue`, and stops before its first line.
    pub fn begin_adding(&mut self, room: RoomId) {
        let distance = self.last_taken.map_or(0, |parent| parent.distance + 1);
        let parent = self.last_taken.map(|parent| parent.room);
        self.queue.begin(Operation::Enqueue(DemoEntry { entry: Entry { room, distance }, parent }));
    }

    /// Calls `dequeue`, and stops before its first line.
    pub fn begin_taking(&mut self) {
        self.queue.begin(Operation::Dequeue);
    }

    /// Runs one line of the call that has begun.
    pub fn run_line(&mut self) {
        self.queue.run_line();
        self.update_counts();
    }

    /// Runs the rest of that call.
    fn finish(&mut self) {
        self.queue.finish();
        self.update_counts();
    }

    fn update_counts(&mut self) {
        self.lost_at.resize(self.queue.lost().len(), self.taken);
        if self.queue.is_newly_reordered() {
            self.reordered_at.get_or_insert(self.taken);
        }
        if self.queue.is_running() {
            return;
        }
        self.peak_len = self.peak_len.max(self.queue.len());
        self.added += u64::from(self.queue.routine() == Routine::Enqueue);
        if let Some(value) = self.queue.returned() {
            self.last_taken = Some(value.entry);
            self.taken += 1;
        }
    }
}

impl Frontier for DemoFrontier {
    fn add(&mut self, room: RoomId) {
        self.begin_adding(room);
        self.finish();
    }

    fn take(&mut self) -> Option<RoomId> {
        self.begin_taking();
        self.finish();
        Some(self.queue.returned()?.entry.room)
    }

    fn peek(&self) -> Option<Entry> {
        Some(self.queue.values().next()?.entry)
    }

    fn parent_of_next(&self) -> Option<RoomId> {
        self.queue.values().next()?.parent
    }

    fn last_taken(&self) -> Option<Entry> {
        self.last_taken
    }

    fn taken(&self) -> u64 {
        self.taken
    }

    fn added(&self) -> u64 {
        self.added
    }

    fn len(&self) -> usize {
        self.queue.len()
    }

    fn peak_len(&self) -> usize {
        self.peak_len
    }

    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_> {
        Box::new(self.queue.values().map(|value| value.entry))
    }
}
