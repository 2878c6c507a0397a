//! The rooms that are seen and not yet explored. The searches differ in which one leaves first.

pub mod chosen;
pub mod demo;
pub mod heap;
pub mod queue;
pub mod stack;

use super::position::RoomId;
use super::priority::Score;

/// A room that waits in the frontier, or that was taken from it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub room: RoomId,
    /// Moves from the start, along the path that the search found.
    pub distance: u32,
}

pub trait Frontier {
    /// Adds a neighbour of the room that was taken last.
    fn add(&mut self, room: RoomId);

    /// Removes the next room, and returns it.
    fn take(&mut self) -> Option<RoomId>;

    /// Compares the path to a waiting room with a new one, through the room that was taken last.
    /// If the new one is better, a priority queue replaces the entry and returns its old score.
    #[inline]
    fn replace_if_better(&mut self, _: RoomId) -> Option<Score> {
        None
    }

    /// The score of a waiting room. Only a priority queue has scores.
    fn score_of(&self, _: RoomId) -> Option<Score> {
        None
    }

    /// The score of the room that was taken last.
    fn last_score(&self) -> Option<Score> {
        None
    }

    /// The score that a neighbour of that room gets, on the path through that room.
    fn score_through_last_taken(&self, _: RoomId) -> Option<Score> {
        None
    }

    /// The room that `take` would return.
    fn peek(&self) -> Option<Entry>;

    /// The parent of that room. Only a demo queue stores it, since a bug can change the order.
    fn parent_of_next(&self) -> Option<RoomId> {
        None
    }

    fn last_taken(&self) -> Option<Entry>;

    /// How many rooms have been taken in all.
    fn taken(&self) -> u64;

    /// How many have been added.
    fn added(&self) -> u64;

    fn len(&self) -> usize;

    /// The most rooms that ever waited at once.
    fn peak_len(&self) -> usize;

    /// The waiting rooms, the next one out first.
    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_>;
}
