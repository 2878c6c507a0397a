//! Choosing, of all the readings of an output, those that stand.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::answer_key::AnswerKey;
use super::finding::Verdict;
use super::judge::conclusions;
use super::read::remarks::Remark;
use super::readings::{Evidence, Reading, Role};

/// Takes the best reading for each part.
///
/// A reading explains its numbers, so they cannot be read as a fault in another part.
/// One that fails must have the evidence to outweigh what has passed.
pub fn choose<'r>(
    key: &AnswerKey,
    readings: &'r [Reading],
    remarks: &[Remark],
) -> Vec<&'r Reading> {
    let passed =
        |role: Role| readings.iter().find(|reading| reading.role == role && reading.passes());
    let has_any_passed = readings.iter().any(Reading::passes);
    let said = conclusions::verdict(key, remarks);
    // "No path" may be right by luck, since a search that stops early says so too.
    let words_outweigh = |reading: &Reading| {
        said == Some(Verdict::Correct) && (key.shortest().is_some() || !reading.stops_early())
    };
    let is_believed = |reading: &Reading| match reading.evidence {
        // Marks follow from the order, so beside a right one they mean something else.
        _ if reading.role == Role::Explored && passed(Role::Order).is_some() => false,
        _ if passed(Role::Path).is_some_and(|path| reading.may_be_a_copy_of(key, path)) => false,
        _ if passed(Role::Order).is_some_and(|order| reading.is_a_column_beside(order)) => false,
        // A search that found the path did not stop, though it may have stopped printing.
        _ if reading.role == Role::Order
            && reading.stops_early()
            && passed(Role::Path).is_some() =>
        {
            false
        }
        Evidence::Strong => true,
        Evidence::Fair => !has_any_passed && !words_outweigh(reading),
        Evidence::Weak => !has_any_passed && said == Some(Verdict::Wrong),
    };

    // Most outputs have no fault to explain away, and then this long set is not needed.
    let mut explained = HashSet::new();
    if !readings.iter().all(Reading::is_flawless) {
        explained.extend(
            readings.iter().filter(|reading| reading.is_flawless()).flat_map(Reading::places),
        );
    }
    let mut chosen = Vec::<&Reading>::new();
    let mut judged: Vec<&Reading> =
        readings.iter().filter(|reading| reading.part().is_some()).collect();
    judged.sort_by_key(|reading| Reverse(reading.merit()));
    for reading in judged {
        let is_taken = chosen.iter().any(|other| other.part() == reading.part());
        let is_explained = || {
            2 * reading.places().filter(|place| explained.contains(place)).count()
                > reading.places().count()
        };
        if !is_taken
            && (reading.is_flawless()
                || !is_explained() && (reading.passes() || is_believed(reading)))
        {
            explained.extend(reading.places().filter(|_| !reading.is_flawless()));
            chosen.push(reading);
        }
    }
    chosen
}
