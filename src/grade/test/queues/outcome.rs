//! Judging one run of a driver.

use super::answers::Labels;
use super::requests::{self, Answer, Request};
use crate::demo::QueueSpec;
use crate::grade::Verdict;
use crate::grade::check;
use crate::grade::mistakes::cause::{self, Cause};
use crate::grade::test::program::{Ending, Run};
use crate::text;

#[derive(Clone)]
pub struct Outcome {
    pub requests: Vec<Request>,
    pub printed: String,
    pub mismatch: Option<Mismatch>,
    /// How the run crashed or hung, if it did so before any wrong answer.
    pub failure: Option<(Cause, String)>,
    /// Whether the system killed it with its output unwritten, as happens in C.
    pub has_lost_its_output: bool,
    pub has_timed_out: bool,
    /// Whether it printed any answer, right or wrong.
    pub has_answered: bool,
    pub has_answered_all: bool,
}

/// The first answer that is wrong, or missing.
#[derive(Clone)]
pub struct Mismatch {
    /// The index of its request.
    pub place: usize,
    pub expected: Answer,
    pub given: Option<(Answer, String)>,
}

impl Outcome {
    /// `output` is the part of the `run`'s output that is searched for answers.
    pub fn of(requests: Vec<Request>, run: &Run, output: &str, labels: &Labels) -> Self {
        let answers: Vec<&str> = labels.answers(output).collect();
        let mut lines = answers.iter();
        let mismatch =
            requests::answers(QueueSpec::DEFAULT, &requests).find_map(|(place, expected)| {
                let given = lines
                    .next()
                    .map(|line| (Answer::read(line, requests[place]), text::shortened(line)));
                given.as_ref().is_none_or(|(answer, _)| *answer != expected).then_some(Mismatch {
                    place,
                    expected,
                    given,
                })
            });
        let has_wrong_answer = mismatch.as_ref().is_some_and(|mismatch| mismatch.given.is_some());
        let is_answer = |line: &&str| Answer::read(line, Request::Dequeue) != Answer::NoValue;
        let has_answered = answers.iter().any(is_answer);
        let answers_expected =
            requests.iter().filter(|one| !matches!(one, Request::Enqueue(_))).count();
        Self {
            failure: failure(run, mismatch.is_none()).filter(|_| !has_wrong_answer),
            has_lost_its_output: matches!(run.ending, Ending::Killed(_)) && run.output.is_empty(),
            has_timed_out: run.ending == Ending::TimedOut,
            printed: run.printed(),
            has_answered,
            has_answered_all: has_answered && answers.len() >= answers_expected,
            requests,
            mismatch,
        }
    }

    pub const fn verdict(&self) -> Verdict {
        match (&self.mismatch, &self.failure) {
            (None, None) => Verdict::Correct,
            (Some(_), None) if !self.has_answered => Verdict::Unclear,
            _ => Verdict::Wrong,
        }
    }

    pub fn cause(&self) -> Option<Cause> {
        self.failure.as_ref().map(|&(cause, _)| cause)
    }

    /// Whether it crashed because a function called itself too many times.
    pub fn is_too_deep(&self) -> bool {
        self.failure.as_ref().is_some_and(|(_, words)| cause::is_too_deep(words))
    }

    pub fn headline(&self) -> String {
        if let Some((_, words)) = &self.failure {
            return words.clone();
        }
        let Some(Mismatch { place, expected, given }) = &self.mismatch else {
            return String::new();
        };
        let given = given.as_ref().map_or("nothing", |(_, line)| line);
        format!(
            "Operation {}: {} returned {given}. It should return {expected}",
            place + 1,
            self.requests[*place]
        )
    }
}

/// A driver that crashes at the end of its input, with every answer right, has a correct queue.
fn failure(run: &Run, has_done_its_work: bool) -> Option<(Cause, String)> {
    match run.ending {
        Ending::Exited(status) if status == 0 || has_done_its_work => None,
        Ending::Exited(_) if let Some(error) = check::crash_in(&run.errors) => {
            Some((Cause::of_crash(&error), cause::crash_in_words(&error)))
        }
        _ => Some((run.ending.cause(), run.ending.in_words())),
    }
}
