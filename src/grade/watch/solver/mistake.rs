//! A mistake in a search, and those that can be seen without knowing the maze.

use super::frontier::Frontier;
use super::lines;
use super::own_queue::Excerpt;
use super::recording::SearchRecording;
use super::search::Found;
use super::trace::{Time, Trace};
use crate::grade::check::{Fault, Finding, Part};
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::watch::fault;
use crate::grade::{Algorithm, Cause};
use crate::maze::Room;
use crate::text;

pub struct Mistake {
    /// The moment to look at.
    pub time: Time,
    /// Whether the line of that moment is the one that goes wrong.
    pub has_line: bool,
    /// What is seen at that moment.
    pub sentence: String,
    pub room: Option<Room>,
    pub(super) cause: Option<Cause>,
    pub(super) step: Option<usize>,
    pub(super) detail: String,
    /// Whether all that is wrong is that the search does not go on.
    pub(super) stops: bool,
    pub(super) priority_bugs: Vec<PriorityBug>,
    /// The calls that show it, if it is in the student's own queue class.
    pub(super) in_queue: Option<Excerpt>,
}

impl Mistake {
    pub(super) fn at(time: Time, cause: Option<Cause>, sentence: String) -> Self {
        let (room, step, stops, priority_bugs, in_queue) = Default::default();
        let detail = sentence.trim_end_matches('.').into();
        Self {
            time,
            has_line: true,
            sentence,
            room,
            cause,
            step,
            detail,
            stops,
            priority_bugs,
            in_queue,
        }
    }

    pub(super) fn about(self, room: Room) -> Self {
        Self { room: Some(room), ..self }
    }

    pub(super) fn in_step(self, step: usize, detail: String) -> Self {
        Self { step: Some(step), detail: format!("At step {step}, {detail}"), ..self }
    }

    pub const fn is_in_queue(&self) -> bool {
        self.in_queue.is_some()
    }

    pub(super) fn finding(&self) -> Finding {
        let (step, priority_bugs) = (self.step.map(|step| step as u64), self.priority_bugs.clone());
        Finding::wrong(
            Part::Order,
            &self.detail,
            Fault { step, priority_bugs, ..Fault::of(self.cause) },
        )
    }

    pub(super) fn advice(&self, algorithm: Algorithm) -> &'static str {
        match (self.cause, self.priority_bugs.first()) {
            _ if self.is_in_queue() => {
                "The mistake is in your queue class, and not in your search."
            }
            (_, Some(bug)) => bug.advice(),
            (Some(Cause::StoppedEarly), _) => {
                "Look at the condition of your loop, and at each `break` or `return` in it. The search must go on until it finds the exit, or the queue is empty."
            }
            (Some(cause), _) => cause.advice(algorithm),
            (None, _) => {
                "Look at the conditions that a neighbour must pass: it must be inside the grid, no wall, and not yet visited. Check that marking one room as visited marks no other."
            }
        }
    }
}

pub fn crash(trace: &Trace, frontier: Option<&Frontier>) -> Option<Mistake> {
    let (time, error) = (trace.crash()?, trace.error.as_ref()?);
    let text = text::abridged(error.as_clause(), 200);
    let mistake = Mistake::at(
        time,
        Some(Cause::of_crash(&error.text)),
        format!("Line {} crashes with {text}.", trace.place(time).line),
    );
    Some(match frontier {
        Some(frontier) => {
            mistake.in_step(frontier.steps_at(time).max(1), format!("your program crashed: {text}"))
        }
        None => mistake,
    })
}

/// An exception that the program catches, and after which its search does not go on.
pub fn caught(trace: &Trace, frontier: &Frontier) -> Option<Mistake> {
    let (take, end) = (frontier.steps.last()?.time, lines::end_of_loop(trace, frontier));
    let (time, error) =
        trace.caught.iter().rfind(|(time, _)| (take..=trace.frame(take).last).contains(time))?;
    let text = text::abridged(error.as_clause(), 200);
    let sentence = format!(
        "Line {} raises {text}. Your program catches it, and the search ends.",
        trace.place(*time).line
    );
    let mistake = Mistake::at(*time, Some(Cause::Crashed), sentence);
    (end <= *time || !lines::is_loop(trace, end))
        .then(|| mistake.in_step(frontier.steps.len(), format!("your search crashed: {text}")))
}

/// A `while` loop after the search that fills most of the trace, and that the trace ends in.
pub fn endless_loop(trace: &Trace, frontier: &Frontier) -> Option<Mistake> {
    const FEWEST_LINES: usize = 200_000;
    let later = frontier.span().end..trace.last();
    let place = |time: Time| (trace.frame(time).first, trace.place(time).line);
    let head = later
        .clone()
        .rev()
        .take(FEWEST_LINES)
        .map(place)
        .min()
        .filter(|_| later.len() > FEWEST_LINES);
    let time = later
        .into_iter()
        .find(|&time| Some(place(time)) == head)
        .filter(|&time| trace.text(time).contains("while"))?;
    let sentence = format!("The loop at line {} does not end.", trace.place(time).line);
    Some(Mistake {
        step: Some(frontier.steps.len()),
        ..Mistake::at(time, Some(Cause::Timeout), sentence)
    })
}

/// A take that is not of the oldest room. One distance after another is right in any order.
pub fn out_of_turn(trace: &Trace, frontier: &Frontier) -> Option<Mistake> {
    let at = frontier
        .first_out_of_turn()
        .filter(|_| frontier.is_stack() || !frontier.goes_by_distance())?;
    let (step, oldest) = (&frontier.steps[at], frontier.entries.get(at)?);
    let (room, line) = (frontier.room_of(step), trace.place(step.time).line);
    let (cause, why) = match oldest.taken_in {
        _ if frontier.is_stack() => (Some(Cause::Stack), "which is the newest room".into()),
        None if step.entry > at => {
            (Some(Cause::LostRoom), format!("and never dequeues {}", oldest.room))
        }
        _ => (None, "which is not the oldest room".into()),
    };
    let detail = format!(
        "your program dequeued {room}, {why}. It should dequeue the oldest: {}",
        oldest.room
    );
    Some(
        Mistake::at(step.time, cause, format!("Line {line} dequeues {room}, {why}."))
            .about(room)
            .in_step(at + 1, detail),
    )
}

/// If the search `has_stopped` early, the queue may have lost a room although no call gave a wrong answer.
pub fn in_own_queue(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    has_stopped: bool,
    is_order_right: bool,
) -> Option<Mistake> {
    let (queue, frontier) = (found.own_queue.as_ref()?, &found.frontier);
    let failure = queue.failure(trace);
    if failure.is_none() && !has_stopped {
        return None;
    }
    let (failure, time) = failure.unzip();
    let excerpt = queue.before(recording, trace, failure.clone());
    let has_lost = fault::has_lost_a_value(&excerpt.timeline);
    // A search may empty its queue on purpose, when it has found the exit.
    if is_order_right
        && !has_lost
        && frontier.first_out_of_turn().is_none()
        && trace.crash().is_none()
    {
        return None;
    }
    let (time, words) = match failure {
        Some(failure) => (time?, failure.words),
        None => {
            (has_lost.then(|| lines::end_of_loop(trace, frontier))?, "your search stopped".into())
        }
    };
    // The take itself is at the line that made the call.
    let at = frontier
        .first_out_of_turn()
        .unwrap_or(usize::MAX)
        .min(frontier.steps_at(time.saturating_sub(1)));
    let oldest = frontier.entries.get(at);
    let has_crashed = trace.crash().is_some_and(|crash| crash <= time);
    let (cause, room) = match oldest {
        _ if frontier.is_stack() && !has_lost => (Some(Cause::Stack), None),
        _ if has_crashed && !has_lost => (Some(Cause::Crashed), None),
        Some(oldest) if oldest.taken_in.is_none() => (Some(Cause::LostRoom), Some(oldest.room)),
        _ => (None, None),
    };
    let mut mistake = match &excerpt.timeline.fault {
        Some(fault) => {
            Mistake::at(excerpt.time_of(fault.moment), cause, text::spaced(&fault.sentences))
        }
        None => Mistake::at(time, cause, format!("{words}.")),
    };
    let detail = match room {
        Some(room) if !words.contains("never dequeued") => {
            format!("{words}. Your program enqueued {room}, but the queue lost it")
        }
        _ => words,
    };
    (mistake.room, mistake.in_queue) = (room, Some(excerpt));
    Some(mistake.in_step(at + 1, detail))
}

pub fn repeat(trace: &Trace, found: &Found) -> Option<Mistake> {
    let entry = found.frontier.first_repeat(|room| found.maze.is_end(room))?;
    let (room, line) = (entry.room, trace.place(entry.added).line);
    let mistake = Mistake::at(
        entry.added,
        Some(Cause::Repeats),
        format!("Line {line} enqueues {room} a second time."),
    );
    Some(
        match entry.taken_in {
            Some(step) => {
                mistake.in_step(step, format!("your program dequeued {room} a second time"))
            }
            None => mistake
                .in_step(entry.added_in, format!("your program enqueued {room} a second time")),
        }
        .about(room),
    )
}
