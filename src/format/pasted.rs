//! Undoing what happens to a grid on its way through a word processor or a program's source.

use super::spacing::is_padding;
use super::{infer, prose};
use crate::text;

/// The text with plain dots and spaces, and with rows taken out of their quotes.
/// `None` if it needs no tidying.
pub fn tidied(text: &str) -> Option<String> {
    let plain = (!text.is_ascii() && text.contains(['…', '\u{A0}']))
        .then(|| text.replace('…', "...").replace('\u{A0}', " "));
    without_quotes(plain.as_deref().unwrap_or(text)).or(plain)
}

fn without_quotes(text: &str) -> Option<String> {
    let is_ground = |symbol: char| {
        !symbol.is_alphabetic() && (infer::WALLS.contains(symbol) || infer::FLOORS.contains(symbol))
    };
    let is_row = |row: &str| row.contains(is_ground) && !prose::is_prose(row);
    let is_quoted_row = |line: &str| {
        let has_packed_bits = ["\"00", "\"01", "\"10", "\"11", "'00", "'01", "'10", "'11"]
            .iter()
            .any(|start| line.contains(start));
        unquoted(line).is_some_and(|rows| has_packed_bits || rows.lines().any(is_row))
    };
    if !prose::sample(text).any(is_quoted_row) {
        return None;
    }
    let line_out = |line: &str| {
        unquoted(line)
            .unwrap_or_else(|| if line.chars().all(is_padding) { "" } else { line }.to_owned())
            + "\n"
    };
    Some(text::lines(text).map(line_out).collect())
}

/// The rows on a line such as `maze = ["S.#", "..E"]` or `['S', ' ', '#'],`.
fn unquoted(line: &str) -> Option<String> {
    let start = line.find(['"', '\''])?;
    let lead = line[..start].trim_end_matches(is_padding);
    (lead.is_empty() || lead.ends_with('=')).then_some(())?;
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
