//! `run`.

use super::{board, recorded};
use crate::report::blocks;
use crate::shell::advance;
use crate::shell::command::{Action, Command, InScript};
use crate::shell::event::{Event, Key, Wait};
use crate::shell::failure::CommandResult;
use crate::shell::mode::{Answer, Mode};
use crate::shell::state::Shell;
use crate::view::{narrate, outcome};

pub const RUN: Command = Command {
    name: "run",
    mistaken_for: &["solve", "continue", "search"],
    usage: "run",
    summary: "run the search to the end",
    details: || {
        "It stops early at a breakpoint (see `help break`). Ctrl-C pauses a long search, and `run` continues it.".into()
    },
    example: "run",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, run)),
    ..Command::BLANK
};

/// The steps that are taken for one event, so that a front end gets its turn in a long run.
const STEPS_PER_EVENT: u64 = 1 << 18;

pub fn run(shell: &mut Shell) -> CommandResult<Answer> {
    if let Some(watched) = shell.session.switch_to_recording() {
        let hit = watched.run(u64::MAX);
        let report =
            recorded::draw_under(shell, Vec::from_iter(hit.map(advance::breakpoint_in_words)), 0);
        return Ok(report.with(hit.map(|hit| ("breakpoint", hit.number.into()))).into());
    }
    match advance::if_finished(shell)? {
        Some(report) => Ok(report.into()),
        None => run_slice(shell),
    }
}

fn run_slice(shell: &mut Shell) -> CommandResult<Answer> {
    let hit = advance::to_breakpoint(shell, STEPS_PER_EVENT)?;
    if hit.is_none() && !shell.session.search()?.is_finished() {
        return Ok(Answer::Mode(Box::new(LongRun)));
    }
    let report = board::under_narration(shell, |search, interrupt| {
        Ok(match hit {
            Some(hit) => blocks![
                advance::breakpoint_in_words(hit.breakpoint),
                narrate::steps(search, &[hit.step], interrupt)?
            ],
            None => {
                blocks![outcome::in_words(search, interrupt)?, outcome::remedy(search, interrupt)?]
            }
        })
    })?;
    Ok(report.with(hit.map(|hit| ("breakpoint", hit.breakpoint.number.into()))).into())
}

struct LongRun;

impl Mode for LongRun {
    fn view(&self, _: &Shell) -> CommandResult<Wait> {
        Ok(Wait::Tick)
    }

    fn update(self: Box<Self>, shell: &mut Shell, event: Event) -> CommandResult<Answer> {
        match event {
            Event::Key(Key::Leave) => Err(advance::paused(shell.session.search()?)),
            _ => run_slice(shell),
        }
    }
}
