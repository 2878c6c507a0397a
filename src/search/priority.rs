//! What a priority queue ranks its rooms by.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    /// The cost so far.
    #[default]
    Dijkstra,
    /// The estimate of what is left.
    Greedy,
    /// Their sum.
    AStar,
}

impl Ranking {
    pub const fn name(self) -> &'static str {
        ["dijkstra", "greedy", "astar"][self as usize]
    }

    /// What a room's priority is.
    pub const fn in_words(self) -> &'static str {
        ["cost", "estimate", "cost + estimate"][self as usize]
    }

    /// The two that count the cost are the two that are sure to find a cheapest path.
    pub const fn counts_cost(self) -> bool {
        !matches!(self, Self::Greedy)
    }

    pub const fn counts_estimate(self) -> bool {
        !matches!(self, Self::Dijkstra)
    }

    /// The estimate is worked out only if it counts.
    #[inline(always)]
    pub fn priority(self, cost: u32, estimate: impl FnOnce() -> u32) -> u32 {
        match self {
            Self::Dijkstra => cost,
            Self::Greedy => estimate(),
            Self::AStar => cost + estimate(),
        }
    }
}

/// How a room stands in a priority queue, by one way of getting there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// What the moves from the start cost together.
    pub cost: u32,
    pub priority: u32,
}

/// A way to a neighbour, as a priority queue weighed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub score: Score,
    /// That of the entry which the room had already.
    pub rival: Option<Score>,
}
