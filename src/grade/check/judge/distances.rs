//! Judging the distances that are written in a grid. Where costs count, they are the costs so far.

use std::collections::{HashMap, HashSet};

use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Moment, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::follow::DIAGONALS;
use crate::long_work::heeding;
use crate::maze::{Cost, Room};
use crate::search::Ranking;

/// Fewer different distances than this may be symbols that happen to be digits.
const FEWEST_DISTANCES: usize = 3;

/// The rooms that show their distance, if all the others show one and the same number.
///
/// The entrance may be 0, 1 or any other number, and distances may count down, or show
/// only their last digit.
pub fn right_ones(key: &AnswerKey, numbers: &[(Room, i64)]) -> Option<HashSet<Room>> {
    let ways = key.best_ways();
    let firsts = numbers.iter().filter(|&&(room, _)| key.distance(room) == Some(1));
    let may_wrap = numbers.iter().any(|cell| cell.1 == 9);
    let countings = firsts.flat_map(|&(room, value)| {
        let first = i64::from(ways.step_into(room));
        let last_digit = may_wrap.then_some((value - first, 1, 10));
        [(value - first, 1, i64::MAX), (value + first, -1, i64::MAX)].into_iter().chain(last_digit)
    });
    let mut attempts = countings.filter_map(|(at_entrance, step, modulus)| {
        let due =
            |room: Room| Some((at_entrance + step * i64::from(ways.to_room(room)?)) % modulus);
        let (mut right, others): (Vec<(Room, i64)>, Vec<_>) =
            heeding("room", numbers).partition(|&&(room, value)| due(room) == Some(value));
        let different = |cells: &[(Room, i64)]| {
            heeding("room", cells).map(|cell| cell.1).collect::<HashSet<_>>().len()
        };
        // A blank such as 0 or -1 can be a right distance too, by chance.
        let blank = others.first().map(|cell| cell.1).filter(|_| modulus == i64::MAX);
        right.retain(|&(room, value)| Some(value) != blank || key.distance(room) == Some(1));
        let is_table = different(&right) >= FEWEST_DISTANCES && different(&others) <= 1;
        let has_one_wrong =
            matches!(others[..], [(_, value)] if !is_blank(key, value, numbers.len()));
        (is_table && !has_one_wrong)
            .then(|| heeding("room", &right).map(|cell| cell.0).collect::<HashSet<_>>())
    });
    attempts.next()
}

/// Whether `value` is more likely to stand for "not reached" than for a distance.
fn is_blank(key: &AnswerKey, value: i64, room_count: usize) -> bool {
    let most_for_a_room = if key.maze().has_costs() { Cost::GREATEST.amount() } else { 2 };
    value <= 1
        || value > i64::from(most_for_a_room) * room_count as i64 + 2
        || [99, 999, 9999].contains(&value)
}

/// `numbers` from the least, without those that stand for "not reached".
pub fn without_blanks(key: &AnswerKey, mut numbers: Vec<(Room, i64)>) -> Vec<(Room, i64)> {
    let (mut counts, room_count) = (HashMap::new(), numbers.len());
    heeding("room", &numbers).for_each(|&(_, value)| *counts.entry(value).or_insert(0) += 1);
    let is_floor_one =
        numbers.iter().any(|&(room, value)| value == 1 && !room.is_touching(key.entrance()));
    let is_filler = |value: i64| match value {
        ..=0 => true,
        1 => is_floor_one,
        _ => is_blank(key, value, room_count) && counts[&value] > 1,
    };
    numbers.retain(|&(_, value)| !is_filler(value));
    numbers.sort_by_key(|&(room, value)| (value, room));
    numbers
}

/// The first wrong one of `numbers`, which are in order. `None` if they do not count up from the entrance.
pub fn judge(key: &AnswerKey, numbers: &[(Room, i64)]) -> Option<Finding> {
    let &(nearest, first) = numbers.first()?;
    let ways = key.best_ways();
    let before = |room: Room, value: i64| value - i64::from(ways.step_into(room));
    let at_entrance = before(nearest, first);
    let due = |room: Room| ways.to_room(room).map(|so_far| at_entrance + i64::from(so_far));
    let shown: HashMap<Room, i64> =
        heeding("room", numbers).copied().chain([(key.entrance(), at_entrance)]).collect();
    // Codes for directions, and rooms' own numbers, do not climb from room to room like this.
    let climbs = |&&(room, value): &&(Room, i64)| {
        room.surroundings().any(|next| shown.get(&next) == Some(&before(room, value)))
    };
    let different = numbers.chunk_by(|one, next| one.1 == next.1).count();
    let begins_evenly = numbers
        .iter()
        .all(|&(room, value)| key.distance(room) != Some(1) || due(room) == Some(value));
    let is_a_slope = (9..numbers.len()).contains(&different)
        && 2 * heeding("room", numbers).filter(climbs).count() > numbers.len();
    let counts_up = nearest.is_touching(key.entrance()) && (begins_evenly || is_a_slope);
    let index =
        |room: Room| i64::from(room.row) * i64::from(key.maze().size().cols) + i64::from(room.col);
    let is_a_parent =
        |&&(room, value): &&(Room, i64)| room.neighbours().any(|next| index(next) == value);
    let shows_parents = 2 * numbers.iter().filter(is_a_parent).count() > numbers.len();
    // Only these two know a room's best way as soon as they see it.
    let are_final =
        key.meant().is_breadth_first() || key.meant().ranking() == Some(Ranking::Dijkstra);
    if !counts_up || shows_parents || !are_final {
        return None;
    }
    let wrong = numbers.iter().filter(|&&(room, value)| due(room) != Some(value));
    let &(room, value) =
        wrong.min_by_key(|&&(room, value)| due(room).map_or(value, |due| due.min(value)))?;

    let is_after = |other: Room| shown.get(&other) == Some(&before(room, value));
    let (cause, truth) = match due(room) {
        _ if !key.maze().is_floor(room) => (Some(Cause::Wall), "it is a wall".to_owned()),
        Some(due) if due < value => (None, format!("it should show {due}")),
        due => {
            let is_diagonal = DIAGONALS.iter().any(|&by| is_after(room.moved(by)));
            let truth =
                due.map_or("it cannot be reached".into(), |due| format!("it should show {due}"));
            (is_diagonal.then_some(Cause::Diagonal), truth)
        }
    };
    let explored = numbers.iter().filter(|cell| cell.1 < value).map(|cell| cell.0).collect();
    let moment = Some(Moment { explored, culprit: Some(room), ..Moment::default() });
    Some(Finding::wrong(
        Part::Explored,
        format!("{room} shows the distance {value}, but {truth}"),
        Fault { moment, ..Fault::of(cause) },
    ))
}
