//! Telling a matrix's rows from the lines of numbers above and below them.

use super::table::Table;
use crate::format::numbers::numbers_on;
use crate::format::prose::is_blank;
use crate::format::spacing::{Spacing, is_bit, is_padding, symbol_in};
use crate::format::symbols::MINUS_ONE;
use crate::text;

/// `body` up to its last row, and the four numbers after that which give the ends, if there are any.
pub fn split_off_ends(body: &str) -> (&str, &str) {
    let upwards: Vec<&str> =
        body.rsplit(['\n', '\r']).filter(|line| !is_blank(line)).take(6).collect();
    let width = |row: &str| Spacing::of(row).cells(row.trim_matches(is_padding)).count();
    let last_row_above = |lines: usize| {
        let (ends, &[last_row, row_above, ..]) = upwards.split_at_checked(lines)? else {
            return None;
        };
        let are_rows = width(last_row) > 2 && width(last_row) == width(row_above);
        let is_a_share = |line: &&str| {
            numbers_on(line).is_some_and(|numbers| numbers.len() * lines == 4)
                && width(line) < width(last_row)
        };
        // One short line of small numbers is a row that was cut.
        let may_be_cut = lines == 1 && !ends[0].contains(['4', '5', '6', '7', '8']);
        (ends.iter().all(is_a_share) && are_rows && !may_be_cut).then_some(last_row)
    };
    let last_row = [1, 2, 4].into_iter().find_map(last_row_above);
    body.split_at(last_row.map_or(body.len(), |row| text::offset_in(body, row) + row.len()))
}

/// A spreadsheet pads a header's two numbers with empty cells too, but only after them.
fn has_a_cell_missing(spacing: Spacing, line: &str, width: usize) -> bool {
    if !matches!(spacing, Spacing::Delimited(_)) {
        return false;
    }
    let cells: Vec<&str> = spacing.cells(line).collect();
    let bits = cells.iter().filter(|cell| is_bit(cell)).count();
    let empty = cells.iter().filter(|cell| cell.is_empty()).count();
    let is_padded_pair = bits == 2 && cells.iter().take(2).all(|cell| !cell.is_empty());
    cells.len() == width && bits + empty == width && bits >= 2 && !is_padded_pair
}

/// How many of the leading lines of numbers are a header, and not rows of that `width`.
pub fn header_lines(grid: &Table<'_>, body: &str, width: usize) -> usize {
    let lines = || text::lines(body).filter(|line| !is_blank(line));
    let leading: Vec<(&str, Vec<i64>)> = lines()
        .take(6)
        .map_while(|line| {
            Some((line, numbers_on(line)?.iter().map(|number| number.value).collect()))
        })
        .collect();
    let is_made_of = |line: &str, digits: &str| {
        let mut cells = grid.spacing.cells(line.trim_matches(is_padding));
        cells.all(|cell| {
            symbol_in(cell).is_some_and(|symbol| {
                digits.contains(symbol) || symbol == MINUS_ONE || symbol.is_alphabetic()
            })
        }) && (!line.contains('x') || line.trim().len() > 3)
    };
    let is_as_wide = |line: &str| grid.width(line.trim_matches(is_padding)) == width;
    let of_last_row =
        grid.rows().last().into_iter().flat_map(|row| grid.spacing.cells(row).take(64));
    // Some courses mark the ends 2, 3 or 9, but two such digits alone are a size.
    let familiar = if width > 2 {
        "01239".chars().chain(of_last_row.filter_map(symbol_in)).collect()
    } else {
        "01".to_owned()
    };
    let is_row = |at: usize| {
        let line = leading[at].0;
        let follows_its_like = width > 2 && at > 0 && is_as_wide(leading[at - 1].0);
        is_as_wide(line) && (width > 6 || follows_its_like || is_made_of(line, &familiar))
            || has_a_cell_missing(grid.spacing, line, width)
    };
    let mut count = (0..leading.len()).rfind(|&at| !is_row(at)).map_or(0, |last| last + 1);
    let numbers_in =
        |count: usize| leading[..count].iter().flat_map(|(_, numbers)| numbers.iter().copied());

    // A row of the wrong length is a mistake to report, and no header.
    while count > 0 {
        let (line, numbers) = &leading[count - 1];
        let completes = match numbers_in(count).count() {
            1 | 2 => {
                numbers_in(count).any(|number| number == width as i64) || !is_made_of(line, "01")
            }
            3 => numbers_in(count).take(2).any(|number| number == width as i64) && width > 3,
            4..=6 => {
                leading[..count].iter().all(|(_, numbers)| matches!(numbers.len(), 1 | 2 | 4 | 6))
            }
            _ => false,
        };
        if completes && (numbers.len() > 1 || count <= 2) {
            break;
        }
        count -= 1;
    }

    // Coordinates can look just like rows. The header's count of rows tells them apart.
    let rows_after = |count: usize| (lines().count() - count) as i64;
    let promises =
        |count: usize| numbers_in(count).take(2).any(|number| number == rows_after(count));
    if count > 0 && numbers_in(count).count() < 6 && !promises(count) {
        let with_ends = (count..=leading.len()).find(|&more| numbers_in(more).count() == 6);
        count = with_ends.filter(|&more| promises(more)).unwrap_or(count);
    }
    count
}
