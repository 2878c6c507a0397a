//! A line at a time: `next`, `into` and `prev`.

use super::by_hand;
use crate::demo::Demo;
use crate::report::Report;
use crate::search::lines::StepMode;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::shell::{advance, json};
use crate::view::{Pace, search_lines};

pub const NEXT: Command = Command {
    name: "next",
    mistaken_for: &["n", "line"],
    usage: "next [N]",
    summary: "run one line of the code, or N; Enter does it again",
    details: || NEXT_DETAILS.into(),
    example: "next 3",
    repeats_on_enter: true,
    parse: |words, _| parse(words, |shell, count| forward(shell, StepMode::Over, count)),
    ..Command::BLANK
};

const NEXT_DETAILS: &str = "\
The code is the search's. After `set pace line` and an `enqueue` or a `dequeue` it is the \
demo queue's, until the maze is drawn again. ▶ marks the line that has just run, and \
`set language` says how it is written. `step` finishes a step that is under way.";

pub const INTO: Command = Command {
    name: "into",
    usage: "into [N]",
    summary: "the same, but follow a call into the queue's own code",
    example: "into 3",
    repeats_on_enter: true,
    parse: |words, _| parse(words, |shell, count| forward(shell, StepMode::Into, count)),
    ..Command::BLANK
};

pub const PREV: Command = Command {
    name: "prev",
    mistaken_for: &["previous"],
    usage: "prev [N]",
    summary: "take back one line, or N; Enter does it again",
    details: || {
        "On the demo queue it goes back as far as the last `enqueue` or `dequeue` typed.".into()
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

/// The demo queue, if it is on screen and has been given a command whose lines can be shown.
fn demo_with_lines(shell: &Shell) -> CommandResult<Option<&Demo>> {
    let demo = shell.session.demo_on_screen().filter(|demo| !demo.operations().is_empty());
    if demo.is_none() && shell.session.loaded.is_none() {
        return Err(fail(
            "no code is running; try `set pace line; enqueue A`, or `load yard` first",
        ));
    }
    Ok(demo)
}

fn forward(shell: &mut Shell, mode: StepMode, count: u64) -> CommandResult {
    let has_maze = shell.session.loaded.is_some();
    // At this pace a finished command shows no code, so the code meant is the search's.
    let is_whole = shell.session.appearance.pace == Pace::Whole;
    match demo_with_lines(shell)?.map(Demo::is_running) {
        Some(true) => Ok(run_demo_lines(shell, count)),
        Some(false) if !(is_whole && has_maze) => {
            let way_out = if has_maze { ", and `show` for the search" } else { "" };
            Ok(by_hand::show_line(shell).and_sentence(&format!(
                "No line is left. `enqueue` or `dequeue` for more{way_out}."
            )))
        }
        _ => {
            advance::by_lines(shell, mode, count)?;
            show_search_line(shell)
        }
    }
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
    if demo_with_lines(shell)?.is_none() {
        advance::back_by_lines(shell, count)?;
        return show_search_line(shell);
    }
    shell.session.switch_to_demo().take_back_lines(count);
    Ok(by_hand::show_line(shell))
}

fn show_search_line(shell: &mut Shell) -> CommandResult {
    shell.session.switch_to_maze();
    if shell.session.search()?.midstep().is_none() {
        // No line was run, so this finds the last one of the last step.
        advance::back_by_lines(shell, 0)?;
    }
    let (search, appearance) = (shell.session.search()?, shell.session.appearance);
    let line = shell.field("line", || {
        let (routine, listing) = search_lines::running_code(search, appearance.language);
        json::line(routine, &listing)
    });
    let view = search_lines::draw(search, appearance, &*shell.host).map_err(Stop::while_showing)?;
    Ok(Report::new(shell.session.keep_view_of_search(view)).with(line))
}
