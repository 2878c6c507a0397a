//! Naming the mistake behind a wrong order.
//!
//! One wrong step is rarely enough: a program that takes the newest room may use a stack, move
//! diagonally or lose a room. So each known mistake is simulated, and one that explains the whole
//! output is preferred to a guess from one step.

use std::cmp::Reverse;

use super::one_step::{Mistake, from_one_step, is_first_in_first_out, some_of};
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::grade::mistakes::simulation::{Rules, Simulation};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{MazeKind, Room};

/// One room that does not fit the maze may be a single mistake of the program.
const FEWEST_MISFITS: usize = 2;

/// After only this many steps, any early stop looks like a missing direction.
const TOO_FEW_STEPS: usize = 2;

/// A search of another maze both enters our walls and misses our floor. A bug does only one of
/// these.
pub fn is_of_another_maze(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    let maze = key.maze();
    let is_on_floor =
        maze.kind() == MazeKind::Blocks && rooms.iter().all(|&room| maze.is_floor(room));
    if is_on_floor || rooms.last().is_some_and(|&last| maze.is_exit(last)) {
        return Ok(false);
    }
    let mut printed = RoomSet::new(maze.size(), interrupt);
    let rooms = printed.insert_all(rooms.iter().copied())?;
    let is_through_wall = |room: &&Room| {
        !maze.is_floor(**room) || !maze.open_neighbours(**room).any(|next| printed.contains(next))
    };
    // A search has had time to take the neighbours of the first half of its rooms.
    let early = rooms[..rooms.len() / 2].iter().filter(|&&room| maze.is_floor(room));
    let neighbours = early.flat_map(|&room| maze.open_neighbours(room));
    let is_missed = |room: &Room| !printed.contains(*room) && !maze.is_exit(*room);
    Ok(rooms.iter().filter(is_through_wall).take(FEWEST_MISFITS).count() == FEWEST_MISFITS
        && neighbours.filter(is_missed).take(FEWEST_MISFITS).count() == FEWEST_MISFITS)
}

/// A bug that explains this many more steps than a correct search is named, even if it does not
/// explain them all: the output may be cut off, or have a second bug.
const ENOUGH_TO_NAME: usize = 10;

/// The mistake at `rooms[at]`. The `simulation` has taken the rooms before it.
pub fn first_mistake(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    simulation: &Simulation<'_>,
    interrupt: &dyn Interrupt,
) -> Result<Mistake, Stopped> {
    let Some((bug, is_proven)) = best_bug(key, rooms, at, simulation, interrupt)? else {
        return from_one_step(key, rooms, at, simulation, interrupt);
    };

    let expected = some_of(&simulation.expected());
    let takes = |why: &str| {
        format!("your program dequeued {}, {why}", rooms.get(at).unwrap_or(&key.entrance()))
    };
    let detail = match bug {
        SearchBug::TakesNewest => {
            takes(&format!("which is the newest room. It should dequeue the oldest: {expected}"))
        }
        SearchBug::TakesOldest => takes(&format!(
            "which is the oldest room. A stack should remove the newest: {expected}"
        )),
        SearchBug::Priority(bug) => {
            let Mistake { cause, detail, .. } =
                from_one_step(key, rooms, at, simulation, interrupt)?;
            let detail = format!("{detail}. Your search {}", bug.in_words());
            let priority_bugs =
                if is_proven { priority_bugs_that_give(key, rooms, interrupt)? } else { vec![bug] };
            return Ok(Mistake { cause, detail, is_proven, priority_bugs });
        }
        SearchBug::Avoids(_) | SearchBug::Bounds(_) => {
            format!(
                "your program should dequeue {expected}. Your search {}",
                bug.in_words(key.maze().size())
            )
        }
        SearchBug::CrossesWalls if !key.maze().is_floor(rooms[at]) => takes("which is a wall"),
        SearchBug::CrossesWalls | SearchBug::WrapsRound { .. } => {
            takes("but there is a wall between it and the explored rooms")
        }
        SearchBug::GoesDiagonally | SearchBug::MistypedMove { .. } => {
            takes("which it reached by a diagonal move")
        }
    };
    Ok(Mistake { is_proven, ..Mistake::guess(bug.cause(), detail) })
}

/// The first bug that explains the whole output, with `true`, or else the one that explains the
/// most.
fn best_bug(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    correct: &Simulation<'_>,
    interrupt: &dyn Interrupt,
) -> Result<Option<(SearchBug, bool)>, Stopped> {
    let has_ended = at == rooms.len();
    if has_ended && (at == 1 || at == TOO_FEW_STEPS && correct.waiting().count() == 1) {
        return Ok(None);
    }
    let could_show =
        |bug: &SearchBug| !has_ended || matches!(bug, SearchBug::Avoids(_) | SearchBug::Bounds(_));

    let mut partial = Vec::new();
    for (bug, rules) in candidates(key).filter(|(bug, _)| could_show(bug)) {
        let mut simulation = Simulation::new(key, rules);
        if simulation.explains(rooms, interrupt)? {
            return Ok(Some((bug, true)));
        }
        partial.push((bug, simulation.taken_count()));
    }
    let furthest = partial.into_iter().min_by_key(|&(_, taken)| Reverse(taken));
    let Some((bug, _)) =
        furthest.filter(|&(_, taken)| taken >= correct.taken_count() + ENOUGH_TO_NAME)
    else {
        return Ok(None);
    };
    // A queue that keeps only one room at a time looks like a stack, but never goes back to old
    // rooms.
    let may_be_lost_rooms =
        bug == SearchBug::TakesNewest && is_first_in_first_out(key, rooms, interrupt)?;
    Ok((!may_be_lost_rooms).then_some((bug, false)))
}

/// Each bug with its rules. Where two give the same output, the first is named.
fn candidates(key: &AnswerKey) -> impl Iterator<Item = (SearchBug, Rules)> {
    let bugs = SearchBug::of_order(key.algorithm()).into_iter().chain(SearchBug::of_neighbours());
    bugs.flat_map(|bug| bug.rules(key).into_iter().map(move |rules| (bug, rules)))
}

/// Several bugs may fit one maze. `test` tells them apart with other mazes.
fn priority_bugs_that_give(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Vec<PriorityBug>, Stopped> {
    let mut fitting = Vec::new();
    for (bug, rules) in candidates(key) {
        if let SearchBug::Priority(bug) = bug
            && Simulation::new(key, rules).explains(rooms, interrupt)?
        {
            fitting.push(bug);
        }
    }
    Ok(fitting)
}
