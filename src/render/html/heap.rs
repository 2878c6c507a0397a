//! A heap as a tree.

use maud::{Markup, html};

use super::words::spans;
use crate::report::{Heap, HeapNode};

/// More levels cannot be read on a phone.
const MOST_LEVELS: u32 = 4;
const BOX_HEIGHT: usize = 26;
/// From the top of one level to the top of the next.
const LEVEL: usize = 42;

pub fn draw(heap: &Heap) -> Markup {
    let levels = (heap.nodes.len().ilog2() + 1).min(MOST_LEVELS);
    let shown = heap.top(levels);
    let box_width = 8 + 6 * shown.iter().map(|node| node.room.width()).max().unwrap_or(0).max(4);
    let (width, height) =
        ((box_width + 8) << (levels - 1), LEVEL * (levels as usize - 1) + BOX_HEIGHT);
    // The middle of a node's top edge. Each level has twice as many shares of the width.
    let top = |place: usize| {
        let level = (place + 1).ilog2();
        let (share, to_the_left) = (width >> level, place + 1 - (1 << level));
        (share * to_the_left + share / 2, level as usize * LEVEL)
    };
    let edge = |place: usize| {
        let ((x, y), (parent_x, parent_y)) = (top(place), top((place - 1) / 2));
        format!("M{x} {y}L{parent_x} {}", parent_y + BOX_HEIGHT)
    };
    let in_words =
        |node: &HeapNode| format!("{} with priority {}", node.room.text(), node.priority);
    let description = shown.iter().map(in_words).collect::<Vec<_>>().join("; ");
    html! {
        p { (spans(&heap.heading(levels))) }
        svg.heap role="img" aria-label={ "A tree, level by level: " (description) }
            viewBox={ "-1 -1 " (width + 2) " " (height + 2) } style={ "--w:" (width) } {
            path d=((1..shown.len()).map(edge).collect::<String>()) {}
            @for (place, node) in shown.iter().enumerate() {
                @let (x, y) = top(place);
                rect.even data-node=(node.id) x=(x - box_width / 2) y=(y) width=(box_width) height=(BOX_HEIGHT) rx="3" {}
                text.even.strong x=(x) y=(y + 8) { (node.priority) }
                text.even x=(x) y=(y + 19) { (node.room.text()) }
            }
        }
    }
}
