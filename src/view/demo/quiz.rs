//! Putting a question about the demo queue, and explaining its answer.

use super::by_hand::subject;
use super::subject::Subject;
use crate::demo::{Kind, Language, Operation};
use crate::quiz::demo::{Question, Topic};
use crate::report::{Block, Code, blocks};
use crate::view::listing;

/// What is shown, and the question's words.
pub fn pose(question: &Question, language: Language) -> (Vec<Block>, String) {
    let subject = subject(&question.before);

    let (body, words) = match &question.topic {
        Topic::Pointers(operations) => {
            let text = operations.iter().map(|operation| match operation {
                Operation::Enqueue(value) => format!("enqueue {}", value.text),
                Operation::Dequeue => "dequeue".into(),
            });
            let asked = match subject.kind() {
                Kind::Linked => "where do head and tail point?",
                Kind::Tailless | Kind::Stack => "where does head point?",
                Kind::Ring => "which slots are head and tail?",
                Kind::Shift => "what is in slot 0, and what is size?",
            };
            (subject.picture(), format!("After `{}`, {asked}", text.collect::<Vec<_>>().join("; ")))
        }
        Topic::NextLine => {
            let subject = Subject { is_beside_code: true, ..subject };
            let code = Code { is_numbered: true, ..subject.listing(language).code() };
            let body = vec![listing::beside(code, subject.picture())];
            (body, "The marked test has just been made. Which line runs next?".into())
        }
    };
    (blocks![subject.title(), Block::blank(), body, Block::blank()], words)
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
pub fn explain(question: &Question) -> Vec<Block> {
    let subject = subject(&question.after);
    match question.topic {
        Topic::Pointers(_) => subject.picture(),
        Topic::NextLine => blocks![subject.line_in_words()],
    }
}
