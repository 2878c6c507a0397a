//! Finding a demo queue with a bug that behaves as a student's queue did.

use crate::demo::{Bug, QueueSpec};

/// An array that overflows is about as long as the queue has been, so only this many lengths are tried.
const MOST_CAPACITIES: usize = 64;

/// Each queue with one bug that could go wrong with no more than `peak` values waiting.
/// A ring of one slot is left out, since it would explain any queue that does not work at all.
pub fn suspects(peak: usize) -> impl Iterator<Item = QueueSpec> {
    let designs = move |bug: Bug| {
        let design = QueueSpec::DEFAULT.with_bug(Some(bug));
        let capacities = (2..=peak + 1).rev().take(MOST_CAPACITIES);
        let rings = capacities.filter_map(move |slots| design.with_capacity(&slots.to_string()));
        [design].into_iter().chain(rings.filter(move |_| bug.kind().is_array()))
    };
    Bug::ALL.into_iter().flat_map(designs)
}
