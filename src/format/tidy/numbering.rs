//! Numbers for the columns above a maze, and for the rows down its side.

use crate::format::source::{Failure, Source};
use crate::format::spacing::is_padding;
use crate::format::{memory, prose};
use crate::interrupt::Stopped;
use crate::text;

/// Fewer numbers than this could be a matrix's own, such as 2 and 3 for its ends, or a header.
const FEWEST_ALONE: usize = 5;
/// `0 1` and `1 2` are common in a matrix, so counting needs at least three numbers.
const FEWEST_COUNTED: usize = 3;
/// Column numbers come after at most a few lines of title and header.
const LINES_SEARCHED: usize = 7;
/// Numbered rows begin within this many lines, after a title, a header and a top wall.
const LATEST_START: usize = 12;
/// After 9, a column's number may have two digits, so the line of numbers may be wider than a row.
const SINGLE_DIGITS: usize = 10;

/// The text without its row and column numbers. Every line keeps its place. `None` if it has none.
pub fn removed(source: &mut Source<'_>, text: &str) -> Result<Option<String>, Failure> {
    let column_numbers = ColumnNumbers::near_the_top(text);
    let below = column_numbers
        .map_or(text, |top| text::split_line(&text[text::offset_in(text, top.line)..]).1);
    let fewest = match column_numbers {
        Some(top) if top.has_empty_corner() => 1,
        Some(_) => FEWEST_COUNTED,
        None => FEWEST_ALONE,
    };
    let rows = numbered_rows(source, below, fewest)?;

    let what = match (column_numbers, rows.is_empty()) {
        (None, true) => return Ok(None),
        (Some(top), true) if top.could_be_a_row_of(below) => {
            let message =
                "these look like column numbers; delete them, or load with format= to keep them";
            return Err(source.error(top.line.trim(), message).into());
        }
        (Some(_), true) => "column",
        (None, false) => "row",
        (Some(_), false) => "row and column",
    };
    source.warn(format!("skipped the {what} numbers"));
    Ok(Some(without(source, text, column_numbers, &rows)?))
}

/// `text` without the `column_numbers`, and without the numbers of those `rows`.
fn without(
    source: &Source<'_>,
    text: &str,
    column_numbers: Option<ColumnNumbers<'_>>,
    rows: &[NumberedRow<'_>],
) -> Result<String, Stopped> {
    let start_of = |line: &str| text::offset_in(text, line);
    let (column, mut rows) = (column_of_rooms(rows), rows.iter().peekable());
    let mut bare = memory::string_for(text.len())?;
    for line in source.interruptible(text::lines(text)) {
        let line = line?;
        let is_column_numbers = column_numbers.is_some_and(|top| {
            start_of(line) == start_of(top.line)
                || start_of(line) < start_of(top.line) && is_tens(line)
        });
        match rows.next_if(|row| start_of(row.line) == start_of(line)) {
            Some(row) => bare += row.rooms(column),
            None if is_column_numbers => {}
            // The walls of a drawing stand between its numbered lines.
            None => {
                bare +=
                    column.and_then(|column| line.strip_prefix(&" ".repeat(column))).unwrap_or(line)
            }
        }
        bare.push('\n');
    }
    Ok(bare)
}

/// Whether `line` holds the tens digits of the column numbers, above the line with the units.
fn is_tens(line: &str) -> bool {
    line.starts_with("     ") && line.trim().starts_with('1')
}

/// A line that numbers the columns.
#[derive(Clone, Copy)]
struct ColumnNumbers<'a> {
    line: &'a str,
    count: usize,
}

impl<'a> ColumnNumbers<'a> {
    /// The first such line. One between two lines of its own length is skipped, because it is a row
    /// of a matrix.
    fn near_the_top(text: &'a str) -> Option<Self> {
        let head: Vec<&str> =
            [""].into_iter().chain(prose::sample(text).take(LINES_SEARCHED)).collect();
        head.array_windows().find_map(|&[above, line, below]| {
            let is_among_rows = above.len() == line.len() && below.len() == line.len();
            Self::on(line, below)
                .filter(|_| !is_among_rows || is_tens(above) || prose::is_prose(above))
        })
    }

    /// `line`, if it counts up from 0 or 1 and is about as wide as the `row` below it.
    fn on(line: &'a str, row: &str) -> Option<Self> {
        let digits = line.replace(|symbol| is_padding(symbol) || "|\"".contains(symbol), "");
        let counts = |first: usize, modulus: usize| {
            let expected = (first..).flat_map(|number| (number % modulus).to_string().into_bytes());
            expected.zip(digits.bytes()).all(|(wanted, found)| wanted == found)
        };
        let is_counting = [0, 1]
            .into_iter()
            .any(|first| counts(first, SINGLE_DIGITS) || counts(first, usize::MAX));
        let column_numbers = Self { line, count: digits.len() };
        let is_as_wide = row.trim().chars().count() >= digits.len().min(SINGLE_DIGITS);
        let is_header = digits.len() < FEWEST_ALONE
            && !column_numbers.has_empty_corner()
            && row.replace(is_padding, "").chars().count() > digits.len() + 1;
        (digits.len() >= FEWEST_COUNTED && is_counting && is_as_wide && !is_header)
            .then_some(column_numbers)
    }

    /// Whether it begins with an empty cell, above the column of row numbers.
    fn has_empty_corner(self) -> bool {
        self.line.starts_with([' ', '\t', ',', ';', '"'])
    }

    fn could_be_a_row_of(self, below: &str) -> bool {
        self.count < FEWEST_ALONE && text::split_line(below).0.contains(['0', '1'])
    }
}

struct NumberedRow<'a> {
    line: &'a str,
    number: usize,
    /// What follows the number, and the colon or comma after it.
    rest: &'a str,
}

impl<'a> NumberedRow<'a> {
    fn on(line: &'a str) -> Option<Self> {
        let numbered = line.trim_start().trim_start_matches('"');
        let rest = numbered.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number = numbered[..numbered.len() - rest.len()].parse().ok()?;
        let rest = rest.trim_start_matches('"');
        let rest = rest.strip_prefix([':', ',', ';', ')']).unwrap_or(rest);
        (!rest.trim().is_empty() && !prose::is_prose(rest)).then_some(Self { line, number, rest })
    }

    fn rooms(&self, column: Option<usize>) -> &'a str {
        let after_one_space = self.rest.strip_prefix([' ', '\t']).unwrap_or(self.rest);
        column.and_then(|column| self.line.get(column..)).unwrap_or(after_one_space)
    }
}

/// The first run of at least `fewest` lines whose numbers count up from 0 or 1. If a line just
/// like them begins with another number, those are a matrix's first column.
fn numbered_rows<'a>(
    source: &Source<'_>,
    text: &'a str,
    fewest: usize,
) -> Result<Vec<NumberedRow<'a>>, Stopped> {
    let (mut rows, mut others): (Vec<NumberedRow<'_>>, Vec<NumberedRow<'_>>) = Default::default();
    for (place, line) in source.interruptible(text::lines(text)).enumerate() {
        let next = rows.last().map(|last| last.number + 1);
        match NumberedRow::on(line?) {
            Some(row) if Some(row.number) == next => memory::push(&mut rows, row)?,
            Some(row) if row.number <= 1 && rows.len() < fewest => {
                others.append(&mut rows);
                rows.push(row);
            }
            other => others.extend(other),
        }
        // In a drawing only every second line has a number.
        if place > LATEST_START + 2 * rows.len() {
            break;
        }
    }
    let is_alike = |other: &NumberedRow<'_>| other.line.trim().len() == rows[0].line.trim().len();
    Ok(if rows.len() >= fewest && !others.iter().any(is_alike) { rows } else { Vec::new() })
}

/// Where the rooms begin in every line, if the numbers are padded to one width.
/// Knowing that keeps the spaces that are floor.
fn column_of_rooms(rows: &[NumberedRow<'_>]) -> Option<usize> {
    let column = rows.iter().map(|row| text::offset_in(row.line, row.rest.trim_start())).min()?;
    let is_padded = |row: &NumberedRow<'_>| {
        let end = text::offset_in(row.line, row.rest);
        end < column || end == column && !row.rest.starts_with(' ')
    };
    rows.iter().all(is_padded).then_some(column)
}
