//! The list of formats.

use super::grid::{self, KNOWN_LEGENDS, KnownLegend};
use super::reader::{Hints, TextFormat};
use super::{drawing, matrix, records};
use crate::maze::{Maze, MazeKind};

/// Every format with a reader of its own, apart from the grid, which is what remains.
const TEXT_FORMATS: &[&TextFormat] =
    &[&grid::MOVING_AI, &matrix::MATRIX, &drawing::DRAWING, &records::RECORDS];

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
        [Self::Text(&grid::GRID)]
            .into_iter()
            .chain(courses.map(Self::Course))
            .chain(TEXT_FORMATS.iter().copied().map(Self::Text))
            .chain([Self::Png, Self::SavedSearch])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text(format) => format.name,
            Self::Course(legend) => legend.format_name.unwrap_or(grid::GRID.name),
            Self::Png => "png",
            Self::SavedSearch => "search",
        }
    }

    /// Its name, and then any others that it goes by.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let aliases = if let Self::Text(format) = self { format.aliases } else { &[] };
        [self.name()].into_iter().chain(aliases.iter().copied())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|format| format.names().any(|known| known == name))
    }
}

/// The format that `text` looks most like.
pub(super) fn guess(text: &str, hints: &Hints) -> &'static TextFormat {
    // Only a grid has walls or floor that are not digits.
    if hints.symbols.ground().any(|symbol| !symbol.is_ascii_digit()) {
        return &grid::GRID;
    }
    let mut formats = TEXT_FORMATS.to_vec();
    formats.sort_by_key(|format| format.evidence);
    formats.into_iter().rfind(|format| (format.is_likely)(text, hints)).unwrap_or(&grid::GRID)
}

/// The format that [`write_maze`] uses.
pub(super) const fn written_as(maze: &Maze) -> &'static TextFormat {
    match maze.kind() {
        MazeKind::Blocks => &grid::GRID,
        MazeKind::Lines => &drawing::DRAWING,
        MazeKind::Keys => &records::RECORDS,
    }
}

/// The maze as text that reads back as the same maze.
pub fn write_maze(maze: &Maze) -> String {
    match maze.kind() {
        MazeKind::Blocks => grid::write(maze),
        MazeKind::Lines => drawing::write(maze),
        MazeKind::Keys => records::write(maze),
    }
}
