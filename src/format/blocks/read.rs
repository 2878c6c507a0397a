//! From a table of symbols to a maze, in stages.

use super::choose::{self, EndFit, Trial, Winner};
use super::legend::{Legend, Style};
use super::legends::Unmarked;
use super::sample::Sample;
use super::table::{Extent, Table};
use super::{costs, margins, slips, unexplained};
use crate::format::census::Census;
use crate::format::header::Promises;
use crate::format::reader::{Hints, Reading};
use crate::format::sections::Sections;
use crate::format::source::{Failure, ReadError, Source};
use crate::format::spacing::Spacing;
use crate::format::symbols::Symbols;
use crate::format::{ends, memory, outer_wall};
use crate::interrupt::Stopped;
use crate::maze::{Coordinates, Maze};

pub fn read(
    source: &mut Source<'_>,
    text: &str,
    sections: &Sections<'_>,
    mut table: Table<'_>,
    style: Style,
    hints: &Hints,
) -> Result<Reading, Failure> {
    let census = count_symbols(source, &table, sections, style)?;
    let given = hints.symbols.over(&sections.symbols).as_meant_for(&census);
    let partial = Legend::new(style, &census, given);
    let legends = partial.completions(style, &census);
    let mut legend = match legends.first() {
        Some(first) if unexplained::is_explained(source, &table, &census, &first.symbols)? => first,
        _ => return Err(unexplained::error(source, &table, &census, &partial)?.into()),
    };
    note_blank_floor(source, &mut table, legend)?;
    let (extent, promises) = measure(source, &table, sections)?;

    let mut maze = table.build(source, extent, &legend.symbols)?;
    if let [first, second] = &legends[..] {
        let other = table.build(source, extent, &second.symbols)?;
        let trial = |maze: &Maze| {
            memory::copy_of(maze)
                .map(|copy| trial(source, copy, &promises, first.unmarked_ends(style), hints))
        };
        // A remark that is not understood may be there to overrule the convention.
        let mut ground = first.symbols.ground().map(Symbols::word_for);
        let is_disputed = ground.any(|symbol| sections.disputed.contains(&symbol.as_str()));
        let is_conventional = first.is_conventional() && !is_disputed;
        match choose::winner(&trial(&maze)?, &trial(&other)?, is_conventional, source.interrupt)? {
            Some(Winner::First) => {}
            Some(Winner::Second) => (legend, maze) = (second, other),
            None => {
                // If the numbers fit neither reading, they are what is wrong.
                if promises.names_ends() && !promises.ends_fit(&other, hints.coordinates) {
                    promises.place_ends(source, &mut maze, hints)?;
                }
                return Err(unexplained::error(source, &table, &census, &partial)?.into());
            }
        }
    }
    if census.has_any(&legend.cost_digits()) {
        costs::read_into(&mut maze, source, &table, extent, &legend.cost_digits())?;
    }
    legend.warn_of_guesses(source, &census, hints.symbols != Symbols::default());
    place_ends(source, &mut maze, &promises, legend.unmarked_ends(style), hints)?;

    if promises.size.is_empty() {
        margins::check_trailing_spaces(source, sections.body, &table, &legend.symbols, &maze)?;
    }
    slips::warn_of_likely_slips(source, text, &table, &legend.symbols);
    slips::warn_of_surprises(source, &maze, &census, legend);
    let recognised_as = match (style, legend.known) {
        (Style::Matrix, _) => "a matrix",
        (_, Some(known)) if legend.given == Symbols::default() => known.title,
        _ => "a grid",
    };
    let (table, census, symbols, promises) = (&table, &census, &legend.symbols, &promises);
    let layout = if hints.wants_layout {
        let coordinates = promises.coordinates(&maze, hints.coordinates);
        Sample { text, table, census, symbols, promises, coordinates, maze: &maze }
            .layout(source)?
    } else {
        None
    };
    Ok(Reading { maze, recognised_as, layout })
}

fn count_symbols(
    source: &Source<'_>,
    table: &Table<'_>,
    sections: &Sections<'_>,
    style: Style,
) -> Result<Census, Stopped> {
    let mut census = table.census(source)?;
    let is_grid = !matches!(style, Style::Matrix);
    if is_grid && margins::has_floor_at_the_edges_only(sections.body, &census) {
        census.add(' ', 1);
    }
    Ok(census)
}

/// Notes in the `table` whether space has proved to be floor.
fn note_blank_floor(
    source: &Source<'_>,
    table: &mut Table<'_>,
    legend: &Legend,
) -> Result<(), Failure> {
    if legend.symbols.floor.contains(' ')
        && table.spacing != Spacing::Spaced
        && !table.space_is_floor
    {
        table.space_is_floor = true;
        // What was taken for indentation is now rooms, and may hold a tab.
        let census = table.census(source)?;
        if !unexplained::is_explained(source, table, &census, &legend.symbols)? {
            return Err(unexplained::error(source, table, &census, legend)?.into());
        }
    }
    Ok(())
}

/// Finds the size, and holds it to the header.
fn measure<'a>(
    source: &mut Source<'_>,
    table: &Table<'_>,
    sections: &Sections<'a>,
) -> Result<(Extent, Promises<'a>), Failure> {
    table.check_blank_lines(source)?;
    let size = table.size(source)?;
    let promises = sections.header.promises(source, size)?;
    let extent = if table.space_is_floor {
        margins::with_margins(source, sections, &promises, size)?
    } else {
        Extent { size, first_row: 0 }
    };
    promises.check_size(source, extent.size)?;
    Ok((extent, promises))
}

/// The `maze` with its ends, to be weighed against the other reading.
fn trial(
    source: &Source<'_>,
    mut maze: Maze,
    promises: &Promises<'_>,
    unmarked: Unmarked,
    hints: &Hints,
) -> Trial {
    let is_plain = match ends::ends_lacking(&maze) {
        _ if promises.names_ends() => {
            promises.ends_fit(&maze, hints.coordinates.or(Some(Coordinates::NATIVE)))
        }
        0 => true,
        1 => false,
        _ => unmarked == Unmarked::AtCorners && ends::has_open_corners(&maze),
    };
    let quietly = Hints { needs_ends: false, ..hints.clone() };
    let fit = match place_ends(&mut source.quiet(), &mut maze, promises, unmarked, &quietly) {
        Err(_) => EndFit::Contradicted,
        Ok(()) if is_plain => EndFit::Plain,
        Ok(()) if promises.names_ends() || ends::ends_lacking(&maze) < 2 => EndFit::Doubtful,
        Ok(()) => EndFit::Absent,
    };
    Trial { maze, fit }
}

/// Places the ends that no symbol marks: by the file's numbers, at the corners, or at gaps.
fn place_ends(
    source: &mut Source<'_>,
    maze: &mut Maze,
    promises: &Promises<'_>,
    unmarked: Unmarked,
    hints: &Hints,
) -> Result<(), ReadError> {
    promises.place_ends(source, maze, hints)?;
    let is_bare = ends::ends_lacking(maze) == 2;
    if is_bare && promises.names_ends() {
        return Ok(());
    }
    let wants_corners = unmarked == Unmarked::AtCorners && is_bare;
    let has_corners = wants_corners && ends::has_open_corners(maze);
    if unmarked != Unmarked::Nowhere && !has_corners && ends::would_take_gaps(maze) {
        ends::use_gaps(source, maze, &outer_wall::gaps(maze));
    } else if wants_corners {
        ends::use_corners(source, maze);
    }
    Ok(())
}
