//! An order that is printed with several kinds of line, as in `visit (1,2)` and `dead end (0,3)`.
//!
//! Each kind of line is a stream of its own. Streams can be parts of one order if they have one
//! room a line, and share no room.

use std::cmp::Reverse;

use super::{Reading, Role, lists};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Part;
use crate::grade::check::read::lists::{List, Origin, PrintedPair};
use crate::grade::check::read::printout::Printout;
use crate::grade::check::read::streams::Stream;
use crate::grade::check::read::vocabulary::Hint;
use crate::grade::check::room_set::{BitSet, RoomSet};
use crate::interrupt::{Interrupt, Stopped};

/// No program prints its order with more kinds of line than this.
const MOST_PARTS: usize = 10;
/// The longest stream may be something else, such as tested neighbours, so the next is tried too.
const MOST_TRIES: usize = 2;

/// If several streams together make a better order than the `readings` have, it replaces its parts.
pub fn merge_an_order(
    key: &AnswerKey,
    printout: &Printout<'_>,
    only: Option<Part>,
    readings: &mut Vec<Reading>,
    interrupt: &dyn Interrupt,
) -> Result<(), Stopped> {
    let best_apart = readings.iter().map(progress).max().unwrap_or_default();
    // In a very short search, one part may pass by itself.
    if best_apart == usize::MAX
        && !readings.iter().any(|one| one.role == Role::Order && one.fails())
    {
        return Ok(());
    }
    let mut streams: Vec<&Stream> =
        printout.streams().filter(|stream| may_be_a_part(key, stream)).collect();
    streams.sort_by_key(|stream| Reverse(stream.pairs.len()));
    let mut attempts = Vec::new();
    // The last stream has nothing left to be merged with.
    for first in 0..streams.len().saturating_sub(1).min(MOST_TRIES) {
        let parts = sharing_nothing(key, &streams[first..], interrupt)?;
        attempts.extend(best_order(key, parts, only, interrupt)?);
    }
    let Some(merged) = attempts
        .into_iter()
        .max_by_key(progress)
        .filter(|best| progress(best) > best_apart || best.passes())
    else {
        return Ok(());
    };
    let is_merged = |place: &u32| merged.places.binary_search(place).is_ok();
    readings.retain(|part| part.places.first().is_none_or(|place| !is_merged(place)));
    readings.push(merged);
    Ok(())
}

/// How many right steps an order has before its mistake, or the greatest number if it has none.
fn progress(reading: &Reading) -> usize {
    match reading.finding.as_ref().filter(|_| reading.role == Role::Order) {
        Some(finding) if finding.is_correct() => usize::MAX,
        Some(finding) => finding.fault.as_ref().map_or(0, |fault| fault.right_steps),
        None => 0,
    }
}

fn may_be_a_part(key: &AnswerKey, stream: &Stream) -> bool {
    let size = key.maze().size();
    let range = 0..=size.rows.max(size.cols).cast_signed();
    let is_near_the_grid =
        |one: &PrintedPair| range.contains(&one.pair.0) && range.contains(&one.pair.1);
    let is_under_path =
        stream.sections.iter().all(|&(heading, _)| stream.hint_under(heading).is_path());
    stream.origin == Origin::Plain
        && !stream.spans_lines
        && !matches!(stream.hint, Hint::Enqueued | Hint::Queue)
        && !is_under_path
        && stream.pairs.iter().all(is_near_the_grid)
        && stream.pairs.windows(2).all(|two| two[0].line != two[1].line)
}

/// The first of the `streams`, and each later one that shares no line and no room with those before
/// it.
fn sharing_nothing<'s>(
    key: &AnswerKey,
    streams: &[&'s Stream],
    interrupt: &dyn Interrupt,
) -> Result<Vec<&'s Stream>, Stopped> {
    let (mut lines, mut rooms) = (BitSet::default(), RoomSet::new(key.maze().size(), interrupt));
    let mut parts = Vec::new();
    for &stream in streams {
        let is_new = |one: &PrintedPair| {
            !lines.contains(one.line as usize) && !rooms.contains(one.as_row_and_col())
        };
        if parts.len() < MOST_PARTS && stream.pairs.iter().all(is_new) {
            for one in &stream.pairs {
                lines.insert(one.line as usize);
                rooms.insert(one.as_row_and_col())?;
            }
            parts.push(stream);
        }
    }
    Ok(parts)
}

/// The `parts` as one order. A part of one line, such as the maze's size, is kept only if it helps.
fn best_order(
    key: &AnswerKey,
    mut parts: Vec<&Stream>,
    only: Option<Part>,
    interrupt: &dyn Interrupt,
) -> Result<Option<Reading>, Stopped> {
    let Some(hint) = parts.first().map(|part| part.hint) else { return Ok(None) };
    let as_order = |parts: &[&Stream]| {
        if parts.len() <= 1 {
            return Ok(None);
        }
        let mut pairs: Vec<PrintedPair> =
            parts.iter().flat_map(|part| &part.pairs).copied().collect();
        pairs.sort_by_key(|one| one.place);
        let (pairs, origin) = (pairs.into(), Origin::Plain);
        let list = List { pairs, source: None, hint, origin, spans_lines: false };
        let readings = lists::readings(key, &list, only, interrupt)?;
        Ok(readings.into_iter().find(|reading| reading.role == Role::Order))
    };
    parts.sort_by_key(|part| part.pairs.first().map(|one| one.place));
    let mut best = as_order(&parts)?;
    for lone in parts.clone().into_iter().filter(|part| part.pairs.len() == 1) {
        let without: Vec<&Stream> =
            parts.iter().copied().filter(|&part| !std::ptr::eq(part, lone)).collect();
        let other = as_order(&without)?;
        if other.as_ref().map_or(0, progress) >= best.as_ref().map_or(0, progress) {
            (parts, best) = (without, other);
        }
    }
    Ok(best)
}
