//! Processes on Unix.

use std::io::{self, IsTerminal};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use nix::sys::signal::Signal;
use process_wrap::std::{CommandWrapper, ProcessGroup};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Away from a terminal a hang-up is left as it is, since `nohup` has it ignored.
pub fn deadly_signals() -> Vec<i32> {
    [SIGINT, SIGTERM, SIGQUIT]
        .into_iter()
        .chain(io::stderr().is_terminal().then_some(SIGHUP))
        .collect()
}

/// From now on, a process whose parent has ended becomes our child, where the system allows it.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

/// What holds a process and its children together, to be ended as one.
pub fn family() -> impl CommandWrapper {
    ProcessGroup::leader()
}

/// What the system killed a process for, if it did.
pub fn fault(status: ExitStatus) -> Option<String> {
    Some(match Signal::try_from(status.signal()?) {
        Ok(Signal::SIGSEGV) => "a segmentation fault".into(),
        Ok(Signal::SIGABRT) => "an abort".into(),
        Ok(signal) => format!("the signal {signal}"),
        Err(_) => "a signal".into(),
    })
}
