//! A queue's whole trial, from the first run to the report.

use std::collections::HashSet;

use super::answers::Labels;
use super::diagnose;
use super::failing_input::FailingOperations;
use super::outcome::{Mismatch, Outcome};
use super::requests::{self, Request};
use super::sequence::{self, Bounds, Sequence};
use crate::demo::{Bug, QueueSpec};
use crate::grade::Verdict;
use crate::grade::check;
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::program::{Abort, Run};
use crate::grade::test::report::{self, FailingInput, Report};
use crate::grade::test::runner::{MOST_HANGS_AT_FIRST, Runner};
use crate::grade::test::setup_problem::{Inputs, NoGrade};
use crate::grade::test::shrink::{Shrinking, places, shrink};
use crate::interrupt::Never;

/// Far more than a line of remarks for every request.
const OUTPUT_LIMIT: usize = 16 << 20;
/// This is several lines for each request of the longest sequence.
const MOST_LINES: usize = 50_000;

pub struct QueueTrial {
    sequences: Vec<(String, Sequence)>,
    bounds: Bounds,
    /// Only the lines that hold this are read.
    matching: Option<String>,
}

impl QueueTrial {
    pub fn new(seed: u64, bounds: Bounds, matching: Option<String>) -> Self {
        Self { sequences: sequence::suite(seed, bounds), bounds, matching }
    }

    /// The report on a queue that cannot be tested.
    pub fn without_a_grade(&self, problem: NoGrade) -> Report {
        let names = self.sequences.iter().map(|(name, _)| name.clone());
        Report::without_a_grade(names, Inputs::Sequences, problem)
    }

    pub fn run(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let (runs, labels) = self.run_the_suite(runner)?;
        let names = self.sequences.iter().map(|(name, _)| name.clone());
        let has_answered = runs.iter().any(|run| run.has_answered);
        // A queue that always fails at the same operation gives the same output too.
        let is_a_failing_queue = has_answered && runs.iter().all(|run| run.failure.is_some());
        let is_understood = runs
            .iter()
            .any(|run| run.has_answered_all || run.has_answered && run.failure.is_some());
        if let Some(problem) = runner.history().problem(Inputs::Sequences, is_understood)
            && !is_a_failing_queue
        {
            let failing_input =
                runs.first().map(|run| FailingInput::Queue(FailingOperations::new(run, None)));
            let report = self.without_a_grade(problem);
            return Ok(Report { failing_input, ..report });
        }
        let results = runs.iter().enumerate();
        let results =
            results.map(|(number, run)| (number, run.verdict(), run.cause(), run.headline()));
        let scores = report::scores(names, results);
        let verdict = report::overall(&scores);
        let mut report = Report::new(verdict, scores, Inputs::Sequences);

        let hints = diagnose::Hints::of(&runs, self.bounds != Bounds::NONE);
        let sequences = self.sequences.iter().map(|(_, sequence)| sequence).zip(&runs);
        let failing =
            sequences.filter(|(_, run)| verdict != Verdict::Correct && run.verdict() == verdict);
        let Some((sequence, first)) = failing.min_by_key(|(sequence, _)| sequence.len()) else {
            return Ok(report);
        };
        let (sequence, first) = (sequence.clone(), first.clone());
        let (mut smallest, mut spec) = (first.clone(), None);
        if verdict == Verdict::Wrong {
            let (trial, tried) = (self, HashSet::new());
            let mut shrinker = Shrinker { trial, runner, labels, sequence, smallest, runs, tried };
            shrink(&mut shrinker)?;
            spec = diagnose::matching_spec(&shrinker.smallest, &shrinker.runs);
            smallest = shrinker.finish(first)?;
        }
        report.cause = spec.map(name_of).or(smallest.cause().map(Cause::name));
        for score in report.scores.iter_mut().filter(|score| score.verdict == Verdict::Wrong) {
            score.cause = spec.map(name_of).or(score.cause);
        }
        report.advice = Some(diagnose::advice(&smallest, spec, hints));
        report.failing_input = Some(FailingInput::Queue(FailingOperations::new(&smallest, spec)));
        Ok(report)
    }

    fn run_the_suite(&self, runner: &mut Runner<'_>) -> Result<(Vec<Outcome>, Labels), Abort> {
        let (mut runs, mut outputs) = (Vec::new(), Vec::new());
        for (_, sequence) in &self.sequences {
            let requests = sequence.requests();
            let run = runner.for_a_grade(&requests::input(&requests), OUTPUT_LIMIT)?;
            outputs.push((requests, self.lines_to_read(&run)?));
            runs.push(run);
            if runs.len() == MOST_HANGS_AT_FIRST && runs.iter().all(|run| run.ending.is_cut_off()) {
                break;
            }
        }
        let labels = Labels::of(&outputs);
        let both = outputs.into_iter().zip(&runs);
        let outcomes =
            both.map(|((requests, output), run)| Outcome::of(requests, run, &output, &labels));
        Ok((outcomes.collect(), labels))
    }

    fn lines_to_read(&self, run: &Run) -> Result<String, Abort> {
        let output = check::plain_text(&run.output, &Never)?;
        let lines = check::lines_holding(&output, self.matching.as_deref());
        Ok(lines.take(MOST_LINES).flat_map(|line| [line.text, "\n"]).collect())
    }
}

/// The name of its bug. One without a bug is a stack, and has that name.
fn name_of(spec: QueueSpec) -> &'static str {
    spec.bug().map_or(spec.kind().name(), Bug::name)
}

struct Shrinker<'a, 'p> {
    trial: &'a QueueTrial,
    runner: &'a mut Runner<'p>,
    labels: Labels,
    sequence: Sequence,
    smallest: Outcome,
    /// Every run is evidence for the diagnosis.
    runs: Vec<Outcome>,
    tried: HashSet<Sequence>,
}

impl Shrinker<'_, '_> {
    fn is_the_same_failure(&self, run: &Outcome) -> bool {
        run.verdict() == Verdict::Wrong && run.cause() == self.smallest.cause()
    }

    fn outcome(&self, requests: Vec<Request>, run: &Run) -> Result<Outcome, Abort> {
        Ok(Outcome::of(requests, run, &self.trial.lines_to_read(run)?, &self.labels))
    }

    /// The smallest failure without what follows its mismatch, or the `empty`s before it. A
    /// time-out must happen with the whole time limit too, or else the `first` failure is used.
    fn finish(self, first: Outcome) -> Result<Outcome, Abort> {
        let Outcome { requests, mismatch, has_lost_its_output, has_timed_out, .. } = &self.smallest;
        let requests: Vec<Request> = match mismatch.as_ref().filter(|_| !has_lost_its_output) {
            _ if *has_timed_out && *requests != first.requests => requests.clone(),
            Some(&Mismatch { place, .. }) if !has_timed_out => {
                let moves = requests[..place].iter().copied().filter(|&one| one != Request::Empty);
                moves.chain([requests[place]]).collect()
            }
            _ => return Ok(self.smallest),
        };
        let run = self.runner.for_a_final_check(&requests::input(&requests), OUTPUT_LIMIT)?;
        Ok(match self.outcome(requests, &run)? {
            outcome if self.is_the_same_failure(&outcome) => outcome,
            _ if *has_timed_out => first,
            _ => self.smallest,
        })
    }
}

impl Shrinking for Shrinker<'_, '_> {
    type Input = Sequence;

    fn length_so_far(&self) -> usize {
        self.sequence.len()
    }

    fn cuts(&self, length: usize) -> Vec<Sequence> {
        let cuts = places(0..self.sequence.len(), length).into_iter();
        let mut sequences: Vec<Sequence> =
            cuts.map(|cut| self.sequence.without(cut, self.trial.bounds)).collect();
        sequences.push(self.sequence.with_fewer_passing(length, self.trial.bounds));
        sequences.retain(|sequence| sequence.len() < self.sequence.len());
        sequences
    }

    fn still_fails(&mut self, sequence: Sequence) -> Result<bool, Abort> {
        if !self.tried.insert(sequence.clone()) {
            return Ok(false);
        }
        let requests = sequence.requests();
        let Some(run) = self.runner.for_shrinking(&requests::input(&requests), OUTPUT_LIMIT)?
        else {
            return Ok(false);
        };
        let outcome = self.outcome(requests, &run)?;
        let fails = self.is_the_same_failure(&outcome);
        if fails {
            (self.sequence, self.smallest) = (sequence, outcome.clone());
        }
        self.runs.push(outcome);
        Ok(fails)
    }

    fn can_go_on(&self) -> bool {
        self.runner.can_shrink()
    }
}
