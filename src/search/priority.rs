//! How a priority queue decides which room leaves first.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    /// The cost so far.
    #[default]
    Dijkstra,
    /// The estimate of the moves that are left.
    Greedy,
    /// Their sum.
    AStar,
}

impl Ranking {
    pub const fn name(self) -> &'static str {
        ["dijkstra", "greedy", "astar"][self as usize]
    }

    /// The formula for a room's priority, as the user reads it.
    pub const fn in_words(self) -> &'static str {
        ["cost", "estimate", "cost + estimate"][self as usize]
    }

    /// A search whose priority includes the cost always finds a cheapest path.
    pub const fn counts_cost(self) -> bool {
        !matches!(self, Self::Greedy)
    }

    pub const fn counts_estimate(self) -> bool {
        !matches!(self, Self::Dijkstra)
    }

    /// It calls `estimate` only if the priority needs it.
    #[inline(always)]
    pub fn priority(self, cost: u32, estimate: impl FnOnce() -> u32) -> u32 {
        match self {
            Self::Dijkstra => cost,
            Self::Greedy => estimate(),
            Self::AStar => cost + estimate(),
        }
    }
}

/// The cost and the priority that one path to a room gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The total cost of the moves from the start.
    pub cost: u32,
    pub priority: u32,
}

/// A new path to a neighbour, which a step offered to the priority queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub score: Score,
    /// The score that the room had before, if it was already waiting.
    pub old_score: Option<Score>,
}
