//! An order that is printed with several kinds of line, as in `visit (1,2)` and `dead end (0,3)`.
//!
//! Each kind of line is a stream of its own. Streams can be parts of one order if they have one
//! room a line, and share no room.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Reading, Role, lists};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Part;
use crate::grade::check::read::lists::{List, Origin, PrintedPair};
use crate::grade::check::read::printout::Printout;
use crate::grade::check::read::streams::Stream;
use crate::grade::check::read::vocabulary::Hint;

/// No program prints its order with more kinds of line than this.
const MOST_PARTS: usize = 10;
/// The longest stream may be something else, such as each neighbour that was tested.
const MOST_TRIES: usize = 2;

/// If several streams together make a better order than the `readings` have, it replaces its parts.
pub fn merge_an_order(
    key: &AnswerKey,
    printout: &Printout<'_>,
    only: Option<Part>,
    readings: &mut Vec<Reading>,
) {
    let best_apart = readings.iter().map(progress).max().unwrap_or_default();
    // In a very short search, one part may pass by itself.
    if best_apart == usize::MAX
        && !readings.iter().any(|one| one.role == Role::Order && one.fails())
    {
        return;
    }
    let mut streams: Vec<&Stream> =
        printout.streams().filter(|stream| may_be_a_part(key, stream)).collect();
    streams.sort_by_key(|stream| Reverse(stream.sightings.len()));
    let attempts = (0..streams.len().min(MOST_TRIES))
        .filter_map(|first| best_order(key, sharing_nothing(&streams[first..]), only));
    let Some(merged) =
        attempts.max_by_key(progress).filter(|best| progress(best) > best_apart || best.passes())
    else {
        return;
    };
    let places: HashSet<&u32> = merged.places.iter().collect();
    readings.retain(|part| part.places.first().is_none_or(|place| !places.contains(place)));
    readings.push(merged);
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
        && stream.sightings.iter().all(is_near_the_grid)
        && stream.sightings.windows(2).all(|two| two[0].line != two[1].line)
}

/// The first of the `streams`, and each later one that shares no line and no room with those before it.
fn sharing_nothing<'s>(streams: &[&'s Stream]) -> Vec<&'s Stream> {
    let (mut lines, mut pairs) = (HashSet::new(), HashSet::new());
    let mut is_apart = |stream: &&Stream| {
        let all = stream.sightings.iter();
        let is_new =
            all.clone().all(|one| !lines.contains(&one.line) && !pairs.contains(&one.pair));
        if is_new {
            lines.extend(all.clone().map(|one| one.line));
            pairs.extend(all.map(|one| one.pair));
        }
        is_new
    };
    streams.iter().copied().filter(&mut is_apart).take(MOST_PARTS).collect()
}

/// The `parts` as one order. A line that stands alone, such as the maze's size, is kept only if it helps.
fn best_order(key: &AnswerKey, mut parts: Vec<&Stream>, only: Option<Part>) -> Option<Reading> {
    let hint = parts.first()?.hint;
    let as_order = |parts: &[&Stream]| {
        parts.get(1)?;
        let mut sightings: Vec<PrintedPair> =
            parts.iter().flat_map(|part| &part.sightings).copied().collect();
        sightings.sort_by_key(|one| one.place);
        let (sightings, origin) = (sightings.into(), Origin::Plain);
        let list = List { sightings, source: None, hint, origin, spans_lines: false };
        lists::readings(key, &list, only).into_iter().find(|reading| reading.role == Role::Order)
    };
    parts.sort_by_key(|part| part.sightings.first().map(|one| one.place));
    let mut best = as_order(&parts);
    for lone in parts.clone().into_iter().filter(|part| part.sightings.len() == 1) {
        let without: Vec<&Stream> =
            parts.iter().copied().filter(|&part| !std::ptr::eq(part, lone)).collect();
        let rival = as_order(&without);
        if rival.as_ref().map_or(0, progress) >= best.as_ref().map_or(0, progress) {
            (parts, best) = (without, rival);
        }
    }
    best
}
