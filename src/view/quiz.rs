//! Putting a quiz question, and explaining its answer.

use super::terms::Terms;
use super::{Framing, Line, Screen, Style, Text, View, narrate, queue, search};
use crate::maze::Room;
use crate::quiz::{Question, Topic};
use crate::search::{FrontierKind, Search};

pub fn pose(question: &Question, before: &Search, number: u32, total: u32, screen: Screen) -> Text {
    let Terms { noun, front, back, .. } = Terms::of(before);
    let order = before.settings().order;
    let wording = match question.topic {
        Topic::Dequeued => format!("Which room comes off the {noun} next?"),
        Topic::Enqueued => format!("Which rooms does the next step add, trying {order}?"),
        Topic::QueueAfter => {
            format!("What waits after the next step, {front} to {back}, trying {order}?")
        }
    };
    let mut text = vec![Line::default()];
    text.extend(search::board(before, View::Queue, Framing::default(), screen.less(3)));
    text.push(Line::new(Style::Strong, format!("Question {number} of {total}. ")).then(wording));
    text
}

pub fn mark(question: &Question, answer: &[Room], before: &Search, screen: Screen) -> Text {
    if answer == question.answer {
        return vec![Line::new(Style::Good, "Right.")];
    }
    let rooms: Vec<String> = question.answer.iter().map(Room::to_string).collect();
    let right = if rooms.is_empty() { "none".to_owned() } else { rooms.join(" ") };
    let is_shuffled =
        answer.len() == rooms.len() && question.answer.iter().all(|room| answer.contains(room));
    let rule = match (question.topic, before.settings().frontier) {
        (Topic::Dequeued, FrontierKind::Queue) => {
            "A queue gives up the room at its head, which has waited longest."
        }
        (Topic::Dequeued, FrontierKind::Stack) => {
            "A stack gives up the room on top, which came last."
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
    };
    let mut text = vec![
        Line::new(Style::Bad, "Not quite.").then(format!(" The answer is {right}.")),
        Line::plain(rule),
    ];
    text.extend(narrate::step(&question.after, &question.step, screen));
    text.push(queue::line(&question.after, screen));
    text
}
