//! A line of progress, which waits for a second and leaves no trace.

use std::io::{self, IsTerminal};
use std::mem;
use std::time::{Duration, Instant};

use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use super::fullscreen::understands_escapes;

const FIRST_SHOWN: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(50);

pub struct Progress {
    started: Instant,
    updated: Instant,
    pub needs_clearing: bool,
}

impl Default for Progress {
    fn default() -> Self {
        let now = Instant::now();
        Self { started: now, updated: now, needs_clearing: false }
    }
}

impl Progress {
    /// Whether it is time to [`show`](Self::show) the progress again.
    pub fn is_due(&self) -> bool {
        self.updated.elapsed() >= BETWEEN_UPDATES
    }

    pub fn show(&mut self, progress: &str) {
        self.updated = Instant::now();
        if self.started.elapsed() >= FIRST_SHOWN {
            write_over_line(&format!("{progress}; Ctrl-C stops"));
            self.needs_clearing = true;
        }
    }

    pub fn clear(&mut self) {
        if mem::take(&mut self.needs_clearing) {
            write_over_line("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn write_over_line(note: &str) {
    if io::stderr().is_terminal() && understands_escapes() {
        let _ = execute!(io::stderr(), Print(format!("\r{note}")), Clear(ClearType::UntilNewLine));
    }
}
