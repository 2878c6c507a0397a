//! Writing a file so that a failure, Ctrl-C or a signal leaves the old one whole, and nothing else.

use super::host::resolved;
use super::terminal::signals::BlockedSignals;
use crate::interrupt::{Interrupt, check_interrupt};
use crate::shell::{Writing, files};
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::Path;

/// First writes to a temporary file with no name, which the system deletes even after a crash. Then
/// copies it to a named file, and renames that over the old one. Signals are blocked during the
/// copy and the rename.
pub fn write(
    path: &Path,
    writing: Writing<'_>,
    is_ctrl_c_caught: bool,
    interrupt: &dyn Interrupt,
) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A rename would replace a device or a pipe, and ignore a file's protection.
        Ok(old) if !old.is_file() => {
            return fill(&File::options().write(true).open(path)?, writing);
        }
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old))?,
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = resolved(path);
    let folder = files::folder_of(&path);
    let mut draft = tempfile::tempfile_in(folder)?;
    fill(&draft, writing)?;
    draft.rewind()?;

    let _signals = BlockedSignals::that_end_the_process(is_ctrl_c_caught);
    // Making the file ourselves gives it ordinary permissions, not a temporary file's.
    let new = tempfile::Builder::new()
        .prefix(".mazesh-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    copy_to_disk(&draft, new.as_file(), interrupt)?;
    new.persist(&path).map(drop).map_err(|failure| failure.error)
}

fn fill(file: &File, writing: Writing<'_>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    writing(&mut writer)?;
    writer.flush()
}

/// In pieces, since the wait for a disk cannot be cut short.
fn copy_to_disk(draft: &File, mut new: &File, interrupt: &dyn Interrupt) -> io::Result<()> {
    const MEGABYTES: u64 = 8;
    for piece in 0.. {
        check_interrupt(interrupt, "megabyte", piece * MEGABYTES)?;
        if io::copy(&mut draft.take(MEGABYTES << 20), &mut new)? == 0 {
            break;
        }
        new.sync_all()?;
    }
    Ok(())
}
