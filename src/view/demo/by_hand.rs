//! The views of the queue that is worked by hand.

use super::subject::Subject;
use super::summary;
use crate::demo::{Demo, DemoQueue, Language, Value, code};
use crate::report::{Block, Height, Line, NodeId, Style, blocks};
use crate::view::listing::{self, Listing};

pub fn subject(queue: &DemoQueue<Value>) -> Subject<'_, Value> {
    Subject::at_rest(queue, &|value| Line::new(Style::Value, &value.text), &|_, link| {
        NodeId::Link(link.number())
    })
}

/// Three lines are kept for the `sentence`, so that the picture does not change with its length.
fn framed(subject: &Subject<'_, Value>, body: Vec<Block>, sentence: Line) -> Vec<Block> {
    let sentence = Block::Section(Height::CountsAs { least: 3, most: 3 }, blocks![sentence]);
    blocks![subject.title(), Block::blank(), body, Block::blank(), sentence]
}

/// The queue after a whole command.
pub fn after_command(demo: &Demo) -> Vec<Block> {
    // Of several operations, only the last one's changes are known.
    let subject = Subject { shows_changes: demo.operations().len() == 1, ..subject(demo.queue()) };
    framed(&subject, subject.picture(), summary::of_command(demo, &subject))
}

/// The queue as it stands, and what would leave it next.
pub fn at_rest(demo: &Demo) -> Vec<Block> {
    let subject = subject(demo.queue());
    framed(&subject, subject.picture(), summary::of_peek(&subject))
}

/// The queue beside its code, at the line that has just run.
pub fn at_line(demo: &Demo, language: Language) -> Vec<Block> {
    let subject = subject(demo.queue()).beside_code();
    let mut sentence = subject.line_in_words();
    if !demo.queue().is_running() {
        sentence =
            sentence.and(Style::Dim, format!(" That ends {}.", demo.queue().routine().name()));
    }
    framed(
        &subject,
        vec![listing::beside(subject.listing(language).code(), subject.picture())],
        sentence,
    )
}

/// A new queue. One with a bug stands beside the code that is wrong.
pub fn introduction(demo: &Demo, language: Language) -> Vec<Block> {
    let (subject, spec) = (subject(demo.queue()), demo.queue().spec());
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
        language,
    )
    .code();
    let advice = match bug.commands_to_reproduce(spec.capacity() as usize) {
        Some(commands) => format!("To see it do harm: `{commands}`."),
        None => "It does no harm until every slot is in use.".into(),
    };
    framed(&subject, vec![listing::beside(code, subject.picture())], Line::prose(advice))
}
