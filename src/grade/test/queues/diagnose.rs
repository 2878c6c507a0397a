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
        if self.is_bounded {
            ""
        } else {
            " If your course's queue is bounded, add `--assume` and its capacity."
        }
    }
}

pub fn advice(failing_input: &Outcome, spec: Option<QueueSpec>, hints: Hints) -> String {
    match spec.map(|spec| (spec.bug(), spec.capacity())) {
        Some((Some(bug @ Bug::DropsWhenFull), capacity)) => for_bug(bug, capacity) + hints.on_a_bound(),
        Some((Some(bug), capacity)) => for_bug(bug, capacity),
        Some((None, _)) => "Your queue is acting as a stack. See that values are added at the tail and removed at the head: `pop()` on a list takes the newest.".into(),
        None => from_the_requests(failing_input, hints),
    }
}

fn for_bug(bug: Bug, capacity: u32) -> String {
    let remedy = match bug {
        Bug::StaleTail => "When a dequeue takes the last node, clear `tail` as well as `head`.",
        Bug::StuckTail => "Move `tail` to the new node in every enqueue.",
        Bug::NoLink => "Set `tail.next` to the new node before `tail` moves to it.",
        Bug::DropsWhenFull => "When the array is full, move to a longer one.",
        Bug::FullLooksEmpty => "Keep a count of the values, to tell a full ring from an empty one.",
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
fn from_the_requests(failing_input: &Outcome, hints: Hints) -> String {
    let requests = &failing_input.requests;
    let peak = requests::peak(requests);
    let entered = requests.iter().filter(|one| matches!(one, Request::Enqueue(_))).count();
    let is_wrong_on_empty = failing_input.mismatch.as_ref().is_some_and(|mismatch| {
        mismatch.given.is_some() && mismatch.expected == Answer::IsEmpty(true)
    });
    let advice = if failing_input.verdict() == Verdict::Unclear {
        "The driver must print a line for each `dequeue` and `empty` that it reads: just the value, or `true` or `false`."
    } else if failing_input.is_too_deep() {
        &format!(
            "A method calls itself too many times, with {} waiting. Use a loop in place of the recursion.",
            counted(peak, "value")
        )
    } else if matches!(failing_input.cause(), Some(Cause::Timeout | Cause::OutOfMemory)) {
        "See that the driver stops at the end of its input, and that no node is linked to itself."
    } else if is_wrong_on_empty {
        "Look at the test for an empty queue, and at what the dequeue of the last value leaves in `head`, `tail` and the size."
    } else if peak > A_FEW && !hints.fails_with_few_waiting {
        &format!(
            "It goes wrong with {peak} values waiting. Look at the test for a full array. One that grows must be copied from `head` onwards, with `head` and `tail` set anew.{}",
            hints.on_a_bound()
        )
    } else if entered > A_FEW {
        &format!(
            "It goes wrong once {entered} values have been enqueued, even if few wait at once. See that `head` and `tail` wrap round to the start of the array."
        )
    } else {
        "Follow these requests by hand, and see what each leaves in `head` and `tail`, above all when the queue is empty or holds one value."
    };
    advice.into()
}
