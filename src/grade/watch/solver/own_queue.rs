//! The calls of a student's own queue class in a search, as a recording of that queue.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;

use super::containers::Evidence;
use super::frontier::Frontier;
use super::methods::{receiver_and_arguments, time_after};
use super::recording::SearchRecording;
use super::trace::{Frame, Time, Trace};
use crate::grade::Verdict;
use crate::grade::watch::choose::{EMPTY, SIZE};
use crate::grade::watch::memory::{LINK, MOST_ITEMS};
use crate::grade::watch::protocol::{Event, Id, Object, Place, Value};
use crate::grade::watch::recording::{Call, Failure, Operation, Recording, Summary};
use crate::grade::watch::{Timeline, rank_in};
use crate::text;

/// A picture is made from this many calls, and a mistake is looked for in that many.
const CALLS_FOR_A_PICTURE: usize = 12;
const MOST_CALLS: usize = 400;
const MOST_OBJECTS: usize = 500;

pub struct OwnQueue {
    class: String,
    object: Id,
    /// Each with the number of its frame. They have no events yet.
    calls: Vec<(usize, Call)>,
    /// Each item is shown as its room.
    rooms: HashMap<Value, String>,
}

/// Some calls of the queue, with the time of each event.
pub struct Excerpt {
    pub timeline: Timeline,
    times: Vec<Time>,
}

impl Excerpt {
    /// The moment of the timeline that shows a `time` of the trace.
    pub fn moment_at(&self, time: Time) -> usize {
        let events = self.times.partition_point(|&one| one <= time);
        self.timeline.moments.partition_point(|moment| moment.time < events).saturating_sub(1)
    }

    pub(super) fn time_of(&self, moment: usize) -> Time {
        self.times[self.timeline.moments[moment].time]
    }

    pub(super) fn has(&self, time: Time) -> bool {
        self.times.first() <= Some(&time) && Some(&time) <= self.times.last()
    }
}

impl OwnQueue {
    /// `None` unless the frontier is an object of the student's, whose methods take one item.
    pub(super) fn of(
        recording: &SearchRecording,
        trace: &Trace,
        frontier: &Frontier,
    ) -> Option<Self> {
        let (Evidence::Methods { enqueue, dequeue }, object) =
            (frontier.evidence, frontier.object?)
        else {
            return None;
        };
        let label = |entry: &super::Entry| match &entry.values[..] {
            [item] => Some((item.clone(), entry.room.to_string())),
            _ => None,
        };
        let rooms = frontier.entries.iter().map(label).collect::<Option<_>>()?;
        let (mut calls, mut entries) = (Vec::<(usize, Call)>::new(), frontier.entries.iter());
        for (number, frame) in trace.frames.iter().enumerate() {
            let is_inner =
                calls.last().is_some_and(|&(last, _)| frame.first <= trace.frames[last].last);
            if is_inner || receiver_and_arguments(trace, frame).0 != Some(object) {
                continue;
            }
            let method = trace.places[frame.signature].function.clone();
            let mut answer =
                frame.returned.as_ref().map(|value| recording.setup.language.word(value));
            let operation = if frame.signature == enqueue {
                let Some(entry) = entries.next() else { break };
                answer = None;
                Operation::Enqueue(entry.room.to_string())
            } else if frame.signature == dequeue {
                let time = time_after(trace, frame);
                let step = frontier.steps[..frontier.steps_at(time)]
                    .last()
                    .filter(|step| step.time == time);
                answer = step.map(|step| frontier.room_of(step).to_string()).or(answer);
                Operation::Dequeue
            } else if rank_in(EMPTY, &method).or(rank_in(SIZE, &method)).is_some() {
                Operation::Empty
            } else {
                continue;
            };
            let error = trace.error.clone().filter(|_| {
                trace.crash().is_some_and(|time| (frame.first..=frame.last).contains(&time))
            });
            let (answer, is_stopped) =
                (answer.filter(|_| error.is_none()), frame.returned.is_none());
            calls.push((
                number,
                Call { operation, method, events: Vec::new(), answer, error, is_stopped },
            ));
        }
        Some(Self { class: trace.objects.get(&object)?.class.clone(), object, calls, rooms })
    }

    /// Whether the line that has just run is inside an enqueue, a dequeue or a test for an empty queue.
    pub fn is_running(&self, trace: &Trace, time: Time) -> bool {
        let begun = &self.calls[..self.calls_begun(trace, time)];
        begun.last().is_some_and(|&(frame, _)| time <= trace.frames[frame].last)
    }

    fn calls_begun(&self, trace: &Trace, time: Time) -> usize {
        self.calls.partition_point(|&(frame, _)| trace.frames[frame].first <= time)
    }

    /// The first call that a right queue would have answered otherwise, with its time.
    pub(super) fn failure(&self, trace: &Trace) -> Option<(Failure, Time)> {
        let mut waiting = VecDeque::new();
        self.calls.iter().enumerate().find_map(|(number, (frame, call))| {
            let (method, answer) = (&call.method, call.answer.as_deref().unwrap_or_default());
            let says_empty = if rank_in(SIZE, method).is_some() {
                answer == "0"
            } else {
                answer.eq_ignore_ascii_case("true")
            };
            let words = match (&call.operation, waiting.front().copied(), &call.error) {
                (Operation::Dequeue, None, _) => return None,
                _ if call.is_stopped => return None,
                (.., Some(error)) => format!("{method}() crashed: {}", error.as_clause()),
                (Operation::Enqueue(room), ..) => {
                    waiting.push_back(room.as_str());
                    return None;
                }
                (Operation::Dequeue, Some(oldest), _) if answer == oldest => {
                    return waiting.pop_front().and(None);
                }
                (Operation::Dequeue, Some(oldest), _) => {
                    format!(
                        "{method}() returned {}. It should return {oldest}",
                        text::shortened(answer)
                    )
                }
                (Operation::Empty, Some(oldest), _) if says_empty => {
                    format!("{method}() returned {answer}, but {oldest} was never dequeued")
                }
                (Operation::Empty, ..) => return None,
            };
            Some((Failure { call: number, words }, trace.frames[*frame].last))
        })
    }

    /// The calls that lead to a `failure`. With none, they are the last ones of the search.
    pub(super) fn before(
        &self,
        recording: &SearchRecording,
        trace: &Trace,
        failure: Option<Failure>,
    ) -> Excerpt {
        let last = || Failure {
            call: self.calls.len().saturating_sub(1),
            words: "the search stops here".into(),
        };
        let failure = failure.unwrap_or_else(last);
        let end = self.calls.len().min(failure.call + 1);
        self.excerpt(recording, trace, end.saturating_sub(MOST_CALLS)..end, Some(failure))
    }

    /// The calls up to the one that is running at that `time`, or that ran last.
    pub(super) fn around(&self, recording: &SearchRecording, trace: &Trace, time: Time) -> Excerpt {
        let end = self.calls_begun(trace, time).max(1).min(self.calls.len());
        self.excerpt(recording, trace, end.saturating_sub(CALLS_FOR_A_PICTURE)..end, None)
    }

    fn excerpt(
        &self,
        recording: &SearchRecording,
        trace: &Trace,
        numbers: Range<usize>,
        failure: Option<Failure>,
    ) -> Excerpt {
        let first =
            self.calls.get(numbers.start).map_or(0, |&(frame, _)| trace.frames[frame].first);
        let mut reader = MemoryReader {
            queue: self,
            trace,
            ids: BTreeMap::from([(self.object, 0)]),
            known: BTreeMap::new(),
        };
        let (start, mut times) = (reader.event(first, None, None), vec![first]);
        let mut calls: Vec<Call> =
            self.calls[..numbers.end].iter().map(|(_, call)| call.clone()).collect();
        for (call, (frame, _)) in calls.iter_mut().zip(&self.calls).skip(numbers.start) {
            let outermost = &trace.frames[*frame];
            for time in (outermost.first..=outermost.last).take(Recording::MOST_EVENTS_IN_A_CALL) {
                let (moment, frame) = (trace.moments[time], trace.frame(time));
                let place = &trace.places[moment.next.unwrap_or(moment.place)];
                let place = Place {
                    file: place.file.clone(),
                    line: place.line,
                    function: place.function.clone(),
                    depth: trace
                        .callers(frame)
                        .take_while(|one| one.first >= outermost.first)
                        .count(),
                    is_return: moment.next.is_none() && call.error.is_none(),
                };
                call.events.push(reader.event(time, Some(place), Some(frame)));
                times.push(time);
                if call.error.is_some() && trace.crash() <= Some(time) {
                    break;
                }
            }
        }
        let (class, language) = (self.class.clone(), recording.setup.language);
        let summary = Summary { class, language, verdict: Verdict::Unclear, notes: Vec::new() };
        let (calls_before, sources) = (numbers.start, recording.sources.clone());
        Excerpt {
            timeline: Timeline::of(Recording {
                summary,
                failure,
                start,
                calls_before,
                calls,
                sources,
            }),
            times,
        }
    }
}

/// Makes the events of a queue's recording, in which the queue is object 0.
struct MemoryReader<'a> {
    queue: &'a OwnQueue,
    trace: &'a Trace,
    ids: BTreeMap<Id, Id>,
    known: BTreeMap<Id, Object>,
}

impl MemoryReader<'_> {
    /// An item becomes the text of its room, unless it is itself a node of the queue.
    fn value(&mut self, value: &Value, pending: &mut Vec<Id>) -> Value {
        let fields = self.trace.object(value).into_iter().flat_map(|object| &object.fields.0);
        let is_node =
            fields.into_iter().any(|(name, _)| rank_in(LINK, &self.trace.names[*name]).is_some());
        match (
            self.queue.rooms.get(value).filter(|_| !is_node && value.integer().is_none()),
            value.id(),
        ) {
            (Some(room), _) => Value::Text(room.clone()),
            (None, Some(id)) => {
                let count = self.ids.len() as Id;
                pending.push(id);
                Value::Object { id: *self.ids.entry(id).or_insert(count) }
            }
            (None, None) => value.clone(),
        }
    }

    fn event(&mut self, time: Time, place: Option<Place>, frame: Option<&Frame>) -> Event {
        let (trace, mut pending) = (self.trace, Vec::new());
        let variables = frame.into_iter().flat_map(|frame| trace.named(&frame.variables, time));
        let variables = variables.filter(|(name, _)| !name.starts_with("class "));
        let variables =
            variables.map(|(name, value)| (name.into(), self.value(value, &mut pending))).collect();
        pending.push(self.queue.object);
        let (mut event, mut seen) =
            (Event { place, variables, ..Event::default() }, std::collections::BTreeSet::new());
        while let Some(id) = pending.pop() {
            let Some(history) = trace.objects.get(&id).filter(|_| seen.insert(id)) else {
                continue;
            };
            let items = history.items(time);
            event.is_cut |= seen.len() > MOST_OBJECTS
                || items.as_ref().is_some_and(|all| all.len() > MOST_ITEMS);
            if seen.len() > MOST_OBJECTS {
                break;
            }
            let room = self.queue.rooms.get(&Value::Object { id });
            let mut fields =
                Vec::from_iter(room.map(|room| ("room".into(), Value::Text(room.clone()))));
            let own = trace
                .named(&history.fields, time)
                .filter(|(name, _)| room.is_none() || rank_in(LINK, name).is_some());
            fields.extend(own.map(|(name, value)| (name.into(), self.value(value, &mut pending))));
            let items = items.map(|all| {
                all.iter().take(MOST_ITEMS).map(|one| self.value(one, &mut pending)).collect()
            });
            let (id, object) =
                (self.ids[&id], Object { class: history.class.clone(), fields, items });
            if self.known.insert(id, object.clone()).as_ref() != Some(&object) {
                event.objects.push((id, object));
            }
        }
        event
    }
}
