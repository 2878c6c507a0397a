//! Finding, reading and writing files, through the host.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::examples::{self, Example};
use super::failure::{CommandResult, Stop, cause, fail};
use super::grammar;
use super::host::{Entry, Host, Writing};
use super::words::suggestion;
use crate::interrupt::{Interrupt, Stopped, check_interrupt, check_memory};

/// Somewhere to read from.
pub enum Input {
    File(PathBuf),
    Example(&'static Example),
    Stdin,
}

impl Input {
    pub fn open(&self, host: &dyn Host, name: &str) -> CommandResult<Box<dyn Read>> {
        Ok(match self {
            Self::File(path) if is_folder(host, path) => {
                return Err(fail(format!("{name} is a folder, not a file")));
            }
            Self::File(path) => host.open(path).map_err(|error| unreadable(name, &error))?,
            Self::Example(example) => Box::new(example.text.as_bytes()),
            Self::Stdin => host.standard_input(),
        })
    }

    /// The length in bytes, or 0 if it is not known.
    fn length(&self, host: &dyn Host) -> usize {
        match self {
            Self::File(path) if let Some(Entry::File { length, .. }) = entry(host, path) => {
                length.try_into().unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// Reads up to `most` bytes, showing `inspect` what has come so far, so that it can refuse the rest.
    pub fn read(
        &self,
        host: &dyn Host,
        name: &str,
        most: usize,
        mut inspect: impl FnMut(&[u8]) -> CommandResult<()>,
    ) -> CommandResult<Vec<u8>> {
        const PIECE: usize = 1 << 20;
        let (mut reader, mut bytes) = (self.open(host, name)?, Vec::new());
        // Allocate for the whole file at once. After that memory is freed, the allocator can reuse
        // it for the search's marks.
        let whole = self.length(host).min(most).saturating_add(PIECE);
        if whole > 2 * PIECE && check_memory(whole).is_ok() {
            bytes.reserve_exact(whole);
        }
        loop {
            let piece = PIECE.min(most - bytes.len());
            // Doubling, as a `Vec` does by itself, would run out of memory with half of it unused.
            let more = piece.max(bytes.len() / 8);
            if bytes.capacity() - bytes.len() < piece && bytes.try_reserve_exact(more).is_err() {
                let read = bytes.len() / PIECE;
                return Err(fail(format!(
                    "{name} is too large: the memory ran out after {read} MiB"
                )));
            }
            let length = (reader.by_ref().take(piece as u64).read_to_end(&mut bytes))
                .map_err(|error| unreadable(name, &error))?;
            inspect(&bytes)?;
            if length < PIECE {
                return Ok(bytes);
            }
            check_interrupt(host, "megabyte", (bytes.len() / PIECE) as u64)?;
        }
    }
}

/// Replaces the file at `path`, which errors call `name`. Ctrl-C can stop any `writing`.
pub fn write(
    host: &dyn Host,
    path: &Path,
    name: impl Display,
    writing: Writing<'_>,
) -> CommandResult<()> {
    let interrupt = InterruptRecorder { host, has_stopped: Cell::new(false) };
    let watched = |file: &mut dyn Write| {
        writing(&mut WatchedFile { file, interrupt: &interrupt, written: 0 })
    };
    host.write(path, Box::new(watched), &interrupt).map_err(|error| {
        // An encoder may have turned the stop into an error of its own.
        let stopped = error.get_ref().and_then(|inner| inner.downcast_ref::<Stopped>()).copied();
        let stopped = stopped.or(interrupt.has_stopped.get().then_some(Stopped::Interrupted));
        stopped.map_or_else(|| unwritable(name, &error), Stop::from)
    })
}

struct InterruptRecorder<'a> {
    host: &'a dyn Host,
    has_stopped: Cell<bool>,
}

impl Interrupt for InterruptRecorder<'_> {
    fn should_stop(&self, unit: &'static str, count: u64) -> bool {
        self.has_stopped.set(self.has_stopped.get() || self.host.should_stop(unit, count));
        self.has_stopped.get()
    }
}

struct WatchedFile<'a> {
    file: &'a mut dyn Write,
    interrupt: &'a dyn Interrupt,
    written: u64,
}

impl Write for WatchedFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check_interrupt(self.interrupt, "megabyte", self.written >> 20)?;
        self.file.write(bytes).inspect(|&length| self.written += length as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Stop {
    fail(format!("cannot read {name}: {}", cause(error)))
}

pub fn unwritable(name: impl Display, error: &io::Error) -> Stop {
    fail(format!("cannot write {name}: {}", cause(error)))
}

/// `name` with a leading `~` as the home folder.
pub fn path(host: &dyn Host, name: impl AsRef<Path>) -> PathBuf {
    match (name.as_ref().strip_prefix("~"), host.home()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.as_ref().to_owned(),
    }
}

/// In lower case, and without its dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_html(path: &Path) -> bool {
    matches!(extension(path).as_str(), "html" | "htm")
}

/// What is at `path`, if that can be found out.
pub fn entry(host: &dyn Host, path: &Path) -> Option<Entry> {
    host.entry(path).ok().flatten()
}

pub fn is_folder(host: &dyn Host, path: &Path) -> bool {
    entry(host, path) == Some(Entry::Folder)
}

/// Whether writing to `path` would replace anything.
pub fn has_contents(host: &dyn Host, path: &Path) -> bool {
    matches!(entry(host, path), Some(Entry::File { length: 1.., .. }))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Looks in the folder `beside`, then in the working folder, then `among` the examples.
pub fn find(
    host: &dyn Host,
    name: &Path,
    beside: Option<&Path>,
    among: &'static [Example],
) -> CommandResult<Input> {
    let (path, name) = (path(host, name), name.to_string_lossy());
    let as_dragged_in = PathBuf::from(grammar::unescaped(&name));
    let places = || {
        let near_script = beside.map(|folder| folder.join(&path));
        near_script.into_iter().chain([path.clone(), as_dragged_in.clone()])
    };
    if let Some(file) =
        places().find(|place| entry(host, place).is_some_and(|found| found != Entry::Folder))
    {
        Ok(Input::File(file))
    } else if let Some(example) = examples::find(among, &name) {
        Ok(Input::Example(example))
    } else if let Some(folder) = places().find(|place| is_folder(host, place)) {
        // Opening it will say that it is a folder.
        Ok(Input::File(folder))
    } else {
        Err(not_found(host, &name, &path, among))
    }
}

fn not_found(host: &dyn Host, name: &str, path: &Path, among: &[Example]) -> Stop {
    if let Err(error) = host.entry(path) {
        return unreadable(name, &error);
    }
    let nearby: Vec<String> = host.names_in(folder_of(path)).take(1000).collect();
    let known = nearby.iter().map(String::as_str).chain(among.iter().map(|example| example.name()));
    let advice = examples::how_to_open(name)
        .or_else(|| suggestion(&path.file_name().unwrap_or_default().to_string_lossy(), known));
    let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
    let or_example = if among.is_empty() { "" } else { " or example" };
    fail(format!("cannot find {name}: no such file{or_example}{advice}"))
}
