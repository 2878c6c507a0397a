//! Judging the set of rooms that a search shows as visited.

use std::collections::VecDeque;

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Moment, Part};
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::bounds_bug::BoundsBug;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::grade::mistakes::simulation::DIAGONALS;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Direction, Room};
use crate::text::counted;

/// A few rooms apart from the rest may be a bug. With more, the symbol does not mean "visited".
const MOST_DISCONNECTED: Fraction = Fraction(1, 5);

/// When a queue holds a room at distance d, every room at distance d - 2 has been dequeued.
const MOVES_BEHIND: u32 = 2;

/// Estimates by a straight line are not whole numbers, so they are compared in hundredths.
const HUNDREDTHS: f64 = 100.0;

/// This is not strict, because programs mark a room as visited at different times, and may stop as
/// soon as they see the exit.
pub fn judge(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Finding, Stopped> {
    let maze = key.maze();
    let wrong = |wrong_room: Room, cause: Option<Cause>, detail: String| {
        let moment =
            Moment { explored: rooms.to_vec(), wrong_room: Some(wrong_room), ..Moment::default() };
        Ok(Finding::wrong(
            Part::Explored,
            detail,
            Fault { moment: Some(moment), ..Fault::of(cause) },
        ))
    };
    if let Some(&room) = rooms.iter().find(|&&room| !maze.is_floor(room)) {
        return wrong(
            room,
            Some(Cause::Wall),
            format!("Your program marked {room} as explored, but it is a wall"),
        );
    }
    let mut unreachable = rooms.iter().copied().filter(|&room| key.distance(room).is_none());
    if let Some(first) = unreachable.clone().next() {
        let diagonal = unreachable
            .find(|&room| DIAGONALS.iter().any(|&by| key.distance(room.moved(by)).is_some()));
        let (room, cause) = diagonal.map_or((first, Cause::Wall), |room| (room, Cause::Diagonal));
        return wrong(
            room,
            Some(cause),
            format!("Your program marked {room} as explored, but there is no path to it"),
        );
    }

    let visited =
        RoomSet::of(maze.size(), rooms.iter().copied().chain([key.entrance()]), interrupt)?;
    let farthest = rooms.iter().filter_map(|&room| priority_of(key, room)).max().unwrap_or(0);
    let gaps = match key.algorithm().counts_cost() {
        true => gaps_by_any_estimate(key, &visited, interrupt)?,
        false => gaps(key, &visited, farthest, interrupt)?,
    };
    let Some(&Gap { priority: distance, room, .. }) = gaps.iter().min() else {
        return Ok(Finding::correct(
            Part::Explored,
            format!(
                "{} marked, which is possible for {}",
                counted(rooms.len(), "room"),
                key.algorithm().title()
            ),
        ));
    };
    let size = maze.size();
    let explains = |bug: &BoundsBug| {
        bug.matters(size, key.entrance())
            && rooms.iter().all(|&room| bug.lets_in(size, room, room) || key.is_end(room))
            && gaps
                .iter()
                .all(|gap| !bug.lets_in(size, gap.room.towards(gap.way_in.opposite()), gap.room))
    };
    let avoided = || {
        let is_one_side = gaps.len() > 1 && gaps.iter().all(|gap| gap.way_in == gaps[0].way_in);
        is_one_side.then(|| SearchBug::Avoids(gaps[0].way_in))
    };
    let (cause, pattern) = if farthest <= distance {
        (Some(Cause::StoppedEarly), String::new())
    } else if let Some(bug) =
        BoundsBug::all().find(explains).map(SearchBug::Bounds).or_else(avoided)
    {
        (bug.cause(), format!(". Your search {}", bug.in_words(size)))
    } else {
        (None, String::new())
    };
    let measure = if key.algorithm().counts_cost() { "priority" } else { "distance" };
    wrong(
        room,
        cause,
        format!(
            "Your program did not explore {room}, at {measure} {distance}. A correct search explores it{pattern}"
        ),
    )
}

/// What decides when `room` is taken: its distance, or its priority by its cheapest way.
fn priority_of(key: &AnswerKey, room: Room) -> Option<u32> {
    let so_far = key.best_ways().to_room(room)?;
    let ranking = key.algorithm().ranking().filter(|ranking| ranking.counts_cost());
    Some(ranking.map_or(so_far, |by| by.priority(so_far, || key.exits().estimate(room))))
}

/// A room that a correct search would have visited, and that the output leaves out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    priority: u32,
    room: Room,
    way_in: Direction,
}

/// The gaps of a search without costs. A breadth-first search has expanded every room that is two
/// moves nearer than the `farthest` visited room, or three moves nearer than the exit.
fn gaps(
    key: &AnswerKey,
    visited: &RoomSet<'_>,
    farthest: u32,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Gap>, Stopped> {
    let maze = key.maze();
    let mut beside_exits = maze.exits().flat_map(|exit| maze.open_neighbours(exit));
    let has_seen_exit = beside_exits.any(|room| visited.contains(room));
    let reach = match key.shortest() {
        Some(shortest) if key.algorithm().is_breadth_first() => {
            farthest.max(shortest.saturating_sub(1))
        }
        Some(_)
            if has_seen_exit
                && are_connected_to_entrance(key, &Vec::from_iter(visited.iter()), interrupt)? =>
        {
            0
        }
        _ => u32::MAX,
    };
    let is_done =
        |room: Room| key.distance(room).is_some_and(|distance| distance + MOVES_BEHIND <= reach);
    unvisited_neighbours(key, visited, is_done, interrupt)
}

/// The gaps under the usual estimate, unless a harmless other estimate leaves none.
fn gaps_by_any_estimate(
    key: &AnswerKey,
    visited: &RoomSet<'_>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Gap>, Stopped> {
    let usual = gaps_by_priority(key, visited, |room| priority_of(key, room), interrupt)?;
    for bug in PriorityBug::harmless_in(key.algorithm()) {
        let in_hundredths = |room: Room| {
            let so_far = f64::from(key.best_ways().to_room(room)?);
            Some((HUNDREDTHS * (so_far + bug.estimate(key, room)?)).round() as u32)
        };
        if usual.is_empty() || gaps_by_priority(key, visited, in_hundredths, interrupt)?.is_empty()
        {
            return Ok(Vec::new());
        }
    }
    Ok(usual)
}

/// A room is visited only after a neighbour is taken, and by then every room with a lower priority
/// has been taken. The visited rooms must also contain a cheapest path.
fn gaps_by_priority(
    key: &AnswerKey,
    visited: &RoomSet<'_>,
    priority: impl Fn(Room) -> Option<u32>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Gap>, Stopped> {
    let maze = key.maze();
    let seen_at = |room: Room| maze.open_neighbours(room).filter_map(&priority).min();
    let exit_seen_at = maze.exits().filter_map(seen_at).min().unwrap_or(u32::MAX);
    let seen = visited.iter().filter(|&room| room != key.entrance());
    let mut reach = exit_seen_at;
    for room in interruptible(interrupt, "room", seen) {
        reach = reach.max(seen_at(room?).unwrap_or(0));
    }
    let mut gaps = unvisited_neighbours(key, visited, |_| true, interrupt)?;

    let is_beside_exit = |room: Room| maze.open_neighbours(room).any(|next| maze.is_exit(next));
    let on_cheapest = key.best_ways().follow(|room| visited.contains(room) || is_beside_exit(room));
    let onward = on_cheapest.flat_map(|(here, _)| key.best_ways().onward(here));
    let onward = RoomSet::of(maze.size(), onward.map(|next| next.room), interrupt)?;
    let has_cheapest_path = maze.exits().any(|exit| onward.contains(exit));
    gaps.retain(|&Gap { room, .. }| {
        priority(room) < Some(reach) || !has_cheapest_path && onward.contains(room)
    });
    Ok(gaps)
}

/// The neighbours that a search must have found from the rooms that it `is_done` with, and left
/// out.
fn unvisited_neighbours(
    key: &AnswerKey,
    visited: &RoomSet<'_>,
    is_done: impl Fn(Room) -> bool,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Gap>, Stopped> {
    let maze = key.maze();
    let is_expanded = |&room: &Room| visited.contains(room) && !maze.is_exit(room) && is_done(room);
    let found = visited.iter().filter(is_expanded).flat_map(|room| maze.open_neighbours(room));
    let found = RoomSet::of(maze.size(), found, interrupt)?;
    let mut gaps = Vec::new();
    for room in found.iter().filter(|&room| !visited.contains(room) && !maze.is_exit(room)) {
        let ways_in = maze.open_sides(room).filter(|&side| is_expanded(&room.towards(side)));
        gaps.extend(ways_in.filter_map(|side| {
            Some(Gap { priority: priority_of(key, room)?, room, way_in: side.opposite() })
        }));
    }
    Ok(gaps)
}

/// Whether nearly all of `rooms` are connected to the entrance, as the visited rooms of a search
/// are.
pub fn are_connected_to_entrance(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    let maze = key.maze();
    let all = RoomSet::of(maze.size(), rooms.iter().copied().chain(maze.exits()), interrupt)?;
    let mut connected = RoomSet::new(maze.size(), interrupt);
    let mut queue = VecDeque::from([key.entrance()]);
    while let Some(room) = queue.pop_front() {
        for next in room.surroundings() {
            if all.contains(next) && connected.insert(next)? {
                queue.push_back(next);
            }
        }
    }
    let apart = all.iter().filter(|&room| !connected.contains(room) && !key.is_end(room));
    Ok(Fraction::of(apart.count(), rooms.len()) <= MOST_DISCONNECTED)
}
