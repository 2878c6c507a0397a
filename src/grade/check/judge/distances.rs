//! Judging the distances that are written in a grid. Where costs count, they are the costs so far.

use std::collections::HashSet;

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Moment, Part};
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::simulation::DIAGONALS;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Cost, Room};
use crate::search::Ranking;

/// With fewer different numbers than this, the digits may only be symbols.
const FEWEST_DISTANCES: usize = 3;

/// Programs often use one of these numbers for "not reached".
const USUAL_INFINITIES: [i64; 3] = [99, 999, 9999];

/// Without costs a move adds 1, and a wrong program may add 2. Larger numbers are no distances.
const MOST_ADDED_BY_A_MOVE: u32 = 2;

/// A program that uses 0 and 1 for floor and wall starts its distances at 2.
const MOST_AT_THE_ENTRANCE: i64 = 2;

/// Up to 8 different numbers may be codes for the directions.
const FEWEST_RISING: usize = 9;

/// Distances that show only their last digit go up to 9, and then start again at 0.
const BASE: i64 = 10;

/// Each number in a grid, with the rooms that show it.
pub type Numbers<'a> = [(i64, &'a [Room])];

/// How a program writes distances.
#[derive(Clone, Copy)]
struct Counting {
    at_entrance: i64,
    /// 1, or -1 if the distances count down.
    step: i64,
    is_last_digit_only: bool,
}

/// The rooms that show their distance, if all the others show one and the same number.
///
/// The entrance may be 0, 1 or any other number, and distances may count down, or show
/// only their last digit.
pub fn right_ones<'a>(
    key: &AnswerKey,
    numbers: &Numbers<'_>,
    interrupt: &'a dyn Interrupt,
) -> Result<Option<RoomSet<'a>>, Stopped> {
    let may_wrap = numbers.iter().any(|&(value, _)| value == BASE - 1);
    for (room, value) in cells(numbers).filter(|&(room, _)| is_first_move(key, room)) {
        let first = i64::from(key.best_ways().step_into(room));
        let up = Counting { at_entrance: value - first, step: 1, is_last_digit_only: false };
        let down = Counting { at_entrance: value + first, step: -1, ..up };
        let wrapping = may_wrap.then_some(Counting { is_last_digit_only: true, ..up });
        for counting in [up, down].into_iter().chain(wrapping) {
            if let Some(right) = right_by(key, numbers, counting, interrupt)? {
                return Ok(Some(right));
            }
        }
    }
    Ok(None)
}

/// [`right_ones`] for one way of `counting`.
fn right_by<'a>(
    key: &AnswerKey,
    numbers: &Numbers<'_>,
    counting: Counting,
    interrupt: &'a dyn Interrupt,
) -> Result<Option<RoomSet<'a>>, Stopped> {
    let Counting { at_entrance, step, is_last_digit_only } = counting;
    let expected = |room: Room| {
        let distance = at_entrance + step * i64::from(key.best_ways().to_room(room)?);
        Some(if is_last_digit_only { distance % BASE } else { distance })
    };
    let mut matching = RoomSet::new(key.maze().size(), interrupt);
    let (mut other_value, mut other_count) = (None, 0);
    for (room, value) in cells(numbers) {
        if expected(room) == Some(value) {
            matching.insert(room)?;
        } else if *other_value.get_or_insert(value) == value {
            other_count += 1;
        } else {
            return Ok(None);
        }
    }
    // A blank such as 0 or -1 can be a right distance too, by chance.
    let blank = other_value.filter(|_| !is_last_digit_only);
    let right = || {
        cells(numbers).filter(|&(room, value)| {
            matching.contains(room) && (Some(value) != blank || is_first_move(key, room))
        })
    };
    let mut values = HashSet::new();
    let is_table =
        right().any(|(_, value)| values.insert(value) && values.len() == FEWEST_DISTANCES);
    let has_one_wrong = other_count == 1
        && other_value.is_some_and(|value| !is_blank(key, value, matching.len() + 1));
    let right_rooms = || RoomSet::of(key.maze().size(), right().map(|(room, _)| room), interrupt);
    (is_table && !has_one_wrong).then(right_rooms).transpose()
}

fn cells(numbers: &Numbers<'_>) -> impl Iterator<Item = (Room, i64)> {
    numbers.iter().flat_map(|&(value, rooms)| rooms.iter().map(move |&room| (room, value)))
}

fn is_first_move(key: &AnswerKey, room: Room) -> bool {
    // The first test is much quicker, and rules out nearly every room.
    room.is_touching(key.entrance()) && key.distance(room) == Some(1)
}

/// Whether `value` is more likely to stand for "not reached" than for a distance.
fn is_blank(key: &AnswerKey, value: i64, room_count: usize) -> bool {
    let most_for_a_room =
        if key.maze().has_costs() { Cost::GREATEST.amount() } else { MOST_ADDED_BY_A_MOVE };
    value <= 1
        || value > i64::from(most_for_a_room) * room_count as i64 + MOST_AT_THE_ENTRANCE
        || USUAL_INFINITIES.contains(&value)
}

/// Each room with its number, the smallest first. Numbers that mean "not reached" are left out.
pub fn without_blanks(key: &AnswerKey, numbers: &Numbers<'_>) -> Vec<(Room, i64)> {
    let mut numbers = numbers.to_vec();
    numbers.sort_by_key(|&(value, _)| value);
    let count = |numbers: &Numbers<'_>| numbers.iter().map(|(_, rooms)| rooms.len()).sum::<usize>();
    let room_count = count(&numbers);
    let is_filler = |equal: &Numbers<'_>| match equal[0].0 {
        ..=0 => true,
        // Away from the entrance, a 1 is the symbol for floor.
        1 => cells(equal).any(|(room, _)| !room.is_touching(key.entrance())),
        value => is_blank(key, value, room_count) && count(equal) > 1,
    };
    let kept = numbers.chunk_by(|one, next| one.0 == next.0).filter(|equal| !is_filler(equal));
    let mut cells: Vec<(Room, i64)> = kept.flat_map(cells).collect();
    cells.sort_by_key(|&(room, value)| (value, room));
    cells
}

/// The first wrong one of `numbers`, which are in order. `None` if they do not count up from the
/// entrance.
pub fn judge(
    key: &AnswerKey,
    numbers: &[(Room, i64)],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let Some(&(nearest, first)) = numbers.first() else { return Ok(None) };
    let ways = key.best_ways();
    let before = |room: Room, value: i64| value - i64::from(ways.step_into(room));
    let at_entrance = before(nearest, first);
    let expected = |room: Room| ways.to_room(room).map(|so_far| at_entrance + i64::from(so_far));
    let shows = |room: Room, value: i64| {
        (room, value) == (key.entrance(), at_entrance)
            || numbers.binary_search_by_key(&(value, room), |&(room, value)| (value, room)).is_ok()
    };
    // A distance is one move more than a neighbour's. Codes for directions and room numbers are
    // not.
    let follows_a_neighbour = |&&(room, value): &&(Room, i64)| {
        room.surroundings().any(|next| shows(next, before(room, value)))
    };
    let different = numbers.chunk_by(|one, next| one.1 == next.1).count();
    let begins_correctly = numbers
        .iter()
        .all(|&(room, value)| !is_first_move(key, room) || expected(room) == Some(value));
    let mostly_rises = || {
        let following = numbers.iter().filter(follows_a_neighbour).map(|&(room, _)| room);
        Ok((FEWEST_RISING..numbers.len()).contains(&different)
            && Fraction::of(
                RoomSet::of(key.maze().size(), following, interrupt)?.len(),
                numbers.len(),
            ) > Fraction::HALF)
    };
    let counts_up = nearest.is_touching(key.entrance()) && (begins_correctly || mostly_rises()?);
    let index =
        |room: Room| i64::from(room.row) * i64::from(key.maze().size().cols) + i64::from(room.col);
    let is_a_parent =
        |&&(room, value): &&(Room, i64)| room.neighbours().any(|next| index(next) == value);
    let shows_parents =
        Fraction::of(numbers.iter().filter(is_a_parent).count(), numbers.len()) > Fraction::HALF;
    // Only these two searches never change a room's distance after they first see it.
    let are_final =
        key.algorithm().is_breadth_first() || key.algorithm().ranking() == Some(Ranking::Dijkstra);
    if !counts_up || shows_parents || !are_final {
        return Ok(None);
    }
    let wrong = numbers.iter().filter(|&&(room, value)| expected(room) != Some(value));
    let first_wrong = wrong
        .min_by_key(|&&(room, value)| expected(room).map_or(value, |expected| expected.min(value)));
    let Some(&(room, value)) = first_wrong else { return Ok(None) };

    let is_after = |other: Room| shows(other, before(room, value));
    let (cause, truth) = match expected(room) {
        _ if !key.maze().is_floor(room) => (Some(Cause::Wall), "it is a wall".to_owned()),
        Some(expected) if expected < value => (None, format!("its distance is {expected}")),
        expected => {
            let is_diagonal = DIAGONALS.iter().any(|&by| is_after(room.moved(by)));
            let truth = expected.map_or("it cannot be reached".into(), |expected| {
                format!("its distance is {expected}")
            });
            (is_diagonal.then_some(Cause::Diagonal), truth)
        }
    };
    let explored = numbers.iter().filter(|cell| cell.1 < value).map(|cell| cell.0).collect();
    let moment = Some(Moment { explored, wrong_room: Some(room), ..Moment::default() });
    Ok(Some(Finding::wrong(
        Part::Explored,
        format!("Your grid gives {room} the distance {value}, but {truth}"),
        Fault { moment, ..Fault::of(cause) },
    )))
}
