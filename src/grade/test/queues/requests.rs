//! What a driver reads and prints.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::demo::{DemoQueue, Operation, QueueSpec};

/// A recording stores these too, so a change to them needs a new version of that format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request<V = u32> {
    Enqueue(V),
    Dequeue,
    Empty,
}

impl<V: fmt::Display> fmt::Display for Request<V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enqueue(value) => write!(f, "enqueue {value}"),
            Self::Dequeue => f.write_str("dequeue"),
            Self::Empty => f.write_str("empty"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Value(u32),
    IsEmpty(bool),
    /// What a dequeue gives when it finds nothing, such as `null` or -1.
    NoValue,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(value) => value.fmt(f),
            Self::IsEmpty(is_empty) => is_empty.fmt(f),
            Self::NoValue => f.write_str("nothing"),
        }
    }
}

impl Answer {
    /// What `line` says in reply to `request`. C's 1 and 0 will do for true and false.
    pub fn read(line: &str, request: Request) -> Self {
        match (request, line.to_lowercase().as_str()) {
            (_, "true") | (Request::Empty, "1") => Self::IsEmpty(true),
            (_, "false") | (Request::Empty, "0") => Self::IsEmpty(false),
            (_, word) => word.parse().map_or(Self::NoValue, Self::Value),
        }
    }
}

pub fn input(requests: &[Request]) -> String {
    requests.iter().map(|request| format!("{request}\n")).collect()
}

/// What a queue of that `spec` answers, each with the place of its request.
pub fn answers(spec: QueueSpec, requests: &[Request]) -> impl Iterator<Item = (usize, Answer)> {
    let mut queue = DemoQueue::new(spec);
    let mut answer = move |request: Request| match request {
        Request::Enqueue(value) => {
            queue.perform(Operation::Enqueue(value));
            None
        }
        Request::Dequeue => Some(
            queue
                .perform(Operation::Dequeue)
                .map_or(Answer::NoValue, |&value| Answer::Value(value)),
        ),
        Request::Empty => Some(Answer::IsEmpty(queue.len() == 0)),
    };
    requests.iter().enumerate().filter_map(move |(place, &request)| Some((place, answer(request)?)))
}

/// The most values that wait at once.
pub fn peak(requests: &[Request]) -> usize {
    let (mut waiting, mut most) = (0, 0);
    for request in requests {
        match request {
            Request::Enqueue(_) => waiting += 1,
            Request::Dequeue => waiting -= 1,
            Request::Empty => {}
        }
        most = most.max(waiting);
    }
    most
}
