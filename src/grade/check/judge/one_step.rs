//! Guessing the mistake from one wrong step, when no one bug explains the whole order.

use crate::fraction::Fraction;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::simulation::{DIAGONALS, Simulation, TakeOrder, Waiting};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Offset, Room};
use crate::text::listed;

/// Many rooms can tie in a priority queue, and a message has no space for all of them.
const MOST_LISTED: usize = 4;

/// With a stack, most rooms lie beside one of the last two. With a queue, few do.
const FEWEST_BESIDE_THE_LAST: Fraction = Fraction(2, 3);

pub struct Mistake {
    pub cause: Option<Cause>,
    pub detail: String,
    /// Whether a search with this one mistake gives the whole output.
    pub is_proven: bool,
    pub priority_bugs: Vec<PriorityBug>,
}

impl Mistake {
    pub const fn guess(cause: Option<Cause>, detail: String) -> Self {
        Self { cause, detail, is_proven: false, priority_bugs: Vec::new() }
    }
}

/// The first few `expected` rooms, in words.
pub fn some_of(expected: &[Waiting]) -> String {
    listed(expected.iter().take(MOST_LISTED).map(|waiting| waiting.room), "or")
}

/// The likeliest mistake, going by `rooms[at]` and what comes soon after it.
pub fn from_one_step(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    simulation: &Simulation<'_>,
    interrupt: &dyn Interrupt,
) -> Result<Mistake, Stopped> {
    let (maze, batch) = (key.maze(), simulation.expected());
    let (expected, guess) = (some_of(&batch), Mistake::guess);
    let Some(&room) = rooms.get(at) else {
        return Ok(guess(
            Some(Cause::StoppedEarly),
            format!("your program stopped, but it should dequeue {expected}"),
        ));
    };
    let takes = |cause: Cause, why: &str| {
        guess(Some(cause), format!("your program dequeued {room}, {why}"))
    };
    if !maze.is_floor(room) {
        let what = if maze.size().contains(room) { "a wall" } else { "outside the grid" };
        return Ok(takes(Cause::Wall, &format!("which is {what}")));
    }

    if let Some(detail) = wrong_priority(room, simulation) {
        return Ok(guess(Some(Cause::WrongPriority), detail));
    }

    let is_taken_at = |by: Offset| simulation.is_taken(room.moved(by));
    // A dropped room may be found again later, from another side.
    let expected_distance = batch.first().and_then(|waiting| key.distance(waiting.room));
    let soon = rooms[at..].iter().take_while(|&&later| {
        key.distance(later) <= expected_distance.map(|distance| distance + 1)
    });
    let is_skipped = batch.iter().any(|waiting| {
        !maze.is_exit(waiting.room) && soon.clone().all(|&later| later != waiting.room)
    });
    let is_queue = simulation.take_order() == TakeOrder::Oldest;
    let loses_a_room = || takes(Cause::LostRoom, &format!("and skipped {expected}"));
    Ok(match simulation.is_waiting(room) {
        true if is_queue && is_first_in_first_out(key, rooms, interrupt)? => loses_a_room(),
        true if is_queue && looks_like_a_stack(&rooms[at..]) => takes(
            Cause::Stack,
            &format!("which is a newer room. It should dequeue the oldest: {expected}"),
        ),
        true if is_skipped => loses_a_room(),
        true => guess(None, format!("your program dequeued {room}. It should dequeue {expected}")),
        false if Direction::ALL.into_iter().map(Direction::offset).any(is_taken_at) => {
            takes(Cause::Wall, "but there is a wall between it and the explored rooms")
        }
        false if wraps_round(key, room, simulation) => {
            takes(Cause::Wall, "which is on the opposite side of the grid")
        }
        false if DIAGONALS.into_iter().any(is_taken_at) => {
            takes(Cause::Diagonal, "which it reached by a diagonal move")
        }
        false => {
            guess(None, format!("your program dequeued {room}, which should not be in the queue"))
        }
    })
}

/// A message with both priorities, if `room` waits in a priority queue.
fn wrong_priority(room: Room, simulation: &Simulation<'_>) -> Option<String> {
    let heap = simulation.heap.as_ref()?;
    let (first, _) = heap.in_order().next()?;
    let (theirs, lowest) = (heap.in_words(room)?, heap.in_words(first)?);
    Some(format!(
        "your program dequeued {room}, with {theirs}. It should dequeue {first}, with {lowest}"
    ))
}

/// Whether the search usually goes on from its newest room.
fn looks_like_a_stack(rooms: &[Room]) -> bool {
    let is_beside = |three: &&[Room]| three[2].neighbours().any(|next| three[..2].contains(&next));
    Fraction::of(rooms.windows(3).filter(is_beside).count(), rooms.windows(3).count())
        >= FEWEST_BESIDE_THE_LAST
}

/// Whether a queue that loses some rooms could give `rooms`. With a queue, the parent of each room
/// is the parent of the room before it, or a room that was taken later than that parent.
pub fn is_first_in_first_out(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    let mut seen = RoomSet::new(key.maze().size(), interrupt);
    let (mut taken, mut parent) = (Vec::<Room>::new(), 0);
    for &room in rooms {
        if !seen.insert(room)? {
            continue;
        }
        match taken[parent..].iter().position(|older| older.direction_to(room).is_some()) {
            Some(skipped) => parent += skipped,
            None if taken.is_empty() => {}
            None => return Ok(false),
        }
        taken.push(room);
    }
    Ok(true)
}

/// Whether `room` is on an edge, across the grid from a room that was taken.
fn wraps_round(key: &AnswerKey, room: Room, simulation: &Simulation<'_>) -> bool {
    let last = key.maze().size().last_room();
    let across = [
        (room.row == 0, Room { row: last.row, col: room.col }),
        (room.row == last.row, Room { row: 0, col: room.col }),
        (room.col == 0, Room { row: room.row, col: last.col }),
        (room.col == last.col, Room { row: room.row, col: 0 }),
        // In one flat array, a row's end touches the next row's start.
        (room.col == 0, Room { row: room.row.wrapping_sub(1), col: last.col }),
        (room.col == last.col, Room { row: room.row + 1, col: 0 }),
    ];
    across.into_iter().any(|(is_on_edge, other)| is_on_edge && simulation.is_taken(other))
}
