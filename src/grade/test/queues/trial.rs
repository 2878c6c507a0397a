//! A queue's whole trial, from the first run to the report.

use std::collections::HashSet;

use super::outcome::Outcome;
use super::requests::{self, Request};
use super::sequence::{self, Sequence};
use super::witness::QueueWitness;
use super::{advice, diagnose};
use crate::demo::{Bug, Design};
use crate::grade::mistakes::cause::Cause;
use crate::grade::test::program::Abort;
use crate::grade::test::report::{self, Report, Witness};
use crate::grade::test::runner::Runner;
use crate::grade::test::shrink::{Shrinking, places, shrink};
use crate::grade::verdict::Verdict;

/// Far more than a line of remarks for every request.
const OUTPUT_LIMIT: usize = 16 << 20;

pub struct QueueTrial {
    sequences: Vec<(String, Sequence)>,
    most_waiting: usize,
}

impl QueueTrial {
    /// No more values wait at once than the `capacity` that a course promises.
    pub fn new(seed: u64, capacity: Option<usize>) -> Self {
        let most_waiting = capacity.unwrap_or(usize::MAX);
        Self { sequences: sequence::suite(seed, most_waiting), most_waiting }
    }

    pub fn run(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut runs = Vec::new();
        for (_, sequence) in &self.sequences {
            let requests = sequence.requests();
            let run = runner.for_a_mark(&requests::input(&requests), OUTPUT_LIMIT)?;
            runs.extend(run.map(|run| Outcome::of(requests, &run)));
        }
        let names = self.sequences.iter().map(|(name, _)| name);
        let scores = report::scores(
            names,
            runs.iter().map(|run| (run.verdict(), run.cause(), run.headline())),
        );
        let verdict = report::overall(&scores);
        let mut report =
            Report { verdict, cause: None, advice: None, scores, noun: "sequence", witness: None };

        let hints = advice::Hints::of(&runs, self.most_waiting != usize::MAX);
        let sequences = self.sequences.iter().map(|(_, sequence)| sequence).zip(&runs);
        let failing =
            sequences.filter(|(_, run)| verdict != Verdict::Correct && run.verdict() == verdict);
        let Some((sequence, first)) = failing.min_by_key(|(sequence, _)| sequence.len()) else {
            return Ok(report);
        };
        let (sequence, mut smallest, mut design) = (sequence.clone(), first.clone(), None);
        if verdict == Verdict::Wrong {
            let (most_waiting, tried) = (self.most_waiting, HashSet::new());
            let mut shrinker = Shrinker { runner, most_waiting, sequence, smallest, runs, tried };
            shrink(&mut shrinker)?;
            design = diagnose::design(&shrinker.smallest, &shrinker.runs);
            smallest = shrinker.trimmed()?;
        }
        report.cause = design.map(name_of).or(smallest.cause().map(Cause::name));
        for score in report.scores.iter_mut().filter(|score| score.verdict == Verdict::Wrong) {
            score.cause = design.map(name_of).or(score.cause);
        }
        report.advice = Some(advice::advice(&smallest, design, hints));
        report.witness = Some(Witness::Queue(QueueWitness::new(&smallest, design)));
        Ok(report)
    }
}

/// Its bug, or else its kind, which is then a stack.
fn name_of(design: Design) -> &'static str {
    design.bug().map_or(design.kind().name(), Bug::name)
}

struct Shrinker<'a, 'p> {
    runner: &'a mut Runner<'p>,
    most_waiting: usize,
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

    /// The smallest failure without what follows its mismatch, or the `empty`s before it.
    fn trimmed(self) -> Result<Outcome, Abort> {
        let Outcome { requests, mismatch, has_lost_its_output, .. } = &self.smallest;
        let mismatch = mismatch.as_ref().filter(|_| !has_lost_its_output);
        let Some(last) = mismatch.map(|mismatch| mismatch.place) else { return Ok(self.smallest) };
        let moves = requests[..last].iter().copied().filter(|&one| one != Request::Empty);
        let requests: Vec<Request> = moves.chain([requests[last]]).collect();
        let run = self.runner.for_a_final_check(&requests::input(&requests), OUTPUT_LIMIT)?;
        let outcome = run.map(|run| Outcome::of(requests, &run));
        Ok(outcome.filter(|outcome| self.is_the_same_failure(outcome)).unwrap_or(self.smallest))
    }
}

impl Shrinking for Shrinker<'_, '_> {
    type Input = Sequence;

    fn extent(&self) -> usize {
        self.sequence.len()
    }

    fn cuts(&self, length: usize) -> Vec<Sequence> {
        let cuts = places(0..self.sequence.len(), length).into_iter();
        let mut sequences: Vec<Sequence> =
            cuts.map(|cut| self.sequence.without(cut, self.most_waiting)).collect();
        sequences.push(self.sequence.with_fewer_passing(length, self.most_waiting));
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
        let outcome = Outcome::of(requests, &run);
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
