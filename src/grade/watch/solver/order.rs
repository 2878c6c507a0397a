//! Judging the rooms that a search took, with the judge of `check`.

use std::collections::BTreeSet;

use super::exit::Exit;
use super::frontier::Frontier;
use super::lines;
use super::mistake::Mistake;
use super::recording::SearchRecording;
use super::search::Found;
use super::trace::Trace;
use crate::grade::check::{self, CheckOptions, Finding, Judgement, Part};
use crate::grade::{AnswerKey, Cause, Verdict};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// In a maze whose walls are uncertain, one known bug must explain this many steps.
const FEWEST_TO_PROVE: usize = 8;

pub enum Order {
    Right(Box<Finding>),
    Wrong(Box<Mistake>),
    /// It may be right, in another maze or with another exit. The words say what is missing.
    Doubtful(String),
}

pub const NAME_THE_MAZE: &str =
    "Save the maze in a file, with o at the entrance and * at the exit, and add `--maze FILE`.";

/// Each room once, the entrance first, with the number of its step.
///
/// Some searches add every neighbour, and test it for a wall when they take it. Those takes are left out.
pub fn rooms_taken(found: &Found, entrance: Room) -> Vec<(Room, usize)> {
    let (frontier, maze) = (&found.frontier, &found.maze);
    let is_wall = |room: Room| maze.size().contains(room) && !maze.is_floor(room);
    let tests_late =
        frontier.steps.iter().rev().skip(1).filter(|step| !step.added.is_empty()).all(|step| {
            let room = frontier.room_of(step);
            maze.is_floor(room)
                && room.neighbours().all(|next| !is_wall(next) || frontier.was_added(next))
        });
    let taken = frontier.steps.iter().map(|step| frontier.room_of(step)).zip(1..);
    let mut seen = BTreeSet::new();
    let all =
        [(entrance, usize::from(frontier.entries[0].room == entrance))].into_iter().chain(taken);
    all.filter(|&(room, _)| seen.insert(room) && (maze.is_floor(room) || !tests_late)).collect()
}

/// What `check` finds in the output of the program.
pub fn judge_output(
    recording: &SearchRecording,
    key: &AnswerKey,
    interrupt: &dyn Interrupt,
) -> Result<Judgement, Stopped> {
    if recording.output.len() > SearchRecording::MOST_OUTPUT_BYTES {
        return Ok(Judgement::default());
    }
    let output = check::plain_text(&recording.output, interrupt)?;
    check::judge(key, &output, false, &CheckOptions::default(), interrupt)
}

pub fn judge(
    recording: &SearchRecording,
    trace: &Trace,
    found: &Found,
    key: &AnswerKey,
    interrupt: &dyn Interrupt,
) -> Result<Order, Stopped> {
    let frontier = &found.frontier;
    let (rooms, steps): (Vec<Room>, Vec<usize>) =
        rooms_taken(found, key.entrance()).into_iter().unzip();
    let is_by_distance = key.algorithm().is_breadth_first()
        && frontier.first_out_of_turn().is_some()
        && frontier.goes_by_distance();
    let finding = match is_by_distance {
        true => check::judge_by_distance(key, &rooms, interrupt)?,
        false => check::judge_dequeues(key, &rooms, interrupt)?,
    };
    let cannot_tell = |what: &str| Ok(Order::Doubtful(format!("mazesh cannot tell {what}")));
    let Some(fault) = finding.fault.as_ref().filter(|_| finding.verdict == Verdict::Wrong) else {
        return match finding.verdict == Verdict::Correct && found.has_known_walls {
            true => Ok(Order::Right(finding.into())),
            false => cannot_tell("which rooms are walls"),
        };
    };
    let at = fault.step.map_or(rooms.len(), |step| step as usize - 1);
    if !(found.is_certain || fault.is_proven && rooms.len() >= FEWEST_TO_PROVE) {
        return cannot_tell("which rooms are walls");
    }
    // Wherever the exit is, only a search that has explored every room can say that there is no path.
    let says_no_path = |one: &Finding| one.part == Part::Solvable && one.verdict == Verdict::Wrong;
    if at == rooms.len()
        && !matches!(found.exit, Exit::Known(_))
        && !lines::is_exhausted(trace, frontier)
        && !judge_output(recording, key, interrupt)?.findings.iter().any(says_no_path)
    {
        return cannot_tell(
            "where the exit is, and your search stops before it has explored every room",
        );
    }
    let step = steps.get(at).copied().unwrap_or(frontier.steps.len() + 1);
    let detail = finding.detail.strip_prefix(&format!("At step {}, ", at + 1));
    let detail =
        detail.map_or(finding.detail.clone(), |detail| format!("At step {step}, {detail}"));
    let never_added = fault
        .expected
        .iter()
        .copied()
        .find(|&room| !found.maze.is_exit(room) && !was_added_before(frontier, room, step));
    let never_added = never_added.or(fault
        .expected
        .first()
        .copied()
        .filter(|&room| !was_added_before(frontier, room, step)));
    let mut mistake = match (fault.cause, rooms.get(at), never_added) {
        (Some(Cause::Wall | Cause::Diagonal), Some(&room), _) | (None, Some(&room), None)
            if !frontier.is_heap =>
        {
            let entry = &frontier.entries[frontier.steps[step - 1].entry];
            let why = match frontier.parent(entry).map(|parent| parent.room) {
                _ if !found.maze.size().contains(room) => ", which is outside the grid".into(),
                _ if !found.maze.is_floor(room) => ", which is a wall".into(),
                Some(parent) if parent.direction_to(room).is_none() => {
                    format!(", which is not a neighbour of {parent}")
                }
                _ => String::new(),
            };
            Mistake::at(
                entry.added,
                fault.cause,
                format!("Line {} enqueues {room}{why}.", trace.place(entry.added).line),
            )
            .about(room)
        }
        (cause, _, Some(room))
            if !key.algorithm().is_depth_first()
                && let Some(mistake) = refused(
                    trace,
                    found,
                    room,
                    cause.filter(|cause| {
                        fault.is_proven && [Cause::MissingDirection, Cause::Bounds].contains(cause)
                    }),
                ) =>
        {
            mistake
        }
        (_, None, _) => stops_early(trace, frontier),
        (cause, Some(&room), _) => {
            let time = frontier.steps[step - 1].time;
            Mistake::at(
                time,
                cause,
                format!("Line {} dequeues {room} too early.", trace.place(time).line),
            )
            .about(room)
        }
    };
    // The judge sees only the takes, from which a room that is never added may look like a lost one.
    let detail = match never_added
        .filter(|_| mistake.cause != fault.cause && mistake.cause != Some(Cause::StoppedEarly))
    {
        Some(room) => format!(
            "At step {step}, your program should dequeue {room}, but it has not enqueued that room"
        ),
        None => detail,
    };
    (mistake.step, mistake.detail, mistake.stops) =
        (Some(step), detail, at == rooms.len() && mistake.cause == Some(Cause::StoppedEarly));
    mistake.priority_bugs = fault.priority_bugs.clone();
    Ok(Order::Wrong(mistake.into()))
}

fn was_added_before(frontier: &Frontier, room: Room, step: usize) -> bool {
    frontier.entries_of(room).any(|entry| entry.added_in < step)
}

fn stops_early(trace: &Trace, frontier: &Frontier) -> Mistake {
    let time = lines::end_of_loop(trace, frontier);
    let oldest = frontier.waiting(time).next().map(|entry| entry.room);
    let waiting = oldest.map(|room| format!(", but {room} is still waiting")).unwrap_or_default();
    Mistake {
        room: oldest,
        ..Mistake::at(
            time,
            Some(Cause::StoppedEarly),
            format!("Line {} ends the search{waiting}.", trace.place(time).line),
        )
    }
}

/// A `room` beside an explored one that is never added. `None` if the search stops in that very step.
pub fn refused(trace: &Trace, found: &Found, room: Room, proven: Option<Cause>) -> Option<Mistake> {
    let (frontier, maze) = (&found.frontier, &found.maze);
    let (step, parent) = found.first_taken_neighbour(room)?;
    if step == frontier.steps.len() && !lines::is_exhausted(trace, frontier) {
        return None;
    }
    let last = maze.size().last_room();
    let is_on_same_edge = |other: Room| {
        [(other.row, room.row, last.row), (other.col, room.col, last.col)]
            .iter()
            .any(|&(one, other, last)| one == other && (one == 0 || one == last))
    };
    let later = || {
        frontier.entries.iter().filter_map(|entry| Some((frontier.parent(entry)?.room, entry.room)))
    };
    // A direction is not missing if the program makes that neighbour, and then refuses it.
    let test = lines::refusal(trace, frontier, step, room);
    let is_never_taken =
        || later().all(|(from, to)| from.direction_to(to) != parent.direction_to(room));
    let cause = match proven {
        Some(Cause::Bounds) => proven,
        _ if test.is_none() && (proven.is_some() || is_never_taken()) => {
            Some(Cause::MissingDirection)
        }
        _ if maze.size().is_on_border(room)
            && later().next().is_some()
            && later().all(|(_, to)| !is_on_same_edge(to)) =>
        {
            Some(Cause::Bounds)
        }
        _ => None,
    };
    let time = test.unwrap_or_else(|| lines::directions(trace, frontier, step));
    let sentence =
        format!("Your search explores {parent}, but it does not enqueue its neighbour {room}.");
    Some(Mistake::at(time, cause, sentence).about(room))
}
