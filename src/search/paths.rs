//! Whether a room can be reached, and by which path, without searching every set of keys.
//!
//! Each key that a search holds from the start halves the number of sets that it must search.
//! A search that starts with all the keys is as fast as in a maze without keys.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::position::{Obstacle, Position};
use super::resumable::{Search, State};
use super::step::Step;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Keys, Maze, Room};

/// Each time the search finds a key, it starts again and holds that key from the start. The answer
/// is the same, because keys are never used up, and every move can be walked back.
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
/// It first searches as if it held every key. If that path meets a door before the door's key, it
/// searches again without that extra key. A path that is the shortest with extra keys, and can be
/// walked without them, is also the shortest without them.
pub fn shortest_path_from(
    maze: &Arc<Maze>,
    start: Position,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Position>>, Stopped> {
    let mut extra_keys = maze.all_keys().without(start.keys);
    loop {
        let with_extra_keys = Position { keys: start.keys.with(extra_keys), ..start };
        let mut search = Search::towards(maze, with_extra_keys, maze.exits())?;
        search.try_advance(u64::MAX, interrupt)?;
        let Some(rooms) = search.path() else { return Ok(None) };
        match walk_through(maze, start, &rooms) {
            Ok(path) => return Ok(Some(path)),
            Err(missing) => extra_keys = extra_keys.without(missing),
        }
    }
}

/// The positions along `rooms`, or else the keys of the doors that are locked when they are met.
fn walk_through(maze: &Maze, start: Position, rooms: &[Room]) -> Result<Vec<Position>, Keys> {
    let (mut here, mut path, mut missing) = (start, vec![start], Keys::NONE);
    for &room in &rooms[1..] {
        let attempt = here.room.direction_to(room).map(|side| here.walk(maze, side));
        if let Some(Err(Obstacle::LockedDoor(colour))) = attempt {
            missing = missing.with(colour.into());
        }
        here = Position { room, keys: here.keys.with(maze.keys_in(room)) };
        path.push(here);
    }
    if missing.is_empty() { Ok(path) } else { Err(missing) }
}
