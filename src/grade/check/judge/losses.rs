//! Telling a fault of the queue from a fault of the search, when a room is passed over.

use super::order::{follow_furthest, from_the_entrance};
use super::{one_step, path, replay};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Finding, Replay};
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// Judges a wrong order again, beside what was `enqueued` before its fault and the demo queue's bugs.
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
        || !key.meant().is_breadth_first()
    {
        return Ok(());
    }
    let (follower, at) = follow_furthest(key, &rooms, interrupt)?;
    let due = follower.due().into_iter().map(|waiting| waiting.room);
    let due: Vec<Room> = due.filter(|&room| !key.maze().is_exit(room)).collect();
    // A queue that keeps only the first neighbour walks on as a stack does, but that takes the last.
    let takes_the_last =
        |enqueued: &[Room]| enqueued.last() == rooms.get(at) || !path::is_a_walk(&rooms);
    let is_stack = fault.cause == Some(Cause::Stack) && enqueued.is_none_or(takes_the_last);

    if let Some(enqueued) = enqueued.filter(|_| !is_stack && !due.is_empty()) {
        let lost = due.iter().find(|room| enqueued.contains(room) && !rooms[at..].contains(room));
        if let Some(lost) = lost {
            let mistake = one_step::from_one_step(key, &rooms, at, &follower, interrupt)?;
            (fault.cause, fault.is_proven) = (mistake.cause, false);
            let fate = if at < rooms.len() { "lost" } else { "never dequeued" };
            finding.detail =
                format!("at step {} {}; {lost} was enqueued, and {fate}", at + 1, mistake.detail);
        } else if !due.iter().any(|room| enqueued.contains(room)) {
            fault.was_never_enqueued = true;
            finding.detail += if fault.is_proven { "" } else { ", which was never enqueued" };
            return Ok(());
        }
    }
    let Some(settings) = replay::with_a_bug(key, &follower, &rooms)? else { return Ok(()) };
    fault.demo_bug = settings.queue.bug();
    if !fault.is_proven {
        fault.cause = fault.cause.filter(|_| at == rooms.len()).or(Some(Cause::LostRoom));
        fault.replay = Some(Replay { settings, steps: at });
    }
    Ok(())
}
