//! `mazesh test`: one student's program, or a whole class's.

mod class;
mod keep;
mod results;
mod setup;

use std::path::PathBuf;

use results::Results;

use super::arguments::TestArguments;
use crate::grade::watch;
use crate::native::event_loop::EventLoop;
use crate::native::launch::{self, Interruption, Submission};
use crate::native::probes::{ProbeProcess, Supervision};
use crate::report::{Line, Report};
use crate::shell::failure::{CommandResult, Stop};

pub fn test(app: &mut EventLoop, arguments: &TestArguments) -> CommandResult<()> {
    let (gradebook, inputs) = (&arguments.gradebook, setup::files_read(&app.shell, arguments));
    let prepared = gradebook
        .check(&app.shell, &inputs)
        .and_then(|()| setup::prepare(&mut app.shell, arguments));
    let (trial, invocation) = match prepared {
        Ok(prepared) => prepared,
        Err(stop) => return gradebook.report_error(app, "test", stop, &inputs),
    };
    let here = [PathBuf::from(".")];
    let folders = if arguments.each.is_empty() { &here[..] } else { &arguments.each };
    let interruption = Interruption::catch();
    let (limits, runs) = (&arguments.limits, invocation.runs.clone());
    let supervision = Supervision {
        memory: limits.memory,
        timeout: limits.timeout,
        interruption: interruption.clone(),
        runs,
    };
    let options = arguments.choice.options(limits, setup::capacity(arguments));
    let try_one = |number: usize| {
        if let Some(file) = &arguments.file {
            let probe = ProbeProcess::new(&folders[number], file, supervision.clone())?;
            return watch::examine(Box::new(probe), &options).map(|examined| examined.report);
        }
        let mut submission = Submission::new(&invocation, &folders[number], &interruption)?;
        trial.run(&mut submission, limits.timeout)
    };
    let mut results = Results::new(arguments, &invocation, folders);
    launch::leaving_no_orphans(|| {
        class::on_all_cores(folders.len(), try_one, |update| results.on_update(app, update))
    });
    if interruption.has_come() {
        drop(results);
        let grades = if arguments.gradebook.is_wanted() { "; no grades were written" } else { "" };
        app.print_note(Report::of_notes([Line::plain(format!("stopped{grades}"))]));
        interruption.take_effect();
        return Err(Stop::silently());
    }
    results.finish(app)
}
