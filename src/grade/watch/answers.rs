//! Finding, by trying, what a class takes and where its answers are.

use super::class::{Answer, QueueClass};
use super::judge::has_value;
use super::protocol::{Argument, Language, Request, Returns};
use super::recording::{Call, Operation};
use crate::grade::test::Abort;

/// They are unlike any size or index.
const VALUES: [&str; 2] = ["71", "72"];

/// The dequeue that follows `count` enqueues, or else the first call that fails.
fn dequeue_after(class: &mut QueueClass, count: usize) -> Result<Call, Abort> {
    class.begin(false, class.timeout)?;
    for value in &VALUES[..count] {
        let (call, _) = class.perform(&Operation::Enqueue((*value).into()), false)?;
        if call.error.is_some() || call.is_stopped {
            return Ok(call);
        }
    }
    Ok(class.perform(&Operation::Dequeue, false)?.0)
}

fn gives(call: &Call, value: &str) -> bool {
    call.answer.as_deref().is_some_and(|answer| has_value(answer, value))
}

/// Finds which kind of value the queue takes. If none will do, it gives the error that a number causes.
///
/// Code such as `print("added " + item)` or `room.row` is right for the values that it was written for.
pub fn find_kind_of_value(class: &mut QueueClass) -> Result<Option<String>, Abort> {
    let Some(error) = dequeue_after(class, 1)?.error else { return Ok(None) };
    let is_java = class.summary.language == Language::Java;
    let mut depends_on_the_kind = is_java && error.line == 0;
    if ["TypeError", "AttributeError", "ClassCast"].iter().any(|name| error.text.starts_with(name))
    {
        let kinds: &[fn(String) -> Argument] =
            if is_java { &[Argument::Text] } else { &[Argument::Text, Argument::Object] };
        for (place, &kind) in kinds.iter().enumerate() {
            class.argument = kind;
            match dequeue_after(class, 1)?.error {
                None => return Ok(None),
                Some(other) => {
                    depends_on_the_kind |=
                        place == 0 && other.text != error.text && is_in_enqueue(class)?
                }
            }
        }
        class.argument = Argument::Plain;
    }
    Ok(depends_on_the_kind.then_some(error.text))
}

fn is_in_enqueue(class: &mut QueueClass) -> Result<bool, Abort> {
    class.begin(false, class.timeout)?;
    Ok(class.perform(&Operation::Enqueue(VALUES[0].into()), false)?.0.error.is_some())
}

/// A dequeue may return a node, with other numbers in it beside the value.
fn find_place_of_value(class: &mut QueueClass) -> Result<(), Abort> {
    class.begin(false, class.timeout)?;
    class.perform(&Operation::Enqueue(VALUES[0].into()), false)?;
    let dequeue = class.choice.dequeue.name.clone();
    let returned =
        class.ask(Request::Call(&dequeue, &[]))?.map(|result| result.returned).unwrap_or_default();
    class.place_of_value = returned
        .iter()
        .position(|value| value.label().as_deref() == Some(VALUES[0]))
        .filter(|_| returned.len() > 1);
    Ok(())
}

/// Finds where the value of a dequeue is. `false` if it is nowhere.
pub fn find_dequeued_value(class: &mut QueueClass) -> Result<bool, Abort> {
    let first = dequeue_after(class, 1)?;
    if first.answer.is_some() {
        find_place_of_value(class)?;
    }
    let is_no_value = first
        .answer
        .as_deref()
        .is_some_and(|answer| ["an object", "True", "true"].contains(&answer));
    if class.choice.dequeue.returns == Returns::Value && !is_no_value {
        return Ok(true);
    }
    if let Some(peek) = &class.choice.peek {
        class.answer = Answer::Peeked(peek.name.clone());
        return Ok(true);
    }
    // A crash is wrong wherever the value might be.
    if first.answer.is_none() {
        return Ok(true);
    }
    let peeks = class
        .choice
        .possible_peeks()
        .into_iter()
        .flat_map(|peek| [Answer::Peeked(peek.clone()), Answer::PeekPrinted(peek)]);
    for answer in [Answer::Printed].into_iter().chain(peeks) {
        class.answer = answer;
        let of_two = dequeue_after(class, 2)?;
        let prints_all = VALUES.iter().all(|value| gives(&of_two, value));
        if gives(&dequeue_after(class, 1)?, VALUES[0]) && !prints_all {
            return Ok(true);
        }
    }
    let objects =
        class.record_after(1, &[Operation::Enqueue(VALUES[0].into())], None)?.start.objects;
    for (field, _) in objects.into_iter().take(1).flat_map(|(_, queue)| queue.fields) {
        class.answer = Answer::Field(field);
        if gives(&dequeue_after(class, 2)?, VALUES[0]) {
            return Ok(true);
        }
    }
    class.answer = Answer::Returned;
    Ok(false)
}

/// A `size` that is not 0 in a new queue gives its capacity, and words, returned or printed, are neither true nor false.
pub fn drop_useless_test_for_empty(class: &mut QueueClass) -> Result<(), Abort> {
    let Some(empty) = class.choice.empty.clone() else { return Ok(()) };
    class.begin(false, class.timeout)?;
    let Some(result) = class.ask(Request::Call(&empty.name, &[]))? else { return Ok(()) };
    let answer = result.returned.first().and_then(|value| value.label()).unwrap_or_default();
    let is_capacity =
        class.choice.empty_is_size() && answer.parse().is_ok_and(|size: usize| size > 1);
    let is_only_printed = empty.returns == Returns::Nothing && !result.printed.is_empty();
    class
        .choice
        .empty
        .take_if(|_| is_capacity || is_only_printed || answer.contains(char::is_alphabetic));
    Ok(())
}
