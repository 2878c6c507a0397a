//! The search's queue: in brief, as nodes, as a list, and its length over time.

use std::collections::HashMap;

use super::demo::Subject;
use super::scene::waiting_style;
use super::terms::Terms;
use super::{Space, damage};
use crate::demo::{DemoQueue, Notation};
use crate::report::{
    Block, Heap, HeapNode, Line, Next, Node, NodeId, Nodes, Plot, Pointer, Separator, Shape, Style,
    Table, Waiting, blocks,
};
use crate::search::{DemoEntry, FrontierKind, Position, Ranking, Search, Visit};
use crate::text::{counted, grouped};

/// Of a queue longer than this only the head is shown, since reaching its tail takes too long.
const LONGEST_WALK: usize = 200_000;
/// No screen has space for more rooms in one line.
const MOST_IN_BRIEF: usize = 64;

fn title(terms: Terms, length: usize) -> Line {
    Line::new(Style::Strong, format!("{} ({})", terms.noun, grouped(length as u64)))
}

fn title_of(search: &Search) -> Line {
    title(Terms::of(search), search.queue_len())
}

const fn id_of(position: Position) -> NodeId {
    NodeId::Room(position.room, position.keys)
}

/// A waiting room, with its priority if it has one.
fn label(search: &Search, visit: Visit) -> Line {
    let room = Line::new(waiting_style(search, visit.distance), visit.position);
    match search.score_of(visit.position) {
        Some(score) => room.then(format!(" ({})", score.priority)),
        None => room,
    }
}

/// The first `head` of the waiting rooms, and the last `tail` of those after them.
fn two_ends(search: &Search, head: usize, tail: usize) -> (Vec<Visit>, Vec<Visit>) {
    let length = search.queue_len();
    let tail = if length > LONGEST_WALK { 0 } else { tail.min(length.saturating_sub(head)) };
    let last =
        if tail == 0 { Vec::new() } else { search.waiting_visits().skip(length - tail).collect() };
    (search.waiting_visits().take(head).collect(), last)
}

pub fn in_brief(search: &Search, notation: Notation) -> Block {
    let (length, (head, tail)) = (search.queue_len(), two_ends(search, MOST_IN_BRIEF, 2));
    let places = (0..head.len()).chain(length - tail.len()..length);
    let nodes = head
        .into_iter()
        .chain(tail)
        .map(|visit| Node::waiting(id_of(visit.position), label(search, visit)));
    let is_array = search.settings().demo_queue().is_some_and(|spec| spec.kind().is_array());
    brief(Terms::of(search), notation, is_array, length, places.zip(nodes).collect())
}

/// A queue of that `length`, of which the nodes at some places are `known`.
pub(super) fn brief(
    terms: Terms,
    notation: Notation,
    is_array: bool,
    length: usize,
    known: HashMap<usize, Node>,
) -> Block {
    let [front, back] = terms.ends(notation);
    let node_at = |place: usize| {
        let ends = [(0, front), (length - 1, back)].into_iter().filter(|&(end, _)| end == place);
        let pointers = ends
            .map(|(_, name)| Pointer { name: name.into(), is_above: true, has_moved: false })
            .collect();
        let next = if place + 1 < length { Next::Following } else { Next::None };
        Some(Node { next, pointers, ..known.get(&place)?.clone() })
    };
    let shape = if is_array || terms.ranking.is_some() { Shape::Values } else { Shape::Linked };
    Block::Waiting(Waiting {
        title: title(terms, length),
        ends: [front, back],
        priority: terms.ranking.map(Ranking::in_words),
        nodes: Nodes::new(shape, length, Vec::new(), (0, length.min(MOST_IN_BRIEF)), node_at),
    })
}

/// The nodes and their links, the slots of a queue that is an array, or the heap's tree.
pub fn nodes(search: &Search, notation: Notation) -> Vec<Block> {
    if search.ranking().is_some() {
        return vec![heap(search)];
    }
    let queue = (search.queue_len() <= LONGEST_WALK).then(|| search.drawable_queue());
    let Some(queue) = queue.flatten() else { return vec![in_brief(search, notation)] };
    with_subject(search, &queue, notation, |subject| blocks![subject.title(), subject.picture()])
}

fn heap(search: &Search) -> Block {
    let nodes = search.heap_array().take((1 << Heap::MOST_LEVELS) - 1).map(
        |(Visit { position, .. }, score)| HeapNode {
            id: id_of(position),
            priority: score.priority,
            room: Line::new(Style::WaitingEven, position),
        },
    );
    match search.queue_len() {
        0 => Block::Prose(title_of(search).then("  empty")),
        len => Block::Heap(Heap { title: title_of(search), len, nodes: nodes.collect() }),
    }
}

/// Lends `draw` the search's `queue` as something to be drawn.
pub(super) fn with_subject<R>(
    search: &Search,
    queue: &DemoQueue<DemoEntry>,
    notation: Notation,
    draw: impl FnOnce(&Subject<'_, DemoEntry>) -> R,
) -> R {
    let label = |waiting: &DemoEntry| label(search, search.visit(waiting.entry));
    let id = |waiting: &DemoEntry, _| id_of(search.visit(waiting.entry).position);
    draw(&Subject::at_rest(queue, notation, &label, &id))
}

/// The rooms by distance. With no `count`, a long queue fills the `space` from its two ends.
pub fn list(search: &Search, count: Option<usize>, notation: Notation, space: Space) -> Vec<Block> {
    if let Some(ranking) = search.ranking() {
        let count = count.unwrap_or(space.height.saturating_sub(4).max(2));
        return blocks![
            by_priority(search, ranking, count),
            left_out(search.queue_len().saturating_sub(count))
        ];
    }
    let widest = search.next_to_dequeue().map_or(1, |visit| visit.position.to_string().len() + 4);
    // Each distance starts a line, and in a stack nearly every room has its own.
    let is_stack = search.settings().frontier == FrontierKind::Stack;
    let per_line = if is_stack { 1 } else { (space.width / widest).max(1) };
    let screenful = per_line * space.height.saturating_sub(8).max(2);
    let (head, tail) = match count {
        Some(count) => two_ends(search, count, 0),
        None => two_ends(search, screenful - screenful / 3, screenful / 3),
    };
    let by_distance = |visits: &[Visit]| -> Vec<Block> {
        let list = |alike: &[Visit]| {
            let lead = Line::plain(format!("  distance {}:  ", alike[0].distance));
            Block::list(lead, alike.iter().map(|&visit| label(search, visit)), Separator::Spaces(2))
        };
        visits.chunk_by(|one, next| one.distance == next.distance).map(list).collect()
    };
    let [front, back] = Terms::of(search).ends(notation);
    let order = if search.queue_len() == 0 {
        "  empty".into()
    } else {
        format!("  from {front} to {back}")
    };
    let hidden = search.queue_len() - head.len() - tail.len();
    blocks![
        title_of(search).then(order),
        by_distance(&head),
        left_out(hidden),
        by_distance(&tail),
        damage::so_far(search)
    ]
}

/// The first `count` rooms to leave a priority queue. What plays no part in the priority is dim.
fn by_priority(search: &Search, ranking: Ranking, count: usize) -> Vec<Block> {
    if search.queue_len() == 0 {
        return blocks![title_of(search).then("  empty")];
    }
    let figure =
        |counts: bool, value| Line::new(if counts { Style::Plain } else { Style::Dim }, value);
    let rows = search.waiting_visits().take(count).filter_map(|visit| {
        let score = search.score_of(visit.position)?;
        Some(vec![
            Line::new(Style::WaitingEven, visit.position),
            figure(ranking.counts_cost(), score.cost),
            figure(ranking.counts_estimate(), search.estimate(visit.position.room)),
            Line::new(Style::Strong, score.priority),
        ])
    });
    let rule = format!("  the lowest {} leaves first; in a tie, the oldest", ranking.in_words());
    let headings = ["room", "cost", "estimate", "priority"].map(String::from).into();
    blocks![
        title_of(search).then(rule),
        Block::Table(Table { headings, rows: rows.collect(), ..Table::default() })
    ]
}

pub(super) fn left_out(hidden: usize) -> Option<Line> {
    let sentence = format!("  ... {} more; `queue all` lists them", grouped(hidden as u64));
    (hidden > 0).then(|| Line::prose(sentence))
}

/// The queue's length over the steps so far.
pub fn plot(search: &Search) -> Block {
    let note = format!("over {}", counted(search.steps(), "step"));
    Block::Plot(Plot {
        name: "length",
        values: search.queue_samples().to_vec(),
        greatest: search.peak_queue(),
        note,
    })
}
