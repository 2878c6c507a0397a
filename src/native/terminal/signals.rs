//! Signals that end or suspend the process, which must not leave a mess behind.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, Once, OnceLock};
use std::{mem, thread};

use nix::sys::signal::{self, SigSet, SigmaskHow, Signal};
use nix::sys::termios::{self, SetArg};
use nix::unistd::{self, Pid};
use signal_hook::consts::{SIGHUP, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;

type CleanUp = Box<dyn FnOnce() + Send>;

/// From now on, these `signals` first `clean_up`, and then end the process. That takes a thread, since
/// the line editor waits for keys alone.
pub fn before_dying(signals: &[i32], clean_up: impl FnOnce() + Send + 'static) {
    static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());
    static LISTENER: OnceLock<Option<Handle>> = OnceLock::new();
    let listener = LISTENER.get_or_init(|| {
        let mut signals = Signals::new([SIGTERM]).ok()?;
        let handle = signals.handle();
        let wait = move || {
            let Some(signal) = signals.forever().next() else { return };
            let clean_ups = CLEAN_UPS.lock().map(|mut all| mem::take(&mut *all));
            clean_ups.into_iter().flatten().rev().for_each(|clean_up| clean_up());
            let _ = emulate_default_handler(signal);
        };
        // The thread begins with the signals held back, so they all go through this one.
        let _held = BlockedSignals::that_end_the_process(false);
        thread::Builder::new().spawn(wait).ok().map(|_| handle)
    });
    let _ = CLEAN_UPS.lock().map(|mut all| all.push(Box::new(clean_up)));
    for (listener, &signal) in listener.iter().cycle().zip(signals) {
        let _ = listener.add_signal(signal);
    }
}

/// From now on, SIGTERM and SIGHUP first put the terminal back as it is now, and send it
/// what `codes_to_restore` gives.
pub fn restore_terminal_before_dying(codes_to_restore: fn() -> String) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let Ok(mode) = termios::tcgetattr(io::stdin()) else { return };
        before_dying(&[SIGTERM, SIGHUP], move || {
            let _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &mode);
            // Keeping the lock stops another frame from being drawn afterwards.
            mem::forget(io::stdout().is_terminal().then(|| io::stdout().lock()));
            let _ = unistd::write(io::stdin(), codes_to_restore().as_bytes());
        });
    });
}

/// While it lives, the signals that would end the process wait.
pub struct BlockedSignals(Option<SigSet>);

impl BlockedSignals {
    /// Where Ctrl-C is caught it ends nothing, and so need not wait.
    pub fn that_end_the_process(is_ctrl_c_caught: bool) -> Self {
        if is_ctrl_c_caught {
            Self::new(&[Signal::SIGTERM, Signal::SIGHUP])
        } else {
            Self::new(&[Signal::SIGTERM, Signal::SIGHUP, Signal::SIGINT])
        }
    }

    fn new(signals: &[Signal]) -> Self {
        let signals: SigSet = signals.iter().copied().collect();
        Self(signals.thread_swap_mask(SigmaskHow::SIG_BLOCK).ok())
    }
}

impl Drop for BlockedSignals {
    fn drop(&mut self) {
        let _ = self.0.map(|before| before.thread_set_mask());
    }
}

/// Does what Ctrl-Z does elsewhere, and returns after `fg`.
pub fn suspend() {
    let our_job = Pid::from_raw(0);
    let _ = signal::kill(our_job, Signal::SIGTSTP);
}
