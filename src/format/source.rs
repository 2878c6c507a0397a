//! The text being read, with its warnings and errors, and the places where reading may stop.
//!
//! Readers pass slices of the text around and never count lines: a slice's
//! address is enough to find its line when there is something to report.

use super::symbols::Symbols;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::{Coordinates, MazeKind, Size};
use crate::text::{self, Excerpt, SAVE_AS_UTF8, grouped};

/// The slowest reader takes a few milliseconds for this much text.
const BYTES_BETWEEN_CHECKS: usize = 64 << 10;
/// Further warnings about lines are only counted, because nobody would read them all.
const MOST_WARNINGS: usize = 100;
/// In the warning of a line that is not part of the maze, this comes before the line.
pub const SKIPPED: &str = "skipped \"";

/// Why a file cannot be read as a maze, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", .place.as_ref().map(|place| format!("line {}: ", place.line)).unwrap_or_default())]
pub struct ReadError {
    pub(crate) message: String,
    pub(crate) place: Option<Box<Place>>,
    /// The options that may make the file load, the likeliest first.
    pub(super) choices: Vec<Choice>,
}

/// Why a reader gave no maze.
///
/// Code that goes on after an error must not call `is_ok` or `ok` on a `Result` with this in it,
/// because that would ignore Ctrl-C. It uses [`unless_stopped`].
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Separates a stop, which the caller passes on with `?`, from an error in the file.
pub fn unless_stopped<T>(result: Result<T, Failure>) -> Result<Result<T, ReadError>, Stopped> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Failure::Unreadable(error)) => Ok(Err(error)),
        Err(Failure::Stopped(stopped)) => Err(stopped),
    }
}

/// An option that may make a file load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Symbols(Symbols),
    Maze(usize),
    Coordinates(Coordinates),
    Costs,
}

/// A place in a file. Lines and columns count from 1, as editors do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub excerpt: Excerpt,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, choices: Vec::new() }
    }

    pub(super) fn with_choices(mut self, choices: impl IntoIterator<Item = Choice>) -> Self {
        self.choices.extend(choices);
        self
    }

    /// How many mazes the file holds, if that is what is wrong with it.
    pub(crate) fn maze_count(&self) -> Option<usize> {
        if let [.., Choice::Maze(last)] = self.choices[..] { Some(last) } else { None }
    }

    /// For a file in no known format. The `sign` says what shows that.
    pub(super) fn unknown_format(sign: &str) -> Self {
        Self::new(format!("mazesh does not know this format: {sign}"))
    }
}

/// The size of a maze that is within the limit on rooms, or else why it is not.
pub fn checked_size(kind: MazeKind, cols: u64, rows: u64) -> Result<Size, String> {
    match cols.saturating_mul(rows) {
        0 => Err(format!("a maze of {cols}x{rows} has no rooms")),
        rooms if rooms > kind.room_limit() => Err(format!("{cols}x{rows} is {}", over_limit(kind))),
        _ => Ok(Size { cols: cols as u32, rows: rows as u32 }),
    }
}

pub fn over_limit(kind: MazeKind) -> String {
    let with_keys = if kind == MazeKind::Keys { " in a maze with keys" } else { "" };
    format!("over the limit of {} rooms{with_keys}", grouped(kind.room_limit()))
}

/// The text that a reader works on, and the warnings that it has given so far.
pub struct Source<'a> {
    text: &'a str,
    /// How many lines of the file come before `text`.
    lines_above: usize,
    warnings: Vec<String>,
    /// How many warnings were only counted.
    unlisted: usize,
    /// Whether `�` in the text stands for bytes that were not UTF-8.
    has_bad_bytes: bool,
    pub interrupt: &'a dyn Interrupt,
}

impl<'a> Source<'a> {
    pub const fn new(text: &'a str, interrupt: &'a dyn Interrupt) -> Self {
        let warnings = Vec::new();
        Self { text, lines_above: 0, warnings, unlisted: 0, has_bad_bytes: false, interrupt }
    }

    /// The same text, for a reading whose warnings are to be dropped.
    pub const fn quiet(&self) -> Self {
        Self { warnings: Vec::new(), unlisted: 0, ..*self }
    }

    /// The `lines`, with a place to stop before the first and then at regular distances.
    /// Every loop that does slow work on all the lines of a text takes them from here.
    pub fn interruptible<'t, Lines: Iterator<Item = &'t str>>(
        &self,
        lines: Lines,
    ) -> impl Iterator<Item = Result<&'t str, Stopped>> + use<'a, 't, Lines> {
        let (interrupt, mut unchecked_bytes) = (self.interrupt, BYTES_BETWEEN_CHECKS);
        lines.zip(1..).map(move |(line, number)| {
            unchecked_bytes += line.len() + 1;
            if unchecked_bytes > BYTES_BETWEEN_CHECKS {
                unchecked_bytes = 0;
                check_interrupt(interrupt, "line", number)?;
            }
            Ok(line)
        })
    }

    /// [`Iterator::find_map`] over [interruptible](Self::interruptible) lines.
    pub fn find_map<'t, T>(
        &self,
        lines: impl Iterator<Item = &'t str>,
        mut find_in: impl FnMut(&'t str) -> Option<T>,
    ) -> Result<Option<T>, Stopped> {
        self.interruptible(lines).find_map(|line| line.map(&mut find_in).transpose()).transpose()
    }

    /// [`Iterator::find`] over [interruptible](Self::interruptible) lines.
    pub fn find<'t>(
        &self,
        lines: impl Iterator<Item = &'t str>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Option<&'t str>, Stopped> {
        self.find_map(lines, |line| is_wanted(line).then_some(line))
    }

    /// Continues with `part` of the text, or with a `rewriting` of it that has the same line
    /// numbers.
    pub fn rewritten(self, part: &'a str, rewriting: Option<&'a str>) -> (Self, &'a str) {
        match rewriting {
            Some(text) => (Self { text, lines_above: self.place(part).line - 1, ..self }, text),
            None => (self, part),
        }
    }

    /// Warns that the file is not UTF-8. From now on, errors say so too.
    pub fn note_bad_bytes(&mut self) {
        self.has_bad_bytes = true;
        let first = self.text.matches(char::REPLACEMENT_CHARACTER).next().unwrap_or(self.text);
        self.warn_at(
            first,
            &format!("the file is not UTF-8, so some letters are lost; {SAVE_AS_UTF8}"),
        );
    }

    pub const fn is_bad_byte(&self, symbol: char) -> bool {
        self.has_bad_bytes && symbol == char::REPLACEMENT_CHARACTER
    }

    /// The error for `wrong_part`, a slice of the text that stands for bytes that are not UTF-8.
    pub fn bad_byte_error(&self, wrong_part: &str) -> ReadError {
        let message = format!("the file is not UTF-8, so this cannot be read; {SAVE_AS_UTF8}");
        ReadError { place: Some(Box::new(self.place(wrong_part))), ..ReadError::new(message) }
    }

    /// An error that points at `wrong_part`, a slice of the text.
    pub fn error(&self, wrong_part: &str, message: impl Into<String>) -> ReadError {
        if wrong_part.contains(|symbol| self.is_bad_byte(symbol)) {
            return self.bad_byte_error(wrong_part);
        }
        let message = if self.has_bad_bytes {
            format!("{} (also, the file is not UTF-8: {SAVE_AS_UTF8})", message.into())
        } else {
            message.into()
        };
        ReadError { place: Some(Box::new(self.place(wrong_part))), ..ReadError::new(message) }
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.warnings.push(message.into());
    }

    pub fn warn_at(&mut self, wrong_part: &str, message: &str) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warn(format!("line {}: {message}", self.place(wrong_part).line));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn skip(&mut self, line: &str) {
        self.warn_at(line, &format!("{SKIPPED}{}\"", text::shortened(line.trim())));
    }

    pub fn into_warnings(mut self) -> Vec<String> {
        if self.unlisted > 0 {
            self.warn(format!(
                "there are similar warnings for {}",
                text::counted(self.unlisted, "more line")
            ));
        }
        self.warnings
    }

    fn place(&self, wrong_part: &str) -> Place {
        let offset = text::offset_in(self.text, wrong_part);
        let start = self.text[..offset].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        Place {
            line: self.lines_above + text::lines(&self.text[..start]).count() + 1,
            column: self.text[start..offset].chars().count() + 1,
            excerpt: Excerpt::new(text::split_line(&self.text[start..]).0, wrong_part),
        }
    }
}
