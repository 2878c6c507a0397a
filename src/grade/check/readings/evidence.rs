//! How sure it is that a list which fails as an order, or as a path, was meant as one.
//!
//! Outputs are full of lists that are neither: parents, neighbours, a graph's edges.

use std::collections::HashSet;

use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Finding;
use crate::grade::check::judge::path;
use crate::grade::check::read::lists::{List, Origin};
use crate::grade::mistakes::cause::Cause;
use crate::maze::Room;

/// Fewer rooms than this can be anything, whatever they are called.
pub const FEWEST_NAMED: usize = 3;
/// Fewer than this fit some mistake by chance.
const FEWEST_PROVEN: usize = 4;
/// So many that have the right shape need no name.
const FEWEST_UNNAMED: usize = 8;
/// So many that keep coming back to a few rooms are a loop that never ends.
const FEWEST_RUNAWAY: usize = 30;
/// A list shows what it is long before this many.
const ENOUGH: usize = 2_000;

/// How sure it is that a candidate which fails in a role was meant for that role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It can only say where an answer went wrong that is known to be wrong.
    Weak,
    /// Its words or its beginning suggest it. It stands if nothing else has passed.
    Fair,
    /// It has the role's shape, at a length that is no accident.
    Strong,
}

pub struct Shape {
    length: usize,
    /// How many different rooms it begins with, and how many of those touch an earlier one.
    different: usize,
    pub attached: usize,
    /// How many of its rooms touch the one before.
    pub steps: usize,
    is_sorted: bool,
    is_inside: bool,
    joins_the_ends: bool,
}

impl Shape {
    pub fn of(key: &AnswerKey, rooms: &[Room]) -> Self {
        let (mut seen, mut attached) = (HashSet::new(), 0);
        for &room in rooms.iter().take(ENOUGH) {
            let is_old = |near: Room| near == key.entrance() || seen.contains(&near);
            let is_attached = room == key.entrance() || room.surroundings().any(is_old);
            attached += usize::from(seen.insert(room) && is_attached);
        }
        Self {
            length: rooms.len(),
            different: seen.len(),
            attached,
            steps: rooms.windows(2).filter(|two| two[0].is_touching(two[1])).count(),
            is_sorted: rooms.len() > FEWEST_PROVEN && rooms.is_sorted(),
            is_inside: rooms.iter().all(|&room| key.maze().size().contains(room)),
            joins_the_ends: path::joins_the_ends(key, rooms),
        }
    }

    const fn is_walk(&self) -> bool {
        self.steps + 1 == self.length
    }

    fn has_few_repeats(&self) -> bool {
        3 * self.different >= 2 * self.length.min(ENOUGH)
    }

    fn goes_round(&self) -> bool {
        self.length >= FEWEST_RUNAWAY && 4 * self.different <= self.length.min(ENOUGH)
    }
}

/// `None` if it is plainly no order.
pub fn of_order(
    list: &List<'_>,
    shape: &Shape,
    finding: &Finding,
    is_named: bool,
) -> Option<Evidence> {
    let is_proven = finding.is_proven();
    let right_steps = finding.fault.as_ref().map_or(0, |fault| fault.right_steps);
    let grows = 5 * shape.attached >= 4 * shape.different;
    let is_a_set = list.origin == Origin::Unordered || shape.is_sorted;
    if !grows || list.hint.is_path() && shape.is_walk() {
        return None;
    }
    if list.origin == Origin::Guess {
        return (is_proven && !is_a_set && shape.different > FEWEST_PROVEN)
            .then_some(Evidence::Strong);
    }
    // No way of counting has a negative row, so this is no misreading.
    let leaves_the_grid = list.origin == Origin::Plain
        && shape.different > FEWEST_PROVEN + 1
        && shape.has_few_repeats()
        && list.sightings.iter().any(|one| one.pair.0.min(one.pair.1) < 0);
    if is_proven && shape.different >= FEWEST_PROVEN
        || leaves_the_grid && finding.cause() == Some(Cause::Wall)
    {
        return Some(Evidence::Strong);
    }
    let is_long = list.origin != Origin::Partial
        && shape.different >= FEWEST_UNNAMED
        && (shape.has_few_repeats() || right_steps >= FEWEST_UNNAMED);
    // A fault at the very first step is more likely ours, in what we took the list for.
    let begins_well =
        right_steps > 2 || right_steps == 2 && shape.has_few_repeats() && finding.cause().is_some();
    let is_whole = is_named && is_long && shape.joins_the_ends;
    let is_plain = list.origin == Origin::Plain;
    let is_suggestive =
        is_plain && (right_steps >= FEWEST_NAMED || is_proven && shape.goes_round());
    if is_a_set {
        None
    } else if begins_well && (is_long || is_named && shape.different >= FEWEST_NAMED) || is_whole {
        Some(Evidence::Strong)
    } else if is_named || is_long || is_suggestive {
        Some(Evidence::Fair)
    } else {
        Some(Evidence::Weak)
    }
}

/// `None` if it is plainly no path.
pub fn of_path(
    list: &List<'_>,
    shape: &Shape,
    finding: &Finding,
    is_named: bool,
) -> Option<Evidence> {
    let is_nearly_a_walk = 5 * shape.steps >= 4 * (shape.length - 1);
    let fewest = if list.origin == Origin::Moves { 3 } else { 2 };
    if list.origin == Origin::Partial || shape.length < fewest {
        return None;
    }
    if is_named {
        let has_the_shape =
            shape.length >= FEWEST_NAMED && (is_nearly_a_walk || shape.joins_the_ends);
        return Some(if has_the_shape && finding.verdict == Verdict::Wrong {
            Evidence::Strong
        } else {
            Evidence::Fair
        });
    }

    // Numbered lines that end in their own number would be a diagonal, and so would a queue's heads.
    let is_counting = list.sightings.iter().all(|one| one.pair.0 == one.pair.1);
    if is_counting || list.origin == Origin::Picked && finding.cause() != Some(Cause::NotShortest) {
        return None;
    }
    let is_a_line = shape.is_walk() || is_nearly_a_walk && shape.steps >= FEWEST_PROVEN;
    let is_whole = shape.joins_the_ends
        && is_a_line
        && shape.is_inside
        && shape.different + 1 >= shape.length.min(ENOUGH);
    // Parents that point at each other are traced for ever.
    let is_endless = finding.moves.is_none() && shape.goes_round() && list.origin == Origin::Plain;
    let gets_going = finding.fault.as_ref().is_some_and(|fault| fault.step > Some(3));
    if finding.verdict == Verdict::Wrong
        && (is_whole && shape.length >= FEWEST_PROVEN || is_endless)
    {
        Some(Evidence::Strong)
    } else {
        (shape.is_walk() && gets_going && list.origin != Origin::Guess && !shape.goes_round())
            .then_some(Evidence::Fair)
    }
}
