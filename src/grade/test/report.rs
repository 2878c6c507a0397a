//! The result of testing one program.

use super::mazes::run::MazeRun;
use super::queues::failing_input::FailingOperations;
use super::setup_problem::{Inputs, NoGrade};
use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::mistakes::cause::Cause;
use crate::text::spaced;

pub struct Report {
    pub verdict: Verdict,
    pub cause: Option<&'static str>,
    pub advice: Option<String>,
    /// Why there is no grade, if there is none whatever the inputs.
    pub doubt: Option<String>,
    /// Why its right answers earn no points.
    pub remark: Option<String>,
    /// One for each input, in the order of the trial.
    pub scores: Vec<Score>,
    pub inputs: Inputs,
    /// The smallest input that is wrong, or else one that is unclear.
    pub failing_input: Option<FailingInput>,
    /// For a class that was called directly: which methods were used, and what else was noticed.
    pub notes: Vec<String>,
    /// Where such a class first goes wrong.
    pub source: Option<SourceLine>,
}

pub struct SourceLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

pub struct Score {
    /// What the input is like.
    pub name: String,
    pub verdict: Verdict,
    /// Whether it earns its point. A right answer may not be enough.
    pub is_earned: bool,
    pub is_tried: bool,
    pub cause: Option<&'static str>,
    /// What went wrong, if anything did.
    pub detail: String,
}

/// An input, with its output, that shows why the program got its verdict.
pub enum FailingInput {
    Maze(Box<MazeRun>),
    Queue(FailingOperations),
}

impl Report {
    pub(super) const fn new(verdict: Verdict, scores: Vec<Score>, inputs: Inputs) -> Self {
        Self {
            verdict,
            cause: None,
            advice: None,
            doubt: None,
            remark: None,
            scores,
            inputs,
            failing_input: None,
            notes: Vec::new(),
            source: None,
        }
    }

    /// Each of the inputs that have these `names` is unclear, for one `reason`.
    pub(super) fn without_a_grade(
        names: impl Iterator<Item = String>,
        inputs: Inputs,
        NoGrade { reason, advice }: NoGrade,
    ) -> Self {
        let results = (0..).map(|number| (number, Verdict::Unclear, None, reason.clone()));
        let scores = scores(names, results);
        Self {
            doubt: Some(reason),
            advice: Some(advice),
            ..Self::new(Verdict::Unclear, scores, inputs)
        }
    }

    pub fn has_hung(&self) -> bool {
        [Cause::Timeout, Cause::OutOfMemory].iter().any(|cause| self.cause == Some(cause.name()))
    }

    pub fn points(&self) -> usize {
        self.scores.iter().filter(|score| score.is_earned).count()
    }

    /// The advice, and the remark after it, on one line.
    pub fn whole_advice(&self) -> Option<String> {
        Some(spaced(self.advice.iter().chain(&self.remark).flat_map(|advice| advice.lines())))
            .filter(|advice| !advice.is_empty())
    }

    /// What is wrong, in a clause.
    pub fn headline(&self) -> Option<String> {
        self.doubt.clone().or_else(|| self.failing_input.as_ref().map(FailingInput::headline))
    }
}

/// A score for each of the `names`, from the `results`, which are numbered from 0.
/// An input that was not tried shares the result before it, which was cut off.
pub fn scores(
    names: impl Iterator<Item = String>,
    results: impl Iterator<Item = (usize, Verdict, Option<Cause>, String)>,
) -> Vec<Score> {
    let (mut results, mut last) = (results.peekable(), (0, Verdict::Wrong, None));
    let score = |(number, name): (usize, String)| {
        let own = results.next_if(|result| result.0 == number);
        let is_tried = own.is_some();
        let detail = match own {
            Some((_, verdict, cause, detail)) => {
                last = (number, verdict, cause);
                detail
            }
            None => {
                format!(
                    "not tested, because mazesh had to stop your program in test {}",
                    last.0 + 1
                )
            }
        };
        let (name, (_, verdict, cause)) = (format!("{}. {name}", number + 1), last);
        let is_earned = verdict == Verdict::Correct;
        Score { name, verdict, is_earned, is_tried, cause: cause.map(Cause::name), detail }
    };
    names.enumerate().map(score).collect()
}

impl FailingInput {
    /// As the program was given it.
    pub fn input(&self) -> &str {
        match self {
            Self::Maze(failing_input) => &failing_input.case.input,
            Self::Queue(failing_input) => &failing_input.input,
        }
    }

    /// What is wrong with the output, in a clause.
    fn headline(&self) -> String {
        match self {
            Self::Maze(failing_input) => failing_input.headline(),
            Self::Queue(failing_input) => failing_input.headline.clone(),
        }
    }

    pub fn output(&self) -> &str {
        match self {
            Self::Maze(failing_input) => &failing_input.printed,
            Self::Queue(failing_input) => failing_input.printed.as_deref().unwrap_or_default(),
        }
    }
}

/// One wrong answer makes the verdict wrong. But if half could not be read, it may be misread too.
pub fn overall(scores: &[Score]) -> Verdict {
    let count = |verdict| scores.iter().filter(|score| score.verdict == verdict).count();
    match (count(Verdict::Wrong), count(Verdict::Unclear)) {
        (0, 0) => Verdict::Correct,
        (1.., unclear) if Fraction::of(unclear, scores.len()) < Fraction::HALF => Verdict::Wrong,
        _ => Verdict::Unclear,
    }
}
