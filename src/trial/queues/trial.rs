//! A queue's whole trial, from the first run to the report.

use std::collections::HashSet;

use super::drill::{self, Drill};
use super::outcome::Outcome;
use super::requests::{self, Request};
use super::witness::QueueWitness;
use super::{advice, diagnose};
use crate::check::{Cause, Verdict};
use crate::demo::{Bug, Design};
use crate::trial::program::Abort;
use crate::trial::report::{self, Report, Witness};
use crate::trial::runner::Runner;
use crate::trial::shrink::{Shrinking, places, shrink};

/// Far more than a line of remarks for every request.
const OUTPUT_LIMIT: usize = 16 << 20;

pub struct QueueTrial {
    drills: Vec<(String, Drill)>,
    most_waiting: usize,
}

impl QueueTrial {
    /// No more values wait at once than the `capacity` that a course promises.
    pub fn new(seed: u64, capacity: Option<usize>) -> Self {
        let most_waiting = capacity.unwrap_or(usize::MAX);
        Self { drills: drill::suite(seed, most_waiting), most_waiting }
    }

    pub fn run(&self, runner: &mut Runner<'_>) -> Result<Report, Abort> {
        let mut runs = Vec::new();
        for (_, drill) in &self.drills {
            let requests = drill.requests();
            let run = runner.for_a_mark(&requests::input(&requests), OUTPUT_LIMIT)?;
            runs.extend(run.map(|run| Outcome::of(requests, &run)));
        }
        let names = self.drills.iter().map(|(name, _)| name);
        let scores = report::scores(
            names,
            runs.iter().map(|run| (run.verdict(), run.cause(), run.headline())),
        );
        let verdict = report::overall(&scores);
        let mut report =
            Report { verdict, cause: None, advice: None, scores, noun: "sequence", witness: None };

        let hints = advice::Hints::of(&runs, self.most_waiting != usize::MAX);
        let drills = self.drills.iter().map(|(_, drill)| drill).zip(&runs);
        let failing =
            drills.filter(|(_, run)| verdict != Verdict::Correct && run.verdict() == verdict);
        let Some((drill, first)) = failing.min_by_key(|(drill, _)| drill.len()) else {
            return Ok(report);
        };
        let (drill, mut smallest, mut design) = (drill.clone(), first.clone(), None);
        if verdict == Verdict::Wrong {
            let (most_waiting, tried) = (self.most_waiting, HashSet::new());
            let mut shrinker = Shrinker { runner, most_waiting, drill, smallest, runs, tried };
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
    drill: Drill,
    smallest: Outcome,
    /// Every run is evidence for the diagnosis.
    runs: Vec<Outcome>,
    tried: HashSet<Drill>,
}

impl Shrinker<'_, '_> {
    fn is_the_same_failure(&self, run: &Outcome) -> bool {
        run.verdict() == Verdict::Wrong && run.cause() == self.smallest.cause()
    }

    /// The smallest failure without what follows its slip, or the `empty`s before it.
    fn trimmed(self) -> Result<Outcome, Abort> {
        let Outcome { requests, slip, has_lost_its_output, .. } = &self.smallest;
        let slip = slip.as_ref().filter(|_| !has_lost_its_output);
        let Some(last) = slip.map(|slip| slip.place) else { return Ok(self.smallest) };
        let moves = requests[..last].iter().copied().filter(|&one| one != Request::Empty);
        let requests: Vec<Request> = moves.chain([requests[last]]).collect();
        let run = self.runner.for_a_final_check(&requests::input(&requests), OUTPUT_LIMIT)?;
        let outcome = run.map(|run| Outcome::of(requests, &run));
        Ok(outcome.filter(|outcome| self.is_the_same_failure(outcome)).unwrap_or(self.smallest))
    }
}

impl Shrinking for Shrinker<'_, '_> {
    type Input = Drill;

    fn extent(&self) -> usize {
        self.drill.len()
    }

    fn cuts(&self, length: usize) -> Vec<Drill> {
        let cuts = places(0..self.drill.len(), length).into_iter();
        let mut drills: Vec<Drill> =
            cuts.map(|cut| self.drill.without(cut, self.most_waiting)).collect();
        drills.push(self.drill.with_fewer_passing(length, self.most_waiting));
        drills.retain(|drill| drill.len() < self.drill.len());
        drills
    }

    fn still_fails(&mut self, drill: Drill) -> Result<bool, Abort> {
        if !self.tried.insert(drill.clone()) {
            return Ok(false);
        }
        let requests = drill.requests();
        let Some(run) = self.runner.for_shrinking(&requests::input(&requests), OUTPUT_LIMIT)?
        else {
            return Ok(false);
        };
        let outcome = Outcome::of(requests, &run);
        let fails = self.is_the_same_failure(&outcome);
        if fails {
            (self.drill, self.smallest) = (drill, outcome.clone());
        }
        self.runs.push(outcome);
        Ok(fails)
    }

    fn can_go_on(&self) -> bool {
        self.runner.can_shrink()
    }
}
