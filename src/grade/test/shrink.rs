//! Making a failing input smaller, by cutting pieces out of it for as long as it still fails.

use std::iter;
use std::ops::Range;

use super::program::Abort;

/// Each try is a run of the program, so a cut of one size is tried in only this many places.
const MOST_PLACES: usize = 5;

pub trait Shrinking {
    type Input;

    /// The length of the smallest input that has failed so far.
    fn length_so_far(&self) -> usize;

    /// That input without a piece of that `length`, in various ways.
    fn cuts(&self, length: usize) -> Vec<Self::Input>;

    /// Tries `input`, and takes it as the smallest if it fails in the same way.
    fn still_fails(&mut self, input: Self::Input) -> Result<bool, Abort>;

    fn can_go_on(&self) -> bool;
}

/// Long cuts come first. If a round makes the input smaller, another round follows.
pub fn shrink(work: &mut impl Shrinking) -> Result<(), Abort> {
    let mut has_shrunk = true;
    while has_shrunk {
        has_shrunk = false;
        let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
        for length in iter::successors(Some(work.length_so_far().div_ceil(2).max(1)), halved) {
            while cut_once(work, length)? {
                has_shrunk = true;
            }
        }
    }
    Ok(())
}

fn cut_once(work: &mut impl Shrinking, length: usize) -> Result<bool, Abort> {
    for input in work.cuts(length) {
        if work.can_go_on() && work.still_fails(input)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Ranges of that `length`, spread evenly `within` a range from its end to its start.
pub fn places(within: Range<usize>, length: usize) -> Vec<Range<usize>> {
    let Some(spare) = within.len().checked_sub(length) else { return Vec::new() };
    let gaps = spare.div_ceil(length).min(MOST_PLACES - 1);
    let starts = (0..=gaps).rev().map(|gap| within.start + spare * gap / gaps.max(1));
    starts.map(|start| start..start + length).collect()
}
