//! Random numbers from a seed. Teachers print seeds in handouts, so the numbers that a seed gives
//! must never change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::maze::{Room, Size};

#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = 0x6d61_7a65_7368; // "mazesh"
        Self(Pcg32::new(seed, STREAM))
    }

    /// A number in `0..bound`, the same on 32-bit and 64-bit machines.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Returns `true` in `percent` of all calls.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn room(&mut self, Size { cols, rows }: Size) -> Room {
        Room { row: self.below(rows as usize) as u32, col: self.below(cols as usize) as u32 }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
