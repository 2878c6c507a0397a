//! Text tagged by meaning. Only `theme` knows what a meaning looks like.

use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::maze::{Colour, Cost};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Dim,
    Strong,
    Good,
    Bad,
    Warning,
    Command,
    Wall,
    Floor,
    /// Floor that costs more than 1.
    Rough(Cost),
    Explored,
    /// Rooms wait at an even or an odd distance. A queue never holds more than one of each.
    WaitingEven,
    WaitingOdd,
    Current,
    Path,
    Entrance,
    Exit,
    /// The room that the search's `for` loop is at.
    Neighbour,
    /// A room that a queue with a bug has lost.
    Lost,
    /// In a demo queue: a value, what has just been written, and the line that wrote it.
    Value,
    Changed,
    Running,
    Key(Colour),
    Fog,
    Monster,
    Power,
    /// The room that the editor is at.
    Cursor,
    /// The upper and the lower half of `▀`.
    Dots(Dot, Dot),
}

/// A room or several, in a maze that is drawn small. Of two that share a dot, the later shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dot {
    Outside,
    Floor,
    Rough,
    /// Walls and floor, too fine to tell apart.
    Mixed,
    Wall,
    /// How far out it is, below [`Dot::SHADES`].
    Explored(u8),
    Waiting,
    Path,
}

impl Dot {
    pub const SHADES: u8 = 5;
}

impl Style {
    pub const fn waiting(distance: u32) -> Self {
        if distance.is_multiple_of(2) { Self::WaitingEven } else { Self::WaitingOdd }
    }
}

pub type Text = Vec<Line>;

/// One line. All that enters it is made printable, so no user's text can steer the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    /// Each style, and where in `text` it ends.
    runs: Vec<(Style, usize)>,
    /// A row of a drawing is never wrapped.
    is_rigid: bool,
}

impl Line {
    pub fn new(style: Style, text: impl Display) -> Self {
        Self::default().and(style, text)
    }

    pub fn plain(text: impl Display) -> Self {
        Self::new(Style::Plain, text)
    }

    /// A sentence in which `backticks` mark commands.
    pub fn prose(sentence: impl Display) -> Self {
        Self::default().and_prose(sentence)
    }

    pub fn rigid() -> Self {
        Self { is_rigid: true, ..Self::default() }
    }

    pub fn push(&mut self, style: Style, text: &str) {
        self.push_printable(style, &text::printable(text));
    }

    fn push_printable(&mut self, style: Style, text: &str) {
        self.text += text;
        match self.runs.last_mut() {
            Some((last, end)) if *last == style => *end = self.text.len(),
            _ => self.runs.push((style, self.text.len())),
        }
    }

    pub fn and(mut self, style: Style, text: impl Display) -> Self {
        self.push(style, &text.to_string());
        self
    }

    pub fn then(self, text: impl Display) -> Self {
        self.and(Style::Plain, text)
    }

    pub fn and_prose(self, sentence: impl Display) -> Self {
        let sentence = sentence.to_string();
        let pieces = sentence.split('`').zip([false, true].into_iter().cycle());
        let is_paired = sentence.matches('`').count().is_multiple_of(2);
        if !is_paired {
            return self.then(&sentence);
        }
        pieces.fold(self, |line, (piece, is_command)| match is_command {
            true => line.and(Style::Command, format!("`{piece}`")),
            false => line.then(piece),
        })
    }

    pub fn join(mut self, other: &Self) -> Self {
        other.spans().for_each(|(style, text)| self.push_printable(style, text));
        self
    }

    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.then(" ".repeat(missing))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// About how many lines it takes on a screen of that `width`.
    pub fn height(&self, width: usize) -> usize {
        self.width().div_ceil(width).max(1)
    }

    pub fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|&(_, end)| end));
        self.runs.iter().zip(starts).map(|(&(style, end), start)| (style, &self.text[start..end]))
    }

    /// The start of the line, no wider than `width`.
    pub fn clipped(&self, width: usize) -> Self {
        self.slice(0, self.fitting(0, width))
    }

    /// The same, but an ellipsis says that something is cut.
    pub fn abridged(self, width: usize) -> Self {
        if self.width() <= width { self } else { self.clipped(width - 1).then("…") }
    }

    /// The line broken at spaces, with its indentation kept.
    pub fn wrapped(self, width: usize) -> Text {
        if self.is_rigid || self.width() <= width {
            return vec![self];
        }
        let indent = (self.text.len() - self.text.trim_start_matches(' ').len()).min(width / 2);
        let (mut lines, mut start) = (Vec::new(), indent);
        while start < self.text.len() {
            let limit = self.fitting(start, width - indent);
            let next_space = self.text[limit..].find(' ').map_or(self.text.len(), |at| limit + at);
            let last_space = self.text[start..limit].rfind(' ').map(|at| start + at);
            let end =
                last_space.filter(|&at| next_space > limit && at > start).unwrap_or(next_space);
            lines.push(Self::plain(" ".repeat(indent)).join(&self.slice(start, end)));
            start = self.text.len() - self.text[end..].trim_start_matches(' ').len();
        }
        lines
    }

    /// How far from `start` the text fits in `width` columns.
    fn fitting(&self, start: usize, width: usize) -> usize {
        let mut used = 0;
        let overflow = self.text[start..].find(|symbol: char| {
            used += symbol.width().unwrap_or(0);
            used > width
        });
        overflow.map_or(self.text.len(), |at| start + at)
    }

    fn slice(&self, start: usize, end: usize) -> Self {
        let runs = self.runs.iter().map(|&(style, at)| (style, at.clamp(start, end) - start));
        Self {
            text: self.text[start..end].to_owned(),
            runs: runs.collect(),
            is_rigid: self.is_rigid,
        }
    }
}

/// Of its widest line.
pub fn width_of(text: &[Line]) -> usize {
    text.iter().map(Line::width).max().unwrap_or(0)
}

/// `left` and `right` in two columns, of which the first is `width` wide.
pub fn side_by_side(mut left: Text, width: usize, mut right: Text) -> Text {
    let height = left.len().max(right.len());
    left.resize(height, Line::default());
    right.resize(height, Line::default());
    let rows = left.into_iter().zip(right);
    rows.map(|(left, right)| Line::rigid().join(&left).padded(width).join(&right)).collect()
}

/// Sets `items` after `lead`, a `gap` apart, starting an indented line whenever one is full.
pub fn flow(lead: Line, items: impl IntoIterator<Item = Line>, gap: &str, width: usize) -> Text {
    let (mut lines, mut line, mut gap_now) = (Vec::new(), lead, "");
    for item in items {
        if !gap_now.is_empty() && line.width() + gap.len() + item.width() > width {
            lines.push(std::mem::replace(&mut line, Line::plain("  ")));
            gap_now = "";
        }
        line = line.then(gap_now).join(&item);
        gap_now = gap;
    }
    lines.push(line);
    lines
}
