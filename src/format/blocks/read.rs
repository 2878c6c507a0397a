//! From a table of symbols to a maze, in stages.

use super::legend::{Legend, Style};
use super::legends::Unmarked;
use super::sample::Sample;
use super::table::{Extent, Table};
use super::{costs, margins, slips, unexplained};
use crate::format::census::Census;
use crate::format::ends;
use crate::format::header::{GridFacts, Promises};
use crate::format::reader::{Hints, Reading};
use crate::format::sections::Sections;
use crate::format::source::{ReadError, Source};
use crate::format::spacing::Spacing;
use crate::format::symbols::Symbols;
use crate::maze::{Maze, Room};

pub fn read(
    source: &mut Source<'_>,
    text: &str,
    sections: &Sections<'_>,
    mut table: Table<'_>,
    style: Style,
    hints: &Hints,
) -> Result<Reading, ReadError> {
    let census = count_symbols(&table, sections, style);
    let given = hints.symbols.over(&sections.symbols).as_meant_for(&census);
    let mut legend = Legend::settle(style, &census, given);
    check_symbols(source, &mut table, &census, &legend)?;

    let has_exit = census.has_any(&legend.symbols.exit);
    let (extent, promises) = measure(source, &table, sections, has_exit)?;

    let mut maze = table.build(source, extent, &legend.symbols)?;
    if legend.other_way_round.is_some() && is_inside_out(&maze, &promises, hints) {
        legend.turn_round();
        maze = table.build(source, extent, &legend.symbols)?;
    }
    if census.has_any(&legend.cost_digits()) {
        costs::read_into(&mut maze, &table, extent, &legend.cost_digits());
    }
    legend.warn_of_guesses(source, &census, hints.symbols != Symbols::default());

    promises.place_ends(source, &mut maze, hints.coordinates)?;
    if !promises.names_ends() && !hints.marks_all_ends {
        find_unmarked_ends(source, &mut maze, legend.unmarked_ends(style));
    }

    slips::warn_of_likely_slips(source, text, &table, &legend.symbols);
    slips::warn_of_surprises(source, &maze, &census, &legend);
    let recognised_as = match (style, legend.known) {
        (Style::Matrix, _) => "a matrix",
        (_, Some(known)) if legend.given == Symbols::default() => known.title,
        _ => "a grid",
    };
    let (table, census, symbols, promises) = (&table, &census, &legend.symbols, &promises);
    let learn = || {
        let coordinates = promises.coordinates(&maze, hints.coordinates);
        Sample { text, table, census, symbols, promises, coordinates, maze: &maze }.layout()
    };
    let layout = hints.wants_layout.then(learn).flatten();
    Ok(Reading { maze, recognised_as, layout })
}

fn count_symbols(table: &Table<'_>, sections: &Sections<'_>, style: Style) -> Census {
    let mut census = table.census();
    let is_grid = !matches!(style, Style::Matrix);
    if is_grid && margins::has_floor_at_the_edges_only(sections.body, &census) {
        census.add(' ', 1);
    }
    census
}

/// Holds every cell to the legend, and notes in the `table` whether space has proved to be floor.
fn check_symbols(
    source: &Source<'_>,
    table: &mut Table<'_>,
    census: &Census,
    legend: &Legend,
) -> Result<(), ReadError> {
    unexplained::check(source, table, census, legend)?;
    if legend.symbols.floor.contains(' ')
        && table.spacing != Spacing::Spaced
        && !table.space_is_floor
    {
        table.space_is_floor = true;
        // What was taken for indentation is now rooms, and may hold a tab.
        unexplained::check(source, table, &table.census(), legend)?;
    }
    Ok(())
}

/// Finds the size, and holds it to the header.
fn measure<'a>(
    source: &mut Source<'_>,
    table: &Table<'_>,
    sections: &Sections<'a>,
    has_exit: bool,
) -> Result<(Extent, Promises<'a>), ReadError> {
    table.check_blank_lines(source)?;
    let size = table.size(source)?;
    let promises = sections.header.promises(source, GridFacts { size, has_exit })?;
    let extent = if table.space_is_floor {
        margins::with_margins(source, sections, &promises, size)?
    } else {
        Extent { size, first_row: 0 }
    };
    promises.check_size(source, extent.size)?;
    Ok((extent, promises))
}

/// Whether the ends that a matrix would have are walls, with no outer wall to explain it.
fn is_inside_out(maze: &Maze, promises: &Promises<'_>, hints: &Hints) -> bool {
    if promises.names_ends() {
        return !promises.ends_fit(maze, hints.coordinates);
    }
    let corners = [Room::default(), maze.size().last_room()];
    ends::ends_lacking(maze) == 2
        && !corners.into_iter().any(|corner| maze.is_floor(corner))
        && !ends::has_outer_wall(maze)
}

fn find_unmarked_ends(source: &mut Source<'_>, maze: &mut Maze, unmarked: Unmarked) {
    let wants_corners = unmarked == Unmarked::AtCorners && ends::ends_lacking(maze) == 2;
    let has_corners = wants_corners && ends::has_open_corners(maze);
    if unmarked != Unmarked::Nowhere && !has_corners && ends::would_take_gaps(maze) {
        ends::use_gaps(source, maze, &ends::gaps_in_border(maze));
    } else if wants_corners {
        ends::use_corners(source, maze);
    }
}
