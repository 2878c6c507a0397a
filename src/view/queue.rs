//! The queue: as one line, as nodes, as a list by distance, and its length over time.

use super::demo::Subject;
use super::scene::waiting_style;
use super::terms::Terms;
use super::{Line, Screen, Style, Text, flow, harm, heap};
use crate::demo::DemoQueue;
use crate::search::{DemoEntry, FrontierKind, Search, Visit};
use crate::text::{counted, grouped};

/// A queue longer than this shows only its head, for its tail is a long walk away.
const LONGEST_WALK: usize = 200_000;

fn title(search: &Search) -> Line {
    Line::new(
        Style::Strong,
        format!("{} ({})", Terms::of(search).noun, grouped(search.queue_len() as u64)),
    )
}

/// A waiting room, with its priority if it has one.
pub(super) fn chip(search: &Search, visit: Visit) -> Line {
    let room = Line::new(waiting_style(search, visit.distance), visit.position);
    match search.score_of(visit.position) {
        Some(score) => room.then(format!(" ({})", score.priority)),
        None => room,
    }
}

/// What waits, with the middle left out.
pub(super) struct TwoEnds {
    pub head: Vec<Visit>,
    pub hidden: usize,
    pub tail: Vec<Visit>,
}

/// The first `head` and the last `tail` of what waits.
pub(super) fn two_ends(search: &Search, head: usize, tail: usize) -> TwoEnds {
    let length = search.queue_len();
    let tail = if length > LONGEST_WALK { 0 } else { tail.min(length.saturating_sub(head)) };
    let last =
        if tail == 0 { Vec::new() } else { search.waiting_visits().skip(length - tail).collect() };
    TwoEnds {
        head: search.waiting_visits().take(head).collect(),
        hidden: length.saturating_sub(head + tail),
        tail: last,
    }
}

/// One line, which drops rooms from the middle until it fits.
pub fn line(search: &Search, screen: Screen) -> Line {
    if search.queue_len() == 0 {
        return title(search).then("  empty");
    }
    let TwoEnds { mut head, mut hidden, mut tail } = two_ends(search, screen.width / 6, 2);
    loop {
        let gap =
            (hidden > 0).then(|| Line::new(Style::Dim, format!("{} more", grouped(hidden as u64))));
        let chip = |&visit: &Visit| chip(search, visit);
        let items = head.iter().map(chip).chain(gap).chain(tail.iter().map(chip));
        let line = linked(title(search), Terms::of(search), items);
        if line.width() <= screen.width || head.len() + tail.len() <= 2 {
            return line;
        }
        if head.len() > tail.len() {
            head.pop();
        } else {
            tail.remove(0);
        }
        hidden += 1;
    }
}

/// `title  head → a → b ← tail`. A heap has no links, and says what it goes by.
pub(super) fn linked(
    title: Line,
    Terms { front, back, ranking, .. }: Terms,
    items: impl Iterator<Item = Line>,
) -> Line {
    if let Some(ranking) = ranking {
        let lead = title.and(Style::Dim, format!(" by {}:", ranking.in_words()));
        return items.fold(lead, |line, item| line.then("  ").join(&item));
    }
    let line = items.fold(title.then("  ").and(Style::Dim, front), |line, item| {
        line.and(Style::Dim, " → ").join(&item)
    });
    line.and(Style::Dim, format!(" ← {back}"))
}

/// The nodes and their links, the slots of a queue that is an array, or the heap's tree.
pub fn nodes(search: &Search, screen: Screen) -> Text {
    if search.ranking().is_some() {
        return heap::tree_and_array(title(search), search, screen);
    }
    let queue = (search.queue_len() <= LONGEST_WALK).then(|| search.drawable_queue());
    let Some(queue) = queue.flatten() else { return vec![line(search, screen)] };
    with_subject(search, &queue, |subject| {
        [vec![subject.title()], subject.picture(screen.less(1))].concat()
    })
}

/// Lends `draw` the search's `queue` as something to be drawn.
pub(super) fn with_subject<R>(
    search: &Search,
    queue: &DemoQueue<DemoEntry>,
    draw: impl FnOnce(&Subject<'_, DemoEntry>) -> R,
) -> R {
    let label = |ticket: &DemoEntry| chip(search, search.visit(ticket.entry));
    draw(&Subject::at_rest(queue, &label))
}

/// The rooms by distance. With no `count`, a long queue shows a screenful from its two ends.
pub fn list(search: &Search, count: Option<usize>, screen: Screen) -> Text {
    if let Some(ranking) = search.ranking() {
        let count = count.unwrap_or(screen.height.saturating_sub(4).max(2));
        let mut text = heap::table(title(search), search, ranking, count);
        text.extend(left_out(search.queue_len().saturating_sub(count)));
        return text;
    }
    let widest = search.next_up().map_or(1, |visit| visit.position.to_string().len() + 4);
    // Each distance starts a line, and in a stack nearly every room has its own.
    let is_stack = search.settings().frontier == FrontierKind::Stack;
    let per_line = if is_stack { 1 } else { (screen.width / widest).max(1) };
    let screenful = per_line * screen.height.saturating_sub(8).max(2);
    let TwoEnds { head, hidden, tail } = match count {
        Some(count) => two_ends(search, count, 0),
        None => two_ends(search, screenful - screenful / 3, screenful / 3),
    };
    let by_distance = |visits: &[Visit]| -> Text {
        let waves = visits.chunk_by(|a, b| a.distance == b.distance);
        let lines = waves.flat_map(|wave| {
            let lead = Line::plain(format!("  distance {}:  ", wave[0].distance));
            flow(lead, wave.iter().map(|&visit| chip(search, visit)), "  ", screen.width)
        });
        lines.collect()
    };
    let Terms { front, back, .. } = Terms::of(search);
    let order = if head.is_empty() && hidden == 0 {
        "  empty".into()
    } else {
        format!("  from {front} to {back}")
    };
    let mut text = vec![title(search).then(order)];
    text.extend(by_distance(&head));
    text.extend(left_out(hidden));
    text.extend(by_distance(&tail));
    text.extend(harm::damage(search));
    text
}

fn left_out(hidden: usize) -> Option<Line> {
    let sentence = format!("  ... {} more; `queue all` lists them", grouped(hidden as u64));
    (hidden > 0).then(|| Line::prose(sentence))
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
        BARS[part.iter().max().map_or(0, |length| length * 7 / search.peak_queue().max(1))]
    });
    Line::new(Style::Command, bars.collect::<String>()).and(Style::Dim, note)
}
