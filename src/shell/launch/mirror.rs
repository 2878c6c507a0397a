//! A stand-in for a student's folder, where a maze can take a name that their own file has.

use std::path::Path;
use std::{fs, io};

use super::system;

/// Makes `mirror` show all that `folder` holds, except the file at the relative path `left_out`.
pub fn make(folder: &Path, mirror: &Path, left_out: &Path) -> io::Result<()> {
    fs::create_dir(mirror)?;
    let mut steps = left_out.iter();
    let (first, rest) = (steps.next().unwrap_or_default(), steps.as_path());
    // A folder on the way to the file need not exist.
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        // Where case is ignored, a link named `Maze.txt` would lead the maze to their file.
        if !entry.file_name().eq_ignore_ascii_case(first) {
            system::stand_in(&entry.path(), &mirror.join(entry.file_name()))?;
        }
    }
    if rest.as_os_str().is_empty() {
        Ok(())
    } else {
        make(&folder.join(first), &mirror.join(first), rest)
    }
}
