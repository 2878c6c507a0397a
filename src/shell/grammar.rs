//! The grammar of a line: statements, words, and the values that words spell.

use std::iter;
use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1, take_while};
use nom::character::complete::{alpha1, char, digit1, one_of, space0, space1};
use nom::combinator::{eof, map_res, opt, peek, recognize};
use nom::sequence::{delimited, separated_pair, terminated};
use nom::{IResult, Parser};

use super::command::Command;
use super::failure::Failure;
use super::table;
use crate::maze::{Room, Size};
use crate::text::{Excerpt, listed, shortened};

pub const LINE_LIMIT: usize = 64 * 1024;
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub type Parsed<T> = Result<T, Failure>;

/// Text in quotes. A backslash is literal, for the sake of Windows paths.
fn quoted(input: &str) -> IResult<&str, &str> {
    let between = |(open, close): (char, char)| {
        delimited(char(open), take_till(move |c| c == close), char(close))
    };
    alt(QUOTES.map(between)).parse(input)
}

fn blanks(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace).parse(input)
}

/// A word as it is typed. Quotes count at its start, or after `name=`.
pub fn raw_word(input: &str) -> IResult<&str, &str> {
    let bare = || take_till1(|symbol: char| symbol.is_whitespace() || symbol == ';');
    alt((recognize((opt((alpha1, char('='))), quoted, opt(bare()))), bare())).parse(input)
}

pub fn unquoted(word: &str) -> &str {
    terminated(quoted, eof).parse(word).map_or(word, |(_, inside)| inside)
}

/// One command's text, within the line it stands on.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    line: &'a str,
    pub text: &'a str,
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

impl Statement<'_> {
    /// The command's word, as JSON reports it even when it is misspelt.
    pub fn command_name(self) -> String {
        let word = raw_word(self.text).map_or("", |(_, word)| word);
        table::find(word).map_or_else(|| shortened(word), |spec| spec.name.to_owned())
    }

    pub fn parse(self) -> Parsed<Command> {
        let mut words = Words { line: self.line, rest: self.text, usage: "" };
        let spec = words.command()?;
        words.usage = spec.usage;
        let command = (spec.parse)(&mut words)?;
        match words.peek() {
            Some(extra) => Err(words.unexpected(extra, spec.words())),
            None => Ok(command),
        }
    }
}

/// The words of a statement, taken from the left.
pub struct Words<'a> {
    line: &'a str,
    rest: &'a str,
    usage: &'static str,
}

impl<'a> Words<'a> {
    pub fn peek(&self) -> Option<&'a str> {
        raw_word(self.rest).ok().map(|(_, word)| word)
    }

    /// The next word, or the empty place where one is missing.
    pub fn take(&mut self) -> &'a str {
        self.parse(raw_word).unwrap_or(self.rest)
    }

    pub fn take_rest(&mut self) -> &'a str {
        let (all, nothing) = self.rest.split_at(self.rest.len());
        self.rest = nothing;
        all
    }

    fn parse<T>(
        &mut self,
        parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
    ) -> Option<T> {
        let (rest, value) = terminated(parser, blanks).parse(self.rest).ok()?;
        self.rest = rest;
        Some(value)
    }

    pub fn error(&self, culprit: &str, message: impl Into<String>) -> Failure {
        Failure { excerpt: Some(Excerpt::new(self.line, culprit)), ..Failure::new(message) }
    }

    pub fn expected(&self, culprit: &str, what: &str) -> Failure {
        self.error(culprit, format!("expected {what}"))
    }

    pub fn unexpected<'k>(&self, word: &str, known: impl IntoIterator<Item = &'k str>) -> Failure {
        let name = word.split_inclusive('=').next().unwrap_or(word);
        let advice = suggestion(name, known).unwrap_or_else(|| format!("usage: `{}`", self.usage));
        self.error(word, format!("unexpected '{}'; {advice}", shortened(word)))
    }

    pub fn command(&mut self) -> Parsed<&'static table::Spec> {
        let word = self.take();
        table::find(word).ok_or_else(|| {
            let advice = table::advice_for(word).or_else(|| suggestion(word, table::names()));
            let advice = advice.unwrap_or_else(|| "`help` lists the commands".into());
            self.error(word, format!("unknown command '{}'; {advice}", shortened(word)))
        })
    }

    /// Takes the next word if it is one of `choices`.
    pub fn keyword<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        let value = look_up(self.peek()?, choices)?;
        self.take();
        Some(value)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.keyword(&[(name, ())]).is_some()
    }

    /// Takes the next word if it is `name=value`, and gives the value.
    pub fn option(&mut self, name: &str) -> Option<&'a str> {
        let (given, value) = self.peek()?.split_once('=')?;
        given.eq_ignore_ascii_case(name).then(|| self.take())?;
        Some(unquoted(value))
    }

    pub fn choice<T: Copy>(&self, word: &str, choices: &[(&str, T)]) -> Parsed<T> {
        look_up(word, choices).ok_or_else(|| {
            let names = || choices.iter().map(|&(name, _)| name);
            let advice =
                suggestion(word, names()).map(|advice| format!("; {advice}")).unwrap_or_default();
            self.expected(word, &format!("{}{advice}", listed(names(), "or")))
        })
    }

    pub fn number_in<T: FromStr>(&self, word: &str, what: &str) -> Parsed<T> {
        word.parse().map_err(|_| {
            match !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
                true => self.error(word, "this number is too large"),
                false => self.expected(word, &format!("{what}, as a whole number")),
            }
        })
    }

    pub fn number<T: FromStr>(&mut self, what: &str) -> Parsed<T> {
        let word = self.take();
        self.number_in(word, what)
    }

    pub fn number_or<T: FromStr>(&mut self, default: T, what: &str) -> Parsed<T> {
        if self.peek().is_some() { self.number(what) } else { Ok(default) }
    }

    pub fn is_at_number(&self) -> bool {
        self.rest.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '(')
    }

    pub fn room(&mut self) -> Parsed<Room> {
        let pair = || separated_pair(whole, (space0, char(','), space0), whole);
        let room = terminated(alt((pair(), delimited(char('('), pair(), char(')')))), word_end);
        let found = self.parse(room).map(|(row, col)| Room::new(row, col));
        found.ok_or_else(|| {
            self.expected(self.peek().unwrap_or(self.rest), "a room as ROW,COL, such as 2,5")
        })
    }

    pub fn size(&mut self) -> Parsed<Size> {
        let times = alt((recognize((space0, one_of("xX×"), space0)), space1));
        let side = || digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX));
        let found = self.parse(terminated(separated_pair(side(), times, side()), word_end));
        let found = found.map(|(cols, rows)| Size::new(cols, rows));
        found.ok_or_else(|| {
            self.expected(self.peek().unwrap_or(self.rest), "a size as COLSxROWS, such as 21x11")
        })
    }

    pub fn file(&mut self, what: &str) -> Parsed<String> {
        let word = self.take();
        match unquoted(word) {
            "" => Err(self.expected(word, what)),
            name if name == word && QUOTES.iter().any(|&(open, _)| word.starts_with(open)) => {
                Err(self
                    .error(word, "this quote is never closed, or has something stuck to its end"))
            }
            name => Ok(name.to_owned()),
        }
    }
}

fn whole(input: &str) -> IResult<&str, u32> {
    // The cap keeps every room printable as it was typed.
    map_res(digit1, |digits: &str| digits.parse().map(i32::cast_unsigned)).parse(input)
}

fn word_end(input: &str) -> IResult<&str, &str> {
    peek(alt((space1, eof))).parse(input)
}

fn look_up<T: Copy>(word: &str, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

/// "did you mean ...?", if one of the `known` words is close to `word`.
pub fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    let word = shortened(word).to_lowercase();
    let distance = |known: &str| match word.len() > 1 && known.starts_with(&word) {
        true => 1,
        false => strsim::damerau_levenshtein(&word, known),
    };
    let nearest =
        known.into_iter().filter(|&known| known != word).min_by_key(|known| distance(known))?;
    (distance(nearest) <= word.len().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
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
