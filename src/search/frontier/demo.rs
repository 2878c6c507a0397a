//! A frontier on one of the demo queues: slower than our own, and perhaps broken.

use super::{Entry, Frontier};
use crate::demo::{DemoQueue, Operation, QueueSpec, Routine};
use crate::search::position::RoomId;

/// What such a queue holds. A bug can lose any room or reorder them all, so
/// nothing can be told from a room's place in line, and each carries its own story.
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

    /// A copy of `other`, with `entries` added in that order, whose pointers can be watched.
    pub fn mirroring(
        other: &dyn Frontier,
        spec: QueueSpec,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        let mut mirror = Self {
            last_taken: other.last_taken(),
            taken: other.taken(),
            added: other.added(),
            peak_len: other.peak_len(),
            ..Self::new(spec)
        };
        for entry in entries {
            mirror.queue.perform(Operation::Enqueue(DemoEntry { entry, parent: None }));
        }
        mirror
    }

    pub const fn queue(&self) -> &DemoQueue<DemoEntry> {
        &self.queue
    }

    /// Each room that was lost, and the step in which it was.
    pub fn losses(&self) -> impl Iterator<Item = (Entry, u64)> {
        self.queue
            .lost()
            .iter()
            .map(|demo_entry| demo_entry.entry)
            .zip(self.lost_at.iter().copied())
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
        self.take_note();
    }

    /// Runs the rest of it.
    fn finish(&mut self) {
        self.queue.finish();
        self.take_note();
    }

    fn take_note(&mut self) {
        self.lost_at.resize(self.queue.lost().len(), self.taken);
        if self.queue.is_newly_reordered() {
            self.reordered_at.get_or_insert(self.taken);
        }
        if self.queue.is_running() {
            return;
        }
        self.peak_len = self.peak_len.max(self.queue.len());
        self.added += u64::from(self.queue.routine() == Routine::Enqueue);
        if let Some(demo_entry) = self.queue.returned() {
            self.last_taken = Some(demo_entry.entry);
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
        Box::new(self.queue.values().map(|demo_entry| demo_entry.entry))
    }
}
