//! What every format's reader is given, and what it gives back.

use std::num::NonZeroUsize;

use super::layout::Layout;
use super::source::{Failure, Source};
use super::symbols::Symbols;
use crate::interrupt::Stopped;
use crate::maze::{Coordinates, Maze};

/// What the user says about a file, to overrule the guesses.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// The name of a format.
    pub format: Option<&'static str>,
    /// Pixels along a room's side. At least 1.
    pub scale: Option<u32>,
    pub coordinates: Option<Coordinates>,
    pub symbols: Symbols,
    /// Which of several mazes in the file, from 1.
    pub maze: Option<NonZeroUsize>,
    /// Whether it is an error if the numbers of the ends can be read in several ways. If not, the
    /// ends are left out.
    pub needs_ends: bool,
    /// Whether the caller wants the [`Layout`], to write other mazes in the same way.
    pub wants_layout: bool,
}

pub struct Reading {
    pub maze: Maze,
    /// What the file was taken for, such as "a Pac-Man layout".
    pub recognised_as: &'static str,
    /// Only a grid or a matrix has one, and only if [`Hints::wants_layout`] is set.
    pub layout: Option<Layout>,
}

impl Reading {
    pub const fn new(maze: Maze, recognised_as: &'static str) -> Self {
        Self { maze, recognised_as, layout: None }
    }
}

pub type Reader = fn(&mut Source<'_>, &str, &Hints) -> Result<Reading, Failure>;

/// A way of writing a maze as text.
pub struct TextFormat {
    /// As in `load FILE format=NAME`.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// Whether a text looks like this format.
    pub is_likely: fn(&Source<'_>, &str, &Hints) -> Result<bool, Stopped>,
    pub read: Reader,
}
