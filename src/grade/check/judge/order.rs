//! Judging the order in which rooms were dequeued.

use std::borrow::Cow;

use super::one_step::{Mistake, from_one_step, some_of};
use super::{diagnose, infer, replay, visited};
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Moment, Part, Replay};
use crate::grade::check::room_set::RoomSet;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::simulation::{Rules, Simulation, TakeOrder};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::search::Order;
use crate::text::counted;

/// An order that stops early may be sorted by chance, unless it has this many rooms.
const FEWEST_SORTED: usize = 30;

/// A shorter list may fit the enqueues of a stack by chance.
const FEWEST_ENQUEUES: usize = 6;

/// An exit shares its batch with at most three other neighbours.
const MOST_AFTER_AN_EXIT: usize = 3;

/// A search that marks late still ends. With more repeats a room than this, it was likely cut off.
const MOST_TIMES_EACH: usize = 3;

/// `None` if the rooms do not begin at the entrance.
pub fn judge(
    key: &AnswerKey,
    printed: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let Some(rooms) = from_the_entrance(key, printed) else { return Ok(None) };
    let rooms = infer::from_neighbours(key, &rooms, interrupt)?.map_or(rooms, Cow::from);
    let finding = judge_dequeues(key, &rooms, interrupt)?;
    if finding.is_correct() || finding.is_proven() || rooms.len() < FEWEST_ENQUEUES {
        return Ok(Some(finding));
    }
    let explains_more = |other: &Finding| {
        let is_right =
            other.is_correct() && (key.algorithm().is_depth_first() || other.is_proven());
        other.cause() == Some(Cause::Stack) || is_right
    };
    Ok(Some(judge_enqueues(key, &rooms, interrupt)?.filter(explains_more).unwrap_or(finding)))
}

/// Judges a list of enqueues. With a stack or a heap, their order differs from that of the
/// dequeues.
pub fn judge_enqueues(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let algorithm = key.algorithm();
    let usual = algorithm.ranking().map_or(TakeOrder::Newest, |by| TakeOrder::Lowest(by, None));
    let harmless =
        PriorityBug::harmless_in(algorithm).iter().map(|&bug| TakeOrder::with_heap(algorithm, bug));
    for take_order in [usual].into_iter().chain(harmless) {
        if let Some(dequeued) = infer::from_enqueues(key, rooms, take_order, interrupt)? {
            let mut finding = judge_dequeues(key, &dequeued, interrupt)?;
            finding.detail += " (found from the rooms that it enqueued)";
            return Ok(Some(finding));
        }
    }
    Ok(None)
}

/// For enqueues that were shown a step at a time, so the order within a step is not known.
pub fn judge_in_batches(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    let dequeued = infer::from_enqueues(key, rooms, TakeOrder::Oldest, interrupt)?;
    dequeued.map(|rooms| judge_dequeues(key, &rooms, interrupt)).transpose()
}

/// For rooms that were printed a distance at a time, perhaps sorted or as sets.
pub fn judge_by_distance(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Finding, Stopped> {
    let detail = format!("{}, one distance after another", counted(rooms.len(), "room"));
    Ok(Finding { part: Part::Order, detail, ..visited::judge(key, rooms, interrupt)? })
}

/// The `rooms` begin with the entrance.
pub fn judge_dequeues(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Finding, Stopped> {
    let (simulation, followed) = follow_furthest(key, rooms, interrupt)?;
    let is_legal = followed == rooms.len();
    if !is_legal
        && let Some(finding) = with_a_harmless_bug(key, rooms, followed, &simulation, interrupt)?
    {
        return Ok(finding);
    }
    let is_right = is_legal && simulation.is_complete() && !never_marks_visited(key, rooms);
    let mistake = (!is_right)
        .then(|| diagnose::first_mistake(key, rooms, followed, &simulation, interrupt))
        .transpose()?;
    if mistake.as_ref().is_some_and(|mistake| !mistake.is_proven)
        && diagnose::is_of_another_maze(key, rooms, interrupt)?
    {
        return Ok(Finding::of_another_maze(Part::Order));
    }
    // A depth-first search may print a room again as it backs out of a dead end.
    let repeat = first_repeat(key, &rooms[..followed], interrupt)?
        .filter(|_| !is_right || !key.algorithm().is_depth_first());
    Ok(match (mistake, repeat) {
        (None, None) => {
            let is_exit = |room: Room| key.maze().is_exit(room);
            let skips_the_exit = !rooms.iter().copied().any(is_exit)
                && simulation.waiting().all(|one| is_exit(one.room));
            Finding {
                skips_the_exit,
                ..Finding::correct(Part::Order, describe_correct(key, &simulation, rooms.len()))
            }
        }
        (None, Some(at)) => {
            Finding { verdict: Verdict::Correct, ..repeated(key, rooms, at, interrupt)? }
        }
        // A search that never marks rooms as visited never ends, so where it stops means nothing.
        (Some(mistake), Some(at)) if is_legal && is_endless(key, rooms, &simulation, &mistake) => {
            repeated(key, rooms, at, interrupt)?
        }
        (Some(mistake), _) => first_wrong(key, rooms, followed, mistake, interrupt)?,
    })
}

/// The finding, if a harmless bug explains all the `rooms`. The `usual` simulation has taken the
/// rooms before `rooms[at]`.
fn with_a_harmless_bug(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    usual: &Simulation<'_>,
    interrupt: &dyn Interrupt,
) -> Result<Option<Finding>, Stopped> {
    for &bug in PriorityBug::harmless_in(key.algorithm()) {
        let rules =
            Rules { take_order: TakeOrder::with_heap(key.algorithm(), bug), ..Rules::correct() };
        let (simulation, followed) = follow_by(key, rooms, vec![rules], interrupt)?;
        if followed < rooms.len() || never_marks_visited(key, rooms) {
            continue;
        }
        if simulation.is_complete() {
            let detail = format!(
                "your program dequeued {} before {}, because it {}",
                rooms[at],
                some_of(&usual.expected()),
                bug.in_words()
            );
            let mistake = Mistake {
                cause: Some(Cause::WrongPriority),
                detail,
                is_proven: true,
                priority_bugs: vec![bug],
            };
            let finding = first_wrong(key, rooms, at, mistake, interrupt)?;
            return Ok(Some(Finding { verdict: Verdict::Correct, ..finding }));
        }
        if followed >= FEWEST_SORTED {
            let mistake = from_one_step(key, rooms, followed, &simulation, interrupt)?;
            return Ok(Some(wrong_at(rooms, followed, mistake, &simulation, None)));
        }
    }
    Ok(None)
}

/// Follows `rooms` as a correct search would, and says how many of them it could.
pub fn follow_furthest<'a>(
    key: &'a AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<(Simulation<'a>, usize), Stopped> {
    follow_by(key, rooms, Rules::all_for(key.algorithm()), interrupt)
}

/// The same, with the rules among the `choices` that explain the most rooms.
fn follow_by<'a>(
    key: &'a AnswerKey,
    rooms: &[Room],
    choices: Vec<Rules>,
    interrupt: &dyn Interrupt,
) -> Result<(Simulation<'a>, usize), Stopped> {
    let follow = |rules: Rules| {
        let mut simulation = Simulation::new(key, rules);
        let followed = simulation.follow(rooms, interrupt)?;
        Ok((simulation, followed))
    };
    let is_done = |(simulation, followed): &(Simulation<'_>, usize)| {
        *followed == rooms.len() && simulation.is_complete()
    };
    let mut choices = choices.into_iter();
    let mut furthest = follow(choices.next().unwrap_or_else(Rules::correct))?;
    for rules in choices {
        let other = follow(rules)?;
        if other.1 > furthest.1 {
            furthest = other;
        }
    }
    if is_done(&furthest) || !furthest.0.has_seen_exit {
        return Ok(furthest);
    }
    // There are several right ways to go on past an exit.
    let usual = Rules { take_order: furthest.0.take_order(), ..Rules::correct() };
    let unprinted = (1..=MOST_AFTER_AN_EXIT)
        .map(|rooms_after_exit| Rules { rooms_after_exit, ..usual.clone() });
    let others = [Rules { expands_exits: false, ..usual.clone() }].into_iter().chain(unprinted);
    for rules in others {
        let other = follow(rules)?;
        if is_done(&other) {
            return Ok(other);
        }
    }
    Ok(furthest)
}

/// The rooms with the entrance first, once, or `None` if they begin somewhere else.
pub fn from_the_entrance<'r>(key: &AnswerKey, printed: &'r [Room]) -> Option<Cow<'r, [Room]>> {
    let entrance = key.entrance();
    match printed {
        [first, second, ..] if *first == entrance && *second == entrance => {
            Some(printed[1..].into())
        }
        [first, ..] if *first == entrance => Some(printed.into()),
        [first, ..] if first.is_touching(entrance) => Some([&[entrance], printed].concat().into()),
        _ => None,
    }
}

/// The index of the first repeated room. One repeat of the entrance is harmless, and so is a repeat
/// of the exit at the end.
fn first_repeat(
    key: &AnswerKey,
    rooms: &[Room],
    interrupt: &dyn Interrupt,
) -> Result<Option<usize>, Stopped> {
    let (mut seen, mut entrance_again) = (RoomSet::new(key.maze().size(), interrupt), None);
    for (at, &room) in rooms.iter().enumerate() {
        if seen.insert(room)? || at + 1 == rooms.len() && key.maze().is_exit(room) {
            continue;
        }
        if room != key.entrance() || entrance_again.is_some() {
            return Ok(entrance_again.or(Some(at)));
        }
        entrance_again = Some(at);
    }
    Ok(None)
}

/// A search that marks rooms, however late, enqueues the entrance again at most once from each
/// side.
fn never_marks_visited(key: &AnswerKey, rooms: &[Room]) -> bool {
    let times = rooms.iter().filter(|&&room| room == key.entrance()).count();
    !key.algorithm().is_depth_first() && times > 1 + key.maze().open_sides(key.entrance()).count()
}

/// Whether the output is mostly repeats, so that it was more likely cut off than finished.
fn is_endless(
    key: &AnswerKey,
    rooms: &[Room],
    simulation: &Simulation<'_>,
    mistake: &Mistake,
) -> bool {
    let times_over = rooms.len() / simulation.taken_count();
    never_marks_visited(key, rooms)
        || times_over > MOST_TIMES_EACH
            && (!mistake.is_proven || !key.algorithm().is_breadth_first())
}

fn repeated(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    interrupt: &dyn Interrupt,
) -> Result<Finding, Stopped> {
    let detail = format!("your program dequeued {} a second time", rooms[at]);
    first_wrong(
        key,
        rooms,
        at,
        Mistake { is_proven: true, ..Mistake::guess(Some(Cause::Repeats), detail) },
        interrupt,
    )
}

fn first_wrong(
    key: &AnswerKey,
    rooms: &[Room],
    at: usize,
    mistake: Mistake,
    interrupt: &dyn Interrupt,
) -> Result<Finding, Stopped> {
    let (simulation, _) = follow_furthest(key, &rooms[..at], interrupt)?;
    let replay = replay::as_far_as(key, &simulation, &rooms[..at], interrupt)?
        .map(|settings| Replay { settings, steps: simulation.taken_count() });
    Ok(wrong_at(rooms, at, mistake, &simulation, replay))
}

/// The `simulation` has taken the rooms before `rooms[at]`.
fn wrong_at(
    rooms: &[Room],
    at: usize,
    mistake: Mistake,
    simulation: &Simulation<'_>,
    replay: Option<Replay>,
) -> Finding {
    let waiting = simulation.waiting_in_order();
    let priority = |&room: &Room| simulation.heap.as_ref()?.priority(room);
    let moment = Moment {
        explored: rooms[..at].to_vec(),
        path: Vec::new(),
        priorities: waiting.iter().map_while(priority).collect(),
        waiting: Some(waiting),
        wrong_room: rooms.get(at).copied(),
    };
    let Mistake { cause, detail, is_proven, priority_bugs } = mistake;
    let fault = Fault {
        step: Some(at as u64 + 1),
        right_steps: simulation.taken_count(),
        expected: simulation.expected().iter().map(|waiting| waiting.room).collect(),
        is_proven,
        priority_bugs,
        moment: Some(moment),
        replay,
        ..Fault::of(cause)
    };
    Finding::wrong(Part::Order, format!("At step {}, {detail}", at + 1), fault)
}

fn describe_correct(key: &AnswerKey, simulation: &Simulation<'_>, steps: usize) -> String {
    let fitting: Vec<Order> =
        Order::all().filter(|order| simulation.is_explained_by(order.sides())).collect();
    let neighbours = match &fitting[..] {
        [] => ", with no fixed order of neighbours".into(),
        [only] => format!(", with neighbours in the order {only}"),
        all if all.len() == Order::all().count() => String::new(),
        [first, ..] => format!(", for example with neighbours in the order {first}"),
    };
    format!("{}, {}{neighbours}", counted(steps, "step"), key.algorithm().order_in_words())
}
