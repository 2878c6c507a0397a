//! The queue's nodes as they lie in memory: each one's number, value and `next` link.

use std::{array, mem};

use super::queue::{chip, title};
use super::{Line, Screen, Style, Text};
use crate::queue::Link;
use crate::search::{Search, Visit};

/// Lines in a row of boxes, with the pointers above them.
const HEIGHT: usize = 5;
/// The line of a box that holds `next`, and is the widest.
const LINK_LINE: usize = 3;

#[derive(Clone, Copy)]
struct NodeBox {
    link: Link,
    visit: Visit,
    next: Option<Link>,
    is_head: bool,
}

pub fn draw(search: &Search, screen: Screen) -> Text {
    let widest = search.waiting_visits().take(100).map(|visit| chip(visit).width()).max();
    let per_row = (screen.width / (widest.unwrap_or(0).max(9) + 6)).max(1);
    let boxes = boxes(search, per_row * (screen.height.saturating_sub(5) / HEIGHT).max(1));

    let name = |end: Option<&Option<NodeBox>>| match end {
        Some(Some(node)) => format!("node {}", node.link),
        _ => "none".to_owned(),
    };
    let (head, tail) = (name(boxes.first()), name(boxes.last()));
    let mut text = vec![title(search).then(format!("  head = {head}, tail = {tail}"))];
    text.extend(boxes.chunks(per_row).flat_map(row));
    text.push(free_list(search));
    text
}

/// The nodes that fit in `capacity` boxes. `None` stands for those that are left out.
fn boxes(search: &Search, capacity: usize) -> Vec<Option<NodeBox>> {
    let length = search.queue_len();
    let shown = if length > capacity { capacity.saturating_sub(2).max(1) } else { length };
    let mut nodes = search.queue_nodes().zip(search.waiting_visits()).peekable();
    let mut boxes = Vec::new();
    while boxes.len() < shown
        && let Some((link, visit)) = nodes.next()
    {
        let next = nodes.peek().map(|&(next, _)| next);
        boxes.push(Some(NodeBox { link, visit, next, is_head: boxes.is_empty() }));
    }
    if let Some((link, visit)) = nodes.last() {
        boxes.extend([None, Some(NodeBox { link, visit, next: None, is_head: false })]);
    }
    boxes
}

fn row(boxes: &[Option<NodeBox>]) -> [Line; HEIGHT] {
    let mut lines: [Line; HEIGHT] = array::from_fn(|_| Line::rigid());
    for node in boxes {
        let drawn = match *node {
            Some(node) => node_box(node),
            None => ["", "", "", " ... → ", ""].map(Line::plain),
        };
        let width = lines[LINK_LINE].width() + drawn[LINK_LINE].width();
        for (line, part) in lines.iter_mut().zip(drawn) {
            *line = mem::take(line).join(&part).padded(width);
        }
    }
    lines
}

fn node_box(NodeBox { link, visit, next, is_head }: NodeBox) -> [Line; HEIGHT] {
    let pointers = match (is_head, next) {
        (true, None) => " ↓ head, tail",
        (true, _) => " ↓ head",
        (_, None) => " ↓ tail",
        _ => "",
    };
    let name = format!("node {link}");
    let link = next.map_or("next none".into(), |next| format!("next {next}"));
    let width = chip(visit).width().max(link.len()).max(name.len()).max(9);
    let edge = |text: &str| Line::new(Style::Dim, text);
    [
        Line::new(Style::Strong, pointers),
        edge("┌ ").then(&name).and(Style::Dim, format!(" {}┐", "─".repeat(width - name.len()))),
        edge("│ ").join(&chip(visit).padded(width)).and(Style::Dim, " │"),
        edge("│ ")
            .then(format!("{link:width$}"))
            .and(Style::Dim, if next.is_some() { " ├─→" } else { " │" }),
        edge(&format!("└{}┘", "─".repeat(width + 2))),
    ]
}

fn free_list(search: &Search) -> Line {
    let mut free = search.free_nodes().map(|link| link.to_string());
    let mut shown: Vec<String> = free.by_ref().take(5).collect();
    shown.extend(free.next().map(|_| "...".to_owned()));
    let list = if shown.is_empty() { "none".to_owned() } else { shown.join(" → ") };
    Line::new(Style::Dim, format!("free nodes, to be used again: {list}"))
}
