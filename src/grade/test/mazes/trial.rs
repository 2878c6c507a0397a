//! A search's whole trial, from the first run to the report.

use super::case::{Case, Course};
use super::run::MazeRun;
use super::style::OutputStyle;
use super::suite::{self, Planned};
use super::{advice, diagnose, shrinker};
use crate::grade::check::Part;
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::program::Abort;
use crate::grade::test::report::{self, Report, Witness};
use crate::grade::test::runner::Runner;
use crate::grade::verdict::Verdict;
use crate::text::listed;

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
        course.scope.is_flat |= !course.meant.counts_cost();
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

    pub fn run(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut runs = Vec::new();
        for question in &self.questions {
            runs.extend(self.run_on(&question.case, runner)?);
        }
        let style = &OutputStyle::of(&runs);
        for (run, question) in runs.iter_mut().zip(&self.questions) {
            style.interpret(run);
            if style.may_be_misread(run) {
                self.try_spares(run, &question.spares, style, runner)?;
            }
        }
        self.hold_to_what_is_required(&mut runs);
        diagnose::blame_a_bug(&mut runs);

        let names = self.questions.iter().map(|question| &question.name);
        let scores =
            report::scores(names, runs.iter().map(|run| (run.verdict, run.cause, run.headline())));
        let verdict = report::overall(&scores);
        let witness = match diagnose::smallest_with(verdict, &runs).cloned() {
            Some(failure) if verdict == Verdict::Wrong => {
                Some(shrinker::shrunk(failure, &self.course, style, runner)?)
            }
            unclear_or_none => unclear_or_none,
        };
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
    fn run_on(&self, case: &Case, runner: &mut Runner<'_>) -> Result<Option<MazeRun>, Abort> {
        let run = runner.for_a_mark(&case.input, case.output_limit())?;
        Ok(run.map(|run| MazeRun::new(case.clone(), &run, &self.course.options)))
    }

    /// A `run` that may have been misread gives way to the first spare that is right, or plainly wrong.
    fn try_spares(
        &self,
        run: &mut MazeRun,
        spares: &[Case],
        style: &OutputStyle,
        runner: &mut Runner<'_>,
    ) -> Result<(), Abort> {
        for spare in spares {
            let Some(mut again) = self.run_on(spare, runner)? else { break };
            style.interpret(&mut again);
            if !style.may_be_misread(&again) {
                *run = again;
                break;
            }
        }
        Ok(())
    }

    /// A part counts as printed if it was found in most of the right answers.
    fn hold_to_what_is_required(&self, runs: &mut [MazeRun]) {
        let right: Vec<&mut MazeRun> =
            runs.iter_mut().filter(|run| run.verdict == Verdict::Correct).collect();
        let is_lacking =
            |part: &&Part| 2 * right.iter().filter(|run| run.shows(**part)).count() < right.len();
        let lacking: Vec<Part> = self.required.iter().filter(is_lacking).copied().collect();
        if lacking.is_empty() {
            return;
        }
        let names = listed(lacking.iter().map(|part| part.name()), "and");
        for run in right {
            run.overrule(Verdict::Unclear, &format!("it lacks what is required: {names}"));
            run.judgement.advice = Some(advice::to_print(&lacking));
        }
    }
}
