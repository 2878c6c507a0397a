//! The searches that a program can be checked against.

use crate::search::{FrontierKind, Ranking};

/// The search that a program was meant to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    #[default]
    BreadthFirst,
    DepthFirst,
    /// With a priority queue.
    Ranked(Ranking),
}

impl Algorithm {
    pub const NAMED: [(&str, Self); 5] = [
        ("bfs", Self::BreadthFirst),
        ("dfs", Self::DepthFirst),
        (Ranking::Dijkstra.name(), Self::Ranked(Ranking::Dijkstra)),
        (Ranking::Greedy.name(), Self::Ranked(Ranking::Greedy)),
        (Ranking::AStar.name(), Self::Ranked(Ranking::AStar)),
    ];

    /// As in "it takes rooms as ... would".
    pub const fn title(self) -> &'static str {
        match self {
            Self::BreadthFirst => "a breadth-first search",
            Self::DepthFirst => "a depth-first search",
            Self::Ranked(Ranking::Dijkstra) => "Dijkstra's search",
            Self::Ranked(Ranking::Greedy) => "a greedy search",
            Self::Ranked(Ranking::AStar) => "A*",
        }
    }

    /// The order in which it takes rooms, in words.
    pub fn order_in_words(self) -> String {
        match self {
            Self::BreadthFirst => "breadth first".into(),
            Self::DepthFirst => "depth first".into(),
            Self::Ranked(ranking) => format!("lowest {} first", ranking.in_words()),
        }
    }

    pub const fn frontier(self) -> FrontierKind {
        match self {
            Self::BreadthFirst => FrontierKind::Queue,
            Self::DepthFirst => FrontierKind::Stack,
            Self::Ranked(ranking) => FrontierKind::Heap(ranking),
        }
    }

    pub const fn ranking(self) -> Option<Ranking> {
        self.frontier().ranking()
    }

    pub const fn is_breadth_first(self) -> bool {
        matches!(self, Self::BreadthFirst)
    }

    pub const fn is_depth_first(self) -> bool {
        matches!(self, Self::DepthFirst)
    }

    pub fn counts_cost(self) -> bool {
        self.ranking().is_some_and(Ranking::counts_cost)
    }

    /// Whether its path must be a shortest one or, if it counts costs, a cheapest.
    pub fn finds_the_best(self) -> bool {
        self.is_breadth_first() || self.counts_cost()
    }
}
