//! Judging marks on a grid as a drawn path.

use std::collections::HashSet;

use super::path;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::Finding;
use crate::long_work::{heed_seldom, heeding};
use crate::maze::{Direction, Room};

/// A line with more breaks than this is no path.
const MOST_BREAKS: usize = 3;

/// `None` unless the `marks` are one line from end to end, which may be broken or diagonal.
pub fn judge(key: &AnswerKey, marks: &[Room]) -> Option<Finding> {
    judge_line(key, marks, MOST_BREAKS)
}

pub fn judge_without_breaks(key: &AnswerKey, marks: &[Room]) -> Option<Finding> {
    judge_line(key, marks, 0)
}

fn judge_line(key: &AnswerKey, marks: &[Room], breaks: usize) -> Option<Finding> {
    let lines = [false, true].map(|goes_straight| traced(key, marks, breaks, goes_straight));
    let findings = lines.into_iter().flatten().filter_map(|line| path::judge(key, &line));
    findings.min_by_key(|finding| (finding.verdict, finding.cause().is_none()))
}

/// Follows the marks from the entrance. Where the line touches itself, it goes on to the
/// room with the fewest ways on, which would otherwise be left behind.
fn traced(
    key: &AnswerKey,
    marks: &[Room],
    mut breaks: usize,
    goes_straight: bool,
) -> Option<Vec<Room>> {
    let maze = key.maze();
    let mut left: HashSet<Room> = heeding("room", marks).copied().collect();
    let (mut line, mut here, mut heading) = (vec![key.entrance()], key.entrance(), None);
    while !left.is_empty() {
        heed_seldom("room", line.len() as u64);
        let is_ahead = |room: &Room| left.contains(room);
        let is_by_exit = |room: Room| room.neighbours().any(|next| maze.is_exit(next));
        let ways_on = |room: Room| {
            room.neighbours().filter(is_ahead).count()
                + 4 * usize::from(is_by_exit(room) && left.len() > 1)
        };
        let is_open =
            |side: Direction| maze.is_floor(here) && maze.open_sides(here).any(|open| open == side);
        let sides = Direction::ALL.into_iter().filter(|&side| is_ahead(&here.towards(side)));
        heading = sides.min_by_key(|&side| {
            (!is_open(side), ways_on(here.towards(side)), (Some(side) == heading) != goes_straight)
        });
        let diagonal = || here.surroundings().find(is_ahead);
        here = match heading.map(|side| here.towards(side)).or_else(diagonal) {
            Some(next) => next,
            None => {
                breaks = breaks.checked_sub(1)?;
                left.iter().copied().min_by_key(|&room| (room.moves_from(here), room))?
            }
        };
        left.remove(&here);
        line.push(here);
    }

    let exit = here
        .surroundings()
        .filter(|&room| maze.is_exit(room))
        .min_by_key(|&exit| here.direction_to(exit).is_none())?;
    // Only a thin line can be told from explored ground once it has a break in it.
    (path::is_a_walk(&line) || is_thin(marks)).then(|| [line, vec![exit]].concat())
}

fn is_thin(marks: &[Room]) -> bool {
    let marked: HashSet<Room> = heeding("room", marks).copied().collect();
    heeding("room", marks)
        .all(|room| room.neighbours().filter(|next| marked.contains(next)).count() <= 2)
}
