//! Working the demo queue: `enqueue`, `dequeue` and `peek`.

use crate::report::{Block, Report};
use serde_json::Value;

use crate::demo::{Demo, MOST_VALUES};
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::{CommandResult, fail};
use crate::shell::json;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text::{self, grouped};
use crate::view::Pace;
use crate::view::demo::by_hand;

pub const ENQUEUE: Command = Command {
    name: "enqueue",
    mistaken_for: &["push", "add", "offer", "append", "insert"],
    usage: "enqueue VALUE ...",
    summary: "add values at the tail of the demo queue",
    details: || ENQUEUE_DETAILS.into(),
    example: "enqueue A B C",
    parse: parse_enqueue,
    ..Command::BLANK
};

const ENQUEUE_DETAILS: &str = "\
The demo queue needs no maze, and holds up to 10,000 values. Quote a value that has a \
space, ; or #. After `set pace line` it stops before its first line, and Enter runs one.";

fn parse_enqueue(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let mut values = Vec::new();
    while values.is_empty() || words.peek().is_some() {
        let value = words.text("a value, as in `enqueue A B C`")?;
        values.push(text::printable(&value).into_owned());
    }
    Ok(Action::new(InScript::Lasting, move |shell| enqueue(shell, &values)))
}

fn enqueue(shell: &mut Shell, values: &[String]) -> CommandResult {
    let held = shell.session.demo.as_ref().map_or(0, Demo::held_once_done);
    if held + values.len() > MOST_VALUES {
        let (total, limit) = (grouped((held + values.len()) as u64), grouped(MOST_VALUES as u64));
        return Err(fail(format!(
            "the demo queue would hold {total} values, which is over the limit of {limit}"
        )));
    }
    shell.session.switch_to_demo().begin_enqueues(values);
    Ok(go_on(shell))
}

pub const DEQUEUE: Command = Command {
    name: "dequeue",
    mistaken_for: &["pop", "poll", "remove", "deque"],
    usage: "dequeue [N]",
    summary: "take one value from its head, or N",
    details: || "On an empty queue it says so, and is no error.".into(),
    example: "dequeue 2",
    parse: |words, _| {
        let count = words.count_or(1, 0..=MOST_VALUES, "how many values")?;
        Ok(Action::new(InScript::Lasting, move |shell| dequeue(shell, count)))
    },
    ..Command::BLANK
};

fn dequeue(shell: &mut Shell, count: usize) -> CommandResult {
    shell.session.switch_to_demo().begin_dequeues(count);
    let report = go_on(shell);
    Ok(report.with([("dequeued", json::dequeued(shell.session.switch_to_demo()))]))
}

/// Runs the command that has just begun, or leaves it to `next`.
fn go_on(shell: &mut Shell) -> Report {
    let (pace, demo) = (shell.session.appearance.pace, shell.session.switch_to_demo());
    if pace == Pace::Line && demo.is_running() {
        return show_line(shell);
    }
    demo.finish();
    show(shell, by_hand::after_command)
}

/// A report with that `view` of the demo queue.
pub fn show(shell: &mut Shell, view: impl FnOnce(&Demo) -> Vec<Block>) -> Report {
    let (wants_fields, demo) = (shell.front_end.wants_fields, shell.session.switch_to_demo());
    let (field, blocks) = (wants_fields.then(|| ("demo", json::demo(demo))), view(demo));
    Report::new(shell.session.keep_view(blocks)).with(field)
}

/// The demo queue beside its code.
pub fn show_line(shell: &mut Shell) -> Report {
    let (language, queue) =
        (shell.session.appearance.language, shell.session.switch_to_demo().queue());
    let line = json::line(queue.routine().name(), &by_hand::subject(queue).listing(language));
    show(shell, |demo| by_hand::at_line(demo, language)).with([("line", line)])
}

pub const PEEK: Command = Command {
    name: "peek",
    mistaken_for: &["front", "head", "top"],
    usage: "peek",
    summary: "name the value at its head, and leave it there",
    example: "peek",
    parse: |_, _| Ok(Action::new(InScript::Lasting, peek)),
    ..Command::BLANK
};

fn peek(shell: &mut Shell) -> CommandResult {
    let demo = shell.session.switch_to_demo();
    demo.finish();
    let head = demo.queue().values().next().map_or(Value::Null, |value| json::string(&value.text));
    Ok(show(shell, by_hand::at_rest).with([("peeked", head)]))
}
