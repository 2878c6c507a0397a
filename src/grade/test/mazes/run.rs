//! One run on one maze, judged.

use std::time::Duration;

use super::pair::Case;
use super::plan::LONG_CORRIDORS;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::{self, CheckOptions, Finding, Judgement, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::grade::test::program::{Ending, Run};
use crate::interrupt::{Never, Stopped};
use crate::maze::Maze;
use crate::text;

#[derive(Clone)]
pub struct MazeRun {
    pub case: Case,
    /// Its number in the suite, from 0. A spare maze has the number of the one that it replaces.
    pub(super) number: usize,
    pub printed: String,
    pub(super) ending: Ending,
    pub(super) time: Duration,
    pub judgement: Judgement,
    /// These two begin as the judgement's, and the other runs may change them.
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// The bug that fits the answers on all the mazes, if it is why this one is wrong.
    pub(super) bug: Option<SearchBug>,
    /// Whether its ending is what is wrong with it.
    pub(super) has_bad_ending: bool,
    /// Whether it claims that there is a path.
    pub(super) says_solvable: Option<bool>,
    pub(super) is_slow_only_on_open_ground: bool,
}

impl MazeRun {
    pub(super) fn new(
        case: Case,
        number: usize,
        run: &Run,
        options: &CheckOptions,
    ) -> Result<Self, Stopped> {
        let judge =
            |text: &str| check::judge(&case.key, text, run.ending.is_cut_off(), options, &Never);
        let mut printed = check::plain_text(&run.printed(), &Never)?.into_owned();
        if run.ending.is_cut_off() {
            // A number that is cut in two would be read as a different number.
            printed.truncate(printed.trim_end_matches(char::is_numeric).len());
        }
        let mut judgement = judge(&printed)?;
        if judgement.verdict() == Verdict::Unclear
            && let Some(parted) = with_the_prompt_apart(&printed)
            && let second @ Judgement { doubt: None, .. } = judge(&parted)?
        {
            (printed, judgement) = (parted, second);
        }
        drop_doubtful_explored_rooms(&mut judgement);
        let mut judged = Self {
            verdict: judgement.verdict(),
            cause: match (judgement.cause(), &judgement.crash) {
                (Some(Cause::Crashed), Some(error)) => Some(Cause::of_crash(error)),
                (cause, _) => cause,
            },
            says_solvable: claim(&case.key, &judgement),
            bug: None,
            has_bad_ending: false,
            is_slow_only_on_open_ground: false,
            ending: run.ending.clone(),
            time: run.time,
            case,
            number,
            printed,
            judgement,
        };
        judged.allow_for_the_ending(run);
        Ok(judged)
    }

    fn allow_for_the_ending(&mut self, run: &Run) {
        // Many programs exit with 1 to say no, in words that we may not know.
        let is_quiet_failure = run.ending == Ending::Exited(1) && run.errors.is_empty();
        let may_mean_no = is_quiet_failure && !self.is_solvable() && !run.output.is_empty();
        if let Ending::Exited(status) = run.ending
            && (status == 0 || !self.is_silent() || may_mean_no)
        {
            return;
        }
        // These causes say more than the ending does.
        let is_better = |seen: &Cause| matches!(seen, Cause::Repeats | Cause::OutOfMemory);
        let seen = self.cause.filter(|_| !self.judgement.is_right_so_far).filter(is_better);
        self.cause = seen.or(Some(run.ending.cause()));
        self.verdict = Verdict::Wrong;
        self.has_bad_ending = true;
    }

    pub(super) fn rejudge(&mut self, judgement: Judgement) {
        (self.verdict, self.cause) = (judgement.verdict(), judgement.cause());
        self.says_solvable = claim(&self.case.key, &judgement);
        self.judgement = judgement;
    }

    /// Puts a verdict in place of the one that its output had by itself.
    pub(super) fn overrule(&mut self, verdict: Verdict, why: &str) {
        (self.verdict, self.cause, self.has_bad_ending) = (verdict, None, false);
        self.judgement.doubt = Some(why.into());
        self.judgement.advice = None;
    }

    pub fn maze(&self) -> &Maze {
        self.case.key.maze()
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.case.key.shortest().is_some()
    }

    /// The mistakes with a priority queue that would explain it. Its report names the first.
    pub(super) fn priority_bugs(&self) -> &[PriorityBug] {
        self.judgement.fault().map_or(&[], |fault| &fault.priority_bugs)
    }

    /// The number of its pair, from 0.
    pub(super) const fn pair(&self) -> usize {
        self.number / 2
    }

    pub(super) const fn is_large(&self) -> bool {
        self.pair() >= LONG_CORRIDORS
    }

    /// A large maze on which a limit was reached is not shrunk: a smaller one would only be
    /// quicker.
    pub const fn is_shown_unshrunk(&self) -> bool {
        self.is_large() && self.ending.is_cut_off()
    }

    pub(super) fn says_yes(&self) -> bool {
        self.says_solvable == Some(true) && !self.has_broken_down()
    }

    /// The length or the cost that it prints.
    pub(super) fn length(&self) -> Option<i64> {
        self.judgement.finding(Part::Length)?.figure
    }

    pub(super) fn shows(&self, part: Part) -> bool {
        self.judgement.finding(part).is_some()
    }

    /// Whether its output has no answer in it.
    pub(super) fn is_silent(&self) -> bool {
        self.verdict == Verdict::Unclear && self.judgement.findings.is_empty()
    }

    /// Whether it stopped before it could give an answer.
    pub const fn has_broken_down(&self) -> bool {
        self.has_bad_ending || self.judgement.crash.is_some()
    }

    /// The finding that decides the verdict, unless something else does.
    pub fn decisive(&self) -> Option<&Finding> {
        self.judgement
            .decisive()
            .filter(|_| !self.has_broken_down() && self.judgement.doubt.is_none())
    }

    pub fn headline(&self) -> String {
        if self.has_bad_ending { self.ending.in_words() } else { self.judgement.headline() }
    }
}

/// Nobody presses Enter after a prompt, so the answer lands on the same line.
fn with_the_prompt_apart(printed: &str) -> Option<String> {
    let first_line = text::split_line(printed).0;
    let (prompt, rest) = printed.split_at(first_line.rfind([':', '?'])? + 1);
    let asks_for_the_maze =
        ["file", "name", "enter"].iter().any(|word| prompt.to_lowercase().contains(word));
    asks_for_the_maze.then(|| format!("{prompt}\n{}", rest.strip_prefix(' ').unwrap_or(rest)))
}

/// If every room is visited, one of the symbols is easily mistaken for floor. So beside a right
/// path, rooms that seem to be left out for no known reason are not counted as a mistake.
fn drop_doubtful_explored_rooms(judgement: &mut Judgement) {
    if judgement.finding(Part::Path).is_some_and(Finding::is_correct) {
        judgement.findings.retain(|finding| {
            let has_reason = !matches!(finding.cause(), None | Some(Cause::StoppedEarly));
            finding.part != Part::Explored || finding.is_correct() || has_reason
        });
    }
}

fn claim(key: &AnswerKey, judgement: &Judgement) -> Option<bool> {
    let is_solvable = key.shortest().is_some();
    let in_words = judgement.finding(Part::Solvable).map(|said| said.is_correct() == is_solvable);
    let has_path = judgement.finding(Part::Path).is_some_and(|path| path.moves.is_some());
    let has_length = judgement.finding(Part::Length).is_some();
    in_words.or((has_path || has_length).then_some(true))
}
