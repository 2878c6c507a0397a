//! `mazesh test`: one student's program, or a whole class's.

mod class;
mod keep;
mod results;
mod setup;

use std::path::PathBuf;

use results::Results;

use super::arguments::TestArguments;
use crate::shell::failure::{Done, Stop};
use crate::shell::launch::{Interruption, Submission};
use crate::shell::state::Shell;
use crate::view::Line;

pub fn test(shell: &mut Shell, arguments: &TestArguments) -> Done {
    let (trial, invocation) = match setup::prepare(shell, arguments) {
        Ok(prepared) => prepared,
        Err(stop) => return shell.report("test", stop),
    };
    let here = [PathBuf::from(".")];
    let folders = if arguments.each.is_empty() { &here[..] } else { &arguments.each };
    let interruption = Interruption::catch();
    let hold = |number: usize| {
        let mut submission = Submission::new(&invocation, &folders[number], &interruption)?;
        trial.hold(&mut submission, arguments.timeout)
    };
    let mut results = Results::new(arguments, &invocation, folders);
    class::on_all_cores(folders.len(), hold, |news| results.hear(shell, news));
    if interruption.has_come() {
        drop(results);
        shell.console.aside([Line::plain("stopped; no marks were written")]);
        interruption.take_effect();
        return Err(Stop::Cancelled);
    }
    results.finish(shell)
}
