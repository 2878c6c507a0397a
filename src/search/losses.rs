//! What a queue with a bug has done to the search.

use std::collections::HashSet;

use super::frontier::demo::DemoFrontier;
use super::marks::Progress;
use super::position::Position;
use super::resumable::Search;
use crate::demo::Bug;
use crate::maze::Room;

/// A room that was enqueued, and that the queue will never give back.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub position: Position,
    pub step: u64,
}

impl Search {
    /// The bug in the queue that the search runs on.
    pub(crate) fn bug(&self) -> Option<Bug> {
        self.settings.demo_queue()?.bug()
    }

    /// The rooms that the queue has lost, the earliest first.
    pub(crate) fn losses(&self) -> impl Iterator<Item = Loss> {
        let losses = self.demo_frontier().into_iter().flat_map(DemoFrontier::losses);
        losses.map(|(entry, step)| Loss { position: self.visit(entry).position, step })
    }

    pub(crate) fn loss_count(&self) -> usize {
        self.demo_frontier().map_or(0, |frontier| frontier.queue().lost().len())
    }

    /// Whether the queue lost `position` in a step before that one.
    pub(crate) fn was_lost_before(&self, position: Position, step: u64) -> bool {
        self.losses().any(|loss| loss.position == position && loss.step < step)
    }

    /// The first step in which the queue put its rooms out of order.
    pub(crate) fn reordered_at(&self) -> Option<u64> {
        self.demo_frontier()?.reordered_at()
    }

    /// Those of the `wanted` rooms that were lost, and were not enqueued again.
    pub(crate) fn lost_rooms(&self, wanted: impl Fn(Room) -> bool) -> HashSet<Room> {
        let is_unexplored = |position: &Position| {
            wanted(position.room) && self.progress_at(*position) != Progress::Explored
        };
        let unexplored = self.losses().map(|loss| loss.position).filter(is_unexplored);
        let mut rooms: HashSet<Room> = unexplored.map(|position| position.room).collect();
        if !rooms.is_empty() {
            for room in self.waiting() {
                rooms.remove(&room);
            }
        }
        rooms
    }

    fn demo_frontier(&self) -> Option<&DemoFrontier> {
        self.chosen_frontier().as_demo()
    }
}
