//! Making the maze that shows a mistake as small as it can be.

use std::collections::HashSet;

use super::course::Course;
use super::pair::Case;
use super::run::MazeRun;
use super::style::OutputStyle;
use super::{cuts, diagnose};
use crate::grade::Verdict;
use crate::grade::test::program::{Abort, Ending, Run};
use crate::grade::test::runner::Runner;
use crate::grade::test::shrink::{Shrinking, shrink};
use crate::maze::Maze;

pub fn shrunk(
    failure: MazeRun,
    course: &Course,
    style: &OutputStyle,
    runner: &mut Runner<'_>,
) -> Result<MazeRun, Abort> {
    if failure.is_shown_unshrunk() {
        return Ok(failure);
    }
    let (smallest, tried) = (failure.clone(), HashSet::new());
    let mut shrinker = Shrinker { course, runner, style, smallest, tried };
    shrink(&mut shrinker)?;
    let case = shrinker.smallest.case.clone();
    if shrinker.smallest.ending == Ending::TimedOut && case.input != failure.case.input {
        let run = shrinker.runner.for_a_final_check(&case.input, case.output_limit())?;
        if !shrinker.take_if_it_fails(case, &run)? {
            return Ok(failure);
        }
    }
    Ok(shrinker.smallest)
}

struct Shrinker<'a, 'p> {
    course: &'a Course,
    runner: &'a mut Runner<'p>,
    style: &'a OutputStyle,
    smallest: MazeRun,
    /// The inputs that have been run.
    tried: HashSet<String>,
}

impl Shrinker<'_, '_> {
    fn take_if_it_fails(&mut self, case: Case, run: &Run) -> Result<bool, Abort> {
        let mut run = MazeRun::new(case, self.smallest.number, run, &self.course.options)?;
        self.style.interpret(&mut run)?;
        if let Some(bug) = self.smallest.bug {
            diagnose::record_bug(bug, &mut run);
        }
        let fails = self.is_the_same_failure(&run);
        if fails {
            self.smallest = run;
        }
        Ok(fails)
    }

    /// With no cause to go by, it must at least be the same part that is wrong.
    fn is_the_same_failure(&self, run: &MazeRun) -> bool {
        let part = |run: &MazeRun| run.judgement.decisive().map(|finding| finding.part);
        run.verdict == Verdict::Wrong
            && (run.cause, run.bug) == (self.smallest.cause, self.smallest.bug)
            && run.priority_bugs().first() == self.smallest.priority_bugs().first()
            && (run.cause.is_some() || part(run) == part(&self.smallest))
    }
}

impl Shrinking for Shrinker<'_, '_> {
    type Input = Maze;

    fn length_so_far(&self) -> usize {
        let size = self.smallest.maze().size();
        size.cols.max(size.rows) as usize
    }

    fn cuts(&self, length: usize) -> Vec<Maze> {
        cuts::of(self.smallest.maze(), length, &self.course.scope)
    }

    fn still_fails(&mut self, maze: Maze) -> Result<bool, Abort> {
        let Some(case) = Case::new(maze, self.course) else { return Ok(false) };
        // Where the bug would do no harm, a run would be wasted.
        let may_fail = self.smallest.bug.is_none_or(|bug| bug.does_harm(&case.key));
        if !may_fail || !self.tried.insert(case.input.clone()) {
            return Ok(false);
        }
        let Some(run) = self.runner.for_shrinking(&case.input, case.output_limit())? else {
            return Ok(false);
        };
        self.take_if_it_fails(case, &run)
    }

    fn can_go_on(&self) -> bool {
        self.runner.can_shrink()
    }
}
