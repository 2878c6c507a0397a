//! A matrix as a list of lists, as Python, Java and JSON write it.

use std::iter;

use super::table::{Rows, Table};
use crate::format::memory;
use crate::format::prose::is_blank;
use crate::format::sections::Sections;
use crate::format::source::{Failure, Source};
use crate::format::spacing::{Spacing, is_padding};
use crate::interrupt::Stopped;
use crate::text;

pub const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub fn has_list_of_lists(text: &str) -> bool {
    start_of_list(text).is_some()
}

fn start_of_list(text: &str) -> Option<usize> {
    /// A list of lists is looked for only this far into the text, so that large grids load quickly.
    const LATEST_START: usize = 64 << 10;
    let head = &text[..text.floor_char_boundary(LATEST_START)];
    head.match_indices(OPENERS).map(|(at, _)| at).find(|&at| {
        let Some(inner) = code(&text[at + 1..]).strip_prefix(OPENERS) else { return false };
        !code(inner).starts_with(OPENERS)
    })
}

/// The first list of lists in `text`, to its closing bracket or the end of the text.
pub fn nested<'a>(source: &Source<'_>, text: &'a str) -> Result<Option<&'a str>, Stopped> {
    let Some(start) = start_of_list(text) else { return Ok(None) };
    let (list, mut depth) = (&text[start..], 0);
    // Each piece ends with a closing bracket, and has no other.
    let last = source.find_map(list.split_inclusive(CLOSERS), |piece| {
        depth += piece.matches(OPENERS).count();
        depth -= usize::from(piece.ends_with(CLOSERS));
        (depth == 0).then_some(piece)
    })?;
    Ok(Some(last.map_or(list, |last| &list[..text::offset_in(list, last) + last.len()])))
}

/// `text` from its first symbol that is neither a separator nor in a comment.
fn code(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
        if !text.starts_with(['#', '/']) {
            return text;
        }
        text = text::split_line(text).1;
    }
}

/// The rows of `body`, which `nested` found in `text`.
pub fn read<'a>(
    source: &mut Source<'_>,
    text: &'a str,
    body: &'a str,
) -> Result<(Sections<'a>, Table<'a>), Failure> {
    let (mut rows, mut rest) = (Vec::new(), code(&body[1..]));
    let in_brackets = iter::from_fn(|| {
        let (row, after) = rest.strip_prefix(OPENERS)?.split_once(CLOSERS)?;
        rest = code(after);
        Some(row)
    });
    for row in source.interruptible(in_brackets) {
        let row = row?;
        if is_blank(row) {
            return Err(source.error(row, "an empty row").into());
        }
        memory::push(&mut rows, row)?;
    }
    if !rest.starts_with(CLOSERS) {
        let message =
            "expected a row in brackets, or the closing bracket; is a part of the file missing?";
        return Err(source.error(text::split_line(rest).0, message).into());
    }
    let is_punctuation = |line: &str| line.chars().all(is_padding);
    let sections = Sections::around(source, text, body, is_punctuation)?;
    let spacing = rows.first().map_or(Spacing::Packed, |row| Spacing::of(row));
    Ok((sections, Table { rows: Rows::Listed(rows), spacing, space_is_floor: false }))
}
