//! Single key presses, and drawing in place.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::console::Console;
use super::signals::Signals;
use crate::maze::Direction;
use crate::shell::failure::{Done, cause, fail};
use crate::view::{Line, Text, theme};

const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// Global, because the panic hook has to know.
static IS_FULLSCREEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyPress {
    Arrow(Direction),
    /// In lower case.
    Char(char),
    /// `q`, Esc, Ctrl-C or Ctrl-D.
    Leave,
    /// A resize, or the time running out.
    None,
}

/// Puts the terminal back as it was. It is safe to call at any time.
pub fn restore() {
    if IS_FULLSCREEN.swap(false, Relaxed) {
        let _ = io::stdout().write_all(LEAVE.as_bytes()).and_then(|()| io::stdout().flush());
    }
    let _ = terminal::disable_raw_mode();
}

/// Makes keys come one at a time, until [`restore`].
pub fn take_single_keys() -> Done {
    terminal::enable_raw_mode()
        .map_err(|error| fail(format!("cannot use the terminal: {}", cause(&error))))
}

/// Switches to a screen of our own, until [`restore`].
pub fn enter(console: &mut Console) {
    IS_FULLSCREEN.store(true, Relaxed);
    console.write(ENTER);
}

/// Draws `text` with a `footer` on the last line. Writing over the old frame,
/// and never clearing it first, is what keeps it from flickering.
pub fn paint(console: &mut Console, text: Text, footer: &Line) {
    let screen = console.screen();
    let mut lines: Text = text.into_iter().flat_map(|line| line.wrapped(screen.width)).collect();
    lines.resize(screen.height.saturating_sub(1), Line::default());
    let mut frame = String::new();
    for (line, row) in lines.iter().chain([footer]).zip(1..) {
        let line = line.clipped(screen.width);
        let rest = if line.width() < screen.width { "\x1b[K" } else { "" };
        frame += &format!("\x1b[{row};1H{}{rest}", theme::render(&line, screen));
    }
    console.write(&frame);
    console.flush();
}

/// Waits for a key, for as long as `patience` if there is a limit to it.
pub fn wait_for_key(signals: &Signals, patience: Option<Duration>) -> KeyPress {
    const GLANCE: Duration = Duration::from_millis(100);
    let started = Instant::now();
    while !signals.is_terminated() && signals.check().is_ok() {
        let left = patience.map_or(GLANCE, |patience| patience.saturating_sub(started.elapsed()));
        match event::poll(left.min(GLANCE))
            .and_then(|is_ready| is_ready.then(event::read).transpose())
        {
            Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => {
                if (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL) {
                    signals.interrupt();
                }
                return meaning(key.code, key.modifiers);
            }
            Ok(Some(Event::Resize(..))) => return KeyPress::None,
            Ok(_) if patience.is_some_and(|patience| started.elapsed() >= patience) => {
                return KeyPress::None;
            }
            Ok(_) => {}
            Err(_) => break,
        }
    }
    KeyPress::Leave
}

fn meaning(code: KeyCode, modifiers: KeyModifiers) -> KeyPress {
    match code {
        KeyCode::Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => KeyPress::Leave,
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => KeyPress::Leave,
        KeyCode::Up => KeyPress::Arrow(Direction::North),
        KeyCode::Right => KeyPress::Arrow(Direction::East),
        KeyCode::Down => KeyPress::Arrow(Direction::South),
        KeyCode::Left => KeyPress::Arrow(Direction::West),
        KeyCode::Enter => KeyPress::Char('\n'),
        KeyCode::Char(symbol) => KeyPress::Char(symbol.to_ascii_lowercase()),
        _ => KeyPress::None,
    }
}
