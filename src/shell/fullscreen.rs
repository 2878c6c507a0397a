//! Single key presses, and drawing in place.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;

use super::Shell;
use super::failure::{Done, cause, fail};
use crate::maze::Direction;
use crate::view::{Line, Screen, Text, theme};

const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// Global, because the panic hook has to know.
static IS_FULLSCREEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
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

impl Shell {
    /// Does `work` with keys coming one at a time.
    pub(super) fn with_keys<T>(&mut self, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        self.console.flush();
        terminal::enable_raw_mode()
            .map_err(|error| fail(format!("cannot use the terminal: {}", cause(&error))))?;
        self.signals.hold_termination();
        let outcome = work(self);
        self.console.flush();
        restore();
        self.signals.release_termination();
        outcome
    }

    /// Does `work` on a screen of its own, which leaves the scrollback alone.
    pub(super) fn fullscreen<T>(&mut self, work: impl FnOnce(&mut Self) -> Done<T>) -> Done<T> {
        self.with_keys(|shell| {
            IS_FULLSCREEN.store(true, Relaxed);
            shell.console.write(ENTER);
            work(shell)
        })
    }

    /// Draws `text` with a `footer` on the last line. Writing over the old frame,
    /// and never clearing it first, is what keeps it from flickering.
    pub(super) fn paint(&mut self, text: Text, footer: &Line) {
        let screen: Screen = self.console.screen();
        let mut lines: Text =
            text.into_iter().flat_map(|line| line.wrapped(screen.width)).collect();
        lines.resize(screen.height.saturating_sub(1), Line::default());
        let mut frame = String::new();
        for (line, row) in lines.iter().chain([footer]).zip(1..) {
            let line = line.clipped(screen.width);
            let rest = if line.width() < screen.width { "\x1b[K" } else { "" };
            frame += &format!("\x1b[{row};1H{}{rest}", theme::render(&line, screen));
        }
        self.console.write(&frame);
        self.console.flush();
    }

    /// Waits for a key, for as long as `patience` if there is a limit to it.
    pub(super) fn key(&self, patience: Option<Duration>) -> Key {
        const GLANCE: Duration = Duration::from_millis(100);
        let started = Instant::now();
        while !self.signals.is_terminated() && self.signals.check().is_ok() {
            let left =
                patience.map_or(GLANCE, |patience| patience.saturating_sub(started.elapsed()));
            match event::poll(left.min(GLANCE))
                .and_then(|is_ready| is_ready.then(event::read).transpose())
            {
                Ok(Some(Event::Key(key))) if key.kind != KeyEventKind::Release => {
                    if (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL) {
                        self.signals.interrupt();
                    }
                    return meaning(key.code, key.modifiers);
                }
                Ok(Some(Event::Resize(..))) => return Key::None,
                Ok(_) if patience.is_some_and(|patience| started.elapsed() >= patience) => {
                    return Key::None;
                }
                Ok(_) => {}
                Err(_) => break,
            }
        }
        Key::Leave
    }
}

fn meaning(code: KeyCode, modifiers: KeyModifiers) -> Key {
    match code {
        KeyCode::Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => Key::Leave,
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => Key::Leave,
        KeyCode::Up => Key::Arrow(Direction::North),
        KeyCode::Right => Key::Arrow(Direction::East),
        KeyCode::Down => Key::Arrow(Direction::South),
        KeyCode::Left => Key::Arrow(Direction::West),
        KeyCode::Enter => Key::Char('\n'),
        KeyCode::Char(symbol) => Key::Char(symbol.to_ascii_lowercase()),
        _ => Key::None,
    }
}
