//! What it means when a program reaches a limit of time, memory or output on a large maze.

use std::time::Duration;

use super::plan::{LONG_CORRIDORS, OPEN_GROUND};
use super::run::MazeRun;
use crate::grade::Verdict;
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::program::Ending;

/// A program counts as quick if, at its speed in the corridors, it would use less of a limit.
const MARGIN: f64 = 1.0 / 3.0;

/// More bytes than this for each step is more than a line for each room.
const MUCH_FOR_A_STEP: u64 = 100;

/// A program may print the maze a few times without printing much.
const COPIES_OF_THE_MAZE: u64 = 4;

/// Gives the last of the `runs` the cause `repeats`, if it was cut off on open ground while
/// the long corridors were quick. Only on open ground do many ways lead to each room.
pub fn detect_repeats(runs: &mut [MazeRun]) -> bool {
    let Some((open, earlier)) = runs.split_last_mut() else { return false };
    let shows_no_repeats = open.judgement.is_right_so_far
        && open.judgement.findings.iter().all(|finding| finding.cause() != Some(Cause::Repeats));
    if open.pair() != OPEN_GROUND || !open.ending.is_cut_off() || shows_no_repeats {
        return false;
    }
    let start_up = earlier.iter().map(|run| run.time).min().unwrap_or(Duration::ZERO);
    let is_quick = |corridors: &MazeRun| {
        let steps = corridors.case.key.fewest_steps().max(1);
        let scale = open.maze().floor_count() as f64 / steps as f64;
        let share = match open.ending {
            Ending::TooMuchOutput => {
                corridors.printed.len() as f64 / open.case.output_limit() as f64
            }
            _ => (corridors.time - start_up).div_duration_f64(open.time),
        };
        share * scale < MARGIN
    };
    let corridors = || earlier.iter().filter(|run| run.pair() == LONG_CORRIDORS);
    let shows_repeats = corridors().all(|run| !run.has_broken_down()) && corridors().any(is_quick);
    if shows_repeats {
        (open.cause, open.is_slow_only_on_open_ground) = (Some(Cause::Repeats), true);
    }
    shows_repeats
}

/// A program that sleeps, or prints a great deal, cannot finish a large maze.
/// If it is right on all the others, it passes where it is right as far as it gets.
pub fn forgive_slowness(runs: &mut [MazeRun]) {
    if runs.iter().any(|run| !run.is_large() && run.verdict != Verdict::Correct) {
        return;
    }
    // Otherwise output that cannot be read is more likely an endless loop.
    let prints_much = runs.iter().rfind(|run| !run.ending.is_cut_off()).is_some_and(|run| {
        run.printed.len() as u64
            > MUCH_FOR_A_STEP * run.case.key.fewest_steps().max(1)
                + COPIES_OF_THE_MAZE * run.case.input.len() as u64
    });
    for run in runs.iter_mut().filter(|run| !run.is_slow_only_on_open_ground) {
        let is_forgiven = match run.ending {
            Ending::TimedOut => run.judgement.is_right_so_far,
            Ending::TooMuchOutput => {
                run.judgement.is_right_so_far || prints_much && run.judgement.findings.is_empty()
            }
            _ => false,
        };
        if is_forgiven {
            run.overrule(Verdict::Correct, "Your program was correct until mazesh stopped it");
        }
    }
}
