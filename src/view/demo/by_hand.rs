//! The screens of the queue that is worked by hand.

use super::subject::Subject;
use super::summary;
use crate::demo::{Demo, DemoQueue, Value, code};
use crate::view::listing::{self, Listing};
use crate::view::{Line, Screen, Style, Text};

/// Lines for the title, the sentence and the space around the picture.
const FRAME: usize = 6;

fn label(value: &Value) -> Line {
    Line::new(Style::Value, &value.text)
}

pub fn subject(queue: &DemoQueue<Value>) -> Subject<'_, Value> {
    Subject::at_rest(queue, &label)
}

fn framed(subject: &Subject<'_, Value>, body: Text, sentence: Line) -> Text {
    [vec![subject.title(), Line::default()], body, vec![Line::default(), sentence]].concat()
}

/// The queue after a whole command.
pub fn after_command(demo: &Demo, screen: Screen) -> Text {
    // Of several operations, only the last one's changes are known.
    let subject = Subject { shows_changes: demo.operations().len() == 1, ..subject(demo.queue()) };
    framed(&subject, subject.picture(screen.less(FRAME)), summary::of_command(demo, &subject))
}

/// The queue as it stands, and what would leave it next.
pub fn at_rest(demo: &Demo, screen: Screen) -> Text {
    let subject = subject(demo.queue());
    framed(&subject, subject.picture(screen.less(FRAME)), summary::of_peek(&subject))
}

/// The queue beside its code, at the line that has just run.
pub fn at_line(demo: &Demo, screen: Screen) -> Text {
    let subject = subject(demo.queue()).beside_code();
    let mut sentence = subject.line_in_words();
    if !demo.queue().is_running() {
        sentence =
            sentence.and(Style::Dim, format!(" That ends {}.", demo.queue().routine().name()));
    }
    framed(&subject, subject.code_and_picture(screen.less(FRAME)), sentence)
}

/// A new queue. One with a bug stands beside the code that is wrong.
pub fn introduction(demo: &Demo, screen: Screen) -> Text {
    let (subject, design) = (subject(demo.queue()), demo.queue().spec());
    let picture = |screen| subject.picture(screen);
    let Some(bug) = design.bug() else {
        let sentence = format!("An empty queue: {}.", design.kind().about());
        return framed(&subject, picture(screen.less(FRAME)), Line::prose(sentence));
    };
    let (signature, lines) =
        (code::signature(design, bug.routine()), code::lines(design, bug.routine()));
    let code = Listing::new(signature, lines, screen).text();
    let advice = match bug.commands_to_reproduce(design.capacity() as usize) {
        Some(commands) => format!("To see it do harm: `{commands}`."),
        None => "It does no harm until every slot is in use.".into(),
    };
    framed(&subject, listing::beside(code, screen.less(FRAME), picture), Line::prose(advice))
}
