//! A heap in a picture: a tree above its array.

use super::figure::{Figure, LINE, Rect, Shape, Slope};
use super::font::Font;
use super::palette::{GREY, INK, WHITE, colours};
use super::{nodes, words};
use crate::report::{self, Heap, HeapNode, Node, Nodes, Style};

const BOX_HEIGHT: u32 = 54;
/// From the top of one level to the top of the next.
const LEVEL: u32 = BOX_HEIGHT + 36;
const GAP: u32 = 8;

/// As many levels as fit in that `width`.
pub fn draw(heap: &Heap, width: u32) -> Figure {
    let label_width = |node: &HeapNode| {
        Font::Small.width(node.room.text()).max(words::FONT.width(&node.priority.to_string()))
    };
    let box_width = heap.nodes.iter().map(label_width).max().unwrap_or(0) + 2 * GAP;
    let levels = (heap.nodes.len().ilog2() + 1).min((width / (box_width + GAP)).max(1).ilog2() + 1);
    let shown = heap.top(levels);
    let slot = |place: usize| {
        let HeapNode { priority, room, .. } = &shown[place];
        Some(Node::waiting(
            report::NodeId::Slot(place),
            room.clone().then(format!(" ({priority})")),
        ))
    };
    let array = Nodes::new(
        report::Shape::Slots(shown.len()),
        shown.len(),
        Vec::new(),
        (0, shown.len()),
        slot,
    );
    let tree = tree(shown, levels, box_width, (width >> (levels - 1)).min(2 * box_width));
    Figure::column(
        vec![words::prose(&heap.heading(levels), width), tree, nodes::draw(&array, width)],
        2 * GAP,
    )
}

/// Each node stands in the middle of its share of the width, and a level down the shares are halved.
fn tree(nodes: &[HeapNode], levels: u32, box_width: u32, leaf_share: u32) -> Figure {
    let leaf_share = leaf_share.max(box_width + GAP);
    let top_middle = |place: usize| {
        let level = (place + 1).ilog2();
        let (share, to_the_left) =
            (leaf_share << (levels - 1 - level), place as u32 + 1 - (1 << level));
        (share * to_the_left + share / 2, level * LEVEL)
    };
    let mut tree = Figure::default();
    for (place, node) in nodes.iter().enumerate() {
        let (x, y) = top_middle(place);
        if place > 0 {
            let (parent, gap) = (top_middle((place - 1) / 2).0, LEVEL - BOX_HEIGHT);
            let slope = if x < parent { Slope::Rising } else { Slope::Falling };
            tree.shapes.push(Shape::Diagonal(
                Rect::new(x.min(parent), y - gap, x.abs_diff(parent), gap),
                slope,
                GREY,
            ));
        }
        tree.place(x - box_width / 2, y, box_of(node, box_width));
    }
    tree
}

/// The priority, above the room.
fn box_of(node: &HeapNode, width: u32) -> Figure {
    let mut figure = Figure::blank(width, BOX_HEIGHT);
    let above = Rect::new(LINE, LINE, width - 2 * LINE, words::FONT.height());
    let below =
        Rect { y: LINE + above.height, height: BOX_HEIGHT - above.height - 2 * LINE, ..above };
    figure.fill(figure.area(), INK);
    figure.fill(above, WHITE);
    figure.fill(below, colours(Style::WaitingEven).background);
    figure.label(above, words::FONT, INK, &node.priority.to_string());
    figure.label(below, Font::Small, INK, node.room.text());
    figure.of_node(node.id)
}
