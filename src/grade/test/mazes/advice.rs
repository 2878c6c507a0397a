//! What to tell a student, once every maze has been tried.

use super::course::{Course, is_walled_in};
use super::run::MazeRun;
use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::check;
use crate::grade::mistakes::cause::{self, Cause};
use crate::text::spaced;

const HOW_TO_BE_READ: &str = "Print the path or the dequeued rooms as row,col, or a length, or yes or no. mazesh reads only what your program prints, not the files that it writes.";
const IS_IT_READ: &str = "Your program never finished, so also check that it receives the maze. `--input` chooses how mazesh gives the maze, and `--like FILE` chooses the format.";
const MARKS_LATE: &str = "Look at when you mark a room as visited. If you mark it only when you dequeue it, each of its neighbours can enqueue it again. Mark it when you enqueue it. This mistake makes a search very slow, but only in a maze with few walls.";
const IS_ONLY_SLOW: &str = "Your program was correct until mazesh stopped it. If it sleeps between steps, make it sleep less, or allow more time with `--timeout`.";
const TOO_DEEP: &str = "Look at your recursion: a function calls itself too many times. Use a loop instead, and never go to a visited room again.";
const COLUMNS_FIRST: &str = "The first line of each maze gives the columns, and then the rows. If your course has another format, add `--like FILE`.";
const MAY_BE_SLOW: &str = "Your program may be correct but slow. Finding a room in a list is slow, so keep the visited rooms in a set or a grid. `--timeout` allows more time.";
const FIXED_SIZE: &str = "Look for an array or a buffer with a fixed size. If your course limits the size of a maze, give that limit, as in `--assume 50x50`.";

/// Most of the mazes have no outer wall, so fewer failures than this would prove nothing.
const COMMON_FAILURE: Fraction = Fraction(1, 3);

/// Most of the small mazes have no side longer than this.
const USUAL_SIDE: u32 = 13;

/// A run that ends, but takes more than a fifth of the time limit, shows a slow program.
const NEAR_THE_LIMIT: u32 = 5;

/// Advice on the `smallest` failure, using what all the `runs` show.
pub fn advice(smallest: &MazeRun, runs: &[MazeRun], course: &Course) -> Option<String> {
    let bug = smallest.bug.map(|bug| {
        format!(
            "Your program gives the same answers as a search that {}.",
            bug.in_words(smallest.maze().size())
        )
    });
    let sentences = match smallest.verdict {
        Verdict::Unclear if smallest.judgement.advice.is_some() => {
            [smallest.judgement.advice.as_deref(), None]
        }
        Verdict::Unclear => [Some(HOW_TO_BE_READ), None],
        _ if runs.iter().all(|run| run.ending.is_cut_off() && !run.judgement.is_right_so_far) => {
            [on_the_cause(smallest, runs), Some(IS_IT_READ)]
        }
        _ if smallest.is_slow_only_on_open_ground => [Some(MARKS_LATE), None],
        _ => [bug.as_deref().or_else(|| pattern(smallest, runs)), on_the_cause(smallest, runs)],
    };
    // A program that reads the size the other way round looks like one with a wrong test for the
    // edge.
    let fails_at_edges = matches!(smallest.cause, Some(Cause::Bounds | Cause::Crashed))
        && Fraction::of(
            runs.iter().filter(|run| run.verdict == Verdict::Wrong).count(),
            runs.len(),
        ) > Fraction::HALF;
    let format = (fails_at_edges && !course.has_own_format).then_some(COLUMNS_FIRST);
    Some(spaced(sentences.into_iter().chain([format]).flatten()))
        .filter(|advice| !advice.is_empty())
}

/// The cause and the advice for a program that is right, but has a harmless fault.
pub fn on_right_answers(runs: &[MazeRun]) -> (Option<Cause>, Option<String>) {
    let forgiven = runs.iter().find(|run| run.judgement.fault().is_some());
    forgiven.map(|run| (run.cause, run.judgement.advice.clone())).unwrap_or_default()
}

/// What the mazes that it fails on in this way have in common.
fn pattern(smallest: &MazeRun, runs: &[MazeRun]) -> Option<&'static str> {
    let failed: Vec<&MazeRun> = runs.iter().filter(|run| fails_alike(run, smallest)).collect();
    let only_where = |holds: fn(&MazeRun) -> bool| {
        holds(smallest) && failed.iter().all(|run| holds(run)) && !runs.iter().all(holds)
    };
    let is_of_the_edge =
        matches!(smallest.cause, None | Some(Cause::Crashed | Cause::Wall | Cause::Bounds));
    let is_common = is_of_the_edge && Fraction::of(failed.len(), runs.len()) > COMMON_FAILURE;
    if failed.iter().all(|run| run.is_large()) && needs_its_size(smallest) {
        Some("This happens only in large mazes.")
    } else if failed.len() > 1 && only_where(|run| run.maze().has_costs()) {
        Some(
            "This happens only in mazes with costs. If your course has no costs, add `--assume flat`.",
        )
    } else if only_where(|run| !run.is_solvable()) {
        Some(
            "This happens only in mazes with no path. If your course's mazes always have a path, add `--assume solvable`.",
        )
    } else if is_common && only_where(|run| !is_walled_in(run.maze())) {
        Some(
            "This happens only in mazes with no outer wall. If your course's mazes always have one, add `--assume border`.",
        )
    } else {
        None
    }
}

fn on_the_cause<'a>(smallest: &MazeRun, runs: &'a [MazeRun]) -> Option<&'a str> {
    let is_right_when_small =
        runs.iter().all(|run| run.verdict == Verdict::Correct || run.is_large())
            && needs_its_size(smallest);
    match smallest.cause {
        _ if smallest.judgement.crash.as_deref().is_some_and(cause::is_too_deep) => Some(TOO_DEEP),
        Some(Cause::Timeout) if is_right_when_small => Some(MAY_BE_SLOW),
        Some(Cause::Timeout) if is_only_slow(runs) => Some(IS_ONLY_SLOW),
        Some(Cause::OutOfMemory) => Some(Cause::OutOfMemory.advice(smallest.case.key.algorithm())),
        Some(Cause::Crashed | Cause::LostRoom | Cause::StoppedEarly) | None
            if is_right_when_small =>
        {
            Some(FIXED_SIZE)
        }
        Some(cause) if smallest.bug.is_some() || smallest.has_bad_ending => {
            Some(cause.advice(smallest.case.key.algorithm()))
        }
        _ if let Some(bug) = smallest.priority_bugs().first() => Some(bug.advice()),
        _ => commonest_advice(smallest, runs).or(Some(check::PRINT_MORE)),
    }
}

/// On a tiny maze many bugs give the same output, so the advice comes from the larger ones.
fn commonest_advice<'a>(smallest: &MazeRun, runs: &'a [MazeRun]) -> Option<&'a str> {
    let alike = runs.iter().filter(|run| fails_alike(run, smallest));
    let all: Vec<&str> = alike.filter_map(|run| run.judgement.advice.as_deref()).collect();
    all.iter().copied().max_by_key(|one| all.iter().filter(|other| *other == one).count())
}

/// Whether the failure needs a large maze. If it shrinks to a usual size, it was only rare.
fn needs_its_size(smallest: &MazeRun) -> bool {
    let size = smallest.maze().size();
    size.cols.max(size.rows) > USUAL_SIDE
}

/// Whether it is right until it is stopped, and takes long even where it ends.
fn is_only_slow(runs: &[MazeRun]) -> bool {
    let slowest = |is_cut_off| {
        runs.iter().filter(|run| run.ending.is_cut_off() == is_cut_off).map(|run| run.time).max()
    };
    runs.iter().all(|run| run.verdict == Verdict::Correct || run.judgement.is_right_so_far)
        && slowest(false).map(|time| NEAR_THE_LIMIT * time) > slowest(true)
}

fn fails_alike(run: &MazeRun, smallest: &MazeRun) -> bool {
    run.verdict == Verdict::Wrong && run.cause == smallest.cause
}
