//! Working out the dequeues from a list that shows something near to them.

use crate::grade::answer_key::AnswerKey;
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::follow::{Follower, Rules, Taking};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// The floor among `rooms`, once each, if they are all the neighbours that a search looked at.
///
/// Such a list has walls in it, comes back to the entrance, and has at most four rooms for each.
pub fn from_neighbours(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    let maze = key.maze();
    let comes_back = rooms.iter().skip(2).take(24).any(|&room| room == key.entrance());
    if !comes_back || rooms.iter().all(|&room| maze.is_floor(room)) {
        return Ok(None);
    }
    let mut seen = RoomSet::of(maze.size(), [key.entrance()], interrupt)?;
    let mut floor = vec![key.entrance()];
    for &room in rooms {
        let is_by_floor = room.neighbours().any(|next| seen.contains(next));
        if maze.is_floor(room) {
            floor.extend(seen.insert(room)?.then_some(room));
        } else if !is_by_floor {
            return Ok(None);
        }
    }
    Ok((rooms.len() <= 5 * floor.len() && 2 * rooms.len() >= 3 * floor.len()).then_some(floor))
}

/// The rooms that were dequeued, if `rooms` are the enqueues of a search that is `taking` them so.
pub fn from_enqueues(
    key: &AnswerKey,
    rooms: &[Room],
    taking: Taking,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    // Each step tries every room that is due, and in a large heap thousands tie.
    const MOST_WITH_A_HEAP: usize = 20_000;
    if matches!(taking, Taking::Lowest(..)) && rooms.len() > MOST_WITH_A_HEAP {
        return Ok(None);
    }
    let maze = key.maze();
    let mut follower = Follower::new(key, Rules { taking, ..Rules::correct() });
    // The ends are often left unmarked, and a search that marks late enqueues rooms again.
    let without_ends = rooms.iter().copied().filter(|&room| !key.is_end(room));
    let enqueued = RoomSet::new(maze.size(), interrupt).insert_all(without_ends)?;
    let (mut dequeued, mut rest) = (Vec::new(), &enqueued[..]);
    while !rest.is_empty() || !follower.is_complete() || dequeued.is_empty() {
        // The room that was dequeued is the one whose new neighbours come next.
        let enqueues_of = |room: Room| {
            let around = || maze.open_neighbours(room);
            let new: Vec<Room> =
                around().filter(|&next| follower.is_unseen(next) && !maze.is_exit(next)).collect();
            let coming = &rest[..new.len().min(rest.len())];
            let sees_exit = around().any(|next| maze.is_exit(next));
            let fits = coming.iter().all(|next| new.contains(next))
                && (coming.len() == new.len() || sees_exit);
            fits.then_some((coming.len(), sees_exit, room))
        };
        let best = follower.due().iter().filter_map(|waiting| enqueues_of(waiting.room)).max();
        let Some((count, _, room)) = best else { return Ok(None) };
        if !follower.take(room, interrupt)? {
            return Ok(None);
        }
        dequeued.push(room);
        rest = &rest[count..];
    }
    Ok(Some(dequeued))
}
