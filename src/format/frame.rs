//! Telling a maze's rows from the titles, comments and numbers around them.

use std::collections::BTreeSet;

use super::header::Header;
use super::legend::Symbols;
use super::source::{ReadError, Source};
use crate::text;

/// A text, taken apart.
pub struct Frame<'a> {
    /// From the start of the first row to the end of the last.
    pub body: &'a str,
    /// The blank lines that touch the body. Where space is floor, they may be rows.
    pub blank_above: &'a str,
    pub blank_below: &'a str,
    pub header: Header<'a>,
    /// What a line such as `wall=X floor=.` declares.
    pub symbols: Symbols,
}

impl<'a> Frame<'a> {
    /// Finds the first and last lines that are rows, and accounts for every line outside them.
    pub fn find(
        source: &mut Source<'_>,
        text: &'a str,
        is_row: impl Fn(&str) -> bool,
    ) -> Result<Self, ReadError> {
        let is_row = |line: &&str| !is_blank(line) && is_row(line);
        let first = text::lines(text).find(is_row).ok_or_else(|| no_rows(source, text))?;
        let last = text.rsplit(['\n', '\r']).find(is_row).unwrap_or(first);
        Ok(Self::around(source, text, text::span(text, first, last), |_| false))
    }

    /// The frame around `body`, a slice of `text`. Lines that are `expected` get no warning.
    pub fn around(
        source: &mut Source<'_>,
        text: &'a str,
        body: &'a str,
        expected: impl Fn(&str) -> bool,
    ) -> Self {
        let start = text::offset_in(text, body);
        let (above, below) = (&text[..start], &text[start + body.len()..]);
        let (mut header, mut symbols) = (Header::default(), Symbols::default());
        for line in text::lines(above).chain(text::lines(below)).filter(|line| !is_blank(line)) {
            if !header.take(line) && !symbols.take(line) && !expected(line) {
                source.skip(line);
            }
        }
        let blank_above = match above.trim_end() {
            "" => above,
            filled => text::split_line(&above[filled.len()..]).1,
        };
        let below = text::split_line(below).1;
        let blank_below = match below.find(|symbol: char| !symbol.is_whitespace()) {
            Some(filled) => below[..filled].trim_end_matches([' ', '\t']),
            None => below,
        };
        Self { body, blank_above, blank_below, header, symbols }
    }
}

fn no_rows(source: &Source<'_>, text: &str) -> ReadError {
    let mut header = Header::default();
    match text::lines(text).find(|line| !is_blank(line)) {
        Some(line) if header.take(line) => {
            source.error(line.trim(), "there is a header but no rows after it; was the file cut?")
        }
        Some(line) => source.error(line.trim(), "this is text, but no line of it is a maze's row"),
        None => ReadError::new("the file is empty"),
    }
}

/// The first lines that are not blank, cut short: enough to tell a format by, however large the maze.
pub fn sample(text: &str) -> impl Iterator<Item = &str> {
    let filled = text::lines(text).take(10_000).filter(|line| !is_blank(line)).take(200);
    filled.map(|line| &line[..line.floor_char_boundary(512)])
}

/// Spreadsheets save an empty row as its commas.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';'))
}

/// Runs of letters that read as language: three or more, and not all the same.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| !symbol.is_alphabetic()).filter(|run| {
        run.chars().nth(2).is_some() && run.chars().any(|letter| !run.starts_with(letter))
    })
}

/// Whether `line` holds a word that maze symbols could not spell.
pub fn is_prose(line: &str) -> bool {
    let is_foreign = |letter: char| letter.is_lowercase() && !"xwosegf".contains(letter);
    let is_varied = |word: &str| word.chars().take(64).collect::<BTreeSet<_>>().len() > 4;
    words(&line[..line.floor_char_boundary(256)])
        .any(|word| word.contains(is_foreign) || is_varied(word))
}

/// The inside of the first Markdown code block, or all of `text` if it has none.
pub fn unfenced<'a>(source: &mut Source<'_>, text: &'a str) -> Result<&'a str, ReadError> {
    if memchr::memchr2(b'`', b'~', text.as_bytes()).is_none() {
        return Ok(text);
    }
    let mut fences = text::lines(text).filter(|line| text::is_fence(line));
    let Some(opening) = fences.next() else { return Ok(text) };
    let (above, rest) = text.split_at(text::offset_in(text, opening));
    let rest = text::split_line(rest).1;
    let (inside, below) =
        rest.split_at(fences.next().map_or(rest.len(), |closing| text::offset_in(rest, closing)));
    if let Some(third) = fences.next() {
        return Err(source.error(third, "a second code block; a file holds one maze"));
    }
    for line in text::lines(above).chain([opening]).chain(text::lines(below)) {
        let is_text = text::is_fence(line) || words(line).next().is_some();
        if Header::default().take(line) || !(is_text || is_blank(line)) {
            return Err(
                source.error(line, "this may be part of the maze, but is outside the fence")
            );
        } else if is_text {
            source.skip(line);
        }
    }
    Ok(inside)
}
