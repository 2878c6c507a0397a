//! What to tell a student, once every maze has been tried.

use super::diagnose;
use super::run::MazeRun;
use super::scope::is_walled_in;
use crate::grade::check::{self, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::verdict::Verdict;
use crate::text::{listed, spaced};

const IS_IT_READ: &str = "It gave no answer on any maze, so see that it reads them. `{}` or `--input` says where a maze goes, and `--like MAZE` how it is written.";
const HOW_TO_BE_READ: &str = "mazesh reads what a program prints, and no file that it writes. Print the path or the dequeued rooms as row,col, or a length, or yes or no.";
const ALWAYS_YES: &str = "It says yes to every maze. See that a wall is never enqueued, and that the answer is no when the queue runs empty.";
const ALWAYS_NO: &str = "It says no to every maze. See that the exit counts as open ground, that the test for it can succeed, and that the queue works: `--queue` tests that alone.";
const MAY_BE_SLOW: &str = "It may only be slow: finding a room in a list takes long, and in a set or a grid does not. `--timeout` allows more time.";
const FIXED_SIZE: &str = "Look for an array or a buffer of a fixed size, or for recursion. If your course limits the size, say so, as in `--assume 50x50`.";

/// Advice on the `smallest` failure, in the light of all the `runs`.
pub fn advice(smallest: &MazeRun, runs: &[MazeRun]) -> Option<String> {
    let has_no_answer = runs.iter().all(|run| run.judgement.findings.is_empty());
    let bug = smallest.bug.map(|bug| {
        format!("Its answers are those of a search that {}.", bug.in_words(smallest.maze().size()))
    });
    let sentences = match smallest.verdict {
        Verdict::Unclear if smallest.judgement.advice.is_some() => {
            [smallest.judgement.advice.as_deref(), None]
        }
        Verdict::Unclear => [has_no_answer.then_some(IS_IT_READ), Some(HOW_TO_BE_READ)],
        _ if has_no_answer && smallest.cause == Some(Cause::Crashed) => [Some(IS_IT_READ), None],
        _ if has_no_answer => [Some(IS_IT_READ), on_the_cause(smallest, runs)],
        _ => [bug.as_deref().or_else(|| pattern(smallest, runs)), on_the_cause(smallest, runs)],
    };
    Some(spaced(sentences.into_iter().flatten())).filter(|advice| !advice.is_empty())
}

/// How to print the `parts` that are required.
pub fn to_print(parts: &[Part]) -> String {
    let how = |part: &Part| match part {
        Part::Order => "each room as it is dequeued, as row,col",
        Part::Path => "the rooms of the path, as row,col",
        Part::Explored => "the grid, with the explored rooms marked",
        Part::Length => "the path's length",
        Part::Solvable => "whether the maze is solvable",
    };
    format!("Print {}.", listed(parts.iter().map(how), "and"))
}

/// What the mazes that it fails on in this way have in common.
fn pattern(smallest: &MazeRun, runs: &[MazeRun]) -> Option<&'static str> {
    let failed: Vec<&MazeRun> = runs.iter().filter(|run| fails_alike(run, smallest)).collect();
    let only_where = |holds: fn(&MazeRun) -> bool| {
        holds(smallest) && failed.iter().all(|run| holds(run)) && !runs.iter().all(holds)
    };
    // Most of the mazes have no wall and are not square, so a few failures would prove nothing.
    let is_of_the_edge =
        matches!(smallest.cause, None | Some(Cause::Crashed | Cause::Wall | Cause::Bounds));
    let is_common = is_of_the_edge && 3 * failed.len() > runs.len();
    if failed.iter().all(|run| run.is_large()) && needs_its_size(smallest) {
        Some("Only the large maze brings this out.")
    } else if failed.len() > 1 && only_where(|run| run.maze().has_costs()) {
        Some(
            "This happens only where there are costs; if your course has none, add `--assume flat`.",
        )
    } else if only_where(|run| !run.is_solvable()) {
        Some("This happens only where there is no way out.")
    } else if is_common && only_where(|run| !is_walled_in(run.maze())) {
        Some(
            "This happens only where there is no outer wall; if your course promises one, add `--assume border`.",
        )
    } else if is_common && only_where(|run| run.maze().size().rows != run.maze().size().cols) {
        Some("This never happens on a square maze, so look for rows and columns that are swapped.")
    } else {
        None
    }
}

fn on_the_cause<'a>(smallest: &MazeRun, runs: &'a [MazeRun]) -> Option<&'a str> {
    let is_right_when_small =
        runs.iter().all(|run| run.verdict == Verdict::Correct || run.is_large())
            && needs_its_size(smallest);
    match smallest.cause {
        Some(Cause::Timeout) if is_right_when_small => Some(MAY_BE_SLOW),
        _ if is_right_when_small => Some(FIXED_SIZE),
        None if let Some(is_yes) = diagnose::constant_answer(runs) => {
            Some(if is_yes { ALWAYS_YES } else { ALWAYS_NO })
        }
        Some(cause) if smallest.bug.is_some() || smallest.bad_ending.is_some() => {
            Some(cause.advice(smallest.case.key.meant()))
        }
        _ if let Some(bug) = smallest.priority_bugs().first() => Some(bug.advice()),
        _ => commonest_advice(smallest, runs).or(Some(check::PRINT_MORE)),
    }
}

/// On a tiny maze many bugs give the same output, so the larger ones have the say.
fn commonest_advice<'a>(smallest: &MazeRun, runs: &'a [MazeRun]) -> Option<&'a str> {
    let alike = runs.iter().filter(|run| fails_alike(run, smallest));
    let all: Vec<&str> = alike.filter_map(|run| run.judgement.advice.as_deref()).collect();
    all.iter().copied().max_by_key(|one| all.iter().filter(|other| *other == one).count())
}

/// A failure that shrinks to less than the other mazes was rare, and did not need a large one.
fn needs_its_size(smallest: &MazeRun) -> bool {
    const USUAL_SIDE: u32 = 13;
    let size = smallest.maze().size();
    size.cols.max(size.rows) > USUAL_SIDE
}

fn fails_alike(run: &MazeRun, smallest: &MazeRun) -> bool {
    run.verdict == Verdict::Wrong && run.cause == smallest.cause
}
