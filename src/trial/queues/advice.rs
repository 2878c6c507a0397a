//! What to look for in one's queue.

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::check::{Cause, Verdict};
use crate::demo::{Bug, Design};

/// Lost links show with this many values. A fault that needs more lies with an array.
const A_FEW: usize = 3;

pub fn advice(witness: &Outcome, design: Option<Design>) -> String {
    match design.map(|design| (design.bug(), design.capacity())) {
        Some((Some(bug), capacity)) => for_bug(bug, capacity),
        Some((None, _)) => "Your queue is acting as a stack. See that values are added at the tail and removed at the head: `pop()` on a list takes the newest.".into(),
        None => from_the_requests(witness),
    }
}

fn for_bug(bug: Bug, capacity: u32) -> String {
    let remedy = match bug {
        Bug::StaleTail => "When a dequeue takes the last node, clear `tail` as well as `head`.",
        Bug::StuckTail => "Move `tail` to the new node in every enqueue.",
        Bug::NoLink => "Set `tail.next` to the new node before `tail` moves to it.",
        Bug::DropsWhenFull => "When the array is full, move to a longer one.",
        Bug::FullLooksEmpty => "Count the values, and move to a longer array when it is full.",
        Bug::FlatCopy => "Copy from `head` onwards, wrapping round, to the start of the new array.",
    };
    let queue = if bug.kind().is_array() {
        format!("a ring of {capacity} slots")
    } else {
        "a linked queue".into()
    };
    format!("Its answers are those of {queue} with this bug: {}. {remedy}", bug.about())
}

/// With no bug to name, what the shortest failing sequence needed still says where to look.
fn from_the_requests(witness: &Outcome) -> String {
    let requests = &witness.requests;
    let peak = requests::peak(requests);
    let entered = requests.iter().filter(|one| matches!(one, Request::Enqueue(_))).count();
    let is_wrong_on_empty = witness
        .slip
        .as_ref()
        .is_some_and(|slip| slip.given.is_some() && slip.due == Answer::IsEmpty(true));
    let advice = if witness.verdict() == Verdict::Unclear {
        "The driver must print a line for each `dequeue` and `empty` that it reads: just the value, or `true` or `false`."
    } else if witness.cause() == Some(Cause::Timeout) {
        "See that the driver stops at the end of its input, and that no node is linked to itself."
    } else if is_wrong_on_empty {
        "Look at the test for an empty queue, and at what the dequeue of the last value leaves in `head`, `tail` and the size."
    } else if peak > A_FEW {
        &format!(
            "It goes wrong with {peak} values waiting. Look at what a full array does: it must grow, and be copied from `head` onwards. If your course's queue is bounded, add `--assume` and its capacity."
        )
    } else if entered > A_FEW {
        &format!(
            "It goes wrong once {entered} values have passed through, though few wait. See that `head` and `tail` wrap round to the start of the array."
        )
    } else {
        "Follow these requests by hand, and see what each leaves in `head` and `tail`, above all when the queue is empty or holds one value."
    };
    advice.into()
}
