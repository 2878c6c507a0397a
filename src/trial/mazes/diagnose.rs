//! What all the runs together say is wrong.

use std::cmp::Reverse;

use super::habit::Habit;
use super::outcome::Outcome;
use crate::check::{AnswerKey, Cause, Part, Verdict};

pub type Tried<'a> = (&'a AnswerKey, &'a Outcome);

/// One failure could be anything, or chance.
const ENOUGH: usize = 2;

/// The habit that gives every answer that the program gave, if there is one.
pub fn habit(runs: &[Tried<'_>]) -> Option<Habit> {
    let is_answer =
        |(_, outcome): &&Tried<'_>| !outcome.has_broken_down() && outcome.says_solvable.is_some();
    let answers: Vec<&Tried<'_>> = runs.iter().filter(is_answer).collect();
    let failures = answers.iter().filter(|(_, outcome)| is_a_wrong_answer(outcome)).count();
    if failures < ENOUGH || is_always_yes(runs) {
        return None;
    }
    Habit::all().find(|&habit| answers.iter().all(|&&(key, outcome)| agrees(habit, key, outcome)))
}

fn agrees(habit: Habit, key: &AnswerKey, outcome: &Outcome) -> bool {
    let length = habit.path_length(key.maze());
    outcome.says_solvable == Some(length.is_some())
        && (length != key.shortest() || !is_a_wrong_answer(outcome))
}

/// Whether what it says of the path is wrong, and not only the way that it got there.
fn is_a_wrong_answer(outcome: &Outcome) -> bool {
    let findings = &outcome.judgement.findings;
    let mut of_the_path =
        findings.iter().filter(|one| !matches!(one.part, Part::Order | Part::Explored));
    outcome.verdict == Verdict::Wrong
        && (findings.is_empty() || of_the_path.any(|finding| !finding.is_correct()))
}

/// Whether `habit` is why this run is wrong.
pub fn explains(habit: Habit, key: &AnswerKey, outcome: &Outcome) -> bool {
    outcome.verdict == Verdict::Wrong
        && !outcome.has_broken_down()
        && habit.path_length(key.maze()) != key.shortest()
        && agrees(habit, key, outcome)
}

/// Whether it prints a bare yes whatever the maze. It may cross walls, or not search at all.
pub fn is_always_yes(runs: &[Tried<'_>]) -> bool {
    runs.iter().all(|(_, outcome)| {
        outcome.says_solvable == Some(true)
            && outcome.judgement.findings.len() == 1
            && outcome.judgement.finding(Part::Solvable).is_some()
    })
}

/// The commonest cause. A mistake in the search comes before a crash, which it may well lead to.
pub fn leading_cause(runs: &[Tried<'_>]) -> Option<Cause> {
    let wrong = runs.iter().filter(|(_, outcome)| outcome.verdict == Verdict::Wrong);
    let causes: Vec<Option<Cause>> = wrong.map(|(_, outcome)| outcome.cause).collect();
    let rank = |cause: &Option<Cause>| {
        let count = causes.iter().filter(|other| *other == cause).count();
        let is_a_mistake = !matches!(cause, None | Some(Cause::Crashed | Cause::Timeout));
        Reverse((is_a_mistake && count >= ENOUGH, count, cause.is_some()))
    };
    causes.iter().copied().min_by_key(rank)?
}
