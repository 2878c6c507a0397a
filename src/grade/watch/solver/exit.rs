//! Where a search began, and where it was meant to end.

use super::frontier::Frontier;
use super::lines;
use super::maze::{FoundMaze, Origin};
use super::rooms::{room_at, transposed, transposed_if};
use super::trace::Trace;
use crate::grade::watch::protocol::Value;
use crate::grade::watch::{plain_name, rank_in};
use crate::maze::{Maze, Room};

const EXIT: &str = "end* goal* exit* target* dest* dst* finish* final* stop* to";
const USUAL_EXITS: [&str; 10] = ["e", "g", "*", "x", "b", "f", "t", "d", "exit", "goal"];

pub enum Exit {
    /// The maze or a variable says so.
    Known(Vec<Room>),
    /// The search stops there, and nothing says otherwise.
    Guessed(Room),
    Unknown,
}

/// `None` if the search begins in several places. One that never adds its entrance begins beside it.
pub fn entrance(found: &FoundMaze, frontier: &Frontier) -> Option<Room> {
    let (maze, seeds) = (&found.maze, frontier.seeds());
    let is_marked =
        |room: &Room| maze.is_end(*room) || found.markers.iter().any(|(one, _)| one == room);
    let first = seeds[0].room;
    let beside_all = |room: &Room| {
        seeds.iter().all(|seed| seed.room == *room || seed.room.direction_to(*room).is_some())
    };
    let centres = || first.neighbours().filter(beside_all);
    match seeds {
        _ if is_marked(&first) && beside_all(&first) => Some(first),
        [_] => {
            let is_start = |room: &Room| {
                maze.entrance() == Some(*room) || found.markers.len() == 2 && is_marked(room)
            };
            let is_left_out = |room: &Room| {
                frontier.skips_the_entrance && maze.is_floor(*room) && !frontier.was_added(*room)
            };
            centres().find(is_start).or(centres().find(is_left_out)).or(Some(first))
        }
        _ => centres()
            .filter(|&room| maze.size().contains(room))
            .max_by_key(|room| (is_marked(room), !frontier.was_added(*room), maze.is_floor(*room))),
    }
}

pub fn find(trace: &Trace, found: &FoundMaze, frontier: &Frontier, entrance: Room) -> Exit {
    let maze = &found.maze;
    // A search may stop when it takes the exit, or as soon as it sees it.
    let last = frontier.steps.last().map_or(entrance, |step| frontier.room_of(step));
    let is_new =
        |room: Room| frontier.entries_of(room).all(|entry| entry.added_in == frontier.steps.len());
    let is_exhausted = lines::is_exhausted(trace, frontier);
    let stops_at = |room: &Room| {
        !is_exhausted && (*room == last || last.direction_to(*room).is_some() && is_new(*room))
    };
    let is_possible = |room: &Room| *room != entrance && maze.is_floor(*room);

    if maze.is_exit(entrance) {
        return maze.entrance().map_or(Exit::Unknown, |other| Exit::Known(vec![other]));
    }
    let mut variables = rooms_among(trace, frontier, &trace.in_scope(frontier.start()));
    // In `search(x1, y1, x2, y2)`, the room after the entrance is the exit.
    let call = trace.frame(frontier.steps.first().map_or(0, |step| step.time));
    let parameters =
        rooms_among(trace, frontier, &Vec::from_iter(trace.named(&call.variables, call.first)));
    let after_entrance = match parameters[..] {
        [(first, _), _, (second, _)] if first == entrance => Some(second),
        _ => None,
    };
    variables.extend(after_entrance.map(|room| (room, true)));
    let variables = || variables.iter().filter(|(room, _)| is_possible(room));
    let named = || variables().filter(|(_, is_named)| *is_named).map(|&(room, _)| room);
    let markers = || found.markers.iter().filter(|(room, _)| *room != entrance);
    let usual = markers().find(|(_, one)| USUAL_EXITS.contains(&one.to_lowercase().as_str()));
    let marked =
        usual.or(markers().next().filter(|_| markers().count() == 1)).map(|(room, _)| *room);
    let in_file = matches!(found.origin, Origin::File(_))
        && maze.entrance().is_none_or(|room| room == entrance);
    if in_file
        && maze.exits().len() > 0
        && (maze.exits().any(|room| stops_at(&room)) || !named().any(|room| stops_at(&room)))
    {
        return Exit::Known(maze.exits().collect());
    }
    let corner = Some(maze.size().last_room()).filter(is_possible);
    let where_it_stops = named().chain(markers().map(|(room, _)| *room)).find(stops_at);
    let swapped = named().map(transposed).filter(is_possible).find(stops_at);
    if let Some(exit) = where_it_stops.or(marked).or(swapped).or(named().next()) {
        return Exit::Known(vec![exit]);
    }
    let from_corner = corner.filter(|_| entrance == Room::default());
    if let Some(exit) = from_corner.filter(|corner| stops_at(corner) || names_the_last_room(trace))
    {
        return Exit::Known(vec![exit]);
    }
    let likely =
        variables().map(|&(room, _)| room).chain(corner).chain(gaps(maze).filter(is_possible));

    let guess = likely
        .filter(stops_at)
        .min_by_key(|&room| room != last)
        .or(from_corner.filter(|_| is_exhausted));
    guess.map_or(Exit::Unknown, Exit::Guessed)
}

/// Whether a line that ran has `[rows - 1][cols - 1]`, or `row == rows - 1 and col == cols - 1`.
fn names_the_last_room(trace: &Trace) -> bool {
    trace.places.iter().any(|place| {
        let line = trace.text_of(place).replace(' ', "");
        let after_a_name =
            |at: usize| line[..at].ends_with(|last: char| last.is_alphabetic() || last == ')');
        let last_indexes = line.match_indices("-1").filter(|&(at, _)| after_a_name(at)).count();
        let is_both = line.contains("&&") || line.contains("and");
        last_indexes == 2
            && (line.contains("-1][") && line.matches("-1]").count() == 2
                || line.matches("==").count() == 2 && is_both)
    })
}

/// The floor in an outer wall.
fn gaps(maze: &Maze) -> impl Iterator<Item = Room> {
    let floor = || maze.size().border().filter(|&room| maze.is_floor(room));
    let has_outer_wall = 4 * floor().count() <= maze.size().border().count();
    floor().filter(move |_| has_outer_wall)
}

/// The rooms that these `variables` hold, alone or two in a row, each with whether it is named like an exit.
fn rooms_among(
    trace: &Trace,
    frontier: &Frontier,
    variables: &[(&str, &Value)],
) -> Vec<(Room, bool)> {
    let time = frontier.start();
    let is_named = |name: &str| {
        rank_in(EXIT, name).is_some() && rank_in("append* send* friend*", name).is_none()
    };
    let alone = variables.iter().filter_map(|(name, value)| {
        Some((frontier.reader.read_alone(trace, value, time)?, is_named(name)))
    });
    let mut rooms: Vec<(Room, bool)> = alone.collect();
    for pair in variables.windows(2) {
        let [(one, first), (other, second)] = [pair[0], pair[1]];
        let room = first.integer().zip(second.integer()).and_then(|(row, col)| room_at(row, col));
        let is_col_first = plain_name(one).contains("col");
        let room = room.map(|room| transposed_if(is_col_first && !frontier.is_transposed, room));
        rooms.extend(room.map(|room| (room, is_named(one) && is_named(other))));
    }
    let row_first = |(room, is_named)| (frontier.as_in_program(room), is_named);
    rooms.into_iter().map(row_first).collect()
}
