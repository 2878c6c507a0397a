//! One run on one maze, judged.

use super::case::Case;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::{self, CheckOptions, Finding, Judgement, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::grade::test::program::{Ending, Run};
use crate::grade::verdict::Verdict;
use crate::maze::Maze;
use crate::text;

#[derive(Clone)]
pub struct MazeRun {
    pub case: Case,
    pub printed: String,
    pub judgement: Judgement,
    /// These two begin as the judgement's, and the other runs may change them.
    pub verdict: Verdict,
    pub cause: Option<Cause>,
    /// What the answers on all the mazes fit, if it is why this one is wrong.
    pub(super) bug: Option<SearchBug>,
    /// How the run ended, if that is what is wrong with it.
    pub(super) bad_ending: Option<String>,
    /// Whether it claims that there is a path.
    pub(super) says_solvable: Option<bool>,
}

impl MazeRun {
    pub(super) fn new(case: Case, run: &Run, options: &CheckOptions) -> Self {
        let judge = |text: &str| check::judge(&case.key, text, run.ending.is_cut_off(), options);
        let mut printed = check::plain_text(&run.printed()).into_owned();
        let mut judgement = judge(&printed);
        if judgement.verdict() == Verdict::Unclear
            && let Some(parted) = with_the_prompt_apart(&printed)
            && let second @ Judgement { doubt: None, .. } = judge(&parted)
        {
            (printed, judgement) = (parted, second);
        }
        drop_doubtful_marks(&mut judgement);
        let mut judged = Self {
            verdict: judgement.verdict(),
            cause: judgement.cause(),
            says_solvable: claim(&case.key, &judgement),
            bug: None,
            bad_ending: None,
            case,
            printed,
            judgement,
        };
        judged.allow_for_the_ending(run);
        judged
    }

    fn allow_for_the_ending(&mut self, run: &Run) {
        let findings = &self.judgement.findings;
        let is_right_so_far = !findings.is_empty() && findings.iter().all(Finding::is_correct);
        // Many programs exit with 1 to say no, in words that we may not know.
        let is_a_quiet_one = run.ending == Ending::Exited(1) && run.errors.is_empty();
        let may_mean_no = is_a_quiet_one && !self.is_solvable() && !run.output.is_empty();
        let cause = match run.ending {
            // A right program that draws a large maze at every step passes any limit.
            Ending::Flooded if is_right_so_far && self.is_large() => {
                self.verdict = Verdict::Correct;
                return;
            }
            Ending::Flooded | Ending::TimedOut => Cause::Timeout,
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

    pub(super) fn rejudge(&mut self, judgement: Judgement) {
        (self.verdict, self.cause) = (judgement.verdict(), judgement.cause());
        self.says_solvable = claim(&self.case.key, &judgement);
        self.judgement = judgement;
    }

    /// Puts a verdict in place of the one that its output had by itself.
    pub(super) fn overrule(&mut self, verdict: Verdict, why: &str) {
        (self.verdict, self.cause) = (verdict, None);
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

    pub(super) fn is_large(&self) -> bool {
        self.maze().size().area() >= 1000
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
        self.bad_ending.is_some() || self.judgement.crash.is_some()
    }

    /// The finding that decides the verdict, unless something else does.
    pub fn decisive(&self) -> Option<&Finding> {
        self.judgement
            .decisive()
            .filter(|_| !self.has_broken_down() && self.judgement.doubt.is_none())
    }

    pub fn headline(&self) -> String {
        self.bad_ending.clone().unwrap_or_else(|| self.judgement.headline())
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

/// Where every room is marked, one mark is easily taken for floor. Beside a right path, rooms
/// that seem to be left out for no reason are more likely that than a mistake.
fn drop_doubtful_marks(judgement: &mut Judgement) {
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
