//! Deciding whether the queue or the search is at fault, when an order misses a room.

use super::order::{follow_furthest, from_the_entrance};
use super::{one_step, path, replay};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Finding, Replay};
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// Judges a wrong order again, using the rooms that were `enqueued` before its fault, and the known
/// bugs of the demo queue.
pub fn look_at_the_queue(
    key: &AnswerKey,
    finding: &mut Finding,
    printed: &[Room],
    enqueued: Option<&[Room]>,
    interrupt: &dyn Interrupt,
) -> Result<(), Stopped> {
    let (Some(rooms), Some(fault)) = (from_the_entrance(key, printed), &mut finding.fault) else {
        return Ok(());
    };
    if matches!(fault.cause, Some(Cause::Repeats | Cause::Wall | Cause::Diagonal))
        || !key.algorithm().is_breadth_first()
    {
        return Ok(());
    }
    let (simulation, at) = follow_furthest(key, &rooms, interrupt)?;
    let expected = simulation.expected().into_iter().map(|waiting| waiting.room);
    let expected: Vec<Room> = expected.filter(|&room| !key.maze().is_exit(room)).collect();
    // A queue that keeps only the first neighbour looks like a stack, but a stack takes the last
    // one.
    let takes_the_last =
        |enqueued: &[Room]| enqueued.last() == rooms.get(at) || !path::is_a_walk(&rooms);
    let is_stack = fault.cause == Some(Cause::Stack) && enqueued.is_none_or(takes_the_last);

    if let Some(enqueued) = enqueued.filter(|_| !is_stack && !expected.is_empty()) {
        let lost =
            expected.iter().find(|room| enqueued.contains(room) && !rooms[at..].contains(room));
        if let Some(lost) = lost {
            let mistake = one_step::from_one_step(key, &rooms, at, &simulation, interrupt)?;
            (fault.cause, fault.is_proven) = (mistake.cause, false);
            let fate = if at < rooms.len() { "the queue lost it" } else { "never dequeued it" };
            finding.detail = format!(
                "At step {}, {}. Your program enqueued {lost}, but {fate}",
                at + 1,
                mistake.detail
            );
        } else if !expected.iter().any(|room| enqueued.contains(room)) {
            fault.was_never_enqueued = true;
            finding.detail +=
                if fault.is_proven { "" } else { ". Your program never enqueued that room" };
            return Ok(());
        }
    }
    let Some(settings) = replay::with_a_bug(key, &simulation, &rooms)? else { return Ok(()) };
    fault.demo_bug = settings.queue.bug();
    if !fault.is_proven {
        fault.cause = fault.cause.filter(|_| at == rooms.len()).or(Some(Cause::LostRoom));
        fault.replay = Some(Replay { settings, steps: at });
    }
    Ok(())
}
