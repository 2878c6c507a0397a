//! A line of output as words, numbers and rooms.
//!
//! A class's outputs run to millions of lines, so this scans bytes by hand
//! and reuses its buffers.

use std::borrow::Cow;

use anstream::adapter::strip_str;

use crate::maze::{self, Coordinates};

/// Two numbers that name a room. Which is the row, and where they count from, is yet to be seen.
pub type Pair = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    Number(i64),
    Room(Pair),
    Mark(u8),
    Space,
}

use Token::{Mark, Number, Room, Space, Word};

impl<'a> Token<'a> {
    pub const fn is_room(&self) -> bool {
        matches!(self, Room(_))
    }

    pub const fn word(&self) -> Option<&'a str> {
        if let Token::Word(word) = *self { Some(word) } else { None }
    }
}

#[derive(Default)]
pub struct Scanner<'a> {
    raw: Vec<Token<'a>>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Scanner<'a> {
    /// The tokens of `line`, without its spaces.
    pub fn scan(&mut self, line: &'a str) -> &[Token<'a>] {
        self.split(line);
        self.tokens.clear();
        let mut rest = &self.raw[..];
        while let [first, others @ ..] = rest {
            if let Some((pair, after)) = room(rest) {
                self.tokens.push(Room(pair));
                rest = after;
            } else if let [Number(_), Mark(b','), Number(_), ..] = rest {
                // `3,0,2,0` is two rooms, but `1,3,0` is anybody's guess.
                let length = 1 + 2 * others
                    .chunks_exact(2)
                    .take_while(|two| matches!(two, [Mark(b','), Number(_)]))
                    .count();
                let (chain, after) = rest.split_at(length);
                self.tokens.extend(chain.chunks(4).filter(|_| length % 4 == 3).filter_map(
                    |four| match four {
                        [Number(a), _, Number(b), ..] => Some(Room((*a, *b))),
                        _ => None,
                    },
                ));
                rest = after;
            } else {
                self.tokens.extend(Some(*first).filter(|&token| token != Space));
                rest = others;
            }
        }
        &self.tokens
    }

    fn split(&mut self, line: &'a str) {
        self.raw.clear();
        let (bytes, mut at) = (line.as_bytes(), 0);
        while let Some(&byte) = bytes.get(at) {
            let run = |is_part: fn(&u8) -> bool| {
                at + 1 + bytes[at + 1..].iter().take_while(|byte| is_part(byte)).count()
            };
            let is_sign = byte == b'-'
                && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                && !matches!(self.raw.last(), Some(Number(_) | Word(_) | Mark(b'-')));
            let (token, end) = if byte.is_ascii_digit() || is_sign {
                let end = run(u8::is_ascii_digit);
                let digits = bytes[at + usize::from(is_sign)..end].iter();
                let value = digits.fold(0, |value: i64, digit| {
                    (value * 10 + i64::from(digit - b'0')).min(1 << 40)
                });
                (Number(if is_sign { -value } else { value }), end)
            } else if byte.is_ascii_alphabetic() {
                let end = run(u8::is_ascii_alphabetic);
                (Word(&line[at..end]), end)
            } else if byte.is_ascii_whitespace() {
                (Space, run(u8::is_ascii_whitespace))
            } else {
                (Mark(byte), at + 1)
            };
            self.raw.push(token);
            at = end;
        }
    }
}

type Tokens<'t, 'a> = &'t [Token<'a>];

/// `tokens` without the spaces, and those of `marks`, that they begin with.
fn past<'t, 'a>(marks: &[u8], tokens: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    let is_skipped = |token: &&Token<'_>| {
        matches!(token, Mark(mark) if marks.contains(mark)) || **token == Space
    };
    &tokens[tokens.iter().take_while(is_skipped).count()..]
}

fn number<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(i64, Tokens<'t, 'a>)> {
    match tokens {
        [Number(value), rest @ ..]
        | [
            Word("np"),
            Mark(b'.'),
            Word(_),
            Number(_),
            Mark(b'('),
            Number(value),
            Mark(b')'),
            rest @ ..,
        ] => Some((*value, rest)),
        _ => None,
    }
}

/// `row=3`, `x: 3`, or the `r3` of `r3c0`.
fn labelled<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(i64, Tokens<'t, 'a>)> {
    let [Word(word), rest @ ..] = tokens else { return None };
    let is_axis = ["r", "c", "x", "y", "i", "j", "row", "col", "column"]
        .iter()
        .any(|axis| axis.eq_ignore_ascii_case(word));
    number(past(b"=:\"'", rest)).filter(|_| is_axis)
}

fn room<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(Pair, Tokens<'t, 'a>)> {
    match tokens {
        [Mark(b'['), Number(a), Mark(b']'), Mark(b'['), Number(b), Mark(b']'), rest @ ..] => {
            Some(((*a, *b), rest))
        }
        [Mark(b'(' | b'<' | b'[' | b'{'), rest @ ..] => {
            let (a, rest) = number(past(b"", rest))?;
            let (b, rest) = number(past(b",;", rest))?;
            // A third number is a distance.
            let rest = number(past(b",", rest)).map_or(rest, |(_, rest)| rest);
            if let [Mark(b')' | b'>' | b']' | b'}'), rest @ ..] = past(b"", rest) {
                Some(((a, b), rest))
            } else {
                None
            }
        }
        [Word(_), ..] => {
            let (a, rest) = labelled(tokens)?;
            let (b, rest) = labelled(past(b",;\"'", rest))?;
            Some(((a, b), rest))
        }
        // In `1, 3,0` and `1, 3 rooms` the first number stands alone.
        [Number(_), Mark(b','), Space, Number(_), Mark(b','), Number(_), ..] => None,
        [Number(a), Mark(b','), Space, Number(b), rest @ ..] => Some(((*a, *b), rest)),
        _ => None,
    }
}

/// The rooms on a line that a person typed, as `row,col` from 0.
pub fn rooms_on(line: &str) -> Vec<maze::Room> {
    let room = |token: &Token<'_>| match *token {
        Room((row, col)) => Some(Coordinates::NATIVE.room(row, col)),
        _ => None,
    };
    Scanner::default().scan(line).iter().filter_map(room).collect()
}

/// `output` without the escape sequences that colour it.
pub fn without_colours(output: &str) -> Cow<'_, str> {
    if output.contains('\x1b') { strip_str(output).to_string().into() } else { output.into() }
}
