//! Going to a step: `reset`, `back` and `goto`.

use super::{board, by_hand, demo, recorded};
use crate::shell::advance;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::state::Shell;
use crate::text::counted;
use crate::view::narrate;

pub const RESET: Command = Command {
    name: "reset",
    usage: "reset",
    summary: "start again from step 0",
    details: || "At the prompt `demo>`, it empties the demo queue.".into(),
    example: "reset",
    parse: |_, _| Ok(Action::new(InScript::LastingIfDemo, reset)),
    ..Command::BLANK
};

pub const BACK: Command = Command {
    name: "back",
    mistaken_for: &["undo"],
    usage: "back [N]",
    summary: "go back one step, or N; Enter repeats it",
    details: || "At the prompt `demo>`, a step is one enqueue or one dequeue.".into(),
    example: "back 2",
    repeats_on_enter: true,
    parse: |words, _| {
        let count = words.number_or(1, "how many steps")?;
        Ok(Action::new(InScript::LastingIfDemo, move |shell| back(shell, count)))
    },
    ..Command::BLANK
};

pub const GOTO: Command = Command {
    name: "goto",
    usage: "goto STEP",
    summary: "go to an earlier or a later step",
    example: "goto 12",
    parse: |words, _| {
        let target = words.number("a step")?;
        Ok(Action::new(InScript::AsTyped, move |shell| goto(shell, target)))
    },
    ..Command::BLANK
};

fn reset(shell: &mut Shell) -> CommandResult {
    match shell.session.active_demo() {
        Some(demo) => Ok(demo::start(shell, demo.queue().spec())),
        None => goto(shell, 0),
    }
}

fn back(shell: &mut Shell, count: u64) -> CommandResult {
    if let Some(demo) = shell.session.active_demo() {
        let undone = count.min(demo.operations_begun() as u64);
        if undone == 0 {
            return Ok(by_hand::show_current(shell).and_sentence("No operation was undone."));
        }
        shell.session.demo = Some(demo.back(undone, &*shell.host)?);
        let sentence = format!("This is the queue as it was {} ago.", counted(undone, "operation"));
        return Ok(by_hand::show_current(shell).and_sentence(&sentence));
    }
    if let Some(report) = recorded::show_after(shell, |watched| watched.back(count)) {
        return Ok(report);
    }
    let search = shell.session.search()?;
    // A step that is under way is the first to be taken back.
    let whole = count.saturating_sub(u64::from(search.step_under_way().is_some()));
    goto(shell, search.whole_steps().saturating_sub(whole))
}

fn goto(shell: &mut Shell, target: u64) -> CommandResult {
    if let Some(report) = recorded::show_after(shell, |watched| watched.goto(target)) {
        return Ok(report);
    }
    let step = advance::to_step(shell, target)?;
    board::under_narration(shell, |search, interrupt| {
        narrate::steps(search, step.as_slice(), interrupt)
    })
}
