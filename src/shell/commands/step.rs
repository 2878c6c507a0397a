//! `step`.

use super::{board, recorded};
use crate::report::{Line, blocks};
use crate::shell::advance;
use crate::shell::command::{Action, Command, Commands, InScript};
use crate::shell::failure::CommandResult;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text::{counted, grouped};
use crate::view::narrate;

pub const STEP: Command = Command {
    name: "step",
    mistaken_for: &["s"],
    usage: "step [N]",
    summary: "dequeue one room, or N; Enter repeats it",
    details: || "Up to five steps are described one by one. For more, you get a summary.".into(),
    example: "step 3",
    repeats_on_enter: true,
    parse,
    ..Command::BLANK
};

/// A longer `step N` is summed up.
const MOST_STEPS_DESCRIBED: u64 = 5;

fn parse(words: &mut Words<'_>, _: Commands) -> Parsed<Action> {
    let count = words.number_or(1, "how many steps")?;
    Ok(Action::new(InScript::AsTyped, move |shell| step(shell, count)))
}

fn step(shell: &mut Shell, count: u64) -> CommandResult {
    if let Some(report) = recorded::show_after(shell, |watched| watched.step(count)) {
        return Ok(report);
    }
    if let Some(report) = advance::if_finished(shell)? {
        return Ok(report);
    }
    let first = shell.session.search()?.whole_steps();
    let described = advance::by_recording_last(
        shell,
        count,
        if count <= MOST_STEPS_DESCRIBED { count } else { 1 },
    )?;
    board::under_narration(shell, |search, interrupt| {
        let summary = (count > MOST_STEPS_DESCRIBED).then(|| {
            let (taken, waiting) =
                (counted(search.steps() - first, "step"), counted(search.queue_len(), "room"));
            Line::plain(format!(
                "ran {taken}; {waiting} waiting, and at most {} so far",
                grouped(search.peak_queue() as u64)
            ))
        });
        Ok(blocks![summary, narrate::steps(search, &described, interrupt)?])
    })
}
