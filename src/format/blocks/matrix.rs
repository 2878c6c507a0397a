//! Matrices of 0 and 1: packed, separated, or in brackets as pasted from a program.

use super::around_matrix::{header_lines, split_off_ends};
use super::brackets::{self, OPENERS};
use super::costs;
use super::grid::is_row_of_one_digit;
use super::legend::TableKind;
use super::table::{Rows, Table};
use crate::format::numbers::{PARTS_OF_A_DATE, numbers_on};
use crate::format::prose::{self, is_blank};
use crate::format::reader::{Hints, Reading, TextFormat};
use crate::format::remarks;
use crate::format::sections::Sections;
use crate::format::source::{Failure, Source};
use crate::format::spacing::{Spacing, filled_cells, is_bit, is_padding};
use crate::format::symbols::{FLOORS, Symbols, WALLS};
use crate::fraction::Fraction;
use crate::text;

/// One row such as `111 1` may be a header. Two show a grid in which space is floor.
const FEWEST_ROWS_OF_ONE_DIGIT: usize = 2;
/// One 0 or 1 may be the number in a title, as in `Maze 1`.
const FEWEST_BITS: usize = 2;

/// A spreadsheet writes all its rows in the same way, so the first ones are enough.
const LINES_CHECKED_FOR_TABS: usize = 100;

pub const MATRIX: TextFormat = TextFormat {
    name: "matrix",
    aliases: &[],
    // Walls or floor that the user names are numbers here, or the text would be a grid.
    is_likely: |source, text, hints| {
        let may_be = hints.symbols.wall_or_floor().next().is_some()
            || is_matrix(text)
            || brackets::nested(source, text)?.is_some_and(|body| text::contains_any(body, "01"));
        Ok(may_be && !costs::is_plain_with_costs(source, text, &hints.symbols)?)
    },
    read,
};

/// Whether lines of 0 and 1 outnumber lines of other symbols, and come last.
fn is_matrix(text: &str) -> bool {
    let is_drawn = |line: &&str| {
        let line = line.replace("-1", "1");
        let symbols = line.chars().filter(|&symbol| !is_padding(symbol));
        let (drawn, other): (Vec<char>, Vec<char>) = symbols.partition(|&symbol| {
            WALLS.contains(symbol) || FLOORS.contains(symbol) || symbol == 'o'
        });
        drawn.len() > other.len()
    };
    let has_bits = |line: &&str| line.contains(['0', '1']) && !is_drawn(line);
    let lines: Vec<&str> = prose::sample(text).filter(|line| !prose::is_prose(line)).collect();
    let last = lines.iter().rfind(|line| is_drawn(line) || has_bits(line));
    let (bits, drawn) =
        (lines.iter().copied().filter(has_bits), lines.iter().copied().filter(is_drawn));
    last.is_some_and(has_bits)
        && bits.count() > drawn.count()
        && lines.iter().filter(|line| is_row_of_one_digit(line)).count() < FEWEST_ROWS_OF_ONE_DIGIT
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, Failure> {
    let (sections, table) = match brackets::nested(source, text)? {
        Some(body) => brackets::read(source, text, body)?,
        None => line_by_line(source, text)?,
    };
    super::read::read(source, text, &sections, table, TableKind::Matrix, hints)
}

/// Whether `line` is a row or a header, and not a title or a comment. It may have a bad cell such
/// as `NaN`.
fn is_numeric_line(line: &str) -> bool {
    let symbols = || line.chars().filter(|&symbol| !is_padding(symbol));
    let cells = || filled_cells(line);
    let bits = cells().filter(|cell| is_bit(cell)).count();
    let is_labelled = prose::words(line).next().is_some()
        && (numbers_on(line).is_some() || remarks::take(&mut Symbols::default(), line));
    let is_comment = ["# ", "//"].iter().any(|start| line.trim_start().starts_with(start));
    let is_date =
        cells().any(|cell| cell.split('-').count() == PARTS_OF_A_DATE && !cell.starts_with('-'));
    let is_numeric =
        Fraction::of(symbols().filter(char::is_ascii_digit).count(), symbols().count())
            > Fraction::HALF
            || bits >= FEWEST_BITS && Fraction::of(bits, cells().count()) >= Fraction::HALF
            || line.contains(['0', '1']) && !line.contains(char::is_alphabetic);
    let is_bits_and_ends = symbols().all(|symbol| "01SEGFsegf".contains(symbol));
    cells().next().is_some()
        && !is_labelled
        && !is_comment
        && !is_date
        && (is_numeric || is_bits_and_ends)
}

fn line_by_line<'a>(
    source: &mut Source<'_>,
    text: &'a str,
) -> Result<(Sections<'a>, Table<'a>), Failure> {
    let mut sections = Sections::find(source, text, is_numeric_line)?;
    let (rows, ends) = split_off_ends(sections.body);
    sections.body = rows;
    let last = sections.body.rsplit(['\n', '\r']).next().unwrap_or_default();
    let mut grid = Table {
        rows: Rows::Lines(sections.body),
        spacing: if last.trim().contains('\t') && is_from_a_spreadsheet(sections.body) {
            Spacing::Delimited('\t')
        } else {
            Spacing::of(last)
        },
        space_is_floor: false,
    };
    let width = grid.rows().last().map_or(0, |row| grid.width(row));
    let mut body = sections.body;
    for _ in 0..header_lines(&grid, sections.body, width) {
        let (line, rest) = text::split_line(
            body.trim_start_matches(|symbol| is_padding(symbol) && !OPENERS.contains(&symbol)),
        );
        sections.header.take(line);
        body = rest;
    }
    for line in text::lines(ends) {
        sections.header.take(line);
    }
    if body.trim().is_empty() {
        return Err(source
            .error(
                sections.body,
                "there is a header but no rows after it; is a part of the file missing?",
            )
            .into());
    }
    let first = text::lines(body).find(|line| !is_blank(line)).unwrap_or(body);
    grid.rows = Rows::Lines(&body[text::offset_in(body, first)..]);
    Ok((sections, grid))
}

/// Whether a single tab stands between any two cells, so that two tabs hold an empty one.
fn is_from_a_spreadsheet(body: &str) -> bool {
    let is_tabbed = |line: &str| !line.trim().contains(' ');
    !body.starts_with("\t\t")
        && text::lines(body).take(LINES_CHECKED_FOR_TABS).all(is_tabbed)
        && text::lines(body).any(|line| !line.starts_with('\t'))
}
