//! How sure it is that a list which fails as an order, or as a path, was meant as one.
//!
//! Outputs are full of lists that are neither: parents, neighbours, a graph's edges.

use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Finding;
use crate::grade::check::judge::path;
use crate::grade::check::read::lists::{List, Origin};
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// One or two rooms can be anything, even if the words beside them say "order" or "path".
pub const FEWEST_NAMED: usize = 3;
/// Fewer different rooms than this fit some known bug by chance.
const FEWEST_PROVEN: usize = 4;
/// This many rooms rarely have the shape of an order by chance, so no words need to say so.
const FEWEST_UNNAMED: usize = 8;
/// A shorter list with many repeats may be a list of neighbours, and not an endless loop.
const FEWEST_IN_A_LOOP: usize = 30;
/// Only the first rooms of a list are examined, because they already show its shape.
const SAMPLE: usize = 2_000;

/// Lists of parents or neighbours repeat rooms more often than this allows. An order does not.
const FEWEST_DIFFERENT: Fraction = Fraction(2, 3);

/// If each room comes four times or more, the program is in a loop.
const MOST_DIFFERENT_IN_A_LOOP: Fraction = Fraction(1, 4);

/// Even in a wrong order or path, nearly every room touches an earlier one.
const FEWEST_TOUCHING: Fraction = Fraction(4, 5);

/// The entrance and its four neighbours, with one outside the grid, may only be tested rooms.
const FEWEST_LEAVING_THE_GRID: usize = 6;

/// Many lists begin with the entrance and one neighbour, so these two steps prove little.
const RIGHT_BY_CHANCE: usize = 2;

/// A path has at least one move.
const FEWEST_ON_A_PATH: usize = 2;

/// One word such as "right" is often no move, so a path in words needs two moves.
const FEWEST_FROM_MOVES: usize = 3;

/// A list that goes wrong within this many moves was probably not meant as a path.
const EARLY_MOVES: u64 = 3;

/// How sure it is that a candidate which fails in a role was meant for that role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It is used only to locate the mistake in an answer that is already known to be wrong.
    Weak,
    /// Its words or its beginning suggest the role. It is believed if nothing else has passed.
    Fair,
    /// It has the role's shape, and is too long to have it by chance.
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
    pub fn of(key: &AnswerKey, rooms: &[Room], interrupt: &dyn Interrupt) -> Result<Self, Stopped> {
        let (mut seen, mut attached) = (RoomSet::new(key.maze().size(), interrupt), 0);
        for &room in rooms.iter().take(SAMPLE) {
            let is_old = |near: Room| near == key.entrance() || seen.contains(near);
            let is_attached = room == key.entrance() || room.surroundings().any(is_old);
            attached += usize::from(seen.insert(room)? && is_attached);
        }
        Ok(Self {
            length: rooms.len(),
            different: seen.len(),
            attached,
            steps: rooms.windows(2).filter(|two| two[0].is_touching(two[1])).count(),
            is_sorted: rooms.len() > FEWEST_PROVEN && rooms.is_sorted(),
            is_inside: rooms.iter().all(|&room| key.maze().size().contains(room)),
            joins_the_ends: path::joins_the_ends(key, rooms),
        })
    }

    const fn is_walk(&self) -> bool {
        self.steps + 1 == self.length
    }

    fn share_different(&self) -> Fraction {
        Fraction::of(self.different, self.length.min(SAMPLE))
    }

    fn has_few_repeats(&self) -> bool {
        self.share_different() >= FEWEST_DIFFERENT
    }

    fn is_a_loop(&self) -> bool {
        self.length >= FEWEST_IN_A_LOOP && self.share_different() <= MOST_DIFFERENT_IN_A_LOOP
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
    let grows = Fraction::of(shape.attached, shape.different) >= FEWEST_TOUCHING;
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
        && shape.different >= FEWEST_LEAVING_THE_GRID
        && shape.has_few_repeats()
        && list.pairs.iter().any(|one| one.pair.0.min(one.pair.1) < 0);
    if is_proven && shape.different >= FEWEST_PROVEN
        || leaves_the_grid && finding.cause() == Some(Cause::Wall)
    {
        return Some(Evidence::Strong);
    }
    let is_long = list.origin != Origin::Partial
        && shape.different >= FEWEST_UNNAMED
        && (shape.has_few_repeats() || right_steps >= FEWEST_UNNAMED);
    // A fault at the very first step more likely means that we have misread the list.
    let begins_well = right_steps > RIGHT_BY_CHANCE
        || right_steps == RIGHT_BY_CHANCE && shape.has_few_repeats() && finding.cause().is_some();
    let is_whole = is_named && is_long && shape.joins_the_ends;
    let is_plain = list.origin == Origin::Plain;
    let is_suggestive = is_plain && (right_steps >= FEWEST_NAMED || is_proven && shape.is_a_loop());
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
    let is_nearly_a_walk = Fraction::of(shape.steps, shape.length - 1) >= FEWEST_TOUCHING;
    let fewest = if list.origin == Origin::Moves { FEWEST_FROM_MOVES } else { FEWEST_ON_A_PATH };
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

    // Numbered lines that end in their own number look like a diagonal path, but are none.
    let is_counting = list.pairs.iter().all(|one| one.pair.0 == one.pair.1);
    if is_counting || list.origin == Origin::Picked && finding.cause() != Some(Cause::NotShortest) {
        return None;
    }
    let is_a_line = shape.is_walk() || is_nearly_a_walk && shape.steps >= FEWEST_PROVEN;
    let is_whole = shape.joins_the_ends
        && is_a_line
        && shape.is_inside
        && shape.different + 1 >= shape.length.min(SAMPLE);
    // Parents that point at each other are traced for ever.
    let is_endless = finding.moves.is_none() && shape.is_a_loop() && list.origin == Origin::Plain;
    let begins_well = finding.fault.as_ref().is_some_and(|fault| fault.step > Some(EARLY_MOVES));
    if finding.verdict == Verdict::Wrong
        && (is_whole && shape.length >= FEWEST_PROVEN || is_endless)
    {
        Some(Evidence::Strong)
    } else {
        (shape.is_walk() && begins_well && list.origin != Origin::Guess && !shape.is_a_loop())
            .then_some(Evidence::Fair)
    }
}
