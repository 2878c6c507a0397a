//! Finding the demo queue that goes wrong just where a student's does.

use super::outcome::Outcome;
use super::requests::{self, Answer, Request};
use crate::check::Cause;
use crate::demo::{Bug, Design, Kind};

/// Every capacity up to this is tried, beside those near the fullest that the witness gets.
const SMALL_CAPACITY: usize = 64;

/// The design that passes the `runs` that the program passed, and fails the others at the
/// same request. The `witness` is the smallest of those.
pub fn design(witness: &Outcome, runs: &[Outcome]) -> Option<Design> {
    let peak = requests::peak(&witness.requests);
    // A ring of one slot would explain any queue that does not work at all.
    let capacities = || (2..=SMALL_CAPACITY).chain(peak.max(4) - 2..=peak);
    let with_capacities = |bug: Bug| {
        let design = Design::DEFAULT.with_bug(Some(bug));
        let of_rings = capacities().filter_map(|size| design.with_capacity(&size.to_string()));
        if bug.kind().is_array() { of_rings.collect() } else { vec![design] }
    };
    let stack = Design::DEFAULT.with_kind(Kind::Stack);
    let mut suspects = [stack].into_iter().chain(Bug::ALL.into_iter().flat_map(with_capacities));
    suspects.find(|&design| fits(design, witness) && runs.iter().all(|run| fits(design, run)))
}

fn fits(design: Design, run: &Outcome) -> bool {
    let right = requests::answers(Design::DEFAULT, &run.requests);
    let mut both = requests::answers(design, &run.requests).zip(right);
    let first_wrong = both.find(|(answer, right)| answer != right).map(|(answer, _)| answer);
    let (Some((place, answer)), Some(slip)) = (first_wrong, &run.slip) else {
        return first_wrong.is_none() && run.slip.is_none();
    };
    match &slip.given {
        _ if run.cause() == Some(Cause::Timeout) => false,
        // Only a lost node leads to a null pointer.
        _ if run.has_lost_its_output => design.bug().is_some_and(|bug| !bug.kind().is_array()),
        // A queue that keeps a count of its own seems well until the dequeue that follows.
        _ if run.requests[place] == Request::Empty => (place..=place + 1).contains(&slip.place),
        Some((given, _)) => slip.place == place && (*given == answer || answer == Answer::NoValue),
        None => slip.place == place && answer == Answer::NoValue,
    }
}
