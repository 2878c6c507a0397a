//! Timing, and driving the binary.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

/// The mazesh that is timed as a whole process.
pub const BINARY: &str = match option_env!("MAZESH_BINARY") {
    Some(path) => path,
    None => env!("CARGO_BIN_EXE_mazesh"),
};

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1e3
}

/// The median time of each of `works`, in milliseconds. They take turns, so that a busy
/// spell of the machine slows them all alike.
pub fn medians<const N: usize>(rounds: usize, mut works: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (times, work) in times.iter_mut().zip(&mut works) {
            times.push(milliseconds(work));
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

/// Runs a program to its end. An exit status of 1 is an answer, not a failure.
pub fn run(program: impl AsRef<Path>, folder: &Path, arguments: &[&str]) {
    let mut command = Command::new(program.as_ref());
    let status = command
        .args(arguments)
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    assert!(matches!(status.unwrap().code(), Some(0 | 1)), "{arguments:?} failed");
}

/// A shell that stays open, to time single commands and read its memory.
pub struct Session {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Session {
    pub fn start(folder: &Path) -> Self {
        let mut command = Command::new(BINARY);
        command.arg("--color=always").current_dir(folder).env("COLUMNS", "80").env("LINES", "24");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Sends `commands`, and waits for all their output.
    pub fn send(&mut self, commands: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{commands}; echo FINISHED").unwrap();
        assert!(
            (&mut self.output).lines().any(|line| line.unwrap() == "FINISHED"),
            "{commands} failed"
        );
    }

    /// The peak resident size in MB, where the system tells it.
    pub fn peak_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))
            .unwrap_or_default();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak.map_or(f64::NAN, |kibibytes: f64| kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
