//! Putting a question about the demo queue, and explaining its answer.

use super::by_hand::subject;
use super::subject::Subject;
use crate::demo::{Kind, Notation, Operation};
use crate::quiz::demo::{Question, Topic};
use crate::report::{Block, Code, blocks};
use crate::view::listing;

/// What is shown, and the question's words.
pub fn pose(question: &Question, notation: Notation) -> (Vec<Block>, String) {
    let (subject, [head, tail]) = (subject(&question.before, notation), notation.ends);
    let (body, words) = match &question.topic {
        Topic::Pointers(operations) => {
            let text = operations.iter().map(|operation| match operation {
                Operation::Enqueue(value) => format!("enqueue {}", value.text),
                Operation::Dequeue => "dequeue".into(),
            });
            let asked = match subject.kind() {
                Kind::Linked => format!("where do {head} and {tail} point?"),
                Kind::Tailless | Kind::Stack => format!("where does {head} point?"),
                Kind::Ring => format!("which slots are {head} and {tail}?"),
                Kind::Shift => "what is in slot 0, and what is size?".into(),
            };
            (subject.picture(), format!("After `{}`, {asked}", text.collect::<Vec<_>>().join("; ")))
        }
        Topic::NextLine => {
            let subject = Subject { is_beside_code: true, ..subject };
            let code = Code { is_numbered: true, ..subject.listing().code() };
            let body = vec![listing::beside(code, subject.picture())];
            (body, "The marked line has just run. Which line runs next?".into())
        }
    };
    (blocks![subject.title(), Block::blank(), body, Block::blank()], words)
}

/// What an answer looks like.
pub fn form_of_answer(question: &Question, notation: Notation) -> String {
    let null = notation.null();
    match (&question.topic, question.before.spec().kind()) {
        (Topic::NextLine, _) => "Give its number, or `end` if no line runs next".into(),
        (_, Kind::Linked) => format!("Give two values, such as `A {null}`"),
        (_, Kind::Tailless | Kind::Stack) => format!("Give a value, or `{null}`"),
        (_, Kind::Ring) => "Give two numbers, such as `0 2`".into(),
        (_, Kind::Shift) => format!("Give a value or `{null}`, and then a number"),
    }
}

/// The words that an answer may be made of.
pub fn possible_words(question: &Question, notation: Notation) -> Vec<String> {
    let numbers = |first: usize, last: usize| (first..=last).map(|number| number.to_string());
    let values = || question.values().chain([notation.null().into()]);
    match (&question.topic, question.before.spec().kind()) {
        (Topic::NextLine, _) => {
            let rows = subject(&question.before, notation).listing().code().rows;
            let last = rows.iter().filter_map(|row| row.number).max().unwrap_or(1);
            numbers(1, last).chain(["end".into()]).collect()
        }
        (_, Kind::Linked | Kind::Tailless | Kind::Stack) => values().collect(),
        (_, Kind::Ring) => numbers(0, question.values().len()).collect(),
        (_, Kind::Shift) => values().chain(numbers(0, question.values().len())).collect(),
    }
}

/// The words of the right answer.
pub fn answer(question: &Question, notation: Notation) -> Vec<&str> {
    question.answer.iter().map(|word| word.as_deref().unwrap_or(notation.null())).collect()
}

/// Why the answer is what it is.
pub fn explain(question: &Question, notation: Notation) -> Vec<Block> {
    let subject = subject(&question.after, notation);
    match question.topic {
        Topic::Pointers(_) => subject.picture(),
        Topic::NextLine => blocks![subject.line_in_words()],
    }
}
