//! What all the runs together say is wrong.

use std::cmp::Reverse;

use super::run::MazeRun;
use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::check::{Finding, Part};
use crate::grade::mistakes::cause::Cause;
use crate::grade::mistakes::search_bug::SearchBug;

/// One failure could have any cause, so a pattern needs this many.
const FEWEST_FAILURES: usize = 2;

/// With more runs than this that give no answer, the bug should explain those too.
const MANY_CRASHES: Fraction = Fraction(1, 4);

/// Among this many wrong answers, one that the bug does not explain may have been misread.
const ENOUGH_TO_IGNORE_ONE: usize = 5;

/// Finds a bug that gives every answer that the program gave, and records it in the wrong runs.
pub fn find_common_bug(runs: &mut [MazeRun]) {
    let is_answer = |run: &&MazeRun| !run.has_broken_down() && run.says_solvable.is_some();
    let answers: Vec<&MazeRun> = runs.iter().filter(is_answer).collect();
    let wrong: Vec<&MazeRun> =
        answers.iter().copied().filter(|run| has_wrong_answer(run)).collect();
    // A wrong length alone could have many causes, such as a stack.
    let is_yes_or_no_wrong = wrong.iter().any(|run| run.says_solvable != Some(run.is_solvable()));
    // Many mistakes would explain one answer to every maze.
    let is_constant = answers.windows(2).all(|two| two[0].says_solvable == two[1].says_solvable)
        && answers.iter().all(|run| !run.shows(Part::Path) && !run.shows(Part::Order));
    if wrong.len() < FEWEST_FAILURES || !is_yes_or_no_wrong || is_constant {
        return;
    }
    // Few answers fit many bugs. Of those, only a wrong test for the edge would also explain the
    // crashes.
    let has_few_answers =
        Fraction::of(runs.iter().filter(|run| run.has_broken_down()).count(), runs.len())
            > MANY_CRASHES;
    let is_likely = |bug: &SearchBug| {
        !has_few_answers || matches!(bug.cause(), Some(Cause::Bounds | Cause::Wall))
    };
    let may_be_misread = usize::from(wrong.len() >= ENOUGH_TO_IGNORE_ONE);
    let fits = |&bug: &SearchBug| {
        let unexplained = wrong.iter().filter(|run| !bug.does_harm(&run.case.key));
        answers.iter().all(|run| says_the_same(bug, run)) && unexplained.count() <= may_be_misread
    };
    // There are so many mistyped moves that one of them would fit by chance.
    let simple =
        SearchBug::of_neighbours().filter(|bug| !matches!(bug, SearchBug::MistypedMove { .. }));
    if let Some(bug) = simple.filter(is_likely).find(fits) {
        runs.iter_mut().for_each(|run| record_bug(bug, run));
    }
}

/// Gives `run` the `bug` and its cause, if that is why it is wrong.
pub fn record_bug(bug: SearchBug, run: &mut MazeRun) {
    let is_wrong = run.verdict == Verdict::Wrong && !run.has_broken_down();
    if is_wrong && bug.does_harm(&run.case.key) && says_the_same(bug, run) {
        (run.bug, run.cause) = (Some(bug), bug.cause());
    }
}

fn says_the_same(bug: SearchBug, run: &MazeRun) -> bool {
    run.says_solvable == Some(bug.path_length(&run.case.key).is_some())
}

/// Whether what it says of the path is wrong, and not only the way that it got there.
fn has_wrong_answer(run: &MazeRun) -> bool {
    let findings = &run.judgement.findings;
    let is_wrong_answer =
        |one: &Finding| !matches!(one.part, Part::Order | Part::Explored) && !one.is_correct();
    run.verdict == Verdict::Wrong && (findings.is_empty() || findings.iter().any(is_wrong_answer))
}

/// How well a failure represents all of them. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    has_bug: bool,
    /// Rows and columns that are swapped lead to crashes too, which must not outnumber them.
    is_bounds: bool,
    has_common_cause: bool,
    failures_alike: usize,
    has_cause: bool,
    /// How many failures its mistake with a priority queue would explain.
    priority_bugs_alike: usize,
}

/// The smallest run that shows why the program has that `verdict`, unless it is correct.
pub fn smallest_with(verdict: Verdict, runs: &[MazeRun]) -> Option<&MazeRun> {
    let failed = || runs.iter().filter(|run| run.verdict == verdict && verdict != Verdict::Correct);
    let weight = |run: &MazeRun| {
        let failures_alike = failed().filter(|other| other.cause == run.cause).count();
        let common_cause = run.cause.filter(|_| failures_alike >= FEWEST_FAILURES);
        let is_explained = |other: &&MazeRun| {
            run.priority_bugs().first().is_some_and(|named| other.priority_bugs().contains(named))
        };
        Weight {
            has_bug: run.bug.is_some(),
            is_bounds: common_cause == Some(Cause::Bounds),
            has_common_cause: common_cause.is_some(),
            failures_alike,
            has_cause: run.cause.is_some(),
            priority_bugs_alike: failed().filter(is_explained).count(),
        }
    };
    failed().min_by_key(|run| (Reverse(weight(run)), run.maze().size().area()))
}
