//! A student's own queue: one line of their code, beside their memory.

use super::code::{self, Source};
use super::picture;
use crate::grade::Verdict;
use crate::grade::watch::{Operation, Recording, Timeline, changes_in_words};
use crate::report::{Block, Height, Line, Style, Text, blocks};
use crate::text::{self, counted, spaced};
use crate::view::{Space, listing};

/// A picture beside the code needs this many columns, and one under it this many lines.
const PICTURE_WIDTH: usize = 36;
pub(super) const PICTURE_HEIGHT: usize = 9;
/// The title, the sentences, the prompt and the empty lines between them.
const OTHER_LINES: usize = 7;
const FEWEST_CODE_LINES: usize = 3;
const MOST_OPERATIONS_NAMED: usize = 8;

/// The result of the test, and the operations that fail.
pub fn verdict(recording: &Recording) -> Text {
    let heading = match (&recording.failure, recording.summary.verdict) {
        (Some(failure), _) => {
            let operations: Vec<String> = recording
                .calls
                .iter()
                .take(failure.call.saturating_add(1))
                .map(|call| call.operation.to_string())
                .collect();
            let list = if (1..=MOST_OPERATIONS_NAMED).contains(&operations.len()) {
                format!(": {}", operations.join(", "))
            } else {
                String::new()
            };
            let count = counted(failure.call.saturating_add(1), "operation");
            vec![
                Line::new(Style::Bad, "Wrong").then(format!(" after {count}{list}.")),
                Line::plain(format!("{}.", failure.words)),
            ]
        }
        (None, Verdict::Correct) => vec![Line::new(Style::Good, "Correct").then(" in every test.")],
        (None, Verdict::Wrong) => {
            vec![Line::new(Style::Bad, "Wrong").then(" in a test, but not in these operations.")]
        }
        (None, Verdict::Unclear) => vec![
            Line::new(Style::Warning, "Unclear")
                .then(": mazesh cannot tell whether this queue is correct."),
        ],
    };
    // The screen needs its lines for the mistake.
    let most =
        if recording.failure.is_some() && !recording.calls.is_empty() { 1 } else { usize::MAX };
    heading.into_iter().chain(notes(&recording.summary.notes).take(most)).collect()
}

/// The first says which methods were used. The others matter more.
pub(in crate::view) fn notes(notes: &[String]) -> impl Iterator<Item = Line> {
    notes
        .iter()
        .enumerate()
        .map(|(place, note)| Line::new(if place == 0 { Style::Dim } else { Style::Plain }, note))
}

pub fn moment(timeline: &Timeline, at: usize, space: Space) -> Vec<Block> {
    let is_last = at + 1 == timeline.moments.len()
        && timeline.fault.as_ref().is_some_and(|fault| fault.moment < at);
    under_title(title(timeline, at), timeline, at, is_last, space)
}

pub(super) fn under_title(
    title: Line,
    timeline: &Timeline,
    at: usize,
    is_last: bool,
    space: Space,
) -> Vec<Block> {
    let (picture, words) = (picture::draw(timeline, at), in_words(timeline, at));
    let listing = |most: usize| {
        let place = timeline.moments[at].place.as_ref()?;
        let source = Source {
            lines: timeline.lines_of(&place.file),
            signature: Some(timeline.signature_of(place).line),
            line: place.line,
            is_wrong: timeline.fault.as_ref().is_some_and(|fault| fault.moment == at),
        };
        code::listing(&source, most.max(FEWEST_CODE_LINES), space.width)
    };
    let lines = space.height.saturating_sub(OTHER_LINES);
    let body = match listing(lines) {
        None => picture,
        Some((code, width))
            if width + PICTURE_WIDTH.max(picture::width(timeline, at)) <= space.width =>
        {
            vec![listing::beside(code, picture)]
        }
        Some(_) => {
            let code = listing(lines.saturating_sub(PICTURE_HEIGHT));
            blocks![
                code.map(|(code, _)| Block::Code(code)),
                (lines > PICTURE_HEIGHT + FEWEST_CODE_LINES).then(Block::blank),
                picture
            ]
        }
    };
    let end = is_last.then(|| Line::new(Style::Dim, "This is the end of the recording."));
    let words = Block::Section(Height::CountsAs { least: 2, most: 4 }, blocks![words, end]);
    blocks![title, body, Block::blank(), words]
}

fn title(timeline: &Timeline, at: usize) -> Line {
    let recording = &timeline.recording;
    let name =
        timeline.source_line(at).map_or(recording.summary.class.clone(), |source| source.file);
    let title = Line::new(Style::Strong, text::shortened(&name));
    match timeline.call_at(at) {
        Some(call) => {
            let operation = text::shortened(&call.operation.to_string());
            title.then(format!(
                "  operation {} of {}: {operation}",
                timeline.calls_begun(at),
                recording.calls.len()
            ))
        }
        None => title,
    }
}

fn in_words(timeline: &Timeline, at: usize) -> Line {
    let (recording, moment) = (&timeline.recording, &timeline.moments[at]);
    let Some(call) = timeline.call_at(at) else {
        return Line::plain(match timeline.calls_begun(at) {
            0 => "This is a new queue.".into(),
            count => format!(
                "This is the queue after {}, which were not recorded.",
                counted(count, "operation")
            ),
        });
    };
    let fault = timeline.fault.as_ref().filter(|fault| fault.moment == at);
    let line = match (fault, &moment.place) {
        (Some(fault), _) => {
            return Line::new(Style::Bad, "It goes wrong here. ").then(spaced(&fault.sentences));
        }
        (_, None) => String::new(),
        (_, Some(place)) if moment.is_entry => format!("{} begins. ", place.function),
        (_, Some(place)) => match changes_in_words(timeline, at) {
            Some(changes) => format!("Line {} {changes}. ", place.line),
            None if timeline.is_end_of_call(at) => String::new(),
            None => format!("Line {} does not change the queue. ", place.line),
        },
    };
    if !timeline.is_end_of_call(at) {
        return Line::plain(line.trim_end());
    }
    let (line, method) = (Line::plain(line), &call.method);
    match (
        recording.failure.as_ref().filter(|failure| Some(failure.call) == moment.call),
        &call.error,
        &call.answer,
    ) {
        (Some(failure), ..) => line.and(Style::Bad, "Wrong: ").then(format!("{}.", failure.words)),
        _ if call.is_stopped => {
            line.then(format!("{method} takes too long to record, so the recording ends here."))
        }
        (_, Some(error), _) => line.then(format!("{method} ends with an error: {}", error.text)),
        (_, _, Some(answer)) if call.operation == Operation::Dequeue => {
            line.then(format!("{method} gives {}.", text::shortened(answer)))
        }
        (_, _, Some(answer)) => line.then(format!("{method} returns {}.", text::shortened(answer))),
        _ => line.and(Style::Dim, format!("This is the end of {method}.")),
    }
}
