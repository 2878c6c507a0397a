//! A script, and its lines as they arrive.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::grammar::LINE_TOO_LONG;
use super::pages::Pages;
use crate::text;

/// The most that is read of one line before giving up on its ever ending.
const LONGEST_READ: usize = 64 << 20;

pub struct Script {
    /// What its errors call it.
    pub name: String,
    pub source: ScriptSource,
    pub pages: Pages,
}

#[derive(PartialEq, Eq)]
pub enum ScriptSource {
    File(PathBuf),
    Stdin,
    /// A built-in lesson, or the text after `-c`.
    Text,
}

impl Script {
    /// One whose `text` is known beforehand can say how many screens it has.
    pub fn new(name: &str, source: ScriptSource, text: Option<&str>) -> Self {
        Self { name: name.into(), source, pages: text.map(Pages::of).unwrap_or_default() }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.source {
            ScriptSource::File(path) => Some(path),
            ScriptSource::Stdin | ScriptSource::Text => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct ScriptOptions {
    /// Show each command.
    pub echo: bool,
    /// Go on after a command fails.
    pub keep_going: bool,
    /// Replace a file of any kind.
    pub force: bool,
}

/// How far a script has got.
pub struct Progress {
    pub lines: ScriptLines,
    /// The line in hand.
    pub line: String,
    pub number: u64,
    /// How many of its statements have begun.
    pub begun: usize,
    pub has_warned_of_encoding: bool,
}

impl Progress {
    pub fn at_the_start(reader: impl Read + 'static) -> Self {
        let (lines, line) = (ScriptLines::new(reader), String::new());
        Self { lines, line, number: 0, begun: 0, has_warned_of_encoding: false }
    }
}

/// A lesson that was left at a pause.
#[derive(Default)]
pub struct LeftLesson {
    /// Its own script first, and then those that sourced it.
    pub scripts: Vec<(Script, Progress)>,
    /// Whether it is being left just now, so that each script that stops joins them.
    pub is_being_left: bool,
}

/// Lines as they arrive, so that a program at the other end of a pipe can wait for each answer.
pub struct ScriptLines {
    reader: Box<dyn BufRead>,
    is_after_cr: bool,
}

impl ScriptLines {
    pub fn new(reader: impl Read + 'static) -> Self {
        // UTF-16 becomes UTF-8 here, so that it can be cut at its line endings.
        let utf8 =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self { reader: Box::new(BufReader::new(utf8)), is_after_cr: false }
    }

    /// The next line without its ending, or `None` at the end of the script.
    pub fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        if mem::take(&mut self.is_after_cr) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        while line.len() < LONGEST_READ {
            let available = self.reader.fill_buf()?;
            if available.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = memchr::memchr2(b'\n', b'\r', available);
            let taken = &available[..end.unwrap_or(available.len())];
            if text::is_binary(b"", taken) {
                let fault = "it is binary data, not commands; if it is text, save it as UTF-8";
                return Err(io::Error::other(fault));
            }
            line.extend_from_slice(taken);
            self.is_after_cr = end.is_some_and(|end| available[end] == b'\r');
            let used = taken.len() + usize::from(end.is_some());
            self.reader.consume(used);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
        Err(io::Error::other(LINE_TOO_LONG))
    }
}
