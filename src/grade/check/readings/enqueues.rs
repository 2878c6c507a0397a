//! Telling a search's enqueues from its dequeues, when it prints both.
//!
//! Each list alone looks like an order. But a room that is enqueued lies beside the room that was
//! dequeued last, and that shows which list is which.

use super::{Reading, Role};
use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::read::lists::Origin;
use crate::grade::check::read::vocabulary::Hint;
use crate::maze::Room;

/// No program prints more lists than this in its main loop.
const MOST_COMPARED: usize = 12;

/// Nearly every enqueue is beside the latest dequeue. A bug may explain the few others.
const FEWEST_TOUCHING: Fraction = Fraction(9, 10);

/// In a list of parents, one of the first few rooms has two children and so comes twice.
const PARENT_REPEATS_WITHIN: usize = 4;

pub fn tell_enqueues_from_dequeues(readings: &mut [Reading]) {
    let mut orders: Vec<usize> =
        (0..readings.len()).filter(|&at| readings[at].role == Role::Order).collect();
    orders.sort_by_key(|&at| std::cmp::Reverse(readings[at].rooms_explained));
    orders.truncate(MOST_COMPARED);
    for &at in &orders {
        let others = || {
            orders
                .iter()
                .filter(|&&other| other != at)
                .map(|&other| &readings[other])
                .filter(|other| other.role == Role::Order)
        };
        let reading = &readings[at];
        let role =
            if reading.hint == Hint::Queue && others().any(|other| other.hint == Hint::Dequeued) {
                Role::Queue
            } else if others().any(|dequeues| are_enqueues_of(reading, dequeues)) {
                Role::Enqueues
            } else {
                continue;
            };
        readings[at].role = role;
        readings[at].finding = None;
    }
}

impl Reading {
    /// What had been enqueued when this order went wrong, if one of `all` shows it.
    pub fn enqueues_before_fault<'r>(
        &self,
        key: &AnswerKey,
        all: &'r [Self],
    ) -> Option<&'r [Room]> {
        // A list of every neighbour that was looked at has walls or the entrance in it, and proves
        // nothing.
        let is_only_enqueues = |other: &&Self| {
            other.role == Role::Enqueues
                && other.rooms[1..]
                    .iter()
                    .all(|&room| key.maze().is_floor(room) && room != key.entrance())
        };
        let enqueues = all.iter().filter(is_only_enqueues).max_by_key(|other| other.rooms.len())?;
        let step = self.finding.as_ref()?.fault.as_ref()?.step?;
        let place = self.place_of_step(key, step).unwrap_or(u32::MAX);
        Some(&enqueues.rooms[..enqueues.places.partition_point(|&earlier| earlier < place)])
    }
}

/// Whether nearly all the `enqueues` touch the latest of the `dequeues`.
fn are_enqueues_of(enqueues: &Reading, dequeues: &Reading) -> bool {
    // A room that is named beside each of its children is a parent, and no dequeue.
    let is_parents = dequeues.lines == enqueues.lines
        || dequeues.rooms.windows(2).take(PARENT_REPEATS_WITHIN).any(|two| two[0] == two[1]);
    let is_named = dequeues.hint == Hint::Dequeued && enqueues.hint == Hint::Enqueued;
    let is_named_otherwise = match enqueues.hint {
        Hint::Dequeued => true,
        Hint::Visited => dequeues.hint != Hint::Dequeued,
        _ => false,
    };
    let is_an_echo = dequeues.rooms.len() == 1 && dequeues.hint == Hint::None;
    if !is_named
        && (is_parents
            || is_an_echo
            || is_named_otherwise
            || !matches!(dequeues.origin, Origin::Plain | Origin::Picked))
    {
        return false;
    }
    let touches_latest = |(&room, place): (&Room, &u32)| {
        let latest = dequeues.places.partition_point(|earlier| earlier < place).checked_sub(1);
        latest.is_some_and(|latest| room.is_touching(dequeues.rooms[latest]))
    };
    // The first may be the entrance, which is enqueued before the loop.
    let touching =
        enqueues.rooms.iter().zip(&enqueues.places).filter(|&one| touches_latest(one)).count();
    touching > 0 && Fraction::of(touching + 1, enqueues.rooms.len()) >= FEWEST_TOUCHING
}
