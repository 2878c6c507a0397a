//! Working out the dequeues from a list that shows something near to them.

use std::collections::HashSet;

use super::follow::{Follower, Rules, Taking};
use crate::check::answer_key::AnswerKey;
use crate::maze::Room;

/// The floor among `rooms`, once each, if they are all the neighbours that a search looked at.
///
/// Such a list has walls in it, comes back to the entrance, and has at most four rooms for each.
pub fn from_neighbours(key: &AnswerKey, rooms: &[Room]) -> Option<Vec<Room>> {
    let maze = key.maze();
    let comes_back = rooms.iter().skip(2).take(24).any(|&room| room == key.entrance());
    if !comes_back || rooms.iter().all(|&room| maze.is_floor(room)) {
        return None;
    }
    let mut seen = HashSet::from([key.entrance()]);
    let mut floor = vec![key.entrance()];
    for &room in rooms {
        let is_by_floor = room.neighbours().any(|next| seen.contains(&next));
        if maze.is_floor(room) {
            floor.extend(seen.insert(room).then_some(room));
        } else if !is_by_floor {
            return None;
        }
    }
    (rooms.len() <= 5 * floor.len() && 2 * rooms.len() >= 3 * floor.len()).then_some(floor)
}

/// The rooms that a stack gives up, if `rooms` are what was pushed on to it.
pub fn from_pushes(key: &AnswerKey, rooms: &[Room]) -> Option<Vec<Room>> {
    let maze = key.maze();
    let rules = Rules { taking: Taking::Newest, ..Rules::correct() };
    let mut follower = Follower::new(maze, key.entrance(), rules);
    // The ends are often left unmarked, and a search that marks late pushes rooms again.
    let mut seen = HashSet::new();
    let pushed: Vec<Room> =
        rooms.iter().copied().filter(|&room| !key.is_end(room) && seen.insert(room)).collect();
    let (mut popped, mut rest) = (Vec::new(), &pushed[..]);
    while !rest.is_empty() {
        // The room that was popped is the one whose new neighbours come next.
        let pushes_of = |room: Room| {
            let around = maze.open_sides(room).map(|side| room.towards(side));
            let new: Vec<Room> =
                around.filter(|&next| follower.is_unseen(next) && !maze.is_exit(next)).collect();
            let coming = &rest[..new.len().min(rest.len())];
            coming.iter().all(|next| new.contains(next)).then_some((coming.len(), room))
        };
        let newest = follower.batch(Taking::Newest);
        let (count, room) = newest.iter().filter_map(|waiting| pushes_of(waiting.room)).max()?;
        follower.take(room);
        popped.push(room);
        rest = &rest[count..];
    }
    // What is left on the stack was popped after the last push, or never.
    while let Some(waiting) =
        follower.batch(Taking::Newest).pop().filter(|_| !follower.has_seen_exit)
    {
        let has_new = maze
            .open_sides(waiting.room)
            .map(|side| waiting.room.towards(side))
            .any(|next| follower.is_unseen(next) && !maze.is_exit(next));
        (!has_new && follower.take(waiting.room)).then(|| popped.push(waiting.room))?;
    }
    Some(popped)
}
