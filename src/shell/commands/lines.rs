//! A line at a time: `next`, `into` and `prev`.

use super::{by_hand, recorded};
use crate::report::Report;
use crate::search::lines::StepMode;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{CommandResult, Stop};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{advance, json};
use crate::view::search_lines;

pub const NEXT: Command = Command {
    name: "next",
    mistaken_for: &["n", "line"],
    usage: "next [N]",
    summary: "run one line of the code, or N; Enter repeats it",
    details: || NEXT_DETAILS.into(),
    example: "next 3",
    repeats_on_enter: true,
    parse: |words, _| parse(words, |shell, count| forward(shell, StepMode::Over, count)),
    ..Command::BLANK
};

const NEXT_DETAILS: &str = "\
At the prompt `demo>` it runs the code of the demo queue, after `mazesh watch` your own code, and \
otherwise the code of the search. ▶ marks the line that has just run. `set language` chooses the language.";

pub const INTO: Command = Command {
    name: "into",
    usage: "into [N]",
    summary: "like `next`, but also run each line of the queue's code",
    example: "into 3",
    repeats_on_enter: true,
    parse: |words, _| parse(words, |shell, count| forward(shell, StepMode::Into, count)),
    ..Command::BLANK
};

pub const PREV: Command = Command {
    name: "prev",
    mistaken_for: &["previous"],
    usage: "prev [N]",
    summary: "go back one line, or N; Enter repeats it",
    details: || {
        "At the prompt `demo>`, it goes back to the start of the last `enqueue` or `dequeue`, and `back` goes further.".into()
    },
    example: "prev 2",
    repeats_on_enter: true,
    parse: |words, _| parse(words, backward),
    ..Command::BLANK
};

fn parse(words: &mut Words<'_>, work: fn(&mut Shell, u64) -> CommandResult) -> Parsed<Action> {
    let count = words.number_or(1, "how many lines")?;
    Ok(Action::new(InScript::LastingIfDemo, move |shell| work(shell, count)))
}

fn forward(shell: &mut Shell, mode: StepMode, count: u64) -> CommandResult {
    if let Some(report) =
        recorded::show_if_active(shell, |watched| watched.next(count, mode == StepMode::Into))
    {
        return Ok(report);
    }
    match shell.session.active_demo() {
        Some(demo) if demo.is_running() => Ok(run_demo_lines(shell, count)),
        Some(_) => Ok(show_demo_line(shell).and_sentence(NO_LINE_TO_RUN)),
        None => {
            advance::by_lines(shell, mode, count)?;
            show_search_line(shell)
        }
    }
}

const NO_LINE_TO_RUN: &str =
    "There is no line to run. Try `set pace line`, then `enqueue X` or `dequeue`.";

/// A queue that has had no operation has no code to show.
fn show_demo_line(shell: &mut Shell) -> Report {
    if shell.session.switch_to_demo().operations().is_empty() {
        return by_hand::show_current(shell);
    }
    by_hand::show_line(shell)
}

fn run_demo_lines(shell: &mut Shell, count: u64) -> Report {
    let demo = shell.session.switch_to_demo();
    let known = demo.dequeued().len();
    demo.run_lines(count);
    let dequeued = (demo.dequeued().len() > known).then(|| ("dequeued", json::dequeued(demo)));
    let mut report = by_hand::show_line(shell);
    report.fields.splice(..0, dequeued);
    report
}

fn backward(shell: &mut Shell, count: u64) -> CommandResult {
    if let Some(report) = recorded::show_if_active(shell, |watched| watched.prev(count)) {
        return Ok(report);
    }
    if shell.session.active_demo().is_none() {
        advance::back_by_lines(shell, count)?;
        return show_search_line(shell);
    }
    shell.session.switch_to_demo().take_back_lines(count);
    Ok(show_demo_line(shell))
}

fn show_search_line(shell: &mut Shell) -> CommandResult {
    if shell.session.search()?.midstep().is_none() {
        // No line was run, so this finds the last one of the last step.
        advance::back_by_lines(shell, 0)?;
    }
    let (search, appearance) = (shell.session.search()?, shell.session.appearance);
    let line = shell.field("line", || {
        let (routine, listing) = search_lines::running_code(search, appearance.notation);
        json::line(routine, &listing)
    });
    let view = search_lines::draw(search, appearance, &*shell.host).map_err(Stop::while_showing)?;
    Ok(Report::new(shell.session.keep_view_of_search(view)).with(line))
}
