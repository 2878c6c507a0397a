//! `mazesh solve`: the whole job in one call.

use std::path::PathBuf;

use crate::search::State;
use crate::shell::commands::{LoadRequest, load_quietly, show_bare_grid};
use crate::shell::failure::{Done, Status, fail};
use crate::shell::state::Shell;
use crate::shell::{advance, grammar};
use crate::view::outcome;

pub fn solve(shell: &mut Shell, name: Option<PathBuf>, options: &[String]) -> Done {
    let name = match name {
        Some(name) => name,
        None => ask_for_name(shell)?.into(),
    };
    load_quietly(shell, &LoadRequest::from_arguments(&name, options)?.needing_ends())?;
    advance::by(shell, u64::MAX)?;
    if shell.session.search()?.state() == State::Unsolvable {
        shell.raise_status(Status::No);
    }
    let search = shell.session.search()?;
    shell.console.show(|_| outcome::verdict(search));
    show_bare_grid(shell)
}

fn ask_for_name(shell: &mut Shell) -> Done<String> {
    let answer = shell.ask("Maze file: ")?.filter(|answer| !answer.is_empty());
    let answer = answer.ok_or_else(|| fail("no maze was named"))?;
    Ok(grammar::unquoted(&answer).to_owned())
}
