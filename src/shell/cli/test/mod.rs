//! `mazesh test`: one student's program, or a whole class's.

mod class;
mod keep;
mod results;
mod setup;

use std::path::PathBuf;

use results::Results;

use super::arguments::TestArguments;
use crate::shell::failure::{Done, Stop};
use crate::shell::launch::{self, Interruption, Submission};
use crate::shell::state::Shell;
use crate::view::Line;

pub fn test(shell: &mut Shell, arguments: &TestArguments) -> Done {
    let (gradebook, inputs) = (&arguments.gradebook, setup::files_read(arguments));
    let prepared = gradebook.check(shell, &inputs).and_then(|()| setup::prepare(shell, arguments));
    let (trial, invocation) = match prepared {
        Ok(prepared) => prepared,
        Err(stop) => return gradebook.report_error(shell, "test", stop, &inputs),
    };
    let here = [PathBuf::from(".")];
    let folders = if arguments.each.is_empty() { &here[..] } else { &arguments.each };
    let interruption = Interruption::catch();
    let try_one = |number: usize| {
        let mut submission = Submission::new(&invocation, &folders[number], &interruption)?;
        trial.run(&mut submission, arguments.timeout)
    };
    let mut results = Results::new(arguments, &invocation, folders);
    launch::leaving_no_orphans(|| {
        class::on_all_cores(folders.len(), try_one, |news| results.hear(shell, news))
    });
    if interruption.has_come() {
        drop(results);
        let marks = if arguments.gradebook.is_wanted() { "; no marks were written" } else { "" };
        shell.console.aside([Line::plain(format!("stopped{marks}"))]);
        interruption.take_effect();
        return Err(Stop::Cancelled);
    }
    results.finish(shell)
}
