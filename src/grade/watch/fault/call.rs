//! Questions about one recorded call.

use crate::grade::watch::change::{changes_in_words, node_in_words, value_in_words};
use crate::grade::watch::memory::Memory;
use crate::grade::watch::protocol::{Id, Value};
use crate::grade::watch::recording::{Call, Operation};
use crate::grade::watch::timeline::Timeline;
use crate::grade::watch::words_of;
use crate::text::{self, listed};

const MOST_FIELDS_NAMED: usize = 3;

pub struct RecordedCall<'a> {
    pub timeline: &'a Timeline,
    pub number: usize,
    pub call: &'a Call,
    /// Its moments after a line, without the inner ones. There is at least one.
    pub lines: Vec<usize>,
    pub last: usize,
    /// What should wait when it has returned.
    pub waiting: Vec<&'a str>,
}

impl<'a> RecordedCall<'a> {
    pub fn of(timeline: &'a Timeline, number: usize) -> Option<Self> {
        let is_line = |&at: &usize| {
            let moment = &timeline.moments[at];
            !moment.is_inner && !moment.is_entry && moment.place.is_some()
        };
        let lines: Vec<usize> = timeline.moments_of(number).filter(is_line).collect();
        let (call, last) = (timeline.recording.calls.get(number)?, *lines.last()?);
        let waiting = timeline.recording.waiting_after(number + 1);
        Some(Self { timeline, number, call, lines, last, waiting })
    }

    pub fn memory(&self, at: usize) -> Memory<'a> {
        self.timeline.memory(at)
    }

    /// What dequeues would find at a moment, if that can be told.
    pub fn order(&self, at: usize) -> Option<Vec<Option<String>>> {
        self.timeline.layout.order(self.memory(at), self.waiting.len())
    }

    /// The value that this call should remove, if it is a dequeue.
    pub fn oldest(&self) -> Option<String> {
        let oldest = self
            .timeline
            .recording
            .waiting_after(self.number)
            .first()
            .map(|value| text::shortened(value));
        oldest.filter(|_| self.call.operation == Operation::Dequeue)
    }

    /// The first line after which something `is_so` until the call returns. `None` if it was so before the call.
    pub fn since(&self, is_so: impl Fn(usize) -> bool) -> Option<usize> {
        let first = self.lines.iter().copied().rev().take_while(|&at| is_so(at)).last()?;
        (first != self.lines[0] || !is_so(self.timeline.before(first))).then_some(first)
    }

    /// The last line of any call, up to the moment `until`, that has changed `what`.
    fn last_change<T: PartialEq>(&self, until: usize, what: impl Fn(usize) -> T) -> Option<usize> {
        let mut lines = (1..=until).rev().filter(|&at| !self.timeline.moments[at].is_inner);
        lines.find(|&at| what(self.timeline.before(at)) != what(at))
    }

    pub fn line(&self, at: usize) -> usize {
        self.timeline.line(at)
    }

    pub fn text(&self, at: usize) -> &'a str {
        self.timeline.moments[at].place.as_ref().map_or("", |place| self.timeline.text_at(place))
    }

    /// As in "Line 17 moves rear to 2".
    pub fn line_does(&self, at: usize) -> String {
        format!(
            "Line {} {}",
            self.line(at),
            changes_in_words(self.timeline, at).unwrap_or("changes nothing".into())
        )
    }

    /// Where a method has done nothing, its last condition is the likeliest reason.
    pub fn last_condition_or_line(&self) -> usize {
        let is_condition = |at: &usize| {
            words_of(self.text(*at)).take(2).any(|word| ["if", "elif", "while"].contains(&word))
        };
        let has_no_change =
            self.lines.iter().all(|&at| changes_in_words(self.timeline, at).is_none());
        self.lines
            .iter()
            .copied()
            .rfind(is_condition)
            .filter(|_| has_no_change)
            .unwrap_or(self.last)
    }

    /// A sentence, if that `node` links to itself.
    pub fn link_to_itself(&self, node: Id) -> Option<String> {
        let next = |at| self.memory(at).next(node);
        let at = self.last_change(self.last, next).filter(|_| next(self.last) == Some(node))?;
        Some(format!(
            "Line {} links {} to itself.",
            self.line(at),
            node_in_words(self.memory(self.last), node)
        ))
    }

    /// If a field points to a `node` that an earlier dequeue has taken out: the moment of that, and a sentence on it.
    pub fn stale_pointer(&self, node: Id, now: usize) -> Option<(usize, String)> {
        let timeline = self.timeline;
        let is_in_queue = |at| timeline.layout.chain(self.memory(at)).contains(&node);
        let (pointer, _) =
            self.memory(now).fields().into_iter().find(|(_, value)| value.id() == Some(node))?;
        let left = self.last_change(now, is_in_queue).filter(|&left| {
            !is_in_queue(now) && timeline.moments[left].call != Some(self.number)
        })?;
        let has_next = |at| self.memory(at).next(node).is_some();
        if let Some(linked) =
            self.last_change(timeline.before(left), has_next).filter(|&at| has_next(at))
        {
            let (method, line) = (&timeline.call_at(linked)?.method, self.line(linked));
            return Some((
                linked,
                format!("After line {line} added a node, {method} did not move {pointer} to it."),
            ));
        }
        let call = timeline.call_at(left).filter(|call| call.operation == Operation::Dequeue)?;
        let (change, line) = (changes_in_words(timeline, left)?, self.line(left));
        Some((
            left,
            format!("On line {line}, {} {change}, but it does not change {pointer}.", call.method),
        ))
    }

    /// If the line of a moment puts another array in a field: the last line of its function that copies slots.
    pub fn copying_line(&self, at: usize) -> Option<usize> {
        let ids = |at| Vec::from_iter(self.memory(at).lists().iter().map(|list| list.id));
        let function =
            |at: usize| self.timeline.moments[at].place.as_ref().map(|place| &place.function);
        let copies = |&other: &usize| {
            let text = self.text(other).replace(' ', "");
            function(other) == function(at)
                && (text.contains("arraycopy")
                    || text.split_once("]=").is_some_and(|(_, source)| source.contains('[')))
        };
        self.lines
            .iter()
            .copied()
            .rfind(copies)
            .filter(|_| ids(at) != ids(self.timeline.before(at)))
    }

    /// A line that sets a local variable, where the field of the same name was meant.
    pub fn field_hidden_by_local(&self) -> Option<(usize, &'a str)> {
        let (timeline, start) = (self.timeline, self.timeline.before(self.lines[0]));
        self.lines.iter().find_map(|&at| {
            let is_mistaken = |(name, value): &&(String, Value)| {
                let field = self.memory(at).field(name);
                let is_assigned = self.text(at).split_once('=').is_some_and(|(target, _)| {
                    !target.contains('.') && words_of(target).last() == Some(name)
                });
                is_assigned
                    && field.is_some_and(|field| field != value)
                    && field == self.memory(start).field(name)
                    && field == self.memory(self.last).field(name)
            };
            timeline.moments[at]
                .variables
                .iter()
                .find(is_mistaken)
                .map(|(name, _)| (at, name.as_str()))
        })
    }

    /// If the line of a moment stores a value by an index: the last line that has changed that index.
    pub fn change_of_index_on(&self, at: usize) -> Option<usize> {
        let inside = self.text(at).split_once('[')?.1.split_once(']')?.0;
        let is_index = |(name, value): &(String, &Value)| {
            value.integer().is_some()
                && words_of(inside).any(|word| name.rsplit('.').next() == Some(word))
        };
        let (index, _) = self.fields_named_on(at).into_iter().find(is_index)?;
        self.last_change(at, |at| self.memory(at).field(&index))
    }

    pub fn fields_named_on(&self, at: usize) -> Vec<(String, &'a Value)> {
        let mut fields = self.memory(at).fields();
        fields.retain(|(name, _)| {
            words_of(self.text(at)).any(|word| name.rsplit('.').next() == Some(word))
        });
        fields
    }

    /// A sentence with the value of each field that a line names, and the line that has set it.
    pub fn fields_on_line(&self, at: usize) -> Option<String> {
        let (memory, language) = (self.memory(at), self.timeline.recording.summary.language);
        let describe = |(name, value): (String, &Value)| {
            if let Some(items) = value.id().and_then(|id| memory.items(id)) {
                return format!("{name} has the length {}", items.len());
            }
            let since = self.last_change(at, |at| self.memory(at).field(&name));
            let since =
                since.map(|at| format!(" (since line {})", self.line(at))).unwrap_or_default();
            let verb = if memory.node(value).is_some() { "points to" } else { "is" };
            format!("{name} {verb} {}{since}", value_in_words(memory, value, language))
        };
        let fields: Vec<String> =
            self.fields_named_on(at).into_iter().take(MOST_FIELDS_NAMED).map(describe).collect();
        (!fields.is_empty()).then(|| format!("At that time, {}.", listed(fields, "and")))
    }
}
