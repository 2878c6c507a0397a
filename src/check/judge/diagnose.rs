//! Naming the mistake behind a wrong order.
//!
//! One wrong step rarely tells: taking the newest room could be a stack, a
//! diagonal or a lost room. So each mistake is tried as a set of rules, and
//! one that explains the whole output is preferred to a guess from the step.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::fence::Fence;
use super::follow::{DIAGONALS, Follower, Rules, Taking};
use super::one_step::{Mistake, from_one_step, is_first_in_first_out, some_of};
use crate::check::algorithm::Algorithm;
use crate::check::answer_key::AnswerKey;
use crate::check::finding::Cause;
use crate::check::misranking::Misranking;
use crate::maze::{Direction, MazeKind, Offset, Room};

/// A search of another maze both enters our walls and passes by our floor. A bug does one or the other.
pub fn is_of_another_maze(key: &AnswerKey, rooms: &[Room]) -> bool {
    let maze = key.maze();
    let is_on_floor =
        maze.kind() == MazeKind::Blocks && rooms.iter().all(|&room| maze.is_floor(room));
    if is_on_floor || rooms.last().is_some_and(|&last| maze.is_exit(last)) {
        return false;
    }
    let mut printed = HashSet::new();
    let rooms: Vec<Room> = rooms.iter().copied().filter(|&room| printed.insert(room)).collect();
    let is_through_wall = |room: &&Room| {
        !maze.is_floor(**room) || !maze.open_neighbours(**room).any(|next| printed.contains(&next))
    };
    let early = rooms[..rooms.len() / 2].iter().filter(|&&room| maze.is_floor(room));
    let neighbours = early.flat_map(|&room| maze.open_neighbours(room));
    let is_passed_by = |room: &Room| !printed.contains(room) && !maze.is_exit(*room);
    printed.iter().filter(is_through_wall).count() >= 2
        && neighbours.filter(is_passed_by).count() >= 2
}

/// What a search may do that a correct one does not.
#[derive(Clone)]
enum Habit {
    TakesNewest,
    TakesOldest,
    Misranks(Misranking),
    Avoids(Direction),
    StaysWithin(Fence),
    CrossesWalls,
    GoesDiagonally,
}

/// A habit that explains this many more steps is named, though the output is cut off or has a second bug.
const ENOUGH_TO_NAME: usize = 10;

/// The mistake at `rooms[at]`, which `follower` has come up to.
pub fn first_mistake(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    follower: &Follower<'_>,
) -> Mistake {
    let Some((habit, is_proven)) = best_habit(key, rooms, at, follower) else {
        return from_one_step(key, rooms, at, follower);
    };

    let due = some_of(&follower.due());
    let takes =
        |why: &str| format!("it dequeues {}, {why}", rooms.get(at).unwrap_or(&key.entrance()));
    let (cause, detail) = match habit {
        Habit::TakesNewest => {
            (Some(Cause::Stack), takes(&format!("the newest room, but the oldest is {due}")))
        }
        Habit::TakesOldest => {
            (None, takes(&format!("the oldest room, as a queue would, but the newest is {due}")))
        }
        Habit::Misranks(misranking) => {
            let Mistake { cause, detail, .. } = from_one_step(key, rooms, at, follower);
            let detail = format!("{detail}; it {}", misranking.habit());
            let misrankings =
                if is_proven { misrankings_that_give(key, rooms) } else { vec![misranking] };
            return Mistake { cause, detail, is_proven, misrankings };
        }
        Habit::Avoids(side) => (
            Some(Cause::MissingDirection),
            format!("{due} is due, but the search never goes {}", side.name()),
        ),
        Habit::StaysWithin(fence) => {
            (Some(Cause::Bounds), format!("{due} is due, but the search {}", fence.habit))
        }
        Habit::CrossesWalls if !key.maze().is_floor(rooms[at]) => {
            (Some(Cause::Wall), takes("which is a wall"))
        }
        Habit::CrossesWalls => (Some(Cause::Wall), takes("which it reached through a wall")),
        Habit::GoesDiagonally => {
            (Some(Cause::Diagonal), takes("which it reached by a diagonal move"))
        }
    };
    Mistake { is_proven, ..Mistake::guess(cause, detail) }
}

/// The first habit that gives the whole output, with `true`, or else the one that goes furthest along it.
fn best_habit(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    sound: &Follower<'_>,
) -> Option<(Habit, bool)> {
    let has_ended = at == rooms.len();
    // After a step or two, any stop looks like a missing direction.
    if has_ended && (at == 1 || at == 2 && sound.waiting().count() == 1) {
        return None;
    }
    let could_show =
        |habit: &Habit| !has_ended || matches!(habit, Habit::Avoids(_) | Habit::StaysWithin(_));

    let mut partial = Vec::new();
    for (habit, rules) in suspects(key).into_iter().filter(|(habit, _)| could_show(habit)) {
        let mut follower = Follower::new(key, rules);
        if follower.explains(rooms) {
            return Some((habit, true));
        }
        partial.push((habit, follower.taken_count()));
    }
    let (habit, taken) = partial.into_iter().min_by_key(|&(_, taken)| Reverse(taken))?;
    // A queue that keeps one room at a time goes deep too, but never comes back for the others.
    let may_be_losses = || matches!(habit, Habit::TakesNewest) && is_first_in_first_out(rooms);
    (taken >= sound.taken_count() + ENOUGH_TO_NAME && !may_be_losses()).then_some((habit, false))
}

/// Each habit as a set of rules. Where two give the same output, the first is named.
fn suspects(key: &AnswerKey) -> Vec<(Habit, Rules)> {
    let mut suspects = wrong_turns(key);
    for sound in Rules::all_for(key.meant()) {
        let with_moves = |without: Option<Direction>, extra: &[Offset]| {
            let moves = Direction::ALL
                .into_iter()
                .filter(|&side| Some(side) != without)
                .map(Direction::offset);
            Rules { moves: moves.chain(extra.iter().copied()).collect(), ..sound.clone() }
        };
        suspects
            .extend(Direction::ALL.map(|side| (Habit::Avoids(side), with_moves(Some(side), &[]))));
        for fence in Fence::all(key.maze().size(), key.entrance()) {
            suspects.push((
                Habit::StaysWithin(fence.clone()),
                Rules { fence: Some(fence), ..sound.clone() },
            ));
        }
        suspects.push((Habit::CrossesWalls, Rules { crosses_walls: true, ..sound.clone() }));
        suspects.push((Habit::GoesDiagonally, with_moves(None, &DIAGONALS)));
        // One entry in the table of moves may be mistyped, or one too many.
        for (extra, without) in DIAGONALS.into_iter().flat_map(|extra| {
            Direction::ALL.map(Some).into_iter().chain([None]).map(move |side| (extra, side))
        }) {
            suspects.push((Habit::GoesDiagonally, with_moves(without, &[extra])));
        }
    }
    suspects
}

/// On one maze several may fit. Other mazes can then tell them apart.
fn misrankings_that_give(key: &AnswerKey, rooms: &[Room]) -> Vec<Misranking> {
    let fitting = wrong_turns(key).into_iter().filter_map(|(habit, rules)| {
        let Habit::Misranks(misranking) = habit else { return None };
        Follower::new(key, rules).explains(rooms).then_some(misranking)
    });
    fitting.collect()
}

/// The habits that take the right rooms, in the wrong order.
fn wrong_turns(key: &AnswerKey) -> Vec<(Habit, Rules)> {
    let like = |other: Algorithm, habit: Habit| -> Vec<_> {
        Rules::all_for(other).into_iter().map(|rules| (habit.clone(), rules)).collect()
    };
    match key.meant() {
        Algorithm::BreadthFirst => like(Algorithm::DepthFirst, Habit::TakesNewest),
        Algorithm::DepthFirst => like(Algorithm::BreadthFirst, Habit::TakesOldest),
        Algorithm::Ranked(ranking) => {
            let with_rules = |flaw| match flaw {
                Misranking::AnotherSearch(other) => like(other, Habit::Misranks(flaw)),
                _ => {
                    let taking = Taking::Lowest(ranking, Some(flaw));
                    vec![(Habit::Misranks(flaw), Rules { taking, ..Rules::correct() })]
                }
            };
            Misranking::all_for(ranking).into_iter().flat_map(with_rules).collect()
        }
    }
}
