//! A line of text, in which each piece has a [`Style`].

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::style::Style;
use crate::text;

pub type Text = Vec<Line>;

/// One line. All that enters it is made printable, so a user's text cannot send control codes to
/// the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    /// Each style, and where in `text` it ends.
    runs: Vec<(Style, usize)>,
    /// Whether it keeps its layout, and is never wrapped.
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

    /// An empty line that will never be wrapped, for a command to paste or a row of a drawing.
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

    pub const fn is_rigid(&self) -> bool {
        self.is_rigid
    }

    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// About how many lines it takes on a screen of that `width`.
    pub fn height(&self, width: usize) -> usize {
        self.width().div_ceil(width.max(1)).max(1)
    }

    pub fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|&(_, end)| end));
        self.runs.iter().zip(starts).map(|(&(style, end), start)| (style, &self.text[start..end]))
    }

    /// The start of the line, no wider than `width`.
    pub fn clipped(&self, width: usize) -> Self {
        let mut used = 0;
        let overflow = self.text.find(|symbol: char| {
            used += symbol.width().unwrap_or(0);
            used > width
        });
        self.slice(0, overflow.unwrap_or(self.text.len()))
    }

    /// The same, but an ellipsis says that something is cut.
    pub fn abridged(self, width: usize) -> Self {
        if self.width() <= width { self } else { self.clipped(width.saturating_sub(1)).then("…") }
    }

    /// The line broken at spaces, with its indentation kept.
    pub fn wrapped(self, width: usize) -> Text {
        if self.is_rigid || self.width() <= width {
            return vec![self];
        }
        let indent = (self.text.len() - self.text.trim_start_matches(' ').len()).min(width / 2);
        let options = textwrap::Options::new(width - indent)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let indented = |piece: Cow<'_, str>| {
            let start = text::offset_in(&self.text, &piece);
            Self::plain(" ".repeat(indent)).join(&self.slice(start, start + piece.len()))
        };
        textwrap::wrap(&self.text[indent..], options).into_iter().map(indented).collect()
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
