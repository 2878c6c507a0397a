//! Finding the line at which a wrong queue first goes wrong, and saying why.
//!
//! The memory at the end of each call is compared with the values that should wait. The first
//! [`damage`] that lasts until the failure is traced to its line. With no damage, the line is the one
//! of the [`failure`] itself: it gives the wrong answer, crashes or repeats.

mod call;
mod damage;
mod failure;
mod loss;

use super::timeline::Timeline;
use call::RecordedCall;
use damage::Damage;

pub struct Fault {
    /// The moment just after the line.
    pub moment: usize,
    /// One or two.
    pub sentences: Vec<String>,
}

impl Fault {
    fn new(moment: usize, first: String, second: impl Into<Option<String>>) -> Self {
        Self { moment, sentences: [first].into_iter().chain(second.into()).collect() }
    }
}

pub(super) fn find(timeline: &Timeline) -> Option<Fault> {
    let recording = &timeline.recording;
    let failing = RecordedCall::of(timeline, recording.failure.as_ref()?.call)?;
    let mut events = recording.calls.iter().flat_map(|call| &call.events);
    if recording.start.is_cut || events.any(|event| event.is_cut) {
        return Some(failure::explain(&failing));
    }
    let earlier = (0..failing.number).rev().map_while(|number| RecordedCall::of(timeline, number));
    let first_damaged = earlier.map_while(|call| Some((Damage::after(&call)?, call))).last();
    let has_returned = failing.call.error.is_none() && !failing.call.is_stopped;
    match first_damaged {
        // The damage may be older than the recording.
        Some((_, call)) if call.number == recording.calls_before && call.number > 0 => None,
        Some((damage, call)) => Some(damage.explain(&call)),
        None if has_returned && let Some(Damage::Lost(value)) = Damage::after(&failing) => {
            Some(loss::explain(&failing, &value))
        }
        None => Some(failure::explain(&failing)),
    }
}

/// Whether a value that should wait could not be reached any more, just before the failure or after it.
pub(super) fn has_lost_a_value(timeline: &Timeline) -> bool {
    let last_calls = (0..timeline.recording.calls.len()).rev().take(2);
    let mut recorded = last_calls.filter_map(|number| RecordedCall::of(timeline, number));
    let is_lost = |call: RecordedCall<'_>| matches!(Damage::after(&call), Some(Damage::Lost(_)));
    recorded.next_back().is_some_and(is_lost)
}
