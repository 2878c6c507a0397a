//! Reading a grid: find its rows, settle its legend, measure it, and build the maze.

use super::legends::KnownLegend;
use super::margins::{self, Extent};
use super::rows::row_test;
use super::{separators, slips};
use crate::format::census::Census;
use crate::format::header::GridFacts;
use crate::format::reader::{Evidence, Hints, Reading, TextFormat};
use crate::format::sections::Sections;
use crate::format::source::{ReadError, Source};
use crate::format::spacing::Spacing;
use crate::format::symbol_rows::{Rows, SymbolRows};
use crate::format::symbols::Symbols;
use crate::format::{column_numbers, ends, infer};
use crate::maze::Maze;
use crate::text::counted;

pub const GRID: TextFormat = TextFormat {
    name: "grid",
    aliases: &[],
    is_likely: |_, _| true,
    evidence: Evidence::None,
    holds_messages: false,
    read,
    read_guessed: |source, text, hints| {
        column_numbers::refuse(source, text)?;
        read(source, text, hints)
    },
};

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, ReadError> {
    let sections = Sections::find(source, text, row_test(text, &hints.symbols))?;
    read_sections(None, source, text, &sections, hints)
}

/// Reads a grid whose legend is known beforehand.
pub fn read_as(
    legend: &KnownLegend,
    source: &mut Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Reading, ReadError> {
    let sections = Sections::find(source, text, row_test(text, &hints.symbols))?;
    read_sections(Some(legend), source, text, &sections, hints)
}

pub fn read_sections(
    named: Option<&KnownLegend>,
    source: &mut Source<'_>,
    text: &str,
    sections: &Sections<'_>,
    hints: &Hints,
) -> Result<Reading, ReadError> {
    let given = hints.symbols.over(&sections.symbols);
    let spacing = separators::spacing(source, sections.body, &given, named);
    let mut grid =
        SymbolRows { rows: Rows::of_lines(sections.body), spacing, space_is_floor: false };
    let mut census = grid.census();
    if margins::has_floor_at_the_edges_only(sections.body, &census) {
        census.add(' ', 1);
    }

    let known = named.or_else(|| KnownLegend::explaining(&census, &given));
    let legend = match known {
        Some(known) => given.over(&known.symbols()),
        None => infer::legend(&census, &given),
    };
    grid.check_symbols(source, &census, &legend)?;
    grid.space_is_floor = legend.floor.contains(' ') && spacing != Spacing::Spaced;
    if grid.space_is_floor {
        // What was taken for indentation is now rooms, and may hold a tab.
        grid.check_symbols(source, &grid.census(), &legend)?;
    }
    grid.check_blank_lines(source)?;

    let size = grid.size(source)?;
    let promises = sections
        .header
        .promises(source, GridFacts { size, has_exit: census.has_any(&legend.exit) })?;
    let Extent { size, first_row } = if grid.space_is_floor {
        margins::with_margins(source, sections, &promises, size)?
    } else {
        Extent { size, first_row: 0 }
    };
    promises.check_size(source, size)?;

    let mut maze = grid.build(source, size, first_row, &legend)?;
    promises.place_ends(source, &mut maze, hints.coordinates)?;
    let has_ends = promises.names_ends() || !given.entrance.is_empty();
    if known.is_some_and(|known| known.ends_are_corners) && !has_ends {
        ends::use_corners(source, &mut maze);
    }

    slips::warn_of_likely_slips(source, text, &grid, &legend);
    if known.is_none() && census.symbols().any(|symbol| !given.knows(symbol)) {
        source.warn(format!("assumed {}", legend.spelled(&census)));
    }
    warn_of_surprises(source, &maze, &census, &legend, &given);
    let recognised_as = match known {
        Some(known) if given == Symbols::default() => known.title,
        _ => "a grid",
    };
    Ok(Reading { maze, recognised_as })
}

/// Points out what the `legend` does that the user did not ask for, and may not expect.
fn warn_of_surprises(
    source: &mut Source<'_>,
    maze: &Maze,
    census: &Census,
    legend: &Symbols,
    given: &Symbols,
) {
    if census.has('x') && legend.floor.contains('x') && !given.knows('x') {
        source.warn("x is read as explored floor; if it is wall, load with wall=x");
    }
    if maze.exits().len() > 1 && given.exit.is_empty() {
        let exits = counted(maze.exits().len(), "exit");
        source.warn(format!("{exits}; the first one reached ends the search"));
    }
}
