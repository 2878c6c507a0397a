//! Finding the demo queue that goes wrong just where a student's does.

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::demo::{Kind, QueueSpec};
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::queue_bug;

/// The design that passes the `runs` that the program passed, and fails the others at the
/// same request. The `witness` is the smallest of those.
pub fn spec(witness: &Outcome, runs: &[Outcome]) -> Option<QueueSpec> {
    let peak = requests::peak(&witness.requests);
    let stack = QueueSpec::DEFAULT.with_kind(Kind::Stack);
    let mut suspects = [stack].into_iter().chain(queue_bug::suspects(peak));
    suspects.find(|&design| fits(design, witness) && runs.iter().all(|run| fits(design, run)))
}

fn fits(design: QueueSpec, run: &Outcome) -> bool {
    let right = requests::answers(QueueSpec::DEFAULT, &run.requests);
    let mut both = requests::answers(design, &run.requests).zip(right);
    let first_wrong = both.find(|(answer, right)| answer != right).map(|(answer, _)| answer);
    let (Some((place, answer)), Some(mismatch)) = (first_wrong, &run.mismatch) else {
        return first_wrong.is_none() && run.mismatch.is_none();
    };
    match &mismatch.given {
        _ if run.is_too_deep() || run.cause().is_some_and(|cause| cause != Cause::Crashed) => false,
        // Only a lost node leads to a null pointer.
        _ if run.has_lost_its_output => design.bug().is_some_and(|bug| !bug.kind().is_array()),
        // A queue that keeps a count of its own seems well until the dequeue that follows.
        _ if run.requests[place] == Request::Empty => (place..=place + 1).contains(&mismatch.place),
        Some((given, _)) => {
            mismatch.place == place && (*given == answer || answer == Answer::NoValue)
        }
        None => mismatch.place == place && answer == Answer::NoValue,
    }
}
