//! Processes and links on Unix.

use std::fs;
use std::io::{self, IsTerminal};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;

use nix::sys::signal::{self, Signal};
use nix::unistd::Pid;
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

/// Ends the descendants of a live process, even those that have left its group. Only Linux lists them.
pub fn end_descendants(parent: u32) {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    for list in lists {
        for child in list.split_whitespace().filter_map(|number| number.parse::<u32>().ok()) {
            // Once stopped it can start no more, and keeps those that it has.
            let _ = signal::kill(Pid::from_raw(child.cast_signed()), Signal::SIGSTOP);
            end_descendants(child);
            let _ = signal::kill(Pid::from_raw(child.cast_signed()), Signal::SIGKILL);
        }
    }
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

/// Makes `place` stand for a file or a folder.
pub fn stand_in(original: &Path, place: &Path) -> io::Result<()> {
    symlink(original, place)
}
