//! The lines of a student's method, near the one that has just run.

use crate::report::{Code, CodeRow, Line};

/// The columns for a line's number and its mark, and for the gap after the code.
const MARGIN: usize = 8;

/// The line that has just run is cut after about this many rows.
const MOST_ROWS_OF_A_LINE: usize = 3;

pub struct Source<'a> {
    /// Of the whole file.
    pub lines: &'a [String],
    /// The number of the method's first line. It is `None` outside any method.
    pub signature: Option<usize>,
    /// The number of the line that has just run.
    pub line: usize,
    pub is_wrong: bool,
}

/// At `most` that many lines, and the columns that the whole method needs.
pub fn listing(place: &Source<'_>, most: usize, width: usize) -> Option<(Code, usize)> {
    let (lines, first) = (place.lines, place.signature.unwrap_or(1));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = indent(lines.get(first.checked_sub(1)?)?);
    let numbered = lines.iter().map(String::as_str).zip(1..).skip(first - 1);
    let is_code = |&(line, number): &(&str, usize)| {
        let line = line.trim_start();
        number == place.line
            || !line.is_empty()
                && !["#", "//", "/*", "* ", "*/"].iter().any(|sign| line.starts_with(sign))
    };
    let mut method = Vec::new();
    let mut is_in_comment = false;
    for (line, number) in numbered.filter(is_code) {
        let is_outside = number > place.line
            && place.signature.is_some()
            && indent(line) <= margin
            && line.trim() != "{"
            && !is_in_comment;
        // Python's comments on a function stand between triple quotes.
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        let is_comment = is_in_comment || quotes > 0 && line.trim_start().starts_with(['"', '\'']);
        is_in_comment ^= quotes % 2 == 1;
        if (!is_outside || line.trim() == "}") && (!is_comment || number == place.line) {
            method.push((line, number));
        }
        if is_outside {
            break;
        }
    }
    // Each level of indentation becomes two spaces, which leaves more columns for the picture.
    let mut levels: Vec<usize> = method.iter().map(|(line, _)| indent(line)).collect();
    levels.sort_unstable();
    levels.dedup();

    // The line that has just run goes on in further rows. Any other is cut.
    let rows_of = |&(line, number): &(&str, usize)| {
        let depth = 1 + levels.partition_point(|&level| level < indent(line)).min(8);
        let (text, space) =
            (Line::plain(line.trim_start()), width.saturating_sub(MARGIN + 2 * depth).max(10));
        let is_marked = number == place.line;
        let pieces = if is_marked {
            text.abridged(space.saturating_mul(MOST_ROWS_OF_A_LINE)).wrapped(space)
        } else {
            vec![text.abridged(space)]
        };
        pieces.into_iter().enumerate().map(move |(piece, text)| CodeRow {
            depth,
            text: text.text().into(),
            number: (piece == 0).then_some(number),
            is_marked,
            is_wrong: place.is_wrong && is_marked,
            is_signature: Some(number) == place.signature,
            value: Line::default(),
            value_width: 0,
        })
    };
    let mut rows: Vec<CodeRow> = method.iter().flat_map(rows_of).collect();
    let needed =
        rows.iter().map(|row| MARGIN - 2 + 2 * row.depth + Line::plain(&row.text).width()).max()?;
    let marked = rows.iter().position(|row| row.is_marked).unwrap_or(0);
    rows.drain(..marked.saturating_sub(most / 2).min(rows.len().saturating_sub(most)));
    rows.truncate(most);
    Some((Code { rows, is_numbered: true, may_be_cut: false }, needed))
}
