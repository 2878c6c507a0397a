//! What a compiler or a launcher, such as `java`, says when it cannot start a student's code.

use super::program::{Abort, Ending, Run};
use crate::text;

const SIGNS: [&str; 27] = [
    // Java
    "Could not find or load main class",
    "Unable to access jarfile",
    "Main method not found",
    "Main method is not static",
    "can't find main(",
    "can't find class",
    "no main manifest attribute",
    "NoClassDefFoundError",
    "UnsupportedClassVersionError",
    "Error occurred during initialization of",
    "Could not create the Java Virtual Machine",
    "insufficient memory for the Java Runtime",
    "Unable to locate a Java Runtime",
    "error: compilation failed",
    // Python. The last is what Windows has in place of `python3`.
    ": can't open file '",
    "No module named",
    "ImportError: ",
    "SyntaxError: ",
    "IndentationError: ",
    "TabError: ",
    "Python was not found",
    // Node
    "Cannot find module",
    "Cannot find package",
    "ReferenceError: ",
    // C, and a program that starts another
    "undefined reference to",
    "error while loading shared libraries",
    "failed to execute",
];

/// With one of these, a syntax error is in the text that the program has read, and not in its code.
const PARSING_THE_INPUT: [&str; 2] = ["at JSON.parse", "in literal_eval"];

/// The statuses with which a shell, on Unix or on Windows, says that it cannot run a command.
const NO_SUCH_COMMAND: [i32; 3] = [126, 127, 9009];

/// This many lines show the error and the code near it, and still fit on a screen.
const MOST_LINES: usize = 12;
/// A line of a message may quote a whole input, so it is shortened to this.
const LONGEST_LINE: usize = 200;

pub fn of(run: &Run) -> Option<Abort> {
    let Ending::Exited(status) = run.ending else { return None };
    if status == 0 || PARSING_THE_INPUT.iter().any(|sign| run.errors.contains(sign)) {
        return None;
    }
    let is_complaint = |line: &&str| {
        let is_from_a_compiler = line
            .split_once(": error: ")
            .is_some_and(|(place, _)| place.ends_with(|last: char| last.is_ascii_digit()));
        is_from_a_compiler || SIGNS.iter().any(|sign| line.contains(sign))
    };
    // Java writes some of them to standard output.
    let (stream, complaint) = [&run.errors, &run.output]
        .into_iter()
        .find_map(|stream| Some((stream, text::lines(stream).find(is_complaint)?)))
        .or_else(|| {
            let first =
                text::lines(&run.errors).next().filter(|_| NO_SUCH_COMMAND.contains(&status));
            Some((&run.errors, first?))
        })?;
    // Python names the place above the error, and a compiler shows it below.
    let lines: Vec<&str> = text::lines(stream).filter(|line| !line.trim().is_empty()).collect();
    let place = lines.iter().position(|&line| line == complaint).unwrap_or(0);
    let shown = lines.iter().skip(place.saturating_sub(MOST_LINES / 2)).take(MOST_LINES);
    let message = shown.map(|line| text::abridged(&line.replace('\t', "    "), LONGEST_LINE));
    let why =
        format!("cannot start the program: {}", text::abridged(complaint.trim(), LONGEST_LINE));
    Some(Abort::CannotStart { why, message: message.filter(|_| lines.len() > 1).collect() })
}
