//! Making a failing input smaller, by cutting pieces out of it for as long as it still fails.

use std::iter;
use std::ops::Range;

use super::program::Abort;

/// A cut of one size is tried in at most this many places.
const MOST_PLACES: usize = 5;

pub trait Shrinking {
    type Input;

    /// How long a cut could be from the smallest input that has failed so far.
    fn extent(&self) -> usize;

    /// That input without a piece of that `length`, in various ways.
    fn cuts(&self, length: usize) -> Vec<Self::Input>;

    /// Tries `input`, and takes it as the smallest if it fails in the same way.
    fn still_fails(&mut self, input: Self::Input) -> Result<bool, Abort>;

    fn can_go_on(&self) -> bool;
}

/// Long cuts come first, and a round that gained anything is followed by another.
pub fn shrink(work: &mut impl Shrinking) -> Result<(), Abort> {
    let mut has_gained = true;
    while has_gained {
        has_gained = false;
        let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
        for length in iter::successors(Some(work.extent().div_ceil(2).max(1)), halved) {
            while cut_once(work, length)? {
                has_gained = true;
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

/// Stretches of that `length`, spread evenly `within` a range from its end to its start.
pub fn places(within: Range<usize>, length: usize) -> Vec<Range<usize>> {
    let Some(slack) = within.len().checked_sub(length) else { return Vec::new() };
    let gaps = slack.div_ceil(length).min(MOST_PLACES - 1);
    let starts = (0..=gaps).rev().map(|gap| within.start + slack * gap / gaps.max(1));
    starts.map(|start| start..start + length).collect()
}
