//! The words of a statement, and the values that they spell.

use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, digit1, one_of, space0, space1};
use nom::combinator::{eof, map_res, peek, recognize};
use nom::sequence::{delimited, separated_pair, terminated};
use nom::{IResult, Parser};

use super::failure::Failure;
use super::grammar::{Statement, begins_with_quote, raw_word, unescaped, unquoted};
use crate::maze::{Area, Room, Size};
use crate::text::{Excerpt, grouped, listed, shortened, span};

pub type Parsed<T> = Result<T, Failure>;

/// The words of a statement, taken from the left.
#[derive(Clone)]
pub struct Words<'a> {
    line: &'a str,
    rest: &'a str,
}

impl<'a> Words<'a> {
    pub const fn new(statement: Statement<'a>) -> Self {
        Self { line: statement.line, rest: statement.text }
    }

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

    pub fn error(&self, wrong_part: &str, message: impl Into<String>) -> Failure {
        Failure {
            excerpt: Some(Box::new(Excerpt::new(self.line, wrong_part))),
            ..Failure::new(message)
        }
    }

    pub fn expected(&self, wrong_part: &str, what: &str) -> Failure {
        self.error(wrong_part, format!("expected {what}"))
    }

    pub fn expected_one_of(&self, word: &str, names: &[&str]) -> Failure {
        let advice = suggestion(word, names.iter().copied()).map(|advice| format!("; {advice}"));
        self.expected(word, &format!("{}{}", listed(names, "or"), advice.unwrap_or_default()))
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

    /// What `word` stands for among `choices`.
    pub fn choice<T: Copy>(&self, word: &str, choices: &[(&str, T)]) -> Parsed<T> {
        look_up(word, choices).ok_or_else(|| self.expected_one_of(word, &names_of(choices)))
    }

    /// Takes the next word, which must be one of `choices`.
    pub fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Parsed<T> {
        let word = self.take();
        self.choice(word, choices)
    }

    pub fn number_in<T: FromStr>(&self, word: &str, what: &str) -> Parsed<T> {
        word.parse().map_err(|_| {
            let is_whole = word.bytes().all(|byte| byte.is_ascii_digit());
            if is_whole && word.bytes().any(|digit| digit != b'0') {
                self.error(word, "this number is too large")
            } else {
                self.expected(word, &format!("{what}, as a whole number"))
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

    /// Like `number_or`, for a number that must be in `range`.
    pub fn count_or(
        &mut self,
        default: usize,
        range: RangeInclusive<usize>,
        what: &str,
    ) -> Parsed<usize> {
        let Some(word) = self.peek() else { return Ok(default) };
        self.take().parse().ok().filter(|count| range.contains(count)).ok_or_else(|| {
            let limit = grouped(*range.end() as u64);
            self.expected(word, &format!("{what}, from {} to the limit of {limit}", range.start()))
        })
    }

    /// Takes a number in `range` that may have a fraction, if any word is left.
    pub fn decimal(&mut self, range: RangeInclusive<f64>, what: &str) -> Parsed<Option<f64>> {
        let Some(word) = self.peek() else { return Ok(None) };
        match self.take().parse() {
            Ok(value) if range.contains(&value) => Ok(Some(value)),
            _ => {
                Err(self
                    .expected(word, &format!("{what}, from {} to {}", range.start(), range.end())))
            }
        }
    }

    /// Takes the next word if it is `seed=N`.
    pub fn seed(&mut self) -> Parsed<Option<u64>> {
        self.option("seed").map(|seed| self.number_in(seed, "a seed")).transpose()
    }

    pub fn is_at_number(&self) -> bool {
        self.rest.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '(')
    }

    pub fn room(&mut self) -> Parsed<Room> {
        self.parse(terminated(room, word_end)).ok_or_else(|| {
            self.expected(self.peek().unwrap_or(self.rest), "a room as ROW,COL, such as 2,5")
        })
    }

    /// A room, or two with `..` between them.
    pub fn area(&mut self) -> Parsed<Area> {
        let corners = separated_pair(room, (space0, tag(".."), space0), room);
        match self.parse(terminated(corners, word_end)) {
            Some((one, other)) => Ok(Area::between(one, other)),
            None if self.rest.contains("..") => {
                Err(self.expected(self.rest, "two corners, such as 1,2..4,2"))
            }
            None => Ok(self.room()?.into()),
        }
    }

    /// The value of an option such as `steps=10..14`, or `12` for just that.
    pub fn range_in(&self, word: &str) -> Parsed<RangeInclusive<u64>> {
        let (low, high) = word.split_once("..").unwrap_or((word, word));
        let ends = low.parse().ok().zip(high.parse().ok()).filter(|(low, high)| low <= high);
        let expected = || {
            self.expected(word, "a range such as 10..14, with two dots and the lower number first")
        };
        ends.map(|(low, high)| low..=high).ok_or_else(expected)
    }

    pub fn size(&mut self) -> Parsed<Size> {
        let times = alt((recognize((space0, one_of("xX×"), space0)), space1));
        let side = || digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX));
        let found = self.parse(terminated(separated_pair(side(), times, side()), word_end));
        let found = found.map(|(cols, rows)| Size { cols, rows });
        found.ok_or_else(|| {
            self.expected(self.peek().unwrap_or(self.rest), "a size as COLSxROWS, such as 21x11")
        })
    }

    /// Takes a word, or text in quotes, that is not empty.
    pub fn text(&mut self, what: &str) -> Parsed<String> {
        let word = self.take();
        match unquoted(word) {
            "" => Err(self.expected(word, what)),
            name if name == word && begins_with_quote(word) => {
                Err(self.error(word, "this quote is not closed, or there is no space after it"))
            }
            name => Ok(name.to_owned()),
        }
    }

    /// Like `text`, but also takes a name whose spaces are escaped, as in `my\ maze.txt`.
    pub fn file_name(&mut self, what: &str) -> Parsed<String> {
        let is_broken_off = |word: &str| word.ends_with('\\') && !begins_with_quote(word);
        let Some(first) = self.peek().filter(|word| is_broken_off(word)) else {
            return self.text(what);
        };
        let mut last = self.take();
        while is_broken_off(last) && self.peek().is_some() {
            last = self.take();
        }
        Ok(unescaped(span(self.line, first, last)))
    }
}

fn blanks(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace).parse(input)
}

fn whole(input: &str) -> IResult<&str, u32> {
    // Numbers above `i32::MAX` are refused, because they would be printed as negative.
    map_res(digit1, |digits: &str| digits.parse().map(i32::cast_unsigned)).parse(input)
}

fn word_end(input: &str) -> IResult<&str, &str> {
    peek(alt((space1, eof))).parse(input)
}

fn room(input: &str) -> IResult<&str, Room> {
    let pair = || separated_pair(whole, (space0, char(','), space0), whole);
    let in_brackets = delimited(char('('), pair(), char(')'));
    alt((pair(), in_brackets)).map(|(row, col)| Room { row, col }).parse(input)
}

pub fn names_of<'n, T>(choices: &[(&'n str, T)]) -> Vec<&'n str> {
    choices.iter().map(|&(name, _)| name).collect()
}

pub fn look_up<T: Copy>(word: &str, choices: &[(&str, T)]) -> Option<T> {
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

/// "did you mean ...?", if one of the `known` words is close to `word`.
pub fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    let word = shortened(word).to_lowercase();
    let distance = |known: &str| {
        let is_begun = word.len() > 1 && known.starts_with(&word);
        if is_begun { 1 } else { strsim::damerau_levenshtein(&word, known) }
    };
    let nearest =
        known.into_iter().filter(|&known| known != word).min_by_key(|known| distance(known))?;
    (distance(nearest) <= word.len().div_ceil(3)).then(|| format!("did you mean `{nearest}`?"))
}
