//! Judging a path.

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::best_ways::Measure;
use crate::grade::check::finding::{Fault, Finding, Moment, Part};
use crate::grade::mistakes::cause::Cause;
use crate::maze::{Direction, Passage, Room};
use crate::search::Obstacle;
use crate::text::counted;

/// Two rooms alone may be the entrance and the exit, printed for information.
const FEWEST_ROOMS: usize = 3;

/// A wrong path may take a short cut, but a list much shorter than the right path is not one.
const SHORTEST_WRONG_PATH: Fraction = Fraction(2, 3);

/// A wall is rarely thicker than three rooms, so a longer jump is something else.
const LONGEST_JUMP: usize = 4;

/// One move into a wall may be a bug. Two, on a path that misses our exit, suggest another maze.
const FEWEST_WALLS_WITHOUT_EXIT: usize = 2;

/// A path that does end at our exit needs more evidence.
const FEWEST_WALLS_WITH_EXIT: usize = 3;

/// A straight path has one room more than its moves, and one small detour adds two.
const MOST_EXTRA_ROOMS: u64 = 3;

/// `rooms` from the entrance, with either end put back if it was left unprinted.
fn completed(key: &AnswerKey, rooms: impl Iterator<Item = Room>) -> Option<Vec<Room>> {
    let (maze, entrance, mut rooms) = (key.maze(), key.entrance(), rooms.peekable());
    let first = *rooms.peek()?;
    if first != entrance && !first.is_touching(entrance) {
        return None;
    }
    let mut rooms: Vec<Room> =
        (first != entrance).then_some(entrance).into_iter().chain(rooms).collect();
    let last = *rooms.last()?;
    if maze.is_floor(last) && !maze.is_exit(last) {
        rooms.extend(last.neighbours().find(|&next| maze.is_exit(next)));
    }
    // Either end may also be printed twice.
    if matches!(rooms[..], [first, second, ..] if first == second) {
        rooms.remove(0);
    }
    if matches!(rooms[..], [.., before, last] if before == last) {
        rooms.pop();
    }
    Some(rooms)
}

fn either_way(key: &AnswerKey, rooms: &[Room]) -> impl Iterator<Item = Vec<Room>> {
    completed(key, rooms.iter().copied())
        .into_iter()
        .chain(completed(key, rooms.iter().rev().copied()))
}

fn ends_at_exit(key: &AnswerKey, rooms: &[Room]) -> bool {
    rooms.last().is_some_and(|&last| key.maze().is_exit(last))
}

/// Whether each room shares a side with the one before.
pub fn is_a_walk(rooms: &[Room]) -> bool {
    rooms.windows(2).all(|two| two[0].direction_to(two[1]).is_some())
}

pub fn joins_the_ends(key: &AnswerKey, rooms: &[Room]) -> bool {
    let Some((&first, &last)) = rooms.first().zip(rooms.last()) else { return false };
    either_way(key, &[first, last]).any(|ends| ends_at_exit(key, &ends))
}

/// Where a path ends, if `rooms` are a path with some other list after it.
pub fn end_of_leading(key: &AnswerKey, rooms: &[Room]) -> Option<usize> {
    let end = 1 + rooms.iter().position(|&room| key.maze().is_exit(room))?;
    let (path, rest) = rooms.split_at(end);
    let begins_again = rest.first() == Some(&key.entrance());
    (begins_again && path.len() >= FEWEST_ROOMS && path[0] == key.entrance() && is_a_walk(path))
        .then_some(end)
}

/// Where a path begins, if `rooms` are some other list with a path after it.
pub fn start_of_trailing(key: &AnswerKey, rooms: &[Room]) -> Option<usize> {
    let walked = rooms.windows(2).rev().take_while(|two| two[0].is_touching(two[1])).count();
    let walk = rooms.len().checked_sub(walked + 1)?;
    let last = *rooms.last()?;
    // The path begins at the other end, or beside it if that is left unprinted.
    let is_near_exit = |room: Room| key.is_by_an_end(room) && !room.is_touching(key.entrance());
    let runs_forwards = key.maze().is_exit(last) || last != key.entrance() && is_near_exit(last);
    let is_other_end =
        |room: Room| if runs_forwards { room == key.entrance() } else { key.maze().is_exit(room) };
    let start = (walk..rooms.len() - 1).rev().find(|&at| is_other_end(rooms[at])).unwrap_or(walk);

    // A path uses rooms that the order has listed before. The end of a depth-first order does not.
    let (before, path) = rooms.split_at(start);
    let is_covered = before.contains(path.get(path.len() / 2)?);
    // Both ends may be left out.
    let is_long_enough =
        Fraction::of(path.len() + 2, key.shortest()? as usize) > SHORTEST_WRONG_PATH;
    (is_covered && is_long_enough && path.len() > 1 && joins_the_ends(key, path)).then_some(start)
}

/// `None` if the rooms neither begin nor end at an end of the maze.
pub fn judge(key: &AnswerKey, printed: &[Room]) -> Option<Finding> {
    let findings = either_way(key, printed).map(|rooms| {
        let (moves, cost) = (Some(rooms.len() - 1), Some(key.maze().cost_along(&rooms)));
        let finding = Finding { moves, cost, ..judge_walk(key, &rooms) };
        (finding, !ends_at_exit(key, &rooms))
    });
    let best =
        findings.min_by_key(|(finding, misses_the_exit)| (finding.verdict, *misses_the_exit));
    best.map(|(finding, _)| finding).or_else(|| judge_unfinished(key, printed))
}

/// A path that is traced back from the exit may stop too soon, or repeat without end.
fn judge_unfinished(key: &AnswerKey, printed: &[Room]) -> Option<Finding> {
    let (&first, &last) = printed.first().zip(printed.last())?;
    let other_end =
        [(first, last), (last, first)].into_iter().find(|&(end, _)| key.maze().is_exit(end))?.1;

    let detail =
        format!("Your path goes from the exit to {other_end}, but does not reach the entrance");
    let moment =
        Moment { path: printed.to_vec(), wrong_room: Some(other_end), ..Moment::default() };
    let fault =
        Fault { step: Some(printed.len() as u64), moment: Some(moment), ..Fault::default() };
    (is_a_walk(printed) && printed.len() >= FEWEST_ROOMS)
        .then(|| Finding::wrong(Part::Path, detail, fault))
}

/// Judges `rooms`, which begin at the entrance.
fn judge_walk(key: &AnswerKey, rooms: &[Room]) -> Finding {
    let maze = key.maze();
    let wrong = |at: usize, cause: Option<Cause>, detail: String| {
        let is_proven = cause == Some(Cause::NotShortest);
        let moment = Moment {
            path: rooms[..at].to_vec(),
            wrong_room: rooms.get(at).copied(),
            ..Moment::default()
        };
        Finding::wrong(
            Part::Path,
            detail,
            Fault { step: Some(at as u64), is_proven, moment: Some(moment), ..Fault::of(cause) },
        )
    };
    let (mut position, mut first_detour) = (key.start(), None);
    for (at, &room) in rooms.iter().enumerate().skip(1) {
        let here = position.room;

        let (cause, what) = match here.direction_to(room).map(|side| position.walk(maze, side)) {
            Some(Ok(next)) => {
                let is_detour = !key.best_ways().is_best_move(position, next);
                (position, first_detour) = (next, first_detour.or(is_detour.then_some(at)));
                continue;
            }
            _ if is_of_another_maze(key, rooms) => return Finding::of_another_maze(Part::Path),
            Some(Err(Obstacle::LockedDoor(colour))) => {
                (Some(Cause::Wall), format!("goes through a door without the {colour} key"))
            }
            Some(Err(_)) if maze.size().contains(room) => {
                (Some(Cause::Wall), "goes into a wall".into())
            }
            Some(Err(_)) => (Some(Cause::Wall), "leaves the grid".into()),
            None if here.is_touching(room) => (Some(Cause::Diagonal), "is diagonal".into()),
            None if jumps_a_wall(key, here, room) => {
                (Some(Cause::Wall), "goes through a wall".into())
            }
            None => (None, "is a jump between rooms that do not touch".into()),
        };
        return wrong(at, cause, format!("Move {at} of your path, from {here} to {room}, {what}"));
    }
    let moves = counted(rooms.len() - 1, "move");
    let cost = maze.cost_along(rooms);
    let is_by_cost = key.best_ways().measure() == Measure::Cost;
    match (first_detour, key.best_ways().to_exit()) {
        _ if !maze.is_exit(position.room) => wrong(
            rooms.len(),
            Some(Cause::StoppedEarly),
            format!(
                "Your path ends at {} after {moves}, but that room is not an exit",
                position.room
            ),
        ),
        (Some(at), Some(best)) if key.algorithm().finds_the_best() => {
            let amount = if is_by_cost { format!("costs {cost}") } else { format!("has {moves}") };
            let mut finding = wrong(
                at,
                Some(Cause::NotShortest),
                format!(
                    "Your path {amount}, but {best} is possible. Move {at} is the first move that is not on a best path"
                ),
            );
            if is_by_cost && key.shortest() == Some(rooms.len() as u32 - 1) {
                finding.detail += ". It has the smallest number of moves, so your program may be ignoring the costs";
            }
            finding
        }
        (Some(_), _) => Finding::correct(Part::Path, format!("a valid path, of {moves}")),
        _ if is_by_cost => {
            Finding::correct(Part::Path, format!("a cheapest path, of {moves} that cost {cost}"))
        }
        _ => Finding::correct(Part::Path, format!("a shortest path, of {moves}")),
    }
}

/// A path that is drawn through a wall may leave the wall's symbol in place.
fn jumps_a_wall(key: &AnswerKey, from: Room, to: Room) -> bool {
    let is_a_wall_between = |side| {
        let ahead =
            std::iter::successors(Some(from.towards(side)), |room| Some(room.towards(side)));
        ahead.take(LONGEST_JUMP).find(|&room| key.maze().is_floor(room)) == Some(to)
    };
    Direction::ALL.into_iter().any(is_a_wall_between)
}

/// A search that ignores walls goes straight to the exit. A path that goes through walls and also
/// makes detours belongs to another maze.
fn is_of_another_maze(key: &AnswerKey, rooms: &[Room]) -> bool {
    let maze = key.maze();
    // Even counting from 1, no maze has a room so far out.
    if rooms.iter().any(|room| room.row.cast_signed().min(room.col.cast_signed()) < -1) {
        return false;
    }
    let is_blocked = |two: &&[Room]| {
        let side = two[0].direction_to(two[1]);
        !maze.is_floor(two[1])
            || maze.is_floor(two[0])
                && side.is_some_and(|side| maze.passage(two[0], side) == Passage::Wall)
    };
    let (first, last) = (rooms[0], rooms[rooms.len() - 1]);
    let straight = u64::from(first.moves_from(last));
    let is_inside = rooms.iter().all(|&room| maze.size().contains(room));
    let walls = rooms.windows(2).filter(is_blocked).count();
    walls >= FEWEST_WALLS_WITHOUT_EXIT && !maze.is_exit(last)
        || walls >= FEWEST_WALLS_WITH_EXIT
            && is_inside
            && rooms.len() as u64 > straight + MOST_EXTRA_ROOMS
}
