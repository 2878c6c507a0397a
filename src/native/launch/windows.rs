//! Processes on Windows.

use std::process::ExitStatus;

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

/// What the system killed a process for, if it did.
pub fn fault(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    (code >> 28 == 0xC).then(|| format!("the exception {code:#X}"))
}
