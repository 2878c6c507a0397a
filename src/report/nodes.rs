//! A queue as a row of nodes or slots, with the pointers to them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use super::line::Line;
use super::style::Style;
use crate::maze::{Keys, Room};
use crate::text::grouped;

/// It is the same from one report to the next, for as long as the node or the slot exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeId {
    /// A node of the demo queue, by its link.
    Link(u32),
    /// A slot of an array, by its index.
    Slot(usize),
    /// The node of a room that waits, with the keys that are held there.
    Room(Room, Keys),
    /// What a pointer to no node points to. Its value is the language's word for that.
    Nothing,
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Link(link) => write!(f, "node-{link}"),
            Self::Slot(index) => write!(f, "slot-{index}"),
            Self::Room(Room { row, col }, keys) => {
                write!(f, "room-{row}-{col}")?;
                keys.colours().try_for_each(|colour| write!(f, "-k{}", colour.number()))
            }
            Self::Nothing => write!(f, "nothing"),
        }
    }
}

#[derive(Clone)]
pub struct Node {
    pub id: NodeId,
    pub value: Line,
    pub state: NodeState,
    pub next: Next,
    /// Whether its link, or the value in a slot, has just been written.
    pub is_changed: bool,
    pub pointers: Vec<Pointer>,
    /// What else to write under it, such as a link that no arrow shows.
    pub notes: Vec<Line>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeState {
    /// Made, and not yet in the queue.
    New,
    Waiting,
    Dequeued,
    Lost,
    /// A slot with no value.
    Free,
}

impl NodeState {
    /// What is written under a node that is no longer in the queue.
    pub fn remark(self) -> Option<Line> {
        match self {
            Self::Dequeued => Some(Line::new(Style::Dim, "removed")),
            Self::Lost => Some(Line::new(Style::Bad, "lost")),
            Self::New | Self::Waiting | Self::Free => None,
        }
    }
}

/// Where a node's link leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    None,
    /// To the next node of the row.
    Following,
    /// To the next node of the row, which links back.
    BothWays,
    /// To a node that is not drawn there.
    Elsewhere,
}

impl Next {
    pub const fn is_to_following(self) -> bool {
        matches!(self, Self::Following | Self::BothWays)
    }
}

#[derive(Clone)]
pub struct Pointer {
    pub name: Cow<'static, str>,
    pub is_above: bool,
    pub has_moved: bool,
}

impl Pointer {
    /// The columns of its name.
    pub fn width(&self) -> usize {
        Line::plain(&self.name).width()
    }
}

impl Node {
    /// Wherever a value is shown, a longer one is cut short.
    pub const WIDEST_VALUE: usize = 24;

    pub const fn waiting(id: NodeId, value: Line) -> Self {
        Self {
            id,
            value,
            state: NodeState::Waiting,
            next: Next::None,
            is_changed: false,
            pointers: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The words under it.
    pub fn remarks(&self) -> impl Iterator<Item = Line> {
        self.notes.iter().cloned().chain(self.state.remark())
    }

    pub fn pointers(&self, is_above: bool) -> impl Iterator<Item = &Pointer> {
        self.pointers.iter().filter(move |pointer| pointer.is_above == is_above)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Linked,
    /// An array of that many slots.
    Slots(usize),
    /// Values in their order of leaving, with no links and no indices.
    Values,
}

/// A row of nodes. Of a long one it holds only those that a screen can show.
#[derive(Clone)]
pub struct Nodes {
    pub shape: Shape,
    pub len: usize,
    /// By their places in the row.
    pub known: BTreeMap<usize, Node>,
    /// The places that are always drawn.
    pub pinned: Vec<usize>,
    /// If there is space, `wanted` more nodes are drawn, starting at the place `first_wanted`.
    pub first_wanted: usize,
    pub wanted: usize,
}

/// One node, or several that are left out.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Node(usize, &'a Node),
    Hidden { place: usize, count: usize },
}

impl Part<'_> {
    pub const fn place(self) -> usize {
        let (Self::Node(place, _) | Self::Hidden { place, .. }) = self;
        place
    }
}

impl Nodes {
    /// About as many as fill a terminal of 240x70.
    const MOST_WANTED: usize = 500;

    /// The first and the last node are always drawn, as are the `pinned` ones.
    pub fn new(
        shape: Shape,
        len: usize,
        mut pinned: Vec<usize>,
        (first_wanted, wanted): (usize, usize),
        node_at: impl Fn(usize) -> Option<Node>,
    ) -> Self {
        pinned.extend([0, len.saturating_sub(1)]);
        pinned.retain(|&place| place < len);
        let wanted = wanted.min(Self::MOST_WANTED);
        // A lone node between two others is drawn too.
        let round_pinned =
            pinned.iter().flat_map(|&place| place.saturating_sub(1)..len.min(place + 2));
        let places = (0..wanted).map(|offset| (first_wanted + offset) % len).chain(round_pinned);
        let known = places.filter_map(|place| Some((place, node_at(place)?))).collect();
        Self { shape, len, known, pinned, first_wanted, wanted }
    }

    /// The pinned nodes, `kept` of the wanted ones, and the gaps between them.
    pub fn parts(&self, kept: usize) -> Vec<Part<'_>> {
        let wanted = (0..kept).map(|offset| (self.first_wanted + offset) % self.len);
        let mut places: Vec<usize> = wanted
            .chain(self.pinned.iter().copied())
            .filter(|place| self.known.contains_key(place))
            .collect();
        places.sort_unstable();
        places.dedup();
        let part = |place: usize, count: usize| match self.known.get(&place) {
            // One node takes no more space than saying that it is left out.
            Some(node) if count == 1 => Part::Node(place, node),
            _ => Part::Hidden { place, count },
        };
        let (mut parts, mut expected) = (Vec::new(), 0);
        for place in places.into_iter().chain([self.len]) {
            parts.extend((place > expected).then(|| part(expected, place - expected)));
            parts.extend((place < self.len).then(|| part(place, 1)));
            expected = place + 1;
        }
        parts
    }

    /// The node before that `place`, if it links to the one there.
    pub fn linking_to(&self, place: usize) -> Option<&Node> {
        self.known.get(&place.checked_sub(1)?).filter(|node| node.next.is_to_following())
    }
}

/// What waits, from the end that rooms leave by to the other.
#[derive(Clone)]
pub struct Waiting {
    pub title: Line,
    /// The names of those ends.
    pub ends: [&'static str; 2],
    /// What a priority queue goes by.
    pub priority: Option<&'static str>,
    pub nodes: Nodes,
}

/// The top of a binary heap.
#[derive(Clone)]
pub struct Heap {
    pub title: Line,
    pub len: usize,
    /// The beginning of its array. There is at least one.
    pub nodes: Vec<HeapNode>,
}

#[derive(Clone)]
pub struct HeapNode {
    pub id: NodeId,
    pub priority: u32,
    pub room: Line,
}

impl Heap {
    pub const MOST_LEVELS: u32 = 5;

    pub fn top(&self, levels: u32) -> &[HeapNode] {
        &self.nodes[..self.nodes.len().min((1 << levels) - 1)]
    }

    /// The heading of a drawing of that many `levels`.
    pub fn heading(&self, levels: u32) -> Line {
        self.title.clone().then(match self.len - self.top(levels).len() {
            0 => "  no priority is smaller than the one above it".into(),
            more => format!("  the top of the heap; {} more are below", grouped(more as u64)),
        })
    }
}
