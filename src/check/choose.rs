//! Choosing what in an output is judged as what, and which findings stand.

use std::cmp::Reverse;

use super::answer_key::AnswerKey;
use super::judge::stream::StreamJudge;
use super::judge::{conclusions, marks, path};
use super::judgement::{Finding, Judgement, Part, Verdict};
use super::options::CheckOptions;
use super::read::grids::{self, GridSighting};
use super::read::printout::{PrintedMoves, Printout, Sense, Stream};
use super::read::tokens;
use crate::search::Order;
use crate::text;

/// Finds each part of `output` and judges it.
pub fn judge(key: &AnswerKey, output: &str, options: &CheckOptions) -> Judgement {
    let output = tokens::without_colours(text::without_end_mark(output));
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
    let sighting = grids::take_last(key, &mut lines);
    let printout = Printout::read(&lines);

    let mut findings = judge_streams(key, &printout, options);
    let mut skipped = Vec::new();
    match sighting {
        GridSighting::OfThisMaze(grid) => findings.extend(marks::judge(key, &grid, options.only)),
        GridSighting::OfAnotherMaze if findings.is_empty() => {
            return Judgement::unclear(
                "its grid is not this maze; check it against the maze that the program read",
            );
        }
        GridSighting::OfAnotherMaze => {
            skipped.push("skipped a grid that does not match the maze".to_owned())
        }
        GridSighting::None => {}
    }
    // Beside a right path, words that seem to deny it must be about something else.
    let has_right_path =
        findings.iter().any(|finding| finding.part == Part::Path && finding.is_correct());
    let is_believed = |finding: &Finding| {
        finding.is_correct() || finding.part != Part::Solvable || !has_right_path
    };
    findings.extend(
        conclusions::judge(key, &printout.conclusions, &mut skipped)
            .into_iter()
            .filter(is_believed),
    );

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

/// Decides which of the streams is the dequeue order, and which the path.
fn judge_streams(key: &AnswerKey, printout: &Printout<'_>, options: &CheckOptions) -> Vec<Finding> {
    let judge = StreamJudge { key, options };
    let mut streams: Vec<&Stream> = printout.streams.iter().collect();
    streams.sort_by_key(|stream| Reverse(stream.pairs.len()));
    let of = |sense: Sense| streams.iter().copied().filter(move |stream| stream.sense == sense);
    let mut findings = Vec::new();
    let has =
        |findings: &[Finding], part: Part| findings.iter().any(|finding| finding.part == part);

    if let Some(stream) = of(Sense::Path).next() {
        findings.extend(
            Some(judge.path(&stream.pairs))
                .filter(|finding| stream.pairs.len() > 1 || finding.is_correct()),
        );
    }
    if let Some(stream) = of(Sense::Dequeued).chain(of(Sense::Visited)).next() {
        // "Visited 1,024 rooms" holds no room.
        let is_telling =
            |finding: &Finding| stream.pairs.len() > 1 || finding.verdict != Verdict::Unclear;
        findings
            .extend(judge.order_and_path(stream, Some(Part::Order)).into_iter().filter(is_telling));
    }
    // A lone room among words is a remark, unless it is all there is.
    let is_substantial = |stream: &&Stream| {
        stream.pairs.len() > 1 || streams.len() == 1 || !stream.is_labelled && findings.is_empty()
    };
    for stream in of(Sense::Unknown).filter(is_substantial).take(2).collect::<Vec<_>>() {
        let is_first = findings.is_empty();
        let is_wanted = |finding: &Finding| {
            !has(&findings, finding.part) && (is_first || finding.verdict != Verdict::Unclear)
        };
        let found: Vec<Finding> =
            judge.order_and_path(stream, options.only).into_iter().filter(is_wanted).collect();
        findings.extend(found);
    }
    if !has(&findings, Part::Path) {
        let walks = printout.walks.iter().rev().map(|PrintedMoves { moves, is_called_path }| {
            (path::judge_moves(key, moves), moves, is_called_path)
        });
        // A stray `N E S W` is more likely the order of the neighbours than a path.
        let mut walks = walks.filter(|(finding, moves, is_called_path)| {
            let is_each_once = moves[..].try_into().ok().and_then(Order::new).is_some();
            finding.is_correct() || **is_called_path || moves.len() > 2 && !is_each_once
        });
        findings.extend(walks.next().map(|(finding, ..)| finding));
    }
    match (options.only, streams.first()) {
        (Some(Part::Order), Some(longest)) if !has(&findings, Part::Order) => {
            findings.push(judge.order(&longest.pairs))
        }
        (Some(Part::Path), Some(longest)) if !has(&findings, Part::Path) => {
            findings.push(judge.path(&longest.pairs))
        }
        // Rooms are enqueued in the order in which they are dequeued, so that can vouch for a search.
        _ if !has(&findings, Part::Order) && !has(&findings, Part::Explored) => {
            let others = of(Sense::Discovered)
                .chain(of(Sense::Aside))
                .filter(|stream| stream.pairs.len() > 2)
                .take(4);
            findings.extend(
                others
                    .map(|stream| judge.order(&stream.pairs))
                    .find(|finding| finding.fault.is_none() && finding.is_correct()),
            );
        }
        _ => {}
    }
    findings
}
