//! From a table of symbols to a maze, in stages.

use super::choose::{self, Candidate, EndFit, Winner};
use super::legend::{Legend, TableKind};
use super::legends::DefaultEnds;
use super::sample::Sample;
use super::table::{Extent, Table};
use super::{costs, margins, unexplained};
use crate::format::header::HeaderValues;
use crate::format::reader::{Hints, Reading};
use crate::format::sections::Sections;
use crate::format::source::{Failure, ReadError, Source};
use crate::format::spacing::Spacing;
use crate::format::symbol_counts::SymbolCounts;
use crate::format::symbols::Symbols;
use crate::format::{ends, memory, outer_wall, prose};
use crate::interrupt::Stopped;
use crate::maze::{Coordinates, Maze};
use crate::text;

pub fn read(
    source: &mut Source<'_>,
    text: &str,
    sections: &Sections<'_>,
    mut table: Table<'_>,
    kind: TableKind,
    hints: &Hints,
) -> Result<Reading, Failure> {
    let counts = count_symbols(source, &table, sections, kind)?;
    let given = hints.symbols.over(&sections.symbols).as_meant_for(&counts);
    let partial = Legend::new(kind, &counts, given);
    let legends = partial.completions(kind, &counts);
    let mut legend = match legends.first() {
        Some(first) if unexplained::is_explained(source, &table, &counts, &first.symbols)? => first,
        _ => return Err(unexplained::error(source, &table, &counts, &partial)?.into()),
    };
    note_blank_floor(source, &mut table, legend)?;
    let (extent, header_values) = measure(source, &table, sections)?;

    let mut maze = table.build(source, extent, &legend.symbols)?;
    if let [first, second] = &legends[..] {
        let other = table.build(source, extent, &second.symbols)?;
        let candidate = |maze: &Maze| {
            memory::copy_of(maze).map(|copy| {
                candidate(source, copy, &header_values, first.default_ends(kind), hints)
            })
        };
        // A remark that is not understood may say the opposite of the convention, so the convention
        // is not trusted.
        let mut wall_or_floor = first.symbols.wall_or_floor().map(Symbols::word_for);
        let has_unclear_remark =
            wall_or_floor.any(|symbol| sections.unclear_symbols.contains(&symbol.as_str()));
        let is_conventional = first.is_conventional() && !has_unclear_remark;
        match choose::winner(
            &candidate(&maze)?,
            &candidate(&other)?,
            is_conventional,
            source.interrupt,
        )? {
            Some(Winner::First) => {}
            Some(Winner::Second) => (legend, maze) = (second, other),
            None => {
                // If the numbers fit neither reading, the error should be about them.
                if header_values.names_ends() && !header_values.ends_fit(&other, hints.coordinates)
                {
                    header_values.place_ends(source, &mut maze, hints)?;
                }
                return Err(unexplained::error(source, &table, &counts, &partial)?.into());
            }
        }
    }
    if counts.has_any(&legend.cost_digits()) {
        costs::read_into(&mut maze, source, &table, extent, &legend.cost_digits())?;
    }
    legend.warn_of_guesses(source, &counts, hints.symbols != Symbols::default());
    place_ends(source, &mut maze, &header_values, legend.default_ends(kind), hints)?;

    if header_values.size.is_empty() {
        margins::check_trailing_spaces(source, sections.body, &table, &legend.symbols, &maze)?;
    }
    warn_of_likely_mistakes(source, text, &table, &legend.symbols);
    warn_of_surprises(source, &maze, &counts, legend);
    let recognised_as = match (kind, legend.known) {
        (TableKind::Matrix, _) => "a matrix",
        (_, Some(known)) if legend.given == Symbols::default() => known.title,
        _ => "a grid",
    };
    let (table, counts, symbols, header_values) =
        (&table, &counts, &legend.symbols, &header_values);
    let layout = if hints.wants_layout {
        let coordinates = header_values.coordinates(&maze, hints.coordinates);
        Sample { text, table, counts, symbols, header_values, coordinates, maze: &maze }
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
    kind: TableKind,
) -> Result<SymbolCounts, Stopped> {
    let mut counts = table.counts(source)?;
    let is_grid = !matches!(kind, TableKind::Matrix);
    if is_grid && margins::has_floor_at_the_edges_only(sections.body, &counts) {
        counts.add(' ', 1);
    }
    Ok(counts)
}

/// Notes in the `table` that space is floor, if the `legend` says so.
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
        let counts = table.counts(source)?;
        if !unexplained::is_explained(source, table, &counts, &legend.symbols)? {
            return Err(unexplained::error(source, table, &counts, legend)?.into());
        }
    }
    Ok(())
}

/// Finds the size, and checks it against the header.
fn measure<'a>(
    source: &mut Source<'_>,
    table: &Table<'_>,
    sections: &Sections<'a>,
) -> Result<(Extent, HeaderValues<'a>), Failure> {
    table.check_blank_lines(source)?;
    let size = table.size(source)?;
    let header_values = sections.header.values(source, size)?;
    let extent = if table.space_is_floor {
        margins::with_margins(source, sections, &header_values, size)?
    } else {
        Extent { size, first_row: 0 }
    };
    header_values.check_size(source, extent.size)?;
    Ok((extent, header_values))
}

/// The `maze` with its ends, ready to be compared with the other reading.
fn candidate(
    source: &Source<'_>,
    mut maze: Maze,
    header_values: &HeaderValues<'_>,
    default_ends: DefaultEnds,
    hints: &Hints,
) -> Candidate {
    let is_plain = match ends::missing_ends(&maze) {
        _ if header_values.names_ends() => {
            header_values.ends_fit(&maze, hints.coordinates.or(Some(Coordinates::NATIVE)))
        }
        0 => true,
        1 => false,
        _ => default_ends == DefaultEnds::AtCorners && ends::has_open_corners(&maze),
    };
    let quietly = Hints { needs_ends: false, ..hints.clone() };
    let fit =
        match place_ends(&mut source.quiet(), &mut maze, header_values, default_ends, &quietly) {
            Err(_) => EndFit::Contradicted,
            Ok(()) if is_plain => EndFit::Plain,
            Ok(()) if header_values.names_ends() || ends::missing_ends(&maze) < ends::BOTH_ENDS => {
                EndFit::Doubtful
            }
            Ok(()) => EndFit::Absent,
        };
    Candidate { maze, fit }
}

/// Places the ends that have no symbol: by the file's numbers, at the corners, or at gaps.
fn place_ends(
    source: &mut Source<'_>,
    maze: &mut Maze,
    header_values: &HeaderValues<'_>,
    default_ends: DefaultEnds,
    hints: &Hints,
) -> Result<(), ReadError> {
    header_values.place_ends(source, maze, hints)?;
    let has_no_ends = ends::missing_ends(maze) == ends::BOTH_ENDS;
    if has_no_ends && header_values.names_ends() {
        return Ok(());
    }
    let wants_corners = default_ends == DefaultEnds::AtCorners && has_no_ends;
    let has_corners = wants_corners && ends::has_open_corners(maze);
    if default_ends != DefaultEnds::Nowhere && !has_corners && ends::would_take_gaps(maze) {
        ends::use_gaps(source, maze, &outer_wall::gaps(maze));
    } else if wants_corners {
        ends::use_corners(source, maze);
    }
    Ok(())
}

/// Warns of things that the reader accepts, but that the user may not have meant.
fn warn_of_likely_mistakes(
    source: &mut Source<'_>,
    text: &str,
    grid: &Table<'_>,
    legend: &Symbols,
) {
    let Some(top) = grid.rows().next() else { return };
    let above = text::lines(&text[..text::offset_in(text, top)]).last().unwrap_or_default();
    if top.chars().all(|symbol| symbol == '-') && prose::is_prose(above) {
        source.warn_at(
            top,
            "this line is read as a row of the maze; if it only underlines the title, delete it",
        );
    }
    if grid.space_is_floor && grid.rows().all(|row| row.starts_with(' ')) {
        source.warn("a space means floor here, so the spaces before the rows are rooms too");
    }
    let is_walled_in =
        grid.space_is_floor && top.chars().all(|symbol| legend.wall.contains(symbol));
    if let Some(short) =
        grid.rows().take_while(|_| is_walled_in).find(|row| grid.width(row) < grid.width(top))
    {
        source.warn_at(
            short,
            "a short row is filled up with floor, which makes a gap in the outer wall",
        );
    }
}

/// Points out what the `legend` does that the user did not ask for, and may not expect.
fn warn_of_surprises(source: &mut Source<'_>, maze: &Maze, counts: &SymbolCounts, legend: &Legend) {
    if counts.has('x') && legend.symbols.floor.contains('x') && !legend.given.knows('x') {
        source.warn("x is read as explored floor; if it is wall, load with wall=x");
    }
    if legend.given.exit.is_empty() {
        ends::warn_of_several_exits(source, maze);
    }
}
