//! The report on a student's program, and on a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::check::{self, as_argument, badge};
use super::marks::Mark;
use super::{Line, Screen, Style, Text, side_by_side, width_of};
use crate::grade::test::{Abort, Inputs, MazeRun, QueueWitness, Report, Score, Witness};
use crate::grade::{Cause, Verdict};
use crate::text::{self, counted, grouped, listed};

const MOST_INPUT_LINES: usize = 10;
const MOST_OUTPUT_LINES: usize = 6;

/// The whole story of one program. The `last` line says where to go from here.
pub fn report(report: &Report, last: Option<Line>, screen: Screen) -> Text {
    let mut text = vec![heading(report)];
    let advice = report
        .advice
        .iter()
        .chain(&report.remark)
        .flat_map(|advice| advice.lines())
        .map(Line::prose);
    let closing: Text = advice
        .chain(other_faults(report))
        .chain(untried(report))
        .chain(points(report))
        .chain(last)
        .collect();
    let rest = screen.less(screen.height_of(&text) + screen.height_of(&closing) + 1);
    text.extend(match &report.witness {
        Some(witness) if report.doubt.is_some() => example(witness, rest),
        Some(Witness::Maze(witness)) => maze_story(witness, rest),
        Some(Witness::Queue(witness)) => queue_story(witness, report.verdict, screen),
        None => Text::new(),
    });
    text.extend((!closing.is_empty()).then(Line::default));
    [text, closing].concat()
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
    badge(report.verdict).then(match (&report.doubt, &report.witness) {
        (Some(doubt), _) => format!(", so no grade: {doubt}."),
        _ if report.verdict == Verdict::Correct => format!(" on all {total}{cause}"),
        (_, Some(Witness::Maze(run))) if run.is_shown_unshrunk() => {
            format!(" on {count} of {total}{cause}. One is")
        }
        (_, Some(_)) => format!(" on {count} of {total}{cause}. The smallest is"),
        (_, None) => format!(" on {count} of {total}{cause}"),
    })
}

fn untried(report: &Report) -> Option<Line> {
    let count = report.scores.iter().filter(|score| !score.is_tried && !score.is_earned).count();
    let inputs = counted(count, &format!("more {}", report.inputs.noun()));
    (count > 0).then(|| {
        Line::plain(format!("The program had to be stopped, so it fails {inputs} without a run."))
    })
}

/// The points, where they are not simply the right answers.
fn points(report: &Report) -> Option<Line> {
    let has_pairs = report.inputs == Inputs::Mazes && report.remark.is_none();
    let (points, total) = (report.points(), report.scores.len());
    let line = format!(
        "{points} of {total} points. Mazes count in pairs, and both of a pair must be right."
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
                "This earns a point only if test {other}, the other maze of its pair, is right too."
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
fn example(witness: &Witness, screen: Screen) -> Text {
    let input = quoted(witness.input(), MOST_INPUT_LINES, screen);
    let output = what_it_printed(
        witness.output(),
        MOST_OUTPUT_LINES.min(screen.less(input.len() + 2).height.max(3)),
        screen,
    );
    [vec![Line::plain("The first input was")], input, output].concat()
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
    let spelled = listed(counts.iter().map(|(fault, count)| format!("{fault} on {count}")), "and");
    (!counts.is_empty()).then(|| Line::new(Style::Dim, format!("Also: {spelled}.")))
}

fn commonest_first<'a>(names: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// The student's grid at the mistake goes below the rest, or else beside it, if it fits whole.
fn maze_story(run: &MazeRun, screen: Screen) -> Text {
    const GAP: usize = 4;
    let told = [
        quoted(&run.case.input, MOST_INPUT_LINES, screen),
        what_it_printed(&run.printed, MOST_OUTPUT_LINES, screen),
    ]
    .concat();
    let verdict = vec![
        run.decisive().map_or_else(|| verdict_line(run.verdict, &run.headline()), check::finding),
    ];
    let left = width_of(&told) + GAP;
    let right = screen.width.saturating_sub(left);

    let below = first_wrong_step(run, screen.width, screen);
    let beside = first_wrong_step(run, right.max(20), screen);
    let lines_left = screen.less(told.len() + screen.height_of(&verdict)).height;
    if !below.is_empty() && below.len() < lines_left {
        [told, verdict, vec![Line::default()], below].concat()
    } else if !beside.is_empty() && beside.iter().all(|line| line.width() <= right) {
        [side_by_side(told, left, beside), verdict].concat()
    } else {
        [told, verdict].concat()
    }
}

fn first_wrong_step(run: &MazeRun, width: usize, screen: Screen) -> Text {
    let is_small = run.maze().size().rows as usize <= MOST_INPUT_LINES;
    let moment = run.decisive().and_then(|finding| finding.fault.as_ref()?.moment.as_ref());
    let tall_enough = Screen { width, height: run.maze().size().rows as usize + 6, ..screen };
    let snapshot = |moment| check::snapshot(&run.case.key, moment, tall_enough);
    moment.filter(|_| is_small).map(snapshot).unwrap_or_default()
}

fn queue_story(witness: &QueueWitness, verdict: Verdict, screen: Screen) -> Text {
    let width = witness.exchanges.iter().map(|(request, _)| request.len()).max().unwrap_or(0);
    let line = |(request, due): &(String, Option<String>)| {
        let due = due.as_ref().map(|due| format!("  should give {due}")).unwrap_or_default();
        Line::rigid().then(format!("  {request:width$}")).and(Style::Dim, due)
    };
    let mut text = excerpt(&witness.exchanges, MOST_INPUT_LINES, line);
    text.extend(what_it_printed(&witness.printed, MOST_OUTPUT_LINES, screen));
    text.push(verdict_line(verdict, &witness.headline));
    text
}

fn what_it_printed(printed: &str, most: usize, screen: Screen) -> Text {
    if printed.trim().is_empty() {
        return vec![Line::plain("where your program prints nothing.")];
    }
    let lines = quoted(printed.trim_start_matches(['\r', '\n']), most, screen);
    [vec![Line::plain("where your program prints")], lines].concat()
}

fn quoted(text: &str, most: usize, screen: Screen) -> Text {
    let lines: Vec<&str> = text::lines(text.trim_end()).collect();
    excerpt(&lines, most, |line| {
        Line::rigid().then("  ").then(text::abridged(line, 4 * screen.width)).abridged(screen.width)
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

/// How to open the witness in the shell. A maze needs the commands that open its `kept` files.
pub fn way_to_see_it(witness: &Witness, kept: Option<&str>) -> Option<Line> {
    let (lead, script) = match (witness, kept) {
        (Witness::Queue(witness), _) => ("To see it: ", witness.demo.as_deref()?),
        (Witness::Maze(_), Some(commands)) => ("To open it: ", commands),
        (Witness::Maze(_), None) => {
            return Some(Line::prose("To open it in the shell, test again with `--keep FOLDER`."));
        }
    };
    // A command that is broken between words cannot be pasted.
    Some(
        Line::rigid()
            .then(lead)
            .and(Style::Command, format!("mazesh -i -c {}", as_argument(script))),
    )
}

/// One student of a class.
pub fn row(mark: &Mark, width: usize, screen: Screen) -> Line {
    let name = Line::rigid().then(&mark.name).padded(width).then("  ");
    let Some(verdict) = mark.verdict else {
        return Line::default()
            .join(&name)
            .and(Style::Warning, "error")
            .then(format!("    {}", mark.detail));
    };
    let score =
        mark.score().map(|score| format!("{score:>2}/{}  ", mark.total)).unwrap_or_default();
    let remark = match mark.cause.filter(|_| verdict != Verdict::Unclear) {
        Some(cause) => Line::plain(cause),
        None => Line::new(Style::Dim, &mark.detail),
    };
    let row = name.join(&badge(verdict).padded(9)).then(score);
    let room = screen.width.saturating_sub(row.width()).max(20);
    row.join(&remark.abridged(room))
}

/// How a class did, and how often each cause came up.
pub fn totals(marks: &[Mark]) -> Text {
    let count = |verdict| marks.iter().filter(|mark| mark.verdict == verdict).count();
    let verdicts = [Verdict::Correct, Verdict::Wrong, Verdict::Unclear];
    let counts = verdicts.map(|verdict| (count(Some(verdict)), verdict.name())).into_iter();
    let counts = counts.chain([(count(None), "not started")]).filter(|&(count, _)| count > 0);
    let counts: Vec<String> = counts.map(|(count, word)| format!("{count} {word}")).collect();
    let heading = format!("{}: {}", counted(marks.len(), "program"), counts.join(", "));

    let wrong = marks.iter().filter(|mark| mark.verdict == Some(Verdict::Wrong));
    let causes = commonest_first(wrong.map(|mark| mark.cause.unwrap_or("no cause found")));
    let causes =
        causes.into_iter().map(|(cause, count)| Line::plain(format!("{count:>5}  {cause}")));
    [Line::default(), Line::new(Style::Strong, heading)].into_iter().chain(causes).collect()
}
