//! The screen of a search: the grid, the queue and the legend.

use super::grid::Canvas;
use super::scene::{Cell, Scene};
use super::window::digits;
use super::{Framing, Line, Screen, Style, Text, View, flow, queue};
use crate::maze::{Keys, Kind, Maze};
use crate::search::{Search, State};
use crate::text::grouped;

/// The grid with the queue under it, in as many lines as the screen has.
pub fn board(search: &Search, view: View, framing: Framing, screen: Screen) -> Text {
    let mut below = vec![Line::default(), queue::line(search, screen)];
    if screen.legend {
        below.extend(legend(search, view, screen));
    }
    let mut text = grid(search, view, framing, screen.less(below.len()));
    text.extend(below);
    text
}

/// A maze that cannot be searched yet.
pub fn maze_alone(maze: &Maze, framing: Framing, screen: Screen) -> Text {
    let canvas = Canvas::new(maze, 2, framing, maze.entrance().unwrap_or_default(), screen);
    canvas.draw(Keys::NONE, |room| Cell::at_rest(maze, room))
}

fn grid(search: &Search, view: View, framing: Framing, screen: Screen) -> Text {
    let label_width = match view {
        View::Order => digits(search.steps()) + 1,
        View::Distance => digits(greatest_distance(search)) + 1,
        _ => 2,
    };
    let focus = search.current().map_or(search.start().room, |visit| visit.node.room);
    let canvas = Canvas::new(search.maze(), label_width, framing, focus, screen);
    let scene = Scene::new(search, view, &canvas.window);
    canvas.draw(Keys::NONE, |room| scene.cell(room))
}

fn greatest_distance(search: &Search) -> u64 {
    let mut greatest = 0;
    search.replay(|step| {
        greatest = step.enqueued().fold(greatest, |most, visit| most.max(visit.distance))
    });
    greatest.into()
}

/// What the symbols now in the grid mean: each with its style, a sample and a few words.
pub(super) fn key(search: &Search, view: View) -> Vec<(Style, &'static str, &'static str)> {
    let has_path = view.has_path(search);
    let waiting = Style::waiting(search.waiting().next().map_or(0, |visit| visit.distance));
    let is_under_way = search.state() == State::Searching;
    let (explored, queued) = match view {
        View::Distance => (("2", "moves from o"), ("3", "the same, still waiting")),
        View::Order => (("2", "step that took it"), ("q", "waiting")),
        View::Parents => (("←", "to its parent"), ("←", "the same, still waiting")),
        _ if search.queue_len() > 99 => (("x", "explored"), ("1-99 q", "waiting")),
        _ => (("x", "explored"), ("1", "place in line")),
    };
    let has_ends = !matches!(view, View::Distance | View::Order);
    let entries = [
        (has_ends, Style::Entrance, ("o", "entrance")),
        (has_ends, Style::Exit, ("*", "exit")),
        (is_under_way && (has_path || view == View::Queue), Style::Current, ("@", "just taken")),
        (search.steps() > 0, Style::Explored, explored),
        (search.queue_len() > 0 && view != View::Path, waiting, queued),
        (has_path, Style::Path, ("•", if is_under_way { "way back" } else { "path" })),
    ];
    entries
        .into_iter()
        .filter(|entry| entry.0)
        .map(|(_, style, (sample, meaning))| (style, sample, meaning))
        .collect()
}

fn legend(search: &Search, view: View, screen: Screen) -> Text {
    let mut entries = key(search, view);
    if search.maze().kind() == Kind::Blocks {
        entries.insert(0, (Style::Wall, if screen.colour { "██" } else { "#" }, "wall"));
    }
    legend_lines(entries, search.maze(), screen)
}

pub(super) fn legend_lines(entries: Vec<(Style, &str, &str)>, maze: &Maze, screen: Screen) -> Text {
    let example = maze.door_colours().with(maze.all_keys()).colours().next();
    let tags = example.map(|colour| (colour, format!("k{}", colour.number())));
    let mut entries: Vec<(Style, &str, &str)> = entries;
    if let Some((colour, tag)) = &tags {
        entries.extend([
            (Style::Key(*colour), &tag[..], "key"),
            (Style::Key(*colour), &tag[1..], "door"),
        ]);
    }
    let items = entries.iter().map(|&(style, sample, meaning)| {
        Line::new(style, sample).and(Style::Dim, format!(" {meaning}"))
    });
    flow(Line::default(), items, "  ", screen.width)
}

/// Two finished searches side by side, each under its title and over its figures.
pub fn comparison(sides: [(&str, &Search); 2], screen: Screen) -> Text {
    let half = Screen { width: screen.width.saturating_sub(2) / 2, ..screen.less(7) };
    let [left, right] = sides.map(|(title, search)| {
        let path = match search.path_length() {
            Some(length) => grouped(length.into()),
            None if search.is_finished() => "none".into(),
            None => "stopped at the limit".into(),
        };
        let figures = [
            ("steps", grouped(search.steps())),
            ("peak queue", grouped(search.peak_queue() as u64)),
            ("path length", path),
        ];
        let mut column = vec![Line::new(Style::Strong, format!("    {title}"))];
        let focus = Framing { at: search.maze().exits().next(), all: false };
        column.extend(grid(search, View::Path, focus, half));
        column.push(Line::default());
        column.extend(figures.map(|(name, value)| {
            Line::new(Style::Dim, format!("    {name:13}")).and(Style::Strong, value)
        }));
        column.iter().map(|line| line.clipped(half.width)).collect::<Text>()
    });
    let width = left.iter().map(Line::width).max().unwrap_or(0) + 2;
    let rows = left.into_iter().zip(right);
    let mut text: Text =
        rows.map(|(left, right)| Line::rigid().join(&left).padded(width).join(&right)).collect();
    if screen.legend {
        let entries = vec![(Style::Explored, "x", "explored"), (Style::Path, "•", "path")];
        text.extend(legend_lines(entries, sides[0].1.maze(), screen));
    }
    text
}
