//! The line that explains the symbols.

use super::scene::{Cell, waiting_style};
use super::{Line, Screen, Style, Text, View, flow};
use crate::maze::{Maze, MazeKind};
use crate::search::{Search, State};

/// What a symbol means.
pub struct Symbol {
    pub style: Style,
    pub sample: String,
    pub meaning: &'static str,
}

impl Symbol {
    pub fn new(style: Style, sample: impl Into<String>, meaning: &'static str) -> Self {
        Self { style, sample: sample.into(), meaning }
    }
}

/// The symbols that the search has put in the grid just now.
pub fn symbols(search: &Search, view: View) -> Vec<Symbol> {
    let has_path = view.has_path(search);
    let is_under_way = search.state() == State::Searching;
    let mut symbols = Vec::new();
    if !view.has_numbers() {
        symbols.push(Symbol::new(Style::Entrance, "o", "entrance"));
        symbols.push(Symbol::new(Style::Exit, "*", "exit"));
    }
    if view == View::Estimate {
        return vec![Symbol::new(
            Style::Dim,
            "2",
            "moves to the nearest exit, were there no walls",
        )];
    }
    symbols.extend(rough(search.maze()));
    if is_under_way && (has_path || view == View::Queue) {
        symbols.push(Symbol::new(Style::Current, "@", "just taken"));
    }
    if search.steps() > 0 {
        symbols.push(explored(view));
    }
    if search.queue_len() > 0 && view != View::Path {
        symbols.push(waiting(search, view));
    }
    symbols.extend(lost(search));
    if search.current_neighbour().is_some() && view == View::Queue {
        symbols.push(Symbol::new(Style::Neighbour, "?", "neighbour"));
    }
    if has_path {
        symbols.push(Symbol::new(Style::Path, "•", if is_under_way { "way back" } else { "path" }));
    }
    symbols
}

/// With the first cost that the maze has.
pub fn rough(maze: &Maze) -> Option<Symbol> {
    let Cell { label, style } = Cell::rough(maze.costs().first_rough()?);
    Some(Symbol::new(style, label, "cost"))
}

pub fn lost(search: &Search) -> Option<Symbol> {
    (search.loss_count() > 0).then(|| Symbol::new(Style::Lost, "!", "lost"))
}

fn explored(view: View) -> Symbol {
    match view {
        View::Distance => Symbol::new(Style::Explored, "2", "moves from o"),
        View::Cost => Symbol::new(Style::Explored, "2", "cost from o"),
        View::Order => Symbol::new(Style::Explored, "2", "step that took it"),
        View::Parents => Symbol::new(Style::Explored, "←", "to its parent"),
        _ => Symbol::new(Style::Explored, "x", "explored"),
    }
}

fn waiting(search: &Search, view: View) -> Symbol {
    let style = waiting_style(search, search.next_up().map_or(0, |visit| visit.distance));
    match view {
        View::Distance | View::Cost => Symbol::new(style, "3", "the same, still waiting"),
        View::Order => Symbol::new(style, "q", "waiting"),
        View::Parents => Symbol::new(style, "←", "the same, still waiting"),
        _ if search.queue_len() > 99 => Symbol::new(style, "1-99 q", "waiting"),
        _ => Symbol::new(style, "1", "place in line"),
    }
}

pub fn of_search(search: &Search, view: View, screen: Screen) -> Text {
    let mut symbols = symbols(search, view);
    if symbols.iter().any(|symbol| symbol.style == Style::Neighbour) {
        // The plainest symbols make way, so that the legend keeps to its line.
        symbols.retain(|symbol| !matches!(symbol.style, Style::Entrance | Style::Exit));
    } else if search.maze().kind() == MazeKind::Blocks && !search.maze().has_costs() {
        symbols.insert(0, Symbol::new(Style::Wall, if screen.colour { "██" } else { "#" }, "wall"));
    }
    lines(symbols, search.maze(), screen)
}

/// The `symbols`, and then a key and a door if the maze has any.
pub fn lines(mut symbols: Vec<Symbol>, maze: &Maze, screen: Screen) -> Text {
    symbols.extend(key_and_door(maze, true));
    flowed(symbols, screen)
}

/// In a dot there is no space to `number_the_key`.
pub fn key_and_door(maze: &Maze, number_the_key: bool) -> Vec<Symbol> {
    let Some(colour) = maze.door_colours().with(maze.all_keys()).colours().next() else {
        return Vec::new();
    };
    let (style, number) = (Style::Key(colour), colour.number().to_string());
    let key = if number_the_key { format!("k{number}") } else { "k".into() };
    vec![Symbol::new(style, key, "key"), Symbol::new(style, number, "door")]
}

pub fn flowed(symbols: Vec<Symbol>, screen: Screen) -> Text {
    let items = symbols.into_iter().map(|Symbol { style, sample, meaning }| {
        Line::new(style, sample).and(Style::Dim, format!(" {meaning}"))
    });
    flow(Line::default(), items, "  ", screen.width)
}
