//! The queue's length over time, in a fixed amount of memory.

/// When there are this many samples, every second one is dropped.
const CAPACITY: usize = 256;

/// The queue's length at step 0 and at every `interval`-th step since.
#[derive(Clone, Debug)]
pub struct Samples {
    lengths: Vec<usize>,
    interval: u64,
}

impl Samples {
    pub fn new(first: usize) -> Self {
        Self { lengths: vec![first], interval: 1 }
    }

    /// The lengths up to that `step`.
    pub fn lengths_until(&self, step: u64) -> &[usize] {
        &self.lengths[..self.lengths.len().min((step / self.interval) as usize + 1)]
    }

    /// The step after which the next sample must be recorded.
    pub fn next_due(&self) -> u64 {
        self.lengths.len() as u64 * self.interval
    }

    pub fn record(&mut self, length: usize) {
        self.lengths.push(length);
        if self.lengths.len() == CAPACITY {
            self.lengths = self.lengths.iter().copied().step_by(2).collect();
            self.interval *= 2;
        }
    }
}
