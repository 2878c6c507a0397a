//! `run`.

use super::board;
use crate::shell::advance::{self, Hit};
use crate::shell::command::{Action, Command, InScript};
use crate::shell::failure::Done;
use crate::shell::state::Shell;
use crate::view::{narrate, outcome};

pub const RUN: Command = Command {
    name: "run",
    mistaken_for: &["solve", "continue", "search"],
    usage: "run",
    summary: "search to the end, or to a breakpoint",
    details: || "Ctrl-C pauses a long run, and `run` resumes it.".into(),
    example: "run",
    parse: |_, _| Ok(Action::new(InScript::AsTyped, run)),
    ..Command::BLANK
};

pub fn run(shell: &mut Shell) -> Done {
    if advance::is_over(shell)? {
        return Ok(());
    }
    let hit = advance::to_breakpoint(shell, u64::MAX)?;
    board::show_search_under(shell, |search, screen| match hit {
        Some(Hit { step, notice }) => {
            [vec![notice], narrate::steps(search, &[step], screen)].concat()
        }
        None => outcome::in_words(search).into_iter().chain(outcome::remedy(search)).collect(),
    })
}
