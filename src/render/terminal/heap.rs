//! A heap as a tree above its array.

use super::Screen;
use crate::report::{Heap, HeapNode, Line, Style, Text};

/// What stands before each of the array's lines.
const ARRAY_NAMES: [&str; 3] = ["place", "priority", "room"];
const NAME_WIDTH: usize = 9;
/// On a screen with fewer lines, the tree leaves the rooms to the array.
const TALL: usize = 14;

struct Node {
    priority: Line,
    room: Line,
}

/// As many levels as the screen has space for.
pub fn draw(heap: &Heap, screen: Screen) -> Text {
    let has_rooms = screen.height >= TALL;
    let with_levels = |levels: u32| {
        let labels = |HeapNode { priority, room, .. }: &HeapNode| Node {
            priority: Line::new(Style::Strong, priority),
            room: room.clone(),
        };
        let shown: Vec<Node> = heap.top(levels).iter().map(labels).collect();
        let gap = Vec::from_iter(has_rooms.then(Line::default));
        [vec![heap.heading(levels)], tree(&shown, has_rooms), gap, array(&shown, screen.width)]
            .concat()
    };
    let fits = |text: &Text| {
        text.len() <= screen.height && text[1..].iter().all(|line| line.width() <= screen.width)
    };
    (2..=Heap::MOST_LEVELS).rev().map(with_levels).find(fits).unwrap_or_else(|| with_levels(1))
}

/// Each node stands in the middle of its share of the width, and a level down the shares are halved.
fn tree(nodes: &[Node], has_rooms: bool) -> Text {
    let levels = nodes.len().ilog2() + 1;
    let label_width =
        |node: &Node| node.priority.width().max(if has_rooms { node.room.width() } else { 0 });
    let leaf_share =
        (nodes.iter().map(label_width).max().unwrap_or(0) + 1).next_multiple_of(2).max(4);
    let middle = |place: usize| {
        let level = (place + 1).ilog2();
        let (share, to_the_left) = (leaf_share << (levels - 1 - level), place + 1 - (1 << level));
        share * to_the_left + share / 2
    };
    let mut text = Text::new();
    for level in 0..levels {
        let places = (1 << level) - 1..nodes.len().min((2 << level) - 1);
        let labels = |label: fn(&Node) -> &Line| {
            places.clone().fold(Line::rigid(), |line, place| {
                let label = label(&nodes[place]);
                line.padded(middle(place) - label.width() / 2).join(label)
            })
        };
        text.push(labels(|node| &node.priority));
        text.extend(has_rooms.then(|| labels(|node| &node.room)));
        let parents = places.clone().filter(|place| 2 * place + 1 < nodes.len());
        let branches = parents.fold(Line::rigid(), |line, parent| {
            let (left, right) = (2 * parent + 1, 2 * parent + 2);
            let arm = "─".repeat(middle(parent) - middle(left) - 1);
            let fork = if right < nodes.len() {
                format!("┌{arm}┴{arm}┐")
            } else {
                format!("┌{arm}┘")
            };
            line.padded(middle(left)).and(Style::Dim, fork)
        });
        text.extend((branches.width() > 0).then_some(branches));
    }
    text
}

fn array(nodes: &[Node], width: usize) -> Text {
    let inner =
        nodes.iter().map(|node| node.room.width().max(node.priority.width())).max().unwrap_or(0);
    let in_a_row = (width.saturating_sub(NAME_WIDTH + 1) / (inner + 1)).max(1);
    let cells = |(place, node): (usize, &Node)| {
        [Line::new(Style::Dim, place), node.priority.clone(), node.room.clone()]
    };
    let cells: Vec<[Line; 3]> = nodes.iter().enumerate().map(cells).collect();
    let line = |row: &[[Line; 3]], which: usize| {
        let wall = if which == 0 { ' ' } else { '│' };
        let name = Line::rigid()
            .and(Style::Dim, ARRAY_NAMES[which])
            .padded(NAME_WIDTH)
            .and(Style::Dim, wall);
        row.iter().map(|cell| &cell[which]).fold(name, |line, cell| {
            let centred = Line::default().padded((inner - cell.width()).div_ceil(2)).join(cell);
            line.join(&centred.padded(inner)).and(Style::Dim, wall)
        })
    };
    cells.chunks(in_a_row).flat_map(|row| [0, 1, 2].map(|which| line(row, which))).collect()
}
