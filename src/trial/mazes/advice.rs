//! What to tell a student, once every maze has been tried.

use super::diagnose::{self, Tried};
use super::outcome::LARGE;
use super::scope::is_walled_in;
use super::witness::MazeWitness;
use crate::check::{self, AnswerKey, Cause, Verdict};

const IS_IT_READ: &str = "It got no maze right, so see that it reads them: `--like MAZE` writes them as your course does, and `--input` says where they go.";
const ALWAYS_YES: &str = "It says yes to every maze. See that a wall is never enqueued, and that the answer is no when the queue runs empty.";

pub fn advice(witness: &MazeWitness, runs: &[Tried<'_>]) -> Option<String> {
    let has_passed_any = runs.iter().any(|(_, outcome)| outcome.verdict == Verdict::Correct);
    let has_answered_any = runs.iter().any(|(_, outcome)| !outcome.judgement.findings.is_empty());
    if !has_passed_any && !has_answered_any {
        return Some(IS_IT_READ.into());
    }
    if witness.outcome.verdict == Verdict::Unclear {
        return None;
    }
    let sentences = [habit_in_words(witness), pattern(witness, runs), on_the_cause(witness, runs)];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn habit_in_words(witness: &MazeWitness) -> Option<String> {
    let habit = witness.habit?.in_words(witness.case.key.maze().size());
    Some(format!("Its answers are those of a search that {habit}."))
}

/// What the mazes that it fails on have in common, where that says more than the cause.
fn pattern(witness: &MazeWitness, runs: &[Tried<'_>]) -> Option<String> {
    let is_alike = |(_, outcome): &&Tried<'_>| {
        outcome.verdict == Verdict::Wrong && outcome.cause == witness.outcome.cause
    };
    let failed: Vec<&AnswerKey> = runs.iter().filter(is_alike).map(|&(key, _)| key).collect();
    let only_where = |holds: fn(&AnswerKey) -> bool| {
        failed.iter().all(|key| holds(key)) && !runs.iter().all(|(key, _)| holds(key))
    };
    let is_square = |key: &AnswerKey| key.maze().size().rows == key.maze().size().cols;
    let is_common = failed.len() > runs.len() / 4 && witness.habit.is_none();
    let sentence = if only_where(|key| key.maze().size().area() >= LARGE) {
        "This happens only on the large maze."
    } else if witness.habit.is_none() && only_where(|key| key.shortest().is_none()) {
        "This happens only where there is no way out."
    } else if is_common && only_where(|key| !is_walled_in(key.maze())) {
        "This happens only where there is no outer wall; if your course promises one, add `--assume border`."
    } else if is_common
        && runs.iter().any(|(key, _)| is_square(key))
        && !failed.iter().any(|key| is_square(key))
    {
        "This never happens on a square maze, so look for rows and columns that are swapped."
    } else {
        return None;
    };
    Some(sentence.into())
}

fn on_the_cause(witness: &MazeWitness, runs: &[Tried<'_>]) -> Option<String> {
    let outcome = &witness.outcome;
    let is_small_right = runs.iter().all(|(key, outcome)| {
        outcome.verdict == Verdict::Correct || key.maze().size().area() >= LARGE
    });
    let advice = match outcome.cause {
        Some(Cause::Timeout) if is_small_right => {
            "It may only be slow: finding a room in a list takes long, and in a set or a grid does not. `--timeout` allows more time."
        }
        _ if is_small_right => {
            "Look for an array or a buffer of a fixed size, or for recursion. If your course limits the size, add one such as `--assume 50x50`."
        }
        None if diagnose::is_always_yes(runs) => ALWAYS_YES,
        Some(cause) if witness.habit.is_some() || outcome.bad_ending.is_some() => {
            check::advice_for(cause)
        }
        _ => outcome.judgement.advice.as_deref()?,
    };
    Some(advice.into())
}
