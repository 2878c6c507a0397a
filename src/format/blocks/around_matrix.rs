//! Separating a matrix's rows from the lines of numbers above and below them.

use super::table::Table;
use crate::format::numbers::{END_NUMBERS, HEADER_NUMBERS, PAIR, numbers_on};
use crate::format::prose::is_blank;
use crate::format::spacing::{Spacing, is_bit, is_padding, symbol_in};
use crate::format::symbols::MINUS_ONE;
use crate::text;

/// The start of a long row has the same digits as the rest.
const CELLS_SAMPLED: usize = 64;

/// `body` up to its last row, and the four numbers after that which give the ends, if there are
/// any.
pub fn split_off_ends(body: &str) -> (&str, &str) {
    // At most a line for each number, and then the last two rows.
    let upwards: Vec<&str> =
        body.rsplit(['\n', '\r']).filter(|line| !is_blank(line)).take(END_NUMBERS + 2).collect();
    let width = |row: &str| Spacing::of(row).cells(row.trim_matches(is_padding)).count();
    let last_row_above = |lines: usize| {
        let (ends, &[last_row, row_above, ..]) = upwards.split_at_checked(lines)? else {
            return None;
        };
        let are_rows = width(last_row) > PAIR && width(last_row) == width(row_above);
        let has_its_part_of_the_numbers = |line: &&str| {
            numbers_on(line).is_some_and(|numbers| numbers.len() * lines == END_NUMBERS)
                && width(line) < width(last_row)
        };
        // One short line of small numbers is a row that was cut.
        let may_be_cut = lines == 1 && !ends[0].contains(['4', '5', '6', '7', '8']);
        (ends.iter().all(has_its_part_of_the_numbers) && are_rows && !may_be_cut)
            .then_some(last_row)
    };
    // The numbers are all on one line, or a pair on each line, or one on each line.
    let last_row = [1, END_NUMBERS / PAIR, END_NUMBERS].into_iter().find_map(last_row_above);
    body.split_at(last_row.map_or(body.len(), |row| text::offset_in(body, row) + row.len()))
}

/// Whether `line` is a row of bits with an empty cell. A header from a spreadsheet
/// has empty cells too, but only after its two numbers.
fn has_a_cell_missing(spacing: Spacing, line: &str, width: usize) -> bool {
    if !matches!(spacing, Spacing::Delimited(_)) {
        return false;
    }
    let cells: Vec<&str> = spacing.cells(line).collect();
    let bits = cells.iter().filter(|cell| is_bit(cell)).count();
    let empty = cells.iter().filter(|cell| cell.is_empty()).count();
    let is_padded_pair = bits == PAIR && cells.iter().take(PAIR).all(|cell| !cell.is_empty());
    cells.len() == width && bits + empty == width && bits >= PAIR && !is_padded_pair
}

/// How many of the leading lines of numbers are a header, and not rows of that `width`.
pub fn header_lines(grid: &Table<'_>, body: &str, width: usize) -> usize {
    let lines = || text::lines(body).filter(|line| !is_blank(line));
    let leading: Vec<(&str, Vec<i64>)> = lines()
        .take(HEADER_NUMBERS)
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
        }) && (!line.contains('x') || line.trim().len() > "3x3".len())
    };
    let is_as_wide = |line: &str| grid.width(line.trim_matches(is_padding)) == width;
    let of_last_row =
        grid.rows().last().into_iter().flat_map(|row| grid.spacing.cells(row).take(CELLS_SAMPLED));
    // Some courses use 2, 3 or 9 for the ends, but two such digits alone are a size.
    let familiar = if width > PAIR {
        "01239".chars().chain(of_last_row.filter_map(symbol_in)).collect()
    } else {
        "01".to_owned()
    };
    let is_row = |at: usize| {
        let line = leading[at].0;
        let follows_one_as_wide = width > PAIR && at > 0 && is_as_wide(leading[at - 1].0);
        is_as_wide(line)
            && (width > HEADER_NUMBERS || follows_one_as_wide || is_made_of(line, &familiar))
            || has_a_cell_missing(grid.spacing, line, width)
    };
    let mut count = (0..leading.len()).rfind(|&at| !is_row(at)).map_or(0, |last| last + 1);
    let numbers_in =
        |count: usize| leading[..count].iter().flat_map(|(_, numbers)| numbers.iter().copied());

    // A row of the wrong length is a mistake to report. So the header is shortened until its
    // numbers make sense.
    while count > 0 {
        let (line, numbers) = &leading[count - 1];
        let is_whole_header = match numbers_in(count).count() {
            // A size alone.
            1 | PAIR => {
                numbers_in(count).any(|number| number == width as i64) || !is_made_of(line, "01")
            }
            // A size and one more number, unless the rows are that short too.
            total if total == PAIR + 1 => {
                numbers_in(count).take(PAIR).any(|number| number == width as i64) && width > total
            }
            // The ends, perhaps after a size. Each line has one number or whole pairs.
            END_NUMBERS..=HEADER_NUMBERS => leading[..count].iter().all(|(_, numbers)| {
                matches!(numbers.len(), 1 | PAIR | END_NUMBERS | HEADER_NUMBERS)
            }),
            _ => false,
        };
        // A number alone on its line can only be one side of the size.
        if is_whole_header && (numbers.len() > 1 || count <= PAIR) {
            break;
        }
        count -= 1;
    }

    // Coordinates can look just like rows. The header's count of rows tells them apart.
    let rows_after = |count: usize| (lines().count() - count) as i64;
    let gives_row_count =
        |count: usize| numbers_in(count).take(PAIR).any(|number| number == rows_after(count));
    if count > 0 && numbers_in(count).count() < HEADER_NUMBERS && !gives_row_count(count) {
        let with_ends =
            (count..=leading.len()).find(|&more| numbers_in(more).count() == HEADER_NUMBERS);
        count = with_ends.filter(|&more| gives_row_count(more)).unwrap_or(count);
    }
    count
}
