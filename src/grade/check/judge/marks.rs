//! Judging the rooms that a search marked as explored.

use std::collections::HashSet;

use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Moment, Part};
use crate::grade::mistakes::bounds_bug::BoundsBug;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::follow::DIAGONALS;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::long_work::{heed_seldom, heeding};
use crate::maze::{Direction, Maze, Room};
use crate::search::Position;
use crate::text::counted;

/// Lenient, since programs mark at different times and may stop as soon as they see the exit.
pub fn judge(key: &AnswerKey, rooms: &[Room]) -> Finding {
    let maze = key.maze();
    let wrong = |culprit: Room, cause: Option<Cause>, detail: String| {
        let moment =
            Moment { explored: rooms.to_vec(), culprit: Some(culprit), ..Moment::default() };
        Finding::wrong(Part::Explored, detail, Fault { moment: Some(moment), ..Fault::of(cause) })
    };
    if let Some(&room) = rooms.iter().find(|&&room| !maze.is_floor(room)) {
        return wrong(room, Some(Cause::Wall), format!("it marks {room}, which is a wall"));
    }
    let mut beyond = rooms.iter().copied().filter(|&room| key.distance(room).is_none());
    if let Some(first) = beyond.clone().next() {
        let diagonal =
            beyond.find(|&room| DIAGONALS.iter().any(|&by| key.distance(room.moved(by)).is_some()));
        let (room, cause) = diagonal.map_or((first, Cause::Wall), |room| (room, Cause::Diagonal));
        return wrong(room, Some(cause), format!("it marks {room}, which cannot be reached"));
    }

    let marked: HashSet<Room> = heeding("room", rooms).copied().chain([key.entrance()]).collect();
    let farthest = heeding("room", rooms).filter_map(|&room| turn(key, room)).max().unwrap_or(0);
    let gaps = match key.meant().counts_cost() {
        true => gaps_by_any_estimate(key, &marked),
        false => gaps(key, &marked, farthest),
    };
    let Some(&(distance, room, _)) = gaps.iter().min() else {
        return Finding::correct(
            Part::Explored,
            format!("{} marked, as {} may", counted(rooms.len(), "room"), key.meant().title()),
        );
    };
    let size = maze.size();
    let explains = |bug: &BoundsBug| {
        bug.matters(size, key.entrance())
            && rooms.iter().all(|&room| bug.lets_in(size, room, room) || key.is_end(room))
            && gaps.iter().all(|gap| !bug.lets_in(size, gap.1.towards(gap.2.opposite()), gap.1))
    };
    let avoided = || {
        let is_one_side = gaps.len() > 1 && gaps.iter().all(|gap| gap.2 == gaps[0].2);
        is_one_side.then(|| SearchBug::Avoids(gaps[0].2))
    };
    let (cause, pattern) = if farthest <= distance {
        (Some(Cause::StoppedEarly), String::new())
    } else if let Some(bug) =
        BoundsBug::all().find(explains).map(SearchBug::Bounds).or_else(avoided)
    {
        (bug.cause(), format!("; it {}", bug.in_words(size)))
    } else {
        (None, String::new())
    };
    let measure = if key.meant().counts_cost() { "priority" } else { "distance" };
    wrong(
        room,
        cause,
        format!(
            "it leaves out {room}, at {measure} {distance}, which a correct search would have reached{pattern}"
        ),
    )
}

/// What decides when `room` is taken: its distance, or its priority by its cheapest way.
fn turn(key: &AnswerKey, room: Room) -> Option<u32> {
    let so_far = key.best_ways().to_room(room)?;
    let ranking = key.meant().ranking().filter(|ranking| ranking.counts_cost());
    Some(ranking.map_or(so_far, |by| by.priority(so_far, || key.exits().estimate(room))))
}

/// A room that must have been reached and is not marked, with its turn and the way in.
type Gap = (u32, Room, Direction);

/// A breadth-first search has looked round every room that is two moves nearer than the
/// `farthest` that it marks, or three nearer than the exit.
fn gaps(key: &AnswerKey, marked: &HashSet<Room>, farthest: u32) -> Vec<Gap> {
    let maze = key.maze();
    let has_seen_exit = || {
        heeding("room", marked).any(|&room| opens_onto_exit(maze, room))
            && grow_from_entrance(key, &Vec::from_iter(marked.iter().copied()))
    };
    let reach = match key.shortest() {
        Some(shortest) if key.meant().is_breadth_first() => {
            farthest.max(shortest.saturating_sub(1))
        }
        Some(_) if has_seen_exit() => 0,
        _ => u32::MAX,
    };
    let is_done = |room: &&Room| key.distance(**room).is_some_and(|distance| distance + 2 <= reach);
    unmarked_beside(key, heeding("room", marked).filter(is_done).copied(), marked)
}

/// Those by the usual estimate, unless there are none by a harmless one.
fn gaps_by_any_estimate(key: &AnswerKey, marked: &HashSet<Room>) -> Vec<Gap> {
    let has_no_gaps = |bug: &PriorityBug| {
        let in_hundredths = |room: Room| {
            let so_far = f64::from(key.best_ways().to_room(room)?);
            Some((100.0 * (so_far + bug.estimate(key, room)?)).round() as u32)
        };
        gaps_by_priority(key, marked, in_hundredths).is_empty()
    };
    let usual = gaps_by_priority(key, marked, |room| turn(key, room));
    let is_explained =
        !usual.is_empty() && PriorityBug::harmless_in(key.meant()).iter().any(has_no_gaps);
    if is_explained { Vec::new() } else { usual }
}

/// A room is marked only once a neighbour is taken, and by then every lower priority has been.
/// The marks must hold a cheapest path, too.
fn gaps_by_priority(
    key: &AnswerKey,
    marked: &HashSet<Room>,
    priority: impl Fn(Room) -> Option<u32>,
) -> Vec<Gap> {
    let maze = key.maze();
    let seen_at = |room: Room| maze.open_neighbours(room).filter_map(&priority).min();
    let exit_seen_at = maze.exits().filter_map(seen_at).min().unwrap_or(u32::MAX);
    let seen = heeding("room", marked).filter(|&&room| room != key.entrance());
    let reach = seen.filter_map(|&room| seen_at(room)).fold(exit_seen_at, u32::max);
    let mut gaps = unmarked_beside(key, heeding("room", marked).copied(), marked);

    let may_enter = |room: Room| marked.contains(&room) || opens_onto_exit(maze, room);
    let on_cheapest: Vec<Position> = key.best_ways().follow(may_enter).map(|(at, _)| at).collect();
    let onward = on_cheapest.iter().flat_map(|&here| key.best_ways().onward(here));
    let onward: HashSet<Room> = onward.map(|next| next.room).collect();
    let has_cheapest_path = onward.iter().any(|&room| maze.is_exit(room));
    gaps.retain(|(_, room, _)| {
        priority(*room) < Some(reach) || !has_cheapest_path && onward.contains(room)
    });
    gaps
}

fn opens_onto_exit(maze: &Maze, room: Room) -> bool {
    maze.open_neighbours(room).any(|next| maze.is_exit(next))
}

fn unmarked_beside(
    key: &AnswerKey,
    rooms: impl Iterator<Item = Room>,
    marked: &HashSet<Room>,
) -> Vec<Gap> {
    let maze = key.maze();
    let around = |room: Room| maze.open_sides(room).map(move |side| (room.towards(side), side));
    let neighbours = rooms.filter(|&room| !maze.is_exit(room)).flat_map(around);
    let unmarked = neighbours.filter(|(next, _)| !marked.contains(next) && !maze.is_exit(*next));
    unmarked.filter_map(|(next, side)| Some((turn(key, next)?, next, side))).collect()
}

/// Whether nearly all of `rooms` hang together with the entrance, as a search's marks do.
pub fn grow_from_entrance(key: &AnswerKey, rooms: &[Room]) -> bool {
    let mut left: HashSet<Room> =
        heeding("room", rooms).copied().chain(key.maze().exits()).collect();
    let (all, mut reached) = (left.len(), vec![key.entrance()]);
    while let Some(room) = reached.pop() {
        heed_seldom("room", (all - left.len()) as u64);
        reached.extend(room.surroundings().filter(|next| left.remove(next)));
    }
    5 * left.iter().filter(|&&room| !key.is_end(room)).count() <= rooms.len()
}
