//! The error with which a runtime ends a program.

use memchr::memmem;

use super::remarks::{Claim, answer};
use crate::text;

/// What Python, Java, C, C++, C#, Go, Rust, Node and the shell print.
const SIGNS: [&str; 25] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "Unhandled exception",
    "Unhandled Exception",
    "terminate called",
    "Segmentation fault",
    "segmentation fault",
    "Bus error",
    "core dumped",
    "dumped core",
    "stack smashing",
    "double free",
    "free(): invalid",
    "AddressSanitizer",
    "panic: runtime error",
    "panicked at",
    "IndexError: ",
    "TypeError: ",
    "TypeError [",
    "Error: ENOENT",
    "RangeError: ",
    "ReferenceError: ",
    "SyntaxError: ",
    "TabError: ",
    "Error: Cannot find module",
];

/// A program that asks "again?" and finds its input at an end has done its work.
const OUT_OF_INPUT: [&str; 3] = ["EOFError", "No line found", "java.util.Scanner"];

/// The errors that programs raise on purpose. A bug does not cause these.
const RAISED: [&str; 5] =
    ["Exception: ", "ValueError: ", "RuntimeError: ", "RuntimeException: ", "Error: "];

/// Most lines of a stack trace are indented. With more that are not, the program has carried on.
const MOST_LINES_AT_MARGIN: usize = 8;

/// The message must fit in one sentence of a report.
const LONGEST_MESSAGE: usize = 120;

/// A longer start of the line is the program's own output, and not the shell's.
const LONGEST_PREFIX: usize = 80;

pub struct Crash<'a> {
    /// The line that names the error.
    message: &'a str,
    /// Some programs raise an error to say so.
    pub says_no_path: bool,
    pub is_out_of_input: bool,
}

impl Crash<'_> {
    pub fn in_brief(&self) -> String {
        text::abridged(
            self.message.trim_start_matches("Exception in thread \"main\"").trim(),
            LONGEST_MESSAGE,
        )
    }
}

/// The runtime's error that `output` ends in.
pub fn crash_in(output: &str) -> Option<String> {
    split(output).1.as_ref().map(Crash::in_brief)
}

/// Whether `output` ends in an error because the program's input was at an end.
pub fn is_out_of_input(output: &str) -> bool {
    split(output).1.is_some_and(|crash| crash.is_out_of_input)
}

/// What the program printed, and the crash that it ends in.
pub fn split(output: &str) -> (&str, Option<Crash<'_>>) {
    let find = |text: &str, sign: &str| memmem::find(text.as_bytes(), sign.as_bytes());
    let Some(start) = SIGNS.iter().filter_map(|sign| find(output, sign)).min() else {
        return (output, None);
    };
    let (printed, trace) = output.split_at(start);
    let is_at_margin = |line: &&str| line.starts_with(|first: char| !first.is_whitespace());
    let at_margin = text::lines(trace).filter(is_at_margin);
    // The sanitizer's report is long, and always the end.
    if at_margin.clone().nth(MOST_LINES_AT_MARGIN).is_some() && !trace.starts_with("Address") {
        return (output, None);
    }
    let names_error = |line: &&str| line.contains("Error") || line.contains("Exception");
    let message = at_margin.clone().filter(names_error).last().or(at_margin.clone().next());
    let is_out_of_input = OUT_OF_INPUT.iter().any(|sign| find(trace, sign).is_some());
    // A shell puts its own name and a process's number before the sign.
    let printed = match printed.rfind('\n').map_or(0, |end| end + 1) {
        line_start
            if printed[line_start..].contains([':', '='])
                && printed.len() - line_start < LONGEST_PREFIX =>
        {
            &printed[..line_start]
        }
        _ => printed,
    };
    (
        printed,
        message.map(|message| Crash {
            message,
            says_no_path: says_no_path(message),
            is_out_of_input,
        }),
    )
}

fn says_no_path(message: &str) -> bool {
    let from_class = message.rsplit_once("java.lang.").map_or(message, |(_, class)| class);
    let words = RAISED.iter().find_map(|class| from_class.strip_prefix(class));
    matches!(words.and_then(answer), Some(Claim::Solvable { is_solvable: false, .. }))
}
