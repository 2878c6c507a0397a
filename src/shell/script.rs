//! Running commands from a file, a pipe or `-c`.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use super::failure::{Done, fail};
use super::files::{self, Found};
use super::grammar::LINE_LIMIT;
use super::{Running, Shell, examples};
use crate::text;

const DEEPEST: usize = 32;
/// The most that is read of one line, or of a UTF-16 script, which is decoded whole.
const LONGEST_READ: usize = 64 << 20;

impl Shell {
    pub(super) fn open_script(&self, name: &str) -> Done<(Running, Box<dyn Read>)> {
        let found = self.find(name, examples::SCRIPTS)?;
        let path = match &found {
            Found::File(path) => Some(files::resolved(path)),
            _ => None,
        };
        if path.is_some() && self.scripts.iter().any(|script| script.path == path) {
            return Err(fail(format!("{name} sources itself")));
        }
        if self.scripts.len() > DEEPEST {
            return Err(fail(format!("source within source is over the limit of {DEEPEST} deep")));
        }
        Ok((Running { path, name: name.to_owned() }, found.open(name)?))
    }

    pub(super) fn run_script(&mut self, script: Running, reader: impl Read) -> Done {
        let outer_place = self.console.place.take();
        let name = script.name.clone();
        self.scripts.push(script);
        let outcome = self.run_lines(
            &name,
            Lines { reader: Box::new(BufReader::new(reader)), count: 0, after_cr: false },
        );
        self.scripts.pop();
        self.console.place = outer_place;
        outcome
    }

    fn run_lines(&mut self, name: &str, mut lines: Lines<'_>) -> Done {
        loop {
            let next = lines.next();
            self.console.place = Some(format!("{name}:{}", lines.count));
            let line = match next {
                Ok(Some(line)) => line,
                Ok(None) => return Ok(()),
                Err(error) => {
                    return self.reported("source", |_| Err(files::unreadable(name, &error)));
                }
            };
            if !text::is_fence(&line) {
                self.run_checked_line(&line)?;
            }
        }
    }

    pub(super) fn run_checked_line(&mut self, line: &str) -> Done {
        if line.len() <= LINE_LIMIT {
            return self.run_line(line);
        }
        let name = text::shortened(line.split_whitespace().next().unwrap_or_default());
        let refusal = self.reported(&name, |_| Err(fail("the line is over the limit of 64 KiB")));
        self.unless_kept_going(refusal)
    }
}

/// Lines as they arrive, so that a program at the other end of a pipe can wait for each answer.
struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    count: usize,
    after_cr: bool,
}

impl Lines<'_> {
    fn next(&mut self) -> io::Result<Option<String>> {
        self.count += 1;
        if self.count == 1 && text::utf16(self.reader.fill_buf()?).is_some() {
            let mut bytes = Vec::new();
            self.reader.by_ref().take(LONGEST_READ as u64).read_to_end(&mut bytes)?;
            if bytes.len() == LONGEST_READ {
                return Err(io::Error::other("it is too long for a script in UTF-16"));
            }
            self.reader = Box::new(Cursor::new(text::decode(&bytes).into_owned()));
        }
        if std::mem::take(&mut self.after_cr) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        while line.len() < LONGEST_READ {
            let available = self.reader.fill_buf()?;
            if available.is_empty() {
                return Ok((!line.is_empty()).then(|| text::decode(&line).into_owned()));
            }
            let end = memchr::memchr2(b'\n', b'\r', available);
            let taken = &available[..end.unwrap_or(available.len())];
            if text::is_binary(b"", taken) {
                return Err(io::Error::other("it is binary data, not commands"));
            }
            line.extend_from_slice(taken);
            self.after_cr = end.is_some_and(|end| available[end] == b'\r');
            let used = taken.len() + usize::from(end.is_some());
            self.reader.consume(used);
            if end.is_some() {
                return Ok(Some(text::decode(&line).into_owned()));
            }
        }
        Err(io::Error::other("the line is over the limit of 64 KiB"))
    }
}
