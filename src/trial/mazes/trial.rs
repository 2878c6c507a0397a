//! A search's whole trial, from the first run to the report.

use super::case::{Case, Course};
use super::run::{Manner, MazeRun};
use super::suite::{self, Planned};
use super::{advice, diagnose, shrinker};
use crate::check::{Cause, Part, Verdict};
use crate::text::listed;
use crate::trial::program::Abort;
use crate::trial::report::{self, Report, Score, Witness};
use crate::trial::runner::Runner;

pub struct MazeTrial {
    course: Course,
    required: Vec<Part>,
    questions: Vec<Question>,
}

/// What one mark is given for.
struct Question {
    name: String,
    case: Case,
    spares: Vec<Case>,
}

impl MazeTrial {
    pub fn new(mut course: Course, seed: u64) -> Self {
        let question = |Planned { name, maze, spares }| {
            let spares = spares.into_iter().filter_map(|spare| Case::new(spare, &course)).collect();
            Some(Question { name, case: Case::new(maze, &course)?, spares })
        };
        let questions =
            suite::mazes(&course.scope, seed).into_iter().filter_map(question).collect();
        // Not every maze has a path to print, so parts are required of the runs as a whole.
        let required = std::mem::take(&mut course.options.required);
        Self { course, required, questions }
    }

    pub fn hold(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut runs = Vec::new();
        for question in &self.questions {
            runs.extend(self.run(&question.case, runner)?);
        }
        let manner = &Manner::of(&runs);
        for (run, question) in runs.iter_mut().zip(&self.questions) {
            run.interpret(manner);
            self.try_spares(run, question, manner, runner)?;
        }
        self.hold_to_what_is_required(&mut runs);
        diagnose::blame_a_habit(&mut runs);

        let scores = self.scores(&runs);
        let verdict = report::overall(&scores);
        let mut witness = diagnose::smallest_with(verdict, &runs).cloned();
        if let Some(large) = witness.take_if(|_| verdict == Verdict::Wrong) {
            witness = Some(shrinker::shrunk(large, &self.course, manner, runner)?);
        }
        let forgiven = runs.iter().find(|run| run.cause.is_some());
        let (cause, advice) = match &witness {
            Some(witness) => (witness.cause, advice::advice(witness, &runs)),
            None => {
                forgiven.map(|run| (run.cause, run.judgement.advice.clone())).unwrap_or_default()
            }
        };
        let witness = witness.map(|witness| Witness::Maze(Box::new(witness)));
        Ok(Report { verdict, cause: cause.map(Cause::name), advice, scores, noun: "maze", witness })
    }

    /// `None` once the program has been given up.
    fn run(&self, case: &Case, runner: &mut Runner<'_>) -> Result<Option<MazeRun>, Abort> {
        let run = runner.for_a_mark(&case.input, case.output_limit())?;
        Ok(run.map(|run| MazeRun::new(case.clone(), &run, &self.course.options)))
    }

    /// Where other outputs were read, one that is unclear may be the fault of its maze.
    fn try_spares(
        &self,
        run: &mut MazeRun,
        question: &Question,
        manner: &Manner,
        runner: &mut Runner<'_>,
    ) -> Result<(), Abort> {
        for spare in &question.spares {
            if run.verdict != Verdict::Unclear
                || !manner.can_be_read
                || run.printed.trim().is_empty()
            {
                break;
            }
            if let Some(again) = self.run(spare, runner)? {
                *run = again;
                run.interpret(manner);
            }
        }
        Ok(())
    }

    /// A part counts as printed if it was found in most of the right answers.
    fn hold_to_what_is_required(&self, runs: &mut [MazeRun]) {
        let right: Vec<&mut MazeRun> =
            runs.iter_mut().filter(|run| run.verdict == Verdict::Correct).collect();
        let is_lacking = |part: &&Part| {
            2 * right.iter().filter_map(|run| run.judgement.finding(**part)).count() < right.len()
        };
        let lacking = listed(self.required.iter().filter(is_lacking).map(|part| part.name()), "or");
        for run in right.into_iter().filter(|_| !lacking.is_empty()) {
            run.verdict = Verdict::Unclear;
            run.judgement.doubt = Some(format!("found no {lacking}, which is required"));
        }
    }

    fn scores(&self, runs: &[MazeRun]) -> Vec<Score> {
        let score = |(number, Question { name, .. }): (usize, &Question)| match runs.get(number) {
            Some(run) => Score {
                name: name.clone(),
                verdict: run.verdict,
                cause: run.cause.map(Cause::name),
                detail: run.headline(),
            },
            None => Score::untried(name.clone()),
        };
        self.questions.iter().enumerate().map(score).collect()
    }
}
