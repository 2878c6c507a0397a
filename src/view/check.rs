//! The report on a student's output.

use std::collections::HashMap;
use std::fmt::Display;

use super::scene::LAST_NUMBERED;
use super::terms::Terms;
use super::{Space, legend, queue};
use crate::demo::Notation;
use crate::grade::check::{Finding, Judgement, Moment, Part};
use crate::grade::{AnswerKey, Verdict};
use crate::maze::{Keys, Room};
use crate::report::{
    Block, Cell, Framing, Grid, Labels, Line, Node, NodeId, Style, Symbol, Text, blocks,
};
use crate::search::Settings;
use crate::text::{self, counted};

/// Of a longer output, only this many lines are explained.
pub const MOST_LINES_EXPLAINED: usize = 100_000;

/// Where the reader of a report is, which decides the command that it offers.
pub enum Start {
    Shell(Settings, Notation),
    /// The maze's name is as `load` takes it.
    CommandLine {
        maze: String,
    },
}

pub(super) fn badge(verdict: Verdict) -> Line {
    let style = match verdict {
        Verdict::Correct => Style::Good,
        Verdict::Wrong => Style::Bad,
        Verdict::Unclear => Style::Warning,
    };
    Line::new(style, verdict.name())
}

/// The width of a column of `names`. A very long one pushes its own row out of line, and not every row.
pub fn name_width(names: &[impl Display]) -> usize {
    const WIDEST: usize = 40;
    names.iter().map(|name| Line::plain(name).width()).max().unwrap_or(0).min(WIDEST)
}

/// One file of a class. `None` is a file that could not be read.
pub fn row(name: &str, width: usize, judgement: Option<&Judgement>) -> Line {
    let name = Line::rigid().then(name).padded(width).then("  ");
    let Some(judgement) = judgement else {
        return name.join(&badge(Verdict::Unclear)).then("  cannot be read");
    };
    let parts: Vec<&str> = judgement.findings.iter().map(|finding| finding.part.name()).collect();
    let remark = match (judgement.cause(), judgement.fault().and_then(|fault| fault.step)) {
        (Some(cause), Some(step)) => format!("{} at step {step}", cause.name()),
        (Some(cause), None) => cause.name().to_owned(),
        _ if judgement.verdict() == Verdict::Correct => String::new(),
        _ => judgement.headline(),
    };
    let checked =
        if parts.is_empty() { String::new() } else { format!("checked {}", parts.join(", ")) };
    let unread = match judgement.unread_lines().count() {
        count if count > 0 && judgement.verdict() == Verdict::Correct => {
            format!("; {} unread", counted(count, "line"))
        }
        _ => String::new(),
    };
    let gap = if remark.is_empty() { "" } else { "  " };
    name.join(&badge(judgement.verdict()).padded(9))
        .then(remark)
        .then(gap)
        .and(Style::Dim, checked + &unread)
}

/// The verdict, with its cause or its doubt.
pub(super) fn heading(judgement: &Judgement) -> Line {
    let scope = if judgement.verdict() == Verdict::Correct { " on this maze" } else { "" };
    let remark = judgement.cause().map(|cause| cause.name()).or(judgement.doubt.as_deref());
    badge(judgement.verdict())
        .then(scope)
        .then(remark.map(|remark| format!(": {remark}")).unwrap_or_default())
}

/// The verdict, then what the student should look at, and then the evidence.
pub fn report(judgement: &Judgement, key: &AnswerKey, start: &Start) -> Vec<Block> {
    let advice = judgement.advice.as_ref().map(|advice| vec![Line::prose(advice), Line::default()]);

    let crash = judgement.crash_in_words().into_iter();
    let mut findings: Vec<&Finding> = judgement.findings.iter().collect();
    findings.sort_by_key(|finding| finding.fault.is_none());
    let findings = crash.map(Line::plain).chain(findings.into_iter().map(finding));
    let evidence: Text = findings.chain(unread(judgement, start)).collect();

    let notation =
        if let Start::Shell(_, notation) = start { *notation } else { Notation::DEFAULT };
    let moment = judgement.fault().and_then(|fault| fault.moment.as_ref());
    let snapshot = moment.map(|moment| blocks![Block::blank(), snapshot(key, moment, notation)]);
    blocks![heading(judgement), advice, evidence, snapshot, way_to_the_step(judgement, start)]
}

/// A mistake is told in sentences of its own. A correct part is named, with what was found in it.
pub(super) fn finding(finding: &Finding) -> Line {
    if finding.verdict != Verdict::Correct || finding.fault.is_some() {
        return Line::prose(format!("{}.", finding.detail));
    }
    let part = match finding.part {
        Part::Order => "order of the rooms",
        Part::Path => "path",
        Part::Explored => "set of explored rooms",
        Part::Length => "length",
        Part::Solvable => "answer",
    };
    let is_correct = Line::plain(format!("The {part} is ")).join(&badge(finding.verdict));
    is_correct.then(format!(": {}.", finding.detail))
}

/// A wrong answer has its evidence already. Any other may lie in what was not read.
fn unread(judgement: &Judgement, start: &Start) -> Option<Line> {
    const MOST_LISTED: usize = 3;
    let count = judgement.unread_lines().count();
    let lines = text::first_few(judgement.unread_lines().map(|line| line + 1), MOST_LISTED);
    let option = if matches!(start, Start::Shell(..)) { "explain" } else { "--explain" };
    let sentence = format!(
        "mazesh did not use line{} {lines}. Add `{option}` to see what it read.",
        if count == 1 { "" } else { "s" }
    );
    (count > 0 && judgement.verdict() != Verdict::Wrong).then(|| Line::prose(sentence))
}

/// The commands that bring our own search to just before the student's mistake.
fn way_to_the_step(judgement: &Judgement, start: &Start) -> Option<Line> {
    let replay = judgement.fault()?.replay?;
    let now = if let Start::Shell(settings, _) = start { *settings } else { Settings::DEFAULT };
    let mut commands: Vec<String> =
        replay.settings.differences_from(now).map(|setting| format!("set {setting}")).collect();
    let step = format!("step {}", replay.steps);
    let typed = match start {
        Start::Shell(..) => {
            // A change of setting resets the search too.
            commands.extend(commands.is_empty().then(|| "reset".into()));
            format!("{}; {step}", commands.join("; "))
        }
        Start::CommandLine { maze } => {
            let script = [vec![format!("load {maze}")], commands, vec![step]].concat().join("; ");
            format!("mazesh -i -c {}", as_argument(&script))
        }
    };
    // A command that is broken between words cannot be pasted.
    Some(Line::rigid().then("To see this step, type: ").and(Style::Command, typed))
}

/// A `word` for the system's shell, in quotes unless it is plain.
pub fn as_argument_if_needed(word: &str) -> String {
    let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "._-/=".contains(letter));
    if is_plain && !word.is_empty() { word.into() } else { as_argument(word) }
}

/// Double quotes are the ones that every system's shell takes, but Unix looks inside them.
pub(super) fn as_argument(script: &str) -> String {
    if cfg!(unix) && script.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", script.replace('\'', r"'\''"))
    } else {
        format!("\"{script}\"")
    }
}

/// Each line of the `output`, beside what it was read as.
pub fn explanation(judgement: &Judgement, output: &str, space: Space) -> Text {
    let count = text::lines(output).count();
    let digits = count.min(MOST_LINES_EXPLAINED).to_string().len();
    let roles = || judgement.explanation().take(MOST_LINES_EXPLAINED);
    let widest = roles().map(|role| role.len()).max().unwrap_or(0);
    let lines = text::lines(output).zip(roles()).zip(1..).map(|((line, role), number)| {
        let style = if role == "unread" { Style::Warning } else { Style::Strong };
        let lead = Line::rigid()
            .and(Style::Dim, format!("{number:>digits$} "))
            .and(style, format!("{role:widest$}"));
        lead.and(Style::Dim, " │ ")
            .then(text::abridged(line, 4 * space.width.min(250)))
            .abridged(space.width)
    });
    let rest = (count > MOST_LINES_EXPLAINED).then(|| {
        Line::new(Style::Dim, format!("… {}", counted(count - MOST_LINES_EXPLAINED, "more line")))
    });
    lines.chain(rest).chain([Line::default()]).collect()
}

/// The student's grid and queue as they stood at the mistake.
pub(super) fn snapshot(key: &AnswerKey, moment: &Moment, notation: Notation) -> Vec<Block> {
    let terms = Terms::of_kind(key.algorithm().frontier());
    let symbols = [
        (
            moment.wrong_room.is_some_and(|room| key.maze().size().contains(room)),
            Symbol::new(Style::Current, "!", "the room to look at"),
        ),
        (!moment.explored.is_empty(), Symbol::new(Style::Explored, "x", "explored")),
        (!moment.path.is_empty(), Symbol::new(Style::Path, "•", "your path before the mistake")),
        (
            moment.waiting.as_ref().is_some_and(|waiting| !waiting.is_empty()),
            Symbol::new(Style::WaitingEven, "1", terms.place),
        ),
    ];
    let symbols = symbols.map(|(is_drawn, symbol)| symbol.important_if(is_drawn));
    let queue = moment.waiting.as_ref().map(|waiting| queue_at(moment, waiting, terms, notation));
    blocks![grid_at(moment, key), queue, Block::Legend(legend::of_maze(symbols.into(), key.maze()))]
}

fn grid_at(moment: &Moment, key: &AnswerKey) -> Grid {
    let (maze, waiting) = (key.maze(), moment.waiting.as_deref().unwrap_or_default());
    let mut of_interest = moment
        .wrong_room
        .iter()
        .chain(waiting)
        .chain(moment.path.last())
        .chain(moment.explored.last());
    let at = of_interest.find(|&&room| maze.size().contains(room)).copied();
    let focus = at.unwrap_or_default();
    let is_in_reach = |room: &Room| {
        maze.size().contains(*room)
            && room.row.abs_diff(focus.row).max(room.col.abs_diff(focus.col)) <= Grid::REACH
    };
    let rooms =
        |rooms: &[Room]| -> Vec<Room> { rooms.iter().copied().filter(is_in_reach).collect() };
    let path = rooms(&moment.path);

    // Of two marks in one room, the later shows.
    let explored =
        rooms(&moment.explored).into_iter().map(|room| (room, Cell::new(Style::Explored, "x")));
    let on_path = path.iter().map(|&room| (room, Cell::new(Style::Path, "•")));
    let mut marked: HashMap<Room, Cell> =
        explored.chain(on_path).filter(|&(room, _)| !maze.is_end(room)).collect();
    let places = waiting.iter().take(LAST_NUMBERED).enumerate().rev();
    marked.extend(
        places.map(|(place, &room)| (room, Cell::new(Style::WaitingEven, (place + 1).to_string()))),
    );
    marked.extend(moment.wrong_room.map(|room| (room, Cell::new(Style::Current, "!"))));
    Grid {
        marked,
        path,
        framing: Framing { at, all: false },
        labels: Labels::PlacesInQueue,
        ..Grid::new(maze.clone(), focus)
    }
}

fn queue_at(moment: &Moment, waiting: &[Room], terms: Terms, notation: Notation) -> Block {
    // With its priority a room takes more space.
    let most = if moment.priorities.is_empty() { 6 } else { 4 };
    let node = |(place, &room): (usize, &Room)| {
        let style =
            if moment.wrong_room == Some(room) { Style::Current } else { Style::WaitingEven };
        let priority = moment.priorities.get(place).map(|priority| format!(" ({priority})"));
        (
            place,
            Node::waiting(
                NodeId::Room(room, Keys::NONE),
                Line::new(style, room).then(priority.unwrap_or_default()),
            ),
        )
    };
    queue::brief(
        terms,
        notation,
        false,
        waiting.len(),
        waiting.iter().take(most).enumerate().map(node).collect(),
    )
}
