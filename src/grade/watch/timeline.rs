//! A recording as the moments that a person steps through.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fault::{self, Fault};
use super::layout::Layout;
use super::memory::{History, Memory};
use super::protocol::{Event, Place, Value};
use super::recording::{Call, Recording};
use super::{lines_by_file, without_folder, words_of};
use crate::grade::test::SourceLine;

/// The time just after a line has run, or a method has been entered.
pub struct Moment {
    /// The number of its call, from 0. It is `None` at the start of the recording.
    pub call: Option<usize>,
    pub place: Option<Place>,
    pub variables: Vec<(String, Value)>,
    /// Whether no line of the call has run yet. The place is then the method's signature.
    pub is_entry: bool,
    /// Whether it is in a constructor, a method of a node or a stack, or a helper that changes nothing. `next` passes over those.
    pub is_inner: bool,
    /// The number of the event that has its memory.
    pub(super) time: usize,
}

pub struct Timeline {
    pub recording: Recording,
    /// There is at least one.
    pub moments: Vec<Moment>,
    pub layout: Layout,
    pub fault: Option<Fault>,
    history: History,
    lines: BTreeMap<String, Vec<String>>,
}

/// The moment that a person has seen before the one `at`. From outside, inner moments are passed over.
pub fn moment_before(at: usize, is_inner: impl Fn(usize) -> bool) -> usize {
    (0..at).rfind(|&earlier| is_inner(at) || !is_inner(earlier)).unwrap_or(0)
}

/// A function that has not returned yet.
struct Frame {
    /// The line that is running.
    place: Place,
    first_moment: usize,
    has_changed_memory: bool,
}

impl Timeline {
    pub fn of(recording: Recording) -> Self {
        let lines = lines_by_file(&recording.sources);
        let start = Moment {
            call: None,
            place: None,
            variables: Vec::new(),
            is_entry: false,
            is_inner: false,
            time: 0,
        };
        let history = History::of(&recording);
        let mut timeline = Self {
            recording,
            moments: vec![start],
            layout: Layout::default(),
            fault: None,
            history,
            lines,
        };
        let mut time = 1;
        for (number, call) in timeline.recording.calls.iter().enumerate() {
            if number >= timeline.recording.calls_before {
                let moments = timeline.moments_in(call, number, time);
                timeline.moments.extend(moments);
            }
            time += call.events.len();
        }
        timeline.layout = Layout::of(&timeline);
        timeline.fault = fault::find(&timeline);
        timeline
    }

    /// A line has run when its function reaches another line, or returns.
    fn moments_in(&self, call: &Call, number: usize, first_time: usize) -> Vec<Moment> {
        let moment = |place: Option<Place>, event: Option<&Event>, time| Moment {
            call: Some(number),
            place,
            variables: event.map(|event| event.variables.clone()).unwrap_or_default(),
            is_entry: false,
            is_inner: false,
            time,
        };
        let (mut moments, mut frames) = (Vec::<Moment>::new(), Vec::<Frame>::new());
        for (event, time) in call.events.iter().zip(first_time..) {
            frames
                .iter_mut()
                .for_each(|frame| frame.has_changed_memory |= !event.objects.is_empty());
            let Some(place) = &event.place else { continue };
            frames.retain(|frame| frame.place.depth <= place.depth);
            let mut frame = match frames.pop_if(|frame| frame.place.depth == place.depth) {
                Some(frame) => {
                    let is_only_a_brace = self.text_at(&frame.place).trim() == "}";
                    moments.extend(
                        (!is_only_a_brace)
                            .then(|| moment(Some(frame.place.clone()), Some(event), time)),
                    );
                    frame
                }
                None => {
                    let entry = || Moment {
                        is_entry: true,
                        ..moment(Some(self.signature_of(place)), Some(event), time)
                    };
                    moments.extend(frames.is_empty().then(entry));
                    Frame {
                        place: place.clone(),
                        first_moment: moments.len(),
                        has_changed_memory: false,
                    }
                }
            };
            if !place.is_return {
                frame.place = place.clone();
                frames.push(frame);
            } else if !frames.is_empty()
                && (!frame.has_changed_memory || self.is_of_a_part(event, place))
            {
                moments[frame.first_moment..].iter_mut().for_each(|moment| moment.is_inner = true);
            }
        }
        // A call that crashes or is stopped ends in the middle of a line.
        let last_line = call.events.iter().rfind(|event| event.place.is_some());
        let has_crashed_in = |frame: &&Frame| {
            call.error.as_ref().is_some_and(|error| error.line == frame.place.line)
        };
        let unfinished =
            frames.iter().rfind(has_crashed_in).or(frames.last()).map(|frame| frame.place.clone());
        if unfinished.is_some() || moments.is_empty() {
            moments.push(moment(unfinished, last_line, first_time + call.events.len() - 1));
        }
        moments
    }

    fn is_of_a_part(&self, event: &Event, place: &Place) -> bool {
        let owner = event.variables.iter().find(|(name, _)| name == "self" || name == "this");
        ["__init__", "<init>", "__setitem__"].contains(&place.function.as_str())
            || owner.is_some_and(|(_, owner)| self.history.is_node_or_stack(owner))
    }

    /// The nearest line above a function's `first` line that has the function's name before a bracket.
    pub fn signature_of(&self, first: &Place) -> Place {
        const MOST_LINES_UP: usize = 200;
        let is_signature = |line: &usize| {
            let text = self.text_at(&Place { line: *line, ..first.clone() });
            let lead: Vec<&str> =
                text.split_once('(').map_or(Vec::new(), |(lead, _)| words_of(lead).collect());
            let is_call =
                text.split('(').next().is_some_and(|lead| lead.contains(['=', '.', '*', '/', '#']))
                    || lead.first() == Some(&"return");
            lead.len() > 1 && lead.last() == Some(&first.function.as_str()) && !is_call
        };
        let line = (1..=first.line).rev().take(MOST_LINES_UP).find(is_signature);
        Place { line: line.unwrap_or(first.line), ..first.clone() }
    }

    pub fn memory(&self, at: usize) -> Memory<'_> {
        self.history.at(self.moments[at].time)
    }

    /// The number of the line of a moment, or 0 if it has none.
    pub(super) fn line(&self, at: usize) -> usize {
        self.moments[at].place.as_ref().map_or(0, |place| place.line)
    }

    pub fn call_at(&self, at: usize) -> Option<&Call> {
        self.recording.calls.get(self.moments[at].call?)
    }

    /// It is empty for a call that was not recorded.
    pub fn moments_of(&self, call: usize) -> Range<usize> {
        let before = |call| self.moments.partition_point(|moment| moment.call < Some(call));
        before(call)..before(call.saturating_add(1))
    }

    /// How many calls have begun at a moment.
    pub fn calls_begun(&self, at: usize) -> usize {
        let before = self.recording.calls_before.min(self.recording.calls.len());
        self.moments[at].call.map_or(before, |call| call + 1)
    }

    pub fn is_end_of_call(&self, at: usize) -> bool {
        self.moments.get(at + 1).is_none_or(|next| next.call != self.moments[at].call)
    }

    /// The moment that a person has seen before this one.
    pub fn before(&self, at: usize) -> usize {
        moment_before(at, |at| self.moments[at].is_inner)
    }

    pub fn lines_of(&self, file: &str) -> &[String] {
        self.lines.get(file).map_or(&[], Vec::as_slice)
    }

    pub(super) fn all_lines(&self) -> impl Iterator<Item = &String> {
        self.lines.values().flatten()
    }

    /// Whether the variable of that `name` stands alone in square brackets somewhere in the code.
    pub fn is_used_as_index(&self, name: &str) -> bool {
        let lines = self.all_lines().filter(|line| !line.contains("new "));
        let mut insides = lines
            .flat_map(|line| line.split('[').skip(1))
            .filter_map(|rest| rest.split(']').next());
        insides.any(|inside| {
            words_of(inside)
                .filter(|word| !["self", "this"].contains(word))
                .eq(name.rsplit('.').take(1))
        })
    }

    pub fn text_at(&self, place: &Place) -> &str {
        self.lines_of(&place.file).get(place.line.wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn source_line(&self, at: usize) -> Option<SourceLine> {
        let place = self.moments[at].place.as_ref()?;
        Some(SourceLine {
            file: without_folder(&place.file).into(),
            line: place.line,
            text: self.text_at(place).trim().into(),
        })
    }
}
