//! The queue: as one line, as a list by distance, as linked nodes, and its length over time.

use super::{Line, Screen, Style, Text, flow};
use crate::queue::Link;
use crate::search::{Frontier, Search, Visit};
use crate::text::{counted, grouped};

/// A queue longer than this shows only its head, for its tail is a long walk away.
const LONGEST_WALK: usize = 200_000;

pub const fn noun(search: &Search) -> &'static str {
    match search.settings().frontier {
        Frontier::Queue => "queue",
        Frontier::Stack => "stack",
    }
}

/// What the end that rooms leave by is called, and the other.
pub(super) const fn ends(search: &Search) -> (&'static str, &'static str) {
    match search.settings().frontier {
        Frontier::Queue => ("head", "tail"),
        Frontier::Stack => ("top", "bottom"),
    }
}

fn title(search: &Search) -> Line {
    Line::new(Style::Strong, format!("{} ({})", noun(search), grouped(search.queue_len() as u64)))
}

fn chip(visit: Visit) -> Line {
    Line::new(Style::waiting(visit.distance), visit.node)
}

/// The first `head` and the last `tail` of what waits, and how many lie between.
pub(super) fn two_ends(
    search: &Search,
    head: usize,
    tail: usize,
) -> (Vec<Visit>, usize, Vec<Visit>) {
    let length = search.queue_len();
    let tail = if length > LONGEST_WALK { 0 } else { tail.min(length.saturating_sub(head)) };
    let last = if tail == 0 { Vec::new() } else { search.waiting().skip(length - tail).collect() };
    (search.waiting().take(head).collect(), length.saturating_sub(head + tail), last)
}

/// One line, which drops rooms from the middle until it fits.
pub fn line(search: &Search, screen: Screen) -> Line {
    if search.queue_len() == 0 {
        return title(search).then("  empty");
    }
    let (mut head, mut hidden, mut tail) = two_ends(search, screen.width / 6, 2);
    loop {
        let gap =
            (hidden > 0).then(|| Line::new(Style::Dim, format!("{} more", grouped(hidden as u64))));
        let items = head.iter().copied().map(chip).chain(gap).chain(tail.iter().copied().map(chip));
        let line = linked(title(search), ends(search), items);
        if line.width() <= screen.width || head.len() + tail.len() <= 2 {
            return line;
        }
        if head.len() > tail.len() {
            head.pop()
        } else {
            Some(tail.remove(0))
        };
        hidden += 1;
    }
}

/// `title  head → a → b ← tail`
pub(super) fn linked(
    title: Line,
    (front, back): (&str, &str),
    items: impl Iterator<Item = Line>,
) -> Line {
    let line = items.fold(title.then("  ").and(Style::Dim, front), |line, item| {
        line.and(Style::Dim, " → ").join(&item)
    });
    line.and(Style::Dim, format!(" ← {back}"))
}

/// The rooms by distance. With no `count`, a long queue shows a screenful from its two ends.
pub fn list(search: &Search, count: Option<usize>, screen: Screen) -> Text {
    let widest = search.waiting().next().map_or(1, |visit| visit.node.to_string().len() + 4);
    let is_stack = search.settings().frontier == Frontier::Stack;
    let screenful = if is_stack { 1 } else { (screen.width / widest).max(1) }
        * screen.height.saturating_sub(8).max(2);
    let (head, hidden, tail) = match count {
        Some(count) => two_ends(search, count, 0),
        None => two_ends(search, screenful - screenful / 3, screenful / 3),
    };
    let by_distance = |visits: &[Visit]| -> Text {
        let waves = visits.chunk_by(|a, b| a.distance == b.distance);
        let lines = waves.flat_map(|wave| {
            let lead = Line::plain(format!("  distance {}:  ", wave[0].distance));
            flow(lead, wave.iter().copied().map(chip), "  ", screen.width)
        });
        lines.collect()
    };
    let (front, back) = ends(search);
    let order = if head.is_empty() && hidden == 0 {
        "  empty".into()
    } else {
        format!("  from {front} to {back}")
    };
    let mut text = vec![title(search).then(order)];
    text.extend(by_distance(&head));
    text.extend((hidden > 0).then(|| {
        Line::prose(format!("  ... {} more; `queue all` lists them", grouped(hidden as u64)))
    }));
    text.extend(by_distance(&tail));
    text
}

/// The nodes as they lie in memory: each one's number, value and `next` link.
pub fn nodes(search: &Search, screen: Screen) -> Text {
    let length = search.queue_len();
    let widest =
        search.waiting().take(100).map(|visit| visit.node.to_string().len()).max().unwrap_or(0);
    let per_row = (screen.width / (widest.max(9) + 6)).max(1);
    let capacity = per_row * (screen.height.saturating_sub(5) / 5).max(1);
    let shown = if length > capacity { capacity.saturating_sub(2).max(1) } else { length };

    let mut nodes = search.queue_nodes().peekable();
    let mut boxes = Vec::new();
    while boxes.len() < shown
        && let Some((slot, visit)) = nodes.next()
    {
        boxes.push(Some((slot, visit, nodes.peek().map(|&(next, _)| next))));
    }
    if length > shown {
        boxes.push(None);
        boxes.extend(nodes.last().map(|(slot, visit)| Some((slot, visit, None))));
    }
    let name = |node: Option<&Option<_>>| match node {
        Some(Some((slot, _, _))) => format!("node {slot}"),
        _ => "none".to_owned(),
    };
    let mut text = vec![title(search).then(format!(
        "  head = {}, tail = {}",
        name(boxes.first()),
        name(boxes.last())
    ))];

    for (row, nodes) in boxes.chunks(per_row).enumerate() {
        let mut lines: [Line; 5] = std::array::from_fn(|_| Line::rigid());
        for (place, node) in nodes.iter().enumerate() {
            let drawn = match *node {
                Some((slot, visit, next)) => node_box(slot, visit, next, row + place == 0),
                None => ["", "", "", " ... → ", ""].map(Line::plain),
            };
            let width = lines[3].width() + drawn[3].width();
            for (line, part) in lines.iter_mut().zip(drawn) {
                *line = std::mem::take(line).join(&part).padded(width);
            }
        }
        text.extend(lines);
    }
    text.push(free_list(search));
    text
}

fn free_list(search: &Search) -> Line {
    let mut free = search.free_nodes().map(|link| link.to_string());
    let mut shown: Vec<String> = free.by_ref().take(5).collect();
    shown.extend(free.next().map(|_| "...".to_owned()));
    let list = if shown.is_empty() { "none".to_owned() } else { shown.join(" → ") };
    Line::new(Style::Dim, format!("free nodes, to be used again: {list}"))
}

fn node_box(slot: Link, visit: Visit, next: Option<Link>, is_head: bool) -> [Line; 5] {
    let pointers = match (is_head, next) {
        (true, None) => " ↓ head, tail",
        (true, _) => " ↓ head",
        (_, None) => " ↓ tail",
        _ => "",
    };
    let (name, link) =
        (format!("node {slot}"), next.map_or("next none".into(), |next| format!("next {next}")));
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

/// The queue's length over the steps so far, as a row of bars.
pub fn plot(search: &Search, width: usize) -> Line {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let samples = search.queue_samples();
    let note = format!("  over {}", counted(search.steps(), "step"));
    let columns = width.saturating_sub(note.len()).clamp(1, samples.len());
    let bars = (0..columns).map(|column| {
        let part =
            &samples[column * samples.len() / columns..(column + 1) * samples.len() / columns];
        BARS[part.iter().max().map_or(0, |length| length * 7 / search.peak_queue())]
    });
    Line::new(Style::Command, bars.collect::<String>()).and(Style::Dim, note)
}
