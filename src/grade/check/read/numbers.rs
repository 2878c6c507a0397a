//! The numbers on a line, and which of them may be the two halves of a room.

use std::iter;
use std::ops::Range;

use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Coordinates, Room};

const OPENING: [char; 4] = ['(', '[', '{', '<'];
const CLOSING: [char; 4] = [')', ']', '}', '>'];

/// Two numbers with more bytes than this between them are about different things.
const LONGEST_SEPARATOR: usize = 24;

/// Java prints up to 8 digits after the `@`, and a letter of the name comes before it.
const LONGEST_ADDRESS: usize = 10;

/// A whole number, with the text between it and the numbers on either side.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    pub value: i32,
    pub before: &'a str,
    pub after: &'a str,
}

impl Number<'_> {
    /// Whether this and the `next` number may name a room, however it is written.
    pub fn pairs_with(&self, next: &Self) -> bool {
        let separator = self.after;
        // A bracket ends a room, except in the likes of `[3][0]`.
        let is_separated = (separator.contains(OPENING) || separator.contains(CLOSING))
            && !(self.is_alone_in_brackets()
                && next.is_alone_in_brackets()
                && !separator.contains("->"));
        // In `3,0 2,0` the commas join the numbers of a room, and the space does not.
        let is_bound_elsewhere = separator != "," && (self.before == "," || next.after == ",");
        separator.len() <= LONGEST_SEPARATOR && !is_separated && !is_bound_elsewhere
    }

    fn is_alone_in_brackets(&self) -> bool {
        self.before.trim_end().ends_with(OPENING) && self.after.trim_start().starts_with(CLOSING)
    }
}

pub fn numbers(line: &str) -> impl Iterator<Item = Number<'_>> + Clone {
    let line = line.trim_end_matches([',', ' ']);
    let (mut gap_start, mut coming) = (0, next_number(line, 0));
    iter::from_fn(move || {
        let (span, value) = coming.take()?;
        coming = next_number(line, span.end);
        let gap_end = coming.as_ref().map_or(line.len(), |(next, _)| next.start);
        let (before, after) = (&line[gap_start..span.start], &line[span.end..gap_end]);
        gap_start = span.end;
        Some(Number { value, before, after })
    })
}

/// Each number on the `line`, with the one after it. One line may hold a path of millions of rooms,
/// so this can be interrupted.
pub fn numbers_with_next<'a>(
    line: &'a str,
    interrupt: &dyn Interrupt,
) -> impl Iterator<Item = Result<(Number<'a>, Option<Number<'a>>), Stopped>> {
    let mut numbers = numbers(line).peekable();
    let with_next = iter::from_fn(move || Some((numbers.next()?, numbers.peek().copied())));
    interruptible(interrupt, "number", with_next)
}

/// The first whole number from `at` on. Fractions, addresses and the 64 of `int64` are text.
fn next_number(line: &str, mut at: usize) -> Option<(Range<usize>, i32)> {
    let bytes = line.as_bytes();
    let end_of_run = |from: usize, is_part: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| is_part(byte)).count()
    };
    loop {
        let start = at + bytes[at..].iter().position(u8::is_ascii_digit)?;
        let end = end_of_run(start, u8::is_ascii_digit);
        let has_point = matches!(bytes[end..], [b'.', b'0'..=b'9', ..]);
        at = if has_point { end_of_run(end + 1, u8::is_ascii_digit) } else { end };
        let is_whole = !has_point || &line[end..at] == ".0";
        let (before, rest) = line.split_at(start);

        if rest.starts_with("0x") || is_in_address(before) {
            at = end_of_run(start, u8::is_ascii_alphanumeric);
        } else if is_whole && !is_type(before, rest) {
            let value = line[start..end].parse().unwrap_or(i32::MAX);
            let is_negative = before.strip_suffix('-').is_some_and(|before| {
                !before.ends_with(|last: char| last.is_ascii_alphanumeric() || "-)]".contains(last))
            });
            return Some(if is_negative { (start - 1..at, -value) } else { (start..at, value) });
        }
    }
}

/// Java prints an object as `Node@1b6d3586`.
fn is_in_address(before: &str) -> bool {
    let mut back = before.bytes().rev().take(LONGEST_ADDRESS).skip_while(u8::is_ascii_hexdigit);
    back.next() == Some(b'@') && back.next().is_some_and(|last| last.is_ascii_alphanumeric())
}

/// NumPy prints a 3 as `np.int64(3)`.
fn is_type(before: &str, rest: &str) -> bool {
    before.ends_with("int") && (rest.starts_with("64(") || rest.starts_with("32("))
}

/// The rooms on a line, as `row,col` from 0.
pub fn rooms_on(line: &str) -> Vec<Room> {
    let (mut numbers, mut rooms) = (numbers(line).peekable(), Vec::new());
    while let Some(row) = numbers.next() {
        if let Some(col) = numbers.next_if(|col| row.pairs_with(col)) {
            rooms.push(Coordinates::NATIVE.room(row.value.into(), col.value.into()));
        }
    }
    rooms
}
