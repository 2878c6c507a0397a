//! Putting a question about the search, and explaining its answer.

use std::fmt::Display;
use std::rc::Rc;

use super::terms::Terms;
use super::{Appearance, View, narrate, queue, search};
use crate::demo::Notation;
use crate::maze::Room;
use crate::quiz::search::{Question, Topic};
use crate::report::{Block, Framing, Line, Style, blocks};
use crate::search::{FrontierKind, Search};
use crate::text::{grouped, spaced};

/// What is shown, and the question's words.
pub fn pose(
    question: &Question,
    before: &Rc<Search>,
    appearance: Appearance,
) -> (Vec<Block>, String) {
    let terms @ Terms { noun, taken, added, .. } = Terms::of(before);
    let [front, back] = terms.ends(appearance.notation);
    let order = format!("Neighbours are checked in the order {}.", before.settings().order);
    let wording = match question.topic {
        Topic::Dequeued { step } => format!(
            "Step {} is next. Which room is {taken} in step {}? {order}",
            grouped(before.steps() + 1),
            grouped(step)
        ),
        Topic::Enqueued => format!("Which rooms are {added} in the next step? {order}"),
        Topic::QueueAfter => {
            format!("What is in the {noun} after the next step, from {front} to {back}? {order}")
        }
    };
    (search::board(before, View::Queue, Framing::default(), appearance), wording)
}

/// The verdict on an answer. A wrong one gets the `right` one, and the `explanation`.
pub fn verdict(is_right: bool, right: &[impl Display], explanation: Vec<Block>) -> Vec<Block> {
    if is_right {
        return blocks![Line::new(Style::Good, "Correct.")];
    }
    let right = if right.is_empty() { "none".to_owned() } else { spaced(right) };
    let verdict = Line::new(Style::Bad, "Wrong.").then(format!(" The answer is {right}."));
    blocks![verdict, explanation]
}

/// Why the `answer` that was given is not the right one.
pub fn explain(question: &Question, answer: &[Room], notation: Notation) -> Vec<Block> {
    let is_shuffled = answer.len() == question.answer.len()
        && question.answer.iter().all(|room| answer.contains(room));
    let rule = match (question.topic, question.after.settings().frontier) {
        (Topic::Dequeued { .. }, FrontierKind::Queue) => {
            "The rooms in the queue leave first, in order. New rooms leave after them."
        }
        (Topic::Dequeued { .. }, FrontierKind::Stack) => "A stack always removes its newest room.",
        (Topic::Dequeued { .. }, FrontierKind::Heap(_)) => {
            "The room with the lowest priority leaves first. In a tie, the oldest leaves first."
        }
        (Topic::Enqueued, _) if is_shuffled => {
            "These are the correct rooms, but in the wrong order."
        }
        (Topic::Enqueued, _) => {
            "A neighbour is added if it is not a wall, and is not marked as visited."
        }
        (Topic::QueueAfter, FrontierKind::Queue) => {
            "The oldest room leaves. The others keep their order, and new rooms go after them."
        }
        (Topic::QueueAfter, FrontierKind::Stack) => {
            "The top room leaves. Then each new room goes on the top."
        }
        (Topic::QueueAfter, FrontierKind::Heap(_)) => {
            "The first room leaves. The others are in order of priority, and in a tie, of age."
        }
    };
    blocks![
        Line::plain(rule),
        narrate::step(&question.after, &question.step),
        queue::in_brief(&question.after, notation)
    ]
}
