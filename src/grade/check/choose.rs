//! Choosing, of all the readings of an output, those that stand.

use std::cmp::Reverse;

use super::judge::conclusions;
use super::read::remarks::Remark;
use super::readings::{Evidence, Reading, Role};
use super::room_set::BitSet;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::interrupt::{Interrupt, Stopped};

/// Takes the best reading for each part.
///
/// A reading explains its numbers, so they cannot be read as a fault in another part.
/// One that fails must have the evidence to outweigh what has passed.
pub fn choose<'r>(
    key: &AnswerKey,
    readings: &'r [Reading],
    remarks: &[Remark],
    interrupt: &dyn Interrupt,
) -> Result<Vec<&'r Reading>, Stopped> {
    let passed = Passed::among(key, readings, remarks);
    let mut explained = Places::default();
    // Most outputs have no fault to explain away, and then this long set is not needed.
    if !readings.iter().all(Reading::is_flawless) {
        let flawless = readings.iter().filter(|reading| reading.is_flawless());
        flawless.for_each(|reading| explained.add(reading));
    }

    let mut judged: Vec<&Reading> = readings.iter().filter(|one| one.part().is_some()).collect();
    judged.sort_by_key(|reading| Reverse(reading.merit()));
    let mut chosen: Vec<&Reading> = Vec::new();
    for reading in judged {
        if chosen.iter().any(|other| other.part() == reading.part()) {
            continue;
        }
        if !reading.is_flawless() {
            if explained.has_most_of(reading)
                || reading.fails() && passed.outweighs(reading, interrupt)?
            {
                continue;
            }
            explained.add(reading);
        }
        chosen.push(reading);
    }
    // Rooms that go wrong in this maze show that the output is not of another one.
    if chosen.iter().any(|reading| reading.is_proven()) {
        chosen.retain(|reading| !reading.is_of_another_maze());
    }
    Ok(chosen)
}

/// A set of places among the numbers of an output.
#[derive(Default)]
struct Places(BitSet);

impl Places {
    fn add(&mut self, reading: &Reading) {
        for place in reading.places() {
            self.0.insert(Self::number_of(place));
        }
    }

    fn has_most_of(&self, reading: &Reading) -> bool {
        let shared = reading.places().filter(|&place| self.0.contains(Self::number_of(place)));
        // Each room has two places, so this is more than half of them.
        shared.count() > reading.places.len()
    }

    /// Places count up from 0, or down from `u32::MAX`. Both kinds get small numbers here.
    const fn number_of(place: u32) -> usize {
        if place <= u32::MAX / 2 { 2 * place as usize } else { 2 * (u32::MAX - place) as usize + 1 }
    }
}

/// What in an output is right.
struct Passed<'a> {
    key: &'a AnswerKey,
    order: Option<&'a Reading>,
    path: Option<&'a Reading>,
    has_any_rooms: bool,
    /// The verdict on its length, and its yes or no.
    words: Option<Verdict>,
}

impl<'a> Passed<'a> {
    fn among(key: &'a AnswerKey, readings: &'a [Reading], remarks: &[Remark]) -> Self {
        let passing = || readings.iter().filter(|reading| reading.passes());
        Self {
            key,
            order: passing().find(|reading| reading.role == Role::Order),
            path: passing().find(|reading| reading.role == Role::Path),
            has_any_rooms: passing().next().is_some(),
            words: conclusions::verdict(key, remarks),
        }
    }

    fn outweighs(&self, failure: &Reading, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        // "No path" may be right by luck, since a search that stops early says so too.
        let is_lucky = self.key.shortest().is_none() && failure.stops_early();
        let has_right_words = self.words == Some(Verdict::Correct) && !is_lucky;
        Ok(self.explains_away(failure, interrupt)?
            || match failure.evidence {
                Evidence::Strong => false,
                Evidence::Fair => self.has_any_rooms || has_right_words,
                Evidence::Weak => self.has_any_rooms || self.words != Some(Verdict::Wrong),
            })
    }

    /// Whether `failure` cannot be what it was taken for, given the order or the path.
    fn explains_away(&self, failure: &Reading, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        // Marks follow from the order, so beside a right one they mean something else.
        let by_order = |order| failure.role == Role::Explored || failure.is_a_column_beside(order);
        // A search that found the path did not stop, though it may have stopped printing.
        let stops_printing = failure.role == Role::Order && failure.stops_early();
        Ok(self.order.is_some_and(by_order)
            || match self.path {
                Some(path) => {
                    stops_printing || failure.may_be_a_copy_of(self.key, path, interrupt)?
                }
                None => false,
            })
    }
}
