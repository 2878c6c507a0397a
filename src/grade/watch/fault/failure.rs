//! Explaining a call that fails although the memory before it seems right.

use super::Fault;
use super::call::RecordedCall;
use crate::grade::watch::recording::Operation;
use crate::grade::watch::{fails_on_purpose, words_of};
use crate::text::{self, counted};

pub fn explain(call: &RecordedCall<'_>) -> Fault {
    let (at, sentence) = match &call.call.error {
        Some(error) if fails_on_purpose(call.text(call.last)) => refusal(call, error.as_clause()),
        Some(error) => (
            call.last,
            format!("Line {} crashes with {}.", call.line(call.last), error.as_clause()),
        ),
        None if call.call.is_stopped => endless(call),
        None if call.call.operation == Operation::Empty => wrong_emptiness(call),
        None => wrong_value(call),
    };
    let mut fields = call.fields_named_on(at).into_iter();
    match fields.find_map(|(name, value)| {
        Some((name, call.stale_pointer(call.memory(at).node(value)?, at)?))
    }) {
        Some((name, (left, reason))) => Fault::new(
            left,
            reason,
            format!("Line {} then uses {name}, whose node has left the queue.", call.line(at)),
        ),
        None => Fault::new(at, sentence, call.fields_on_line(at)),
    }
}

/// The last line that looks at a field, even in a helper.
fn deciding_line(call: &RecordedCall<'_>) -> usize {
    let mut lines =
        call.timeline.moments_of(call.number).filter(|&at| !call.timeline.moments[at].is_entry);
    let is_deciding = |&at: &usize| {
        !call.fields_named_on(at).is_empty()
            && !words_of(call.text(at)).any(|word| word.starts_with("print"))
    };
    lines.rfind(is_deciding).unwrap_or(call.last)
}

/// The code gives up on purpose, because it takes the queue for full or for empty.
fn refusal(call: &RecordedCall<'_>, error: &str) -> (usize, String) {
    let (at, count) =
        (deciding_line(call), call.timeline.recording.waiting_after(call.number).len());
    let (line, method) = (call.line(at), &call.call.method);
    (
        at,
        format!(
            "Line {line} makes {method} stop with {error}, although the queue has {}.",
            counted(count, "value")
        ),
    )
}

/// The first line of the loop.
fn endless(call: &RecordedCall<'_>) -> (usize, String) {
    let (recent, method) = (&call.lines[call.lines.len() / 2..], &call.call.method);
    let outermost = |&at: &usize| {
        call.timeline.moments[at].place.as_ref().map(|place| (place.depth, place.line))
    };
    let at = recent.iter().copied().min_by_key(outermost).unwrap_or(call.last);
    match recent.iter().filter(|&&other| call.line(other) == call.line(at)).count() {
        1 => (call.last, format!("mazesh had to stop {method} on line {}.", call.line(call.last))),
        _ => {
            (at, format!("{method} does not end: it runs line {} again and again.", call.line(at)))
        }
    }
}

fn wrong_emptiness(call: &RecordedCall<'_>) -> (usize, String) {
    let at = deciding_line(call);
    let (method, answer) =
        (&call.call.method, text::shortened(call.call.answer.as_deref().unwrap_or_default()));
    (
        at,
        format!(
            "Line {} makes {method} return {answer}, but the queue has {}.",
            call.line(at),
            counted(call.waiting.len(), "value")
        ),
    )
}

/// The line at which a local variable gets the wrong value.
fn wrong_value(call: &RecordedCall<'_>) -> (usize, String) {
    let (language, answer) =
        (call.timeline.recording.summary.language, call.call.answer.as_deref().unwrap_or_default());
    let has_answer = |at: usize| {
        call.timeline.moments[at]
            .variables
            .iter()
            .any(|(_, value)| value.id().is_none() && language.word(value) == answer)
    };
    let at = call.since(has_answer).unwrap_or_else(|| call.last_condition_or_line());
    let (method, oldest) = (&call.call.method, call.oldest().unwrap_or_default());
    let answer = if answer.is_empty() { "nothing".into() } else { text::shortened(answer) };
    (
        at,
        format!(
            "Line {} makes {method} give {answer}, but the oldest value is {oldest}.",
            call.line(at)
        ),
    )
}
