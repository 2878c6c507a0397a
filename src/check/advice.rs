//! What to look for in one's code, or what to try next.

use super::algorithm::Algorithm;
use super::answer_key::{AnswerKey, BlindSpot};
use super::finding::{Cause, Fault, Finding, Part, Verdict};
use super::judgement::Judgement;
use crate::demo::{Bug, Design};

const TRACING: &str = "Look at how the path is traced: set a room's parent once only, when it is first seen, and follow the parents from the exit right back to the entrance.";
const TRACING_BY_COST: &str = "Look at how the path is traced: change a room's parent when its cost falls, and only then, and follow the parents from the exit right back to the entrance.";
pub const PRINT_MORE: &str =
    "Print each room as it is dequeued, as row,col, and check again to see the first wrong step.";

pub fn advice(judgement: &Judgement, key: &AnswerKey) -> Option<String> {
    let Some(fault) = judgement.fault().filter(|_| judgement.cause() != Some(Cause::Crashed))
    else {
        return match judgement.verdict() {
            Verdict::Correct => key.blind_spot().map(|spot| maze_to_try(spot).into()),
            Verdict::Wrong if judgement.finding(Part::Path).is_some_and(Finding::is_correct) => Some("The path is right, and then the program crashed. Look at what it does after printing it.".into()),
            Verdict::Wrong => Some(for_cause(Cause::Crashed, key.meant()).into()),
            Verdict::Unclear => None,
        };
    };
    let advice = for_fault(judgement, key.meant(), judgement.decisive()?.part, fault);
    if key.maze().has_costs()
        && key.meant().ranking().is_none()
        && judgement.verdict() == Verdict::Wrong
    {
        return Some(format!(
            "{advice} If it was meant to count this maze's costs, say so: `as=dijkstra` in the shell, or `--as dijkstra`."
        ));
    }
    Some(match fault.demo_bug.and_then(demo_of) {
        Some(demo) if fault.is_proven => format!("{advice} {demo}"),
        demo => demo.unwrap_or_else(|| advice.into()),
    })
}

/// What the other parts show narrows it down, so that advice never blames a part that passed.
fn for_fault(judgement: &Judgement, meant: Algorithm, part: Part, fault: &Fault) -> &'static str {
    let is_order_right = judgement.finding(Part::Order).is_some_and(Finding::is_correct);
    let tracing = if meant.counts_cost() { TRACING_BY_COST } else { TRACING };
    match (part, fault.cause) {
        _ if let Some(misranking) = fault.misrankings.first() => misranking.advice(),
        (_, Some(Cause::Repeats)) if meant.counts_cost() => for_cause(Cause::Repeats, meant),
        (_, Some(Cause::Repeats)) if judgement.verdict() == Verdict::Correct => {
            "A room got onto the queue twice. Mark it as seen when you enqueue it, not when you dequeue it. The answer is the same, but the search does needless work."
        }
        (_, Some(Cause::LostRoom | Cause::StoppedEarly)) if fault.was_never_enqueued => {
            "A room was never enqueued, so look at the search before the queue: the tests that a neighbour must pass, and any `break` or `return` inside the loop."
        }
        (Part::Path, None | Some(Cause::StoppedEarly)) => tracing,
        (Part::Path, _) if is_order_right => tracing,
        (_, None) if is_order_right => {
            "The search is right, and what it says of the result is not. Look at the test for the exit, and at what the search returns."
        }
        (_, Some(cause)) => for_cause(cause, meant),
        (Part::Order, None) => {
            "Rooms must leave in the order that the search calls for. See that each is added in one place and taken in one place, and that nothing sorts them."
        }
        (_, None) => PRINT_MORE,
    }
}

pub fn for_cause(cause: Cause, meant: Algorithm) -> &'static str {
    let has_heap = meant.ranking().is_some();
    match cause {
        Cause::Repeats if meant.counts_cost() => {
            "A room left the heap twice. When a cheaper way is found, replace the room's entry, or skip the old one when it comes up."
        }
        Cause::StoppedEarly if has_heap => {
            "All was well, and then it stopped with work left. Look for a `break` or a `return` inside the loop, and at the test that a neighbour must pass."
        }
        Cause::NotShortest if has_heap => {
            "There is a cheaper way. Rank rooms by the whole cost so far, take a cheaper way to a waiting room when one turns up, and see that an estimate is never too high."
        }
        Cause::WrongLength if has_heap => {
            "Look at how the total is counted. A move costs what the room entered costs, so a room's cost so far is its parent's plus its own. The estimate is no part of it."
        }
        Cause::Timeout if has_heap => {
            "See that the loop ends when the heap is empty, that a room which has been explored is not added again, and that tracing the path stops at the entrance."
        }
        Cause::OutOfTurn => {
            "The lowest priority must leave first. Look at how it is worked out and compared, and see that none is changed while its room is in the heap."
        }
        Cause::Stack => {
            "Your queue is acting as a stack. See that rooms are added at the tail and removed at the head: `pop()` on a list takes the newest, and so does recursion."
        }
        Cause::Repeats => {
            "Rooms get onto the queue again and again. Mark each as seen when you enqueue it, and enqueue only those that are not marked."
        }
        Cause::Wall => {
            "Test each neighbour before you enqueue it: inside the grid on all four sides, and no wall. Look for row and column swapped, or an index of -1 that wraps round."
        }
        Cause::Diagonal => {
            "Only the four rooms that share a side are neighbours. Two nested loops from -1 to 1 give eight; check each entry of your table of moves too."
        }
        Cause::MissingDirection => {
            "One of the four neighbours is never enqueued. Look for a copied line that was not changed, a wrong sign, or a loop that stops one short."
        }
        Cause::Bounds => {
            "Your test for the grid's edge is too strict. It should let in `0 <= row < rows` and `0 <= col < cols`: look for a `> 0`, a `- 1`, or rows and columns swapped."
        }
        Cause::LostRoom => {
            "A room that should have waited never came off the queue. Look for an array that is too small or wraps onto itself, or a `next` link that is overwritten."
        }
        Cause::StoppedEarly => {
            "All was well, and then it stopped with work left. When a dequeue empties the queue, `tail` must be cleared too. Look also for a `break` or a `return` inside the loop."
        }
        Cause::NotShortest => {
            "There is a shorter way. Take rooms first in, first out, which a stack does not, and set a room's parent and distance once only, when it is first seen."
        }
        Cause::WrongLength => {
            "Look at how the length is counted. It is the number of moves on the path, and not of the rooms dequeued: a room's distance is its parent's plus one."
        }
        Cause::Crashed => {
            "The program crashed. Test that a neighbour is inside the grid before you look at it, that the queue is not empty before you dequeue, and that there is a path before you trace it."
        }
        Cause::Timeout => {
            "See that the loop ends when the queue is empty, that each room is marked as it is enqueued, and that tracing the path stops at the entrance."
        }
    }
}

fn demo_of(bug: Bug) -> Option<String> {
    let commands = bug.provocation(Design::DEFAULT.capacity() as usize)?;
    let (name, about) = (bug.name(), bug.about());
    Some(format!(
        "A queue with the bug `{name}` gives the same output: {about}. `demo bug={name}; {commands}` shows it."
    ))
}

const fn maze_to_try(spot: BlindSpot) -> &'static str {
    match spot {
        BlindSpot::Flat => {
            "Every move costs 1 here, which hides mistakes with costs. Try the example `marsh` too: `load marsh; save maze marsh.txt` writes it out."
        }
        BlindSpot::ShortQueue => {
            "The queue stays so short here that most bugs hide. Try the example `field` too: `load field; save maze field.txt` writes it out."
        }
        BlindSpot::OuterWall => {
            "The outer wall here hides mistakes at the grid's edges. Try the example `field` too: `load field; save maze field.txt` writes it out."
        }
        BlindSpot::Square => {
            "A square maze hides rows and columns that are swapped. Try the example `tower` too: `load tower; save maze tower.txt` writes it out."
        }
        BlindSpot::Solvable => {
            "The queue never runs empty here. Try the unsolvable example `island` too: `load island; save maze island.txt` writes it out."
        }
    }
}
