//! A student's own search: one line of their code, beside their maze and their queue.

use std::rc::Rc;

use super::code::{self, Source};
use super::scene::Scene;
use super::{queue, words};
use crate::demo::Notation;
use crate::grade::Verdict;
use crate::grade::watch::Operation;
use crate::grade::watch::protocol::Language;
use crate::grade::watch::solver::{Found, Origin, RecordedSearch, Time};
use crate::maze::Keys;
use crate::report::{Block, Code, Framing, Grid, Height, Line, Node, NodeId, Style, Text, blocks};
use crate::text::{self, grouped};
use crate::view::{self, Space, View, check, listing};

/// The title, the queue, the legend, the sentence and the prompt.
const OTHER_LINES: usize = 7;
/// Code above a grid gets this many lines, and code beside it needs that many columns.
const CODE_LINES_ABOVE: std::ops::RangeInclusive<usize> = 3..=9;
const NARROWEST_CODE: usize = 44;
/// A listing leaves this many columns free after it.
const GAP: usize = 2;
const MOST_CODE_LINES: usize = 17;
const MOST_IN_BRIEF: usize = 64;

/// What the sentence under the picture is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Step,
    Line,
}

/// The verdict with its evidence and its advice, and what was found.
pub fn verdict(search: &RecordedSearch) -> Text {
    let judgement = &search.judgement;
    let findings = judgement
        .findings
        .iter()
        .filter(|one| judgement.verdict() == Verdict::Correct || one.fault.is_some());
    let advice = judgement.advice.as_ref().map(Line::prose);
    let test = search.test_command.iter().flat_map(|command| {
        [Line::plain(way_to_test(search)), Line::rigid().then("  ").and(Style::Command, command)]
    });
    let lines = [check::heading(judgement)].into_iter().chain(findings.map(check::finding));
    lines
        .chain(advice)
        .chain(test)
        .chain(search.found.as_deref().map(|found| what_was_found(search, found)))
        .collect()
}

/// The words before the command that tries other mazes.
pub const fn way_to_test(search: &RecordedSearch) -> &'static str {
    match search.recording.setup.language {
        Language::Python => "To try your program on other mazes, run:",
        Language::Java => {
            "To try your program on other mazes, compile it with javac, and then run:"
        }
    }
}

fn what_was_found(search: &RecordedSearch, found: &Found) -> Line {
    let (frontier, maze) = (&found.frontier, &found.maze);
    let name = |name: &Option<String>| {
        name.as_ref().map(|name| format!(" `{}`", text::shortened(name))).unwrap_or_default()
    };
    let queue = format!(
        "{}{}, line {}",
        words::terms(frontier).noun,
        name(&frontier.name),
        search.trace.place(frontier.made).line
    );
    let maze = match &found.origin {
        Origin::File(file) => {
            format!("maze {}, {}", text::shortened(file), view::narrate::maze_summary(maze))
        }
        Origin::Table(table) => {
            format!("maze{}, {}", name(table), view::narrate::maze_summary(maze))
        }
        Origin::Unknown => "no maze".into(),
    };
    let run = match frontier.run {
        (_, 1) => String::new(),
        (number, count) => format!("search {number} of {count}; "),
    };
    Line::new(
        Style::Dim,
        format!("Found: {run}{queue}; {}.", maze.replace("no exit", "exit unknown")),
    )
}

fn title(search: &RecordedSearch, time: Time) -> Line {
    let file = search.trace.place(time).file_name();
    let steps = search.frontier().map(|frontier| {
        format!(
            "  step {} of {}",
            grouped(frontier.steps_at(time) as u64),
            grouped(frontier.steps.len() as u64)
        )
    });
    Line::new(Style::Strong, text::shortened(file)).then(steps.unwrap_or_default())
}

pub(super) fn scene(search: &RecordedSearch, found: &Rc<Found>, time: Time, view: View) -> Scene {
    let mistake = search.mistake.as_ref().filter(|mistake| mistake.time == time);
    Scene { found: found.clone(), time, view, wrong_room: mistake.and_then(|mistake| mistake.room) }
}

fn queue_in_brief(found: &Found, time: Time) -> Block {
    let (frontier, waiting) = (&found.frontier, found.frontier.in_order(time));
    let near_an_end = waiting
        .iter()
        .enumerate()
        .filter(|(place, _)| *place < MOST_IN_BRIEF || place + 2 >= waiting.len());
    let nodes = near_an_end.map(|(place, entry)| {
        let style = Style::waiting(if frontier.is_heap { 0 } else { entry.distance });
        (place, Node::waiting(NodeId::Room(entry.room, Keys::NONE), Line::new(style, entry.room)))
    });
    let ends = if frontier.is_heap { ["first", "last"] } else { ["oldest", "newest"] };
    view::queue::brief(
        words::terms(frontier),
        Notation { ends, ..Notation::DEFAULT },
        true,
        waiting.len(),
        nodes.collect(),
    )
}

/// The grid, and the queue and the legend that go under it.
fn board(search: &RecordedSearch, found: &Rc<Found>, time: Time, view: View) -> (Grid, Vec<Block>) {
    let scene = scene(search, found, time, view);
    let legend = Block::Legend(scene.legend(words::terms(&found.frontier)));
    (scene.grid(), vec![queue_in_brief(found, time), legend])
}

/// The maze without the code, for an animation or for a `view` of numbers.
pub fn slide(search: &RecordedSearch, time: Time, view: View, framing: Framing) -> Vec<Block> {
    let board = search.found.as_ref().map(|found| board(search, found, time, view));
    let board = board.map(|(grid, below)| blocks![Grid { framing, ..grid }, Block::blank(), below]);
    blocks![Block::Title(title(search, time).text().replace("  ", ": ")), board]
}

fn code_at(
    search: &RecordedSearch,
    time: Time,
    most: usize,
    width: usize,
) -> Option<(Code, usize)> {
    let (trace, place) = (&search.trace, search.trace.place(time));
    let signature = &trace.places[trace.frame(time).signature];
    let is_wrong = search.mistake.as_ref().is_some_and(|one| one.time == time && one.has_line)
        && search.judgement.verdict() == Verdict::Wrong;
    let signature =
        Some(signature.line).filter(|&line| signature.function != "<module>" && line <= place.line);
    code::listing(
        &Source { lines: trace.lines_of(&place.file), signature, line: place.line, is_wrong },
        most,
        width,
    )
}

pub fn moment(search: &RecordedSearch, time: Time, focus: Focus, space: Space) -> Vec<Block> {
    let lines =
        space.height.saturating_sub(OTHER_LINES).clamp(*CODE_LINES_ABOVE.start(), MOST_CODE_LINES);
    let code = |most, width| code_at(search, time, most, width);
    let body = match &search.found {
        None => blocks![code(lines, space.width).map(|(code, _)| Block::Code(code))],
        Some(found) => {
            let ((grid, below), size) =
                (board(search, found, time, View::Queue), found.maze.size());
            let beside = space.width.saturating_sub(3 * size.cols as usize + 6);
            let above = space.height.saturating_sub(OTHER_LINES + size.rows as usize + 2);
            let needed = code(lines, usize::MAX).map_or(0, |(_, needed)| needed);
            let is_beside = beside >= NARROWEST_CODE.min(needed);
            let top = match is_beside {
                true => code(lines, beside + GAP).map(|(code, _)| {
                    vec![listing::beside(code.widened(needed.min(beside)), blocks![grid.clone()])]
                }),
                false => {
                    let lines = above.clamp(*CODE_LINES_ABOVE.start(), *CODE_LINES_ABOVE.end());
                    let code = code(lines, space.width + GAP).map(|(code, _)| Block::Code(code));
                    code.map(|code| {
                        blocks![Block::Section(Height::Exactly(lines), vec![code]), grid.clone()]
                    })
                }
            };
            blocks![top.unwrap_or_else(|| blocks![grid]), below]
        }
    };
    blocks![
        title(search, time),
        body,
        Block::Section(Height::CountsAs { least: 2, most: 4 }, sentences(search, time, focus))
    ]
}

fn sentences(search: &RecordedSearch, time: Time, focus: Focus) -> Vec<Block> {
    let steps = search.steps_at(time);
    let sentence = words::mistake(search, time).unwrap_or_else(|| match search.frontier() {
        Some(frontier) if focus == Focus::Step && time == frontier.end_of_step(steps) => {
            words::step(frontier, steps)
        }
        _ => words::line(search, time),
    });
    let end = match search.frontier() {
        _ if time == search.trace.last() => Some("This is the end of the recording."),
        Some(frontier) if time == frontier.end_of_step(frontier.steps.len()) => {
            Some("This is the last step of your search.")
        }
        _ => None,
    };
    blocks![sentence, end.map(|end| Line::new(Style::Dim, end))]
}

/// The code and the pointers of the student's own queue class. `None` if the search has no such queue.
pub fn pointers(search: &RecordedSearch, time: Time, space: Space) -> Option<Vec<Block>> {
    search.with_pointers(time, |excerpt| {
        let (timeline, at) = (&excerpt.timeline, excerpt.moment_at(time));
        let operation = timeline.call_at(at).map(|call| match &call.operation {
            Operation::Enqueue(room) => format!(": {}({room})", call.method),
            _ => format!(": {}()", call.method),
        });
        queue::under_title(
            title(search, time).then(operation.unwrap_or_default()),
            timeline,
            at,
            false,
            space,
        )
    })
}
