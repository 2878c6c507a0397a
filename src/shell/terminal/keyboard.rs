//! Single key presses, and Ctrl-C, which comes as a key or as a signal.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use crossterm::terminal;
use signal_hook::consts::SIGINT;

use super::fullscreen;
use crate::maze::Direction;
use crate::shell::failure::{Done, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyPress {
    /// Page Up and Page Down, which a clicker sends, count as up and down.
    Arrow(Direction),
    /// In lower case.
    Char(char),
    /// `q`, Esc, Ctrl-C or Ctrl-D.
    Leave,
    /// The time has run out, or the screen must be drawn again.
    None,
    Mouse {
        gesture: Gesture,
        column: usize,
        line: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    /// Of the left button.
    Press,
    PressOther,
    Drag,
    Release,
}

/// Its copies share one state.
#[derive(Clone, Default)]
pub struct Keyboard {
    /// Until it is, Ctrl-C ends the process as it ends any other.
    is_ctrl_c_caught: bool,
    is_interrupted: Arc<AtomicBool>,
    /// Keys that were read in looking for another, and still wait for their turn.
    typed_ahead: Rc<RefCell<VecDeque<KeyPress>>>,
}

impl Keyboard {
    /// From now on Ctrl-C only raises a flag, which long work looks at.
    pub fn catch_ctrl_c(&mut self) {
        self.is_ctrl_c_caught =
            signal_hook::flag::register(SIGINT, self.is_interrupted.clone()).is_ok();
    }

    pub const fn is_ctrl_c_caught(&self) -> bool {
        self.is_ctrl_c_caught
    }

    /// Takes a pending Ctrl-C, as the end of whatever is running.
    pub fn check(&self) -> Done {
        if self.is_interrupted.swap(false, Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// While keys come one at a time, Ctrl-C is noticed only by reading them.
    pub fn read_ahead(&self) {
        while terminal::is_raw_mode_enabled().unwrap_or(false)
            && let Ok(Some(key)) = self.read(Duration::ZERO)
        {
            self.typed_ahead.borrow_mut().push_back(key);
        }
    }

    pub fn forget_typed_ahead(&self) {
        self.typed_ahead.borrow_mut().clear();
    }

    pub fn has_waiting_key(&self) -> bool {
        self.read_ahead();
        !self.typed_ahead.borrow().is_empty()
    }

    /// The next key, if it has been pressed already and is an arrow.
    pub fn waiting_arrow(&self) -> Option<Direction> {
        self.read_ahead();
        let mut typed = self.typed_ahead.borrow_mut();
        let &KeyPress::Arrow(side) = typed.front()? else { return None };
        typed.pop_front();
        Some(side)
    }

    /// Waits for a key, for as long as `patience` if there is a limit to it.
    pub fn wait_for_key(&self, patience: Option<Duration>) -> KeyPress {
        const GLANCE: Duration = Duration::from_millis(100);
        if let Some(key) = self.typed_ahead.borrow_mut().pop_front() {
            return key;
        }
        let started = Instant::now();
        let left =
            || patience.map_or(GLANCE, |patience| patience.saturating_sub(started.elapsed()));
        while self.check().is_ok() {
            match self.read(left().min(GLANCE)) {
                Ok(Some(key)) => return key,
                Ok(None) if left().is_zero() => return KeyPress::None,
                Ok(None) => {}
                Err(_) => break,
            }
        }
        KeyPress::Leave
    }

    fn read(&self, patience: Duration) -> io::Result<Option<KeyPress>> {
        Ok(match event::poll(patience)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => Some(self.take(key)),
            Some(Event::Mouse(mouse)) => gesture_of(mouse),
            Some(Event::Resize(..)) => Some(KeyPress::None),
            _ => None,
        })
    }

    fn take(&self, key: KeyEvent) -> KeyPress {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Char('c') if has_control => {
                self.is_interrupted.store(true, Relaxed);
                KeyPress::Leave
            }
            KeyCode::Char('z') if has_control => {
                fullscreen::suspend();
                KeyPress::None
            }
            KeyCode::Char('d') if has_control => KeyPress::Leave,
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => KeyPress::Leave,
            KeyCode::Up | KeyCode::PageUp => KeyPress::Arrow(Direction::North),
            KeyCode::Right => KeyPress::Arrow(Direction::East),
            KeyCode::Down | KeyCode::PageDown => KeyPress::Arrow(Direction::South),
            KeyCode::Left => KeyPress::Arrow(Direction::West),
            KeyCode::Enter => KeyPress::Char('\n'),
            KeyCode::Char(symbol) => KeyPress::Char(symbol.to_ascii_lowercase()),
            _ => KeyPress::None,
        }
    }
}

fn gesture_of(mouse: MouseEvent) -> Option<KeyPress> {
    let gesture = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Down(_) => Gesture::PressOther,
        MouseEventKind::Drag(_) => Gesture::Drag,
        MouseEventKind::Up(_) => Gesture::Release,
        _ => return None,
    };
    Some(KeyPress::Mouse { gesture, column: mouse.column.into(), line: mouse.row.into() })
}
