//! What a student's queue did, line by line, and the file that holds it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::file::{self, Kind};
use super::protocol::{Event, Exception, Id, Language};
use crate::grade::Verdict;
use crate::grade::test::Request;

/// A person may enqueue any text.
pub type Operation = Request<String>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    pub operation: Operation,
    /// The student's name for it.
    pub method: String,
    /// The first calls of a long sequence have none.
    pub events: Vec<Event>,
    /// What a dequeue or a test for an empty queue gave.
    pub answer: Option<String>,
    pub error: Option<Exception>,
    /// Whether mazesh stopped it before it returned.
    pub is_stopped: bool,
}

/// The first operation that gives a wrong answer, crashes or does not end.
#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    /// From 0.
    pub call: usize,
    pub words: String,
}

/// The result of testing the class.
#[derive(Clone, Serialize, Deserialize)]
pub struct Summary {
    pub class: String,
    pub language: Language,
    pub verdict: Verdict,

    /// Sentences on which methods were used, and on the capacity and the speed of the queue.
    pub notes: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    pub summary: Summary,
    pub failure: Option<Failure>,
    /// The memory before the first call that has events.
    pub start: Event,
    /// How many calls come before that one.
    pub calls_before: usize,
    pub calls: Vec<Call>,
    /// The text of each file whose lines ran.
    pub sources: BTreeMap<String, String>,
}

impl Recording {
    pub const MOST_BYTES: usize = 16 << 20;
    pub const MOST_CALLS: usize = 10_000;
    /// Of a longer sequence, only the end has events.
    pub const MOST_RECORDED_CALLS: usize = 60;
    /// With more, the recording ends.
    pub const MOST_EVENTS: usize = 5_000;
    /// A call that runs more lines is most likely in a loop that never ends.
    pub const MOST_EVENTS_IN_A_CALL: usize = 600;
    pub const MOST_OBJECTS: usize = 1_000;

    pub fn without_events(summary: Summary, failure: Option<Failure>) -> Self {
        let (start, calls_before, calls, sources) = Default::default();
        Self { summary, failure, start, calls_before, calls, sources }
    }

    pub fn to_text(&self) -> String {
        format!(
            "{}\n{}\n",
            Kind::Queue.first_line(),
            serde_json::to_string(self).unwrap_or_default()
        )
    }

    /// Reads what follows the first line.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let recording: Self =
            serde_json::from_str(text).map_err(|error| file::damage(&error, 1))?;
        let events: usize = recording.calls.iter().map(|call| call.events.len()).sum();
        let all = recording.calls.iter().flat_map(|call| &call.events).chain([&recording.start]);
        let objects: BTreeSet<Id> =
            all.flat_map(|event| &event.objects).map(|&(id, _)| id).collect();
        if events > Self::MOST_EVENTS
            || objects.len() > Self::MOST_OBJECTS
            || recording.calls.iter().any(|call| call.events.len() > Self::MOST_EVENTS_IN_A_CALL)
            || recording.calls.len()
                > Self::MOST_CALLS
                    .min(recording.calls_before.saturating_add(Self::MOST_RECORDED_CALLS))
        {
            return Err("this recording is damaged: it is longer than any that mazesh makes".into());
        }
        Ok(recording)
    }

    /// The values that should wait after the first `count` calls, the oldest first.
    pub fn waiting_after(&self, count: usize) -> Vec<&str> {
        let (mut entered, mut left) = (Vec::new(), 0);
        for call in self.calls.iter().take(count) {
            match &call.operation {
                Operation::Enqueue(value) => entered.push(value.as_str()),
                Operation::Dequeue => left = entered.len().min(left + 1),
                Operation::Empty => {}
            }
        }
        entered.split_off(left)
    }
}
