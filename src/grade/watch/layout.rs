//! How a student's queue keeps its values, as far as the names and the recording show.
//!
//! It serves the picture and the explanation. A verdict never depends on it.

use super::memory::Memory;
use super::protocol::{Id, Value};
use super::timeline::Timeline;
use super::{rank_in, words_of};

const FRONT: &str = "front* head* first* start* begin* oldest read* f h out dummy* sentinel*";
const REAR: &str = "rear* tail* last* back* end* newest write* r t in";
const COUNTER: &str = "size* count* len* num* n cnt total nitems nelems";

/// Whether a field has the usual name of an end of a queue.
pub fn is_end_name(name: &str) -> bool {
    rank_in(FRONT, name).or(rank_in(REAR, name)).is_some()
}

/// Whether one of the `lines` `is_it`, without its comment, its strings and its spaces.
/// Only lines that name an end or a length of the queue count, so that a demonstration does not.
pub fn has_line<'a>(lines: impl Iterator<Item = &'a str>, is_it: fn(&str) -> bool) -> bool {
    let lines = lines.filter(|line| !line.trim_start().starts_with('*'));
    let code = lines.filter_map(|line| line.split(['"', '\'', '#']).next()?.split("//").next());
    let is_of_the_queue = |line: &&str| {
        words_of(line).any(|word| {
            is_end_name(word) || rank_in("len* cap* size* max* self this", word).is_some()
        })
    };
    code.filter(is_of_the_queue).any(|line| is_it(&line.replace(' ', "")))
}

pub fn wraps_round(line: &str) -> bool {
    line.contains('%')
}

#[derive(Default)]
pub struct Layout {
    storage: Storage,
    /// Whether the newest value comes first.
    is_reversed: bool,
    /// The field that counts the values.
    pub counter: Option<String>,
}

#[derive(Default)]
enum Storage {
    Nodes {
        /// The pointer from which every value can be reached.
        front: String,
        /// Whether its node holds no value.
        has_dummy: bool,
    },
    /// The oldest value is `offset` slots after the index `front`.
    Array { front: String, offset: i64 },
    /// The oldest value is in the first slot.
    List { has_free_slots: bool },
    /// Two stacks, for example.
    #[default]
    Other,
}

impl Layout {
    pub(super) fn of(timeline: &Timeline) -> Self {
        let (start, waiting_at) =
            (timeline.memory(0), |at| timeline.recording.waiting_after(timeline.calls_begun(at)));
        let ends: Vec<usize> =
            (0..timeline.moments.len()).filter(|&at| timeline.is_end_of_call(at)).collect();
        let with_values =
            |least: usize| ends.iter().copied().find(|&at| waiting_at(at).len() >= least);
        let count = waiting_at(0).len();
        let counter =
            start.fields().into_iter().filter(|(_, value)| value.integer() == Some(count as i64));
        let counter = counter
            .filter(|(name, _)| !is_end_name(name))
            .filter_map(|(name, _)| Some((rank_in(COUNTER, &name)?, name)))
            .min();

        let mut layouts: Vec<Self> = storages(
            timeline,
            with_values(1).map(|at| (timeline.memory(at), waiting_at(at))),
            count,
        )
        .into_iter()
        .map(|(storage, is_reversed)| Self { storage, is_reversed, counter: None })
        .collect();
        // The names give the likeliest layout. Another is taken if only that one has the values in order.
        let fits = |layout: &Self| {
            with_values(2).is_some_and(|at| {
                layout.order(timeline.memory(at), waiting_at(at).len()).is_some_and(|order| {
                    order.iter().map(Option::as_deref).eq(waiting_at(at).into_iter().map(Some))
                })
            })
        };
        let best = layouts.iter().position(fits).unwrap_or(0);
        let layout = if layouts.is_empty() { Self::default() } else { layouts.swap_remove(best) };
        Self { counter: counter.map(|(_, name)| name), ..layout }
    }

    /// The nodes that a dequeue would find, in that order, with any dummy node first.
    pub fn chain(&self, memory: Memory<'_>) -> Vec<Id> {
        let Storage::Nodes { front, .. } = &self.storage else { return Vec::new() };
        let mut chain = memory.chain(memory.field(front).and_then(|value| memory.node(value)));
        let is_ring = chain.last().is_some_and(|&last| memory.next(last) == chain.first().copied());
        if is_ring && rank_in(REAR, front).is_some() {
            chain.rotate_left(1);
        }
        chain
    }

    /// The field that says where the oldest value is.
    pub(super) fn front(&self) -> Option<&str> {
        match &self.storage {
            Storage::Nodes { front, .. } | Storage::Array { front, .. } => Some(front),
            Storage::List { .. } | Storage::Other => None,
        }
    }

    pub const fn is_linked(&self) -> bool {
        matches!(self.storage, Storage::Nodes { .. })
    }

    pub const fn has_dummy(&self) -> bool {
        matches!(self.storage, Storage::Nodes { has_dummy: true, .. })
    }

    /// What dequeues would find, if `count` values wait. A slot or a node with no enqueued value is `None`.
    pub fn order(&self, memory: Memory<'_>, count: usize) -> Option<Vec<Option<String>>> {
        let items = || Some(memory.lists().into_iter().next()?.items);
        let mut order: Vec<Option<String>> = match &self.storage {
            Storage::Nodes { has_dummy, .. } => {
                let mut values: Vec<_> = self
                    .chain(memory)
                    .into_iter()
                    .skip(usize::from(*has_dummy))
                    .map(|node| memory.enqueued_in_node(node))
                    .collect();
                // There may be a dummy node at the other end too.
                values.pop_if(|last| *has_dummy && last.is_none());
                values
            }
            Storage::Array { front, offset } => {
                let (items, first) =
                    (items()?, memory.field(front)?.integer().unwrap_or(0).checked_add(*offset)?);
                let first = first.checked_rem_euclid(items.len() as i64).unwrap_or(0) as usize;
                items
                    .iter()
                    .cycle()
                    .skip(first)
                    .take(count)
                    .map(|item| memory.enqueued_in(item))
                    .collect()
            }
            Storage::List { has_free_slots } => items()?
                .iter()
                .take(if *has_free_slots { count } else { usize::MAX })
                .map(|item| memory.enqueued_in(item))
                .collect(),
            Storage::Other => return None,
        };
        if self.is_reversed {
            order.reverse();
        }
        Some(order)
    }
}

/// The ways in which the values may be kept, the likeliest first, each with whether it is reversed.
/// `first` is the memory when values first wait, with those values.
fn storages(
    timeline: &Timeline,
    first: Option<(Memory<'_>, Vec<&str>)>,
    count_at_start: usize,
) -> Vec<(Storage, bool)> {
    let (start, end) = (timeline.memory(0), timeline.memory(timeline.moments.len() - 1));
    let by_likeness = |mut names: Vec<String>| {
        names.sort_by_key(|name| {
            (rank_in(FRONT, name).unwrap_or(usize::MAX), rank_in(REAR, name).is_some())
        });
        names
    };
    let lists = start.lists();
    if lists.is_empty() && end.all_nodes().next().is_some() {
        let is_pointer =
            |(_, value): &(String, &Value)| start.node(value).is_some() || **value == Value::Null;
        let mut pointers: Vec<String> = end
            .fields()
            .into_iter()
            .filter(|(_, value)| end.node(value).is_some())
            .map(|(name, _)| name)
            .collect();
        pointers.extend(start.fields().into_iter().filter(is_pointer).map(|(name, _)| name));
        let pointers = by_likeness(pointers);
        let nodes = |front: &String| {
            let chain = start.chain(start.field(front).and_then(|value| start.node(value)));
            Storage::Nodes { front: front.clone(), has_dummy: chain.len() > count_at_start }
        };
        // With a pointer at each end, a new node at the front is more likely a mistake than a design.
        let has_two_ends = pointers.iter().any(|name| rank_in(REAR, name).is_some())
            && end.all_nodes().all(|node| end.links(node).len() == 1);
        let reversed = pointers.first().filter(|_| !has_two_ends).map(|front| (nodes(front), true));
        return pointers.iter().map(|front| (nodes(front), false)).chain(reversed).collect();
    }
    let [list] = &lists[..] else { return Vec::new() };
    // An index may be null while the queue is empty.
    let fields = first.as_ref().map_or(start, |(memory, _)| *memory).fields();
    let numbers = fields
        .into_iter()
        .filter(|(name, value)| value.integer().is_some() && rank_in(FRONT, name).is_some());
    let Some(front) = by_likeness(numbers.map(|(name, _)| name).collect()).into_iter().next()
    else {
        let has_free_slots = list.items.len() > count_at_start;
        return [false, true]
            .map(|is_reversed| (Storage::List { has_free_slots }, is_reversed))
            .into();
    };
    let fits = |&offset: &i64| {
        let layout = Layout {
            storage: Storage::Array { front: front.clone(), offset },
            ..Layout::default()
        };
        first.as_ref().is_some_and(|(memory, waiting)| {
            layout.order(*memory, 1).is_some_and(|order| {
                order.first().and_then(Option::as_deref) == waiting.first().copied()
            })
        })
    };
    [0, 1]
        .into_iter()
        .find(fits)
        .map(|offset| (Storage::Array { front: front.clone(), offset }, false))
        .into_iter()
        .collect()
}
