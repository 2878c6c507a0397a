//! Doing operations on a student's class, through a probe.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::choose::{self, Choice, Parameter, Wishes};
use super::protocol::{Argument, CallResult, Event, Exception, Probe, Request, Value};
use super::recording::{Call, Failure, Operation, Recording, Summary};
use crate::grade::Verdict;
use crate::grade::test::{Abort, Bounds, Ending};

/// The capacity for a constructor that takes one. An array so small soon wraps round, and fits on a screen.
const USUAL_CAPACITY: usize = 4;

/// Recording is slow, so it has at least this long.
const TIME_TO_RECORD: Duration = Duration::from_secs(10);

/// Where the value that a dequeue removes is found.
#[derive(Clone, PartialEq)]
pub(super) enum Answer {
    Returned,
    /// By this method, just before the dequeue.
    Peeked(String),
    /// The same for a method that prints it.
    PeekPrinted(String),
    Printed,
    /// In the node of this field, just before the dequeue.
    Field(String),
}

pub struct QueueClass {
    pub(super) probe: Box<dyn Probe>,
    pub(super) choice: Choice,
    pub(super) answer: Answer,
    /// How a value is passed to it.
    pub(super) argument: fn(String) -> Argument,
    /// Which field of a returned node has the value, once that is known.
    pub(super) place_of_value: Option<usize>,
    /// What is passed to a constructor that takes a capacity.
    pub(super) capacity: usize,
    pub(super) bounds: Bounds,
    pub(super) timeout: Duration,
    pub(super) summary: Summary,
    /// It saves running a sequence again that does not end.
    pub(super) failures: HashMap<Vec<Operation>, Failure>,
}

/// A call, and why the sequence cannot go on after it, if that is so.
pub(super) type Performed = (Call, Option<Ending>);

impl QueueClass {
    pub(super) fn new(
        mut probe: Box<dyn Probe>,
        wishes: &Wishes,
        timeout: Duration,
    ) -> Result<Self, Abort> {
        let choice = choose::choose(&probe.file(), probe.classes()?, wishes)?;
        let summary = Summary {
            class: choose::short_name(&choice.class).into(),
            language: probe.language(),
            verdict: Verdict::Unclear,

            notes: Vec::new(),
        };
        let (answer, capacity, bounds) = (Answer::Returned, USUAL_CAPACITY, Bounds::NONE);
        Ok(Self {
            probe,
            choice,
            answer,
            argument: Argument::Plain,
            place_of_value: None,
            capacity,
            bounds,
            timeout,
            summary,
            failures: HashMap::new(),
        })
    }

    pub(super) fn takes_capacity(&self) -> bool {
        self.choice.parameters().contains(&Parameter::Capacity)
    }

    /// Begins a sequence with an empty queue.
    pub(super) fn begin(&mut self, is_recording: bool, time: Duration) -> Result<(), Abort> {
        let parameters = self.choice.parameters();
        let argument = |parameter: &Parameter| match parameter {
            Parameter::Capacity => Argument::Plain(self.capacity.to_string()),
            Parameter::FirstValue => Argument::Plain("0".into()),
            Parameter::Node => Argument::Null,
            Parameter::List => Argument::EmptyList,
        };
        let arguments: Vec<Argument> = parameters.iter().map(argument).collect();
        self.probe.begin(is_recording, time)?;
        let problem = match self
            .probe
            .ask(Request::New(&self.choice.class.name, &arguments), &mut Vec::new())?
        {
            Ok(CallResult { error: None, .. }) => None,
            Ok(CallResult { error: Some(Exception { text, line: 0, .. }), .. }) => Some(text),
            Ok(CallResult { error: Some(error), .. }) => {
                Some(format!("{}:{}: {}", error.file, error.line, error.text))
            }
            Err(ending) => Some(ending.in_words()),
        };
        if let Some(problem) = problem {
            let capacity = if self.takes_capacity() {
                format!(" with the capacity {}", self.capacity)
            } else {
                String::new()
            };
            return Err(Abort::cannot_start(format!(
                "cannot make a new {}{capacity}. {problem}",
                self.summary.class
            )));
        }
        if parameters.contains(&Parameter::FirstValue) {
            self.perform(&Operation::Dequeue, false)?;
        }
        Ok(())
    }

    pub(super) fn ask(&mut self, request: Request<'_>) -> Result<Option<CallResult>, Abort> {
        Ok(self.probe.ask(request, &mut Vec::new())?.ok())
    }

    pub(super) fn perform(
        &mut self,
        operation: &Operation,
        is_recorded: bool,
    ) -> Result<Performed, Abort> {
        let (method, argument) = match (operation, &self.choice.empty) {
            (Operation::Enqueue(value), _) => {
                (&self.choice.enqueue, Some((self.argument)(value.clone())))
            }
            (Operation::Empty, Some(empty)) => (empty, None),
            _ => (&self.choice.dequeue, None),
        };
        let request = if is_recorded { Request::Trace } else { Request::Call };
        let before = match (&self.answer, operation) {
            (Answer::Peeked(peek) | Answer::PeekPrinted(peek), Operation::Dequeue) => {
                Some(request(peek, &[]))
            }
            (Answer::Field(field), Operation::Dequeue) => Some(Request::Read(field)),
            _ => None,
        };
        let (operation, name) = (operation.clone(), method.name.clone());
        let mut call = Call {
            operation,
            method: name,
            events: Vec::new(),
            answer: None,
            error: None,
            is_stopped: false,
        };
        for request in before.into_iter().chain([request(&method.name, argument.as_slice())]) {
            match self.probe.ask(request, &mut call.events)? {
                Err(ending) => return Ok((Call { is_stopped: true, ..call }, Some(ending))),
                Ok(CallResult { error: error @ Some(_), .. }) => {
                    return Ok((Call { error, answer: None, ..call }, None));
                }
                Ok(result) => {
                    call.answer =
                        call.answer.take().or_else(|| self.answer_in(&result, &call.operation))
                }
            }
        }
        Ok((call, None))
    }

    fn answer_in(&self, result: &CallResult, operation: &Operation) -> Option<String> {
        // A node may have other fields, which are then most likely 0.
        let is_filled = |value: &&Value| value.label().is_some_and(|label| label != "0");
        let value = self.place_of_value.and_then(|place| result.returned.get(place));
        let value = value.or(result.returned.iter().find(is_filled)).or(result.returned.first());
        let word =
            value.map_or_else(|| "an object".into(), |value| self.summary.language.word(value));
        match operation {
            Operation::Enqueue(_) => None,
            Operation::Dequeue
                if matches!(self.answer, Answer::Printed | Answer::PeekPrinted(_)) =>
            {
                Some(result.printed.trim().into())
            }
            Operation::Dequeue | Operation::Empty => Some(word),
        }
    }

    /// Does the `operations` that a person has typed on a new queue, and records them.
    pub fn record(&mut self, operations: &[Operation]) -> Result<Recording, Abort> {
        let failure = self.failure_in(operations)?;
        let recording =
            self.record_after(Self::calls_not_recorded(operations), operations, failure)?;
        // No line of the student's has run, so the method cannot take such a value.
        let is_refused = |call: &&Call| {
            call.error
                .as_ref()
                .is_some_and(|error| error.line == 0 && error.text.contains("NumberFormat"))
        };
        match recording.calls.iter().find(is_refused) {
            Some(call) => Err(Abort::cannot_start(format!(
                "your {} takes only numbers, as in `enqueue 5`",
                call.method
            ))),
            None => Ok(recording),
        }
    }

    pub(super) const fn calls_not_recorded(operations: &[Operation]) -> usize {
        operations.len().saturating_sub(Recording::MOST_RECORDED_CALLS)
    }

    pub(super) fn record_after(
        &mut self,
        calls_before: usize,
        operations: &[Operation],
        failure: Option<Failure>,
    ) -> Result<Recording, Abort> {
        self.begin(true, self.timeout.max(TIME_TO_RECORD))?;
        let (mut calls, mut start) = (Vec::new(), Vec::<Event>::new());
        for number in 0..=operations.len() {
            if number == calls_before && self.probe.ask(Request::Look, &mut start)?.is_err() {
                break;
            }
            let Some(operation) = operations.get(number) else { break };
            let (call, ending) = self.perform(operation, number >= calls_before)?;
            calls.push(call);
            if ending.is_some() {
                break;
            }
        }
        let places =
            calls.iter().flat_map(|call| &call.events).filter_map(|event| event.place.as_ref());
        let mut sources = BTreeMap::new();
        for place in places {
            sources
                .entry(place.file.clone())
                .or_insert_with(|| self.probe.source(Some(&place.file)).unwrap_or_default());
        }
        let (summary, start) = (self.summary.clone(), start.pop().unwrap_or_default());
        Ok(Recording { summary, failure, start, calls_before, calls, sources })
    }
}
