//! A copy of a student's folder, which their program is free to change.

use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

const MOST_FILES: usize = 20_000;
const MOST_MEGABYTES: u64 = 256;

/// Copies all that is in `folder` to `copy`. A link becomes a copy of what it leads to, so that
/// nothing leads back. What cannot be read is left out, and so is a link that leads in a circle.
pub fn make(folder: &Path, copy: &Path) -> io::Result<()> {
    // It is all measured first, so that a folder that is too large is refused quickly.
    let (mut entries, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(folder).follow_links(true).into_iter().flatten() {
        bytes += entry.metadata().map_or(0, |metadata| metadata.len());
        entries.push(entry);
        if entries.len() > MOST_FILES || bytes > MOST_MEGABYTES << 20 {
            return Err(io::Error::other(format!(
                "it holds more than {MOST_MEGABYTES} MB or {MOST_FILES} files; put the program in a folder of its own"
            )));
        }
    }
    for entry in entries {
        let place = copy.join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir(place)?;
        } else if entry.file_type().is_file() && fs::File::open(entry.path()).is_ok() {
            fs::copy(entry.path(), place)?;
        }
    }
    Ok(())
}
