//! Advice for the student: what to look for in the code, or what to try next.

use super::finding::{Fault, Finding, Part};
use super::judgement::Judgement;
use crate::demo::{Bug, QueueSpec};
use crate::grade::Verdict;
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::{AnswerKey, BlindSpot};
use crate::grade::mistakes::cause::Cause;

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
            Verdict::Wrong => Some(Cause::Crashed.advice(key.algorithm()).into()),
            Verdict::Unclear => None,
        };
    };
    let advice = for_fault(judgement, key.algorithm(), judgement.decisive()?.part, fault);
    if key.maze().has_costs()
        && key.algorithm().ranking().is_none()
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

/// Looks at the other parts too, so that the advice never points at a part that passed.
fn for_fault(
    judgement: &Judgement,
    algorithm: Algorithm,
    part: Part,
    fault: &Fault,
) -> &'static str {
    let is_order_right = judgement.finding(Part::Order).is_some_and(Finding::is_correct);
    let tracing = if algorithm.counts_cost() { TRACING_BY_COST } else { TRACING };
    match (part, fault.cause) {
        _ if let Some(bug) = fault.priority_bugs.first() => bug.advice(),
        (_, Some(Cause::Repeats)) if algorithm.counts_cost() => Cause::Repeats.advice(algorithm),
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
        (_, Some(cause)) => cause.advice(algorithm),
        (Part::Order, None) => {
            "Rooms must leave in the order that the search calls for. See that each is added in one place and taken in one place, and that nothing sorts them."
        }
        (_, None) => PRINT_MORE,
    }
}

fn demo_of(bug: Bug) -> Option<String> {
    let commands = bug.commands_to_reproduce(QueueSpec::DEFAULT.capacity() as usize)?;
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
