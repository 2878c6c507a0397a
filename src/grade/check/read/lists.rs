//! The lists of rooms that a stream may hold.

use std::borrow::Cow;

use super::streams::Stream;
pub use super::streams::{Origin, Pair, PrintedPair};
use super::vocabulary::Hint;
use crate::grade::check::room_set::RoomSet;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Room, Size};

/// A program prints only so many separate lists with one `print`. More are a running report.
const MOST_SEPARATE: usize = 4;

#[derive(Clone)]
pub struct List<'a> {
    pub sightings: Cow<'a, [PrintedPair]>,
    /// All that it stands for in the output, if that is more.
    pub source: Option<&'a [PrintedPair]>,
    pub hint: Hint,
    pub origin: Origin,
    pub spans_lines: bool,
}

impl<'a> List<'a> {
    /// Rooms that stand on these lines, though not as numbers.
    pub fn placed(rooms: impl Iterator<Item = (Room, u32)>, hint: Hint) -> Self {
        let sighting = |(room, line): (Room, u32)| {
            // Places count numbers from the start, so those from the end are free for lines.
            let pair = (room.row.cast_signed(), room.col.cast_signed());
            PrintedPair { pair, line, place: u32::MAX - 1 - 2 * line }
        };
        Self {
            sightings: rooms.map(sighting).collect(),
            source: None,
            hint,
            origin: Origin::Placed,
            spans_lines: false,
        }
    }

    pub fn source(&self) -> &[PrintedPair] {
        self.source.unwrap_or(&self.sightings)
    }
}

/// The whole of `stream`, and what stands under each of its headings.
pub fn lists_in<'a>(
    stream: &'a Stream,
    size: Size,
    interrupt: &dyn Interrupt,
) -> Result<Vec<List<'a>>, Stopped> {
    let Stream { origin, spans_lines, .. } = *stream;
    let list = |sightings, hint| List { sightings, source: None, hint, origin, spans_lines };
    let all = &stream.sightings[..];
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
    // Where headings come and go with every step, only the last can stand over a path.
    let first_kept = sections.len().saturating_sub(if sections.len() > 8 { 1 } else { 8 });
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
        sightings: line.into(),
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
            (singles.len() > MOST_SEPARATE).then(|| List { sightings: singles.into(), ..whole });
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
    let picked = |sightings| List { sightings, source: Some(all), hint, origin, spans_lines };
    lists.extend((!begin_alike).then(|| picked(lines().map(|line| line[0]).collect())));
    let (mut seen, mut newcomers) = (RoomSet::new(size, interrupt), Vec::new());
    for &one in all {
        newcomers.extend(seen.insert(one.as_row_and_col())?.then_some(one));
    }
    let is_mostly_repeats = 3 * newcomers.len() <= 2 * all.len();
    lists.push(if is_mostly_repeats || overlap(lines()) {
        picked(newcomers.into())
    } else {
        whole
    });
    Ok(lists)
}

/// Whether most of the first `lines` leave all their rooms but one to the next, as a queue does.
fn overlap<'a>(lines: impl Iterator<Item = &'a [PrintedPair]>) -> bool {
    let lines: Vec<&[PrintedPair]> =
        lines.take(40).map(|line| &line[..line.len().min(40)]).collect();
    let pairs = lines.windows(2).filter(|two| two[0].len() > 1);
    let leaving = |two: &[&[PrintedPair]]| {
        two[0].iter().filter(|old| two[1].iter().all(|new| new.pair != old.pair)).count()
    };
    2 * pairs.clone().filter(|two| leaving(two) <= 1).count() > pairs.count()
}
