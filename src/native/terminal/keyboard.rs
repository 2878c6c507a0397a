//! Single key presses and the mouse, and Ctrl-C, which comes as a key or as a signal.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use signal_hook::consts::SIGINT;

use super::fullscreen;
use crate::maze::Direction;
use crate::shell::{Gesture, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse {
        gesture: Gesture,
        column: usize,
        line: usize,
    },
    CtrlC,
    /// The time has run out, or the screen must be drawn again.
    Nothing,
}

#[derive(Default)]
pub struct Keyboard {
    /// Until it is, Ctrl-C ends the process as it ends any other.
    is_ctrl_c_caught: Cell<bool>,
    has_signal: Arc<AtomicBool>,
    /// What was read in looking for Ctrl-C, and still waits for its turn.
    typed_ahead: RefCell<VecDeque<Input>>,
}

impl Keyboard {
    /// From now on Ctrl-C only raises a flag, which long work looks at.
    pub fn catch_ctrl_c(&self) {
        self.is_ctrl_c_caught
            .set(signal_hook::flag::register(SIGINT, self.has_signal.clone()).is_ok());
    }

    pub const fn is_ctrl_c_caught(&self) -> bool {
        self.is_ctrl_c_caught.get()
    }

    /// Whether Ctrl-C has been pressed since the last call. It cancels the keys that still wait.
    pub fn take_interrupt(&self) -> bool {
        let is_interrupted = self.has_signal.swap(false, Relaxed)
            || self.typed_ahead.borrow().contains(&Input::CtrlC);
        if is_interrupted {
            self.forget_typed_ahead();
        }
        is_interrupted
    }

    /// While keys come one at a time, Ctrl-C is noticed only by reading them.
    pub fn read_ahead(&self) {
        while fullscreen::has_single_keys()
            && let Ok(Some(input)) = read(Duration::ZERO)
        {
            self.typed_ahead.borrow_mut().push_back(input);
        }
    }

    pub fn forget_typed_ahead(&self) {
        self.typed_ahead.borrow_mut().clear();
    }

    pub fn has_waiting_input(&self) -> bool {
        self.read_ahead();
        !self.typed_ahead.borrow().is_empty()
    }

    pub fn wait(&self, timeout: Option<Duration>) -> Input {
        /// A signal is noticed within this time.
        const LONGEST_POLL: Duration = Duration::from_millis(100);
        if let Some(input) = self.typed_ahead.borrow_mut().pop_front() {
            return input;
        }
        let started = Instant::now();
        let left =
            || timeout.map_or(LONGEST_POLL, |timeout| timeout.saturating_sub(started.elapsed()));
        while !self.take_interrupt() {
            match read(left().min(LONGEST_POLL)) {
                Ok(Some(input)) => return input,
                Ok(None) if left().is_zero() => return Input::Nothing,
                Ok(None) => {}
                Err(_) => return Input::Key(Key::Leave),
            }
        }
        Input::CtrlC
    }
}

fn read(timeout: Duration) -> io::Result<Option<Input>> {
    Ok(match event::poll(timeout)?.then(event::read).transpose()? {
        Some(event::Event::Key(key)) if key.kind != KeyEventKind::Release => Some(of_key(key)),
        Some(event::Event::Mouse(mouse)) => of_mouse(mouse),
        Some(event::Event::Resize(..)) => Some(Input::Nothing),
        _ => None,
    })
}

/// Page Up and Page Down, which a clicker sends, count as up and down.
fn of_key(key: KeyEvent) -> Input {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    Input::Key(match key.code {
        KeyCode::Char('c') if has_control => return Input::CtrlC,
        KeyCode::Char('z') if has_control => {
            fullscreen::suspend();
            return Input::Nothing;
        }
        KeyCode::Char('d') if has_control => Key::Leave,
        KeyCode::Char('q' | 'Q') => Key::Leave,
        KeyCode::Esc => Key::Escape,
        KeyCode::Up | KeyCode::PageUp => Key::Arrow(Direction::North),
        KeyCode::Right => Key::Arrow(Direction::East),
        KeyCode::Down | KeyCode::PageDown => Key::Arrow(Direction::South),
        KeyCode::Left => Key::Arrow(Direction::West),
        KeyCode::Enter => Key::Char('\n'),
        KeyCode::Char(symbol) => Key::Char(symbol.to_ascii_lowercase()),
        _ => return Input::Nothing,
    })
}

fn of_mouse(mouse: MouseEvent) -> Option<Input> {
    let gesture = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Down(_) => Gesture::PressOther,
        MouseEventKind::Drag(_) => Gesture::Drag,
        MouseEventKind::Up(_) => Gesture::Release,
        _ => return None,
    };
    Some(Input::Mouse { gesture, column: mouse.column.into(), line: mouse.row.into() })
}
