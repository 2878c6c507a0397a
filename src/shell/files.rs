//! Finding, reading and safely writing files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::examples::{self, Example};
use super::failure::{Done, Stop, cause, fail};
use super::words::suggestion;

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

    /// Reads it all, showing `inspect` what has come so far, so that it can refuse the rest.
    pub fn read(&self, name: &str, mut inspect: impl FnMut(&[u8]) -> Done) -> Done<Vec<u8>> {
        const PIECE: u64 = 1 << 20;
        let (mut reader, mut bytes) = (self.open(name)?, Vec::new());
        loop {
            let length = reader
                .by_ref()
                .take(PIECE)
                .read_to_end(&mut bytes)
                .map_err(|error| unreadable(name, &error))?;
            inspect(&bytes)?;
            if (length as u64) < PIECE {
                return Ok(bytes);
            }
        }
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> Stop {
    fail(format!("cannot read {name}: {}", cause(error)))
}

/// `name` as a path, with a leading `~` as the home folder.
pub fn path(name: &str) -> PathBuf {
    match (Path::new(name).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(name),
    }
}

/// The path with links followed, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.to_owned())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Looks in the folder `beside`, then in the working folder, then `among` the examples.
pub fn find(name: &str, beside: Option<&Path>, among: &'static [Example]) -> Done<Input> {
    let path = path(name);
    let places = || beside.map(|folder| folder.join(&path)).into_iter().chain([path.clone()]);
    if let Some(file) = places().find(|place| place.exists() && !place.is_dir()) {
        Ok(Input::File(file))
    } else if let Some(example) = examples::find(among, name) {
        Ok(Input::Example(example))
    } else if let Some(folder) = places().find(|place| place.exists()) {
        // Opening it will say that it is a folder.
        Ok(Input::File(folder))
    } else {
        Err(not_found(name, &path, among))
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

/// Writes a new file beside `path` and then renames it, so a failure leaves the old one whole.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        writer.flush()
    };
    let old = fs::metadata(path).ok();
    match &old {
        // A rename would replace a device or a pipe, and ignore a file's protection.
        Some(old) if !old.is_file() => return fill(&File::options().write(true).open(path)?),
        Some(_) => drop(File::options().write(true).open(path)?),
        None => {}
    }
    let path = resolved(path);
    let mut builder = tempfile::Builder::new();
    // Making the file ourselves gives it ordinary permissions, not a temporary file's.
    let temporary =
        builder.prefix(".mazesh-").make_in(folder_of(&path), |name| File::create_new(name))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    fill(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}
