//! The views of the queue that is worked by hand.

use super::subject::Subject;
use super::summary;
use crate::demo::{Demo, DemoQueue, Notation, Value, code};
use crate::report::{Block, Height, Line, NodeId, Separator, Style, blocks};
use crate::view::listing::{self, Listing};
use crate::view::queue;

pub fn subject(queue: &DemoQueue<Value>, notation: Notation) -> Subject<'_, Value> {
    Subject::at_rest(queue, notation, &|value| Line::new(Style::Value, &value.text), &|_, link| {
        NodeId::Link(link.number())
    })
}

/// Three lines are kept for the `sentence`, so that the picture does not change with its length.
fn framed(subject: &Subject<'_, Value>, body: Vec<Block>, sentence: Line) -> Vec<Block> {
    let sentence = Block::Section(Height::CountsAs { least: 3, most: 3 }, blocks![sentence]);
    blocks![subject.title(), Block::blank(), body, Block::blank(), sentence]
}

/// The queue after a whole command.
pub fn after_command(demo: &Demo, notation: Notation) -> Vec<Block> {
    // Of several operations, only the last one's changes are known.
    let subject =
        Subject { shows_changes: demo.operations().len() == 1, ..subject(demo.queue(), notation) };
    framed(&subject, subject.picture(), summary::of_command(demo, &subject))
}

/// The queue as it stands, and what would leave it next.
pub fn at_rest(demo: &Demo, notation: Notation) -> Vec<Block> {
    let subject = subject(demo.queue(), notation);
    framed(&subject, subject.picture(), summary::of_peek(&subject))
}

/// The queue as it is now: beside its code, if an operation is not finished.
pub fn current(demo: &Demo, notation: Notation) -> Vec<Block> {
    if demo.is_running() { at_line(demo, notation) } else { at_rest(demo, notation) }
}

/// The first `count` values, in the order in which they will leave.
pub fn list(demo: &Demo, count: usize, notation: Notation) -> Vec<Block> {
    let (subject, [head, tail]) = (subject(demo.queue(), notation), notation.ends);
    let order = if demo.queue().len() == 0 {
        "  empty".into()
    } else {
        format!("  from {head} to {tail}:")
    };
    let values = demo.queue().values().take(count).map(subject.label);
    blocks![
        subject.title(),
        Line::plain(order),
        Block::list(Line::plain("  "), values, Separator::Spaces(2)),
        queue::left_out(demo.queue().len().saturating_sub(count))
    ]
}

/// The queue beside its code, at the line that has just run.
pub fn at_line(demo: &Demo, notation: Notation) -> Vec<Block> {
    let subject = subject(demo.queue(), notation).beside_code();
    let mut sentence = subject.line_in_words();
    if !demo.queue().is_running() {
        sentence = sentence
            .and(Style::Dim, format!(" This is the end of {}.", demo.queue().routine().name()));
    }
    framed(&subject, vec![listing::beside(subject.listing().code(), subject.picture())], sentence)
}

/// A new queue. One with a bug stands beside the code that is wrong.
pub fn introduction(demo: &Demo, notation: Notation) -> Vec<Block> {
    let (subject, spec) = (subject(demo.queue(), notation), demo.queue().spec());
    let Some(bug) = spec.bug() else {
        return framed(
            &subject,
            subject.picture(),
            Line::prose(format!("An empty queue: {}.", spec.kind().about())),
        );
    };
    let code = Listing::new(
        code::signature(spec, bug.routine()),
        code::lines(spec, bug.routine()),
        notation,
    )
    .code();
    let advice = match bug.commands_to_reproduce(spec.capacity() as usize) {
        Some(commands) => format!("This queue goes wrong after `{commands}`."),
        None => "Nothing goes wrong until the array is full.".into(),
    };
    framed(&subject, vec![listing::beside(code, subject.picture())], Line::prose(advice))
}
