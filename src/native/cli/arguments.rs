//! The flags and arguments of the command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use log::LevelFilter;

use super::gradebook::Gradebook;
use crate::grade::Algorithm;
use crate::grade::check::{CheckOptions, Part};
use crate::grade::test::Promise;
use crate::grade::watch::{self, Wishes};
use crate::maze::Size;
use crate::native::launch::Delivery;
use crate::shell::commands::{is_load_option, seed_of_word};
use crate::shell::grammar::quote_singly;
use crate::shell::words::{look_up, names_of};

/// In a job's help, the flags of every call come after its own.
const LAST: usize = 100;

/// A shell for seeing, teaching and checking breadth-first search
#[derive(Parser)]
#[command(
    version,
    disable_help_subcommand = true,
    override_usage = "mazesh [OPTIONS] [MAZE|FILE.mzs]\n       mazesh solve [MAZE [NAME=VALUE...]]\n       mazesh check [OPTIONS] MAZE [NAME=VALUE...] OUTPUT...\n       mazesh test [OPTIONS] -- PROGRAM [ARG...]\n       mazesh test --queue FILE\n       mazesh watch FILE [-- ARG...]\n       mazesh watch --queue FILE",
    after_help = "Exit status: 0 done, 1 wrong or unsolvable, 2 an error or an unclear result.\nIn the shell, `help` lists the commands."
)]
pub struct Arguments {
    /// A maze to load, or a script to run if its name ends in .mzs
    #[arg(value_name = "MAZE|FILE.mzs")]
    pub target: Option<PathBuf>,
    /// Options for the maze, as `load` takes them, such as wall=1
    #[arg(value_name = "NAME=VALUE", value_parser = load_option)]
    pub load_options: Vec<String>,
    /// Run a script
    #[arg(short, long, value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Run commands, such as "load theseus; run"
    #[arg(short, long, value_name = "TEXT")]
    pub commands: Vec<String>,
    /// Write the script as a web page, with a screen for each `pause`
    #[arg(long, value_name = "FILE", conflicts_with = "interactive")]
    pub html: Option<PathBuf>,
    /// Stay in the shell after the script
    #[arg(short, long)]
    pub interactive: bool,
    /// Show each command of a script
    #[arg(long)]
    pub echo: bool,
    /// Continue after a command fails
    #[arg(long)]
    pub keep_going: bool,
    /// Print the licences of mazesh, its font and its libraries
    #[arg(long, alias = "licences", exclusive = true)]
    pub licenses: bool,
    /// Print one JSON object for each command
    #[arg(long, global = true, display_order = LAST)]
    pub json: bool,
    /// Replace a file even if it is of another kind
    #[arg(long, global = true, display_order = LAST)]
    pub force: bool,
    /// auto, always or never
    #[arg(
        long,
        global = true, display_order = LAST,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true
    )]
    pub color: ColorChoice,
    /// Append a log to this file
    #[arg(long, global = true, display_order = LAST, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// error, info or debug
    #[arg(
        long,
        global = true, display_order = LAST,
        value_name = "LEVEL",
        default_value = "info",
        hide_possible_values = true
    )]
    pub log_level: LogLevel,
    #[command(subcommand)]
    pub job: Option<Job>,
}

impl Arguments {
    /// Without a program, the words `test` and `watch` are no jobs, and may be the name of a maze.
    pub fn read(words: Vec<OsString>) -> Result<Self, clap::Error> {
        let with_jobs = Self::try_parse_from(&words);
        let has = |wanted: &str| words.iter().any(|word| word == wanted);
        if with_jobs.is_ok() || has("--") || has("--help") || has("-h") {
            return with_jobs;
        }
        // clap cannot drop a subcommand, so it gets a name that no word can have.
        let without_jobs = Self::command()
            .mut_subcommand("test", |job| job.name("\0"))
            .mut_subcommand("watch", |job| job.name("\0\0"));
        let matches = without_jobs.try_get_matches_from(&words);
        matches.and_then(|matches| Self::from_arg_matches(&matches)).or(with_jobs)
    }
}

#[derive(Subcommand)]
pub enum Job {
    /// Say whether a maze can be solved, and print the explored grid
    Solve {
        /// A file, an example, or - for standard input; asked for if left out
        maze: Option<PathBuf>,
        /// Options for the maze, as `load` takes them, such as wall=1
        #[arg(value_name = "NAME=VALUE", value_parser = load_option)]
        load_options: Vec<String>,
    },
    /// Check what a program printed for a maze
    Check(CheckArguments),
    /// Run a program on many mazes, and show the smallest that fails
    #[command(
        override_usage = "mazesh test [OPTIONS] -- PROGRAM [ARG...]\n       mazesh test [OPTIONS] --queue FILE",
        after_help = "Example: mazesh test -- java Main \"{}\"\nEach maze is a line COLS ROWS, and then rows of # (wall), . (floor), o (entrance) and * (exit).\nPrint each room as row,col when you dequeue it, and then the path.\nThere is no sandbox: the program can do anything that you can do."
    )]
    Test(Box<TestArguments>),
    /// Run your search or your queue class, and go through its lines in the shell
    #[command(
        override_usage = "mazesh watch [OPTIONS] FILE [-- ARG...]\n       mazesh watch [OPTIONS] --queue FILE",
        after_help = "Examples: mazesh watch solve.py -- maze.txt\n          mazesh watch --queue MyQueue.java\nThere is no sandbox: the program can do anything that you can do."
    )]
    Watch(Box<WatchArguments>),
}

#[derive(Args)]
pub struct CheckArguments {
    #[command(flatten)]
    pub judging: Judging,
    /// Show how mazesh understood each line
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub gradebook: Gradebook,
    /// The maze that the programs searched
    pub maze: PathBuf,
    /// What each program printed; - is standard input. Options for the maze, such as wall=1, may come first
    #[arg(required = true, value_name = "OUTPUT")]
    pub outputs: Vec<PathBuf>,
}

#[derive(Args)]
pub struct TestArguments {
    /// How the program gets the maze: stdin, name or file=NAME
    #[arg(long, value_name = "WAY")]
    pub input: Option<Delivery>,
    /// Use the format of this file; options of `load` may follow
    #[arg(long, value_name = "MAZE", num_args = 1..)]
    pub like: Vec<PathBuf>,
    /// What every maze has: border, square, solvable, corners, flat, 50x50
    #[arg(long = "assume", value_name = "FACT,...", value_delimiter = ',', value_parser = assumption)]
    pub assumptions: Vec<Assumption>,
    /// Test a queue: the class in FILE, or a PROGRAM that is a driver
    #[arg(long, conflicts_with_all = ["like", "strict", "algorithm", "required"])]
    pub queue: bool,
    #[command(flatten)]
    pub choice: ClassChoice,
    #[command(flatten)]
    pub limits: TestLimits,
    /// Save the failing input and output in this folder
    #[arg(long, value_name = "FOLDER")]
    pub keep: Option<PathBuf>,
    /// Test one program in each of these folders
    #[arg(long, value_name = "FOLDER", num_args = 1..)]
    pub each: Vec<PathBuf>,
    #[command(flatten)]
    pub gradebook: Gradebook,
    #[command(flatten)]
    pub judging: Judging,
    /// The .py or .java file that has your queue class
    #[arg(requires = "queue", conflicts_with_all = ["command", "input"])]
    pub file: Option<PathBuf>,
    /// The program and its arguments; "{}" becomes the maze's file name
    #[arg(last = true, required_unless_present = "file", value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

impl TestArguments {
    /// What is tested, as it was typed.
    pub fn program(&self) -> Vec<OsString> {
        self.file.iter().map(OsString::from).chain(self.command.clone()).collect()
    }
}

#[derive(Args)]
pub struct WatchArguments {
    /// The .py or .java file. Options for --maze, such as wall=1, may stand beside it
    #[arg(required = true, value_name = "FILE")]
    pub file: Vec<PathBuf>,
    /// The maze that the program solves, if mazesh cannot find it
    #[arg(long, value_name = "MAZE")]
    pub maze: Option<PathBuf>,
    /// The kind of search: bfs, dfs, dijkstra, greedy or astar
    #[arg(long = "as", value_name = "SEARCH", value_parser = one_of(Algorithm::NAMED.map(|(name, _)| (name, name)).into()), hide_possible_values = true, ignore_case = true)]
    pub search: Option<&'static str>,
    /// Call a search wrong if it enqueues a room twice
    #[arg(long)]
    pub strict: bool,
    /// Test the queue class in FILE, and do not run a search
    #[arg(long, conflicts_with_all = ["maze", "search", "strict", "arguments"])]
    pub queue: bool,
    #[command(flatten)]
    pub choice: ClassChoice,
    /// The capacity that your course promises
    #[arg(long = "assume", value_name = "N", requires = "queue")]
    pub capacity: Option<NonZeroUsize>,
    #[command(flatten)]
    pub limits: TestLimits,
    /// Run these commands, and not the prompt
    #[arg(short, long, value_name = "TEXT")]
    pub commands: Vec<String>,
    /// Write a web page of the recording, or with a screen for each `pause` of -c
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARG")]
    pub arguments: Vec<OsString>,
}

#[derive(Args)]
pub struct ClassChoice {
    /// The queue class, if FILE has more than one
    #[arg(long, value_name = "NAME", requires_all = ["file", "queue"])]
    class: Option<String>,
    /// Its methods, if they have unusual names
    #[arg(long, value_name = "ENQUEUE,DEQUEUE[,EMPTY]", requires_all = ["file", "queue"], value_parser = methods)]
    methods: Option<std::vec::Vec<String>>,
}

impl ClassChoice {
    pub fn options(&self, limits: &TestLimits, capacity: Option<usize>) -> watch::Options {
        let wishes =
            Wishes { class: self.class.clone(), methods: self.methods.clone().unwrap_or_default() };
        watch::Options { wishes, seed: limits.seed, capacity, timeout: limits.timeout }
    }

    /// The options, each after a space.
    pub fn as_typed(&self) -> String {
        let class = self.class.iter().map(|class| format!(" --class {class}"));
        class
            .chain(self.methods.iter().map(|names| format!(" --methods {}", names.join(","))))
            .collect()
    }
}

fn methods(list: &str) -> Result<Vec<String>, &'static str> {
    let names: Vec<String> =
        list.split(',').map(|name| name.trim().trim_end_matches("()").into()).collect();
    (2..=3)
        .contains(&names.len())
        .then_some(names)
        .ok_or("expected two or three names, such as add,remove,isEmpty")
}

#[derive(Args)]
pub struct TestLimits {
    /// The time limit for each run
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// The memory limit for each run
    #[arg(long, value_name = "MB", default_value = "512", value_parser = megabytes)]
    pub memory: u64,
    /// Chooses another set of tests
    #[arg(long, value_name = "N", default_value = "1", value_parser = seed)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Judging {
    /// Call a search wrong if it dequeues a room twice
    #[arg(long)]
    strict: bool,
    /// The kind of search: bfs, dfs, dijkstra, greedy or astar
    #[arg(long = "as", value_name = "SEARCH", default_value = "bfs", value_parser = one_of(Algorithm::NAMED.into()), hide_possible_values = true, ignore_case = true)]
    pub algorithm: Algorithm,
    /// Parts that must be printed, such as order,path
    #[arg(long = "require", value_name = "PART,...", value_delimiter = ',', value_parser = one_of(Part::ALL.map(|part| (part.name(), part)).into()), hide_possible_values = true, ignore_case = true)]
    required: Vec<Part>,
    /// Read only the lines that contain TEXT
    #[arg(long = "match", value_name = "TEXT", allow_hyphen_values = true)]
    matching: Option<String>,
}

impl Judging {
    pub fn options(&self) -> CheckOptions {
        let (required, matching) = (self.required.clone(), self.matching.clone());
        CheckOptions { required, matching, strict: self.strict, ..CheckOptions::default() }
    }

    /// Those that change a verdict on one output, as the shell's `check` takes them, each after a space.
    pub fn as_typed(&self) -> String {
        let is_unusual = |&(_, algorithm): &(&str, Algorithm)| {
            algorithm == self.algorithm && algorithm != Algorithm::default()
        };
        let options = [
            self.strict.then(|| " strict".into()),
            Algorithm::NAMED.into_iter().find(is_unusual).map(|(name, _)| format!(" as={name}")),
            self.matching.as_ref().map(|text| format!(" match={}", quote_singly(text))),
        ];
        options.into_iter().flatten().collect()
    }
}

#[derive(Clone, Copy)]
pub enum Assumption {
    OfMazes(Promise),
    /// The most values that wait in a queue.
    Capacity(NonZeroUsize),
}

fn assumption(word: &str) -> Result<Assumption, String> {
    let word = word.trim();
    let sides = word.split_once(['x', 'X', '×']);
    let size = sides
        .and_then(|(cols, rows)| Some(Size { cols: cols.parse().ok()?, rows: rows.parse().ok()? }));
    match (look_up(word, &Promise::NAMED), size, word.parse()) {
        (Some(promise), ..) => Ok(Assumption::OfMazes(promise)),
        (_, Some(size), _) if size.cols.min(size.rows) < Promise::SHORTEST_SIDE => {
            Err(format!("the smallest size is {0}x{0}", Promise::SHORTEST_SIDE))
        }
        (_, Some(size), _) => Ok(Assumption::OfMazes(Promise::NoLargerThan(size))),
        (.., Ok(capacity)) => Ok(Assumption::Capacity(capacity)),
        _ => Err(
            "expected border, square, solvable, corners, flat, COLSxROWS, or a queue's capacity"
                .into(),
        ),
    }
}

fn load_option(word: &str) -> Result<String, &'static str> {
    is_load_option(word)
        .then(|| word.into())
        .ok_or("only options such as wall=1 may follow the maze")
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

/// In bytes.
fn megabytes(word: &str) -> Result<u64, &'static str> {
    let megabytes = word.parse::<u32>().ok().filter(|&megabytes| megabytes > 0);
    megabytes
        .map(|megabytes| u64::from(megabytes) << 20)
        .ok_or("expected a whole number of megabytes, such as 512")
}

fn seed(word: &str) -> Result<u64, &'static str> {
    word.parse().ok().or_else(|| seed_of_word(word)).ok_or("expected a whole number, or a word")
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

/// Reads the name of one of the `choices`.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names_of(&choices))
        .try_map(move |word| look_up(&word, &choices).ok_or("no such choice"))
}
