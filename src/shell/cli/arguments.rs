//! The flags and arguments of the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ColorChoice, Parser, Subcommand, ValueEnum};
use log::LevelFilter;

/// A shell for seeing, teaching and checking breadth-first search
#[derive(Parser)]
#[command(
    version,
    disable_help_subcommand = true,
    override_usage = "mazesh [OPTIONS] [MAZE|FILE.mzs]\n       mazesh solve [MAZE]\n       mazesh check [--strict] [--match TEXT] MAZE OUTPUT...",
    after_help = "Exit status: 0 done, 1 the answer is no, 2 an error or an unclear check.\nIn the shell, `help` lists the commands."
)]
pub struct Arguments {
    /// A maze to load, or a script to run if its name ends in .mzs
    #[arg(value_name = "MAZE|FILE.mzs")]
    pub target: Option<OsString>,
    /// Run a script
    #[arg(short, long, value_name = "FILE")]
    pub file: Option<OsString>,
    /// Run commands, such as 'load theseus; run'
    #[arg(short, long, value_name = "TEXT")]
    pub commands: Vec<String>,
    /// Stay in the shell after the script
    #[arg(short, long)]
    pub interactive: bool,
    /// Show each command of a script
    #[arg(long)]
    pub echo: bool,
    /// Go on after a command fails
    #[arg(long)]
    pub keep_going: bool,
    /// Print one JSON object a command
    #[arg(long, global = true)]
    pub json: bool,
    /// auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true
    )]
    pub color: ColorChoice,
    /// Append a log to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// error, info or debug
    #[arg(
        long,
        global = true,
        value_name = "LEVEL",
        default_value = "info",
        hide_possible_values = true
    )]
    pub log_level: LogLevel,
    #[command(subcommand)]
    pub job: Option<Job>,
}

#[derive(Subcommand)]
pub enum Job {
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
pub enum LogLevel {
    Error,
    Info,
    Debug,
}

impl LogLevel {
    pub const fn filter(self) -> LevelFilter {
        match self {
            Self::Error => LevelFilter::Error,
            Self::Info => LevelFilter::Info,
            Self::Debug => LevelFilter::Debug,
        }
    }
}

/// A file's name as text.
pub fn lossy(argument: OsString) -> String {
    argument.to_string_lossy().into_owned()
}
