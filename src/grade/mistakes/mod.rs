//! The mistakes that students make, and what a search with each of them does.
//!
//! A [`search_bug`] changes the rules by which a [`simulation`] takes rooms. `check` asks whether
//! those rules allow a printed order, and `test` asks what answer they lead to.

pub mod bounds_bug;
pub mod cause;
mod heap;
pub mod priority_bug;
pub mod search_bug;
pub mod simulation;

use crate::demo::{Bug, QueueSpec};

/// An array that overflows is about as long as the queue has been, so only this many lengths are
/// tried.
const MOST_CAPACITIES: usize = 64;

/// Each queue with one bug that could go wrong with no more than `peak` values waiting.
/// A ring of one slot is left out, since it would explain any queue that does not work at all.
pub fn queues_with_a_bug(peak: usize) -> impl Iterator<Item = QueueSpec> {
    let specs = move |bug: Bug| {
        let spec = QueueSpec::DEFAULT.with_bug(Some(bug));
        let capacities = (2..=peak + 1).rev().take(MOST_CAPACITIES);
        let rings = capacities.filter_map(move |slots| spec.with_capacity(&slots.to_string()));
        [spec].into_iter().chain(rings.filter(move |_| bug.kind().is_array()))
    };
    Bug::ALL.into_iter().flat_map(specs)
}
