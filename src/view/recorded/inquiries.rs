//! Answers about a student's search: its queue, one room, and a right search beside it.

use std::rc::Rc;

use super::search::scene;
use super::words;
use crate::grade::watch::solver::{Entry, Found, RecordedSearch, Time};
use crate::maze::Room;
use crate::report::{Block, Grid, Line, Panel, Separator, Shrink, Style, Table, blocks};
use crate::search::Search;
use crate::text::{counted, grouped};
use crate::view::{self, View};

const MOST_TIMES_TOLD: usize = 3;

/// At `most` that many of the waiting rooms.
pub fn queue(found: &Found, time: Time, most: usize) -> Vec<Block> {
    let (frontier, waiting) = (&found.frontier, found.frontier.in_order(time));
    let order = match waiting.len() {
        0 => "empty",
        _ if frontier.is_heap => "in the order in which they will leave",
        _ => "the oldest first",
    };
    let title = format!("{} ({})", words::terms(frontier).noun, grouped(waiting.len() as u64));
    let list = |alike: &[&Entry]| {
        let rooms = alike.iter().map(|entry| Line::new(Style::waiting(entry.distance), entry.room));
        Block::list(
            Line::plain(format!("  distance {}:  ", alike[0].distance)),
            rooms,
            Separator::Spaces(2),
        )
    };
    let shown = &waiting[..most.min(waiting.len())];
    let lists: Vec<Block> =
        shown.chunk_by(|one, next| one.distance == next.distance).map(list).collect();
    blocks![
        Line::new(Style::Strong, title).then(format!("  {order}")),
        lists,
        view::queue::left_out(waiting.len() - shown.len())
    ]
}

pub fn why(search: &RecordedSearch, found: &Found, time: Time, room: Room) -> Vec<Block> {
    let (frontier, steps) = (&found.frontier, found.frontier.steps_at(time));
    let line = |time| search.trace.place(time).line;
    let entries: Vec<&Entry> =
        frontier.entries_of(room).take_while(|entry| entry.added <= time).collect();
    let Some(first) = entries.first() else {
        let reason = match (frontier.entries_of(room).next(), found.first_taken_neighbour(room)) {
            (Some(later), _) => {
                format!("is not enqueued yet. Your program enqueues it at step {}", later.added_in)
            }
            _ if !found.maze.is_floor(room) => {
                "is a wall, and your program never enqueues it".into()
            }
            (_, Some((step, beside))) => format!(
                "is never enqueued, although your program dequeues its neighbour {beside} at step {step}"
            ),
            _ => "is never enqueued: your program does not dequeue any of its neighbours".into(),
        };
        return blocks![Line::new(Style::Strong, room).then(format!(" {reason}"))];
    };
    let told = entries.iter().take(MOST_TIMES_TOLD).flat_map(|entry| {
        let by = frontier
            .parent(entry)
            .map(|parent| format!(", by {}", parent.room))
            .unwrap_or_default();
        let departure = match entry.taken_in {
            Some(step) if step <= steps => {
                format!("dequeued at step {step}, on line {}", line(frontier.steps[step - 1].time))
            }
            Some(step) => format!("still waiting; it is dequeued at step {step}"),
            None => "never dequeued".into(),
        };
        [
            format!("  enqueued at step {}{by}, on line {}", entry.added_in, line(entry.added)),
            format!("  {departure}"),
        ]
    });
    let more = entries.len().saturating_sub(MOST_TIMES_TOLD);
    let wall = if found.maze.is_floor(room) { "" } else { ", although it is a wall" };
    let way: Vec<Room> = frontier.path_back(first).map(|entry| entry.room).collect();
    blocks![
        Line::new(Style::Strong, room)
            .then(format!(" is at distance {} in your search{wall}", first.distance)),
        Vec::from_iter(told.map(Line::plain)),
        (more > 0).then(|| Line::plain(format!("  also enqueued {}", counted(more, "other time")))),
        (way.len() > 1).then(|| view::narrate::chain(
            Line::plain("  the path back to the entrance: "),
            &way,
            16
        ))
    ]
}

/// The whole search, beside a `right` one that has finished. They agree for that many `steps`.
pub fn comparison(
    search: &RecordedSearch,
    found: &Rc<Found>,
    right: &Rc<Search>,
    steps: usize,
) -> Vec<Block> {
    let (frontier, end) = (&found.frontier, search.trace.last());
    let theirs = scene(search, found, end, View::Order);
    let legend = Block::Legend(theirs.legend(words::terms(frontier)));
    let ours = view::search::grid(view::scene::Scene::new(right, View::Order));
    let titles = ["your search", "a right search"];
    let panel = |(title, grid): (&str, Grid)| Panel {
        title: title.into(),
        grid: Grid { shrink: Shrink::IfTooLarge, ..grid },
    };
    let at_exit = found
        .maze
        .exits()
        .flat_map(|exit| frontier.entries_of(exit))
        .map(|entry| entry.distance)
        .next();
    let has_exit = found.maze.exits().len() > 0;
    let row = |title: &str, steps: u64, length: Option<u32>| {
        let length =
            has_exit.then(|| length.map_or("not enqueued".into(), |length| grouped(length.into())));
        [Line::new(Style::Strong, title), Line::plain(grouped(steps))]
            .into_iter()
            .chain(length.map(Line::plain))
            .collect()
    };
    let table = Table {
        headings: ["", "steps"]
            .into_iter()
            .chain(has_exit.then_some("distance of the exit"))
            .map(String::from)
            .collect(),
        rows: vec![
            row(titles[0], frontier.steps.len() as u64, at_exit),
            row(titles[1], right.steps(), right.path_length()),
        ],
        ..Table::default()
    };
    let unknown = if has_exit {
        ""
    } else {
        " mazesh does not know your exit, so it uses the farthest room."
    };
    blocks![
        Block::Panels(titles.into_iter().zip([theirs.grid(), ours]).map(panel).collect()),
        legend,
        Block::Table(table),
        Line::plain(format!(
            "Both searches begin with the same {}.{unknown}",
            counted(steps, "room")
        ))
    ]
}
