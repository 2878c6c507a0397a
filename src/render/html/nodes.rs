//! A queue as boxes, arrows and pointers, which wrap as words do.

use maud::{Markup, html};

use super::words::{class_of, spans};
use crate::report::{Line, Next, Node, NodeId, NodeState, Nodes, Part, Shape, Style, Waiting};
use crate::text::{counted, grouped};

/// How many nodes are drawn in a queue with all its pointers, and in a queue in brief.
const MOST_SHOWN: usize = 64;
pub const MOST_IN_BRIEF: usize = 8;

pub fn waiting(Waiting { title, priority, nodes, .. }: &Waiting, most: usize) -> Markup {
    html! {
        p {
            (spans(title))
            @if nodes.len == 0 { " empty" }
            @else if let Some(priority) = priority { span.dim { " by " (priority) } }
        }
        @if nodes.len > 0 { (row(nodes, most)) }
    }
}

pub fn draw(nodes: &Nodes) -> Markup {
    row(nodes, MOST_SHOWN)
}

/// The same in one line of words.
pub fn in_words(nodes: &Nodes) -> String {
    description(nodes, &nodes.parts(nodes.wanted.min(MOST_IN_BRIEF)))
}

/// A queue in brief, as one line.
pub fn waiting_in_one_line(Waiting { title, nodes, .. }: &Waiting) -> Markup {
    html! {
        p {
            (spans(title)) @if nodes.len == 0 { " empty" }
            @for part in nodes.parts(nodes.wanted.min(MOST_IN_BRIEF)) {
                @match part {
                    Part::Node(_, node) => { "  " (node.value.text()) }
                    Part::Hidden { count, .. } => span.dim { "  (" (grouped(count as u64)) " more)" },
                }
            }
        }
    }
}

fn row(nodes: &Nodes, most: usize) -> Markup {
    let parts = nodes.parts(nodes.wanted.min(most));
    let shape = match nodes.shape {
        Shape::Linked => "linked",
        Shape::Slots(_) => "slots",
        Shape::Values => "values",
    };
    html! {
        div class={ "nodes " (shape) } role="img" aria-label=(description(nodes, &parts)) {
            @for part in parts {
                @match part {
                    Part::Node(place, node) => (one(node, place, nodes.shape)),
                    Part::Hidden { count, .. } => div.more { (grouped(count as u64)) " more" },
                }
            }
        }
    }
}

/// `motion.js` moves a pointer, and the box of a node, from where it was on the screen before.
fn one(node: &Node, place: usize, shape: Shape) -> Markup {
    let pointers = |is_above| {
        html! {
            @for pointer in node.pointers(is_above) {
                span.pointer.changed[pointer.has_moved] { (pointer.name) }
            }
        }
    };
    let style = node.value.spans().next().map_or(Style::Plain, |(style, _)| style);
    let (state, colours) = match node.state {
        _ if node.id == NodeId::Nothing => (Some("null"), None),
        NodeState::Waiting => (None, Some(class_of(style))),
        NodeState::New => (Some("new"), Some(class_of(style))),
        NodeState::Dequeued => (Some("removed"), None),
        NodeState::Lost => (Some("unreached"), None),
        NodeState::Free => (None, None),
    };
    let has_link = shape == Shape::Linked && node.id != NodeId::Nothing;
    let classes = [
        state,
        (has_link && node.next != Next::None).then_some("links"),
        (node.next == Next::BothWays).then_some("both-ways"),
        (node.next == Next::Elsewhere).then_some("elsewhere"),
        node.is_changed.then_some("written"),
    ];
    let classes = Some(classes.into_iter().flatten().collect::<Vec<_>>().join(" "));
    let is_numbered = matches!(shape, Shape::Slots(_)) && node.id != NodeId::Nothing;
    let has_below = node.pointers(false).next().is_some() || node.remarks().next().is_some();
    // A student's names may be longer than the box allows for.
    let letters: usize = node.pointers(true).map(|pointer| pointer.width().max(4) + 1).sum();
    let width = (letters > 11).then(|| format!("min-width:{letters}ch"));
    // A slot never moves.
    let id = matches!(node.id, NodeId::Link(_) | NodeId::Room(..)).then_some(node.id);
    html! {
        div class=[classes.filter(|classes| !classes.is_empty())] {
            @if node.pointers(true).next().is_some() { div.above { (pointers(true)) } }
            samp class=[colours] style=[width] data-node=[id] { (node.value.clone().abridged(Node::WIDEST_VALUE).text()) }
            @if is_numbered { small { (place) } }
            @if has_below {
                div.below { (pointers(false)) @for remark in node.remarks() { span { (spans(&remark)) } } }
            }
        }
    }
}

/// For a screen reader.
fn description(nodes: &Nodes, parts: &[Part<'_>]) -> String {
    let describe = |part: &Part<'_>| {
        let (place, node) = match *part {
            Part::Node(place, node) => (place, node),
            Part::Hidden { count, .. } => return counted(count, "more value"),
        };
        let value = node.value.clone().abridged(Node::WIDEST_VALUE);
        let mut words = match (nodes.shape, node.id, node.state) {
            (Shape::Slots(_), NodeId::Nothing, _) => "past the end".into(),
            (Shape::Slots(_), _, NodeState::Free) => format!("slot {place}: empty"),
            (Shape::Slots(_), ..) => format!("slot {place}: {}", value.text()),
            _ => value.text().to_owned(),
        };
        let remarks: Vec<Line> = node.remarks().collect();
        let has_no_link =
            nodes.shape == Shape::Linked && node.id != NodeId::Nothing && node.next == Next::None;
        let notes = node.pointers.iter().map(|pointer| &*pointer.name);
        let notes = notes.chain(remarks.iter().map(Line::text));
        let notes: Vec<&str> = notes.chain(has_no_link.then_some("no link")).collect();
        if !notes.is_empty() {
            words += &format!(" ({})", notes.join(", "));
        }
        words
    };
    let lead = match nodes.shape {
        Shape::Linked => "Nodes",
        Shape::Slots(_) => "Array",
        Shape::Values => "Values",
    };
    format!("{lead}: {}", parts.iter().map(describe).collect::<Vec<_>>().join("; "))
}
