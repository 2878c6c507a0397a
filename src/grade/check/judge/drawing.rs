//! Judging the rooms that a grid shows as visited, when they may be a drawn path.

use super::path;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Finding;
use crate::grade::check::room_set::RoomSet;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Room};

/// A wrong path may have a few gaps. Rooms with more gaps than this were not meant as a path.
const MOST_BREAKS: usize = 3;

/// This is more than any count of ways on, so the line reaches the exit as late as it can.
const EXIT_PENALTY: usize = 4;

/// `None` unless the `drawn` are one line from end to end, which may be broken or diagonal.
pub fn judge(
    key: &AnswerKey,
    drawn: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    judge_line(key, drawn, MOST_BREAKS, interrupt)
}

pub fn judge_without_breaks(
    key: &AnswerKey,
    drawn: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    judge_line(key, drawn, 0, interrupt)
}

fn judge_line(
    key: &AnswerKey,
    drawn: &[Room],
    breaks: usize,
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let drawn = RoomSet::of(key.maze().size(), drawn.iter().copied(), interrupt)?;
    let mut findings = Vec::new();
    for goes_straight in [false, true] {
        let line = trace_line(key, &drawn, breaks, goes_straight, interrupt)?;
        findings.extend(line.and_then(|line| path::judge(key, &line)));
    }
    Ok(findings.into_iter().min_by_key(|finding| (finding.verdict, finding.cause().is_none())))
}

/// Follows the `drawn` rooms from the entrance. Where the line touches itself, it goes to the room
/// with the fewest ways on, because that room would otherwise be left out.
fn trace_line(
    key: &AnswerKey,
    drawn: &RoomSet<'_>,
    mut breaks: usize,
    goes_straight: bool,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    let maze = key.maze();
    let mut used = RoomSet::new(maze.size(), interrupt);
    let (mut line, mut here, mut direction) = (vec![key.entrance()], key.entrance(), None);
    while used.len() < drawn.len() {
        let is_last_move = used.len() + 1 == drawn.len();
        let is_ahead = |room: &Room| drawn.contains(*room) && !used.contains(*room);
        let is_by_exit = |room: Room| room.neighbours().any(|next| maze.is_exit(next));
        let ways_on = |room: Room| {
            room.neighbours().filter(is_ahead).count()
                + EXIT_PENALTY * usize::from(is_by_exit(room) && !is_last_move)
        };
        let is_open =
            |side: Direction| maze.is_floor(here) && maze.open_sides(here).any(|open| open == side);
        let sides = Direction::ALL.into_iter().filter(|&side| is_ahead(&here.towards(side)));
        direction = sides.min_by_key(|&side| {
            (
                !is_open(side),
                ways_on(here.towards(side)),
                (Some(side) == direction) != goes_straight,
            )
        });
        let diagonal = || here.surroundings().find(is_ahead);
        let after_a_break = || {
            breaks = breaks.checked_sub(1)?;
            drawn.iter().filter(is_ahead).min_by_key(|&room| (room.moves_from(here), room))
        };
        let next =
            direction.map(|side| here.towards(side)).or_else(diagonal).or_else(after_a_break);
        let Some(next) = next else { return Ok(None) };
        here = next;
        used.insert(here)?;
        line.push(here);
    }

    let exit = here
        .surroundings()
        .filter(|&room| maze.is_exit(room))
        .min_by_key(|&exit| here.direction_to(exit).is_none());
    // A line with a gap looks like an explored area, unless it is only one room wide.
    let exit = exit.filter(|_| path::is_a_walk(&line) || is_thin(drawn));
    Ok(exit.map(|exit| [line, vec![exit]].concat()))
}

/// Whether no room has more neighbours than the one before it and the one after it.
fn is_thin(drawn: &RoomSet<'_>) -> bool {
    drawn.iter().all(|room| room.neighbours().filter(|&next| drawn.contains(next)).count() <= 2)
}
