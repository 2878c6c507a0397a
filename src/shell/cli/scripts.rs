//! `mazesh` without a job such as `solve`: a maze, then scripts, then perhaps the prompt.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::arguments::Arguments;
use crate::shell::commands::{self, LoadRequest};
use crate::shell::failure::{Done, Stop, fail};
use crate::shell::interpreter::{open_script, run_script, unless_kept_going};
use crate::shell::prompt;
use crate::shell::script::{Script, ScriptSource};
use crate::shell::state::Shell;
use crate::view::Line;

pub fn run(shell: &mut Shell, arguments: Arguments) -> Done {
    let (script, maze) = match arguments.target {
        Some(target) if target.to_string_lossy().to_lowercase().ends_with(".mzs") => {
            (Some(target), None)
        }
        target => (None, target),
    };
    if maze.is_none() && !arguments.load_options.is_empty() {
        return shell
            .report("mazesh", fail("options such as wall=1 follow a maze, and not a script"));
    }
    let maze = maze.map(|maze| (maze, arguments.load_options));
    let files: Vec<PathBuf> = script.into_iter().chain(arguments.file).collect();
    let is_scripted = !files.is_empty() || !arguments.commands.is_empty();
    shell.is_opening_prompt = !is_scripted && shell.console.is_live();
    let given = run_given(shell, maze, &files, &arguments.commands);
    shell.is_opening_prompt = false;
    match given {
        Err(Stop::Cancelled) if !is_scripted => run_prompt(shell),
        Err(Stop::Quit) => Ok(()),
        _ if shell.session.has_unsaved_drawing() && !arguments.interactive => {
            shell
                .console
                .say("Your drawing is not saved. `save maze FILE` keeps it, and `quit` leaves.");
            run_prompt(shell)
        }
        Err(Stop::Cancelled) if !arguments.interactive => {
            shell.report("source", fail("the script was stopped before its end"))
        }
        Err(stop) if !arguments.interactive => Err(stop),
        _ if is_scripted && !arguments.interactive => Ok(()),
        _ if !io::stdin().is_terminal() => run_file(shell, "-".as_ref()),
        _ => {
            if !is_scripted {
                prompt::greet(shell);
            }
            run_prompt(shell)
        }
    }
}

/// Does what the command line names, in order.
fn run_given(
    shell: &mut Shell,
    maze: Option<(PathBuf, Vec<String>)>,
    files: &[PathBuf],
    texts: &[String],
) -> Done {
    if let Some((maze, options)) = maze {
        let loaded = shell.reported("load", |shell| {
            commands::load(shell, &LoadRequest::from_arguments(&maze, &options)?)
        });
        if loaded.is_err() && maze == Path::new("test") {
            shell.console.aside([Line::prose(
                "To run a program, put `--` before it: `mazesh test -- java Main {}`",
            )]);
        }
        unless_kept_going(shell, loaded)?;
    }
    for name in files {
        run_file(shell, name)?;
    }
    for text in texts {
        let script = Script::new("-c", ScriptSource::Text, Some(text));
        run_script(shell, commands::ALL, script, io::Cursor::new(text.clone()))?;
    }
    Ok(())
}

fn run_file(shell: &mut Shell, name: &Path) -> Done {
    if name == Path::new("-") {
        let script = Script::new("stdin", ScriptSource::Stdin, None);
        return run_script(shell, commands::ALL, script, io::stdin());
    }
    match open_script(shell, name) {
        Ok((script, reader)) => run_script(shell, commands::ALL, script, reader),
        Err(stop) => {
            let outcome = shell.report("source", stop);
            unless_kept_going(shell, outcome)
        }
    }
}

fn run_prompt(shell: &mut Shell) -> Done {
    // A slip at the prompt is no reason for the shell to fail when it is left.
    let status = shell.status;
    let outcome = prompt::run(shell, commands::ALL);
    shell.status = status;
    outcome.or_else(|stop| shell.report("mazesh", stop))
}
