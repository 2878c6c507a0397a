//! Watching long work: a line of progress after a second, and Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use super::fullscreen::understands_escapes;
use super::keyboard::Keyboard;
use crate::long_work::Watcher;
use crate::text::grouped;

const FIRST_REPORT: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(50);

/// A line of progress, which waits for a second and leaves no trace.
pub struct Notice {
    started: Instant,
    needs_clearing: bool,
}

impl Default for Notice {
    fn default() -> Self {
        Self { started: Instant::now(), needs_clearing: false }
    }
}

impl Notice {
    pub fn show(&mut self, progress: &str) {
        if self.started.elapsed() >= FIRST_REPORT {
            write_over_line(&format!("{progress}; Ctrl-C stops"));
            self.needs_clearing = true;
        }
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.needs_clearing) {
            write_over_line("");
        }
    }
}

impl Drop for Notice {
    fn drop(&mut self) {
        self.clear();
    }
}

pub struct Progress {
    keyboard: Keyboard,
    next_tick: Instant,
    notice: Notice,
    is_shown: bool,
}

impl Progress {
    pub fn shown(keyboard: &Keyboard) -> Self {
        Self { is_shown: true, ..Self::unshown(keyboard) }
    }

    /// For work that prints to the terminal, and so is its own sign of progress.
    pub fn unshown(keyboard: &Keyboard) -> Self {
        let notice = Notice::default();
        Self {
            keyboard: keyboard.clone(),
            next_tick: notice.started + TICK,
            notice,
            is_shown: false,
        }
    }
}

impl Watcher for Progress {
    fn lets_go_on(&mut self, unit: &'static str, count: u64) -> bool {
        let now = Instant::now();
        if now >= self.next_tick {
            self.next_tick = now + TICK;
            self.keyboard.read_ahead();
            if self.is_shown {
                self.notice.show(&format!("{unit} {}", grouped(count)));
            }
        }
        let is_interrupted = self.keyboard.check().is_err();
        // The terminal has echoed ^C.
        self.notice.needs_clearing |= is_interrupted;
        !is_interrupted
    }
}

fn write_over_line(note: &str) {
    if io::stderr().is_terminal() && understands_escapes() {
        let _ = io::stderr().write_all(format!("\r{note}\x1b[K").as_bytes());
    }
}
