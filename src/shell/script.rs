//! A script, and its statements as they arrive.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::examples::{self, Example};
use super::failure::{CommandResult, fail};
use super::files::{self, Input};
use super::grammar::{self, LINE_LIMIT, LINE_TOO_LONG};
use super::host::Entry;
use super::lesson::Pages;
use super::state::Shell;
use crate::text;

/// The most that is read of one line before giving up on its ever ending.
const LONGEST_READ: usize = 64 << 20;
/// The most scripts that may source each other.
const DEEPEST: usize = 32;
/// The screens of a longer script are not counted beforehand.
const LONGEST_LESSON: u64 = 1 << 20;

pub struct Script {
    /// What its errors call it.
    pub(super) name: String,
    pub(super) source: ScriptSource,
    pub(super) pages: Pages,
    /// The command that began it, and that reports when it ends.
    pub(super) command: Option<String>,
    lines: ScriptLines,
    /// The line that is being run, its number, and how many of its bytes have been run.
    line: Rc<str>,
    number: u64,
    done: usize,
    is_echoed: bool,
    has_warned_of_encoding: bool,
}

#[derive(PartialEq, Eq)]
pub enum ScriptSource {
    File(PathBuf),
    Stdin,
    /// A built-in lesson, or the text after `-c`.
    Text,
    /// What a person has typed at the prompt.
    Typed,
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

/// What a script has for the interpreter.
pub(super) enum Next {
    /// That part of that line.
    Statement(Rc<str>, Range<usize>),
    /// The statement that comes next, to be shown before it runs.
    Echo(String),
    BadEncoding,
    TooLong {
        first_word: String,
    },
    Unreadable(io::Error),
    End,
}

impl Script {
    fn new(name: &str, source: ScriptSource, pages: Pages, reader: impl Read + 'static) -> Self {
        Self {
            name: name.into(),
            source,
            pages,
            command: None,
            lines: ScriptLines::new(reader),
            line: "".into(),
            number: 0,
            done: 0,
            is_echoed: false,
            has_warned_of_encoding: false,
        }
    }

    pub fn of_text(name: &str, source: ScriptSource, text: String) -> Self {
        Self::new(name, source, Pages::of(&text), Cursor::new(text))
    }

    pub fn of_standard_input(shell: &Shell) -> Self {
        Self::new("stdin", ScriptSource::Stdin, Pages::default(), shell.host.standard_input())
    }

    /// The file or the built-in lesson of that name.
    pub fn open(shell: &Shell, path: &Path) -> CommandResult<Self> {
        let (input, name, host) =
            (shell.find(path, examples::SCRIPTS)?, path.to_string_lossy(), &*shell.host);
        let (source, is_short) = match &input {
            Input::File(path) => (
                ScriptSource::File(host.resolved(path)),
                matches!(
                    files::entry(host, path),
                    Some(Entry::File { length: ..=LONGEST_LESSON, .. })
                ),
            ),
            _ => (ScriptSource::Text, true),
        };
        if source != ScriptSource::Text
            && shell.scripts.iter().any(|script| script.source == source)
        {
            return Err(fail(format!("{name} runs itself with `source`, so it would never end")));
        }
        if shell.scripts.iter().filter(|script| script.source != ScriptSource::Typed).count()
            > DEEPEST
        {
            return Err(fail(format!(
                "scripts run each other with `source` more times than the limit of {DEEPEST}"
            )));
        }
        // It is read once beforehand, to count its screens.
        let whole = (is_short && shell.front_end.is_live)
            .then(|| input.read(host, &name, usize::MAX, |_| Ok(())))
            .transpose()?;
        let pages = whole.map(|bytes| Pages::of(&text::decode(&bytes).text)).unwrap_or_default();
        Ok(Self::new(&name, source, pages, input.open(host, &name)?))
    }

    /// What a built-in lesson is about, or else the file's name.
    pub(super) fn title(&self) -> String {
        match examples::find(examples::SCRIPTS, &self.name).filter(|_| self.path().is_none()) {
            Some(Example { about, .. }) => about[..1].to_uppercase() + &about[1..],
            None => Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.source {
            ScriptSource::File(path) => Some(path),
            _ => None,
        }
    }

    /// `name:3`. A typed line needs none.
    pub(super) fn place(&self) -> Option<String> {
        (self.source != ScriptSource::Typed).then(|| format!("{}:{}", self.name, self.number))
    }

    pub(super) fn may_pause(&self) -> bool {
        self.source != ScriptSource::Typed && self.pages.may_have_pauses()
    }

    pub(super) fn next(&mut self, wants_echo: bool) -> Next {
        loop {
            if self.line.len() > LINE_LIMIT {
                let line = mem::take(&mut self.line);
                return Next::TooLong {
                    first_word: text::shortened(line.split_whitespace().next().unwrap_or_default()),
                };
            }
            if let Some(statement) = grammar::statements(&self.line[self.done..]).next() {
                self.is_echoed = wants_echo && !self.is_echoed;
                if self.is_echoed {
                    return Next::Echo(statement.text.into());
                }
                let start = text::offset_in(&self.line, statement.text);
                self.done = start + statement.text.len();
                return Next::Statement(self.line.clone(), start..self.done);
            }
            self.number += 1;
            let bytes = match self.lines.next() {
                Ok(Some(bytes)) => bytes,
                Ok(None) => return Next::End,
                Err(error) => return Next::Unreadable(error),
            };
            let line = text::decode(&bytes);
            (self.line, self.done) = (
                if text::is_fence(&line.text) { "" } else { text::without_end_mark(&line.text) }
                    .into(),
                0,
            );
            if line.has_bad_bytes && !mem::replace(&mut self.has_warned_of_encoding, true) {
                return Next::BadEncoding;
            }
        }
    }
}

/// Lines as they arrive, so that a program at the other end of a pipe can wait for each answer.
struct ScriptLines {
    reader: Box<dyn BufRead>,
    is_after_cr: bool,
}

impl ScriptLines {
    fn new(reader: impl Read + 'static) -> Self {
        // UTF-16 becomes UTF-8 here, so that it can be cut at its line endings.
        let utf8 =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self { reader: Box::new(BufReader::new(utf8)), is_after_cr: false }
    }

    /// The next line without its ending, or `None` at the end of the script.
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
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
