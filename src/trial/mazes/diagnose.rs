//! What all the runs together say is wrong.

use std::cmp::Reverse;

use super::habit::Habit;
use super::run::MazeRun;
use crate::check::{Cause, Finding, Part, Verdict};

/// One failure could be anything, or chance.
const ENOUGH: usize = 2;

/// Finds the habit that gives every answer that the program gave, and blames the wrong ones on it.
pub fn blame_a_habit(runs: &mut [MazeRun]) {
    let is_answer = |run: &&MazeRun| !run.has_broken_down() && run.says_solvable.is_some();
    let answers: Vec<&MazeRun> = runs.iter().filter(is_answer).collect();
    let failures = answers.iter().filter(|run| has_wrong_answer(run)).count();
    if failures < ENOUGH || is_always_yes(runs) {
        return;
    }
    // It must get every yes and no. Of the wrong answers, one may have been misread.
    let fits = |&habit: &Habit| {
        let is_unexplained =
            |run: &&&MazeRun| has_wrong_answer(run) && !habit.does_harm(&run.case.key);
        answers.iter().all(|run| says_the_same(habit, run))
            && answers.iter().filter(is_unexplained).count() <= usize::from(failures > 2 * ENOUGH)
    };
    if let Some(habit) = Habit::all().find(fits) {
        runs.iter_mut().for_each(|run| blame(habit, run));
    }
}

/// Gives `run` the `habit` and its cause, if that is why it is wrong.
pub fn blame(habit: Habit, run: &mut MazeRun) {
    let is_wrong = run.verdict == Verdict::Wrong && !run.has_broken_down();
    if is_wrong && habit.does_harm(&run.case.key) && says_the_same(habit, run) {
        (run.habit, run.cause) = (Some(habit), Some(habit.cause()));
    }
}

fn says_the_same(habit: Habit, run: &MazeRun) -> bool {
    run.says_solvable == Some(habit.path_length(run.maze()).is_some())
}

/// Whether what it says of the path is wrong, and not only the way that it got there.
fn has_wrong_answer(run: &MazeRun) -> bool {
    let findings = &run.judgement.findings;
    let is_wrong_answer =
        |one: &Finding| !matches!(one.part, Part::Order | Part::Explored) && !one.is_correct();
    run.verdict == Verdict::Wrong && (findings.is_empty() || findings.iter().any(is_wrong_answer))
}

/// Whether it prints a bare yes whatever the maze. It may cross walls, or not search at all.
pub fn is_always_yes(runs: &[MazeRun]) -> bool {
    runs.iter().all(|run| {
        let is_bare = run.judgement.findings.iter().all(|finding| finding.part == Part::Solvable);
        is_bare && run.says_solvable == Some(true)
    })
}

/// The smallest run that shows why the program has that `verdict`, unless it is correct.
pub fn smallest_with(verdict: Verdict, runs: &[MazeRun]) -> Option<&MazeRun> {
    let failed = || runs.iter().filter(|run| run.verdict == verdict && verdict != Verdict::Correct);
    // The commonest cause leads. But rows and columns that are swapped crash it on other mazes.
    let weight = |run: &MazeRun| {
        let count = failed().filter(|other| other.cause == run.cause).count();
        let is_bounds = run.cause == Some(Cause::Bounds) && count >= ENOUGH;
        let is_named = run.cause.is_some();
        (run.habit.is_some(), is_bounds, is_named && count >= ENOUGH, count, is_named)
    };
    failed().min_by_key(|run| (Reverse(weight(run)), run.maze().size().area()))
}
