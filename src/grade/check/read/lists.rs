//! The lists of rooms that a stream may hold.

use std::borrow::Cow;

use super::streams::Stream;
pub use super::streams::{Origin, Pair, PrintedPair};
use super::vocabulary::Hint;
use crate::fraction::Fraction;
use crate::grade::check::room_set::RoomSet;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Room, Size};

/// One `print` gives at most this many separate lists. More lines than that are printed in a loop.
const MOST_SEPARATE: usize = 4;

/// More headings than this are printed in a loop, and then only the last can be over a path.
const MOST_HEADINGS: usize = 8;

/// With no more new rooms than this, each line prints a growing list again.
const MOST_NEW_IN_A_REPRINT: Fraction = Fraction(2, 3);

/// This many lines, and rooms on each, are enough to recognise a printed queue.
const SAMPLE: usize = 40;

#[derive(Clone)]
pub struct List<'a> {
    pub pairs: Cow<'a, [PrintedPair]>,
    /// If the list was picked out of a longer one, that longer one.
    pub source: Option<&'a [PrintedPair]>,
    pub hint: Hint,
    pub origin: Origin,
    pub spans_lines: bool,
}

impl<'a> List<'a> {
    /// A list of rooms that are shown on these lines, but not as numbers.
    pub fn placed(rooms: impl Iterator<Item = (Room, u32)>, hint: Hint) -> Self {
        let printed_pair = |(room, line): (Room, u32)| {
            // Places of numbers count up from 0, so places for these lines count down from the top.
            let pair = (room.row.cast_signed(), room.col.cast_signed());
            PrintedPair { pair, line, place: u32::MAX - 1 - 2 * line }
        };
        Self {
            pairs: rooms.map(printed_pair).collect(),
            source: None,
            hint,
            origin: Origin::Placed,
            spans_lines: false,
        }
    }

    pub fn source(&self) -> &[PrintedPair] {
        self.source.unwrap_or(&self.pairs)
    }
}

/// The whole of `stream`, and the part of it under each heading.
pub fn lists_in<'a>(
    stream: &'a Stream,
    size: Size,
    interrupt: &dyn Interrupt,
) -> Result<Vec<List<'a>>, Stopped> {
    let Stream { origin, spans_lines, .. } = *stream;
    let list = |pairs, hint| List { pairs, source: None, hint, origin, spans_lines };
    let all = &stream.pairs[..];
    if let [(heading, _)] = stream.sections[..] {
        return with_lines_apart(
            list(all.into(), stream.hint_under(heading)),
            all,
            size,
            interrupt,
        );
    }
    let mut lists = with_lines_apart(list(all.into(), stream.hint), all, size, interrupt)?;

    let ends = stream.sections.iter().skip(1).map(|&(_, start)| start).chain([all.len()]);
    let sections: Vec<_> = stream.sections.iter().zip(ends).collect();
    let first_kept = sections.len().saturating_sub(if sections.len() > MOST_HEADINGS {
        1
    } else {
        MOST_HEADINGS
    });
    for &(&(heading, start), end) in &sections[first_kept..] {
        let hint = if first_kept == 0 { stream.hint_under(heading) } else { Hint::None };
        lists.extend(with_lines_apart(
            list(all[start..end].into(), hint),
            &all[start..end],
            size,
            interrupt,
        )?);
    }
    Ok(lists)
}

/// `whole`, and what else it may be if its lines hold several rooms each.
fn with_lines_apart<'a>(
    whole: List<'a>,
    all: &'a [PrintedPair],
    size: Size,
    interrupt: &dyn Interrupt,
) -> Result<Vec<List<'a>>, Stopped> {
    let lines = || all.chunk_by(|one, other| one.line == other.line);
    let line_count = lines().count();
    if line_count <= 1 || line_count == all.len() {
        return Ok(vec![whole]);
    }
    let List { hint, origin, spans_lines, .. } = whole;
    let line_alone = |line: &'a [PrintedPair], hint| List {
        pairs: line.into(),
        source: None,
        hint,
        origin,
        spans_lines,
    };
    // A few long lines are each a list of their own, and the lines of one room are another.
    let long_lines = || lines().filter(|line| line.len() > 1);
    let mut lists: Vec<List<'a>> = if long_lines().nth(MOST_SEPARATE).is_none() {
        let singles: Vec<PrintedPair> =
            lines().filter(|line| line.len() == 1).flatten().copied().collect();
        let singles =
            (singles.len() > MOST_SEPARATE).then(|| List { pairs: singles.into(), ..whole });
        long_lines().map(|line| line_alone(line, hint)).chain(singles).collect()
    } else {
        let last = lines().next_back().filter(|_| origin != Origin::Guess);
        last.map(|line| List { origin: Origin::Picked, ..line_alone(line, Hint::None) })
            .into_iter()
            .collect()
    };

    let begin_alike = lines().all(|line| line[0].pair == all[0].pair);
    let (origin, hint) = match (origin, begin_alike) {
        (Origin::Guess, _) => return Ok(lists),
        (Origin::Unordered, _) => (origin, hint),
        (_, false)
            if line_count > MOST_SEPARATE
                && lines().is_sorted_by(|one, next| one[0].pair < next[0].pair) =>
        {
            (Origin::Unordered, hint)
        }
        (_, true) => (Origin::Partial, if hint.is_path() { Hint::None } else { hint }),
        (_, false) => (Origin::Picked, hint),
    };
    let picked = |pairs| List { pairs, source: Some(all), hint, origin, spans_lines };
    lists.extend((!begin_alike).then(|| picked(lines().map(|line| line[0]).collect())));
    let (mut seen, mut first_times) = (RoomSet::new(size, interrupt), Vec::new());
    for &one in all {
        first_times.extend(seen.insert(one.as_row_and_col())?.then_some(one));
    }
    let is_mostly_repeats = Fraction::of(first_times.len(), all.len()) <= MOST_NEW_IN_A_REPRINT;
    lists.push(if is_mostly_repeats || overlap(lines()) {
        picked(first_times.into())
    } else {
        whole
    });
    Ok(lists)
}

/// Whether most of the first `lines` share all their rooms but one with the next, as a printed
/// queue does.
fn overlap<'a>(lines: impl Iterator<Item = &'a [PrintedPair]>) -> bool {
    let lines: Vec<&[PrintedPair]> =
        lines.take(SAMPLE).map(|line| &line[..line.len().min(SAMPLE)]).collect();
    let pairs = lines.windows(2).filter(|two| two[0].len() > 1);
    let leaving = |two: &[&[PrintedPair]]| {
        two[0].iter().filter(|old| two[1].iter().all(|new| new.pair != old.pair)).count()
    };
    Fraction::of(pairs.clone().filter(|two| leaving(two) <= 1).count(), pairs.count())
        > Fraction::HALF
}
