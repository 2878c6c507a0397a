//! Several mazes in one file, separated by blank lines, titles or headers.

use std::num::NonZeroUsize;

use crate::format::blocks::has_list_of_lists;
use crate::format::ends::BOTH_ENDS;
use crate::format::numbers::{HEADER_NUMBERS, PAIR, numbers_on};
use crate::format::prose::{self, is_blank};
use crate::format::reader::Hints;
use crate::format::source::{Choice, Failure, ReadError, Source};
use crate::format::spacing::{Spacing, is_padding};
use crate::fraction::Fraction;
use crate::interrupt::Stopped;
use crate::text;

/// A list of the mazes is kept in memory, so their number needs a limit.
const MOST_MAZES: usize = 100_000;
/// A longer line is a row, and is not parsed as a header.
const LONGEST_HEADER: usize = 99;
/// A longer number alone on a line is a packed row, such as `101`.
const MOST_DIGITS_IN_A_SIDE: usize = 2;

/// A matrix uses 0 and 1, and 2 and 3 for its ends. Larger numbers suggest a size.
const LARGEST_CELL: i64 = 3;
/// Fewer lines than this may be a title or a legend.
const FEWEST_ROWS: usize = 3;
/// An outer wall has at most this many gaps in its top or its bottom row.
const MOST_GAPS: usize = 1;

/// Rows that follow one another, and the lines between them and the rows before.
struct Block<'a> {
    above: &'a str,
    rows: &'a str,
    height: usize,
}

/// The maze that the `hints` ask for, with its header, or all of `text` if it holds only one.
pub fn chosen<'a>(source: &Source<'_>, text: &'a str, hints: &Hints) -> Result<&'a str, Failure> {
    if hints.maze.is_none() && hints.format.is_some() {
        return Ok(text);
    }
    let blocks = blocks(source, text)?;
    let is_clearly_several = || {
        blocks.iter().filter(|block| block.is_surely_a_maze()).count() >= 2
            && !has_list_of_lists(text)
            && !are_parts_of_one(&blocks)
    };
    if blocks.len() < 2 || hints.maze.is_none() && !is_clearly_several() {
        return Ok(expect_only_one(hints.maze).map(|()| text)?);
    }
    if blocks.len() > MOST_MAZES {
        let most = text::grouped(MOST_MAZES as u64);
        return Err(ReadError::new(format!("the file is over the limit of {most} mazes")).into());
    }
    Ok(pick(&with_their_headers(text, &blocks), hints.maze)?)
}

pub fn pick<'a>(mazes: &[&'a str], wanted: Option<NonZeroUsize>) -> Result<&'a str, ReadError> {
    let count = mazes.len();
    wanted.and_then(|wanted| mazes.get(wanted.get() - 1).copied()).ok_or_else(|| {
        let message =
            format!("the file contains {count} mazes; choose one, from maze=1 to maze={count}");
        ReadError::new(message).with_choices((1..=count).map(Choice::Maze))
    })
}

pub fn expect_only_one(wanted: Option<NonZeroUsize>) -> Result<(), ReadError> {
    match wanted.map(NonZeroUsize::get) {
        None | Some(1) => Ok(()),
        Some(number) => {
            Err(ReadError::new(format!("there is no maze={number}; only one maze was found")))
        }
    }
}

/// The blocks that may be mazes. It stops when it has one more than [`MOST_MAZES`].
fn blocks<'a>(source: &Source<'_>, text: &'a str) -> Result<Vec<Block<'a>>, Stopped> {
    let (mut lines, mut start) = (source.interruptible(text::lines(text)), 0);
    let mut blocks = Vec::new();
    while blocks.len() <= MOST_MAZES
        && let Some(first) = lines.next().transpose()?
    {
        if is_between_mazes(first) {
            continue;
        }
        let (mut height, mut last) = (1, first);
        while let Some(row) = lines.next().transpose()?.filter(|line| continues(first, line)) {
            (height, last) = (height + 1, row);
        }
        let above = &text[start..text::offset_in(text, first)];
        let block = Block { above, rows: text::span(text, first, last), height };
        start = text::offset_in(text, last) + last.len();
        if height > 1 || block.has_its_height_above() || end_symbols_in(first) == BOTH_ENDS {
            blocks.push(block);
        }
    }
    Ok(blocks)
}

/// Whether `line` is one more row of the block that begins with `first`.
fn continues(first: &str, line: &str) -> bool {
    /// A header such as `10 10` can be as long as a short row by chance.
    const LONGEST_SHORT_ROW: usize = 5;
    if is_blank(line) {
        // A line of spaces that is just as wide is a row of floor.
        return line.starts_with(' ') && line.len() == first.chars().count();
    }
    line.len() == first.len() && first.len() > LONGEST_SHORT_ROW || !is_between_mazes(line)
}

/// How many of the letters for an entrance or an exit there are in `rows`.
fn end_symbols_in(rows: &str) -> usize {
    "SAEBGF".chars().map(|letter| rows.matches(letter).count()).sum()
}

/// Whether only blank lines separate the `blocks`, and they make more sense as one maze.
fn are_parts_of_one(blocks: &[Block<'_>]) -> bool {
    let ends: Vec<usize> = blocks.iter().map(|block| end_symbols_in(block.rows)).collect();
    let is_one_pair = ends.iter().sum::<usize>() == BOTH_ENDS && !ends.contains(&BOTH_ENDS);
    blocks[1..].iter().all(|block| block.above.trim().is_empty())
        && (is_one_pair || are_two_halves(blocks))
}

/// Whether a blank line has split one maze by mistake. Then the rows beside it are not outer walls.
fn are_two_halves(blocks: &[Block<'_>]) -> bool {
    let [upper, lower] = blocks else { return false };
    let wall = upper.top().trim().chars().next();
    let openings = |row: &str| {
        let spacing = Spacing::of(row);
        spacing.cells(row.trim()).filter(|cell| cell.chars().next() != wall).count()
    };
    let at_the_ends = openings(upper.top()).max(openings(lower.bottom()));
    let at_the_blank = openings(upper.bottom()).min(openings(lower.top()));
    upper.top().len() == lower.top().len() && at_the_ends <= MOST_GAPS && at_the_blank > at_the_ends
}

fn is_between_mazes(line: &str) -> bool {
    is_blank(line) || is_header(line) || prose::is_prose(line) || prose::is_underline(line)
}

/// Whether `line` has numbers that are too few or too large to be a row of a matrix.
fn is_header(line: &str) -> bool {
    let may_be_one =
        line.len() <= LONGEST_HEADER && line.contains(|symbol: char| symbol.is_ascii_digit());
    let Some(numbers) = may_be_one.then(|| numbers_on(line)).flatten() else { return false };
    let is_one_symbol = numbers.iter().all(|number| number.value == numbers[0].value);
    match &numbers[..] {
        _ if prose::words(line).next().is_some() => true,
        _ if line.contains(['S', 'E', 'G', 'F', 's', 'e']) => false,
        [only] => only.text.len() <= MOST_DIGITS_IN_A_SIDE && only.value > 1,
        [_, _] => true,
        // A size, and then the ends.
        [rows, cols, ..] => {
            numbers.len() <= HEADER_NUMBERS
                && rows.value > LARGEST_CELL
                && cols.value > LARGEST_CELL
                && !is_one_symbol
        }
        [] => false,
    }
}

impl Block<'_> {
    fn top(&self) -> &str {
        text::split_line(self.rows).0
    }

    fn bottom(&self) -> &str {
        self.rows.rsplit(['\n', '\r']).next().unwrap_or_default()
    }

    /// Whether a number above it is its height.
    fn has_its_height_above(&self) -> bool {
        let mut numbers = text::lines(self.above).filter_map(numbers_on).flatten();
        numbers.any(|number| number.value == self.height as i64)
            && !self.rows.trim().chars().all(char::is_alphabetic)
    }

    /// Where space is floor a blank line may be a row, so a blank line alone separates two mazes
    /// only if they have outer walls.
    fn is_surely_a_maze(&self) -> bool {
        let is_dense = |row: &str| {
            Fraction::of(row.trim().matches(' ').count(), row.trim().len()) < Fraction::HALF
        };
        let is_headed = !self.above.trim().is_empty();
        // In a matrix of two columns, a row looks like a header.
        let is_wide = self.top().replace(is_padding, "").len() > PAIR;
        self.has_its_height_above() && is_wide
            || self.height >= FEWEST_ROWS
                && (is_headed || is_dense(self.top()) && is_dense(self.bottom()))
    }
}

/// The text of each maze. The lines between two mazes belong to the second, unless the first
/// maze has nothing above it.
fn with_their_headers<'a>(text: &'a str, blocks: &[Block<'a>]) -> Vec<&'a str> {
    let has_headers_above = text::lines(blocks[0].above).any(|line| !is_blank(line));
    let ends = blocks.iter().skip(1).map(|next| next.above).chain([&text[text.len()..]]);
    let mut mazes: Vec<&str> = (blocks.iter().zip(ends))
        .map(|(block, next_above)| match has_headers_above {
            true => text::span(text, block.above, block.rows),
            false => text::span(text, block.rows, next_above),
        })
        .collect();

    // A contest's input begins with the number of its mazes.
    let (first_line, rest) = text::split_line(mazes[0].trim_start());
    let numbers_above = |block: &Block<'_>| text::lines(block.above).filter_map(numbers_on).count();
    if first_line.trim().parse() == Ok(mazes.len())
        && numbers_above(&blocks[0]) > numbers_above(&blocks[1])
    {
        mazes[0] = rest;
    }
    mazes
}
