//! Whether a room can be reached, and by what way, without a search of every set of keys.
//!
//! A search that starts with a key in hand has half as many sets of keys to tell apart.
//! One that starts with them all is as quick as in a maze without keys.

use crate::interrupt::{Interrupt, Stopped};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::position::{Obstacle, Position};
use super::resumable::{Search, State};

use super::step::Step;
use crate::maze::{Keys, Maze, Room};

/// Keys are never used up and every move can be walked back, so it does no harm
/// to fetch each key as it is found, and to begin again with it.
pub fn can_reach(
    maze: &Arc<Maze>,
    mut start: Position,
    room: Room,
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    loop {
        let mut search = Search::towards(maze, start, [room])?;
        let mut keys = start.keys;
        let mut until_a_new_key = |step: &Step| {
            keys = step.visit.position.keys;
            if keys == start.keys { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        search.watch(u64::MAX, Some(&mut until_a_new_key), interrupt)?;
        if keys == start.keys || search.state() == State::Solved {
            return Ok(search.state() == State::Solved);
        }
        start.keys = keys;
    }
}

/// The moves from the entrance to the nearest exit, if the maze has both and a path between them.
pub fn shortest_length(maze: impl Into<Arc<Maze>>) -> Option<u32> {
    let mut search = Search::new(maze)?;
    search.run();
    search.path_length()
}

/// The path that the default search finds from `start` to an exit.
///
/// It borrows every key, and gives back those whose doors the path needs too early. A path that
/// is the best with borrowed keys, and can be walked without them, is the best without them too.
pub fn shortest_way(
    maze: &Arc<Maze>,
    start: Position,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Position>>, Stopped> {
    let mut borrowed = maze.all_keys().without(start.keys);
    loop {
        let laden = Position { keys: start.keys.with(borrowed), ..start };
        let mut search = Search::towards(maze, laden, maze.exits())?;
        search.try_advance(u64::MAX, interrupt)?;
        let Some(rooms) = search.path() else { return Ok(None) };
        match walk_through(maze, start, &rooms) {
            Ok(way) => return Ok(Some(way)),
            Err(lacking) => borrowed = borrowed.without(lacking),
        }
    }
}

/// The positions along `rooms`, or else the keys of the doors that are locked when they are met.
fn walk_through(maze: &Maze, start: Position, rooms: &[Room]) -> Result<Vec<Position>, Keys> {
    let (mut here, mut way, mut lacking) = (start, vec![start], Keys::NONE);
    for &room in &rooms[1..] {
        let attempt = here.room.direction_to(room).map(|side| here.walk(maze, side));
        if let Some(Err(Obstacle::LockedDoor(colour))) = attempt {
            lacking = lacking.with(colour.into());
        }
        here = Position { room, keys: here.keys.with(maze.keys_in(room)) };
        way.push(here);
    }
    if lacking.is_empty() { Ok(way) } else { Err(lacking) }
}
