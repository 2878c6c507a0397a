//! What is wrong with the memory at the end of a call.

use super::call::RecordedCall;
use super::{Fault, loss};
use crate::grade::watch::protocol::{Language, Value};
use crate::grade::watch::recording::Operation;
use crate::grade::watch::{is_end_name, layout};
use crate::text::{self, counted};

const MOST_VALUES_NAMED: usize = 6;

pub enum Damage {
    Lost(String),
    NotRemoved,
    Order,
    /// The field of this name does not have the number of values.
    Count(String),
    /// The index of this name is past the end of a circular array.
    OutsideArray(String),
    /// A dequeue has moved the index of this name by more than one slot.
    Skipped(String),
}

impl Damage {
    pub fn after(call: &RecordedCall<'_>) -> Option<Self> {
        if let Some(index) = index_outside_array(call) {
            return Some(Self::OutsideArray(index));
        }
        let reachable = loss::reachable(call, call.last);
        if let Some(lost) = call.waiting.iter().find(|&&value| !reachable.contains(value)) {
            return Some(Self::Lost((*lost).into()));
        }
        if let Some(order) = call.order(call.last)
            && !order.iter().map(Option::as_deref).eq(call.waiting.iter().copied().map(Some))
        {
            let has_old_first =
                order.len() > call.waiting.len() || order.first() == Some(&call.oldest());
            let is_not_removed = call.call.operation == Operation::Dequeue && has_old_first;
            return Some(if is_not_removed { Self::NotRemoved } else { Self::Order });
        }
        if let Some(front) = index_that_skips(call) {
            return Some(Self::Skipped(front));
        }
        let counter = call.timeline.layout.counter.as_ref()?;
        let count = call.memory(call.last).field(counter)?.integer()?;
        (count != call.waiting.len() as i64).then(|| Self::Count(counter.clone()))
    }

    pub fn explain(&self, call: &RecordedCall<'_>) -> Fault {
        if let Some((at, name)) = call.field_hidden_by_local() {
            let field = if call.timeline.recording.summary.language == Language::Python {
                "self"
            } else {
                "this"
            };
            let sentence = format!(
                "Line {} sets a local variable {name}, so the field {field}.{name} does not change.",
                call.line(at)
            );
            return Fault::new(at, sentence, None);
        }
        match self {
            Self::Lost(value) => loss::explain(call, value),
            Self::NotRemoved => not_removed(call),
            Self::Order => wrong_order(call),
            Self::Count(counter) => wrong_count(call, counter),
            Self::OutsideArray(index) => {
                wrong_index(call, index, "which is past the end of the array. It must go back to 0")
            }
            Self::Skipped(index) => {
                wrong_index(call, index, "but a dequeue should move it by only one slot")
            }
        }
    }
}

fn wrong_index(call: &RecordedCall<'_>, index: &str, reason: &str) -> Fault {
    let value = |at| call.memory(at).field(index);
    let at = call.since(|at| value(at) == value(call.last)).unwrap_or(call.last);
    Fault::new(at, format!("{}, {reason}.", call.line_does(at)), None)
}

/// With values waiting this shows as a wrong order, so it matters when the last one has left.
fn index_that_skips(call: &RecordedCall<'_>) -> Option<String> {
    let front =
        call.timeline.layout.front().filter(|_| call.call.operation == Operation::Dequeue)?;
    let index = |at| call.memory(at).field(front)?.integer();
    let (old, new) = (index(call.timeline.before(call.lines[0]))?, index(call.last)?);
    (new > old.saturating_add(1) && old >= 0).then(|| front.into())
}

/// An index may be past the end if the array is not circular, or if the code takes its remainder at each use.
fn index_outside_array(call: &RecordedCall<'_>) -> Option<String> {
    let (timeline, memory) = (call.timeline, call.memory(call.last));
    let [list] = &memory.lists()[..] else { return None };
    let is_outside = |(name, value): &(String, &Value)| {
        is_end_name(name)
            && value.integer().is_some_and(|index| index >= list.items.len() as i64)
            && timeline.is_used_as_index(name)
    };
    let (name, _) = memory.fields().into_iter().find(is_outside)?;
    let wraps = layout::has_line(timeline.all_lines().map(String::as_str), layout::wraps_round);
    (!list.items.is_empty() && wraps).then_some(name)
}

fn not_removed(call: &RecordedCall<'_>) -> Fault {
    let (layout, method, oldest) =
        (&call.timeline.layout, &call.call.method, call.oldest().unwrap_or_default());
    let front = |at| layout.front().and_then(|front| call.memory(at).field(front));
    let names_front = |&at: &usize| {
        call.fields_named_on(at).iter().any(|(name, _)| Some(name.as_str()) == layout.front())
    };
    let assigns_front = |at: &usize| {
        names_front(at)
            && call.text(*at).split_once(" = ").is_some_and(|(target, _)| {
                layout.front().is_some_and(|front| target.ends_with(front))
            })
    };
    let at = call
        .since(|at| front(at) == front(call.last))
        .or(call.lines.iter().copied().rfind(assigns_front))
        .or_else(|| {
            call.since(|at| call.order(at) == call.order(call.last))
                .filter(|_| layout.front().is_none())
        })
        .unwrap_or(call.last);
    let first_node = layout.chain(call.memory(call.last)).first().copied();
    let state = match (layout.front(), first_node) {
        (Some(front), Some(_)) => format!("{front} still leads to the node of {oldest}"),
        (Some(front), None) => format!("{oldest} is still at {front}"),
        (None, _) => format!("{oldest} still has its place in the queue"),
    };
    let sentence =
        format!("After line {}, {state}, but {method} should have removed it.", call.line(at));
    Fault::new(at, sentence, first_node.and_then(|node| call.link_to_itself(node)))
}

fn wrong_order(call: &RecordedCall<'_>) -> Fault {
    let front = call.timeline.layout.front();
    let state = |at| {
        (
            call.order(at),
            call.memory(at).held(),
            front.and_then(|front| call.memory(at).field(front)),
        )
    };
    let last_state = state(call.last);
    let last_change = call.since(|at| state(at) == last_state).unwrap_or(call.last);
    let older = &call.waiting
        [..call.waiting.len() - usize::from(matches!(call.call.operation, Operation::Enqueue(_)))];
    let is_disturbed = |at| {
        call.order(at).is_some_and(|order| {
            !order
                .iter()
                .take(older.len())
                .map(Option::as_deref)
                .eq(older.iter().copied().map(Some))
        })
    };
    // If the older values are in order, the new one is in the wrong slot because of an index.
    let at = call
        .since(is_disturbed)
        .or_else(|| call.change_of_index_on(last_change))
        .unwrap_or(last_change);
    let end = call.memory(call.last);
    let slots =
        end.lists().into_iter().flat_map(|list| list.items).map(|item| end.enqueued_in(item));
    let is_copied_well = slots.take(older.len()).eq(older.iter().map(|&value| Some(value.into())));
    let (at, action) = match call.copying_line(at).filter(|_| !is_copied_well) {
        Some(copying) => {
            (copying, format!("Line {} copies the values to a new array", call.line(copying)))
        }
        None => (at, call.line_does(at)),
    };
    let order = last_state.0.unwrap_or_default();
    let start = front.map_or("In order".into(), |front| format!("From {front} on"));
    let found = first_values(order.iter().map(|value| value.as_deref().unwrap_or("no value")));
    let expected = if call.waiting.is_empty() {
        "be empty".into()
    } else {
        format!("have {}", first_values(call.waiting.iter().copied()))
    };
    Fault::new(
        at,
        format!("{action}."),
        format!(
            "{start}, the queue has {found} when {} returns, but it should {expected}.",
            call.call.method
        ),
    )
}

fn wrong_count(call: &RecordedCall<'_>, counter: &str) -> Fault {
    let (count, method) = (|at| call.memory(at).field(counter), &call.call.method);
    let truth = format!("the queue has {}", counted(call.waiting.len(), "value"));
    match call.since(|at| count(at) == count(call.last)) {
        Some(at) => Fault::new(
            at,
            format!("{}, but {truth} when {method} returns.", call.line_does(at)),
            None,
        ),
        None => Fault::new(
            call.last,
            format!(
                "{method} returns on line {} without changing {counter}.",
                call.line(call.last)
            ),
            format!(
                "{counter} is still {}, but {truth}.",
                count(call.last).and_then(Value::label).unwrap_or_default()
            ),
        ),
    }
}

/// Values are numbers, so a count of the others would read as one more value.
fn first_values<'a>(values: impl ExactSizeIterator<Item = &'a str>) -> String {
    match values.len() > MOST_VALUES_NAMED {
        true => Vec::from_iter(values.take(MOST_VALUES_NAMED)).join(", ") + " and so on",
        false => text::listed(values, "and"),
    }
}
