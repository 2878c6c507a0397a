//! Judging marks on a grid as a drawn path.

use super::path;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Finding;
use crate::grade::check::room_set::RoomSet;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Room};

/// A line with more breaks than this is no path.
const MOST_BREAKS: usize = 3;

/// `None` unless the `marks` are one line from end to end, which may be broken or diagonal.
pub fn judge(
    key: &AnswerKey,
    marks: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    judge_line(key, marks, MOST_BREAKS, interrupt)
}

pub fn judge_without_breaks(
    key: &AnswerKey,
    marks: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    judge_line(key, marks, 0, interrupt)
}

fn judge_line(
    key: &AnswerKey,
    marks: &[Room],
    breaks: usize,
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let marks = RoomSet::of(key.maze().size(), marks.iter().copied(), interrupt)?;
    let mut findings = Vec::new();
    for goes_straight in [false, true] {
        let line = traced(key, &marks, breaks, goes_straight, interrupt)?;
        findings.extend(line.and_then(|line| path::judge(key, &line)));
    }
    Ok(findings.into_iter().min_by_key(|finding| (finding.verdict, finding.cause().is_none())))
}

/// Follows the marks from the entrance. Where the line touches itself, it goes on to the
/// room with the fewest ways on, which would otherwise be left behind.
fn traced(
    key: &AnswerKey,
    marks: &RoomSet<'_>,
    mut breaks: usize,
    goes_straight: bool,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    let maze = key.maze();
    let mut used = RoomSet::new(maze.size(), interrupt);
    let (mut line, mut here, mut heading) = (vec![key.entrance()], key.entrance(), None);
    while used.len() < marks.len() {
        let is_last_move = used.len() + 1 == marks.len();
        let is_ahead = |room: &Room| marks.contains(*room) && !used.contains(*room);
        let is_by_exit = |room: Room| room.neighbours().any(|next| maze.is_exit(next));
        let ways_on = |room: Room| {
            room.neighbours().filter(is_ahead).count()
                + 4 * usize::from(is_by_exit(room) && !is_last_move)
        };
        let is_open =
            |side: Direction| maze.is_floor(here) && maze.open_sides(here).any(|open| open == side);
        let sides = Direction::ALL.into_iter().filter(|&side| is_ahead(&here.towards(side)));
        heading = sides.min_by_key(|&side| {
            (!is_open(side), ways_on(here.towards(side)), (Some(side) == heading) != goes_straight)
        });
        let diagonal = || here.surroundings().find(is_ahead);
        let after_a_break = || {
            breaks = breaks.checked_sub(1)?;
            marks.iter().filter(is_ahead).min_by_key(|&room| (room.moves_from(here), room))
        };
        let next = heading.map(|side| here.towards(side)).or_else(diagonal).or_else(after_a_break);
        let Some(next) = next else { return Ok(None) };
        here = next;
        used.insert(here)?;
        line.push(here);
    }

    let exit = here
        .surroundings()
        .filter(|&room| maze.is_exit(room))
        .min_by_key(|&exit| here.direction_to(exit).is_none());
    // Only a thin line can be told from explored ground once it has a break in it.
    let exit = exit.filter(|_| path::is_a_walk(&line) || is_thin(marks));
    Ok(exit.map(|exit| [line, vec![exit]].concat()))
}

/// Whether no room has more neighbours than the one before it and the one after it.
fn is_thin(marks: &RoomSet<'_>) -> bool {
    marks.iter().all(|room| room.neighbours().filter(|&next| marks.contains(next)).count() <= 2)
}
