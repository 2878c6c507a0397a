//! Work that may be stopped half way: by Ctrl-C, or for lack of memory.
//!
//! A long loop calls [`heed`] now and then. Under [`watch`], that asks a [`Watcher`] whether to
//! go on, and if not, unwinds the stack as far as `watch`, dropping whatever was half made. So
//! the code between the two stays free of a `Result` that only Ctrl-C could give. Outside
//! `watch`, as in a program that uses the library, nothing ever stops.

use std::cell::RefCell;
use std::hint;
use std::panic::{self, AssertUnwindSafe};

pub trait Watcher {
    /// Hears that the work has got to the `count`-th `unit`, such as step 500.
    fn lets_go_on(&mut self, unit: &'static str, count: u64) -> bool;
}

/// Why the work did not reach its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Interrupted,
    OutOfMemory { wanted: usize },
}

thread_local! {
    static WATCHER: RefCell<Option<Box<dyn Watcher>>> = const { RefCell::new(None) };
}

/// Does `work`, unless it is halted. It must change nothing that a halt would leave half done.
pub fn watch<T>(watcher: impl Watcher + 'static, work: impl FnOnce() -> T) -> Result<T, Halt> {
    let outer = WATCHER.replace(Some(Box::new(watcher)));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    WATCHER.set(outer);
    outcome.map_err(|cause| match cause.downcast() {
        Ok(halt) => *halt,
        Err(bug) => panic::resume_unwind(bug),
    })
}

/// Does `work`, which only a lack of memory can stop.
pub fn within_memory<T>(work: impl FnOnce() -> T) -> Result<T, Halt> {
    struct NeverInterrupts;
    impl Watcher for NeverInterrupts {
        fn lets_go_on(&mut self, _: &'static str, _: u64) -> bool {
            true
        }
    }
    watch(NeverInterrupts, work)
}

/// A place where the work may stop.
pub fn heed(unit: &'static str, count: u64) {
    let is_stopped = WATCHER.with_borrow_mut(|watcher| {
        watcher.as_mut().is_some_and(|watcher| !watcher.lets_go_on(unit, count))
    });
    if is_stopped {
        halt(Halt::Interrupted);
    }
}

/// [`heed`] for a loop whose rounds are too short for each to be worth a look.
#[inline]
pub fn heed_seldom(unit: &'static str, count: u64) {
    if count % 1024 == 1023 {
        heed(unit, count + 1);
    }
}

/// The `items`, with a [seldom](heed_seldom) place to stop among them.
pub fn heeding<T>(
    unit: &'static str,
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    items.into_iter().zip(0..).map(move |(item, count)| {
        heed_seldom(unit, count);
        item
    })
}

/// Comes before a large allocation, since one that fails would end the process.
pub fn expect_memory(wanted: usize) {
    const WORTH_ASKING: usize = 1 << 20;
    if wanted < WORTH_ASKING || WATCHER.with_borrow(Option::is_none) {
        return;
    }
    // The small allocations that follow need some too.
    let mut trial = Vec::<u8>::new();
    if trial.try_reserve_exact(wanted.saturating_add(4 * WORTH_ASKING)).is_err() {
        halt(Halt::OutOfMemory { wanted });
    }
    // Or the compiler would leave out an allocation that nothing uses.
    hint::black_box(trial);
}

/// Unlike a panic, this prints nothing.
fn halt(halt: Halt) -> ! {
    panic::resume_unwind(Box::new(halt))
}

/// The watcher as an [`Interrupt`](crate::interrupt::Interrupt), for the callers that still unwind.
pub struct Watched;
impl crate::interrupt::Interrupt for Watched {
    fn should_stop(&self, unit: &'static str, count: u64) -> bool {
        WATCHER.with_borrow_mut(|watcher| {
            watcher.as_mut().is_some_and(|watcher| !watcher.lets_go_on(unit, count))
        })
    }
}

pub fn or_unwind<T>(result: Result<T, crate::interrupt::Stopped>) -> T {
    result.unwrap_or_else(|stopped| {
        halt(match stopped {
            crate::interrupt::Stopped::Interrupted => Halt::Interrupted,
            crate::interrupt::Stopped::OutOfMemory { wanted } => Halt::OutOfMemory { wanted },
        })
    })
}
