//! The report on a student's program, and on a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Space;
use super::check::{self, as_argument, badge};
use super::gradebook::Grade;
use crate::demo::Notation;
use crate::grade::test::{
    Abort, FailingInput, FailingOperations, Inputs, MazeRun, Report, Score, SourceLine,
};
use crate::grade::{Cause, Verdict};
use crate::report::{Block, Height, Line, Style, Text, blocks};
use crate::text::{self, counted, grouped, listed};

const MOST_INPUT_LINES: usize = 10;
const MOST_OUTPUT_LINES: usize = 6;

/// The verdict on one program, what to look at, and the evidence.
/// The `last` line says where to go from here.
pub fn report(report: &Report, last: Option<Line>, space: Space) -> Vec<Block> {
    let heading = heading(report);
    let advice = report.advice.iter().chain(&report.remark).flat_map(|advice| advice.lines());
    let mut opening: Text =
        [heading].into_iter().chain(super::recorded::queue::notes(&report.notes)).collect();
    opening.extend(
        report.source.iter().flat_map(|source| [Line::default(), source_line(source, space)]),
    );
    opening.extend(advice.map(Line::prose));
    opening.extend(report.failing_input.as_ref().map(|_| Line::default()));
    let closing: Text = [other_faults(report), untried(report), points(report), last]
        .into_iter()
        .flatten()
        .collect();
    let used: usize = closing.iter().chain(&opening).map(|line| line.height(space.width)).sum();
    let rest = Space { height: space.height.saturating_sub(used + 1), ..space };
    let failure = report.failing_input.as_ref().map(|failing_input| match failing_input {
        _ if report.doubt.is_some() => blocks![example(failing_input, rest)],
        FailingInput::Maze(run) => vec![failing_maze(run, space)],
        FailingInput::Queue(run) => blocks![failing_operations(run, space)],
    });
    blocks![opening, failure, (!closing.is_empty()).then(Line::default), closing]
}

fn source_line(SourceLine { file, line, text }: &SourceLine, space: Space) -> Line {
    Line::rigid()
        .and(Style::Strong, format!("{file}:{line}:"))
        .then("  ")
        .then(text)
        .abridged(space.width)
}

fn heading(report: &Report) -> Line {
    let tried = || report.scores.iter().filter(|score| score.is_tried);
    let cause = report.cause.map(|cause| format!(": {cause}")).unwrap_or_default();
    let count = tried().filter(|score| score.verdict == report.verdict).count();
    let total = match tried().count() {
        tried if tried < report.scores.len() && report.verdict != Verdict::Correct => {
            format!("the {} tried", counted(tried, report.inputs.noun()))
        }
        _ => counted(report.scores.len(), report.inputs.noun()),
    };
    badge(report.verdict).then(match &report.doubt {
        Some(doubt) => format!(", so no grade: {doubt}."),
        None if report.verdict == Verdict::Correct => format!(" on all {total}{cause}"),
        None => format!(" on {count} of {total}{cause}"),
    })
}

fn untried(report: &Report) -> Option<Line> {
    let count = report.scores.iter().filter(|score| !score.is_tried && !score.is_earned).count();
    let inputs = counted(count, &format!("more {}", report.inputs.noun()));
    (count > 0).then(|| {
        Line::plain(format!(
            "mazesh had to stop your program, so it fails {inputs} without a test."
        ))
    })
}

/// The points, where they are not simply the right answers.
fn points(report: &Report) -> Option<Line> {
    let has_pairs = report.inputs == Inputs::Mazes && report.remark.is_none();
    let (points, total) = (report.points(), report.scores.len());
    let line = format!(
        "{points} of {total} points. The mazes are in pairs, and a pair earns points only if both are correct."
    );
    (has_pairs && report.verdict == Verdict::Wrong).then(|| Line::plain(line))
}

/// What became of the input of that `number`, from 0.
pub fn on_one_input(report: &Report, number: usize) -> Text {
    let Score { verdict, is_earned, detail, .. } = &report.scores[number];
    let why_not = (*verdict == Verdict::Correct && !is_earned).then(|| {
        let other = (number ^ 1) + 1;
        let of_pair = || {
            format!(
                "This earns a point only if test {other}, the other maze of its pair, is correct too."
            )
        };
        Line::prose(report.remark.clone().unwrap_or_else(of_pair))
    });
    [verdict_line(*verdict, detail)].into_iter().chain(why_not).collect()
}

/// What a compiler or a launcher printed, as it laid it out.
pub fn compilers_message(abort: &Abort) -> Text {
    let Abort::CannotStart { message, .. } = abort else { return Text::new() };
    message.iter().map(|line| Line::rigid().then("  ").then(line)).collect()
}

/// One run, with no judgement on it.
fn example(failing_input: &FailingInput, space: Space) -> Text {
    let input = quoted(failing_input.input(), MOST_INPUT_LINES, space);
    let output = what_it_printed(
        failing_input.output(),
        MOST_OUTPUT_LINES.min(space.height.saturating_sub(input.len() + 2).max(3)),
        space,
    );
    [vec![Line::plain("The first input was:")], input, output].concat()
}

/// What else went wrong, beside the cause that leads.
fn other_faults(report: &Report) -> Option<Line> {
    if report.verdict != Verdict::Wrong {
        return None;
    }
    let faults =
        report.scores.iter().filter(|score| score.is_tried).filter_map(|score| {
            match score.verdict {
                Verdict::Correct => None,
                Verdict::Wrong => score.cause.filter(|&cause| Some(cause) != report.cause),
                Verdict::Unclear => Some(Verdict::Unclear.name()),
            }
        });
    // One maze can make one mistake look like another. These are plain.
    let plain = [
        Cause::Crashed.name(),
        Cause::Timeout.name(),
        Cause::OutOfMemory.name(),
        Verdict::Unclear.name(),
    ];
    let mut counts = commonest_first(faults);
    counts.retain(|(fault, count)| *count > 1 || plain.contains(fault));
    let text = listed(
        counts
            .iter()
            .map(|(fault, count)| format!("{fault} on {}", counted(*count, report.inputs.noun()))),
        "and",
    );
    (!counts.is_empty()).then(|| Line::new(Style::Dim, format!("Other results: {text}.")))
}

fn commonest_first<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// The student's grid at the mistake goes below the rest, or else beside it, if it fits whole.
fn failing_maze(run: &MazeRun, space: Space) -> Block {
    /// The ruler, the queue, the legend, and lines to spare.
    const ROUND_THE_GRID: usize = 6;
    let which = if run.is_shown_unshrunk() { "One maze" } else { "The smallest maze" };
    let told = blocks![
        Line::plain(format!("{which} that fails:")),
        quoted(&run.case.input, MOST_INPUT_LINES, space),
        what_it_printed(&run.printed, MOST_OUTPUT_LINES, space)
    ];
    let verdict =
        run.decisive().map_or_else(|| Line::plain(format!("{}.", run.headline())), check::finding);
    let rows = run.maze().size().rows as usize;
    let moment = run.decisive().and_then(|finding| finding.fault.as_ref()?.moment.as_ref());
    let mut ways = Vec::new();
    if let Some(moment) = moment.filter(|_| rows <= MOST_INPUT_LINES) {
        let snapshot = Block::Section(
            Height::DrawnFor(rows + ROUND_THE_GRID),
            check::snapshot(&run.case.key, moment, Notation::DEFAULT),
        );
        ways.push(blocks![told.clone(), verdict.clone(), Block::blank(), snapshot.clone()]);
        ways.push(blocks![
            Block::Beside { left: told.clone(), gap: 4, right: vec![snapshot] },
            verdict.clone()
        ]);
    }
    ways.push(blocks![told, verdict]);
    Block::FirstThatFits(ways)
}

fn failing_operations(failing_input: &FailingOperations, space: Space) -> Text {
    let width = failing_input.exchanges.iter().map(|(request, _)| request.len()).max().unwrap_or(0);
    let line = |(request, expected): &(String, Option<String>)| {
        let expected = expected
            .as_ref()
            .map(|expected| format!("  should return {expected}"))
            .unwrap_or_default();
        Line::rigid().then(format!("  {request:width$}")).and(Style::Dim, expected)
    };
    let mut text = vec![Line::plain("The shortest sequence that fails:")];
    text.extend(excerpt(&failing_input.exchanges, MOST_INPUT_LINES, line));
    text.extend(
        failing_input
            .printed
            .iter()
            .flat_map(|printed| what_it_printed(printed, MOST_OUTPUT_LINES, space)),
    );
    text.push(Line::plain(format!("{}.", failing_input.headline)));
    text
}

fn what_it_printed(printed: &str, most: usize, space: Space) -> Text {
    if printed.trim().is_empty() {
        return vec![Line::plain("Your program printed nothing.")];
    }
    let lines = quoted(printed.trim_start_matches(['\r', '\n']), most, space);
    [vec![Line::plain("Your program printed:")], lines].concat()
}

fn quoted(text: &str, most: usize, space: Space) -> Text {
    let lines: Vec<&str> = text::lines(text.trim_end()).collect();
    excerpt(&lines, most, |line| {
        Line::rigid().then("  ").then(text::abridged(line, 4 * space.width)).abridged(space.width)
    })
}

/// At `most` that many lines for the `items`. The middle is left out, since an answer comes last.
fn excerpt<T>(items: &[T], most: usize, line: impl Fn(&T) -> Line) -> Text {
    if items.len() <= most {
        return items.iter().map(line).collect();
    }
    let (head, tail) = (&items[..(most - 1) / 2], &items[items.len() - most / 2..]);
    let left_out = grouped((items.len() - head.len() - tail.len()) as u64);
    let gap = Line::new(Style::Dim, format!("  … {left_out} more lines"));
    head.iter().map(&line).chain([gap]).chain(tail.iter().map(&line)).collect()
}

fn verdict_line(verdict: Verdict, detail: &str) -> Line {
    badge(verdict).then(format!(": {detail}"))
}

/// How to open the failing input in the shell. A maze needs the commands that open its `kept` files.
pub fn way_to_see_it(failing_input: &FailingInput, kept: Option<&str>) -> Option<Line> {
    let (lead, script) = match (failing_input, kept) {
        (FailingInput::Queue(failing_input), _) => {
            ("To see the bug, run: ", failing_input.demo.as_deref()?)
        }
        (FailingInput::Maze(_), Some(commands)) => ("To open this maze, run: ", commands),
        (FailingInput::Maze(_), None) => {
            return Some(Line::prose(
                "To open this maze in the shell, add `--keep FOLDER` and test again.",
            ));
        }
    };
    // A command that is broken between words cannot be pasted.
    Some(
        Line::rigid()
            .then(lead)
            .and(Style::Command, format!("mazesh -i -c {}", as_argument(script))),
    )
}

/// The command that opens the class in a `file`, which was tested with these `options`.
pub fn way_to_watch(file: &str, options: &str) -> Line {
    let file = check::as_argument_if_needed(file);
    Line::rigid()
        .then("To see it line by line, run: ")
        .and(Style::Command, format!("mazesh watch --queue {file}{options}"))
}

/// One student of a class.
pub fn row(grade: &Grade, width: usize, space: Space) -> Line {
    let name = Line::rigid().then(&grade.name).padded(width).then("  ");
    let Some(verdict) = grade.verdict else {
        return Line::default()
            .join(&name)
            .and(Style::Warning, "error")
            .then(format!("    {}", grade.detail));
    };
    let score =
        grade.score().map(|score| format!("{score:>2}/{}  ", grade.total)).unwrap_or_default();
    let remark = match grade.cause.filter(|_| verdict != Verdict::Unclear) {
        Some(cause) => Line::plain(cause),
        None => Line::new(Style::Dim, &grade.detail),
    };
    let row = name.join(&badge(verdict).padded(9)).then(score);
    let room = space.width.saturating_sub(row.width()).max(20);
    row.join(&remark.abridged(room))
}

/// How a class did, and how often each cause came up.
pub fn totals(grades: &[Grade]) -> Text {
    let count = |verdict| grades.iter().filter(|grade| grade.verdict == verdict).count();
    let verdicts = [Verdict::Correct, Verdict::Wrong, Verdict::Unclear];
    let counts = verdicts.map(|verdict| (count(Some(verdict)), verdict.name())).into_iter();
    let counts = counts.chain([(count(None), "not started")]).filter(|&(count, _)| count > 0);
    let counts: Vec<String> = counts.map(|(count, word)| format!("{count} {word}")).collect();
    let heading = format!("{}: {}", counted(grades.len(), "program"), counts.join(", "));

    let wrong = grades.iter().filter(|grade| grade.verdict == Some(Verdict::Wrong));
    let causes = commonest_first(wrong.map(|grade| grade.cause.unwrap_or("no cause found")));
    let causes =
        causes.into_iter().map(|(cause, count)| Line::plain(format!("{count:>5}  {cause}")));
    [Line::default(), Line::new(Style::Strong, heading)].into_iter().chain(causes).collect()
}
