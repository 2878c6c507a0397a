//! Judging a length, and yes or no.

use std::ops::RangeInclusive;

use crate::check::answer_key::AnswerKey;
use crate::check::finding::{Cause, Fault, Finding, Part, Verdict};
use crate::check::read::remarks::{Claim, Remark, Sureness};
use crate::text::counted;

/// The findings, each with its line, on what is said beside the `others`.
///
/// A "no" that comes before the order's last line was not the program's last word.
pub fn judge(
    key: &AnswerKey,
    remarks: &[Remark],
    others: &[Finding],
    last_order_line: Option<u32>,
) -> Vec<(Finding, u32)> {
    let path = others.iter().find(|finding| finding.part == Part::Path);
    let length = length(key, remarks, others);
    let is_sure = |line: u32| remarks.iter().any(|remark| remark.line == line && remark.is_sure());
    let has_right_length =
        length.as_ref().is_some_and(|(length, line)| length.is_correct() && is_sure(*line));
    let has_found_it = path.is_some_and(Finding::is_correct) || has_right_length;
    let is_believed = |answer: &Answer| {
        answer.is_solvable
            || !has_found_it && (key.shortest().is_none() || Some(answer.line) >= last_order_line)
    };
    let answer =
        answers(key, remarks).filter(is_believed).max_by_key(|answer| answer.names_the_path);
    let answer = answer.map(|answer| (solvable(key, answer.is_solvable), answer.line));
    // A number that is right by chance has no say against a wrong answer.
    let length = length.filter(|(_, line)| {
        is_sure(*line) || answer.as_ref().is_none_or(|(answer, _)| answer.is_correct())
    });

    let empty = remarks.iter().rfind(|remark| remark.claim == Claim::EmptyPath);
    // Without its ends, a path of one move is empty.
    let is_amiss = path.is_none() && !has_found_it && key.shortest() > Some(1);
    let empty =
        empty.filter(|empty| is_amiss && Some(empty.line) >= last_order_line).map(|empty| {
            (
                Finding::wrong(
                    Part::Path,
                    "it is empty, but the maze is solvable",
                    Fault::default(),
                ),
                empty.line,
            )
        });
    [empty, length, answer].into_iter().flatten().collect()
}

/// The worst verdict on the `remarks` alone, leaving out numbers whose words are not known.
pub fn verdict(key: &AnswerKey, remarks: &[Remark]) -> Option<Verdict> {
    let sure: Vec<Remark> = remarks.iter().copied().filter(Remark::is_sure).collect();
    judge(key, &sure, &[], None).iter().map(|(finding, _)| finding.verdict).max()
}

struct Answer {
    is_solvable: bool,
    names_the_path: bool,
    line: u32,
}

fn answers(key: &AnswerKey, remarks: &[Remark]) -> impl Iterator<Item = Answer> {
    remarks.iter().filter_map(|remark| {
        let (is_solvable, names_the_path) = match remark.claim {
            Claim::Solvable { is_solvable, names_the_path } => (is_solvable, names_the_path),
            Claim::EmptyPath if key.shortest().is_none() => (false, true),
            Claim::Length { value, .. } if remark.is_sure() && means_no_path(key, value) => {
                (false, true)
            }
            Claim::Length { value: -1, .. } if key.shortest().is_none() => (false, false),
            _ => return None,
        };
        Some(Answer { is_solvable, names_the_path, line: remark.line })
    })
}

/// -1 is how programs say that there is no path. So are 0 and a huge number, where there is none.
fn means_no_path(key: &AnswerKey, value: i64) -> bool {
    let is_huge = value >= 999 && value.cast_unsigned() > key.maze().size().area();
    value < 0 || key.shortest().is_none() && (value == 0 || is_huge)
}

fn solvable(key: &AnswerKey, said: bool) -> Finding {
    let name = |is_solvable: bool| if is_solvable { "solvable" } else { "unsolvable" };
    let truth = key.shortest().is_some();
    if said == truth {
        return Finding::correct(Part::Solvable, format!("the maze is {}", name(truth)));
    }
    let detail = format!("it says {}, but the maze is {}", name(said), name(truth));
    Finding::wrong(Part::Solvable, detail, Fault::default())
}

/// Of the numbers that are most surely the length, one that is right, or else the last.
fn length(key: &AnswerKey, remarks: &[Remark], others: &[Finding]) -> Option<(Finding, u32)> {
    let lengths = remarks.iter().filter_map(|remark| match remark.claim {
        Claim::Length { value, sureness, says_moves } if !means_no_path(key, value) => {
            Some((sureness, value, says_moves, remark.line))
        }
        _ => None,
    });
    let surest = lengths.clone().map(|(sureness, ..)| sureness).max()?;
    let surest: Vec<_> = lengths.filter(|&(sureness, ..)| sureness == surest).collect();

    let path_moves = others.iter().find_map(|finding| finding.moves);
    let allowed = allowed_moves(key, path_moves);
    let right = surest.iter().find_map(|&(sureness, value, says_moves, line)| {
        let allowed = allowed
            .clone()
            .filter(|allowed| sureness > Sureness::Unknown || allowed.start() == allowed.end())?;
        let counts_rooms = !says_moves && allowed.contains(&(value - 1));
        let detail = match allowed.contains(&value) {
            true => counted(value, "move"),
            false if counts_rooms => {
                format!("{value}, taken as the rooms on a path of {}", counted(value - 1, "move"))
            }
            false => return None,
        };
        Some((Finding::correct(Part::Length, detail), line))
    });
    let &(sureness, value, _, line) = surest.last()?;
    let is_a_length = match sureness {
        Sureness::Length => true,
        _ if surest.len() > 1 || value > 4 * key.maze().size().area().cast_signed() => false,
        Sureness::Likely if path_moves.is_none() => true,
        // A 1 is as likely to mean yes.
        Sureness::Bare if value == 1 && !others.is_empty() => false,
        Sureness::Bare => {
            key.shortest().is_some() && others.iter().all(Finding::is_correct) || others.is_empty()
        }
        Sureness::Unknown => false,
        _ => cannot_count_dequeues(key, value),
    };
    let fault = || {
        if sureness != Sureness::Bare || others.is_empty() {
            return wrong_length(key, value, path_moves, others);
        }
        // Beside parts that passed it may be a wrong length, or a right count of something else.
        let detail = format!(
            "{value} stands alone on its line, and is not the path's length; say what it counts"
        );
        Finding::unclear(Part::Length, detail)
    };
    right.or_else(|| is_a_length.then(|| (fault(), line)))
}

/// How many moves the path may have. `None` if there is no path.
fn allowed_moves(key: &AnswerKey, path_moves: Option<usize>) -> Option<RangeInclusive<i64>> {
    let shortest = i64::from(key.shortest()?);
    Some(match path_moves.map(|moves| moves as i64) {
        _ if key.meant().finds_shortest() => shortest..=shortest,
        Some(moves) => moves..=moves,
        None => shortest..=key.maze().floor_count().cast_signed(),
    })
}

/// A count of steps that is no path's length may be the search's work, unless it is too little for that.
fn cannot_count_dequeues(key: &AnswerKey, value: i64) -> bool {
    let is_near_the_length =
        key.shortest().is_some_and(|shortest| value + 1 == i64::from(shortest));
    key.meant().finds_shortest() && !is_near_the_length && value < key.fewest_steps().cast_signed()
}

fn wrong_length(
    key: &AnswerKey,
    value: i64,
    path_moves: Option<usize>,
    others: &[Finding],
) -> Finding {
    let wrong = |truth: String, cause| {
        Finding::wrong(Part::Length, format!("it says {value}, but {truth}"), Fault::of(cause))
    };
    let Some(shortest) = key.shortest() else { return wrong("there is no path".into(), None) };
    let truth = format!("a shortest path has {}", counted(shortest, "move"));
    match path_moves {
        Some(moves)
            if !(moves..=moves + 1).contains(&(value as usize)) || moves == shortest as usize =>
        {
            wrong(format!("its path has {}", counted(moves, "move")), Some(Cause::WrongLength))
        }
        None if others.iter().any(Finding::is_correct) => wrong(truth, Some(Cause::WrongLength)),
        _ => wrong(truth, (value > i64::from(shortest) + 1).then_some(Cause::NotShortest)),
    }
}
