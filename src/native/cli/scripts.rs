//! `mazesh` without a job such as `solve`: a maze, then scripts, then perhaps the prompt.

use super::arguments::Arguments;
use super::page;
use crate::native::event_loop::EventLoop;
use crate::report::{Line, Report};
use crate::shell::commands::{self, LoadRequest};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::script::{Script, ScriptSource};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

pub fn run(app: &mut EventLoop, arguments: Arguments) -> CommandResult<()> {
    let (script, maze) = match arguments.target {
        Some(target) if target.to_string_lossy().to_lowercase().ends_with(".mzs") => {
            (Some(target), None)
        }
        target => (None, target),
    };
    if maze.is_none() && !arguments.load_options.is_empty() {
        return app.report_failure(
            "mazesh",
            fail("options such as wall=1 can follow a maze, but not a script"),
        );
    }
    let maze = maze.map(|maze| (maze, arguments.load_options));
    let files: Vec<PathBuf> = script.into_iter().chain(arguments.file).collect();
    let is_scripted = !files.is_empty() || !arguments.commands.is_empty();
    if let Some(path) = &arguments.html {
        return page::write(app, path, is_scripted, |app| {
            run_given(app, maze, &files, &arguments.commands)
        });
    }
    app.shell.is_opening_prompt = !is_scripted && app.shell.front_end.is_live;
    let given = run_given(app, maze, &files, &arguments.commands);
    app.shell.is_opening_prompt = false;
    match given {
        Err(Stop::Cancelled(_)) if !is_scripted => run_prompt(app),
        Err(Stop::Quit) => Ok(()),
        _ if app.shell.session.has_unsaved_drawing() && !arguments.interactive => {
            app.print_note(Report::sentence(
                "Your drawing is not saved. Type `save maze FILE` to save it, or `quit` to leave.",
            ));
            run_prompt(app)
        }
        Err(Stop::Cancelled(_)) if !arguments.interactive => {
            app.report_failure("source", fail("the script was stopped before its end"))
        }
        Err(stop) if !arguments.interactive => Err(stop),
        _ if is_scripted && !arguments.interactive => Ok(()),
        _ if !io::stdin().is_terminal() => run_file(app, "-".as_ref()),
        _ => {
            if !is_scripted {
                app.print_note(app.shell.greeting());
            }
            run_prompt(app)
        }
    }
}

/// Does what the command line names, in order.
fn run_given(
    app: &mut EventLoop,
    maze: Option<(PathBuf, Vec<String>)>,
    files: &[PathBuf],
    texts: &[String],
) -> CommandResult<()> {
    if let Some((maze, options)) = maze {
        let loaded = app.run_job("load", |shell| {
            commands::load(shell, LoadRequest::from_arguments(&*shell.host, &maze, &options)?)
        });
        if loaded.is_err() && maze == Path::new("test") {
            app.print_note(Report::of_notes([Line::prose(
                "To run a program, put `--` before it: `mazesh test -- java Main {}`",
            )]));
        }
        unless_kept_going(app, loaded)?;
    }
    for name in files {
        run_file(app, name)?;
    }
    run_texts(app, texts)
}

pub fn run_texts(app: &mut EventLoop, texts: &[String]) -> CommandResult<()> {
    for text in texts {
        app.run_script(Script::of_text("-c", ScriptSource::Text, text.clone()))?;
    }
    Ok(())
}

fn run_file(app: &mut EventLoop, name: &Path) -> CommandResult<()> {
    let script = if name == Path::new("-") {
        Ok(Script::of_standard_input(&app.shell))
    } else {
        Script::open(&app.shell, name)
    };
    match script {
        Ok(script) => {
            if let Some(page) = &mut app.shell.lesson_page {
                page.start_script(&script);
            }
            app.run_script(script)
        }
        Err(stop) => {
            let outcome = app.report_failure("source", stop);
            unless_kept_going(app, outcome)
        }
    }
}

/// Lets a failure pass if `--keep-going` was asked for.
fn unless_kept_going(app: &EventLoop, outcome: CommandResult<()>) -> CommandResult<()> {
    match outcome {
        Err(Stop::Failed(_)) if app.shell.script_options.keep_going => Ok(()),
        outcome => outcome,
    }
}

pub fn run_prompt(app: &mut EventLoop) -> CommandResult<()> {
    // A mistake at the prompt is no reason for the shell to fail when it is left.
    let status = app.shell.status;
    let outcome = app.run_prompt();
    app.shell.status = status;
    outcome.or_else(|stop| app.report_failure("mazesh", stop))
}
