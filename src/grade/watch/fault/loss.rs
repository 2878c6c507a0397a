//! Explaining a value that no dequeue can come to.

use std::collections::BTreeSet;

use super::Fault;
use super::call::RecordedCall;
use crate::grade::watch::change::node_in_words;
use crate::grade::watch::plain_name;
use crate::grade::watch::protocol::{Id, Value};
use crate::text;

/// The values that a dequeue could still come to.
pub fn reachable(call: &RecordedCall<'_>, at: usize) -> BTreeSet<String> {
    match call.timeline.layout.is_linked() {
        true => call.order(at).into_iter().flatten().flatten().collect(),
        false => call.memory(at).held(),
    }
}

pub fn explain(call: &RecordedCall<'_>, value: &str) -> Fault {
    let (method, shown, end) = (&call.call.method, text::shortened(value), call.memory(call.last));
    if let Some(at) = call.since(|at| !reachable(call, at).contains(value)) {
        return of_waiting_value(call, at, value);
    }
    let node =
        end.all_nodes().filter(|&node| end.enqueued_in_node(node).as_deref() == Some(value)).last();
    if let Some(fault) = node.and_then(|node| of_new_node(call, node)) {
        return fault;
    }
    let at = call.last_condition_or_line();
    let sentence = format!(
        "After line {}, {method} returns without keeping {shown} in the queue.",
        call.line(at)
    );
    Fault::new(at, sentence, call.fields_on_line(at))
}

/// The `value` was in the queue until the moment `at`.
fn of_waiting_value(call: &RecordedCall<'_>, at: usize, value: &str) -> Fault {
    let (method, shown, layout) =
        (&call.call.method, text::shortened(value), &call.timeline.layout);
    let result = match layout.front().filter(|_| layout.is_linked()) {
        Some(front) => format!("Then {shown} can no longer be reached from {front}"),
        None => format!("Then {shown} is no longer in the queue"),
    };
    if let Some(copying) = call.copying_line(at) {
        let sentence = format!(
            "Line {} copies the values to a new array, but {shown} is not in it at the end.",
            call.line(copying)
        );
        return Fault::new(copying, sentence, call.fields_on_line(copying));
    }
    let action = call.line_does(at);
    match call.oldest() {
        Some(oldest) if call.call.answer.as_deref() == Some(value) => Fault::new(
            at,
            format!("{action}, but {method} should remove the oldest value, which is {oldest}."),
            None,
        ),
        Some(oldest) => Fault::new(
            at,
            format!("{action}."),
            format!("{result}, but {method} should remove only {oldest}."),
        ),
        None if call.change_of_index_on(at).is_some() => Fault::new(
            at,
            format!("{action}, where {shown} is still waiting."),
            call.fields_on_line(at),
        ),
        None => {
            Fault::new(at, format!("{action}."), format!("{result}, but it was never dequeued."))
        }
    }
}

/// The `node` has never been linked into the queue. `None` if no line has even tried.
fn of_new_node(call: &RecordedCall<'_>, node: Id) -> Option<Fault> {
    let (layout, method, end) = (&call.timeline.layout, &call.call.method, call.memory(call.last));
    let (shown, front, chain) = (node_in_words(end, node), layout.front()?, layout.chain(end));
    let linking = |at| {
        call.memory(at)
            .all_nodes()
            .find(|&other| other != node && call.memory(at).next(other) == Some(node))
    };
    let unreachable = format!("So {shown} cannot be reached from {front}.");

    if let Some((at, other)) = call.lines.iter().find_map(|&at| Some((at, linking(at)?)))
        && let Some((_, reason)) = call.stale_pointer(other, call.timeline.before(at))
    {
        return Some(Fault::new(
            at,
            format!("Line {} links {shown} to a node that has left the queue.", call.line(at)),
            reason,
        ));
    }
    if let Some(older) =
        end.next(node).filter(|older| chain.contains(older) && linking(call.last).is_none())
    {
        let at = call.since(|at| call.memory(at).next(node) == Some(older))?;
        let sentence = format!(
            "Line {} links {shown} to {}, but no node links to {shown}.",
            call.line(at),
            node_in_words(end, older)
        );
        return Some(Fault::new(at, sentence, unreachable));
    }
    let link = end.links(node).first()?.0;
    let is_pointed_to = |at: usize| {
        let memory = call.memory(at);
        memory.all_nodes().any(|other| {
            other != node && memory.links(other).iter().any(|(_, target)| *target == Some(node))
        }) || memory.fields().iter().any(|(_, value)| value.id() == Some(node))
    };
    let first_use = call.lines.iter().copied().find(|&at| is_pointed_to(at));
    let tries_to_link = |&at: &usize| {
        let calls_setter = call
            .text(at)
            .split('(')
            .any(|before| plain_name(before) == format!("set{}", plain_name(link)));
        calls_setter && !call.text(at).contains("null") && !call.text(at).contains("None")
    };
    if let Some(at) = call
        .lines
        .iter()
        .copied()
        .find(tries_to_link)
        .filter(|&at| first_use.is_none_or(|first| at < first))
    {
        let sentence = format!("After line {}, no node's {link} points to {shown}.", call.line(at));
        return Some(Fault::new(
            at,
            sentence,
            "Look at the method that this line calls.".to_owned(),
        ));
    }
    let (at, null) = (first_use?, call.timeline.recording.summary.language.word(&Value::Null));
    let reason = match chain.is_empty() {
        true => Some(format!("{front} is still {null}.")),
        false => call.link_to_itself(node).or(linking(call.last)
            .is_none()
            .then(|| format!("No node's {link} points to {shown}."))),
    };
    Some(Fault::new(
        at,
        format!(
            "{}, but {shown} cannot be reached from {front} when {method} returns.",
            call.line_does(at)
        ),
        reason,
    ))
}
