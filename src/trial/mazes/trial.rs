//! A search's whole trial, from the first run to the report.

use super::case::{Case, Course};
use super::diagnose::{self, Tried};
use super::habit::Habit;
use super::outcome::{Manner, Outcome};
use super::witness::MazeWitness;
use super::{advice, shrinker, suite};
use crate::check::{Cause, Part, Verdict};
use crate::text::listed;
use crate::trial::program::Abort;
use crate::trial::report::{self, Report, Score, Witness};
use crate::trial::runner::Runner;

pub struct MazeTrial {
    course: Course,
    required: Vec<Part>,
    names: Vec<String>,
    cases: Vec<Case>,
}

impl MazeTrial {
    pub fn new(mut course: Course, seed: u64) -> Self {
        let case = |(name, maze)| Some((name, Case::new(maze, &course)?));
        let (names, cases) = suite::mazes(&course.scope, seed).into_iter().filter_map(case).unzip();
        // Not every maze has a path to print, so parts are required of the runs as a whole.
        let required = std::mem::take(&mut course.options.required);
        Self { course, required, names, cases }
    }

    pub fn hold(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut outcomes = self.run_all(runner)?;
        let manner = Manner::of(self.tried(&outcomes).into_iter());
        for (case, outcome) in self.cases.iter().zip(&mut outcomes) {
            outcome.interpret(&case.key, manner);
        }
        self.hold_to_what_is_required(&mut outcomes);
        let habit = self.blame_a_habit(&mut outcomes);

        let scores = self.scores(&outcomes);
        let verdict = report::overall(&scores);
        let mut witness = self.smallest_with(verdict, habit, &outcomes);
        if let Some(large) = witness.take_if(|_| verdict == Verdict::Wrong) {
            witness = Some(shrinker::shrunk(large, &self.course, manner, runner)?);
        }
        let (cause, advice) = match &witness {
            Some(witness) => {
                (witness.outcome.cause, advice::advice(witness, &self.tried(&outcomes)))
            }
            None => {
                let forgiven = outcomes.iter().find(|outcome| outcome.cause.is_some());
                forgiven.map(|one| (one.cause, one.judgement.advice.clone())).unwrap_or_default()
            }
        };
        let witness = witness.map(|witness| Witness::Maze(Box::new(witness)));
        Ok(Report { verdict, cause: cause.map(Cause::name), advice, scores, noun: "maze", witness })
    }

    /// An outcome for each case, as far as the program was tried.
    fn run_all(&self, runner: &mut Runner<'_>) -> Result<Vec<Outcome>, Abort> {
        let mut outcomes = Vec::new();
        for case in &self.cases {
            let run = runner.for_a_mark(&case.input, case.output_limit())?;
            outcomes.extend(run.map(|run| Outcome::of(&case.key, &run, &self.course.options)));
        }
        Ok(outcomes)
    }

    fn tried<'a>(&'a self, outcomes: &'a [Outcome]) -> Vec<Tried<'a>> {
        self.cases.iter().map(|case| &*case.key).zip(outcomes).collect()
    }

    /// A part counts as printed if it was found in most of the right answers.
    fn hold_to_what_is_required(&self, outcomes: &mut [Outcome]) {
        let is_right = |outcome: &&mut Outcome| outcome.verdict == Verdict::Correct;
        let right: Vec<&mut Outcome> = outcomes.iter_mut().filter(is_right).collect();
        let is_lacking = |part: &&Part| {
            let found = right.iter().filter_map(|outcome| outcome.judgement.finding(**part));
            2 * found.count() < right.len()
        };
        let lacking = listed(self.required.iter().filter(is_lacking).map(|part| part.name()), "or");
        for outcome in right.into_iter().filter(|_| !lacking.is_empty()) {
            outcome.verdict = Verdict::Unclear;
            outcome.judgement.doubt = Some(format!("found no {lacking}, which is required"));
        }
    }

    /// Finds the habit that fits all the runs, and gives its cause to those that it explains.
    fn blame_a_habit(&self, outcomes: &mut [Outcome]) -> Option<Habit> {
        let habit = diagnose::habit(&self.tried(outcomes))?;
        for (case, outcome) in self.cases.iter().zip(outcomes) {
            if diagnose::explains(habit, &case.key, outcome) {
                outcome.cause = Some(habit.cause());
            }
        }
        Some(habit)
    }

    fn scores(&self, outcomes: &[Outcome]) -> Vec<Score> {
        let score = |(number, name): (usize, String)| match outcomes.get(number) {
            Some(outcome) => Score {
                name,
                verdict: outcome.verdict,
                cause: outcome.cause.map(Cause::name),
                detail: outcome.headline(),
            },
            None => Score::untried(name),
        };
        self.names.iter().cloned().enumerate().map(score).collect()
    }

    /// The smallest run that shows why the program has that `verdict`, unless it is correct.
    fn smallest_with(
        &self,
        verdict: Verdict,
        habit: Option<Habit>,
        outcomes: &[Outcome],
    ) -> Option<MazeWitness> {
        let habit = habit.filter(|_| verdict == Verdict::Wrong);
        let cause = diagnose::leading_cause(&self.tried(outcomes));
        let shows_it = |(case, outcome): &(&Case, &Outcome)| match (verdict, habit) {
            (Verdict::Correct, _) => false,
            (Verdict::Unclear, _) => outcome.verdict == verdict,
            (Verdict::Wrong, Some(habit)) => diagnose::explains(habit, &case.key, outcome),
            (Verdict::Wrong, None) => outcome.verdict == verdict && outcome.cause == cause,
        };
        let showing = self.cases.iter().zip(outcomes).filter(shows_it);
        let (case, outcome) = showing.min_by_key(|(case, _)| case.key.maze().size().area())?;
        Some(MazeWitness { case: case.clone(), outcome: outcome.clone(), habit })
    }
}
