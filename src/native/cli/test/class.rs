//! Doing a job for each student, on all cores.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(200);

pub enum Update<T> {
    /// A job's number and its result. They come in order.
    Result(usize, T),
    /// Time has passed, and this many jobs are done.
    Progress(usize),
}

/// Does the `job` for each number below `count`, and tells `on_update` of it on this thread.
pub fn on_all_cores<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync,
    mut on_update: impl FnMut(Update<T>),
) {
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let (next, job) = (&AtomicUsize::new(0), &job);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..cores.min(count) {
            let sender = sender.clone();
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for number in numbers.take_while(|&number| number < count) {
                    let _ = sender.send((number, job(number)));
                }
            });
        }
        drop(sender);

        let (mut told, mut early) = (0, BTreeMap::new());
        loop {
            match results.recv_timeout(TICK) {
                Ok((number, result)) => drop(early.insert(number, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            while let Some(result) = early.remove(&told) {
                on_update(Update::Result(told, result));
                told += 1;
            }
            on_update(Update::Progress(told + early.len()));
        }
    });
}
