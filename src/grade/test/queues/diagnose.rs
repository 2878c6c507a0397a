//! Finding the demo queue that goes wrong where a student's queue does, and giving advice.

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::demo::{Bug, Kind, QueueSpec};
use crate::grade::Verdict;
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::queues_with_a_bug;
use crate::text::counted;

/// A bug in the links shows with this many values. A fault that needs more is in an array.
const A_FEW: usize = 3;
pub const ON_A_BOUND: &str =
    " If your course's queue has a fixed capacity, give it, as in `--assume 100`.";

/// The demo queue that passes the `runs` that the program passed, and fails the others at the same
/// request. The `failing_input` is the smallest failure.
pub fn matching_spec(failing_input: &Outcome, runs: &[Outcome]) -> Option<QueueSpec> {
    let peak = requests::peak(&failing_input.requests);
    let stack = QueueSpec::DEFAULT.with_kind(Kind::Stack);
    let mut candidates = [stack].into_iter().chain(queues_with_a_bug(peak));
    candidates.find(|&spec| fits(spec, failing_input) && runs.iter().all(|run| fits(spec, run)))
}

fn fits(spec: QueueSpec, run: &Outcome) -> bool {
    let right = requests::answers(QueueSpec::DEFAULT, &run.requests);
    let mut both = requests::answers(spec, &run.requests).zip(right);
    let first_wrong = both.find(|(answer, right)| answer != right).map(|(answer, _)| answer);
    let (Some((place, answer)), Some(mismatch)) = (first_wrong, &run.mismatch) else {
        return first_wrong.is_none() && run.mismatch.is_none();
    };
    match &mismatch.given {
        _ if run.is_too_deep() || run.cause().is_some_and(|cause| cause != Cause::Crashed) => false,
        // Only a lost node leads to a null pointer.
        _ if run.has_lost_its_output => spec.bug().is_some_and(|bug| !bug.kind().is_array()),
        // A queue that keeps its own count answers `empty` correctly, and fails at the next
        // dequeue.
        _ if run.requests[place] == Request::Empty => (place..=place + 1).contains(&mismatch.place),
        Some((given, _)) => {
            mismatch.place == place && (*given == answer || answer == Answer::NoValue)
        }
        None => mismatch.place == place && answer == Answer::NoValue,
    }
}

/// What is known beside the smallest failure.
#[derive(Clone, Copy)]
pub struct Hints {
    /// Whether the course has named a capacity, which the requests keep to.
    is_bounded: bool,
    fails_with_few_waiting: bool,
}

impl Hints {
    pub fn of(runs: &[Outcome], is_bounded: bool) -> Self {
        let mut failed = runs.iter().filter(|run| run.verdict() == Verdict::Wrong);
        Self {
            is_bounded,
            fails_with_few_waiting: failed.any(|run| requests::peak(&run.requests) <= A_FEW),
        }
    }

    const fn on_a_bound(self) -> &'static str {
        if self.is_bounded { "" } else { ON_A_BOUND }
    }
}

pub fn advice(failing_input: &Outcome, spec: Option<QueueSpec>, hints: Hints) -> String {
    match spec.map(|spec| (spec.bug(), spec.capacity())) {
        Some((Some(bug @ Bug::DropsWhenFull), capacity)) => for_bug(bug, capacity) + hints.on_a_bound(),
        Some((Some(bug), capacity)) => for_bug(bug, capacity),
        Some((None, _)) => "Look at your dequeue: your queue works like a stack. It must remove the oldest value, not the newest. `pop()` on a list removes the newest.".into(),
        None => from_the_requests(failing_input, hints),
    }
}

fn for_bug(bug: Bug, capacity: u32) -> String {
    let remedy = match bug {
        Bug::StaleTail => {
            "Look at your dequeue. When it removes the last node, it must clear both `head` and `tail` (your code may call them `front` and `rear`)."
        }
        Bug::StuckTail => {
            "Look at your enqueue. It must always move `tail` (or `rear`) to the new node."
        }
        Bug::NoLink => {
            "Look at your enqueue. It must set `tail.next` (or `rear.next`) to the new node, and only then move `tail`."
        }
        Bug::DropsWhenFull => {
            "Look at your enqueue. When the array is full, it must copy the values to a larger array."
        }
        Bug::FullLooksEmpty => {
            "Look at your test for an empty queue. Count the values, so that you can tell a full array from an empty one."
        }
        Bug::FlatCopy => {
            "Look at the code that grows the array. It must start copying at `head` (or `front`), not at slot 0."
        }
    };
    let queue = if bug.kind().is_array() {
        format!("a circular array of {capacity} slots")
    } else {
        "a linked queue".into()
    };
    format!("{remedy} Your queue gives the same answers as {queue} with this bug: {}.", bug.about())
}

/// With no bug to name, what the shortest failing sequence needed still says where to look.
fn from_the_requests(failing_input: &Outcome, hints: Hints) -> String {
    let requests = &failing_input.requests;
    let peak = requests::peak(requests);
    let entered = requests.iter().filter(|one| matches!(one, Request::Enqueue(_))).count();
    let is_wrong_on_empty = failing_input.mismatch.as_ref().is_some_and(|mismatch| {
        mismatch.given.is_some() && mismatch.expected == Answer::IsEmpty(true)
    });
    let advice = if failing_input.verdict() == Verdict::Unclear {
        "The driver (the program that calls your queue) must print one line for each `dequeue` and `empty` that it reads: the value, or `true` or `false`."
    } else if failing_input.is_too_deep() {
        &format!(
            "Look at your recursion: a method calls itself too many times when the queue has {}. Use a loop instead.",
            counted(peak, "value")
        )
    } else if matches!(failing_input.cause(), Some(Cause::Timeout | Cause::OutOfMemory)) {
        "Look for a loop that never ends. The driver (the program that calls your queue) must stop at the end of its input, and no node may link to itself."
    } else if is_wrong_on_empty {
        "Look at your test for an empty queue. Also check `head`, `tail` and the size after you dequeue the last value."
    } else if peak > A_FEW && !hints.fails_with_few_waiting {
        &format!(
            "Look at your test for a full array: your queue goes wrong when it has {peak} values. When the array grows, start copying at `head`, and then update `head` and `tail`.{}",
            hints.on_a_bound()
        )
    } else if entered > A_FEW {
        &format!(
            "Look at what happens at the end of your array: `head` and `tail` must go back to slot 0. Your queue goes wrong after {entered} enqueues, even if it is never long."
        )
    } else {
        "Do these operations on paper, and write down `head` and `tail` after each one. Be most careful when the queue is empty, or has only one value."
    };
    advice.into()
}
