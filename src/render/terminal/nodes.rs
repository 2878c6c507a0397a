//! A linked queue as boxes and arrows, and any queue in one line.

use super::Screen;
use super::strip::{Strip, boxed};
use crate::report::{
    Line, Next, Node, NodeId, NodeState, Nodes, Part, Pointer, Style, Text, Waiting, width_of,
};
use crate::text::grouped;

/// The arrow into a box, or the space for it.
const LEAD: &str = "  ";
/// The lines that one row of boxes may take, and how many of them stand above the value.
const ROW_HEIGHT: usize = 7;
const ABOVE_VALUE: usize = 3;
/// A label starts here, so that its arrow points at the value.
const LABEL_INDENT: usize = 3;

/// `title  head → a → b ← tail`, which drops rooms from the middle until it fits.
pub fn in_one_line(waiting: &Waiting, screen: Screen) -> Line {
    /// No room with its arrow takes fewer columns.
    const NARROWEST_ROOM: usize = 6;
    let Waiting { title, ends: [front, back], priority, nodes } = waiting;
    if nodes.len == 0 {
        return title.clone().then("  empty");
    }
    let values = |places: std::ops::Range<usize>| -> Text {
        places.map_while(|place| Some(nodes.known.get(&place)?.value.clone())).collect()
    };
    let mut head = values(0..screen.width / NARROWEST_ROOM);
    let mut tail = values(nodes.len.saturating_sub(2).max(head.len())..nodes.len);
    loop {
        let hidden = nodes.len - head.len() - tail.len();
        let gap =
            (hidden > 0).then(|| Line::new(Style::Dim, format!("{} more", grouped(hidden as u64))));
        let items = head.iter().chain(&gap).chain(&tail);
        let line = match priority {
            Some(priority) => items
                .fold(title.clone().and(Style::Dim, format!(" by {priority}:")), |line, item| {
                    line.then("  ").join(item)
                }),
            None => items
                .fold(title.clone().then("  ").and(Style::Dim, front), |line, item| {
                    line.and(Style::Dim, " → ").join(item)
                })
                .and(Style::Dim, format!(" ← {back}")),
        };
        if line.width() <= screen.width || head.len() + tail.len() <= 2 {
            return line;
        }
        if head.len() > tail.len() {
            head.pop();
        } else {
            tail.remove(0);
        }
    }
}

pub fn draw(nodes: &Nodes, screen: Screen) -> Text {
    let strip = |is_wide, space| {
        Strip::new(nodes, space, move |part| Drawing { nodes, is_wide, screen }.part(part))
    };
    // Wide boxes are for a queue that needs only one row of them.
    let one_row = Screen { height: screen.height.min(ROW_HEIGHT), ..screen };
    strip(true, one_row).whole().unwrap_or_else(|| strip(false, screen).fitted())
}

struct Drawing<'a> {
    nodes: &'a Nodes,
    is_wide: bool,
    screen: Screen,
}

impl Drawing<'_> {
    fn part(&self, part: Part<'_>) -> Text {
        let arrow = match self.nodes.linking_to(part.place()) {
            Some(before) if before.next == Next::BothWays => {
                Line::new(if before.is_changed { Style::Changed } else { Style::Plain }, "←→")
            }
            Some(before) if before.is_changed => Line::new(Style::Changed, "═▶"),
            Some(_) => Line::plain("─→"),
            None => Line::plain(LEAD),
        };
        match part {
            Part::Hidden { count, .. } => {
                let words = arrow.and(Style::Dim, format!(" {} more ", grouped(count as u64)));
                [vec![Line::default(); ABOVE_VALUE], vec![words]].concat()
            }
            Part::Node(_, node) if node.id == NodeId::Nothing => {
                let nulls = columns_of_labels(node, LABEL_INDENT).fold(
                    Line::default(),
                    |line, (start, _)| {
                        if line.width() > 0 && line.width() >= start {
                            line
                        } else {
                            line.padded(start).join(&node.value)
                        }
                    },
                );
                [labels_above(node, LABEL_INDENT), vec![nulls]].concat()
            }
            Part::Node(place, node) => {
                let [top, middle, bottom] = self.box_of(node);
                // Two names move left, so that they fit over a narrow box.
                let names = labels_above(node, 0)[0].width();
                let spare = (LEAD.len() + top.width()).saturating_sub(names);
                let mut lines = labels_above(node, LABEL_INDENT.min(spare));
                // A node that is linked to nothing, either way, stands lower than the others.
                let is_alone = node.state == NodeState::New
                    && node.next == Next::None
                    && self.nodes.linking_to(place).is_none();
                lines.extend(is_alone.then(Line::default));
                // A link reaches the next node even if a label is wider than this box.
                let (below, middle) = (labels_below(node), arrow.join(&middle));
                let gap = width_of(&lines).max(width_of(&below)).saturating_sub(middle.width());
                let middle = match (node.next, node.is_changed) {
                    (Next::None | Next::Elsewhere, _) => middle,
                    (_, true) => middle.and(Style::Changed, "═".repeat(gap)),
                    (_, false) => middle.then("─".repeat(gap)),
                };
                lines.extend([
                    Line::plain(LEAD).join(&top),
                    middle,
                    Line::plain(LEAD).join(&bottom),
                ]);
                lines.extend(below);
                lines
            }
        }
    }

    /// The value, and beside it the `next` link: a dot where an arrow starts, or a stroke for none.
    fn box_of(&self, node: &Node) -> [Line; 3] {
        let (style, across, down) = match node.state {
            NodeState::Dequeued => (Style::Dim, "╌", "╎"),
            NodeState::Lost => (Style::Bad, "╌", "╎"),
            _ => (Style::Plain, "─", "│"),
        };
        let label = boxed(&node.value, self.screen);
        let space = if self.is_wide { " " } else { "" };
        let link = match (node.next == Next::None, node.is_changed, self.is_wide) {
            (true, ..) => Line::new(style, format!("{space}/{space}{down}")),
            (_, true, true) => Line::new(Style::Changed, " ●═╪"),
            (_, true, false) => Line::new(Style::Changed, "●╪"),
            (_, false, true) => Line::new(style, " ●─┼"),
            (_, false, false) => Line::new(style, "●┼"),
        };
        let (value_edge, link_edge) =
            (across.repeat(label.width() + 2), across.repeat(link.width() - 1));
        [
            Line::new(style, format!("┌{value_edge}┬{link_edge}┐")),
            Line::new(style, down).then(" ").join(&label).then(" ").and(style, down).join(&link),
            Line::new(style, format!("└{value_edge}┴{link_edge}┘")),
        ]
    }
}

/// The style and the arrow of a `pointer`. One that has just moved has a heavier arrow.
pub const fn look_of(pointer: &Pointer) -> (Style, &'static str) {
    match (pointer.has_moved, pointer.is_above) {
        (true, true) => (Style::Changed, "▼"),
        (true, false) => (Style::Changed, "▲"),
        (false, true) => (Style::Strong, "↓"),
        (false, false) => (Style::Strong, "↑"),
    }
}

/// Each pointer above the `node`, with the column where its name starts.
fn columns_of_labels(node: &Node, indent: usize) -> impl Iterator<Item = (usize, &Pointer)> {
    node.pointers(true).scan(indent, |next, pointer| {
        Some((std::mem::replace(next, *next + pointer.width() + 1), pointer))
    })
}

fn labels_above(node: &Node, indent: usize) -> Text {
    let (mut names, mut arrows) = (Line::default(), Line::default());
    for (start, pointer) in columns_of_labels(node, indent) {
        let (style, arrow) = look_of(pointer);
        names = names.padded(start).and(style, &pointer.name);
        arrows = arrows.padded(start + 1).and(style, arrow);
    }
    vec![names, arrows]
}

fn labels_below(node: &Node) -> Text {
    let pointers = node.pointers(false).map(|pointer| {
        let (style, arrow) = look_of(pointer);
        Line::new(style, format!("{arrow} {}", pointer.name))
    });
    pointers
        .chain(node.remarks())
        .map(|label| Line::default().padded(LABEL_INDENT).join(&label))
        .collect()
}
