//! What one room shows, and the legend that explains it.

use std::borrow::Cow;

use super::line::Line;
use super::style::Style;
use crate::maze::{Cost, Direction, Keys, Maze, Room};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub style: Style,
    pub label: Label,
    /// Whether the label hides the room's cost, so that a sign of it must be added.
    pub hides_cost: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Symbol(Cow<'static, str>),
    /// A distance, a cost or a step.
    Number(u64),
    Arrow(Direction),
}

impl Cell {
    pub fn new(style: Style, symbol: impl Into<Cow<'static, str>>) -> Self {
        Self { style, label: Label::Symbol(symbol.into()), hides_cost: false }
    }

    /// A cost always has `~` before it, and a place in the queue never has.
    pub fn costly(cost: Cost) -> Self {
        Self::new(Style::Costly(cost), format!("~{cost}"))
    }

    /// A room as it looks when nothing is happening in it.
    pub fn at_rest(maze: &Maze, room: Room) -> Self {
        match room {
            _ if !maze.is_floor(room) => Self::new(Style::Wall, "#"),
            _ if maze.entrance() == Some(room) => Self::new(Style::Entrance, "o"),
            _ if maze.is_exit(room) => Self::new(Style::Exit, "*"),
            _ if maze.cost(room).is_costly() => Self::costly(maze.cost(room)),
            _ => Self::new(Style::Floor, "."),
        }
    }

    /// A `symbol` that is drawn over this cell.
    pub fn covered_by(&self, style: Style, symbol: &'static str) -> Self {
        Self { hides_cost: matches!(self.style, Style::Costly(_)), ..Self::new(style, symbol) }
    }

    /// As a terminal writes it.
    pub fn text(&self) -> Cow<'_, str> {
        if self.hides_cost { format!("~{}", self.label.text()).into() } else { self.label.text() }
    }
}

impl Label {
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Symbol(symbol) => Cow::Borrowed(symbol),
            Self::Number(number) => number.to_string().into(),
            Self::Arrow(side) => arrow(*side).to_string().into(),
        }
    }
}

pub const fn arrow(direction: Direction) -> char {
    ['↑', '→', '↓', '←'][direction as usize]
}

/// `k13` for the keys 1 and 3, each in its colour. What does not fit in `space` becomes `+`.
pub fn key_tag(keys: Keys, space: usize) -> Line {
    let count = keys.colours().count();
    let shown = if count < space { count } else { space.saturating_sub(2) };
    let Some(first) = keys.colours().next() else { return Line::default() };
    let numbers = keys.colours().take(shown);
    let tag = numbers
        .fold(Line::new(Style::Key(first), 'k'), |tag, key| tag.and(Style::Key(key), key.number()));
    if shown < count { tag.and(Style::Key(first), '+') } else { tag }
}

/// What the cells of the grids above it mean.
#[derive(Clone, Default)]
pub struct Legend {
    pub of_rooms: Vec<Symbol>,
    /// For when the grids are drawn small.
    pub of_dots: Vec<Symbol>,
    pub of_dots_without_shades: Vec<Symbol>,
}

#[derive(Clone)]
pub struct Symbol {
    pub sample: Cell,
    pub meaning: &'static str,
    /// The same in more words, for where there is space.
    pub in_full: &'static str,
    /// A terminal has one line for its legend, and lists only these. A picture lists all that it draws.
    pub is_important: bool,
}

impl Symbol {
    pub const fn of(sample: Cell, meaning: &'static str) -> Self {
        Self { sample, meaning, in_full: meaning, is_important: true }
    }

    pub fn new(style: Style, sample: impl Into<Cow<'static, str>>, meaning: &'static str) -> Self {
        Self::of(Cell::new(style, sample), meaning)
    }

    pub fn in_full(self, in_full: &'static str) -> Self {
        Self { in_full, ..self }
    }

    pub fn important_if(self, is_important: bool) -> Self {
        Self { is_important, ..self }
    }
}
