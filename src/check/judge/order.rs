//! Judging the order in which rooms were dequeued.

use super::diagnose;
use super::follow::{Follower, Rules};
use crate::check::answer_key::AnswerKey;
use crate::check::judgement::{Cause, Fault, Finding, Moment, Part, Verdict};
use crate::check::options::CheckOptions;
use crate::maze::Room;
use crate::search::Order;
use crate::text::counted;

pub fn judge(key: &AnswerKey, printed: &[Room], options: &CheckOptions) -> Finding {
    let Some(rooms) = from_the_entrance(key, printed) else {
        return Finding::of_another_maze(Part::Order);
    };
    let (follower, followed) = follow_furthest(key, &rooms);

    let is_legal = followed == rooms.len();
    let repeat = first_repeat(key, &rooms[..followed]);
    let is_right = is_legal && follower.is_complete();
    match repeat {
        // A search that never marks goes round for ever, so its end says nothing.
        Some(at) if options.strict || is_legal => {
            let is_forgiven = is_right && !options.strict;
            let detail = format!("at step {} it dequeues {} a second time", at + 1, rooms[at]);
            let finding = Finding::wrong(
                Part::Order,
                detail,
                fault_at(key, &rooms, at, Some(Cause::Repeats)),
            );
            Finding {
                verdict: if is_forgiven { Verdict::Correct } else { Verdict::Wrong },
                ..finding
            }
        }
        _ if is_right => Finding::correct(Part::Order, praise(&follower, rooms.len())),
        _ if diagnose::is_of_another_maze(key, &rooms) => Finding::of_another_maze(Part::Order),
        _ => {
            let (cause, detail) = diagnose::first_mistake(key, &rooms, followed, &follower);
            Finding::wrong(
                Part::Order,
                format!("at step {} {detail}", followed + 1),
                fault_at(key, &rooms, followed, cause),
            )
        }
    }
}

/// Follows `rooms` as a correct search would, and says how many of them it could.
fn follow_furthest<'a>(key: &'a AnswerKey, rooms: &[Room]) -> (Follower<'a>, usize) {
    let follow = |rules: Rules| {
        let mut follower = Follower::new(key.maze(), key.entrance(), rules);
        let mut followed = follower.follow(rooms);
        // A search that stops on seeing the exit prints it out of turn, and last.
        if matches!(rooms[followed..], [last] if key.maze().is_exit(last) && follower.is_waiting(last))
        {
            followed += 1;
        }
        (follower, followed)
    };
    let (follower, followed) = follow(Rules::correct());
    if followed == rooms.len() || !follower.has_seen_exit {
        return (follower, followed);
    }
    // There are several right ways to go on past an exit.
    let unprinted = (1..=3).map(|rooms_after_exit| Rules { rooms_after_exit, ..Rules::correct() });
    let others = [Rules { expands_exits: false, ..Rules::correct() }].into_iter().chain(unprinted);
    others
        .map(follow)
        .find(|&(_, followed)| followed == rooms.len())
        .unwrap_or((follower, followed))
}

/// The rooms with the entrance first, once, or `None` if they begin somewhere else.
fn from_the_entrance(key: &AnswerKey, printed: &[Room]) -> Option<Vec<Room>> {
    let entrance = key.entrance();
    let rest = match printed {
        [first, second, rest @ ..] if *first == entrance && *second == entrance => rest,
        [first, rest @ ..] if *first == entrance => rest,
        [first, ..] if key.distance(*first) == Some(1) => printed,
        _ => return None,
    };
    Some([&[entrance], rest].concat())
}

/// The first room dequeued twice. Once more for the entrance, or for the exit at the end, is harmless.
fn first_repeat(key: &AnswerKey, rooms: &[Room]) -> Option<usize> {
    let mut is_seen = vec![false; key.maze().numbering().count() as usize];
    let mut repeats = (0..rooms.len()).filter(|&at| {
        let is_again =
            std::mem::replace(&mut is_seen[key.maze().numbering().index(rooms[at]) as usize], true);
        is_again && !(at + 1 == rooms.len() && key.maze().is_exit(rooms[at]))
    });
    let first = repeats.next()?;
    (rooms[first] != key.entrance() || repeats.next().is_some()).then_some(first)
}

fn fault_at(key: &AnswerKey, rooms: &[Room], at: usize, cause: Option<Cause>) -> Fault {
    let mut follower = Follower::new(key.maze(), key.entrance(), Rules::correct());
    follower.follow(&rooms[..at]);
    let waiting = Some(follower.waiting().map(|waiting| waiting.room).collect());
    let moment = Moment {
        explored: rooms[..at].to_vec(),
        path: Vec::new(),
        waiting,
        culprit: rooms.get(at).copied(),
    };
    Fault { step: Some(at as u64 + 1), cause, moment: Some(moment) }
}

fn praise(follower: &Follower<'_>, steps: usize) -> String {
    let fitting: Vec<Order> =
        Order::all().filter(|order| follower.is_explained_by(order.sides())).collect();
    let neighbours = match &fitting[..] {
        [] => ", with no fixed order of neighbours".into(),
        [only] => format!(", with neighbours in the order {only}"),
        all if all.len() == Order::all().count() => String::new(),
        [first, ..] => format!(", as with neighbours in the order {first}"),
    };
    format!("{}, breadth first{neighbours}", counted(steps, "step"))
}
