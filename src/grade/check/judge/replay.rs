//! Finding settings under which our own search does what the student's did, perhaps with a bug in
//! the demo queue.

use std::ops::ControlFlow;

use crate::demo::Kind;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::queues_with_a_bug;
use crate::grade::mistakes::simulation::{Simulation, TakeOrder};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::search::{FrontierKind, Marking, Order, Search, Settings, Step};

/// The steps of all the buggy searches together. A demo queue is slow, so this bounds the time.
const MOST_STEPS: usize = 100_000;

/// Each search that is tried sets up the whole maze, so a large maze allows only a few.
const MOST_ROOMS_SET_UP: u64 = 100_000_000;

/// Settings under which our search takes the `rooms` that `simulation` has, in the same order.
pub fn as_far_as(
    key: &AnswerKey,
    simulation: &Simulation<'_>,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Settings>, Stopped> {
    let Some(ranking) = key.algorithm().ranking() else {
        return Ok(correct_settings(simulation).first().copied());
    };
    // Our heap breaks ties in one way only, so we must run it to see whether it agrees.
    let rooms = RoomSet::new(key.maze().size(), interrupt).insert_all(rooms.iter().copied())?;
    for order in Order::all().take(most_searches(key)) {
        let settings = Settings { order, ..Settings::DEFAULT.ranked(ranking) };
        let Some(mut search) = key.search_with(settings)? else { continue };
        let mut agreeing = 0;
        let mut compare = |step: &Step| {
            if rooms.get(agreeing) != Some(&step.room()) {
                return ControlFlow::Break(());
            }
            agreeing += 1;
            ControlFlow::Continue(())
        };
        search.watch(rooms.len() as u64, Some(&mut compare), interrupt)?;
        if agreeing == rooms.len() {
            return Ok(Some(settings));
        }
    }
    Ok(None)
}

fn most_searches(key: &AnswerKey) -> usize {
    (MOST_ROOMS_SET_UP / key.maze().size().area()) as usize
}

/// The settings of a correct queue or stack that explain what `simulation` has taken.
fn correct_settings(simulation: &Simulation<'_>) -> Vec<Settings> {
    let (frontier, marking) = match simulation.take_order() {
        TakeOrder::Oldest => (FrontierKind::Queue, Marking::Enqueue),
        TakeOrder::Newest => (FrontierKind::Stack, Marking::Enqueue),
        TakeOrder::Deepest | TakeOrder::Lowest(..) => return Vec::new(),
    };
    let fitting = Order::all().filter(|order| {
        let mut sides = order.sides();
        // A stack gives back first the neighbour that it was given last.
        if frontier.takes_newest() {
            sides.reverse();
        }
        simulation.is_explained_by(sides)
    });
    fitting.map(|order| Settings { order, frontier, marking, ..Settings::DEFAULT }).collect()
}

/// Settings with a bug under which the search dequeues just these `rooms`.
///
/// The queue of `simulation` has reached the student's mistake, so its peak bounds the array's
/// size.
pub fn with_a_bug(
    key: &AnswerKey,
    simulation: &Simulation<'_>,
    rooms: &[Room],
) -> Result<Option<Settings>, Stopped> {
    let specs = queues_with_a_bug(simulation.peak_waiting());
    // A linked queue can lose the first neighbours, which hides the order that they were tried in.
    let fitting = correct_settings(simulation);
    let any: Vec<Settings> =
        Order::all().map(|order| Settings { order, ..Settings::DEFAULT }).collect();
    let candidates = specs.flat_map(|queue| {
        let correct = if queue.kind() == Kind::Ring { &fitting } else { &any };
        correct.iter().map(move |&correct| Settings { queue, ..correct })
    });
    let mut steps_left = MOST_STEPS;
    for settings in candidates.take(most_searches(key)) {
        if key
            .search_with(settings)?
            .is_some_and(|search| dequeues_exactly(search, rooms, &mut steps_left))
        {
            return Ok(Some(settings));
        }
    }
    Ok(None)
}

fn dequeues_exactly(mut search: Search, rooms: &[Room], steps_left: &mut usize) -> bool {
    let mut has_seen_exit = false;
    let is_alike = rooms.iter().all(|&room| {
        *steps_left = steps_left.saturating_sub(1);
        let Some(step) = search.step().filter(|_| *steps_left > 0) else { return false };
        has_seen_exit |= step.enqueued().any(|next| search.maze().is_exit(next));
        step.room() == room
    });
    is_alike && (has_seen_exit || search.step().is_none())
}
