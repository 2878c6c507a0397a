//! What a trial comes to.

use std::iter;

use super::mazes::run::MazeRun;
use super::queues::witness::QueueWitness;
use crate::grade::mistakes::cause::Cause;
use crate::grade::verdict::Verdict;

pub struct Report {
    pub verdict: Verdict,
    pub cause: Option<&'static str>,
    pub advice: Option<String>,
    /// One for each input, in the order of the trial.
    pub scores: Vec<Score>,
    /// What an input is called: a maze, or a sequence.
    pub noun: &'static str,
    /// The smallest input that is wrong, or else one that is unclear.
    pub witness: Option<Witness>,
}

pub struct Score {
    /// What the input is like.
    pub name: String,
    pub verdict: Verdict,
    pub cause: Option<&'static str>,
    /// What went wrong, if anything did.
    pub detail: String,
}

pub enum Witness {
    Maze(Box<MazeRun>),
    Queue(QueueWitness),
}

impl Report {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.scores.iter().filter(|score| score.verdict == verdict).count()
    }
}

/// A score for each of the `names`, from the `runs` as far as they go.
pub fn scores<'a>(
    names: impl Iterator<Item = &'a String>,
    runs: impl Iterator<Item = (Verdict, Option<Cause>, String)>,
) -> Vec<Score> {
    let why_not = "not tried, since the program had not ended on any before";
    let untried = iter::repeat((Verdict::Wrong, Some(Cause::Timeout), why_not.to_owned()));
    let numbered = names.zip(1..).map(|(name, number)| format!("{number}. {name}"));
    let scores = numbered.zip(runs.chain(untried));
    scores
        .map(|(name, (verdict, cause, detail))| Score {
            name,
            verdict,
            cause: cause.map(Cause::name),
            detail,
        })
        .collect()
}

impl Witness {
    /// As the program was given it.
    pub fn input(&self) -> &str {
        match self {
            Self::Maze(witness) => &witness.case.input,
            Self::Queue(witness) => &witness.input,
        }
    }

    /// What is wrong with the output, in a clause.
    pub fn headline(&self) -> String {
        match self {
            Self::Maze(witness) => witness.headline(),
            Self::Queue(witness) => witness.headline.clone(),
        }
    }

    pub fn output(&self) -> &str {
        match self {
            Self::Maze(witness) => &witness.printed,
            Self::Queue(witness) => &witness.printed,
        }
    }
}

/// One wrong answer is enough, unless most could not be read: then it may be misread too.
pub fn overall(scores: &[Score]) -> Verdict {
    let count = |verdict| scores.iter().filter(|score| score.verdict == verdict).count();
    match (count(Verdict::Wrong), count(Verdict::Unclear)) {
        (0, 0) => Verdict::Correct,
        (1.., unclear) if 2 * unclear < scores.len() => Verdict::Wrong,
        _ => Verdict::Unclear,
    }
}
