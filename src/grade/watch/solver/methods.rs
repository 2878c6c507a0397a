//! The student's own methods as the adds and the takes of a container.

use std::collections::BTreeMap;
use std::ops::Range;

use super::containers::{Add, Container, Evidence, Take, Waiting, parts_of};
use super::trace::{Frame, Time, Trace, is_self};
use crate::grade::watch::choose::{DEQUEUE, ENQUEUE};
use crate::grade::watch::protocol::{Id, Value};
use crate::grade::watch::rank_in;

/// A returned node is compared with this many of the waiting items.
const MOST_COMPARED: usize = 512;
/// Of a class with more methods, only those with the usual names are tried.
const MOST_METHODS: usize = 16;

/// The object that a method was called on, and its other arguments.
pub fn receiver_and_arguments(trace: &Trace, frame: &Frame) -> (Option<Id>, Vec<Value>) {
    let parameters = || trace.named(&frame.variables, frame.first);
    let receiver = parameters().filter(|(name, _)| is_self(name)).last();
    let arguments = parameters().filter(|(name, _)| !is_self(name));
    (receiver.and_then(|(_, value)| value.id()), arguments.map(|(_, one)| one.clone()).collect())
}

/// Each method that takes arguments, with each method of the same object that returns something.
pub fn containers(trace: &Trace) -> Vec<Container> {
    let mut calls = BTreeMap::<Option<Id>, BTreeMap<usize, Vec<&Frame>>>::new();
    // The trace may end before a call has its arguments.
    let has_begun = |frame: &&Frame| frame.first < trace.last() && !is_constructor(trace, frame);
    for frame in trace.frames.iter().filter(has_begun) {
        let (receiver, _) = receiver_and_arguments(trace, frame);
        calls.entry(receiver).or_default().entry(frame.signature).or_default().push(frame);
    }
    let mut found = Vec::new();
    for (&object, methods) in &calls {
        let is_named = |usual, frames: &[&Frame]| {
            rank_in(usual, &trace.places[frames[0].signature].function).is_some()
        };
        let has_arguments =
            |frames: &[&Frame]| !receiver_and_arguments(trace, frames[0]).1.is_empty();
        let may_be_unusual = |frames: &[&Frame]| frames.len() > 2 && methods.len() <= MOST_METHODS;
        let with_arguments = || methods.values().filter(|frames| has_arguments(frames));
        let has_usual_enqueue = with_arguments().any(|frames| is_named(ENQUEUE, frames));
        let is_enqueue = |frames: &&Vec<&Frame>| match has_usual_enqueue {
            true => is_named(ENQUEUE, frames),
            false => {
                may_be_unusual(frames)
                    && frames
                        .iter()
                        .all(|one| one.returned.as_ref().is_none_or(|value| *value == Value::Null))
            }
        };
        let is_dequeue = |frames: &&Vec<&Frame>| {
            is_named(DEQUEUE, frames) || may_be_unusual(frames) && !has_arguments(frames)
        };
        for enqueues in with_arguments().filter(is_enqueue) {
            let dequeues = methods.values().filter(is_dequeue);
            found.extend(dequeues.map(|dequeues| of_calls(trace, object, enqueues, dequeues)));
            // A search may crash or stop before its first dequeue.
            let name = &trace.places[enqueues[0].signature].function;
            found.extend(name.starts_with("enq").then(|| of_calls(trace, object, enqueues, &[])));
        }
    }
    found
}

pub fn is_constructor(trace: &Trace, frame: &Frame) -> bool {
    ["__init__", "<init>"].contains(&trace.places[frame.signature].function.as_str())
}

/// The moment of the line that made a call, unless that line makes another call first.
pub fn time_after(trace: &Trace, frame: &Frame) -> Time {
    let is_back =
        trace.moments.get(frame.last + 1).is_some_and(|one| Some(one.frame) == frame.parent);
    frame.last + usize::from(is_back)
}

fn of_calls(
    trace: &Trace,
    object: Option<Id>,
    enqueues: &[&Frame],
    dequeues: &[&Frame],
) -> Container {
    let add = |frame: &&Frame| Add {
        time: time_after(trace, frame),
        values: receiver_and_arguments(trace, frame).1,
        site: (frame.called_from, frame.parent.map_or(0, |one| trace.frames[one].called_from)),
    };
    let adds: Vec<Add> = enqueues.iter().map(add).collect();
    let dequeue = dequeues.first().map_or(usize::MAX, |frame| frame.signature);
    let is_peek =
        trace.places.get(dequeue).is_some_and(|one| rank_in(DEQUEUE, &one.function).is_none());
    let (mut waiting, mut takes) = (Waiting::default(), Vec::<Take>::new());
    let (mut is_taken, mut unseen) = (vec![false; adds.len()], 0..0);
    for frame in dequeues {
        let adds_before = enqueues.partition_point(|enqueue| enqueue.first < frame.first);
        for (add, number) in adds[unseen.end..adds_before].iter().zip(unseen.end..) {
            add.values.last().into_iter().for_each(|value| waiting.add(value, number));
        }
        let oldest = (unseen.start..adds_before).find(|&add| !is_taken[add]);
        unseen = oldest.unwrap_or(adds_before)..adds_before;
        let Some(returned) = frame.returned.as_ref().filter(|one| **one != Value::Null) else {
            continue;
        };
        let add = waiting.take(returned, |add| is_taken[add]).or_else(|| {
            held_in(&parts_of(trace, returned, frame.last), &adds, unseen.clone(), &is_taken)
        });
        if let Some(add) =
            add.filter(|&add| !is_peek || takes.last().is_none_or(|last| last.add != add))
        {
            is_taken[add] = true;
            takes.push(Take { time: time_after(trace, frame), add, adds_before });
        }
    }
    let evidence = Evidence::Methods { enqueue: enqueues[0].signature, dequeue };
    Container { object, evidence, adds, takes }
}

/// The waiting add whose values are among the `parts` of a node, in their order.
fn held_in(
    parts: &[Value],
    adds: &[Add],
    waiting: Range<usize>,
    is_taken: &[bool],
) -> Option<usize> {
    let near_an_end = waiting.clone().take(MOST_COMPARED).chain(waiting.rev().take(MOST_COMPARED));
    near_an_end.filter(|&add| !parts.is_empty() && !is_taken[add]).find(|&add| {
        let mut parts = parts.iter();
        adds[add].values.iter().all(|value| parts.any(|part| part == value))
    })
}
