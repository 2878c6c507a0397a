//! A search's whole trial, from the first run to the report.

use super::course::Course;
use super::pair::Case;
use super::run::MazeRun;
use super::style::OutputStyle;
use super::suite::Suite;
use super::{advice, diagnose, evidence, limits, shrinker};
use crate::grade::Verdict;
use crate::grade::check::Part;
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::program::Abort;
use crate::grade::test::report::{self, FailingInput, Report, Score};
use crate::grade::test::runner::{MOST_HANGS_AT_FIRST, Runner};
use crate::grade::test::setup_problem::{Inputs, NoGrade};

pub struct MazeTrial {
    course: Course,
    required: Vec<Part>,
    suite: Suite,
}

impl MazeTrial {
    /// `None` if the course's format leaves no room for the mazes.
    pub fn new(mut course: Course, seed: u64) -> Option<Self> {
        course.scope.is_flat |= !course.algorithm.counts_cost();
        // Not every maze has a path to print, so parts are required of the runs as a whole.
        let required = std::mem::take(&mut course.options.required);
        Some(Self { suite: Suite::new(&course, seed)?, course, required })
    }

    pub fn run(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut runs = self.run_the_suite(runner)?;
        let style = &OutputStyle::of(&runs);
        runs.iter_mut().try_for_each(|run| style.interpret(run))?;
        if evidence::has_understood(&runs) {
            for run in runs.iter_mut().filter(|run| style.may_be_misread(run)) {
                self.try_spares(run, style, runner)?;
            }
        }
        limits::forgive_slowness(&mut runs);
        diagnose::find_common_bug(&mut runs);

        let has_failed = runs.iter().any(|run| run.verdict != Verdict::Correct);
        let has_understood = evidence::has_understood(&runs);
        if let Some(problem) = runner.history().problem(Inputs::Mazes, has_understood)
            && has_failed
        {
            let cause = runs.iter().all(MazeRun::has_broken_down).then(|| runs[0].cause).flatten();
            return Ok(self.without_a_grade(runs, problem, cause));
        }
        let pairs = runs.chunk_by_mut(|one, next| one.pair() == next.pair());
        for (pair, mazes) in pairs.zip(self.suite.pairs()) {
            evidence::doubt_equal_lengths(pair, mazes);
        }

        let mut scores = self.scores(&runs);
        let lack = evidence::lack_of_parts(&runs, &self.required)
            .or_else(|| evidence::lack_of_a_search(&runs, &self.course, &self.required));
        let Some(mut lack) = lack else { return self.report(scores, &runs, style, runner) };
        if report::overall(&scores) != Verdict::Wrong {
            if let Some(same) = runner.history().problem(Inputs::Mazes, true) {
                lack.reason = format!("{}, or your program only ever prints yes", same.reason);
                lack.advice = format!("{}\n{}", lack.advice, same.advice);
            }
            return Ok(self.without_a_grade(runs, lack, None));
        }
        // Otherwise a wrong program would earn more than a right one that prints as little.
        scores.iter_mut().for_each(|score| score.is_earned = false);
        Ok(Report { remark: Some(lack.advice), ..self.report(scores, &runs, style, runner)? })
    }

    /// Waiting for a limit takes long, so mazes whose result is plain by then are not tried.
    fn run_the_suite(&self, runner: &mut Runner<'_>) -> Result<Vec<MazeRun>, Abort> {
        let (mut runs, mut hangs) = (Vec::new(), 0);
        for (pair, mazes) in self.suite.pairs().enumerate() {
            for (case, number) in mazes.iter().zip(2 * pair..) {
                let run = self.run_on(case, number, runner)?;
                let is_cut_off = run.ending.is_cut_off();
                runs.push(run);
                if is_cut_off {
                    hangs += 1;
                    break;
                }
            }
            let always_hangs = hangs == MOST_HANGS_AT_FIRST && hangs == pair + 1;
            if always_hangs || limits::detect_repeats(&mut runs) {
                break;
            }
        }
        Ok(runs)
    }

    fn run_on(
        &self,
        case: &Case,
        number: usize,
        runner: &mut Runner<'_>,
    ) -> Result<MazeRun, Abort> {
        let run = runner.for_a_grade(&case.input, case.output_limit())?;
        Ok(MazeRun::new(case.clone(), number, &run, &self.course.options)?)
    }

    /// Replaces a `run` that may have been misread with the first spare that is right, or plainly
    /// wrong.
    fn try_spares(
        &self,
        run: &mut MazeRun,
        style: &OutputStyle,
        runner: &mut Runner<'_>,
    ) -> Result<(), Abort> {
        for spare in self.suite.spares(run.number, &self.course) {
            let mut again = self.run_on(spare, run.number, runner)?;
            style.interpret(&mut again)?;
            if !style.may_be_misread(&again) {
                *run = again;
                break;
            }
        }
        Ok(())
    }

    /// A score for each maze. A pair's two points are earned together or not at all.
    fn scores(&self, runs: &[MazeRun]) -> Vec<Score> {
        let results = runs.iter().map(|run| (run.number, run.verdict, run.cause, run.headline()));
        let mut scores = report::scores(self.suite.names(), results);
        for pair in scores.chunks_mut(2) {
            let are_both_right = pair.iter().all(|score| score.is_earned);
            pair.iter_mut().for_each(|score| score.is_earned = are_both_right);
        }
        scores
    }

    fn report(
        &self,
        scores: Vec<Score>,
        runs: &[MazeRun],
        style: &OutputStyle,
        runner: &mut Runner<'_>,
    ) -> Result<Report, Abort> {
        let verdict = report::overall(&scores);
        let failing_input = match diagnose::smallest_with(verdict, runs).cloned() {
            Some(failure) if verdict == Verdict::Wrong => {
                Some(shrinker::shrunk(failure, &self.course, style, runner)?)
            }
            unclear_or_none => unclear_or_none,
        };
        let (cause, advice) = match &failing_input {
            Some(failing_input) => {
                (failing_input.cause, advice::advice(failing_input, runs, &self.course))
            }
            None => advice::on_right_answers(runs),
        };
        Ok(Report {
            cause: cause.map(Cause::name),
            advice,
            failing_input: failing_input
                .map(|failing_input| FailingInput::Maze(Box::new(failing_input))),
            ..Report::new(verdict, scores, Inputs::Mazes)
        })
    }

    /// The report shows the first run as an example.
    fn without_a_grade(&self, runs: Vec<MazeRun>, why: NoGrade, cause: Option<Cause>) -> Report {
        let failing_input = runs.into_iter().next().map(|run| FailingInput::Maze(Box::new(run)));
        let report = Report::without_a_grade(self.suite.names(), Inputs::Mazes, why);
        Report { cause: cause.map(Cause::name), failing_input, ..report }
    }
}
