//! What every format's reader is given, and what it gives back.

use super::source::{ReadError, Source};
use super::symbols::Symbols;
use crate::maze::{Coordinates, Maze};

/// What the user says about a file, to overrule the guesses.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// Pixels along a room's side. At least 1.
    pub scale: Option<u32>,
    pub coordinates: Option<Coordinates>,
    pub symbols: Symbols,
}

pub struct Reading {
    pub maze: Maze,
    /// What the file was taken for, such as "a Pac-Man layout".
    pub recognised_as: &'static str,
}

pub type Reader = fn(&mut Source<'_>, &str, &Hints) -> Result<Reading, ReadError>;

/// A way of writing a maze as text.
pub struct TextFormat {
    /// As in `load FILE format=NAME`.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Whether a text looks like this format.
    pub is_likely: fn(&str, &Hints) -> bool,
    /// How much that look proves.
    pub evidence: Evidence,
    /// Messages must stay as they were written, so such a text is never tidied.
    pub holds_messages: bool,
    pub read: Reader,
    /// Used in place of `read` when the user did not name the format, to doubt the guess.
    pub read_guessed: Reader,
}

/// From the weakest to the strongest. Of the formats that a text looks like, the strongest wins,
/// and of two as strong, the later in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Any text could be one.
    None,
    /// It has the right symbols, which other formats use too.
    Symbols,
    /// Its lines are built in a way of their own.
    Shape,
    /// It has words that no other format uses.
    Keywords,
}
