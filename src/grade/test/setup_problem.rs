//! Why a program never got its input, or did not understand it. Such a program has no grade.

use super::program::Run;
use crate::grade::check;
use crate::text;

const HOW_TO_GIVE_A_MAZE: &str = "\
If it takes a file name as an argument, add `\"{}\"` to its command.
If it asks for a file name, add `--input name`.
If it opens a file with a fixed name, add `--input file=NAME`.";
const HOW_TO_WRITE_A_MAZE: &str = "Without `--like`, line 1 is the number of columns and then of rows. Then # is a wall, . is floor, o is the entrance and * is the exit. If your program expects another format, add `--like FILE`, with a maze file that it can read.";
const HOW_TO_PRINT: &str =
    "If it does read the maze, print each room as row,col when you dequeue it.";
const HOW_TO_ANSWER: &str = "If it asks other questions, write a script that runs it and types the answers, and test that script.";
const HOW_TO_DRIVE: &str = "Your program must be a driver: a small program that calls your queue. It must read `enqueue N`, `dequeue` and `empty` from standard input, and print a line for each `dequeue` and `empty`: the value, or `true` or `false`.";

/// How programs and their runtimes say that a file is missing.
const NO_FILE: [&str; 12] = [
    "no such file",
    "nosuchfile",
    "filenotfound",
    "not found",
    "not exist",
    "n't exist",
    "not find",
    "not open",
    "n't open",
    "to open",
    "error opening",
    "not read",
];
/// A message may name the program's own source too.
const SOURCE_EXTENSIONS: [&str; 8] = ["py", "java", "c", "cpp", "h", "js", "mjs", "go"];

/// A line with one of these may differ from run to run of the same search.
const TIME_WORDS: [&str; 7] = ["time", "took", "elapsed", "second", " ms", "millis", "nanos"];
/// Outputs that were cut off end at different places, so only this many bytes are compared.
const BEGINNING: usize = 4096;

/// A program that prints more than this is not silent: it may be repeating a question.
const MOST_BEFORE_A_HANG: usize = BEGINNING / 2;

/// A shorter first line of a maze may appear in an error message by chance.
const SHORTEST_HEADER: usize = 3;

/// As in `.json`. A longer ending is more likely the name of a method.
const LONGEST_EXTENSION: usize = 4;

/// Longer text in quotes is more likely data than a name.
const LONGEST_FILE_NAME: usize = 199;

/// What a program is tested on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    Mazes,
    Sequences,
}

impl Inputs {
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Mazes => "maze",
            Self::Sequences => "sequence",
        }
    }
}

/// Why a program earns no points, whatever its answers.
pub struct NoGrade {
    pub reason: String,
    /// A line for each thing to try.
    pub advice: String,
}

/// What a program's runs have in common.
pub struct History {
    /// As in "on standard input".
    how_input_is_given: Option<String>,
    /// The first input, and what the program printed for it.
    first: Option<(String, String)>,
    runs: usize,
    is_always_the_same: bool,
    is_the_same_but_for_times: bool,
    always_crashes: bool,
    /// Whether it always hangs, and prints little before that.
    always_hangs: bool,
}

impl History {
    pub const fn new(how_input_is_given: Option<String>) -> Self {
        Self {
            how_input_is_given,
            first: None,
            runs: 0,
            is_always_the_same: true,
            is_the_same_but_for_times: true,
            always_crashes: true,
            always_hangs: true,
        }
    }

    pub const fn runs(&self) -> usize {
        self.runs
    }

    pub fn add(&mut self, input: &str, run: &Run) {
        let mut printed = run.printed();
        if run.ending.is_cut_off() {
            printed.truncate(printed.floor_char_boundary(BEGINNING));
        }
        let (_, first) = self.first.get_or_insert_with(|| (input.into(), printed.clone()));
        self.runs += 1;
        self.is_always_the_same &= *first == printed;
        self.is_the_same_but_for_times =
            self.is_the_same_but_for_times && without_times(first).eq(without_times(&printed));
        self.always_crashes &= run.has_crashed();
        self.always_hangs &= run.ending.is_cut_off() && printed.len() < MOST_BEFORE_A_HANG;
    }

    /// A program that prints the same for all its inputs has a problem even if it seems to have
    /// understood some.
    pub fn problem(&self, inputs: Inputs, has_understood: bool) -> Option<NoGrade> {
        let ((input, printed), how) = (self.first.as_ref()?, self.how_input_is_given.as_ref()?);
        let wants_more = self.always_crashes && check::is_out_of_input(printed);
        // A loop that never ends is a fault of the program, as far as can be told.
        if self.always_hangs || has_understood && !self.is_always_the_same && !wants_more {
            return None;
        }
        let noun = inputs.noun();
        let given = format!("mazesh gave your program the {noun} {how}.");
        let (reason, hints): (String, &[&str]) = match missing_file(printed, input) {
            Some(problem) if inputs == Inputs::Mazes => return Some(problem),
            _ if wants_more => (
                format!("your program crashes on every {noun}, because it expects more input"),
                &[HOW_TO_GIVE_A_MAZE, HOW_TO_WRITE_A_MAZE, HOW_TO_ANSWER],
            ),
            _ if self.always_crashes => {
                let error = check::crash_in(printed).map(|error| format!(" ({error})"));
                let reason =
                    format!("your program crashes on every {noun}{}", error.unwrap_or_default());
                (reason, &[HOW_TO_GIVE_A_MAZE, HOW_TO_WRITE_A_MAZE])
            }
            _ if self.is_the_same_but_for_times => (
                match printed.trim() {
                    "" => format!(
                        "your program prints nothing for any {noun}, so it may not be reading its input"
                    ),
                    _ => format!(
                        "your program prints the same for every {noun}, so it is not reading its input"
                    ),
                },
                &[
                    "If the maze is written in the source code, change the program so that it reads the maze.",
                    HOW_TO_GIVE_A_MAZE,
                    HOW_TO_WRITE_A_MAZE,
                    HOW_TO_PRINT,
                ],
            ),
            _ => (
                format!(
                    "your program's answers do not fit the {noun}s, so it may be reading them wrongly"
                ),
                &[HOW_TO_WRITE_A_MAZE, HOW_TO_GIVE_A_MAZE, HOW_TO_PRINT],
            ),
        };
        let hints = if inputs == Inputs::Mazes { hints } else { &[HOW_TO_DRIVE] };
        Some(NoGrade { reason, advice: format!("{given}\n{}", hints.join("\n")) })
    }
}

fn without_times(printed: &str) -> impl Iterator<Item = &str> {
    text::lines(printed).filter(|line| {
        let line = line.to_lowercase();
        !TIME_WORDS.iter().any(|word| line.contains(word))
    })
}

/// The option that would give the program its `input`, if it has `printed` that a file is missing.
fn missing_file(printed: &str, input: &str) -> Option<NoGrade> {
    let is_complaint = |line: &&str| {
        let line = line.to_lowercase();
        NO_FILE.iter().any(|words| line.contains(words))
    };
    // The last is the error itself, and not the code that raised it.
    let complaints: Vec<&str> = text::lines(printed).filter(is_complaint).collect();
    let mut named = complaints.iter().rev().flat_map(|line| file_names(line));
    let header = text::lines(input).next()?;
    let takes_maze_for_name =
        |line: &&str| line.contains(header) && header.len() >= SHORTEST_HEADER;
    let (reason, advice) = match named.next() {
        _ if complaints.iter().any(takes_maze_for_name) => (
            "your program reads the first line of the maze as the name of a file".into(),
            "Add `--input name` before the `--`. Then mazesh types the name of a file with the maze.".into(),
        ),
        Some(name) if name.starts_with(['/', '\\']) || name.contains("..") || name.contains(':') => (
            format!("your program cannot open the file {name}"),
            "mazesh can put the maze only inside the program's folder. Change the program to open a name such as maze.txt, and add `--input file=maze.txt`.".into(),
        ),
        Some(name) => {
            let option = if name.contains(' ') { format!("\"file={name}\"") } else { format!("file={name}") };
            (
                format!("your program cannot open the file {name}"),
                format!("If that file is its maze, put `--input {option}` before the `--`."),
            )
        }
        None => return None,
    };
    Some(NoGrade { reason, advice: format!("{advice}\n{HOW_TO_WRITE_A_MAZE}") })
}

/// The text in quotes at the end of the `line`, and then each word that has a short extension.
fn file_names(line: &str) -> impl Iterator<Item = &str> {
    let quoted =
        line.strip_suffix('\'').and_then(|line| line.rsplit_once('\'')).map(|(_, name)| name);
    let words = line
        .split([' ', '"', '\'', '(', ')', ','])
        .map(|word| word.trim_end_matches([':', '.', '!']));
    let has_extension = |word: &&str| {
        word.rsplit_once('.').is_some_and(|(stem, extension)| {
            let is_short = (1..=LONGEST_EXTENSION).contains(&extension.len());
            let is_data = extension.chars().all(char::is_alphabetic)
                && !SOURCE_EXTENSIONS.contains(&extension);
            !stem.is_empty() && is_short && is_data
        })
    };
    quoted
        .into_iter()
        .chain(words.filter(has_extension))
        .filter(|name| (1..=LONGEST_FILE_NAME).contains(&name.len()))
}
