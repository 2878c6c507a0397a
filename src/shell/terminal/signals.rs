//! Ctrl-C, and requests to terminate.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::shell::failure::{Done, Stop};

/// Until it is told to listen, signals end the process as they end any other.
#[derive(Default)]
pub struct Signals {
    interrupted: Arc<AtomicBool>,
    terminated: Arc<AtomicBool>,
    /// False while the terminal is in a state that must be undone first.
    may_die: Arc<AtomicBool>,
    hears_termination: bool,
}

impl Signals {
    /// From now on Ctrl-C only raises a flag, which long commands look at.
    pub fn catch_interrupts(&self) {
        let _ = flag::register(SIGINT, self.interrupted.clone());
    }

    /// For a Ctrl-C that came as a key press.
    pub fn interrupt(&self) {
        self.interrupted.store(true, Relaxed);
    }

    /// Takes a pending Ctrl-C, as the end of whatever is running.
    pub fn check(&self) -> Done {
        if self.interrupted.swap(false, Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }

    pub fn hold_termination(&mut self) {
        self.may_die.store(false, Relaxed);
        if !std::mem::replace(&mut self.hears_termination, true) {
            let _ = flag::register_conditional_default(SIGTERM, self.may_die.clone());
            let _ = flag::register(SIGTERM, self.terminated.clone());
        }
    }

    pub fn is_terminated(&self) -> bool {
        self.terminated.load(Relaxed)
    }

    /// Dies now, if that was asked for in the meantime.
    pub fn release_termination(&self) {
        self.may_die.store(true, Relaxed);
        if self.is_terminated() {
            let _ = signal_hook::low_level::emulate_default_handler(SIGTERM);
        }
    }
}
