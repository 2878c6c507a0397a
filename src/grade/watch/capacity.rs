//! Finding how many values a queue promises to hold, so that no test asks for more.

use super::class::QueueClass;
use super::protocol::{CallResult, Request, Value};
use super::recording::Operation;
use super::{fails_on_purpose, layout, words_of};
use crate::grade::test::{Abort, Bounds};
use crate::text::{self, counted};

/// More than any sequence enqueues.
pub const MANY: usize = 1300;
/// A queue that takes fewer values has a mistake, and not a capacity.
const SHORTEST_ARRAY: usize = 3;

/// Sets the bounds of the `class`, and gives a sentence that says so. A course may have `promised` a capacity.
pub fn find(class: &mut QueueClass, promised: Option<usize>) -> Result<Option<String>, Abort> {
    let (given, accepted) =
        (class.takes_capacity().then_some(class.capacity), accepted(class, false)?);
    let (waiting, reason) = match (given, promised) {
        (Some(MANY..), _) => return Ok(None),
        (Some(given), _) => {
            let waiting = match accepted {
                _ if promised.is_some() => given,
                // Many circular arrays keep one slot free.
                Some(accepted) => accepted.max(given - 1),
                None if is_meant_to_grow(class) || holds(class, given + 2, given + 2)? => {
                    return Ok(None);
                }
                None if holds(class, given, given)? => given,
                None => given - usize::from(holds(class, given, given - 1)?),
            };
            let fewer = if waiting < given {
                format!(", and it was full with {waiting}")
            } else {
                String::new()
            };
            (waiting, format!("mazesh gave it the capacity {given}{fewer}"))
        }
        (None, Some(promised)) => (promised, "Your course promises a capacity".into()),
        (None, None) => match accepted.filter(|&accepted| accepted >= SHORTEST_ARRAY) {
            Some(accepted) => (accepted, "It has a fixed capacity".into()),
            None => return Ok(None),
        },
    };
    class.bounds = Bounds { waiting, ..Bounds::NONE };
    let most = counted(waiting, "value");
    if !is_meant_to_wrap(class)
        && self::accepted(class, true)?.is_some_and(|accepted| accepted >= waiting)
    {
        class.bounds.entering = waiting;
        return Ok(Some(format!(
            "{reason}. It stays full after a dequeue, so no test enqueued more than {most}. A circular array would use its slots again."
        )));
    }
    Ok(Some(format!("{reason}. No test had more than {most} in it.")))
}

/// Whether, after `count` enqueues, the first `kept` values are still there.
fn holds(class: &mut QueueClass, count: usize, kept: usize) -> Result<bool, Abort> {
    let enqueues = (1..=count).map(|value| Operation::Enqueue(value.to_string()));
    let operations: Vec<Operation> =
        enqueues.chain([Operation::Empty]).chain(vec![Operation::Dequeue; kept]).collect();
    Ok(class.failure_in(&operations)?.is_none())
}

/// After how many enqueues the queue refuses every value, if it does. It is kept short `with_dequeues`.
///
/// A refusal is an `isFull` that is true, an error that is raised on purpose, an index past the end of an array
/// that is not meant to grow, or a reply unlike the usual one.
fn accepted(class: &mut QueueClass, with_dequeues: bool) -> Result<Option<usize>, Abort> {
    class.begin(false, class.timeout)?;
    let (enqueue, full) = (class.choice.enqueue.name.clone(), class.choice.full.clone());
    let (mut usual, mut accepted) = (Vec::new(), 0);
    for count in 1..=MANY {
        let is_full = match &full {
            Some(full) => class
                .ask(Request::Call(&full.name, &[]))?
                .is_some_and(|result| result.returned == [Value::Bool(true)]),
            None => false,
        };
        let value = (class.argument)(count.to_string());
        let Some(result) = class.ask(Request::Call(&enqueue, &[value]))? else {
            return Ok(None);
        };
        if let Some(error) = &result.error {
            let source = class.probe.source(Some(&error.file)).unwrap_or_default();
            let line = text::lines(&source).nth(error.line.saturating_sub(1)).unwrap_or_default();
            let is_on_purpose = fails_on_purpose(line);
            let is_past_the_end = error.text.contains("Index")
                && accepted >= SHORTEST_ARRAY
                && !is_meant_to_grow(class);
            return Ok((is_on_purpose && accepted > 0 || is_past_the_end).then_some(accepted));
        }
        // The first value is often a special case.
        if count <= 2 {
            usual.push(shape(&result));
        }
        if !is_full && usual.contains(&shape(&result)) {
            accepted = count;
        }
        if with_dequeues
            && count > 1
            && accepted == count
            && class.perform(&Operation::Dequeue, false)?.0.answer.is_none()
        {
            return Ok(None);
        }
    }
    // An array that grows is full only now and then.
    Ok((1..MANY - 2).contains(&accepted).then_some(accepted))
}

/// What an enqueue has returned and printed, without the numbers.
fn shape(result: &CallResult) -> String {
    let returned = result.returned.iter().take(1).map(|value| match value {
        Value::Bool(truth) => truth.to_string(),
        Value::Number(_) if value.integer() == Some(-1) => "minus one".into(),
        _ => value.label().unwrap_or_default(),
    });
    let text = returned.chain([result.printed.clone()]).collect::<String>();
    // A queue may print all that it holds, which makes its reply longer each time.
    words_of(&text).filter(|word| word.chars().all(char::is_alphabetic)).take(2).collect()
}

fn has_line(class: &QueueClass, is_it: fn(&str) -> bool) -> bool {
    layout::has_line(text::lines(&class.probe.source(None).unwrap_or_default()), is_it)
}

fn is_meant_to_wrap(class: &QueueClass) -> bool {
    class.summary.class.to_lowercase().contains("circular") || has_line(class, layout::wraps_round)
}

pub fn is_meant_to_grow(class: &QueueClass) -> bool {
    let doubles = |line: &str| {
        let factors: Vec<&str> = line.split('*').collect();
        let is_two = |word: Option<&str>| word == Some("2");
        factors.windows(2).any(|pair| {
            is_two(words_of(pair[0]).last()) && pair[0].ends_with('2')
                || is_two(words_of(pair[1]).next())
        }) || line.contains("<<1")
            || line.contains("copyOf")
    };
    class.choice.has_method_to_grow() || has_line(class, doubles)
}
