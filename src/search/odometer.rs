//! Distances, counted as the search goes, so that a queue entry need not carry one.

use super::Frontier;
use crate::queue::Queue;

/// A queue holds one distance and then the next, so it is enough to know where the first ends.
/// A stack holds any number of them, which are kept on a stack of their own.
#[derive(Clone, Debug)]
pub struct Odometer {
    /// The distance of the queue's head, and the step that takes the last room at that distance.
    wave: u32,
    wave_end: u64,
    stacked: Queue<u32>,
}

impl Odometer {
    /// With only the start waiting.
    pub fn new() -> Self {
        let mut stacked = Queue::new();
        stacked.push(0);
        Self { wave: 0, wave_end: 1, stacked }
    }

    /// The distance of the node about to be taken, and how many in a row are known to share it.
    #[inline]
    pub fn next_wave(&mut self, frontier: Frontier, steps: u64) -> (u32, u64) {
        match frontier {
            Frontier::Queue => (self.wave, self.wave_end - steps),
            Frontier::Stack => (self.stacked.dequeue().unwrap_or(0), 1),
        }
    }

    /// Takes note of the steps at `distance` since `next_wave`.
    #[inline]
    pub fn catch_up(&mut self, frontier: Frontier, distance: u32, steps: u64, waiting: usize) {
        match frontier {
            Frontier::Queue if steps == self.wave_end => {
                self.wave += 1;
                self.wave_end += waiting as u64;
            }
            Frontier::Queue => {}
            Frontier::Stack => {
                (self.stacked.len()..waiting).for_each(|_| self.stacked.push(distance + 1))
            }
        }
    }

    /// The distances of what waits, the next one out first.
    pub fn waiting(&self, frontier: Frontier, steps: u64) -> impl Iterator<Item = u32> {
        let mut stacked = self.stacked.iter();
        (steps..).map(move |step| match frontier {
            Frontier::Queue => self.wave + u32::from(step >= self.wave_end),
            Frontier::Stack => stacked.next().unwrap_or(0),
        })
    }
}
