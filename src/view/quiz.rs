//! Putting a question about the search, and explaining its answer.

use std::fmt::Display;
use std::rc::Rc;

use super::terms::Terms;
use super::{View, narrate, queue, search};
use crate::maze::Room;
use crate::quiz::search::{Question, Topic};
use crate::report::{Block, Framing, Line, Style, blocks};
use crate::search::{FrontierKind, Search};
use crate::text::{grouped, spaced};

/// What is shown, and the question's words.
pub fn pose(question: &Question, before: &Rc<Search>, has_nodes: bool) -> (Vec<Block>, String) {
    let Terms { noun, front, back, .. } = Terms::of(before);
    let order = before.settings().order;
    let wording = match question.topic {
        Topic::Dequeued { step } => format!(
            "Step {} is next. Which room comes off the {noun} in step {}, trying {order}?",
            grouped(before.steps() + 1),
            grouped(step)
        ),
        Topic::Enqueued => format!("Which rooms does the next step add, trying {order}?"),
        Topic::QueueAfter => {
            format!("What waits after the next step, {front} to {back}, trying {order}?")
        }
    };
    (search::board(before, View::Queue, Framing::default(), has_nodes), wording)
}

/// The verdict on an answer. A wrong one gets the `right` one, and the `explanation`.
pub fn verdict(is_right: bool, right: &[impl Display], explanation: Vec<Block>) -> Vec<Block> {
    if is_right {
        return blocks![Line::new(Style::Good, "Right.")];
    }
    let right = if right.is_empty() { "none".to_owned() } else { spaced(right) };
    let verdict = Line::new(Style::Bad, "Not quite.").then(format!(" The answer is {right}."));
    blocks![verdict, explanation]
}

/// Why the `answer` that was given is not the right one.
pub fn explain(question: &Question, answer: &[Room]) -> Vec<Block> {
    let is_shuffled = answer.len() == question.answer.len()
        && question.answer.iter().all(|room| answer.contains(room));
    let rule = match (question.topic, question.after.settings().frontier) {
        (Topic::Dequeued { .. }, FrontierKind::Queue) => {
            "The rooms that wait leave first, and then the first to join behind them."
        }
        (Topic::Dequeued { .. }, FrontierKind::Stack) => {
            "A stack gives up the room that came last, however long the others have waited."
        }
        (Topic::Dequeued { .. }, FrontierKind::Heap(_)) => {
            "A new room leaves after those whose priority is no higher, and before the rest."
        }
        (Topic::Enqueued, _) if is_shuffled => {
            "Those are the rooms, but the neighbours are tried in a fixed order."
        }
        (Topic::Enqueued, _) => "A neighbour is added unless it is a wall or is already marked.",
        (Topic::QueueAfter, FrontierKind::Queue) => {
            "The head leaves, the rest keep their order, and new rooms join at the tail."
        }
        (Topic::QueueAfter, FrontierKind::Stack) => {
            "The top leaves, and each new room goes on top of the last."
        }
        (Topic::QueueAfter, FrontierKind::Heap(_)) => {
            "The first leaves. The rest stand by priority, and of equals the oldest is first."
        }
    };
    blocks![
        Line::plain(rule),
        narrate::step(&question.after, &question.step),
        queue::in_brief(&question.after)
    ]
}
