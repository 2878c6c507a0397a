//! A demo queue's memory as a row of nodes or slots, taken from its pointers as they are.

use super::subject::Subject;
use crate::demo::{self, Kind, NodeStatus, NodeView, Slot};
use crate::queue::{Link, NONE};
use crate::report::{
    Block, Line, Next, Node, NodeId, NodeState, Nodes, Pointer, Shape, Style, blocks,
};

/// Of a long array, free slots past these are left out.
const FEWEST_SHOWN: usize = 16;

pub fn linked<T: Clone>(subject: &Subject<'_, T>) -> Nodes {
    use demo::Pointer::{Curr, Head, Node as New, Tail};
    let memory = subject.queue.nodes();
    let ends: &[_] = if subject.kind() == Kind::Linked { &[Head, Tail] } else { &[Head] };
    // These belong to the code, and come and go with it.
    let variables: &[_] = if subject.is_beside_code { &[Curr, New] } else { &[] };
    let pointers_to = |link: Link| -> Vec<Pointer> {
        let pointing = ends
            .iter()
            .chain(variables.iter().filter(|_| link != NONE))
            .filter(|&&pointer| memory.link(pointer) == link);
        pointing
            .map(|&pointer| Pointer {
                name: subject.name_of(pointer).into(),
                is_above: ends.contains(&pointer),
                has_moved: subject.shows_changes && memory.has_moved(pointer),
            })
            .collect()
    };

    let mut row = memory.in_a_row(subject.kind() == Kind::Stack);
    row.retain(|&link| memory.node(link).is_some_and(|node| is_worth_drawing(subject, &node)));
    row.extend((!pointers_to(NONE).is_empty()).then_some(NONE));
    let node_at = |place: usize| {
        let (link, pointers) = (row[place], pointers_to(row[place]));
        let Some(node) = memory.node(link) else {
            let null = Line::new(Style::Dim, subject.notation.null());
            return Some(Node { pointers, ..Node::waiting(NodeId::Nothing, null) });
        };
        let state = match node.status {
            NodeStatus::New => NodeState::New,
            NodeStatus::Waiting => NodeState::Waiting,
            NodeStatus::Dequeued => NodeState::Dequeued,
            NodeStatus::Lost => NodeState::Lost,
        };
        let next = match node.next {
            next if next == NONE => Next::None,
            next if row.get(place + 1) == Some(&next) => Next::Following,
            _ => Next::Elsewhere,
        };
        let is_changed = subject.shows_changes && memory.is_relinked(link);
        Some(Node {
            id: (subject.id)(node.value, link),
            value: (subject.label)(node.value),
            state,
            next,
            is_changed,
            pointers,
            notes: Vec::new(),
        })
    };
    let pointed_at = ends
        .iter()
        .chain(variables)
        .filter_map(|&pointer| row.iter().position(|&link| link == memory.link(pointer)));
    Nodes::new(Shape::Linked, row.len(), pointed_at.collect(), (0, row.len()), node_at)
}

/// A node that has left is drawn only while it still plays a part.
fn is_worth_drawing<T: Clone>(subject: &Subject<'_, T>, node: &NodeView<'_, T>) -> bool {
    let memory = subject.queue.nodes();
    let leads_to_lost = memory.node(node.next).is_some_and(|next| next.status == NodeStatus::Lost);
    node.status != NodeStatus::Dequeued
        || subject.queue.is_running()
        || memory.link(demo::Pointer::Tail) == node.link
        || leads_to_lost
}

/// A variable that holds the number of a slot.
struct Index {
    slot: usize,
    pointer: Pointer,
}

/// The array, and while it grows, its copy.
pub fn arrays<T: Clone>(subject: &Subject<'_, T>) -> Vec<Block> {
    let slots = subject.queue.slots();
    let changes = if subject.shows_changes { slots.changes } else { Default::default() };
    let index = |name: &'static str, slot, is_above, has_moved| Index {
        slot,
        pointer: Pointer { name: name.into(), is_above, has_moved },
    };
    let i = |is_above| slots.i.map(|i| index("i", i, is_above, false));
    let (indices, first) = match subject.kind() {
        Kind::Ring => (
            vec![
                index(subject.notation.ends[0], slots.head, true, changes.head),
                index(subject.notation.ends[1], slots.tail, false, changes.tail),
            ],
            slots.head,
        ),
        _ => (
            i(true).into_iter().chain([index("size", slots.size, false, changes.size)]).collect(),
            0,
        ),
    };
    let copy = (!slots.copy.is_empty()).then(|| {
        blocks![
            Line::new(Style::Strong, "copy"),
            array(subject, &slots.copy, i(false).as_slice(), changes.slot_of_copy, 0)
        ]
    });
    blocks![array(subject, &slots.array, &indices, changes.slot, first), copy]
}

/// The `changed` slot was just written or copied from. The values begin at the `first`.
fn array<T: Clone>(
    subject: &Subject<'_, T>,
    slots: &[Slot<T>],
    indices: &[Index],
    changed: Option<usize>,
    first: usize,
) -> Block {
    let node_at = |place: usize| {
        let (id, state, value) = match slots.get(place) {
            Some(Slot::Waiting(value)) => {
                (NodeId::Slot(place), NodeState::Waiting, (subject.label)(value))
            }
            Some(Slot::Lost(value)) => {
                (NodeId::Slot(place), NodeState::Lost, (subject.label)(value))
            }
            Some(Slot::Free) => (NodeId::Slot(place), NodeState::Free, Line::default()),
            None => (NodeId::Nothing, NodeState::Free, Line::default()),
        };
        let pointers = indices
            .iter()
            .filter(|index| index.slot == place)
            .map(|index| index.pointer.clone())
            .collect();
        Some(Node {
            id,
            value,
            state,
            next: Next::None,
            is_changed: changed == Some(place) && state == NodeState::Waiting,
            pointers,
            notes: Vec::new(),
        })
    };
    // The `size` of a full array points just past its end.
    let len = indices.iter().map(|index| index.slot + 1).fold(slots.len(), usize::max);
    let pinned = indices.iter().map(|index| index.slot).chain(changed).collect();
    let wanted = (subject.queue.len() + 1).max(FEWEST_SHOWN).min(slots.len());
    Block::Nodes(Nodes::new(Shape::Slots(slots.len()), len, pinned, (first, wanted), node_at))
}
