//! Running a program many times, without letting one that hangs take all day.

use std::time::Duration;

use super::program::{Abort, Ending, Limits, Program, Run};

/// A program that has never ended after this many runs is given no more.
const MOST_HANGS_AT_FIRST: usize = 3;
/// Shrinking takes at most this many runs, of which a hang counts as several.
const SHRINKING_RUNS: usize = 80;
const COST_OF_A_HANG: usize = 12;

pub struct Runner<'a> {
    program: &'a mut dyn Program,
    timeout: Duration,
    runs: usize,
    /// Of the runs that ended by themselves.
    quickest: Option<Duration>,
    budget: usize,
}

impl<'a> Runner<'a> {
    pub const fn new(program: &'a mut dyn Program, timeout: Duration) -> Self {
        Self { program, timeout, runs: 0, quickest: None, budget: SHRINKING_RUNS }
    }

    /// A run that counts for a mark. `None` once the program has been given up.
    pub fn for_a_mark(&mut self, input: &str, bytes: usize) -> Result<Option<Run>, Abort> {
        if self.is_given_up() {
            return Ok(None);
        }
        let run = self.program.run(input, Limits { time: self.timeout, bytes })?;
        if let (0, Some(complaint)) = (self.runs, run.failure_to_start()) {
            return Err(Abort::CannotStart(format!("cannot start the program: {complaint}")));
        }
        self.runs += 1;
        if !run.ending.is_cut_off() {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        Ok(Some(run))
    }

    /// A run on an input smaller than one that failed. `None` once the budget is spent.
    pub fn for_shrinking(&mut self, input: &str, bytes: usize) -> Result<Option<Run>, Abort> {
        let Some(quickest) = self.quickest.filter(|_| self.can_shrink()) else { return Ok(None) };
        // No mark depends on it, so a hang need not be waited out in full.
        let time = Duration::from_secs(1 + (10 * quickest).as_secs()).min(self.timeout);
        let run = self.program.run(input, Limits { time, bytes })?;
        let cost = if run.ending == Ending::TimedOut { COST_OF_A_HANG } else { 1 };
        self.budget = self.budget.saturating_sub(cost);
        Ok(Some(run))
    }

    /// The last run of the shrinking, for which there is always room in the budget.
    pub fn for_a_final_check(&mut self, input: &str, bytes: usize) -> Result<Option<Run>, Abort> {
        self.budget = 1;
        self.for_shrinking(input, bytes)
    }

    pub const fn can_shrink(&self) -> bool {
        self.budget > 0 && self.quickest.is_some()
    }

    const fn is_given_up(&self) -> bool {
        self.runs >= MOST_HANGS_AT_FIRST && self.quickest.is_none()
    }
}
