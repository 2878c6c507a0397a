//! The few requests that show a queue's mistake.

use std::mem::discriminant;

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::demo::QueueSpec;
use crate::text::spaced;

/// A longer command could not be typed, or followed on the screen.
const MOST_SHOWN: usize = 24;
/// Of more requests than this, those that are alike share a line.
const MOST_LISTED: usize = 8;

pub struct FailingOperations {
    pub input: String,
    /// What the driver printed, if there is one.
    pub printed: Option<String>,
    /// Each request, with the right answer.
    pub exchanges: Vec<(String, Option<String>)>,
    pub headline: String,
    /// Commands that show it on a demo queue with the same bug, if there is one.
    pub demo: Option<String>,
}

impl FailingOperations {
    pub fn new(outcome: &Outcome, spec: Option<QueueSpec>) -> Self {
        let demo = spec.and_then(|spec| demo(&outcome.requests, spec));
        Self {
            printed: Some(outcome.printed.clone()),
            demo,
            ..Self::of(&outcome.requests, outcome.headline())
        }
    }

    pub fn of(requests: &[Request], headline: String) -> Self {
        let mut expected =
            requests::answers(QueueSpec::DEFAULT, requests).map(|(_, answer)| answer);
        let is_long = requests.len() > MOST_LISTED;
        let batches = requests.chunk_by(|one, next| is_long && are_alike(one, next));
        Self {
            input: requests::input(requests),
            printed: None,
            exchanges: batches.map(|batch| exchange(batch, &mut expected)).collect(),
            headline,
            demo: None,
        }
    }
}

fn are_alike(one: &Request, other: &Request) -> bool {
    discriminant(one) == discriminant(other)
}

/// A `batch` of requests of one kind in words, with their `expected` answers.
fn exchange(
    batch: &[Request],
    expected: &mut impl Iterator<Item = Answer>,
) -> (String, Option<String>) {
    match batch {
        [only @ Request::Enqueue(_)] => (only.to_string(), None),
        [first, .., Request::Enqueue(last)] => (format!("{first} to {last}"), None),
        _ => {
            let mut answers = expected.take(batch.len());
            let (first, last) = (answers.next(), answers.last());
            let times = last.map(|_| format!(" {} times", batch.len())).unwrap_or_default();
            let range = first.into_iter().chain(last).map(|answer| answer.to_string());
            (format!("{}{times}", batch[0]), Some(range.collect::<Vec<_>>().join(" to ")))
        }
    }
}

fn demo(requests: &[Request], spec: QueueSpec) -> Option<String> {
    let Some(bug) = spec.bug() else {
        return commands(requests)
            .map(|commands| format!("demo {}; {commands}", spec.kind().name()));
    };
    let capacity = match spec.capacity() {
        capacity if bug.kind().is_array() => format!(" capacity={capacity}"),
        _ => String::new(),
    };
    let same_requests = commands(requests).map(|commands| format!("{capacity}; {commands}"));
    let shorter_example = || {
        Some(format!("; {}", bug.commands_to_reproduce(QueueSpec::DEFAULT.capacity() as usize)?))
    };
    Some(format!("demo bug={}{}", bug.name(), same_requests.or_else(shorter_example)?))
}

/// The enqueues and dequeues as the shell takes them, if there are some and not too many.
fn commands(requests: &[Request]) -> Option<String> {
    let moves: Vec<Request> =
        requests.iter().copied().filter(|&one| one != Request::Empty).collect();
    let value = |request: &Request| match request {
        Request::Enqueue(value) => Some(*value),
        _ => None,
    };
    let command = |alike: &[Request]| match alike {
        [Request::Dequeue] => "dequeue".into(),
        [Request::Dequeue, ..] => format!("dequeue {}", alike.len()),
        _ => format!("enqueue {}", spaced(alike.iter().filter_map(value))),
    };
    let commands: Vec<String> = moves.chunk_by(are_alike).map(command).collect();
    (1..=MOST_SHOWN).contains(&moves.len()).then(|| commands.join("; "))
}
