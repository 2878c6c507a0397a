//! The few requests that show a queue's mistake.

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::demo::Design;
use crate::text::spaced;

/// A longer command could not be typed, or followed on the screen.
const MOST_SHOWN: usize = 24;

pub struct QueueWitness {
    pub input: String,
    pub printed: String,
    /// Each request, with the answer that is due.
    pub exchanges: Vec<(String, Option<String>)>,
    pub headline: String,
    /// Commands that show it on a demo queue with the same bug, or else on a sound one.
    pub demo: Option<String>,
}

impl QueueWitness {
    pub fn new(outcome: &Outcome, design: Option<Design>) -> Self {
        let requests = &outcome.requests;
        let mut due: Vec<Option<Answer>> = vec![None; requests.len()];
        for (place, answer) in requests::answers(Design::DEFAULT, requests) {
            due[place] = Some(answer);
        }
        let spelled = |(request, due): (&Request, Option<Answer>)| {
            (request.to_string(), due.map(|answer| answer.to_string()))
        };
        Self {
            input: requests::input(requests),
            printed: outcome.printed.clone(),
            exchanges: requests.iter().zip(due).map(spelled).collect(),
            headline: outcome.headline(),
            demo: demo(requests, design.unwrap_or(Design::DEFAULT)),
        }
    }
}

fn demo(requests: &[Request], design: Design) -> Option<String> {
    let Some(bug) = design.bug() else {
        return commands(requests).map(|commands| format!("demo linked; {commands}"));
    };
    let capacity = match design.capacity() {
        capacity if bug.kind().is_array() => format!(" capacity={capacity}"),
        _ => String::new(),
    };
    let same_requests = commands(requests).map(|commands| format!("{capacity}; {commands}"));
    let in_small = || Some(format!("; {}", bug.provocation(Design::DEFAULT.capacity() as usize)?));
    Some(format!("demo bug={}{}", bug.name(), same_requests.or_else(in_small)?))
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
    let commands: Vec<String> = moves
        .chunk_by(|one, next| value(one).is_some() == value(next).is_some())
        .map(command)
        .collect();
    (1..=MOST_SHOWN).contains(&moves.len()).then(|| commands.join("; "))
}
