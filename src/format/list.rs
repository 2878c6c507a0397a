//! The list of formats.

use super::blocks::{self, KNOWN_LEGENDS, KnownLegend};
use super::reader::{Hints, TextFormat};
use super::source::Source;
use super::{drawing, records, sides, symbols};
use crate::interrupt::Stopped;

/// Formats that programs write, or that hold messages. Their text is not tidied first.
/// In both lists, the first format that the text looks like is taken.
const STRICT_FORMATS: &[&TextFormat] =
    &[&records::RECORDS, &blocks::MOVING_AI, &sides::PYAMAZE, &sides::HEX];
/// Formats that people type. The text is tidied before one of these is chosen.
const LOOSE_FORMATS: &[&TextFormat] = &[&drawing::DRAWING, &blocks::MATRIX, &blocks::GRID];

/// What `load FILE format=NAME` can name.
#[derive(Clone, Copy)]
pub enum Format {
    Text(&'static TextFormat),
    /// A grid in the symbols of one course.
    Course(&'static KnownLegend),
    Png,
    SavedSearch,
}

impl Format {
    pub fn all() -> impl Iterator<Item = Self> {
        let courses = KNOWN_LEGENDS.iter().filter(|legend| legend.format_name.is_some());
        let texts = LOOSE_FORMATS.iter().rev().chain(STRICT_FORMATS).copied().map(Self::Text);
        texts.chain(courses.map(Self::Course)).chain([Self::Png, Self::SavedSearch])
    }

    pub(super) fn is_strict(self) -> bool {
        match self {
            Self::Text(format) => STRICT_FORMATS.iter().any(|strict| strict.name == format.name),
            Self::Course(_) => false,
            Self::Png | Self::SavedSearch => true,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name,
            Self::Course(legend) => legend.format_name.unwrap_or(blocks::GRID.name),
            Self::Png => "png",
            Self::SavedSearch => "search",
        }
    }

    /// Its name, and then its other names.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let aliases = if let Self::Text(format) = self { format.aliases } else { &[] };
        [self.name()].into_iter().chain(aliases.iter().copied())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|format| format.names().any(|known| known == name))
    }
}

pub(super) fn strict_format_of(
    source: &Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Option<Format>, Stopped> {
    first_likely(STRICT_FORMATS, source, text, hints)
}

pub(super) fn loose_format_of(
    source: &Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Format, Stopped> {
    Ok(first_likely(LOOSE_FORMATS, source, text, hints)?.unwrap_or(Format::Text(&blocks::GRID)))
}

fn first_likely(
    formats: &[&'static TextFormat],
    source: &Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Option<Format>, Stopped> {
    // If the user names a wall that is not a number, the text must be a grid.
    // If they name such a floor, it must be a grid or a drawing.
    let is_possible = |format: &&TextFormat| {
        let are_numbers = |list: &str| list.chars().all(symbols::is_number);
        are_numbers(&hints.symbols.wall)
            && (are_numbers(&hints.symbols.floor) || format.name == drawing::DRAWING.name)
    };
    for format in formats.iter().copied().filter(is_possible) {
        if (format.is_likely)(source, text, hints)? {
            return Ok(Some(Format::Text(format)));
        }
    }
    Ok(None)
}
