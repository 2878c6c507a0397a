//! A line of numbers, with labels such as `rows` or `start`.

use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while};
use nom::character::complete::{alpha1, char, digit1};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many_m_n;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use crate::maze::Axis;

/// A header's line has at most six numbers and their labels. A longer line is a row or a sentence.
const MOST_TOKENS: usize = 32;
/// The length of the longest word in [`PURPOSES`].
const LONGEST_PURPOSE: usize = "destination".len();

/// A size or a room is written as two numbers.
pub const PAIR: usize = 2;
/// A row and a column for the entrance, and the same for the exit.
pub const END_NUMBERS: usize = 2 * PAIR;
/// The longest header has a size and both ends.
pub const HEADER_NUMBERS: usize = PAIR + END_NUMBERS;
/// The year, the month and the day, as in `2024-01-31`.
pub const PARTS_OF_A_DATE: usize = 3;

/// What a number is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Size,
    Entrance,
    Exit,
}

/// A number, with whatever the words beside it say about it.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub text: &'a str,
    pub value: i64,
    pub purpose: Option<Purpose>,
    pub axis: Option<Axis>,
}

const PURPOSES: [(Purpose, &str); 3] = [
    (Purpose::Size, "size dimensions dims n"),
    (Purpose::Entrance, "s start entrance entry begin source src"),
    (Purpose::Exit, "e g f exit end goal finish target dest destination"),
];
const AXES: [(Axis, &str); 2] =
    [(Axis::Row, "r row rows height h y"), (Axis::Col, "c col cols column columns width w x")];
/// Words that may be on a line of numbers, and mean nothing.
const FILLERS: &str = "at is by and position pos point room cell int const let var";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn tokens(line: &str) -> IResult<&str, Vec<&str>> {
    let gap = || {
        take_while(|symbol: char| symbol.is_whitespace() || ",;:=_()[]{}<>\"'×".contains(symbol))
    };
    let token = alt((alpha1, recognize((opt(char('-')), digit1))));
    all_consuming(preceded(
        (opt(is_a("#/")), gap()),
        many_m_n(1, MOST_TOKENS, terminated(token, gap())),
    ))
    .parse(line)
}

/// `startRow` and `endx` as their two words. Any other token stays whole.
fn label_parts(token: &str) -> Vec<&str> {
    let is_compound = |(purpose, axis): &(&str, &str)| {
        PURPOSES[1..].iter().any(|(_, list)| is_among(list, purpose))
            && AXES.iter().any(|(_, list)| is_among(list, axis))
    };
    let parts =
        (1..token.len().min(LONGEST_PURPOSE + 1)).map(|at| token.split_at(at)).find(is_compound);
    parts.map_or(vec![token], |parts| <[&str; 2]>::from(parts).into())
}

/// The numbers on `line`, if it holds nothing but numbers and their labels.
pub fn numbers_on(line: &str) -> Option<Vec<Number<'_>>> {
    let line = line.trim();
    let comment =
        [" #", "//"].iter().filter_map(|start| line.find(start)).filter(|&at| at > 0).min();
    let mut numbers: Vec<Number<'_>> = Vec::new();
    let (mut purpose, mut axis) = (None, None);
    for token in
        tokens(&line[..comment.unwrap_or(line.len())]).ok()?.1.into_iter().flat_map(label_parts)
    {
        let unlabelled = numbers.last_mut().filter(|number| number.axis.is_none());
        if !token.starts_with(char::is_alphabetic) {
            let value = token.parse().unwrap_or(i64::MAX);
            numbers.push(Number { text: token, value, purpose, axis: axis.take() });
        } else if let Some(&(named, _)) = PURPOSES.iter().find(|(_, list)| is_among(list, token)) {
            purpose = Some(named);
        } else if let Some(&(named, _)) = AXES.iter().find(|(_, list)| is_among(list, token)) {
            match unlabelled {
                Some(_) if token.eq_ignore_ascii_case("x") => {} // 6x4
                Some(number) => number.axis = Some(named),       // 4 rows
                None => axis = Some(named),                      // rows 4
            }
        } else if !is_among(FILLERS, token) {
            return None;
        }
    }
    // `# 12` is a comment, but `# start 1 2` is data. `2024-01-31` is a date.
    let is_comment =
        line.starts_with(['#', '/']) && purpose.is_none_or(|purpose| purpose == Purpose::Size);
    let is_date =
        numbers.len() == PARTS_OF_A_DATE && numbers[1..].iter().all(|number| number.value < 0);
    (!numbers.is_empty() && !is_comment && !is_date).then_some(numbers)
}

/// The greatest common divisor, by Euclid's algorithm.
pub fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
