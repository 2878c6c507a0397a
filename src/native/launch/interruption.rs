//! Ctrl-C and its like, put off until the programs have been ended and their files removed.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

use super::tree::ProcessTree;
use super::{process, system};
use crate::native::terminal::signals;

#[derive(Clone)]
pub struct Interruption {
    /// The number of the signal that has come, or 0.
    caught: Arc<AtomicUsize>,
    is_for_work_in_hand: Arc<AtomicBool>,
}

impl Interruption {
    pub fn catch() -> Self {
        let caught = Arc::new(AtomicUsize::new(0));
        for signal in system::deadly_signals() {
            let _ = flag::register_usize(signal, caught.clone(), signal as usize);
        }
        Self { caught, is_for_work_in_hand: Arc::default() }
    }

    /// From now on the shell has control. A signal ends the programs, removes their `folder`, and ends mazesh.
    /// If a person `is_at_prompt`, Ctrl-C stops only the work in hand.
    pub fn hand_over_to_shell(&self, folder: Option<PathBuf>, is_at_prompt: bool) {
        self.is_for_work_in_hand.store(is_at_prompt, Relaxed);
        let mut deadly = system::deadly_signals();
        deadly.retain(|&signal| signal != SIGINT || !is_at_prompt);
        let programs = ProcessTree::of(std::process::id());
        signals::before_dying(&deadly, move || {
            process::end_descendants(programs);
            let _ = folder.map(fs::remove_dir_all);
        });
    }

    pub fn begin_work(&self) {
        if self.is_for_work_in_hand.load(Relaxed) {
            self.caught.store(0, Relaxed);
        }
    }

    /// Takes a Ctrl-C as dealt with.
    pub fn forget_ctrl_c(&self) {
        let _ = self.caught.compare_exchange(SIGINT as usize, 0, Relaxed, Relaxed);
    }

    pub fn has_come(&self) -> bool {
        self.caught.load(Relaxed) != 0
    }

    /// Ends the process as the signal would have, so that a script around it stops too.
    pub fn take_effect(&self) {
        if self.has_come() {
            let _ = low_level::emulate_default_handler(self.caught.load(Relaxed) as i32);
        }
    }
}
