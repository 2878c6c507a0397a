//! Judging one run on one maze.

use crate::check::{self, AnswerKey, Cause, CheckOptions, Finding, Judgement, Part, Verdict};
use crate::trial::program::{Ending, Run};

/// From this many rooms, a right program that draws every step may pass the limit on output.
pub const LARGE: u64 = 1000;

#[derive(Clone)]
pub struct Outcome {
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    pub printed: String,
    pub judgement: Judgement,
    /// How the run ended, if that is what is wrong with it.
    pub bad_ending: Option<String>,
    /// Whether it claims that there is a path.
    pub says_solvable: Option<bool>,
}

/// What a program means by an output that has no answer in it, going by its other runs.
#[derive(Clone, Copy)]
pub struct Manner {
    can_be_read: bool,
    is_silent_for_no: bool,
}

impl Manner {
    pub fn of<'a>(runs: impl Iterator<Item = (&'a AnswerKey, &'a Outcome)> + Clone) -> Self {
        let on = |is_solvable: bool| {
            runs.clone().filter(move |(key, _)| key.shortest().is_some() == is_solvable)
        };
        let can_be_read = on(true).any(|(_, outcome)| outcome.verdict == Verdict::Correct);
        Self { can_be_read, is_silent_for_no: on(false).any(|(_, outcome)| outcome.is_silent()) }
    }
}

impl Outcome {
    pub fn of(key: &AnswerKey, run: &Run, options: &CheckOptions) -> Self {
        let printed = check::plain_text(&run.printed()).into_owned();
        let judgement = check::judge(key, &printed, run.ending.is_cut_off(), options);
        let mut outcome = Self {
            verdict: judgement.verdict(),
            cause: judgement.cause(),
            says_solvable: claim(key, &judgement),
            bad_ending: None,
            printed,
            judgement,
        };
        outcome.allow_for_the_ending(key, run);
        outcome
    }

    fn allow_for_the_ending(&mut self, key: &AnswerKey, run: &Run) {
        let findings = &self.judgement.findings;
        let is_right_so_far = !findings.is_empty() && findings.iter().all(Finding::is_correct);
        // Many programs exit with 1 to say no, in words that we may not know.
        let may_mean_no =
            key.shortest().is_none() && run.errors.is_empty() && !run.output.is_empty();
        let cause = match run.ending {
            Ending::Flooded if is_right_so_far && key.maze().size().area() >= LARGE => {
                self.verdict = Verdict::Correct;
                return;
            }
            Ending::Flooded | Ending::TimedOut(_) => Cause::Timeout,
            Ending::Killed(_) => Cause::Crashed,
            Ending::Exited(status) if status != 0 && self.is_silent() && !may_mean_no => {
                Cause::Crashed
            }
            Ending::Exited(_) => return,
        };
        // A search that goes round and round has a better explanation than its end.
        self.cause = self.cause.filter(|&seen| seen == Cause::Repeats).or(Some(cause));
        self.verdict = Verdict::Wrong;
        self.bad_ending = Some(run.ending.in_words());
    }

    /// Gives a silent run the verdict that the program's `manner` calls for.
    pub fn interpret(&mut self, key: &AnswerKey, manner: Manner) {
        if !self.is_silent() || !manner.can_be_read {
            return;
        }
        match key.shortest() {
            // Between ends that are side by side there is no path to draw.
            None | Some(1) => self.verdict = Verdict::Correct,
            Some(_) if manner.is_silent_for_no => {
                self.verdict = Verdict::Wrong;
                self.says_solvable = Some(false);
                self.judgement.doubt = Some("it shows no path, but the maze is solvable".into());
            }
            Some(_) => {}
        }
    }

    fn is_silent(&self) -> bool {
        self.verdict == Verdict::Unclear && self.judgement.findings.is_empty()
    }

    /// Whether it stopped before it could give an answer.
    pub const fn has_broken_down(&self) -> bool {
        self.bad_ending.is_some() || self.judgement.crash.is_some()
    }

    pub fn headline(&self) -> String {
        self.bad_ending.clone().unwrap_or_else(|| self.judgement.headline())
    }
}

fn claim(key: &AnswerKey, judgement: &Judgement) -> Option<bool> {
    let is_solvable = key.shortest().is_some();
    let in_words = judgement.finding(Part::Solvable).map(|said| said.is_correct() == is_solvable);
    let has_path = judgement.finding(Part::Path).is_some_and(|path| path.moves.is_some());
    let has_length = judgement.finding(Part::Length).is_some();
    in_words.or((has_path || has_length).then_some(true))
}
