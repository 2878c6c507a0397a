//! The command line.

mod arguments;
mod check;
mod gradebook;
mod page;
mod scripts;
mod solve;
mod test;
mod watch;

use super::event_loop::EventLoop;
use super::logging;
use crate::report::{Line, Report};
use crate::shell::failure::{CommandResult, Status, cause, fail};
use crate::shell::script::ScriptOptions;
use arguments::{Arguments, Job};
use clap::ColorChoice;
use gradebook::Gradebook;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

/// Runs mazesh with the process's arguments, and gives its exit status.
///
/// It is meant to be a program's whole `main`, and changes the process for good. It
/// replaces the [panic hook](std::panic::set_hook) with one that restores the terminal and
/// prints a short message. The prompt takes over Ctrl-C, and `--log` sets the global logger.
pub fn main() -> ExitCode {
    logging::install_panic_handler();
    let status = panic::catch_unwind(AssertUnwindSafe(|| {
        match Arguments::read(wild::args_os().collect()) {
            Ok(arguments) if arguments.licenses => print_licences(),
            Ok(arguments) => run(arguments),
            Err(error) => refuse(&error),
        }
    }));
    ExitCode::from(status.unwrap_or(Status::Error) as u8)
}

/// They are inside the binary, so that a copy of that one file has them too.
fn print_licences() -> Status {
    let text =
        concat!(include_str!("../../../LICENSE"), "\n", include_str!("../../../NOTICES.txt"));
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Status::Error,
        _ => Status::Done,
    }
}

fn refuse(error: &clap::Error) -> Status {
    if !error.use_stderr() {
        let _ = error.print();
        return Status::Done;
    }
    let wants_json = std::env::args_os().any(|argument| argument == "--json");
    let mut app = EventLoop::new(wants_json, ColorChoice::Auto);
    // The message quotes the arguments, so it goes the way of all users' text.
    let message = error.to_string();
    let (fault, advice) = message.split_once("\n\n").unwrap_or((&message, ""));
    let fault: Vec<&str> = fault.trim_start_matches("error: ").split_whitespace().collect();
    let gradebook = Gradebook::named_in(&std::env::args_os().collect::<Vec<_>>());
    let _ = gradebook.report_error(&mut app, "mazesh", fail(fault.join(" ")), &[]);
    app.print_note(Report::of_notes(advice.lines().map(Line::plain)));
    Status::Error
}

fn run(arguments: Arguments) -> Status {
    let mut app = EventLoop::new(arguments.json, arguments.color);
    let Arguments { echo, keep_going, force, .. } = arguments;
    app.shell.script_options = ScriptOptions { echo, keep_going, force };
    // Every failure has been reported, and has raised the status, by the time it gets here.
    let _ = do_job(&mut app, arguments);
    app.finish()
}

fn do_job(app: &mut EventLoop, arguments: Arguments) -> CommandResult<()> {
    if let Some(path) = &arguments.log
        && let Err(error) = logging::start(path, arguments.log_level.filter())
    {
        let message = format!("cannot write the log {}: {}", path.display(), cause(&error));
        return app.report_failure("mazesh", fail(message));
    }
    let has_script = arguments.target.is_some()
        || arguments.file.is_some()
        || !arguments.commands.is_empty()
        || arguments.html.is_some();
    match arguments.job {
        None => scripts::run(app, arguments),
        Some(Job::Watch(job)) if arguments.target.is_none() && arguments.file.is_none() => {
            watch::watch(app, &job, &arguments.commands, arguments.html.as_ref())
        }
        Some(Job::Watch(_)) => app.report_failure(
            "mazesh",
            fail(
                "`watch` must come first. To run a script on the recording, add -c \"source FILE\"",
            ),
        ),
        Some(_) if has_script => app.report_failure(
            "mazesh",
            fail("`solve`, `check` and `test` must come first, and cannot be used with a script"),
        ),
        Some(Job::Solve { maze, load_options }) => solve::solve(app, maze, &load_options),
        Some(Job::Check(arguments)) => check::check(app, &arguments),
        Some(Job::Test(arguments)) => test::test(app, &arguments),
    }
}
