//! Undoing the changes in a grid that was copied from a word processor or from a program.

use crate::format::source::Source;
use crate::format::spacing::is_padding;
use crate::format::symbols::{FLOORS, WALLS};
use crate::format::{memory, prose};
use crate::interrupt::Stopped;
use crate::text;

/// The text with plain dots and spaces, and with rows taken out of their quotes or boxes.
/// `None` if it needs no tidying.
pub fn tidied(source: &Source<'_>, text: &str) -> Result<Option<String>, Stopped> {
    let has_special_characters = !text.is_ascii() && text::contains_any(text, "…\u{A0}");
    let plain = has_special_characters.then(|| with_plain_characters(source, text)).transpose()?;
    let text = plain.as_deref().unwrap_or(text);
    if has_quoted_rows(text) {
        rewrite_lines(source, text, |line| {
            unquoted(line).or_else(|| line.chars().all(is_padding).then(String::new))
        })
        .map(Some)
    } else if prose::sample(text).any(|line| unboxed(line).is_some()) {
        rewrite_lines(source, text, unboxed).map(Some)
    } else {
        Ok(plain)
    }
}

/// A word processor turns three dots into one character, and some spaces into non-breaking ones.
fn with_plain_characters(source: &Source<'_>, text: &str) -> Result<String, Stopped> {
    let mut plain = memory::string_for(text.len())?;
    for line in source.interruptible(text.split_inclusive('\n')) {
        plain += &line?.replace('…', "...").replace('\u{A0}', " ");
    }
    Ok(plain)
}

/// A copy of `text`. Each line is replaced by what `rewrite` gives for it, if that gives anything.
fn rewrite_lines(
    source: &Source<'_>,
    text: &str,
    rewrite: impl Fn(&str) -> Option<String>,
) -> Result<String, Stopped> {
    // No line becomes longer, but the last one may gain a line ending.
    let mut copy = memory::string_for(text.len() + 1)?;
    for line in source.interruptible(text::lines(text)) {
        let line = line?;
        copy.extend([rewrite(line).as_deref().unwrap_or(line), "\n"]);
    }
    Ok(copy)
}

/// A row such as `[S][ ][#]` as `S.#`.
fn unboxed(line: &str) -> Option<String> {
    /// Two boxes could be the indices in a line of a program, such as `[i][j]`.
    const FEWEST_BOXES: usize = 3;
    let cells = line.replace("[ ]", "[.]");
    let cells = cells.trim().strip_prefix('[')?.strip_suffix(']')?.split("][");
    let row: String = cells.map(|cell| cell.parse::<char>().ok()).collect::<Option<_>>()?;
    (row.chars().count() >= FEWEST_BOXES).then_some(row)
}

fn has_quoted_rows(text: &str) -> bool {
    let is_wall_or_floor = |symbol: char| {
        !symbol.is_alphabetic() && (WALLS.contains(symbol) || FLOORS.contains(symbol))
    };
    let is_row = |row: &str| row.contains(is_wall_or_floor) && !prose::is_prose(row);
    let is_quoted_row = |line: &str| {
        let has_packed_bits = ["\"00", "\"01", "\"10", "\"11", "'00", "'01", "'10", "'11"]
            .iter()
            .any(|start| line.contains(start));
        unquoted(line).is_some_and(|rows| has_packed_bits || rows.lines().any(is_row))
    };
    prose::sample(text).any(is_quoted_row)
}

/// The rows on a line such as `maze = ["S.#", "..E"]` or `['S', ' ', '#'],`.
fn unquoted(line: &str) -> Option<String> {
    let start = line.find(['"', '\''])?;
    let before = line[..start].trim_end_matches(is_padding);
    (before.is_empty() || before.ends_with('=')).then_some(())?;
    let (mut rows, mut pieces) = (String::new(), line[start..].split(&line[start..=start]).skip(1));
    while let Some(inside) = pieces.next() {
        let after = pieces.next().filter(|after| after.chars().all(is_padding))?;
        rows += inside;
        if inside.chars().count() > 1 || after.contains([']', '}', ')']) {
            rows.push('\n');
        }
    }
    Some(rows.trim_end_matches('\n').to_owned())
}
