//! The rooms that are seen and not yet explored. Which one leaves first decides the search.

pub mod chosen;
pub mod demo;
pub mod heap;
pub mod queue;
pub mod stack;

use super::position::RoomId;
use super::priority::Score;

/// A room on the frontier, or just off it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub room: RoomId,
    /// Moves from the start, along the way by which the search came.
    pub distance: u32,
}

pub trait Frontier {
    /// Adds a neighbour of the room that was taken last.
    fn add(&mut self, room: RoomId);

    /// Takes the room whose turn it is.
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

    /// What `take` would take.
    fn peek(&self) -> Option<Entry>;

    /// The room that added it, from a frontier whose order the marks cannot foresee.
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

    /// What waits, the next one out first.
    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_>;
}
