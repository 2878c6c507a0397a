//! The terminal's modes: keys one at a time, and a screen of our own.

use std::env;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::{ExecutableCommand, terminal};

use super::signals;
use crate::shell::failure::{Done, cause, fail};
use crate::view::{Line, Screen, Text, theme};

const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";
/// As [`DisableMouseCapture`] and then [`LEAVE`], in one piece for a signal to send.
const LEAVE_WITH_MOUSE: &str =
    "\x1b[?1006l\x1b[?1015l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?25h\x1b[?1049l";
/// The line editor has the terminal mark what is pasted. This ends that, and the prompt's line.
const LEAVE_EDITOR: &str = "\x1b[?2004l\n";

/// Global, because a panic and a signal have to know.
static IS_FULLSCREEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Whether the cursor can be moved by escape codes.
pub fn understands_escapes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Comes before any change of mode, so that no signal leaves the terminal in it.
pub fn guard_against_signals() {
    signals::restore_terminal_before_dying(|| match IS_FULLSCREEN.load(Relaxed) {
        true if HAS_MOUSE.load(Relaxed) => LEAVE_WITH_MOUSE,
        true => LEAVE,
        false if understands_escapes() => LEAVE_EDITOR,
        false => "\n",
    });
}

/// Makes keys come one at a time, until [`restore`].
pub fn take_single_keys() -> Done {
    guard_against_signals();
    terminal::enable_raw_mode()
        .map_err(|error| fail(format!("cannot use the terminal: {}", cause(&error))))
}

/// Switches to a screen of our own, until [`restore`].
pub fn enter() {
    IS_FULLSCREEN.store(true, Relaxed);
    send(ENTER);
}

/// Has the mouse reported there too, until [`restore`].
pub fn take_the_mouse() {
    HAS_MOUSE.store(true, Relaxed);
    let _ = io::stdout().execute(EnableMouseCapture);
}

/// Puts the terminal back as it was. It is safe to call at any time.
pub fn restore() {
    if HAS_MOUSE.swap(false, Relaxed) {
        let _ = io::stdout().execute(DisableMouseCapture);
    }
    if IS_FULLSCREEN.swap(false, Relaxed) {
        send(LEAVE);
    }
    let _ = terminal::disable_raw_mode();
}

/// Hands the terminal back for as long as the process is suspended.
pub fn suspend() {
    let (was_fullscreen, had_mouse) = (IS_FULLSCREEN.load(Relaxed), HAS_MOUSE.load(Relaxed));
    restore();
    signals::suspend();
    let _ = take_single_keys();
    if was_fullscreen {
        enter();
    }
    if had_mouse {
        take_the_mouse();
    }
}

fn send(codes: &str) {
    let _ = io::stdout().write_all(codes.as_bytes()).and_then(|()| io::stdout().flush());
}

/// The codes that draw `text`, with a `footer` on the last line. Writing over the old frame,
/// and never clearing it first, is what keeps it from flickering.
pub fn frame(text: Text, footer: &Line, screen: Screen) -> String {
    let mut lines: Text = text.into_iter().flat_map(|line| line.wrapped(screen.width)).collect();
    lines.resize(screen.height.saturating_sub(1), Line::default());
    let mut frame = String::new();
    for (line, row) in lines.iter().chain([footer]).zip(1..) {
        let line = line.clipped(screen.width);
        let rest = if line.width() < screen.width { "\x1b[K" } else { "" };
        frame += &format!("\x1b[{row};1H{}{rest}", theme::render(&line, screen));
    }
    frame
}
