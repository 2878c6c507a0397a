//! The whole test of a queue class, from its file to a verdict and a recording.

use std::time::Duration;

use super::choose::Wishes;
use super::class::{Answer, QueueClass};
use super::judge::operations_in;
use super::protocol::Probe;
use super::recording::{Failure, Operation, Recording, Summary};
use super::timeline::Timeline;
use super::{answers, capacity, cost};
use crate::grade::Verdict;
use crate::grade::test::{
    Abort, FailingInput, FailingOperations, NoGrade, ON_A_BOUND, QueueTrial, Report, Request, Trial,
};
use crate::text::{listed, spaced};

pub struct Options {
    pub wishes: Wishes,
    pub seed: u64,
    /// What a course promises.
    pub capacity: Option<usize>,
    pub timeout: Duration,
}

pub struct Examined {
    pub report: Report,
    /// It can record more operations.
    pub class: QueueClass,
    /// Of the shortest failure, or else of an empty queue.
    pub timeline: Timeline,
}

pub fn examine(probe: Box<dyn Probe>, options: &Options) -> Result<Examined, Abort> {
    let mut class = QueueClass::new(probe, &options.wishes, options.timeout)?;
    class.capacity = options.capacity.unwrap_or(class.capacity).min(capacity::MANY);
    let obstacle = find_conventions(&mut class, options)?;
    let mut notes = vec![methods_in_words(&class)];
    let mut report = match obstacle {
        Some(problem) => QueueTrial::new(options.seed, class.bounds, None).without_a_grade(problem),
        None => {
            notes.extend(capacity::find(&mut class, options.capacity)?);
            Trial::Queue(QueueTrial::new(options.seed, class.bounds, None))
                .run(&mut class, options.timeout)?
        }
    };
    if report.verdict == Verdict::Correct {
        notes.extend(unless_unrecorded(cost::remarks(&mut class))?.unwrap_or_default());
    }
    let summary = &mut class.summary;
    (summary.verdict, summary.notes) = (report.verdict, notes.clone());

    let (operations, failure) = shortest_failure(&mut class, &report)?;
    let calls_before = QueueClass::calls_not_recorded(&operations);
    let recording =
        unless_unrecorded(class.record_after(calls_before, &operations, failure.clone()))?;
    let timeline = Timeline::of(recording.unwrap_or_else(|why| {
        notes.push(format!("mazesh could not record its lines: {why}."));
        Recording::without_events(
            Summary { notes: notes.clone(), ..class.summary.clone() },
            failure.clone(),
        )
    }));
    if let Some(failure) = failure.as_ref().filter(|_| timeline.fault.is_none()) {
        if failure.words.contains("positional argument") {
            report.advice = Some(
                "Look at the parameters of that method. In Python, the first must be `self`."
                    .into(),
            );
        } else if report.has_hung() {
            report.advice = Some("Look for a loop that never ends. If your queue is only slow, allow more with `--timeout` or `--memory`.".into());
        }
    }
    if let (Some(failure), Some(FailingInput::Queue(failing))) =
        (failure, &mut report.failing_input)
    {
        let request = |operation: &Operation| match operation {
            Operation::Enqueue(value) => Request::Enqueue(value.parse().unwrap_or(0)),
            Operation::Dequeue => Request::Dequeue,
            Operation::Empty => Request::Empty,
        };
        *failing = FailingOperations::of(
            &Vec::from_iter(operations.iter().map(request)),
            format!("Operation {}: {}", failure.call + 1, failure.words),
        );
    }
    if let Some(fault) = &timeline.fault {
        // A value that is lost from a full array may be no mistake.
        let on_a_bound = report
            .advice
            .as_deref()
            .and_then(|advice| advice.ends_with(ON_A_BOUND).then_some(ON_A_BOUND));
        report.advice = Some(
            spaced(&fault.sentences)
                + on_a_bound.filter(|_| !capacity::is_meant_to_grow(&class)).unwrap_or_default(),
        );
        report.source = timeline.source_line(fault.moment);
    }
    report.notes = notes;
    Ok(Examined { report, class, timeline })
}

/// If the class cannot be tested, it gives the reason and some advice.
fn find_conventions(class: &mut QueueClass, options: &Options) -> Result<Option<NoGrade>, Abort> {
    let (enqueue, dequeue) = (class.choice.enqueue.name.clone(), class.choice.dequeue.name.clone());
    if let Some(error) = answers::find_kind_of_value(class)? {
        return Ok(Some(NoGrade {
            reason: format!("mazesh cannot make the kind of value that {enqueue} needs ({error})"),
            advice: format!(
                "Make {enqueue} accept any value, or write a driver: a small program that calls your queue."
            ),
        }));
    }
    if options.wishes.methods.len() < 3 {
        answers::drop_useless_test_for_empty(class)?;
    }
    if answers::find_dequeued_value(class)? {
        return Ok(None);
    }
    Ok(Some(NoGrade {
        reason: format!("{dequeue} returns no value, and mazesh cannot see which value it removes"),
        advice: format!(
            "Make {dequeue} return the value that it removes, or add a method `peek` that returns the oldest value."
        ),
    }))
}

/// The verdict stands even if the debugger cannot start. The inner error says why it cannot.
fn unless_unrecorded<T>(result: Result<T, Abort>) -> Result<Result<T, String>, Abort> {
    match result {
        Err(Abort::CannotStart { why, .. }) => Ok(Err(why)),
        result => result.map(Ok),
    }
}

fn methods_in_words(class: &QueueClass) -> String {
    let choice = &class.choice;
    let methods = [&choice.enqueue, &choice.dequeue]
        .into_iter()
        .chain(&choice.empty)
        .map(|method| &method.name);
    let dequeue = &choice.dequeue.name;
    let answer = match &class.answer {
        Answer::Returned => String::new(),
        Answer::Peeked(peek) | Answer::PeekPrinted(peek) => {
            format!(" It asked {peek} for each value.")
        }
        Answer::Printed => format!(" {dequeue} returns no value, so mazesh read what it prints."),
        Answer::Field(field) => format!(
            " {dequeue} returns no value, so mazesh read the field {field}. A search needs {dequeue} to return it."
        ),
    };
    format!(
        "mazesh used the class {}, with {}.{answer}",
        class.summary.class,
        listed(methods, "and")
    )
}

/// The operations of the failing input up to its failure, with no test for an empty queue that is not needed.
fn shortest_failure(
    class: &mut QueueClass,
    report: &Report,
) -> Result<(Vec<Operation>, Option<Failure>), Abort> {
    let input = report.failing_input.as_ref().filter(|_| report.verdict == Verdict::Wrong);
    let mut operations = operations_in(input.map_or("", FailingInput::input));
    let Some(failure) = class.failure_in(&operations)? else { return Ok((Vec::new(), None)) };
    operations.truncate(failure.call + 1);
    let mut shorter = operations.clone();
    let last = shorter.pop();
    shorter.retain(|operation| *operation != Operation::Empty);
    shorter.extend(last);
    let shorter_failure = Failure { call: shorter.len() - 1, ..failure.clone() };
    // To try again a call that does not end would take the whole time limit.
    let is_enough = class.choice.empty.is_none()
        || report.has_hung()
        || class.failure_in(&shorter)?.is_some_and(|again| again.call == shorter_failure.call);
    Ok(if is_enough { (shorter, Some(shorter_failure)) } else { (operations, Some(failure)) })
}
