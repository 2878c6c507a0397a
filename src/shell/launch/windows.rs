//! Processes and links on Windows.

use std::path::Path;
use std::process::ExitStatus;
use std::{fs, io};

use process_wrap::std::{CommandWrapper, JobObject};
use signal_hook::consts::{SIGINT, SIGTERM};

pub fn deadly_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM]
}

/// A job holds its orphans already.
pub const fn adopt_orphans() {}

/// What holds a process and its children together, to be ended as one.
pub fn family() -> impl CommandWrapper {
    JobObject
}

/// No process can leave a job, so there is nothing more to end.
pub const fn end_descendants(_parent: u32) {}

/// What the system killed a process for, if it did.
pub fn fault(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    (code >> 28 == 0xC).then(|| format!("the exception {code:#X}"))
}

/// Makes `place` stand for a file or a folder. It is a copy, since a link needs privileges.
pub fn stand_in(original: &Path, place: &Path) -> io::Result<()> {
    if !original.is_dir() {
        return fs::copy(original, place).map(drop);
    }
    fs::create_dir(place)?;
    for entry in fs::read_dir(original)? {
        let entry = entry?;
        stand_in(&entry.path(), &place.join(entry.file_name()))?;
    }
    Ok(())
}
