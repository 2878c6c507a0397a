//! Judging what a student's program printed, and asking quiz questions.
//!
//! `printout` finds the parts of an output. `order`, `path`, `marks` and
//! `claims` each judge one kind of part against the [`AnswerKey`].

mod answer_key;
mod claims;
mod diagnose;
mod follow;
mod frames;
mod judgement;
mod marks;
mod moves;
mod order;
mod path;
mod printout;
mod quiz;
mod tokens;
mod trail;

pub use answer_key::{AnswerKey, BlindSpot};
pub use judgement::{Cause, Fault, Finding, Judgement, Moment, Part, Verdict};
use printout::Printout;
pub use quiz::{Question, Topic, rooms_in_answer};

use crate::text;

#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Judge this part alone, whatever the output calls it.
    pub only: Option<Part>,
    /// Count a room that is dequeued twice as wrong.
    pub strict: bool,
    /// Keep only the lines that hold this.
    pub matching: Option<String>,
}

/// Finds each part of `output` and judges it.
pub fn judge(key: &AnswerKey, output: &str, options: &CheckOptions) -> Judgement {
    let output = tokens::without_colours(output);
    let is_kept =
        |line: &&str| options.matching.as_ref().is_none_or(|wanted| line.contains(wanted));
    let mut lines: Vec<&str> = text::lines(&output).filter(is_kept).collect();
    if lines.iter().all(|line| line.trim().is_empty()) {
        return Judgement::unclear(if output.trim().is_empty() {
            "the output is empty"
        } else {
            "no line holds the text to match"
        });
    }
    let grids = frames::take_last(key, &mut lines);
    let printout = Printout::read(&lines);

    let mut findings = trail::judge(key, &printout, options);
    let mut skipped = Vec::new();
    match grids {
        frames::Found::Frame(frame) => findings.extend(marks::judge(key, &frame, options.only)),
        frames::Found::Foreign if findings.is_empty() => {
            return Judgement::unclear(
                "its grid is not this maze; check it against the maze that the program read",
            );
        }
        frames::Found::Foreign => {
            skipped.push("skipped a grid that does not match the maze".to_owned())
        }
        frames::Found::Nothing => {}
    }
    // Beside a right path, words that seem to deny it must be about something else.
    let has_right_path =
        findings.iter().any(|finding| finding.part == Part::Path && finding.is_correct());
    let is_believed = |finding: &Finding| {
        finding.is_correct() || finding.part != Part::Solvable || !has_right_path
    };
    findings
        .extend(claims::judge(key, &printout.claims, &mut skipped).into_iter().filter(is_believed));

    let is_judged = |part: Part| !key.is_keyed() || !matches!(part, Part::Order | Part::Explored);
    findings.retain(|finding| {
        is_judged(finding.part) && options.only.is_none_or(|only| only == finding.part)
    });
    // Of two findings on one part, the worse one stands.
    findings.sort_by_key(|finding| (finding.part, finding.verdict == Verdict::Correct));
    findings.dedup_by_key(|finding| finding.part);
    let doubt = findings.is_empty().then(|| match options.only {
        _ if key.is_keyed() => {
            "with keys only the path and its length are judged; print one of them".into()
        }
        Some(part) => format!("found no {} in the output", part.name()),
        None => {
            "found no rooms, path, grid or length; print each room as it is dequeued, as row,col"
                .into()
        }
    });
    Judgement { findings, doubt, skipped }
}
