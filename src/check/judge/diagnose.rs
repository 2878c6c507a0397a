//! Naming the mistake behind a wrong order.
//!
//! One wrong step rarely tells: taking the newest room could be a stack, a
//! diagonal or a lost room. So each mistake is tried as a set of rules, and
//! one that explains the whole output is preferred to a guess from the step.

use std::collections::HashSet;

use super::follow::{DIAGONALS, Follower, Rules, Taking};
use crate::check::answer_key::AnswerKey;
use crate::check::judgement::Cause;
use crate::maze::{Direction, MazeKind, Offset, Room};
use crate::text::listed;

/// A search of another maze both enters our walls and passes by our floor. A bug does one or the other.
pub fn is_of_another_maze(key: &AnswerKey, rooms: &[Room]) -> bool {
    let maze = key.maze();
    if maze.kind() == MazeKind::Blocks && rooms.iter().all(|&room| maze.is_floor(room)) {
        return false;
    }
    let printed: HashSet<Room> = rooms.iter().copied().collect();
    let is_through_wall = |room: &&Room| {
        !maze.is_floor(**room)
            || !maze.open_sides(**room).any(|side| printed.contains(&room.towards(side)))
    };
    let early = rooms[..rooms.len() / 2].iter().filter(|&&room| maze.is_floor(room));
    let neighbours =
        early.flat_map(|&room| maze.open_sides(room).map(move |side| room.towards(side)));
    let is_passed_by = |room: &Room| !printed.contains(room) && !maze.is_exit(*room);
    printed.iter().filter(is_through_wall).count() >= 2
        && neighbours.filter(is_passed_by).count() >= 2
}

/// The cause and a description of the mistake at `rooms[at]`, which `follower` has come up to.
pub fn first_mistake(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    follower: &Follower<'_>,
) -> (Option<Cause>, String) {
    let maze = key.maze();
    let explains = |rules: Rules| {
        let mut follower = Follower::new(maze, key.entrance(), rules);
        follower.follow(rooms) == rooms.len() && follower.is_complete()
    };
    let with_moves = |without: Option<Direction>, extra: &[Offset]| {
        let moves =
            Direction::ALL.into_iter().filter(|&side| Some(side) != without).map(Direction::offset);
        Rules { moves: moves.chain(extra.iter().copied()).collect(), ..Rules::correct() }
    };
    let batch = follower.batch(Taking::Oldest);
    let due = listed(batch.iter().map(|waiting| waiting.room), "or");
    let missing = Direction::ALL.into_iter().find(|&side| explains(with_moves(Some(side), &[])));
    let never_goes = |side: Direction| {
        (
            Some(Cause::MissingDirection),
            format!("{due} is due, but the search never goes {}", side.name()),
        )
    };

    let Some(&room) = rooms.get(at) else {
        // After a step or two, any stop looks like a missing direction.
        return match missing.filter(|_| at > 2 || follower.waiting().count() > 1) {
            Some(side) => never_goes(side),
            None => (Some(Cause::StoppedEarly), format!("the output has ended, but {due} is due")),
        };
    };
    let takes = |cause: Cause, why: &str| (Some(cause), format!("it dequeues {room}, {why}"));
    if !maze.is_floor(room) {
        return takes(
            Cause::Wall,
            if maze.size().contains(room) {
                "which is a wall"
            } else {
                "which is outside the grid"
            },
        );
    }
    let stack = || takes(Cause::Stack, &format!("the newest room, but the oldest is {due}"));
    let diagonal = || takes(Cause::Diagonal, "which it reached by a diagonal move");
    let through_wall = || takes(Cause::Wall, "which it reached through a wall");
    let sides = || Direction::ALL.into_iter().map(Some).chain([None]);

    if [Taking::Newest, Taking::Deepest]
        .into_iter()
        .any(|taking| explains(Rules { taking, ..Rules::correct() }))
    {
        return stack();
    } else if let Some(side) = missing {
        return never_goes(side);
    } else if maze.kind() != MazeKind::Blocks
        && explains(Rules { crosses_walls: true, ..Rules::correct() })
    {
        return through_wall();
    } else if explains(with_moves(None, &DIAGONALS))
        || DIAGONALS.iter().any(|&extra| sides().any(|side| explains(with_moves(side, &[extra]))))
    {
        return diagonal();
    }

    let is_taken_at = |by: Offset| follower.is_taken(room.moved(by));
    let is_newest = follower.batch(Taking::Newest).iter().any(|waiting| waiting.room == room);
    // A dropped room may be found again later, from another side.
    let due_distance = batch.first().and_then(|waiting| key.distance(waiting.room));
    let mut soon = rooms[at..]
        .iter()
        .take_while(|&&later| key.distance(later) <= due_distance.map(|distance| distance + 1));
    let is_passed_over = !soon.any(|later| batch.iter().any(|waiting| waiting.room == *later));
    let comes_back =
        rooms[at..].iter().any(|later| batch.iter().any(|waiting| waiting.room == *later));
    match follower.is_waiting(room) {
        true if is_passed_over && !(is_newest && comes_back && follower.waiting().count() > 3) => {
            takes(Cause::LostRoom, &format!("and passes over {due}"))
        }
        true if is_newest && is_passed_over => stack(),
        true => (None, format!("it dequeues {room}, but {due} has waited longer")),
        false if Direction::ALL.into_iter().map(Direction::offset).any(is_taken_at) => {
            through_wall()
        }
        false if wraps_round(key, room, follower) => {
            takes(Cause::Wall, "which it reached by leaving the grid and coming round")
        }
        false if DIAGONALS.into_iter().any(is_taken_at) => diagonal(),
        false => (None, format!("it dequeues {room}, which is not on the queue")),
    }
}

/// Whether `room` is on an edge, across the grid from a room that was taken.
fn wraps_round(key: &AnswerKey, room: Room, follower: &Follower<'_>) -> bool {
    let last = key.maze().size().last_room();
    let across = [
        (room.row == 0, Room::new(last.row, room.col)),
        (room.row == last.row, Room::new(0, room.col)),
        (room.col == 0, Room::new(room.row, last.col)),
        (room.col == last.col, Room::new(room.row, 0)),
        // In one flat array, a row's end touches the next row's start.
        (room.col == 0, Room::new(room.row.wrapping_sub(1), last.col)),
        (room.col == last.col, Room::new(room.row + 1, 0)),
    ];
    across.into_iter().any(|(is_on_edge, other)| is_on_edge && follower.is_taken(other))
}
