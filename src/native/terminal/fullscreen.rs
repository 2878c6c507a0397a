//! The terminal's modes: keys one at a time, a screen of our own, and the mouse.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, io};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, execute};

use super::signals;
use crate::shell::failure::{CommandResult, cause, fail};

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
    signals::restore_terminal_before_dying(codes_to_restore);
}

/// In one piece, for a signal to send.
fn codes_to_restore() -> String {
    let mut codes = String::new();
    if HAS_MOUSE.load(Relaxed) {
        let _ = DisableMouseCapture.write_ansi(&mut codes);
    }
    if IS_FULLSCREEN.load(Relaxed) {
        let _ =
            Show.write_ansi(&mut codes).and_then(|()| LeaveAlternateScreen.write_ansi(&mut codes));
        return codes;
    }
    // The line editor has the terminal mark what is pasted. This ends that, and the prompt's line.
    if understands_escapes() {
        let _ = DisableBracketedPaste.write_ansi(&mut codes);
    }
    codes + "\n"
}

/// Makes keys come one at a time, until [`restore`].
pub fn take_single_keys() -> CommandResult<()> {
    guard_against_signals();
    terminal::enable_raw_mode()
        .map_err(|error| fail(format!("cannot use the terminal: {}", cause(&error))))
}

pub fn has_single_keys() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

/// Switches to a screen of our own, until [`restore`]. It is safe to call again.
pub fn enter(wants_mouse: bool) {
    if !IS_FULLSCREEN.swap(true, Relaxed) {
        let _ = execute!(io::stdout(), EnterAlternateScreen, Hide);
    }
    if wants_mouse && !HAS_MOUSE.swap(true, Relaxed) {
        let _ = execute!(io::stdout(), EnableMouseCapture);
    }
}

/// Puts the terminal back as it was. It is safe to call at any time.
pub fn restore() {
    if HAS_MOUSE.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
    if IS_FULLSCREEN.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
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
        enter(had_mouse);
    }
}
