//! The report on a student's output.

use std::collections::HashSet;

use super::grid::Canvas;
use super::legend::{self, Symbol};
use super::scene::Cell;
use super::terms::Terms;
use super::{Framing, Line, Screen, Style, Text};
use crate::check::{AnswerKey, BlindSpot, Judgement, Moment, Verdict};
use crate::maze::{Keys, Maze, Room};

fn badge(verdict: Verdict) -> Line {
    let style = match verdict {
        Verdict::Correct => Style::Good,
        Verdict::Wrong => Style::Bad,
        Verdict::Unclear => Style::Warning,
    };
    Line::new(style, verdict.name())
}

/// One file of a class. `None` is a file that could not be read.
pub fn row(name: &str, width: usize, judgement: Option<&Judgement>) -> Line {
    let name = Line::rigid().then(name).padded(width).then("  ");
    let Some(judgement) = judgement else {
        return name.join(&badge(Verdict::Unclear)).then("  cannot be read");
    };
    let parts: Vec<&str> = judgement.findings.iter().map(|finding| finding.part.name()).collect();
    let remark = match judgement.fault().map(|fault| (fault.cause, fault.step)) {
        Some((Some(cause), Some(step))) => format!("{} at step {step}", cause.name()),
        Some((Some(cause), None)) => cause.name().to_owned(),
        _ if judgement.verdict() == Verdict::Correct => String::new(),
        _ => judgement.headline(),
    };
    let checked =
        if parts.is_empty() { String::new() } else { format!("checked {}", parts.join(", ")) };
    let gap = if remark.is_empty() { "" } else { "  " };
    name.join(&badge(judgement.verdict()).padded(9)).then(remark).then(gap).and(Style::Dim, checked)
}

pub fn report(judgement: &Judgement, key: &AnswerKey, screen: Screen) -> Text {
    let cause = judgement.fault().and_then(|fault| fault.cause);
    let mut heading = badge(judgement.verdict());
    if judgement.verdict() == Verdict::Correct {
        heading = heading.then(" on this maze");
    }
    let remark = cause.map(|cause| cause.name()).or(judgement.doubt.as_deref());
    let mut text =
        vec![heading.then(remark.map(|remark| format!(": {remark}")).unwrap_or_default())];
    text.extend(judgement.findings.iter().map(|finding| {
        Line::plain(format!("  {} ", finding.part.name()))
            .join(&badge(finding.verdict))
            .then(format!(": {}", finding.detail))
    }));
    let blind_spot = key.blind_spot().filter(|_| judgement.verdict() == Verdict::Correct);
    let advice = cause.map(|cause| cause.advice()).or(blind_spot.map(suggestion));
    let advice: Text =
        advice.into_iter().flat_map(|advice| [Line::default(), Line::prose(advice)]).collect();
    if let Some(moment) = judgement.fault().and_then(|fault| fault.moment.as_ref()) {
        let used: usize = text.iter().chain(&advice).map(|line| line.height(screen.width)).sum();
        text.push(Line::default());
        text.extend(snapshot(key.maze(), moment, screen.less(used + 3)));
    }
    [text, advice].concat()
}

const fn suggestion(spot: BlindSpot) -> &'static str {
    match spot {
        BlindSpot::ShortQueue => {
            "The queue stays so short here that most bugs hide. Try the example `field` too: `load field; save maze field.txt` writes it out."
        }
        BlindSpot::OuterWall => {
            "The outer wall here hides mistakes at the grid's edges. Try the example `field` too: `load field; save maze field.txt` writes it out."
        }
        BlindSpot::Square => {
            "A square maze hides rows and columns that are swapped. Try the example `tower` too: `load tower; save maze tower.txt` writes it out."
        }
        BlindSpot::Solvable => {
            "The queue never runs empty here. Try the unsolvable example `island` too: `load island; save maze island.txt` writes it out."
        }
    }
}

/// The student's grid and queue as they stood at the mistake.
fn snapshot(maze: &Maze, moment: &Moment, screen: Screen) -> Text {
    let waiting = moment.waiting.as_deref().unwrap_or_default();
    let [explored, path] = [&moment.explored, &moment.path]
        .map(|rooms| rooms.iter().copied().collect::<HashSet<Room>>());
    let mut sights = moment
        .culprit
        .iter()
        .chain(waiting)
        .chain(moment.path.last())
        .chain(moment.explored.last());
    let at = sights.find(|&&room| maze.size().contains(room)).copied();
    let canvas = Canvas::new(maze, 2, Framing { at, all: false }, Room::default(), screen);
    let mut text = canvas.draw(Keys::NONE, |room| {
        let at_rest = Cell::at_rest(maze, room);
        match waiting.iter().take(99).position(|&waiting| waiting == room) {
            _ if moment.culprit == Some(room) => Cell::new(Style::Current, "!"),
            Some(place) => Cell::new(Style::WaitingEven, (place + 1).to_string()),
            _ if matches!(at_rest.style, Style::Entrance | Style::Exit) => at_rest,
            _ if path.contains(&room) => Cell::new(Style::Path, "•"),
            _ if explored.contains(&room) => Cell::new(Style::Explored, "x"),
            _ => at_rest,
        }
    });
    if moment.waiting.is_some() {
        let chips = waiting.iter().take(6).map(|&room| {
            Line::new(
                if moment.culprit == Some(room) { Style::Current } else { Style::WaitingEven },
                room,
            )
        });
        let more = (waiting.len() > 6)
            .then(|| Line::new(Style::Dim, format!("{} more", waiting.len() - 6)));
        text.push(super::queue::linked(
            Line::new(Style::Strong, format!("queue ({})", waiting.len())),
            Terms::QUEUE,
            chips.chain(more),
        ));
    }
    let mut symbols = Vec::new();
    if moment.culprit.is_some() {
        symbols.push(Symbol::new(Style::Current, "!", "the mistake"));
    }
    if !explored.is_empty() {
        symbols.push(Symbol::new(Style::Explored, "x", "explored"));
    }
    if !path.is_empty() {
        symbols.push(Symbol::new(Style::Path, "•", "your path until then"));
    }
    if !waiting.is_empty() {
        symbols.push(Symbol::new(Style::WaitingEven, "1", "place in line"));
    }
    text.extend(legend::lines(symbols, maze, screen));
    text
}
