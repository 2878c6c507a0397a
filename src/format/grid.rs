//! Character grids: one reader for every legend.

use super::census::Census;
use super::frame::{self, Frame};
use super::header::Claims;
use super::legend::{Legend, NATIVE, Symbols};
use super::source::{ReadError, Source, checked_size};
use super::table::{Rows, Spacing, Table, symbol_in};
use super::{Format, ReadOptions, Reading, ends, infer, rows};
use crate::maze::{Kind, Maze, Room, Size};
use crate::text::{self, counted};

pub fn read(source: &mut Source<'_>, text: &str, format: Format, options: &ReadOptions) -> Reading {
    let frame = match (format == Format::MovingAi).then(|| moving_ai_frame(source, text)).flatten()
    {
        Some(frame) => frame,
        None => Frame::find(source, text, rows::test(text, &options.symbols))?,
    };
    let given = options.symbols.over(&frame.symbols);
    let spacing = spacing(source, frame.body, &given, format);
    let mut table = Table { rows: Rows::Lines(frame.body), spacing, space_is_floor: false };
    let mut census = table.census();
    if has_floor_at_the_edges_only(frame.body, &census) {
        census.add(' ', 1);
    }

    let known = Legend::of(format).or_else(|| Legend::explaining(&census, &given));
    let legend = match known {
        Some(known) => given.over(&Symbols::new(known.symbols)),
        None => infer::legend(&census, &given),
    };
    table.check_symbols(source, &census, &legend)?;
    table.space_is_floor = legend.floor.contains(' ') && spacing != Spacing::Spaced;
    if table.space_is_floor {
        // What was taken for indentation is now rooms, and may hold a tab.
        table.check_symbols(source, &table.census(), &legend)?;
    }
    table.check_blank_lines(source)?;

    let found = table.size(source)?;
    let claims = frame.header.claims(source, found, census.has_any(&legend.exit))?;
    let (size, top) = if table.space_is_floor {
        with_margins(source, &frame, &claims, found)?
    } else {
        (found, 0)
    };
    claims.check_size(source, size)?;
    let mut maze = table.build(source, size, top, &legend)?;
    claims.place_ends(source, &mut maze, options.coordinates)?;

    if known.is_some_and(|known| known.format == Format::Cs106b)
        && !claims.names_ends()
        && given.entrance.is_empty()
    {
        ends::use_corners(source, &mut maze);
    }
    warn_of_likely_slips(source, text, &table, &legend);
    if known.is_none() && census.symbols().any(|symbol| !given.knows(symbol)) {
        source.warn(format!("assumed {}", legend.spelled(&census)));
    }
    if census.has('x') && legend.floor.contains('x') && !given.knows('x') {
        source.warn("x is read as explored floor; if it is wall, load with wall=x");
    }
    if maze.exits().len() > 1 && given.exit.is_empty() {
        source.warn(format!(
            "{}; the first one reached ends the search",
            counted(maze.exits().len(), "exit")
        ));
    }
    let is_plain = given == Symbols::default();
    Ok((maze, known.filter(|_| is_plain).map_or("a grid", |known| known.title)))
}

/// Points out rows that are legal, but more likely an accident.
fn warn_of_likely_slips(source: &mut Source<'_>, text: &str, table: &Table<'_>, legend: &Symbols) {
    let Some(top) = table.rows().next() else { return };
    let above = text::lines(&text[..text::offset_in(text, top)]).last().unwrap_or_default();
    if top.chars().all(|symbol| symbol == '-') && frame::is_prose(above) {
        source.warn_at(top, "read as a row of the maze; delete it if it underlines the title");
    }
    let is_walled_in =
        table.space_is_floor && top.chars().all(|symbol| legend.wall.contains(symbol));
    if let Some(short) =
        table.rows().take_while(|_| is_walled_in).find(|row| table.width(row) < table.width(top))
    {
        source.warn_at(short, "a short row is padded with floor, which opens the outer wall");
    }
}

/// Moving AI maps open with `type octile`, `height 49`, `width 49` and `map`.
pub fn is_moving_ai(text: &str) -> bool {
    let is_map = |line: &str| line.trim().eq_ignore_ascii_case("map");
    let mut lines = text::lines(text)
        .take(64)
        .skip_while(|line| !line.trim().to_lowercase().starts_with("type "));
    lines.nth(3).is_some_and(is_map)
}

fn moving_ai_frame<'a>(source: &mut Source<'_>, text: &'a str) -> Option<Frame<'a>> {
    let map = text::lines(text).find(|line| line.trim().eq_ignore_ascii_case("map"))?;
    let body = text[text::offset_in(text, map) + map.len()..].trim();
    let is_keyword = |line: &str| line == map || line.trim().to_lowercase().starts_with("type ");
    Some(Frame::around(source, text, body, is_keyword))
}

/// Symbols count as separated only if all of them are, and the gaps cannot be floor.
fn spacing(source: &mut Source<'_>, body: &str, given: &Symbols, format: Format) -> Spacing {
    let spacing = match Spacing::of(text::split_line(body).0) {
        // Two tabs in a row are a spreadsheet's empty cell.
        Spacing::Spaced if text::lines(body).any(|row| row.trim().contains("\t\t")) => {
            Spacing::Delimited('\t')
        }
        spacing => spacing,
    };
    let table = Table { rows: Rows::Lines(body), spacing, space_is_floor: false };
    let is_separated = spacing != Spacing::Packed
        && table.rows().all(|row| spacing.cells(row).all(|cell| symbol_in(cell).is_some()));
    match spacing {
        _ if !is_separated => Spacing::Packed,
        Spacing::Delimited(delimiter) if given.knows(delimiter) => Spacing::Packed,
        Spacing::Spaced if given.knows(' ') || matches!(format, Format::Cs50 | Format::Pacman) => {
            Spacing::Packed
        }
        Spacing::Spaced => {
            let census = table.census();
            let common = census.symbols().filter(|&symbol| census.is_common(symbol)).count();
            let is_even = table.size(source).is_ok();
            let has_floor = census.has_any(infer::FLOORS) || census.has_any(&given.floor);
            if has_floor || is_even && (common >= 2 || census.has_any("oO") || body.contains('\t'))
            {
                return Spacing::Spaced;
            }
            source.warn("space is floor here, so the spaces between the symbols are rooms too");
            Spacing::Packed
        }
        _ => spacing,
    }
}

/// Whether a grid without a floor symbol has spaces that trimming hid from the census.
fn has_floor_at_the_edges_only(body: &str, census: &Census) -> bool {
    let shape =
        |line: &str| (line.len() - line.trim_start().len(), line.trim_end().chars().count());
    let first = shape(text::split_line(body).0);
    let has_floor = census.has_any(infer::FLOORS) || census.has_any(" xoO");
    !has_floor
        && census.symbols().filter(|&symbol| census.is_common(symbol)).count() < 2
        && text::lines(body).any(|line| shape(line) != first)
}

/// Where space is floor: the size with the edges that only spaces spell, and the first row's number.
fn with_margins(
    source: &mut Source<'_>,
    frame: &Frame<'_>,
    claims: &Claims<'_>,
    found: Size,
) -> Result<(Size, u32), ReadError> {
    if text::lines(frame.body).all(|line| line.starts_with(' ')) {
        source.warn("space is floor here, so the spaces that indent the grid are rooms too");
    }
    let is_full = |line: &&str| line.len() == found.cols as usize;
    let blank =
        [frame.blank_above, frame.blank_below].map(|lines| text::lines(lines).count() as u64);
    let full_above =
        frame.blank_above.rsplit(['\n', '\r']).filter(|line| !line.is_empty()).take_while(is_full);
    let mut margins = [
        full_above.count() as u64,
        text::lines(frame.blank_below).take_while(is_full).count() as u64,
    ];
    let mut cols = found.cols;
    if let Some(promised) = claims.size(source, found)? {
        let missing = u64::from(promised.rows.saturating_sub(found.rows));
        if promised != Size::new(found.rows, found.cols) {
            cols = cols.max(promised.cols);
        }
        margins = match blank {
            _ if margins[0] + margins[1] == missing => margins,
            [above, below] if above + below == missing => blank,
            _ => [0, 0],
        };
    }
    let added = margins[0] + margins[1];
    if added > 0 {
        source.warn(format!("{} beside the grid taken as floor", counted(added, "blank line")));
    }
    let size = checked_size(Kind::Blocks, cols.into(), u64::from(found.rows) + added);
    Ok((size.map_err(ReadError::new)?, margins[0] as u32))
}

/// The plain grid, with its header. A legend line is added only where the grid would be misread.
pub fn write(maze: &Maze) -> String {
    let Size { cols, rows } = maze.size();
    let mut grid = String::new();
    let mut census = Census::default();
    for row in 0..rows {
        let symbols = (0..cols).map(|col| match Room::new(row, col) {
            room if !maze.is_floor(room) => '#',
            room if maze.entrance() == Some(room) => 'o',
            room if maze.is_exit(room) => '*',
            _ => '.',
        });
        let start = grid.len();
        grid.extend(symbols);
        census.add_row(&grid[start..]);
        grid.push('\n');
    }
    let [wall, _, _, exit] = NATIVE;
    let legend = match maze.entrance() {
        Some(entrance) if maze.is_exit(entrance) => {
            format!("wall={wall} entrance=o exit=o{exit}\n")
        }
        _ if census.has_too_many_stars() => format!("wall={wall} exit={exit}\n"),
        _ => String::new(),
    };
    grid.insert_str(0, &format!("{cols} {rows}\n{legend}"));
    grid
}
