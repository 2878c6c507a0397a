//! Judging the marks on a printed grid, which may show the explored rooms or the path.

use std::collections::{BTreeMap, HashSet};

use super::follow::DIAGONALS;
use super::path;
use crate::check::answer_key::AnswerKey;
use crate::check::judgement::{Cause, Fault, Finding, Moment, Part};
use crate::check::read::grids::PrintedGrid;
use crate::maze::{Direction, Room};
use crate::text::counted;

/// Symbols for a room that is not marked, the likeliest first.
const BLANKS: [&str; 8] = [" ", ".", "-1", "inf", "-", "_", "·", "0"];

pub fn judge(key: &AnswerKey, grid: &PrintedGrid<'_>, only: Option<Part>) -> Vec<Finding> {
    let is_end = |room: Room| room == key.entrance() || key.maze().is_exit(room);
    let mut by_symbol: BTreeMap<&str, Vec<Room>> = BTreeMap::new();
    for &(room, cell) in
        grid.cells.iter().filter(|&&(room, cell)| !is_end(room) && Some(cell) != grid.wall)
    {
        by_symbol.entry(cell).or_default().push(room);
    }
    if grid.has_spaces {
        by_symbol.entry(" ").or_default();
    }
    let blanks: Vec<&str> =
        BLANKS.into_iter().filter(|blank| by_symbol.contains_key(blank)).collect();
    let judge_with = |blank: Option<&str>| {
        let markers: Vec<&[Room]> = by_symbol
            .iter()
            .filter(|(symbol, _)| Some(**symbol) != blank)
            .map(|(_, rooms)| &rooms[..])
            .collect();
        judge_markers(key, &markers, only)
    };
    // `.` is floor to some programs and a marker to others.
    let likeliest = judge_with(blanks.first().copied());
    let is_right =
        |findings: &Vec<Finding>| !findings.is_empty() && findings.iter().all(Finding::is_correct);
    if is_right(&likeliest) {
        likeliest
    } else {
        blanks.get(1).map(|&blank| judge_with(Some(blank))).filter(is_right).unwrap_or(likeliest)
    }
}

fn judge_markers(key: &AnswerKey, markers: &[&[Room]], only: Option<Part>) -> Vec<Finding> {
    let all = markers.concat();
    let as_explored = judge_explored(key, &all);
    if all.is_empty() {
        // An unmarked grid is the maze echoed, unless nothing needed marking.
        return Some(as_explored)
            .filter(|finding| finding.is_correct() || only.is_some())
            .into_iter()
            .collect();
    }
    let as_path = |rooms: &[Room]| traced(key, rooms).map(|path| path::judge(key, &path));
    match (as_path(&all), only) {
        (_, Some(Part::Explored)) => vec![as_explored],
        (Some(path), _) if path.is_correct() || !as_explored.is_correct() || only.is_some() => {
            [path].into_iter().chain(Some(as_explored).filter(Finding::is_correct)).collect()
        }
        _ => {
            let own_marker = markers
                .iter()
                .filter(|_| markers.len() <= 4)
                .find_map(|rooms| as_path(rooms).filter(Finding::is_correct));
            [as_explored].into_iter().chain(own_marker).collect()
        }
    }
}

/// The marked rooms as one line from the entrance to an exit, if that is what they are.
fn traced(key: &AnswerKey, marked: &[Room]) -> Option<Vec<Room>> {
    let maze = key.maze();
    let mut left: HashSet<Room> = marked.iter().copied().collect();
    let (mut path, mut here) = (vec![key.entrance()], key.entrance());
    while !left.is_empty() {
        let open = maze
            .is_floor(here)
            .then(|| maze.open_sides(here))
            .into_iter()
            .flatten()
            .map(|side| here.towards(side));
        let mut next: Vec<Room> = open.filter(|room| left.contains(room)).collect();
        if next.is_empty() {
            let around = Direction::ALL.map(|side| here.towards(side));
            next = around.into_iter().filter(|room| left.contains(room)).collect();
        }
        let [room] = next[..] else { return None };
        left.remove(&room);
        path.push(room);
        here = room;
    }
    (path::joins_the_ends(key, &path) && !key.is_keyed()).then_some(path)
}

/// Lenient, since programs mark at different times and may stop as soon as they see the exit:
/// every room two or more moves nearer than the exit must be marked, and any reachable room may be.
pub fn judge_explored(key: &AnswerKey, rooms: &[Room]) -> Finding {
    let maze = key.maze();
    let wrong = |culprit: Room, cause: Option<Cause>, detail: String| {
        let moment =
            Moment { explored: rooms.to_vec(), culprit: Some(culprit), ..Moment::default() };
        Finding::wrong(Part::Explored, detail, Fault { step: None, cause, moment: Some(moment) })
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

    let marked: HashSet<Room> = rooms.iter().copied().chain([key.entrance()]).collect();
    let is_required =
        |distance: u32| key.shortest().is_none_or(|shortest| distance + 2 <= shortest);
    let unmarked =
        maze.size().rooms().filter(|room| !marked.contains(room) && !maze.is_exit(*room));
    let missed = unmarked
        .filter_map(|room| Some((key.distance(room)?, room)))
        .filter(|&(distance, _)| is_required(distance));
    let Some((distance, room)) = missed.min() else {
        return Finding::correct(
            Part::Explored,
            format!("{} marked, as a breadth-first search may", counted(rooms.len(), "room")),
        );
    };
    let farthest = rooms.iter().filter_map(|&room| key.distance(room)).max().unwrap_or(0);
    let cause = if farthest <= distance {
        Some(Cause::StoppedEarly)
    } else {
        is_one_sided(key, &marked).then_some(Cause::MissingDirection)
    };
    wrong(
        room,
        cause,
        format!(
            "it leaves out {room}, at distance {distance}, which every correct search explores"
        ),
    )
}

/// Whether the marking stops only ever towards one direction.
fn is_one_sided(key: &AnswerKey, marked: &HashSet<Room>) -> bool {
    let maze = key.maze();
    let edges = marked.iter().flat_map(|&room| {
        maze.open_sides(room).filter(move |&side| !marked.contains(&room.towards(side)))
    });
    edges.collect::<HashSet<Direction>>().len() == 1
        && !marked
            .iter()
            .any(|&room| maze.open_sides(room).any(|side| maze.is_exit(room.towards(side))))
}
