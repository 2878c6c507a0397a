//! The lines that a step ran, worked out from its record.

use crate::search::algorithm::StepKind;
use crate::search::settings::{Marking, Settings};
use crate::search::step::{Neighbour, Outcome, Step};

/// A line of the search's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchLine {
    /// The lines above the loop, which have run by step 0.
    Start,
    WhileNotEmpty,
    Take,
    SkipIfSeen,
    MarkRoom,
    StopIfExit,
    ForEachNeighbour,
    IfOpenAndUnseen,
    MarkNeighbour,
    Add,
    ElseIfBetter,
    Replace,
    GiveUp,
}

impl SearchLine {
    pub const fn calls_the_queue(self) -> bool {
        matches!(self, Self::Take | Self::Add | Self::Replace)
    }
}

/// One run of a line.
#[derive(Clone, Copy, Debug)]
pub struct ExecutedLine {
    pub line: SearchLine,
    /// What a test decided.
    pub answer: Option<bool>,
    /// The neighbour that the `for` loop is at.
    pub neighbour: Option<Neighbour>,
}

pub fn beats(step: &Step, settings: Settings) -> Vec<ExecutedLine> {
    let run = |line| ExecutedLine { line, answer: None, neighbour: None };
    let test = |line, answer| ExecutedLine { answer: Some(answer), ..run(line) };
    let marks_late = settings.marking == Marking::Dequeue;

    let mut beats = vec![test(SearchLine::WhileNotEmpty, true), run(SearchLine::Take)];
    if settings.skips_repeats() {
        beats.push(test(SearchLine::SkipIfSeen, step.kind == StepKind::SkippedRepeat));
    }
    if step.kind != StepKind::SkippedRepeat {
        beats.extend(marks_late.then(|| run(SearchLine::MarkRoom)));
        beats.push(test(SearchLine::StopIfExit, step.kind == StepKind::FoundExit));
    }
    for &neighbour in step.neighbours() {
        let at_neighbour = |beat| ExecutedLine { neighbour: Some(neighbour), ..beat };
        let is_added = neighbour.outcome == Outcome::Enqueued;
        beats.push(at_neighbour(run(SearchLine::ForEachNeighbour)));
        beats.push(at_neighbour(test(SearchLine::IfOpenAndUnseen, is_added)));
        if is_added {
            beats.extend((!marks_late).then(|| at_neighbour(run(SearchLine::MarkNeighbour))));
            beats.push(at_neighbour(run(SearchLine::Add)));
        } else if settings.replaces_entries() {
            beats.push(at_neighbour(test(SearchLine::ElseIfBetter, neighbour.is_replaced())));
            beats.extend(neighbour.is_replaced().then(|| at_neighbour(run(SearchLine::Replace))));
        }
    }
    if step.queue_len == 0 && step.kind != StepKind::FoundExit {
        beats.extend([test(SearchLine::WhileNotEmpty, false), run(SearchLine::GiveUp)]);
    }
    beats
}
