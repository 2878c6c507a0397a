//! `mazesh solve`: the whole job in one call.

use std::path::PathBuf;

use crate::native::event_loop::EventLoop;
use crate::native::terminal::editor::ask_without_editing;
use crate::report::{Report, blocks};
use crate::search::State;
use crate::shell::commands::{LoadRequest, bare_grid, load_quietly, no_offers};
use crate::shell::failure::{CommandResult, Status, fail};
use crate::shell::{Shell, advance, grammar};
use crate::view::outcome;

pub fn solve(app: &mut EventLoop, name: Option<PathBuf>, options: &[String]) -> CommandResult<()> {
    app.run_job("solve", |shell| {
        solved(shell, name, options)
            .map_err(|stop| stop.with_report(|report| drop(report.fields.splice(..0, no_offers()))))
    })
}

fn solved(shell: &mut Shell, name: Option<PathBuf>, options: &[String]) -> CommandResult {
    let name = name.map_or_else(ask_for_name, Ok)?;
    load_quietly(
        shell,
        &LoadRequest::from_arguments(&*shell.host, &name, options)?.needing_ends(),
    )?;
    advance::by(shell, u64::MAX)?;
    if shell.session.search()?.state() == State::Unsolvable {
        shell.raise_status(Status::No);
    }
    let (verdict, grid) =
        (outcome::verdict(shell.session.search()?, &*shell.host)?, bare_grid(shell)?);
    Ok(Report::new(blocks![verdict, grid.blocks]).with(grid.fields))
}

fn ask_for_name() -> CommandResult<PathBuf> {
    let answer = ask_without_editing("Maze file: ").filter(|answer| !answer.is_empty());
    Ok(grammar::unquoted(&answer.ok_or_else(|| fail("no maze was named"))?).into())
}
