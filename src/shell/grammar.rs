//! The grammar of a line: statements, words and quotes.

use std::iter;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1};
use nom::character::complete::{alpha1, char};
use nom::combinator::{eof, opt, recognize};
use nom::sequence::{delimited, terminated};
use nom::{IResult, Parser};

pub const LINE_LIMIT: usize = 64 * 1024;
pub const LINE_TOO_LONG: &str = "the line is over the limit of 64 KiB";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// Text in quotes. A backslash is literal, for the sake of Windows paths.
fn quoted(input: &str) -> IResult<&str, &str> {
    let between = |(open, close): (char, char)| {
        delimited(char(open), take_till(move |c| c == close), char(close))
    };
    alt(QUOTES.map(between)).parse(input)
}

/// A word as it is typed. Quotes count at its start, or after `name=`.
pub fn raw_word(input: &str) -> IResult<&str, &str> {
    let bare = || take_till1(|symbol: char| symbol.is_whitespace() || symbol == ';');
    alt((recognize((opt((alpha1, char('='))), quoted, opt(bare()))), bare())).parse(input)
}

pub fn unquoted(word: &str) -> &str {
    terminated(quoted, eof).parse(word).map_or(word, |(_, inside)| inside)
}

pub fn begins_with_quote(word: &str) -> bool {
    QUOTES.iter().any(|&(open, _)| word.starts_with(open))
}

/// One command's text, within the line it stands on.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub line: &'a str,
    pub text: &'a str,
}

impl<'a> Statement<'a> {
    pub fn first_word(self) -> &'a str {
        raw_word(self.text).map_or(self.text, |(_, word)| word)
    }
}

/// Splits `line` at `;`, and ends it at a `#` that begins a word.
pub fn statements(line: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut rest = line;
    iter::from_fn(move || {
        rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let (start, mut length) = (rest, 0);
        while let Ok((after, word)) = raw_word(rest)
            && !word.starts_with('#')
        {
            length = start.len() - after.len();
            rest = after.trim_start();
        }
        (length > 0).then(|| Statement { line, text: &start[..length] })
    })
}

/// `name` as a word that reads back as itself.
pub fn quote(name: &str) -> String {
    let is_safe = matches!(raw_word(name), Ok(("", _)))
        && unquoted(name) == name
        && !name.starts_with(['#', '"', '\'']);
    match QUOTES.iter().find(|(_, close)| !name.contains(*close)) {
        Some((open, close)) if !is_safe => format!("{open}{name}{close}"),
        _ => name.to_owned(),
    }
}
