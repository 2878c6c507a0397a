//! The queue: as one line, as nodes, as a list by distance, and its length over time.

use super::demo::Subject;
use super::terms::Terms;
use super::{Line, Screen, Style, Text, flow, harm};
use crate::demo::DemoQueue;
use crate::search::{FrontierKind, Search, Ticket, Visit};
use crate::text::{counted, grouped};

/// A queue longer than this shows only its head, for its tail is a long walk away.
const LONGEST_WALK: usize = 200_000;

fn title(search: &Search) -> Line {
    Line::new(
        Style::Strong,
        format!("{} ({})", Terms::of(search).noun, grouped(search.queue_len() as u64)),
    )
}

pub(super) fn chip(visit: Visit) -> Line {
    Line::new(Style::waiting(visit.distance), visit.position)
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
        let items = head.iter().copied().map(chip).chain(gap).chain(tail.iter().copied().map(chip));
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

/// `title  head → a → b ← tail`
pub(super) fn linked(
    title: Line,
    Terms { front, back, .. }: Terms,
    items: impl Iterator<Item = Line>,
) -> Line {
    let line = items.fold(title.then("  ").and(Style::Dim, front), |line, item| {
        line.and(Style::Dim, " → ").join(&item)
    });
    line.and(Style::Dim, format!(" ← {back}"))
}

/// The nodes and their links, or the slots of a queue that is an array.
pub fn nodes(search: &Search, screen: Screen) -> Text {
    if search.queue_len() > LONGEST_WALK {
        return vec![line(search, screen)];
    }
    with_subject(search, &search.drawable_queue(), |subject| {
        [vec![subject.title()], subject.picture(screen.less(1))].concat()
    })
}

/// Lends `draw` the search's `queue` as something to be drawn.
pub(super) fn with_subject<R>(
    search: &Search,
    queue: &DemoQueue<Ticket>,
    draw: impl FnOnce(&Subject<'_, Ticket>) -> R,
) -> R {
    let label = |ticket: &Ticket| chip(search.visit(ticket.entry));
    draw(&Subject::at_rest(queue, &label))
}

/// The rooms by distance. With no `count`, a long queue shows a screenful from its two ends.
pub fn list(search: &Search, count: Option<usize>, screen: Screen) -> Text {
    let widest = search.next_up().map_or(1, |visit| visit.position.to_string().len() + 4);
    // Each distance starts a line, and in a stack nearly every room has its own.
    let per_line = match search.settings().frontier {
        FrontierKind::Queue => (screen.width / widest).max(1),
        FrontierKind::Stack => 1,
    };
    let screenful = per_line * screen.height.saturating_sub(8).max(2);
    let TwoEnds { head, hidden, tail } = match count {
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
    let Terms { front, back, .. } = Terms::of(search);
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
    text.extend(harm::damage(search));
    text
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
