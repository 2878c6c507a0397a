//! Stopping long work, for Ctrl-C or for lack of memory, with an ordinary error.

use std::{hint, io};

/// Decides whether long work should stop.
pub trait Interrupt {
    /// The work has come to the `count`-th `unit`, such as step 500.
    fn should_stop(&self, unit: &'static str, count: u64) -> bool;
}

/// For work that nobody can interrupt.
pub struct Never;

impl Interrupt for Never {
    fn should_stop(&self, _: &'static str, _: u64) -> bool {
        false
    }
}

/// Asks to stop at one check only, so that work that ignores the stop would finish.
#[cfg(test)]
pub struct StopsOnce {
    at: u64,
    /// How many checks there have been.
    pub checks: std::cell::Cell<u64>,
}

#[cfg(test)]
impl StopsOnce {
    /// The first check is number 0.
    pub fn at(check: u64) -> Self {
        Self { at: check, checks: 0.into() }
    }
}

#[cfg(test)]
impl Interrupt for StopsOnce {
    fn should_stop(&self, _: &'static str, _: u64) -> bool {
        self.checks.replace(self.checks.get() + 1) == self.at
    }
}

/// Why the work did not reach its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("the work was interrupted")]
    Interrupted,
    #[error(
        "out of memory: this needs {} MiB more than the system allows",
        .wanted.div_ceil(MEBIBYTE)
    )]
    OutOfMemory { wanted: usize },
}

const MEBIBYTE: usize = 1 << 20;

/// A place where the work may stop.
pub fn check_interrupt(
    interrupt: &dyn Interrupt,
    unit: &'static str,
    count: u64,
) -> Result<(), Stopped> {
    if interrupt.should_stop(unit, count) { Err(Stopped::Interrupted) } else { Ok(()) }
}

/// A place to stop at every 1,024th `count`. It is for units that take little time each.
#[inline]
pub fn check_interrupt_sometimes(
    interrupt: &dyn Interrupt,
    unit: &'static str,
    count: u64,
) -> Result<(), Stopped> {
    if count.is_multiple_of(1024) { check_interrupt(interrupt, unit, count) } else { Ok(()) }
}

/// The `items`, with a call of [`check_interrupt_sometimes`] for each.
pub fn interruptible<T>(
    interrupt: &dyn Interrupt,
    unit: &'static str,
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Result<T, Stopped>> {
    items.into_iter().zip(1_u64..).map(move |(item, count)| {
        check_interrupt_sometimes(interrupt, unit, count)?;
        Ok(item)
    })
}

/// Comes before work that allocates `wanted` bytes, since an allocation that fails ends the process.
pub fn check_memory(wanted: usize) -> Result<(), Stopped> {
    /// For the small allocations that follow the large one.
    const RESERVE: usize = 4 * MEBIBYTE;
    if wanted < MEBIBYTE {
        return Ok(());
    }
    let mut trial = Vec::<u8>::new();
    let reserved = trial.try_reserve_exact(wanted.saturating_add(RESERVE));
    // Without this, the compiler removes an allocation that nothing uses.
    hint::black_box(trial);
    reserved.map_err(|_| Stopped::OutOfMemory { wanted })
}

/// For work that also writes a file.
impl From<Stopped> for io::Error {
    fn from(stopped: Stopped) -> Self {
        Self::other(stopped)
    }
}
