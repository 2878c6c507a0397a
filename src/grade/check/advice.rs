//! Advice for the student: what to look for in the code, or what to try next.

use super::finding::{Fault, Finding, Part};
use super::judgement::Judgement;
use crate::demo::{Bug, QueueSpec};
use crate::grade::Verdict;
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::{AnswerKey, BlindSpot};
use crate::grade::mistakes::cause::Cause;

const TRACING: &str = "Look at the code that builds the path. Set a room's parent only once, when you first enqueue the room. Then follow the parents from the exit back to the entrance.";
const TRACING_BY_COST: &str = "Look at the code that builds the path. Change a room's parent only when you find a cheaper path to it. Then follow the parents from the exit back to the entrance.";
pub const PRINT_MORE: &str = "To find the first wrong step, print each room as row,col when you dequeue it. Then check again.";

pub fn advice(judgement: &Judgement, key: &AnswerKey) -> Option<String> {
    let Some(fault) = judgement.fault().filter(|_| judgement.cause() != Some(Cause::Crashed))
    else {
        return match judgement.verdict() {
            Verdict::Correct => key.blind_spot().map(|spot| maze_to_try(spot).into()),
            Verdict::Wrong if judgement.finding(Part::Path).is_some_and(Finding::is_correct) => Some("Look at the code that runs after the path is printed. The path is correct, but then your program crashed.".into()),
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
            "{advice} If your program counts the costs in this maze, add `as=dijkstra` in the shell, or `--as dijkstra` in your terminal."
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
            "The answer is correct, but a room is enqueued twice, so the search does extra work. Mark a room as visited when you enqueue it, not when you dequeue it."
        }
        (_, Some(Cause::LostRoom | Cause::StoppedEarly)) if fault.was_never_enqueued => {
            "Look at your search loop: it never called enqueue for one room. Check the conditions that a neighbour must pass, and any `break` or `return` inside the loop."
        }
        (Part::Path, None | Some(Cause::StoppedEarly)) => tracing,
        (Part::Path, _) if is_order_right => tracing,
        (_, None) if is_order_right => {
            "Look at your test for the exit, and at what your search returns. The search is correct, but the result that it prints is wrong."
        }
        (_, Some(cause)) => cause.advice(algorithm),
        (Part::Order, None) => {
            "Look at where your program adds and removes rooms: they leave in the wrong order. Add rooms in only one place, remove them in only one place, and do not sort them."
        }
        (_, None) => PRINT_MORE,
    }
}

fn demo_of(bug: Bug) -> Option<String> {
    let commands = bug.commands_to_reproduce(QueueSpec::DEFAULT.capacity() as usize)?;
    let (name, about) = (bug.name(), bug.about());
    Some(format!(
        "Your queue may have this bug: {about}. Its name is `{name}`, and it gives the same output as your program. To see it, type `demo bug={name}; {commands}`."
    ))
}

const fn maze_to_try(spot: BlindSpot) -> &'static str {
    match spot {
        BlindSpot::Flat => {
            "Every move costs 1 in this maze, so it cannot show mistakes with costs. Also test your program on `marsh`. To get it, type `load marsh; save maze marsh.txt`."
        }
        BlindSpot::ShortQueue => {
            "The queue is always short in this maze, so it cannot show most bugs. Also test your program on `field`. To get it, type `load field; save maze field.txt`."
        }
        BlindSpot::OuterWall => {
            "This maze has an outer wall, so it cannot show mistakes at the edge of the grid. Also test your program on `field`. To get it, type `load field; save maze field.txt`."
        }
        BlindSpot::Square => {
            "This maze is square, so it cannot show if you have swapped rows and columns. Also test your program on `tower`. To get it, type `load tower; save maze tower.txt`."
        }
        BlindSpot::Solvable => {
            "This maze has a path. Also test your program on `island`, which has no path. To get it, type `load island; save maze island.txt`."
        }
    }
}
