//! Working out the dequeues from a list of something else: enqueues, or tested neighbours.

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::simulation::{Rules, Simulation, TakeOrder};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

/// The entrance is a neighbour of the next few rooms, so it is soon printed again.
const ENTRANCE_RETURNS_WITHIN: usize = 24;

/// Each room is printed at most once by itself, and once from each of its four sides.
const MOST_PRINTED_A_ROOM: Fraction = Fraction(5, 1);

/// A list of tested neighbours has many walls and repeats. With fewer, it is a wrong order.
const FEWEST_PRINTED_A_ROOM: Fraction = Fraction(3, 2);

/// The floor among `rooms`, once each, if they are all the neighbours that a search looked at.
///
/// Such a list has walls in it, comes back to the entrance, and has at most four rooms for each.
pub fn from_neighbours(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    let maze = key.maze();
    // The first two rooms may both be the entrance.
    let comes_back =
        rooms.iter().skip(2).take(ENTRANCE_RETURNS_WITHIN).any(|&room| room == key.entrance());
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
    let printed_a_room = Fraction::of(rooms.len(), floor.len());
    Ok((FEWEST_PRINTED_A_ROOM..=MOST_PRINTED_A_ROOM).contains(&printed_a_room).then_some(floor))
}

/// The rooms that were dequeued, if `rooms` are the enqueues of a search with that `take_order`.
pub fn from_enqueues(
    key: &AnswerKey,
    rooms: &[Room],
    take_order: TakeOrder,
    interrupt: &dyn Interrupt,
) -> Result<Option<Vec<Room>>, Stopped> {
    // Each step tries every room that may come next, and in a large heap thousands of rooms tie.
    const MOST_WITH_A_HEAP: usize = 20_000;
    if matches!(take_order, TakeOrder::Lowest(..)) && rooms.len() > MOST_WITH_A_HEAP {
        return Ok(None);
    }
    let maze = key.maze();
    let mut simulation = Simulation::new(key, Rules { take_order, ..Rules::correct() });
    // Programs often enqueue the ends twice or never, and one that marks rooms late repeats others
    // too.
    let without_ends = rooms.iter().copied().filter(|&room| !key.is_end(room));
    let enqueued = RoomSet::new(maze.size(), interrupt).insert_all(without_ends)?;
    let (mut dequeued, mut rest) = (Vec::new(), &enqueued[..]);
    while !rest.is_empty() || !simulation.is_complete() || dequeued.is_empty() {
        // The room that was dequeued is the one whose new neighbours come next.
        let enqueues_of = |room: Room| {
            let around = || maze.open_neighbours(room);
            let new: Vec<Room> = around()
                .filter(|&next| simulation.is_unseen(next) && !maze.is_exit(next))
                .collect();
            let coming = &rest[..new.len().min(rest.len())];
            let sees_exit = around().any(|next| maze.is_exit(next));
            let fits = coming.iter().all(|next| new.contains(next))
                && (coming.len() == new.len() || sees_exit);
            fits.then_some((coming.len(), sees_exit, room))
        };
        let best =
            simulation.expected().iter().filter_map(|waiting| enqueues_of(waiting.room)).max();
        let Some((count, _, room)) = best else { return Ok(None) };
        if !simulation.take(room, interrupt)? {
            return Ok(None);
        }
        dequeued.push(room);
        rest = &rest[count..];
    }
    Ok(Some(dequeued))
}
