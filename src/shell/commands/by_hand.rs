//! Working the demo queue: `enqueue`, `dequeue` and `peek`.

use super::recorded;
use crate::grade::watch::Operation;
use crate::report::{Block, Field, Report};
use serde_json::Value;

use crate::demo::{Demo, MOST_VALUES, Notation};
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
    summary: "add values to the demo queue",
    details: || ENQUEUE_DETAILS.into(),
    example: "enqueue A B C",
    parse: parse_enqueue,
    ..Command::BLANK
};

const ENQUEUE_DETAILS: &str = "\
The demo queue needs no maze. It holds up to 10,000 values. Put a value in quotes if it contains \
a space, ; or #. After `set pace line`, each Enter runs one line of the code.";

fn parse_enqueue(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let mut values = Vec::new();
    while values.is_empty() || words.peek().is_some() {
        let value = words.text("a value, as in `enqueue A B C`")?;
        values.push(text::printable(&value).into_owned());
    }
    Ok(Action::new(InScript::LastingIfDemo, move |shell| enqueue(shell, &values)))
}

fn enqueue(shell: &mut Shell, values: &[String]) -> CommandResult {
    if let Some(result) =
        recorded::by_hand(shell, values.iter().cloned().map(Operation::Enqueue).collect())
    {
        return result;
    }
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
    summary: "remove the oldest value, or the N oldest",
    details: || "It is not an error to dequeue from an empty queue.".into(),
    example: "dequeue 2",
    parse: |words, _| {
        let count = words.count_or(1, 0..=MOST_VALUES, "how many values")?;
        Ok(Action::new(InScript::LastingIfDemo, move |shell| dequeue(shell, count)))
    },
    ..Command::BLANK
};

fn dequeue(shell: &mut Shell, count: usize) -> CommandResult {
    if let Some(result) = recorded::by_hand(shell, vec![Operation::Dequeue; count]) {
        return result;
    }
    let may_mean_the_maze = shell.session.demo.is_none() && shell.session.loaded.is_some();
    shell.session.switch_to_demo().begin_dequeues(count);
    let mut report = go_on(shell);
    if may_mean_the_maze {
        report = report.and_sentence("To dequeue a room of the maze, type `step`.");
    }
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
pub fn show(shell: &mut Shell, view: impl FnOnce(&Demo, Notation) -> Vec<Block>) -> Report {
    let notation = shell.session.appearance.notation;
    let blocks = view(shell.session.switch_to_demo(), notation);
    Report::new(shell.session.keep_view(blocks)).with(field(shell))
}

/// The demo queue for a program to read, if the prompt is `demo>`.
pub fn field(shell: &Shell) -> Option<Field> {
    let demo = shell.session.active_demo()?;
    shell.field("demo", || json::demo(demo))
}

/// The demo queue beside its code.
pub fn show_line(shell: &mut Shell) -> Report {
    let (notation, queue) =
        (shell.session.appearance.notation, shell.session.switch_to_demo().queue());
    let line = json::line(queue.routine().name(), &by_hand::subject(queue, notation).listing());
    show(shell, by_hand::at_line).with([("line", line)])
}

/// The demo queue as it is now.
pub fn show_current(shell: &mut Shell) -> Report {
    if shell.session.switch_to_demo().is_running() {
        return show_line(shell);
    }
    show(shell, by_hand::at_rest)
}

pub const PEEK: Command = Command {
    name: "peek",
    mistaken_for: &["front", "head", "top"],
    usage: "peek",
    summary: "show the oldest value, but do not remove it",
    example: "peek",
    parse: |_, _| Ok(Action::new(InScript::Lasting, peek)),
    ..Command::BLANK
};

fn peek(shell: &mut Shell) -> CommandResult {
    if shell.session.active_recording().is_some() {
        return Err(fail("`peek` is for the demo queue. `queue` shows all that is in yours"));
    }
    let demo = shell.session.switch_to_demo();
    demo.finish();
    let head = demo.queue().values().next().map_or(Value::Null, |value| json::string(&value.text));
    Ok(show(shell, by_hand::at_rest).with([("peeked", head)]))
}
