//! The sequences of operations that every queue is tested with.

use std::ops::Range;

use super::requests::Request;
use crate::generate::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Move {
    In,
    Out,
}

/// What a queue with a fixed array can take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    /// The most values at one time.
    pub waiting: usize,
    /// The most enqueues, for an array that never uses a slot again.
    pub entering: usize,
}

impl Bounds {
    pub const NONE: Self = Self { waiting: usize::MAX, entering: usize::MAX };
}

/// Enqueues and dequeues, with no dequeue of an empty queue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence(Vec<Move>);

/// The sequences of that `seed`, each with its name.
pub fn suite(seed: u64, bounds: Bounds) -> Vec<(String, Sequence)> {
    let random = &mut Random::new(seed);
    let mut at_random = |count: usize, percent_in: usize| -> Vec<Move> {
        (0..count).map(|_| if random.chance(percent_in) { Move::In } else { Move::Out }).collect()
    };
    let sequences = [
        ("one value", rounds(1, 1, 1)),
        ("three values in a row", rounds(1, 3, 3)),
        ("emptied after every value", rounds(3, 1, 1)),
        ("emptied and refilled", rounds(3, 3, 3)),
        ("20 values in a row", rounds(1, 20, 20)),
        ("30 random operations", at_random(30, 55)),
        ("two enqueues for each dequeue, so that a circular array must grow", rounds(70, 2, 1)),
        ("three enqueues for every two dequeues", rounds(40, 3, 2)),
        ("200 random operations", at_random(200, 50)),
        ("600 random operations", at_random(600, 65)),
        ("1,200 values, a few at a time", [rounds(1, 2, 0), rounds(1200, 1, 1)].concat()),
        ("1,200 values in the queue together", [rounds(1, 2, 1), rounds(1, 1199, 0)].concat()),
    ];
    sequences.map(|(name, moves)| (name.into(), Sequence::new(moves, bounds))).into()
}

fn rounds(count: usize, enqueues: usize, dequeues: usize) -> Vec<Move> {
    [vec![Move::In; enqueues], vec![Move::Out; dequeues]].concat().repeat(count)
}

impl Sequence {
    /// The `moves` that can be made. Dequeues at the end are dropped, since `requests` adds them.
    fn new(mut moves: Vec<Move>, bounds: Bounds) -> Self {
        let (mut entered, mut left) = (0, 0);
        moves.retain(|&next| {
            let (count, most) = match next {
                Move::In => {
                    (&mut entered, bounds.entering.min(bounds.waiting.saturating_add(left)))
                }
                Move::Out => (&mut left, entered),
            };
            let is_possible = *count < most;
            *count += usize::from(is_possible);
            is_possible
        });
        while moves.pop_if(|last| *last == Move::Out).is_some() {}
        Self(moves)
    }

    pub const fn len(&self) -> usize {
        self.0.len()
    }

    pub fn without(&self, cut: Range<usize>, bounds: Bounds) -> Self {
        Self::new([&self.0[..cut.start], &self.0[cut.end..]].concat(), bounds)
    }

    /// Without its first `count` enqueues and as many dequeues, so that as many wait in the end.
    pub fn with_fewer_passing(&self, count: usize, bounds: Bounds) -> Self {
        let (mut moves, mut seen) = (self.0.clone(), [0, 0]);
        moves.retain(|&next| {
            seen[next as usize] += 1;
            seen[next as usize] > count
        });
        Self::new(moves, bounds)
    }

    /// Its moves, and then dequeues until all is out. It asks `empty` as a search's loop
    /// does, before each dequeue, and also whenever the queue should be empty.
    pub fn requests(&self) -> Vec<Request> {
        let (mut requests, mut entered, mut waiting) = (Vec::new(), 0, 0);
        let mut moves = self.0.iter().copied();
        while let Some(next) = moves.next().or((waiting > 0).then_some(Move::Out)) {
            if next == Move::Out || waiting == 0 {
                requests.push(Request::Empty);
            }
            if next == Move::In {
                (entered, waiting) = (entered + 1, waiting + 1);
                requests.push(Request::Enqueue(entered));
            } else {
                waiting -= 1;
                requests.push(Request::Dequeue);
            }
        }
        requests.push(Request::Empty);
        requests
    }
}
