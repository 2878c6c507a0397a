//! Ctrl-C and its like, put off until the programs have been ended and their files removed.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use signal_hook::{flag, low_level};

use super::system;

/// The number of the signal that has come, or 0.
pub struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    pub fn catch() -> Self {
        let caught = Arc::new(AtomicUsize::new(0));
        for signal in system::deadly_signals() {
            let _ = flag::register_usize(signal, caught.clone(), signal as usize);
        }
        Self(caught)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed) != 0
    }

    /// Ends the process as the signal would have, so that a script around it stops too.
    pub fn take_effect(&self) {
        if self.has_come() {
            let _ = low_level::emulate_default_handler(self.0.load(Relaxed) as i32);
        }
    }
}
