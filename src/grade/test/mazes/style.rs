//! How a program prints, judging by all its runs. This decides what one unclear output means.

use std::collections::HashSet;

use super::run::MazeRun;
use crate::fraction::Fraction;
use crate::grade::Verdict;
use crate::grade::check::{self, CheckOptions, Part};
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Never, Stopped};
use crate::text;

/// A part in more of the right answers than this is printed on purpose, and not misread.
const USUAL_PART: Fraction = Fraction(1, 4);

/// With fewer right answers than this, they say too little about how the program prints.
const MANY_RIGHT: Fraction = Fraction(1, 3);

/// A right search takes every other room before the exit only in some of the mazes.
const NEARLY_ALWAYS: Fraction = Fraction(2, 3);

pub struct OutputStyle {
    /// The parts that its right answers mostly have. With none, it cannot be read.
    usual_parts: Vec<Part>,
    /// The symbols that it prints where there is no path. `None` if it says no in words.
    symbols_for_no: Option<HashSet<char>>,
    /// Whether it prints nothing but 1 for yes and 0 for no.
    is_a_flag: bool,
    /// Whether many of its answers are right, and most of those have no order. A short path looks
    /// like one.
    prints_no_order: bool,
    /// Whether its length is wrong even where there is only one way.
    always_miscounts: bool,
    /// Whether it prints only an order, which goes everywhere but to the exit.
    never_shows_the_exit: bool,
    /// Whether its costs mostly leave out the entrance's own. Then one more is a more costly path.
    leaves_out_the_entrance: bool,
}

impl OutputStyle {
    pub fn of(runs: &[MazeRun]) -> Self {
        let (solvable, unsolvable): (Vec<&MazeRun>, Vec<&MazeRun>) =
            runs.iter().partition(|run| run.is_solvable());
        let right = || solvable.iter().filter(|run| run.verdict == Verdict::Correct);
        let showing = |part: Part| right().filter(|run| run.shows(part)).count();
        let is_usual = |&part: &Part| Fraction::of(showing(part), right().count()) > USUAL_PART;
        let no_answers = || unsolvable.iter().filter(|run| shows_no_path(run));
        let skips_the_exit =
            |run: &&MazeRun| matches!(&run.judgement.findings[..], [only] if only.skips_the_exit);
        Self {
            usual_parts: Part::ALL.into_iter().filter(is_usual).collect(),
            symbols_for_no: no_answers()
                .next()
                .map(|_| no_answers().flat_map(|run| symbols(run)).collect()),
            is_a_flag: runs.iter().all(|run| flag(run).is_some()),
            prints_no_order: Fraction::of(right().count(), solvable.len()) > MANY_RIGHT
                && Fraction::of(showing(Part::Order), right().count()) < Fraction::HALF,
            always_miscounts: solvable.iter().all(|run| has_wrong_length(run)),
            leaves_out_the_entrance: leaves_out_the_entrance(right().copied().collect()),
            never_shows_the_exit: right().next().is_some()
                && Fraction::of(
                    solvable.iter().copied().filter(skips_the_exit).count(),
                    solvable.len(),
                ) > NEARLY_ALWAYS,
        }
    }

    /// Gives `run` the verdict and the cause that its output has in this style.
    pub fn interpret(&self, run: &mut MazeRun) -> Result<(), Stopped> {
        if run.has_broken_down() {
            return Ok(());
        }
        if let Some(is_yes) = flag(run).filter(|_| self.is_a_flag) {
            let in_words = if is_yes { "solvable" } else { "unsolvable" };
            let options = CheckOptions::default();
            run.rejudge(check::judge(&run.case.key, in_words, false, &options, &Never)?);
        } else if self.prints_no_order && fails_in(run, Part::Order) {
            judge_without_an_order(run)?;
        } else if self.always_miscounts && has_wrong_length(run) {
            run.cause = Some(Cause::WrongLength);
            run.judgement.advice = Some(Cause::WrongLength.advice(run.case.key.algorithm()).into());
        } else if self.never_shows_the_exit && run.is_solvable() {
            run.overrule(
                Verdict::Unclear,
                "Your program dequeued every room except the exit, and did not say that it found the exit",
            );
            run.judgement.advice = Some("Look at how you treat the exit. It is an open room, so you must enqueue it. Also print whether you reached it.".into());
        } else if self.leaves_out_the_entrance && counts_the_entrance(run) && !run.shows(Part::Path)
        {
            run.overrule(
                Verdict::Wrong,
                "Your cost is 1 too high in this maze, but it is correct in other mazes",
            );
            run.cause = Some(Cause::NotShortest);
            run.judgement.advice = Some(Cause::NotShortest.advice(run.case.key.algorithm()).into());
        } else if shows_no_path(run) && !self.usual_parts.is_empty() {
            self.interpret_silence(run);
        }
        Ok(())
    }

    fn interpret_silence(&self, run: &mut MazeRun) {
        // A symbol that is in none of its "no" outputs may be a path that we could not read.
        let is_like_a_no = |known: &HashSet<char>| symbols(run).all(|one| known.contains(&one));
        match run.case.key.shortest() {
            None => run.overrule(Verdict::Correct, "no path is printed, and there is none"),
            Some(1) if !run.printed.trim().is_empty() => {
                run.overrule(
                    Verdict::Correct,
                    "the entrance is next to the exit, so there is no room to print",
                );
            }
            Some(_) if self.symbols_for_no.as_ref().is_some_and(is_like_a_no) => {
                run.overrule(Verdict::Wrong, "Your program printed no path, but there is one");
                run.says_solvable = Some(false);
            }
            Some(_) => {}
        }
    }

    /// Whether we may be at fault: the output is unclear, or fails in a part that the others lack.
    pub fn may_be_misread(&self, run: &MazeRun) -> bool {
        let is_unusual = |part: Part| part != Part::Solvable && !self.usual_parts.contains(&part);
        let is_doubtful = match run.verdict {
            Verdict::Correct => false,
            Verdict::Wrong => run.decisive().is_some_and(|finding| is_unusual(finding.part)),
            Verdict::Unclear => !run.printed.trim().is_empty() && !self.never_shows_the_exit,
        };
        is_doubtful && !self.usual_parts.is_empty()
    }
}

/// What was taken for a wrong order is the path, or else numbers that happen to look like rooms.
fn judge_without_an_order(run: &mut MazeRun) -> Result<(), Stopped> {
    let as_a_path = CheckOptions { only: Some(Part::Path), ..CheckOptions::default() };
    let mut judgement = check::judge(&run.case.key, &run.printed, false, &as_a_path, &Never)?;
    if judgement.verdict() == Verdict::Unclear {
        judgement = run.judgement.clone();
        judgement.findings.retain(|finding| finding.part != Part::Order);
        judgement.advice = None;
    }
    if !judgement.findings.is_empty() {
        run.rejudge(judgement);
    }
    Ok(())
}

/// A list of rooms that we could not read may well be a path.
fn shows_no_path(run: &MazeRun) -> bool {
    /// Two rooms on a line may be just the entrance and the exit.
    const MORE_THAN_THE_ENDS: usize = 3;
    let lines: Vec<&str> = text::lines(&run.printed).collect();
    let mut unread = run.judgement.unread_lines().filter_map(|number| lines.get(number));
    run.is_silent() && unread.all(|line| check::rooms_on(line).len() < MORE_THAN_THE_ENDS)
}

fn symbols(run: &MazeRun) -> impl Iterator<Item = char> {
    run.printed.chars().filter(|symbol| !symbol.is_whitespace() && !symbol.is_ascii_digit())
}

fn flag(run: &MazeRun) -> Option<bool> {
    match run.printed.trim() {
        "1" => Some(true),
        "0" => Some(false),
        _ => None,
    }
}

/// Without costs, a longer path is longer by at least 2, so those `right` runs are the clearest.
fn leaves_out_the_entrance(mut right: Vec<&MazeRun>) -> bool {
    if right.iter().any(|run| !run.maze().has_costs()) {
        right.retain(|run| !run.maze().has_costs());
    }
    Fraction::of(right.iter().filter(|run| counts_the_entrance(run)).count(), right.len())
        < Fraction::HALF
}

fn counts_the_entrance(run: &MazeRun) -> bool {
    run.judgement.findings.iter().any(|finding| finding.counts_the_entrance)
}

fn has_wrong_length(run: &MazeRun) -> bool {
    run.is_solvable() && fails_in(run, Part::Length)
}

fn fails_in(run: &MazeRun, part: Part) -> bool {
    run.verdict == Verdict::Wrong && run.decisive().is_some_and(|finding| finding.part == part)
}
