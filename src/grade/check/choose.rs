//! Choosing which readings of an output to believe.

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
/// Numbers that one reading has explained cannot also be a mistake in another part. A reading that
/// fails is kept only if its evidence is stronger than that of the parts that passed.
pub fn choose<'r>(
    key: &AnswerKey,
    readings: &'r [Reading],
    remarks: &[Remark],
    interrupt: &dyn Interrupt,
) -> Result<Vec<&'r Reading>, Stopped> {
    let passed = Passed::among(key, readings, remarks);
    let mut explained = Places::default();
    // If no reading has a fault, this large set is not needed.
    if !readings.iter().all(Reading::has_no_fault) {
        let without_fault = readings.iter().filter(|reading| reading.has_no_fault());
        without_fault.for_each(|reading| explained.add(reading));
    }

    let mut judged: Vec<&Reading> = readings.iter().filter(|one| one.part().is_some()).collect();
    judged.sort_by_key(|reading| Reverse(reading.quality()));
    let mut chosen: Vec<&Reading> = Vec::new();
    for reading in judged {
        if chosen.iter().any(|other| other.part() == reading.part()) {
            continue;
        }
        if !reading.has_no_fault() {
            if explained.has_most_of(reading)
                || reading.fails() && passed.outweighs(reading, interrupt)?
            {
                continue;
            }
            explained.add(reading);
        }
        chosen.push(reading);
    }
    // If a known bug explains the rooms in this maze, the output is not from another maze.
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

/// The parts of an output that are right.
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

    /// Whether the right order or path shows that `failure` was read in the wrong role.
    fn explains_away(&self, failure: &Reading, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        // A right order visits the right rooms, so a grid that disagrees shows something else.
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
