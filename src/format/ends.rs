//! Placing the entrance and the exits, which a file shows by symbols, gives as numbers, or leaves
//! out.

use std::collections::BTreeSet;

use super::header::HeaderValues;
use super::numbers::{Number, PAIR};
use super::reader::Hints;
use super::source::{Choice, Failure, ReadError, Source};
use super::symbols::Symbols;
use super::{memory, outer_wall};
use crate::maze::{Coordinates, Maze, Room};
use crate::text::{counted, listed};

/// A maze needs two kinds of end: an entrance and an exit.
pub const BOTH_ENDS: usize = 2;

/// The room that a `pair` of numbers names. Labels such as `row` overrule the order of the axes.
fn room(way: Coordinates, pair: &[Number<'_>]) -> Room {
    way.as_labelled(pair[0].axis).room(pair[0].value, pair[1].value)
}

#[derive(PartialEq, Eq)]
struct Ends {
    entrance: Option<Room>,
    exits: BTreeSet<Room>,
}

impl Ends {
    /// Whether these are on floor, and agree with any that the grid's symbols show.
    fn fit(&self, maze: &Maze) -> bool {
        self.entrance.iter().chain(&self.exits).all(|&room| maze.is_floor(room))
            && self
                .entrance
                .zip(maze.entrance())
                .is_none_or(|(given, by_symbol)| given == by_symbol)
            && (maze.exits().len() == 0 || self.exits.iter().all(|&room| maze.is_exit(room)))
    }

    fn in_words(&self) -> String {
        let entrance = self.entrance.map(|room| format!("entrance {room}"));
        listed(
            entrance.into_iter().chain(self.exits.iter().map(|room| format!("exit {room}"))),
            "and",
        )
    }
}

impl HeaderValues<'_> {
    pub fn names_ends(&self) -> bool {
        !self.entrance.is_empty() || !self.exits.is_empty()
    }

    pub fn ends_fit(&self, maze: &Maze, chosen: Option<Coordinates>) -> bool {
        !self.readings(maze, chosen).is_empty()
    }

    /// How the numbers have been read, once they have placed the ends of `maze`.
    pub fn coordinates(&self, maze: &Maze, chosen: Option<Coordinates>) -> Coordinates {
        self.readings(maze, chosen).first().map_or(Coordinates::NATIVE, |&(way, _)| way)
    }

    /// Sets the ends if the numbers can be read in one way only. It never guesses.
    pub fn place_ends(
        &self,
        source: &mut Source<'_>,
        maze: &mut Maze,
        hints: &Hints,
    ) -> Result<(), ReadError> {
        let Some(at) = self.entrance.first().or(self.exits.first()) else { return Ok(()) };
        match &self.readings(maze, hints.coordinates)[..] {
            [] => {
                let message = "these coordinates do not put the entrance and the exit on floor";
                return Err(source.error(at.text, message));
            }
            [(way, ends)] => {
                source.warn_at(
                    at.text,
                    &format!("read as {} (coords={})", ends.in_words(), way.name()),
                );
                ends.entrance.into_iter().for_each(|room| maze.set_entrance(room));
                ends.exits.iter().for_each(|&room| maze.add_exit(room));
            }
            several if hints.needs_ends => {
                let message = "cannot tell how to read the numbers for the entrance and the exit: is the row or the column first, and do they count from 0 or from 1?";
                let choices = several.iter().map(|&(way, _)| Choice::Coordinates(way));
                return Err(ReadError::new(message).with_choices(choices));
            }
            several => {
                let ways = several
                    .iter()
                    .map(|(way, ends)| format!("coords={} ({})", way.name(), ends.in_words()));
                let message = format!(
                    "the coordinates can be read in several ways; load with {}, or use `set entrance` and `set exit`",
                    listed(ways, "or")
                );
                source.warn_at(at.text, &message);
            }
        }
        Ok(())
    }

    /// Each different way to read the numbers that puts the ends on floor.
    fn readings(&self, maze: &Maze, chosen: Option<Coordinates>) -> Vec<(Coordinates, Ends)> {
        let mut readings: Vec<(Coordinates, Ends)> = Vec::new();
        for way in Coordinates::ALL {
            let ends = Ends {
                entrance: self.entrance.chunks_exact(PAIR).map(|pair| room(way, pair)).next(),
                exits: self.exits.chunks_exact(PAIR).map(|pair| room(way, pair)).collect(),
            };
            let is_new = readings.iter().all(|(_, known)| *known != ends);
            if chosen.is_none_or(|chosen| chosen == way) && is_new && ends.fit(maze) {
                readings.push((way, ends));
            }
        }
        readings
    }
}

/// Whether the top left and the bottom right are both floor.
pub fn has_open_corners(maze: &Maze) -> bool {
    maze.is_floor(Room::default()) && maze.is_floor(maze.size().last_room())
}

/// Makes the top left the entrance and the bottom right the exit, where they are floor.
pub fn use_corners(source: &mut Source<'_>, maze: &mut Maze) {
    source.warn(if has_open_corners(maze) {
        "no entrance or exit is marked, so the search goes from the top left to the bottom right"
    } else {
        "no entrance or exit is marked, and the top left or the bottom right corner is a wall"
    });
    let (first, last) = (Room::default(), maze.size().last_room());
    if maze.is_floor(first) {
        maze.set_entrance(first);
    }
    if maze.is_floor(last) {
        maze.add_exit(last);
    }
}

/// Whether a maze of blocks has an outer wall, with just as many gaps as it lacks ends.
pub fn would_take_gaps(maze: &Maze) -> bool {
    if missing_ends(maze) == 0 || !outer_wall::is_present(maze) {
        return false;
    }
    let (gaps, size) = (outer_wall::gaps(maze), maze.size());
    // Some mazes leave out the corners of the outer wall. Only a corner has just two neighbours.
    let is_a_missing_corner = |gap: &Room| {
        let beside: Vec<Room> = gap.neighbours().filter(|&room| size.contains(room)).collect();
        beside.len() == 2 && !beside.into_iter().any(|room| maze.is_floor(room))
    };
    gaps.len() == missing_ends(maze) && !gaps.iter().any(is_a_missing_corner)
}

/// Takes the gaps in the outer wall for the missing ends, if there are just as many gaps as those.
/// It returns the number of gaps that are left over.
pub fn use_gaps(source: &mut Source<'_>, maze: &mut Maze, gaps: &[Room]) -> usize {
    let free: Vec<Room> = gaps.iter().copied().filter(|&room| !maze.is_end(room)).collect();
    if free.len() != missing_ends(maze) {
        return free.len();
    }
    let mut taken = Vec::new();
    for room in free {
        if maze.entrance().is_none() {
            maze.set_entrance(room);
            taken.push(format!("the entrance at {room}"));
        } else {
            maze.add_exit(room);
            taken.push(format!("the exit at {room}"));
        }
    }
    match taken.len() {
        0 => {}
        1 => source.warn(format!("the gap in the outer wall is used as {}", taken[0])),
        _ => {
            source.warn(format!("the gaps in the outer wall are used as {}", listed(taken, "and")))
        }
    }
    0
}

/// [`use_gaps`] for a maze with walls between its rooms. Such a maze cannot have gaps, so this
/// warns of the rest.
pub fn use_or_close_gaps(source: &mut Source<'_>, maze: &mut Maze, gaps: &[Room]) {
    let left_over = use_gaps(source, maze, gaps);
    if left_over > 0 {
        source.warn(format!("closed {} in the outer wall", counted(left_over, "gap")));
    }
}

pub fn warn_of_several_exits(source: &mut Source<'_>, maze: &Maze) {
    if maze.exits().len() > 1 {
        let exits = counted(maze.exits().len(), "exit");
        source.warn(format!("{exits}; the search stops at the first one that it reaches"));
    }
}

/// How many of the two kinds of end, entrance and exit, the maze does not have.
pub fn missing_ends(maze: &Maze) -> usize {
    usize::from(maze.entrance().is_none()) + usize::from(maze.exits().len() == 0)
}

/// Makes `room` the entrance or an exit, if its `symbol` says so.
pub fn set_end_by_symbol(
    source: &Source<'_>,
    maze: &mut Maze,
    room: Room,
    cell: &str,
    symbol: char,
    legend: &Symbols,
) -> Result<(), Failure> {
    if legend.entrance.contains(symbol) {
        if let Some(first) = maze.entrance().filter(|&first| first != room) {
            return Err(source
                .error(
                    cell,
                    format!(
                        "there are two entrances, at {first} and {room}; a maze must have only one"
                    ),
                )
                .into());
        }
        maze.set_entrance(room);
    }
    if legend.exit.contains(symbol) {
        memory::add_exit(maze, room)?;
    }
    Ok(())
}
