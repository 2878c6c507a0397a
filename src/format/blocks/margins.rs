//! Where space is floor, the rooms at a grid's edges may be written as nothing but spaces.

use super::table::{Extent, Table};
use crate::format::header::HeaderValues;
use crate::format::sections::Sections;
use crate::format::solve::shortest_length;
use crate::format::source::{Failure, ReadError, Source, checked_size};
use crate::format::spacing::Spacing;
use crate::format::symbol_counts::{SymbolCounts, WALL_AND_FLOOR};
use crate::format::symbols::{FLOORS, Symbols};
use crate::format::{memory, outer_wall};
use crate::maze::{Maze, MazeKind, Size};
use crate::text::{self, counted};

/// Blank lines that count as rows of floor.
#[derive(Clone, Copy, Default)]
struct Margins {
    above: u64,
    below: u64,
}

impl Margins {
    const fn total(self) -> u64 {
        self.above + self.below
    }
}

/// Whether a grid without a floor symbol has spaces that trimming removed before the symbols were
/// counted.
pub fn has_floor_at_the_edges_only(body: &str, counts: &SymbolCounts) -> bool {
    let shape =
        |line: &str| (line.len() - line.trim_start().len(), line.trim_end().chars().count());
    let first = shape(text::split_line(body).0);
    let has_floor = counts.has_any(FLOORS) || counts.has_any(" xoO");
    !has_floor
        && counts.symbols().filter(|&symbol| counts.is_common(symbol)).count() < WALL_AND_FLOOR
        && text::lines(body).any(|line| shape(line) != first)
}

/// The `found` size, with the rows and columns that hold only spaces.
pub fn with_margins(
    source: &mut Source<'_>,
    sections: &Sections<'_>,
    header_values: &HeaderValues<'_>,
    found: Size,
) -> Result<Extent, ReadError> {
    let (mut margins, mut cols) = (full_width_lines(sections, found.cols), found.cols);
    if let Some(in_header) = header_values.size(source, found)? {
        if in_header != (Size { cols: found.rows, rows: found.cols }) {
            cols = cols.max(in_header.cols);
        }
        let missing = u64::from(in_header.rows.saturating_sub(found.rows));
        let candidates = [margins, all_blank_lines(sections)];
        margins =
            candidates.into_iter().find(|margins| margins.total() == missing).unwrap_or_default();
    }
    if margins.total() > 0 {
        let lines = counted(margins.total(), "blank line");
        source.warn(format!("{lines} next to the grid read as floor"));
    }
    let size = checked_size(MazeKind::Blocks, cols.into(), u64::from(found.rows) + margins.total());
    Ok(Extent { size: size.map_err(ReadError::new)?, first_row: margins.above as u32 })
}

/// If every row ends in spaces, they may or may not be rooms. That is an error if it changes the
/// shortest path.
pub fn check_trailing_spaces(
    source: &Source<'_>,
    body: &str,
    table: &Table<'_>,
    legend: &Symbols,
    maze: &Maze,
) -> Result<(), Failure> {
    let Size { cols, rows } = maze.size();
    let top = text::split_line(body).0;
    let width = top.chars().count();
    let may_be_rooms = table.space_is_floor
        && table.spacing == Spacing::Packed
        && width > cols as usize
        && text::lines(body).all(|row| row.chars().count() == width)
        && !outer_wall::is_present(maze);
    if !may_be_rooms {
        return Ok(());
    }
    // One extra column is enough to test, because further columns cannot make a path shorter.
    let size = checked_size(MazeKind::Blocks, u64::from(cols) + 1, rows.into());
    let extent = Extent { size: size.map_err(ReadError::new)?, first_row: 0 };
    let wider = shortest_length(table.build(source, extent, legend)?, source.interrupt)?;
    if wider.is_none() || wider == shortest_length(memory::copy_of(maze)?, source.interrupt)? {
        return Ok(());
    }
    let message = format!(
        "every row ends in spaces, and the shortest path changes if these spaces are rooms. If they are rooms, put the line `{width} {rows}` above the grid. If they are not, delete them"
    );
    Err(source.error(&top[top.trim_end().len()..], message).into())
}

/// The lines of spaces that touch the grid and are exactly as wide.
fn full_width_lines(sections: &Sections<'_>, cols: u32) -> Margins {
    let is_full = |line: &&str| line.len() == cols as usize;
    let upwards = sections.blank_above.rsplit(['\n', '\r']).filter(|line| !line.is_empty());
    Margins {
        above: upwards.take_while(is_full).count() as u64,
        below: text::lines(sections.blank_below).take_while(is_full).count() as u64,
    }
}

fn all_blank_lines(sections: &Sections<'_>) -> Margins {
    Margins {
        above: text::lines(sections.blank_above).count() as u64,
        below: text::lines(sections.blank_below).count() as u64,
    }
}
