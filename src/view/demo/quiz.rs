//! Putting a question about the demo queue, and explaining its answer.

use super::by_hand::subject;
use super::subject::Subject;
use crate::demo::{Kind, Operation};
use crate::quiz::demo::{Question, Topic};
use crate::view::{Line, Screen, Text, listing};

/// Lines for the title, the question and the space between them.
const FRAME: usize = 7;

/// What is shown, and the question's words.
pub fn pose(question: &Question, screen: Screen) -> (Text, String) {
    let subject = subject(&question.before);
    let screen = screen.less(FRAME);
    let (body, words) = match &question.topic {
        Topic::Pointers(operations) => {
            let spelled = operations.iter().map(|operation| match operation {
                Operation::Enqueue(value) => format!("enqueue {}", value.text),
                Operation::Dequeue => "dequeue".into(),
            });
            let asked = match subject.kind() {
                Kind::Linked => "where do head and tail point?",
                Kind::Tailless | Kind::Stack => "where does head point?",
                Kind::Ring => "which slots are head and tail?",
                Kind::Shift => "what is in slot 0, and what is size?",
            };
            (
                subject.picture(screen),
                format!("After `{}`, {asked}", spelled.collect::<Vec<_>>().join("; ")),
            )
        }
        Topic::NextLine => {
            let subject = Subject { is_beside_code: true, ..subject };
            let body = listing::beside(subject.listing(screen).numbered(), screen, |screen| {
                subject.picture(screen)
            });
            (body, "The marked test has just been made. Which line runs next?".into())
        }
    };
    ([vec![subject.title(), Line::default()], body, vec![Line::default()]].concat(), words)
}

/// How an answer is to be typed.
pub fn form_of_answer(question: &Question) -> &'static str {
    match (&question.topic, question.before.spec().kind()) {
        (Topic::NextLine, _) => "Type its number, or `end` if none does",
        (_, Kind::Linked) => "Type two values, with `none` for no node",
        (_, Kind::Tailless | Kind::Stack) => "Type a value, or `none`",
        (_, Kind::Ring) => "Type two numbers",
        (_, Kind::Shift) => "Type a value or `none`, and a number",
    }
}

/// Why the answer is what it is.
pub fn explain(question: &Question, screen: Screen) -> Text {
    let subject = subject(&question.after);
    match question.topic {
        Topic::Pointers(_) => subject.picture(screen.less(FRAME)),
        Topic::NextLine => vec![subject.line_in_words()],
    }
}
