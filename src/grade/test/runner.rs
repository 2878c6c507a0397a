//! Running a program many times, with a limit on the time spent waiting for one that hangs.

use std::time::Duration;

use super::program::{Abort, Ending, Limits, Program, Run};
use super::setup_problem::History;
use super::startup_error;

/// A program that reaches a limit in each of this many first tests is given no more.
pub const MOST_HANGS_AT_FIRST: usize = 3;
/// An error is one of starting up if it ends this many first runs. Otherwise it is a crash.
const STARTUP_RUNS: usize = 3;
/// Shrinking takes at most this many runs, so that a whole class is tested quickly.
const SHRINKING_RUNS: usize = 80;
/// A run that hangs takes much longer, so it counts as this many runs.
const COST_OF_A_HANG: usize = 12;

/// On a smaller input, a run this many times slower than the quickest one probably hangs.
const SLOWDOWN_ALLOWED: u32 = 10;

pub struct Runner<'a> {
    program: &'a mut dyn Program,
    timeout: Duration,
    /// Of the runs that count for a grade.
    history: History,
    startup_errors: usize,
    /// Of the runs that ended by themselves.
    quickest: Option<Duration>,
    budget: usize,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a mut dyn Program, timeout: Duration) -> Self {
        let history = History::new(program.how_input_is_given());
        Self {
            program,
            timeout,
            history,
            startup_errors: 0,
            quickest: None,
            budget: SHRINKING_RUNS,
        }
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    pub fn for_a_grade(&mut self, input: &str, bytes: usize) -> Result<Run, Abort> {
        let run = self.program.run(input, Limits { time: self.timeout, bytes })?;
        if self.startup_errors == self.history.runs()
            && let Some(error) = startup_error::of(&run)
        {
            self.startup_errors += 1;
            if self.startup_errors == STARTUP_RUNS {
                return Err(error);
            }
        }
        self.history.add(input, &run);
        if !run.ending.is_cut_off() {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        Ok(run)
    }

    /// A run on an input smaller than one that failed. `None` once the budget is spent.
    ///
    /// It does not wait for the whole time limit, so a time-out needs [a final
    /// check](Self::for_a_final_check).
    pub fn for_shrinking(&mut self, input: &str, bytes: usize) -> Result<Option<Run>, Abort> {
        let Some(quickest) = self.quickest.filter(|_| self.can_shrink()) else { return Ok(None) };
        let time =
            Duration::from_secs(1 + (SLOWDOWN_ALLOWED * quickest).as_secs()).min(self.timeout);
        let run = self.program.run(input, Limits { time, bytes })?;
        let is_a_hang = matches!(run.ending, Ending::TimedOut | Ending::OutOfMemory);
        self.budget = self.budget.saturating_sub(if is_a_hang { COST_OF_A_HANG } else { 1 });
        Ok(Some(run))
    }

    /// A run with the whole time limit.
    pub fn for_a_final_check(&mut self, input: &str, bytes: usize) -> Result<Run, Abort> {
        self.program.run(input, Limits { time: self.timeout, bytes })
    }

    pub const fn can_shrink(&self) -> bool {
        self.budget > 0 && self.quickest.is_some()
    }
}
