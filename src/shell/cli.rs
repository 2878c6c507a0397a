//! The command line.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use log::LevelFilter;

use super::console::Console;
use super::failure::{Done, Status, Stop, cause, fail};
use super::{Running, Shell, logging};
use crate::format::ReadOptions;
use crate::lesson::CheckOptions;
use crate::view::Line;

/// A shell for seeing, teaching and checking breadth-first search
#[derive(Parser)]
#[command(
    version,
    disable_help_subcommand = true,
    override_usage = "mazesh [OPTIONS] [MAZE|FILE.mzs]\n       mazesh solve [MAZE]\n       mazesh check [--strict] [--match TEXT] MAZE OUTPUT...",
    after_help = "Exit status: 0 done, 1 the answer is no, 2 an error or an unclear check.\nIn the shell, `help` lists the commands."
)]
struct Cli {
    /// A maze to load, or a script to run if its name ends in .mzs
    #[arg(value_name = "MAZE|FILE.mzs")]
    target: Option<OsString>,
    /// Run a script
    #[arg(short, long, value_name = "FILE")]
    file: Option<OsString>,
    /// Run commands, such as 'load theseus; run'
    #[arg(short, long, value_name = "TEXT")]
    commands: Vec<String>,
    /// Stay in the shell after the script
    #[arg(short, long)]
    interactive: bool,
    /// Show each command of a script
    #[arg(long)]
    echo: bool,
    /// Go on after a command fails
    #[arg(long)]
    keep_going: bool,
    /// Print one JSON object a command
    #[arg(long, global = true)]
    json: bool,
    /// auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true
    )]
    color: ColorChoice,
    /// Append a log to this file
    #[arg(long, global = true, value_name = "FILE")]
    log: Option<PathBuf>,
    /// error, info or debug
    #[arg(
        long,
        global = true,
        value_name = "LEVEL",
        default_value = "info",
        hide_possible_values = true
    )]
    log_level: LogLevel,
    #[command(subcommand)]
    job: Option<Job>,
}

#[derive(Subcommand)]
enum Job {
    /// Say whether a maze can be solved, and print the explored grid
    Solve {
        /// A file, an example, or - for standard input; asked for if left out
        maze: Option<OsString>,
    },
    /// Judge what students' programs printed, a row a file
    Check {
        /// Fail a search that dequeues a room twice
        #[arg(long)]
        strict: bool,
        /// Keep only the lines that hold TEXT
        #[arg(long = "match", value_name = "TEXT", allow_hyphen_values = true)]
        matching: Option<String>,
        /// The maze that the programs searched
        maze: OsString,
        /// What each program printed; - is standard input
        #[arg(required = true, value_name = "OUTPUT")]
        outputs: Vec<OsString>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum LogLevel {
    Error,
    Info,
    Debug,
}

/// Runs mazesh with the process's arguments, and gives its exit status.
pub fn main() -> ExitCode {
    logging::soften_panics();
    let status = panic::catch_unwind(AssertUnwindSafe(|| match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) => refuse(&error),
    }));
    ExitCode::from(status.unwrap_or(Status::Error) as u8)
}

fn refuse(error: &clap::Error) -> Status {
    if !error.use_stderr() {
        let _ = error.print();
        return Status::Done;
    }
    let is_json = std::env::args_os().any(|argument| argument == "--json");
    let mut shell = Shell::new(Console::new(is_json, ColorChoice::Auto));
    // The message quotes the arguments, so it goes the way of all users' text.
    let message = error.to_string();
    let (fault, advice) = message.split_once("\n\n").unwrap_or((&message, ""));
    let fault =
        fault.trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>().join(" ");
    let _ = shell.reported("mazesh", |_| Err(fail(fault)));
    shell.console.aside(advice.lines().map(Line::plain));
    Status::Error
}

fn run(cli: Cli) -> Status {
    let mut shell = Shell::new(Console::new(cli.json, cli.color));
    (shell.echo, shell.keep_going) = (cli.echo, cli.keep_going);
    if let Some(path) = &cli.log {
        let level =
            [LevelFilter::Error, LevelFilter::Info, LevelFilter::Debug][cli.log_level as usize];
        if let Err(error) = logging::start(path, level) {
            let message = format!("cannot write the log {}: {}", path.display(), cause(&error));
            let _ = shell.reported("mazesh", |_| Err(fail(message)));
            return Status::Error;
        }
    }
    let has_script = cli.target.is_some() || cli.file.is_some() || !cli.commands.is_empty();
    // Every failure has been reported, and has raised the status, by the time it gets here.
    let _ = match cli.job {
        Some(_) if has_script => shell.reported("mazesh", |_| {
            Err(fail("`solve` and `check` come first, and take no script"))
        }),
        Some(Job::Solve { maze }) => shell.reported("solve", |shell| shell.solve(maze.map(name))),
        Some(Job::Check { strict, matching, maze, outputs }) => {
            let options = CheckOptions { only: None, strict, matching };
            shell.check_class(
                &name(maze),
                &outputs.into_iter().map(name).collect::<Vec<_>>(),
                &options,
            )
        }
        None => shell.run_session(cli),
    };
    shell.console.flush();
    if shell.console.has_lost_output() { Status::Error } else { shell.status }
}

fn name(argument: OsString) -> String {
    argument.to_string_lossy().into_owned()
}

impl Shell {
    fn run_session(&mut self, cli: Cli) -> Done {
        let (script, maze) = match cli.target.map(name) {
            Some(target) if target.to_lowercase().ends_with(".mzs") => (Some(target), None),
            target => (None, target),
        };
        let scripts: Vec<String> = script.into_iter().chain(cli.file.map(name)).collect();
        let is_scripted = !scripts.is_empty() || !cli.commands.is_empty();
        let is_typed = io::stdin().is_terminal();
        let outcome = (|| {
            if let Some(maze) = maze {
                let loaded =
                    self.reported("load", |shell| shell.load(&maze, &ReadOptions::default()));
                self.unless_kept_going(loaded)?;
            }
            scripts.iter().try_for_each(|script| self.run_top_script(script))?;
            cli.commands.iter().try_for_each(|text| {
                self.run_script(Running { path: None, name: "-c".into() }, text.as_bytes())
            })
        })();
        match outcome {
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Cancelled) if !cli.interactive => {
                return self
                    .reported("source", |_| Err(fail("the script was stopped before its end")));
            }
            Err(stop) if !cli.interactive => return Err(stop),
            _ if is_scripted && !cli.interactive => return Ok(()),
            _ if !is_typed => return self.run_top_script("-"),
            _ if !is_scripted => self.greet(),
            _ => {}
        }
        // A slip at the prompt is no reason for the shell to fail when it is left.
        let status = self.status;
        let outcome = self.run_prompt();
        self.status = status;
        outcome.or_else(|stop| self.reported("mazesh", |_| Err(stop)))
    }

    fn run_top_script(&mut self, name: &str) -> Done {
        if name == "-" {
            return self.run_script(Running { path: None, name: "stdin".into() }, io::stdin());
        }
        match self.open_script(name) {
            Ok((script, reader)) => self.run_script(script, reader),
            Err(stop) => {
                let outcome = self.reported("source", |_| Err(stop));
                self.unless_kept_going(outcome)
            }
        }
    }
}
