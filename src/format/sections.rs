//! Separating a maze's rows from the titles, comments and numbers around them.

use super::header::Header;
use super::prose::is_blank;
use super::remarks;
use super::source::{Failure, ReadError, Source};
use super::symbols::{ENTRANCES, EXITS, FLOORS, Symbols, WALLS};
use crate::interrupt::Stopped;
use crate::text;

/// A title has a letter that no maze uses among its first few symbols.
const SYMBOLS_COMPARED: usize = 64;

/// The parts of a text.
pub struct Sections<'a> {
    /// From the start of the first row to the end of the last.
    pub body: &'a str,
    /// The blank lines that touch the body. Where space is floor, they may be rows.
    pub blank_above: &'a str,
    pub blank_below: &'a str,
    pub header: Header<'a>,
    /// What the [remarks] say that the symbols mean.
    pub symbols: Symbols,
    /// The symbols that a remark defines in words that were not understood.
    pub unclear_symbols: Vec<&'a str>,
}

impl<'a> Sections<'a> {
    /// Finds the first and last lines that are rows, and reads or warns of every line outside them.
    pub fn find(
        source: &mut Source<'_>,
        text: &'a str,
        is_row: impl Fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        let is_row = |line: &str| !is_blank(line) && is_row(line);
        let first = source.find(text::lines(text), is_row)?.ok_or_else(|| no_rows(source, text))?;
        let last = source.find(text.rsplit(['\n', '\r']), is_row)?.unwrap_or(first);
        let body = text::span(text, first, last);
        refuse_row_with_bad_bytes(source, text, body)?;
        Ok(Self::around(source, text, body, |_| false)?)
    }

    /// The sections around `body`, a slice of `text`. Lines that are `expected` get no warning.
    pub fn around(
        source: &mut Source<'_>,
        text: &'a str,
        body: &'a str,
        expected: impl Fn(&str) -> bool,
    ) -> Result<Self, Stopped> {
        let start = text::offset_in(text, body);
        let (above, below) = (&text[..start], &text[start + body.len()..]);
        let (mut header, mut symbols, mut unclear_symbols) =
            (Header::default(), Symbols::default(), Vec::new());
        let outside = text::lines(above).chain(text::lines(below)).filter(|line| !is_blank(line));
        for line in source.interruptible(outside) {
            let line = line?;
            if !remarks::take(&mut symbols, line) && !header.take(line) && !expected(line) {
                source.skip(line);
                unclear_symbols.extend(remarks::defined_on(line));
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
        Ok(Self { body, blank_above, blank_below, header, symbols, unclear_symbols })
    }
}

/// Bytes that are not UTF-8 can make the first or the last row look like a title. This gives an
/// error for a line beside the `body` that has such bytes, and otherwise only symbols that mazes
/// use.
fn refuse_row_with_bad_bytes(source: &Source<'_>, text: &str, body: &str) -> Result<(), ReadError> {
    let is_bad = |symbol: char| source.is_bad_byte(symbol);
    let usual = [WALLS, FLOORS, ENTRANCES, EXITS, "01"].concat();
    let is_of_maze = |symbol: char| usual.contains(symbol) || body.contains(symbol);
    let start = text::offset_in(text, body);
    let above = text[..start].trim_end().rsplit(['\n', '\r']).next();
    let below = text::lines(text[start + body.len()..].trim_start()).next();
    for line in above.into_iter().chain(below) {
        let Some(bad) = line.matches(is_bad).next() else { continue };
        let others: Vec<char> = line
            .chars()
            .filter(|&symbol| !is_bad(symbol) && !symbol.is_whitespace())
            .take(SYMBOLS_COMPARED)
            .collect();
        if !others.is_empty() && others.into_iter().all(is_of_maze) {
            return Err(source.bad_byte_error(bad));
        }
    }
    Ok(())
}

fn no_rows(source: &Source<'_>, text: &str) -> ReadError {
    let mut header = Header::default();
    match text::lines(text).find(|line| !is_blank(line)) {
        Some(line) if header.take(line) => source.error(
            line.trim(),
            "there is a header but no rows after it; is a part of the file missing?",
        ),
        Some(_) => ReadError::unknown_format("it is text, but no line looks like a row of a maze"),
        None => ReadError::new("the file is empty"),
    }
}
