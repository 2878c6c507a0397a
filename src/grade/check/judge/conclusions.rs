//! Judging a length, and yes or no.

use super::length::{self, means_no_path};
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Fault, Finding, Part};
use crate::grade::check::read::remarks::{Claim, Remark};

/// Judges what the `remarks` say. `others` are the findings on the other parts. Each new finding
/// comes with its line.
///
/// A "no" before the last line of the order is not the program's final answer.
pub fn judge(
    key: &AnswerKey,
    remarks: &[Remark],
    others: &[Finding],
    last_order_line: Option<u32>,
) -> Vec<(Finding, u32)> {
    let path = others.iter().find(|finding| finding.part == Part::Path);
    let length = length::judge(key, remarks, others);
    let is_certain =
        |line: u32| remarks.iter().any(|remark| remark.line == line && remark.is_certain());
    let has_right_length =
        length.as_ref().is_some_and(|(length, line)| length.is_correct() && is_certain(*line));
    let has_found_it = path.is_some_and(Finding::is_correct) || has_right_length;
    let is_believed = |answer: &Answer| {
        answer.is_solvable
            || !has_found_it && (key.shortest().is_none() || Some(answer.line) >= last_order_line)
    };
    let answer =
        answers(key, remarks).filter(is_believed).max_by_key(|answer| answer.names_the_path);
    let answer = answer.map(|answer| (solvable(key, answer.is_solvable), answer.line));
    // A number that may be right by chance does not count beside a wrong yes or no.
    let length = length.filter(|(_, line)| {
        is_certain(*line) || answer.as_ref().is_none_or(|(answer, _)| answer.is_correct())
    });

    let empty = remarks.iter().rfind(|remark| remark.claim == Claim::EmptyPath);
    // Without its ends, a path of one move is empty.
    let is_path_missing = path.is_none() && !has_found_it && key.shortest() > Some(1);
    let empty =
        empty.filter(|empty| is_path_missing && Some(empty.line) >= last_order_line).map(|empty| {
            (
                Finding::wrong(
                    Part::Path,
                    "Your path is empty, but this maze has a path",
                    Fault::default(),
                ),
                empty.line,
            )
        });
    [empty, length, answer].into_iter().flatten().collect()
}

/// The worst verdict on the `remarks` alone, leaving out numbers whose words are not known.
pub fn verdict(key: &AnswerKey, remarks: &[Remark]) -> Option<Verdict> {
    let certain: Vec<Remark> = remarks.iter().copied().filter(Remark::is_certain).collect();
    judge(key, &certain, &[], None).iter().map(|(finding, _)| finding.verdict).max()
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
            Claim::Length { value, .. } if remark.is_certain() && means_no_path(key, value) => {
                (false, true)
            }
            Claim::Length { value: -1, .. } if key.shortest().is_none() => (false, false),
            _ => return None,
        };
        Some(Answer { is_solvable, names_the_path, line: remark.line })
    })
}

fn solvable(key: &AnswerKey, said: bool) -> Finding {
    let truth = key.shortest().is_some();
    if said == truth {
        let detail = if truth { "the maze has a path" } else { "the maze has no path" };
        return Finding::correct(Part::Solvable, detail);
    }
    let detail = if truth {
        "Your program found no path, but there is one"
    } else {
        "Your program says that there is a path, but there is none"
    };
    Finding::wrong(Part::Solvable, detail, Fault::default())
}
