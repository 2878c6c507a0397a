//! A student's memory as nodes, slots and numbers, under their own names.

use std::collections::BTreeSet;

use crate::grade::Verdict;
use crate::grade::watch::protocol::{Id, Language, Value};
use crate::grade::watch::{List, Memory, Operation, Timeline, is_end_name};
use crate::report::{
    Block, Height, Line, Next, Node, NodeId, NodeState, Nodes, Pointer, Separator, Shape, Style,
    blocks,
};
use crate::text;

const WIDEST_NAME: usize = 16;
/// Of a long array, free slots past these are left out.
const FEWEST_SLOTS: usize = 8;
/// The lines of one row, with indices on both sides. There may be several arrays, so each gets no more.
const ROW_OF_SLOTS: usize = 7;
const MOST_LISTS: usize = 3;
const MOST_VARIABLES: usize = 12;

/// A field of the queue, or a local variable.
struct Variable<'a> {
    name: String,
    value: &'a Value,
    is_field: bool,
    has_changed: bool,
}

impl Variable<'_> {
    fn pointer(&self, is_above: bool) -> Pointer {
        Pointer { name: short(&self.name).into(), is_above, has_moved: self.has_changed }
    }
}

struct Picture<'a> {
    timeline: &'a Timeline,
    at: usize,
    memory: Memory<'a>,
    before: Memory<'a>,
    language: Language,
    variables: Vec<Variable<'a>>,
    /// What waits when this call has returned.
    waiting: Vec<&'a str>,
    /// The value that this call enqueues or dequeues.
    moving: Option<&'a str>,
}

fn short(name: &str) -> String {
    Line::plain(name).abridged(WIDEST_NAME).text().into()
}

/// On a low screen, one row of boxes is still worth its lines.
fn whole_row(nodes: Nodes) -> Block {
    let height = if nodes.shape == Shape::Linked {
        Height::AtLeast(super::queue::PICTURE_HEIGHT)
    } else {
        Height::DrawnFor(ROW_OF_SLOTS)
    };
    Block::Section(height, vec![Block::Nodes(nodes)])
}

pub fn draw(timeline: &Timeline, at: usize) -> Vec<Block> {
    let picture = Picture::of(timeline, at);
    let lists = picture.lists();
    let slots: Vec<Vec<Block>> =
        lists.iter().map(|list| picture.slots(list, lists.len() == 1)).collect();
    blocks![picture.nodes(), slots, picture.numbers()]
}

/// About how many columns the picture needs in this call, so that it does not move from line to line.
pub fn width(timeline: &Timeline, at: usize) -> usize {
    let last = timeline.moments[at].call.map_or(at, |call| timeline.moments_of(call).end - 1);
    let picture = Picture::of(timeline, last);
    let slots = picture.lists().iter().map(|list| 5 * list.items.len().min(FEWEST_SLOTS + 1)).max();
    slots.unwrap_or(9 * (picture.row().len() + 1))
}

impl<'a> Picture<'a> {
    fn of(timeline: &'a Timeline, at: usize) -> Self {
        let (earlier, moment) = (timeline.before(at), &timeline.moments[at]);
        let (memory, before) = (timeline.memory(at), timeline.memory(earlier));
        let fields = memory.fields().into_iter().map(|(name, value)| Variable {
            has_changed: before.field(&name) != Some(value),
            name,
            value,
            is_field: true,
        });
        let locals = moment.variables.iter().filter(|(name, value)| {
            memory.node(value).is_some() || !["self", "this"].contains(&name.as_str())
        });
        let locals = locals.take(MOST_VARIABLES).map(|variable @ (name, value)| {
            let has_changed =
                !moment.is_entry && !timeline.moments[earlier].variables.contains(variable);
            Variable { name: name.clone(), value, is_field: false, has_changed }
        });
        let (mut waiting, mut moving) = (Vec::new(), None);
        for call in timeline.recording.calls.iter().take(timeline.calls_begun(at)) {
            moving = match &call.operation {
                Operation::Enqueue(value) => Some(*waiting.push_mut(value.as_str())),
                // The picture follows the value that really left, even if it is the wrong one.
                Operation::Dequeue if call.answer.is_some() && !waiting.is_empty() => {
                    let place =
                        waiting.iter().position(|&value| call.answer.as_deref() == Some(value));
                    Some(waiting.remove(place.unwrap_or(0)))
                }
                Operation::Dequeue | Operation::Empty => None,
            };
        }
        let (language, moving) =
            (timeline.recording.summary.language, moving.filter(|_| moment.call.is_some()));
        Self {
            timeline,
            at,
            memory,
            before,
            language,
            variables: fields.chain(locals).collect(),
            waiting,
            moving,
        }
    }

    fn is_waiting(&self, value: Option<&str>) -> bool {
        value.is_some_and(|value| self.waiting.contains(&value))
    }

    fn is_after_fault(&self) -> bool {
        self.timeline.fault.as_ref().is_some_and(|fault| fault.moment <= self.at)
    }

    /// The nodes in the order of their links. They are those that a variable leads to, and those that are lost.
    fn row(&self) -> Vec<Id> {
        let memory = self.memory;
        let mut drawn = memory
            .nodes_from(self.variables.iter().filter_map(|variable| memory.node(variable.value)));
        let mut held: BTreeSet<String> = memory
            .held()
            .into_iter()
            .chain(drawn.iter().filter_map(|&node| memory.enqueued_in_node(node)))
            .collect();
        let is_lost = |&node: &Id| {
            memory
                .enqueued_in_node(node)
                .is_some_and(|value| self.is_waiting(Some(&value)) && held.insert(value))
        };
        drawn.extend(memory.nodes_from(memory.all_nodes().filter(is_lost)));
        let targets: BTreeSet<Id> = drawn
            .iter()
            .filter_map(|&node| memory.next(node).filter(|&next| next != node))
            .collect();
        // A ring has no first node, so it begins where a dequeue would.
        let of_ring = self.timeline.layout.chain(memory).into_iter().take(1);
        let starts = drawn
            .iter()
            .copied()
            .filter(|node| !targets.contains(node))
            .chain(of_ring)
            .chain(drawn.clone());
        let (mut placed, mut chains) = (BTreeSet::new(), Vec::<Vec<Id>>::new());
        for start in starts {
            let chain = std::iter::successors(Some(start), |&node| memory.next(node));
            chains.push(chain.take_while(|&node| placed.insert(node)).collect());
        }
        chains.sort_by_key(|chain| chain.iter().min().copied());
        chains.concat()
    }

    fn nodes(&self) -> Option<Block> {
        let (memory, row, layout) = (self.memory, self.row(), &self.timeline.layout);
        let is_null_pointer = |variable: &&Variable<'_>| self.is_null_pointer(variable);
        let nulls: Vec<Pointer> = self
            .variables
            .iter()
            .filter(is_null_pointer)
            .map(|variable| variable.pointer(true))
            .collect();
        let (len, chain) = (row.len() + usize::from(!nulls.is_empty()), layout.chain(memory));
        let from_fields = memory.nodes_from(
            self.variables
                .iter()
                .filter(|one| one.is_field)
                .filter_map(|one| memory.node(one.value)),
        );
        // In the middle of a call a value may be out of reach for a moment, and a right queue loses none.
        let can_lose = self.timeline.recording.summary.verdict == Verdict::Wrong
            && (self.is_after_fault() || self.timeline.is_end_of_call(self.at));
        let node_at = |place: usize| {
            let Some(&id) = row.get(place) else {
                let null = Line::new(Style::Dim, self.language.word(&Value::Null));
                return Some(Node {
                    pointers: nulls.clone(),
                    ..Node::waiting(NodeId::Nothing, null)
                });
            };
            let value = memory.enqueued_in_node(id);
            let is_dummy = layout.has_dummy()
                && (chain.first() == Some(&id) || value.is_none() && chain.contains(&id));
            let is_in_queue =
                if layout.is_linked() { chain.contains(&id) } else { from_fields.contains(&id) };
            let is_moving = value.is_some() && value.as_deref() == self.moving;
            let state = match (self.is_waiting(value.as_deref()), is_in_queue) {
                _ if is_dummy || value.is_none() => NodeState::Waiting,
                (true, false)
                    if can_lose
                        && (!is_moving
                            || from_fields.contains(&id)
                            || self.timeline.is_end_of_call(self.at)) =>
                {
                    NodeState::Lost
                }
                (true, false) if is_moving => NodeState::New,
                (false, false) => NodeState::Dequeued,
                _ => NodeState::Waiting,
            };
            let (next, notes) = self.links(&row, place);
            let pointing = self.variables.iter().filter(|variable| variable.value.id() == Some(id));
            Some(Node {
                id: NodeId::Link(id),
                value: value.map_or_else(
                    || Line::new(Style::Dim, " "),
                    |value| Line::new(Style::Value, value),
                ),
                state,
                next,
                is_changed: self.before.next(id) != memory.next(id),
                pointers: pointing.map(|variable| variable.pointer(variable.is_field)).collect(),
                notes: is_dummy
                    .then(|| Line::new(Style::Dim, "dummy"))
                    .into_iter()
                    .chain(notes)
                    .collect(),
            })
        };
        let pinned = self
            .variables
            .iter()
            .filter_map(|variable| row.iter().position(|&node| variable.value.id() == Some(node)));
        (len > 0)
            .then(|| whole_row(Nodes::new(Shape::Linked, len, pinned.collect(), (0, len), node_at)))
    }

    fn is_null_pointer(&self, variable: &Variable<'_>) -> bool {
        variable.is_field && *variable.value == Value::Null && self.memory.lists().is_empty()
    }

    /// How the node at that `place` links to the next one, and a note for each link that an arrow cannot show.
    fn links(&self, row: &[Id], place: usize) -> (Next, Vec<Line>) {
        let memory = self.memory;
        let links_back = |from: Id, to: Id| {
            memory.next(to) == Some(from)
                && memory.links(from).iter().skip(1).any(|(_, target)| *target == Some(to))
        };
        let (node, following) = (row[place], row.get(place + 1).copied());
        let next = match memory.next(node) {
            None => Next::None,
            Some(next) if Some(next) != following => Next::Elsewhere,
            Some(next) if links_back(next, node) => Next::BothWays,
            Some(_) => Next::Following,
        };
        let old_links = self.before.links(node);
        let note = |(number, link @ (name, target)): (usize, (&str, Option<Id>))| {
            let target = target?;
            let is_drawn = if number == 0 {
                next != Next::Elsewhere
            } else {
                place > 0 && row[place - 1] == target && links_back(node, target)
            };
            let to = match memory.enqueued_in_node(target) {
                _ if target == node => "itself".into(),
                Some(value) => short(&value),
                None => short(&memory.name_of_dummy(target).unwrap_or("?".into())),
            };
            let style = if old_links.contains(&link) { Style::Plain } else { Style::Changed };
            (!is_drawn).then(|| Line::new(style, format!("{}→{to}", short(name))))
        };
        (next, memory.links(node).into_iter().enumerate().filter_map(note).take(3).collect())
    }

    fn lists(&self) -> Vec<List<'a>> {
        let locals = self.variables.iter().filter(|variable| !variable.is_field);
        let mut lists = self.memory.lists();
        lists.extend(
            locals.filter_map(|variable| {
                self.memory.list(variable.name.clone(), variable.value.id()?)
            }),
        );
        let mut seen = BTreeSet::new();
        lists.into_iter().filter(|list| seen.insert(list.id)).take(MOST_LISTS).collect()
    }

    /// Whether the code uses a `variable` as the number of a slot.
    fn is_index(&self, variable: &Variable<'_>) -> bool {
        variable.is_field && is_end_name(&variable.name)
            || self.timeline.is_used_as_index(&variable.name)
    }

    fn slots(&self, list: &List<'a>, is_only_list: bool) -> Vec<Block> {
        let name = Line::new(Style::Strong, short(&list.name));
        if list.items.is_empty() {
            return blocks![name.then(" is empty")];
        }
        let is_first = self.memory.lists().first().is_some_and(|first| first.id == list.id);
        let slot_of = |variable: &Variable<'_>| {
            usize::try_from(variable.value.integer()?).ok().filter(|&slot| slot <= list.items.len())
        };
        let of_this_list = self.variables.iter().filter(|variable| {
            (is_only_list || is_first && variable.is_field) && slot_of(variable).is_some()
        });
        let indices: Vec<&Variable<'_>> =
            of_this_list.filter(|variable| self.is_index(variable)).collect();
        let old = self.before.items(list.id).unwrap_or(list.items);
        let is_written =
            |slot: usize| old.len() <= list.items.len() && old.get(slot) != list.items.get(slot);
        let node_at = |slot: usize| {
            // The first index stands above its slot and the others below, so that each keeps its side.
            let pointing =
                indices.iter().enumerate().filter(|(_, index)| slot_of(index) == Some(slot));
            let pointers = pointing
                .map(|(number, index)| {
                    index.pointer(number == 0 && index.is_field && slot < list.items.len())
                })
                .collect();
            let Some(item) = list.items.get(slot) else {
                return Some(Node {
                    pointers,
                    state: NodeState::Free,
                    ..Node::waiting(NodeId::Nothing, Line::default())
                });
            };
            let (state, value) = match self.memory.enqueued_in(item) {
                Some(value) if self.is_waiting(Some(&value)) => {
                    (NodeState::Waiting, Line::new(Style::Value, value))
                }
                Some(value)
                    if self.moving == Some(&value) && !self.timeline.is_end_of_call(self.at) =>
                {
                    (NodeState::Waiting, Line::new(Style::Value, value))
                }
                Some(value) => (NodeState::Waiting, Line::new(Style::Dim, format!("({value})"))),
                None => (NodeState::Free, Line::default()),
            };
            let is_changed = is_written(slot) && state != NodeState::Free;
            Some(Node { pointers, state, is_changed, ..Node::waiting(NodeId::Slot(slot), value) })
        };
        let mut pinned: Vec<usize> = indices.iter().filter_map(|index| slot_of(index)).collect();
        let len = pinned.iter().map(|slot| slot + 1).fold(list.items.len(), usize::max);
        pinned.extend((0..len).find(|&slot| is_written(slot)));
        let used = list.items.iter().filter(|item| self.memory.is_enqueued(item)).count();
        let first = list
            .items
            .iter()
            .position(|item| self.is_waiting(self.memory.enqueued_in(item).as_deref()))
            .unwrap_or(0);
        let wanted = (used + 1).max(FEWEST_SLOTS).min(list.items.len());
        blocks![
            name,
            whole_row(Nodes::new(
                Shape::Slots(list.items.len()),
                len,
                pinned,
                (first, wanted),
                node_at
            ))
        ]
    }

    /// The variables that no arrow shows, and the values that are nowhere.
    fn numbers(&self) -> Vec<Block> {
        let memory = self.memory;
        let fact = |variable: &Variable<'_>| {
            let value = match variable.value.id() {
                Some(id) if memory.node(variable.value).is_some() || memory.items(id).is_some() => {
                    return None;
                }
                Some(_) => memory.enqueued_in(variable.value)?,
                None if self.is_null_pointer(variable) => return None,
                None => self.language.word(variable.value),
            };
            let style = if variable.has_changed { Style::Changed } else { Style::Plain };
            Some(Line::new(style, format!("{} = {}", short(&variable.name), short(&value))))
        };
        let facts: Vec<Line> = self.variables.iter().filter_map(fact).collect();
        let (mut held, is_under_way) = (memory.held(), !self.timeline.is_end_of_call(self.at));
        held.extend(
            self.lists()
                .iter()
                .flat_map(|list| list.items)
                .filter_map(|item| memory.enqueued_in(item)),
        );
        let lost = self.waiting.iter().filter(|&&value| {
            !(held.contains(value) || is_under_way && self.moving == Some(value))
        });
        let lost = Some(text::first_few(lost, text::MOST_NAMED))
            .filter(|lost| self.is_after_fault() && !lost.is_empty() && !memory.lists().is_empty());
        blocks![
            (!facts.is_empty()).then(|| Block::list(Line::default(), facts, Separator::Spaces(2))),
            lost.map(|lost| Line::new(Style::Bad, "lost: ").then(lost))
        ]
    }
}
