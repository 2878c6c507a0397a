//! The grammar of a line: statements, words and quotes.

use std::iter;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1};
use nom::character::complete::{alpha1, char};
use nom::combinator::{eof, opt, recognize};
use nom::sequence::{delimited, terminated};
use nom::{IResult, Parser};

use crate::text;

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
        self.words().next().unwrap_or(self.text)
    }

    /// As they are typed, with any quotes.
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        let mut rest = self.text;
        iter::from_fn(move || {
            let (after, word) = raw_word(rest).ok()?;
            rest = after.trim_start();
            Some(word)
        })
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

/// `name` without the backslashes that a Mac puts before the spaces and signs of a dragged-in file.
pub fn unescaped(name: &str) -> String {
    let mut symbols = name.chars().peekable();
    let next = || match symbols.next()? {
        '\\' => symbols.next_if(|next| !next.is_alphanumeric()).or(Some('\\')),
        symbol => Some(symbol),
    };
    iter::from_fn(next).collect()
}

/// `name` as one word, which reads back as itself unless it holds control codes or all four quotes.
pub fn quote(name: &str) -> String {
    quote_with(name, &QUOTES)
}

/// The same, for a command that will itself stand in double quotes.
pub fn quote_singly(name: &str) -> String {
    quote_with(name, &QUOTES[1..])
}

/// The same for what follows `name=`, where `#` begins no comment.
pub fn quote_value(value: &str) -> String {
    let is_safe = quote(&format!("_{value}_")) == format!("_{value}_");
    if is_safe { value.into() } else { quote(value) }
}

fn quote_with(name: &str, quotes: &[(char, char)]) -> String {
    let name = text::printable(name);
    let is_safe = matches!(raw_word(&name), Ok(("", _)))
        && !name.starts_with('#')
        && !name.ends_with('\\')
        && !name.contains(['"', '\'', '“', '‘']);
    if is_safe {
        return name.into();
    }
    let (open, close) =
        *quotes.iter().find(|(_, close)| !name.contains(*close)).unwrap_or(&quotes[0]);
    format!("{open}{}{close}", name.replace(close, "\u{FFFD}"))
}
