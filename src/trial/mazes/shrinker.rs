//! Making the maze that shows a mistake as small as it can be.

use std::collections::HashSet;

use super::case::{Case, Course};
use super::habit::Habit;
use super::outcome::{Manner, Outcome};
use super::witness::MazeWitness;
use super::{cuts, diagnose};
use crate::check::{AnswerKey, Verdict};
use crate::maze::Maze;
use crate::trial::program::Abort;
use crate::trial::runner::Runner;
use crate::trial::shrink::{Shrinking, shrink};

pub fn shrunk(
    witness: MazeWitness,
    course: &Course,
    manner: Manner,
    runner: &mut Runner<'_>,
) -> Result<MazeWitness, Abort> {
    let mut shrinker = Shrinker { course, runner, manner, witness, tried: HashSet::new() };
    shrink(&mut shrinker)?;
    Ok(shrinker.witness)
}

struct Shrinker<'a, 'p> {
    course: &'a Course,
    runner: &'a mut Runner<'p>,
    manner: Manner,
    witness: MazeWitness,
    /// The inputs that have been run.
    tried: HashSet<String>,
}

impl Shrinker<'_, '_> {
    fn is_the_same_failure(&self, key: &AnswerKey, outcome: &Outcome) -> bool {
        let known = &self.witness.outcome;
        let part = |outcome: &Outcome| outcome.judgement.decisive().map(|finding| finding.part);
        match (self.witness.habit, known.cause) {
            _ if outcome.verdict != Verdict::Wrong => false,
            (Some(habit), _) => diagnose::explains(habit, key, outcome),
            (None, Some(cause)) => outcome.cause == Some(cause),
            (None, None) => outcome.cause.is_none() && part(outcome) == part(known),
        }
    }
}

impl Shrinking for Shrinker<'_, '_> {
    type Input = Maze;

    fn extent(&self) -> usize {
        let size = self.witness.case.key.maze().size();
        size.cols.max(size.rows) as usize
    }

    fn cuts(&self, length: usize) -> Vec<Maze> {
        cuts::of(self.witness.case.key.maze(), length, &self.course.scope)
    }

    fn still_fails(&mut self, maze: Maze) -> Result<bool, Abort> {
        let Some(case) = Case::new(maze, self.course) else {
            return Ok(false);
        };
        // Where the habit would do no harm, a run would be wasted.
        let is_harmless = |habit: Habit| habit.path_length(case.key.maze()) == case.key.shortest();
        if self.witness.habit.is_some_and(is_harmless) || !self.tried.insert(case.input.clone()) {
            return Ok(false);
        }
        let Some(run) = self.runner.for_shrinking(&case.input, case.output_limit())? else {
            return Ok(false);
        };
        let mut outcome = Outcome::of(&case.key, &run, &self.course.options);
        outcome.interpret(&case.key, self.manner);
        let fails = self.is_the_same_failure(&case.key, &outcome);
        if fails {
            outcome.cause = self.witness.outcome.cause;
            self.witness = MazeWitness { case, outcome, habit: self.witness.habit };
        }
        Ok(fails)
    }

    fn can_go_on(&self) -> bool {
        self.runner.can_shrink()
    }
}
