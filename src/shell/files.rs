//! Finding and reading files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::iter;
use std::path::{Path, PathBuf};

use super::examples::{self, Example};
use super::failure::{Done, Stop, cause, fail};
use super::grammar;
use super::words::suggestion;
use crate::long_work;

/// Somewhere to read from.
pub enum Input {
    File(PathBuf),
    Example(&'static Example),
    Stdin,
}

impl Input {
    pub fn open(&self, name: &str) -> Done<Box<dyn Read>> {
        Ok(match self {
            Self::File(path) if path.is_dir() => {
                return Err(fail(format!("{name} is a folder, not a file")));
            }
            Self::File(path) => {
                Box::new(File::open(path).map_err(|error| unreadable(name, &error))?)
            }
            Self::Example(example) => Box::new(example.text.as_bytes()),
            Self::Stdin => Box::new(io::stdin()),
        })
    }

    /// Reads up to `most` bytes, showing `inspect` what has come so far, so that it can refuse the rest.
    pub fn read(
        &self,
        name: &str,
        most: usize,
        mut inspect: impl FnMut(&[u8]) -> Done,
    ) -> Done<Vec<u8>> {
        const PIECE: usize = 1 << 20;
        let (mut reader, mut bytes) = (self.open(name)?, Vec::new());
        loop {
            let piece = PIECE.min(most - bytes.len());
            // Doubling, as a `Vec` does by itself, would run out of memory with half of it unused.
            let more = piece.max(bytes.len() / 8);
            if bytes.capacity() - bytes.len() < piece && bytes.try_reserve_exact(more).is_err() {
                let read = bytes.len() / PIECE;
                return Err(fail(format!(
                    "{name} is too large for the memory that the system allows, which ran out after {read} MiB"
                )));
            }
            let length = (reader.by_ref().take(piece as u64).read_to_end(&mut bytes))
                .map_err(|error| unreadable(name, &error))?;
            inspect(&bytes)?;
            if length < PIECE {
                return Ok(bytes);
            }
            long_work::heed("megabyte", (bytes.len() / PIECE) as u64);
        }
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Stop {
    fail(format!("cannot read {name}: {}", cause(error)))
}

pub fn unwritable(name: impl Display, error: &io::Error) -> Stop {
    fail(format!("cannot write {name}: {}", cause(error)))
}

/// `name` with a leading `~` as the home folder.
pub fn path(name: impl AsRef<Path>) -> PathBuf {
    match (name.as_ref().strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.as_ref().to_owned(),
    }
}

/// The whole path with links followed, even to a file that does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let in_its_folder =
        |path: &Path| Some(dunce::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
    dunce::canonicalize(path).unwrap_or_else(|_| {
        let links = iter::successors(Some(path.to_owned()), target).take(MOST_LINKS);
        let last = links.last().unwrap_or_default();
        in_its_folder(&last).unwrap_or(last)
    })
}

/// In lower case, and without its dot.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether writing to `path` would replace anything.
pub fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Looks in the folder `beside`, then in the working folder, then `among` the examples.
pub fn find(name: &Path, beside: Option<&Path>, among: &'static [Example]) -> Done<Input> {
    let (path, name) = (path(name), name.to_string_lossy());
    let as_dragged_in = PathBuf::from(grammar::unescaped(&name));
    let places = || {
        let near_script = beside.map(|folder| folder.join(&path));
        near_script.into_iter().chain([path.clone(), as_dragged_in.clone()])
    };
    if let Some(file) = places().find(|place| place.exists() && !place.is_dir()) {
        Ok(Input::File(file))
    } else if let Some(example) = examples::find(among, &name) {
        Ok(Input::Example(example))
    } else if let Some(folder) = places().find(|place| place.exists()) {
        // Opening it will say that it is a folder.
        Ok(Input::File(folder))
    } else {
        Err(not_found(&name, &path, among))
    }
}

fn not_found(name: &str, path: &Path, among: &[Example]) -> Stop {
    if let Err(error) = path.try_exists() {
        return unreadable(name, &error);
    }
    let entries = fs::read_dir(folder_of(path)).into_iter().flatten().flatten().take(1000);
    let nearby: Vec<String> =
        entries.map(|entry| entry.file_name().to_string_lossy().into()).collect();
    let known = nearby.iter().map(String::as_str).chain(among.iter().map(|example| example.name()));
    let advice = suggestion(&path.file_name().unwrap_or_default().to_string_lossy(), known);
    let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
    let or_example = if among.is_empty() { "" } else { " or example" };
    fail(format!("cannot find {name}: no such file{or_example}{advice}"))
}
