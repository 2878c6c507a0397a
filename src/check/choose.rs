//! Choosing, of all the readings of an output, those that stand.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::advice::advice;
use super::answer_key::AnswerKey;
use super::finding::{Cause, Finding, Part, Verdict};
use super::judge::{conclusions, order};
use super::judgement::Judgement;
use super::options::CheckOptions;
use super::read::crash::{self, Crash};
use super::read::printout::{Line, LineKind, Printout};
use super::read::remarks::{self, Claim, Remark};
use super::readings::{self, Evidence, Reading, Role};
use super::selection;
use crate::text;

/// Finds each part of `output` and judges it. If it `is_cut`, it is only the beginning.
pub fn judge(key: &AnswerKey, output: &str, is_cut: bool, options: &CheckOptions) -> Judgement {
    let (printed, crash) = crash::split(output);
    let lines = selection::lines_holding(printed, options.matching.as_deref());
    let ours = selection::without_other_searches(printed, lines.clone(), key.meant());
    let mut judgement = ours
        .map(|ours| judge_lines(key, ours, crash.as_ref(), options))
        .filter(|judgement| !judgement.findings.is_empty())
        .unwrap_or_else(|| judge_lines(key, lines.clone(), crash.as_ref(), options));

    if options.explain {
        judgement.line_kinds.resize(text::lines(printed).count(), LineKind::LeftOut);
        judgement.line_kinds.resize(text::lines(output).count(), LineKind::Crash);
    }
    if is_cut || judgement.is_cut {
        doubt_the_end(&mut judgement);
    }
    let is_blank = lines.clone().next().is_none();
    judgement.doubt = judgement
        .doubt
        .take()
        .or_else(|| what_is_lacking(key, &judgement, output, is_blank, options));
    judgement.advice = advice(&judgement, key);
    judgement
}

fn judge_lines<'a>(
    key: &AnswerKey,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    crash: Option<&Crash<'_>>,
    options: &CheckOptions,
) -> Judgement {
    let printout = Printout::read(key.maze(), key.entrance(), lines);
    let mut readings = readings::of(key, &printout, options.only);
    readings::tell_enqueues_from_dequeues(&mut readings);
    readings.sort_by_key(|reading| Reverse(reading.merit()));

    // Some programs raise an error to say that there is no path.
    let says_no =
        crash.is_some_and(|crash| remarks::answer(crash.message) == Some(Claim::Solvable(false)));
    let last_word = says_no.then_some(Remark { line: u32::MAX, claim: Claim::Solvable(false) });
    let remarks: Vec<Remark> = printout.remarks().chain(last_word).collect();
    let chosen = choose(key, &readings, &remarks);

    let mut judgement = Judgement::default();
    judgement.findings = chosen
        .iter()
        .filter_map(|reading| final_finding(key, reading, &readings, options))
        .collect();
    let last_order_line = chosen
        .iter()
        .find(|reading| reading.role == Role::Order)
        .and_then(|order| order.lines.last());
    let said = conclusions::judge(key, &remarks, &judgement.findings, last_order_line.copied());

    let is_used = |reading: &&Reading| {
        !reading.fails() || chosen.iter().any(|one| std::ptr::eq(*one, *reading))
    };
    let used = readings
        .iter()
        .filter(is_used)
        .flat_map(|reading| reading.lines.iter().map(|&line| (line, reading.role)));
    judgement.line_roles =
        used.chain(said.iter().map(|(finding, line)| (*line, Role::Said(finding.part)))).collect();
    judgement.line_roles.sort_unstable();
    judgement.line_roles.dedup();

    judgement.findings.extend(said.into_iter().map(|(finding, _)| finding));
    judgement.findings.retain(|finding| options.only.is_none_or(|only| only == finding.part));
    judgement.findings.sort_by_key(|finding| finding.part);
    let is_harmless = |crash: &&Crash<'_>| {
        says_no || crash.is_out_of_input && judgement.verdict() == Verdict::Correct
    };
    judgement.crash = crash
        .filter(|crash| !is_harmless(crash))
        .map(|crash| text::abridged(crash.message.trim(), 120));
    judgement.doubt = bare_word_in_doubt(&judgement, &printout, &readings);
    if judgement.doubt.is_some() {
        judgement.findings.clear();
    }
    (judgement.line_kinds, judgement.is_cut) = (printout.kinds, printout.is_cut);
    judgement
}

/// Takes the best reading for each part, from `readings` that are in order of merit.
///
/// A reading explains its numbers, so they cannot be read as a fault in another part.
/// One that fails must have the evidence to outweigh what has passed.
fn choose<'r>(key: &AnswerKey, readings: &'r [Reading], remarks: &[Remark]) -> Vec<&'r Reading> {
    let passed =
        |role: Role| readings.iter().find(|reading| reading.role == role && reading.passes());
    let has_any_passed = readings.iter().any(Reading::passes);
    let said = conclusions::verdict(key, remarks);
    // "No path" may be right by luck, since a search that stops early says so too.
    let has_support = has_any_passed || said == Some(Verdict::Correct) && key.shortest().is_some();
    let is_believed = |reading: &Reading| match reading.evidence {
        // Marks follow from the order, so beside a right one they mean something else.
        _ if reading.role == Role::Explored && passed(Role::Order).is_some() => false,
        _ if passed(Role::Path).is_some_and(|path| reading.may_be_a_copy_of(key, path)) => false,
        Evidence::Strong => true,
        Evidence::Named => !has_support,
        Evidence::Weak => !has_any_passed && said == Some(Verdict::Wrong),
    };

    let mut explained = HashSet::new();
    if !readings.iter().all(Reading::is_flawless) {
        explained.extend(
            readings.iter().filter(|reading| reading.is_flawless()).flat_map(Reading::places),
        );
    }
    let mut chosen = Vec::<&Reading>::new();
    for reading in readings.iter().filter(|reading| reading.part().is_some()) {
        let is_taken = chosen.iter().any(|other| other.part() == reading.part());
        let is_explained = || {
            2 * reading.places().filter(|place| explained.contains(place)).count()
                > reading.places().count()
        };
        if !is_taken
            && (reading.is_flawless()
                || !is_explained() && (reading.passes() || is_believed(reading)))
        {
            explained.extend(reading.places().filter(|_| !reading.is_flawless()));
            chosen.push(reading);
        }
    }
    chosen
}

/// A wrong order is judged again beside its enqueues, and `strict` has its say.
fn final_finding(
    key: &AnswerKey,
    reading: &Reading,
    all: &[Reading],
    options: &CheckOptions,
) -> Option<Finding> {
    let mut finding = reading.finding.clone()?;
    if reading.role == Role::Order && finding.verdict == Verdict::Wrong {
        let enqueues = all
            .iter()
            .filter(|other| other.role == Role::Enqueues)
            .max_by_key(|other| other.rooms.len());
        finding = order::look_at_the_queue(
            key,
            finding,
            &reading.rooms,
            enqueues.map(|enqueues| &enqueues.rooms[..]),
        );
    }
    if options.strict && finding.cause() == Some(Cause::Repeats) {
        finding.verdict = Verdict::Wrong;
    }
    Some(finding)
}

/// A bare "solvable" is no pass while the answer that it is about cannot be read.
fn bare_word_in_doubt(
    judgement: &Judgement,
    printout: &Printout<'_>,
    readings: &[Reading],
) -> Option<String> {
    let is_bare = judgement
        .findings
        .iter()
        .all(|finding| finding.part == Part::Solvable && finding.is_correct());
    let has_strange_rooms = readings.iter().any(|reading| reading.is_of_another_maze());
    if !is_bare || judgement.crash.is_some() {
        None
    } else if printout.kinds.contains(&LineKind::StrangeGrid) {
        Some("its grid is not this maze; check it against the maze that the program read".into())
    } else {
        has_strange_rooms.then(|| Finding::of_another_maze(Part::Order).detail)
    }
}

/// A search that seems to stop where the reading did may have gone on.
fn doubt_the_end(judgement: &mut Judgement) {
    judgement
        .warnings
        .push("it is over the limit for an output, so only its beginning was judged".into());
    let seems_to_stop = |finding: &Finding| finding.cause() == Some(Cause::StoppedEarly);
    if judgement.findings.iter().any(seems_to_stop) && judgement.crash.is_none() {
        judgement.findings.retain(Finding::is_correct);
        judgement.doubt =
            Some("it is right as far as it was read; print less, or use a smaller maze".into());
    }
}

fn what_is_lacking(
    key: &AnswerKey,
    judgement: &Judgement,
    output: &str,
    is_blank: bool,
    options: &CheckOptions,
) -> Option<String> {
    let is_lacking = |part: &&Part| judgement.finding(**part).is_none();
    let lacking: Vec<&str> =
        options.required.iter().filter(is_lacking).map(|part| part.name()).collect();
    let has_nothing = judgement.findings.is_empty() && judgement.crash.is_none();
    Some(match options.only {
        _ if has_nothing && output.trim().is_empty() => "the output is empty".into(),
        _ if has_nothing && is_blank && options.matching.is_some() => {
            "no line holds the text to match".into()
        }
        _ if !lacking.is_empty() => {
            format!("found no {}, which is required", text::listed(lacking, "or"))
        }
        _ if !has_nothing => return None,
        _ if key.is_keyed() => {
            "with keys only the path and its length are judged; print one of them".into()
        }
        Some(part) => format!("found no {} in the output", part.name()),
        None => {
            "found no rooms, path, grid or length; print each room as it is dequeued, as row,col"
                .into()
        }
    })
}
