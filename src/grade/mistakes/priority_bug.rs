//! The mistakes that students make with a priority queue.

use crate::grade::algorithm::Algorithm;
use crate::search::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriorityBug {
    /// It is a right search, of another kind.
    AnotherSearch(Algorithm),
    IgnoresCosts,
    KeepsFirstWay,
    OwnCostAlone,
    HighestFirst,
    StraightLine,
    SquaredLine,
}

impl PriorityBug {
    /// Those that can befall a search by this `ranking`, the likeliest first.
    pub fn all_for(ranking: Ranking) -> Vec<Self> {
        let others = Algorithm::NAMED.map(|(_, other)| other).into_iter();
        let others =
            others.filter(|other| other.ranking() != Some(ranking) && !other.is_depth_first());
        let of_costs = [Self::IgnoresCosts, Self::KeepsFirstWay, Self::OwnCostAlone];
        let of_estimates = [Self::StraightLine, Self::SquaredLine];
        let of_costs = of_costs.into_iter().filter(|_| ranking.counts_cost());
        of_costs
            .chain(others.map(Self::AnotherSearch))
            .chain(of_estimates.into_iter().filter(|_| ranking.counts_estimate()))
            // Any search that presses on can pass for a stack.
            .chain([Self::HighestFirst, Self::AnotherSearch(Algorithm::DepthFirst)])
            .collect()
    }

    /// What a search with this mistake does.
    pub fn in_words(self) -> String {
        match self {
            Self::AnotherSearch(other) => format!("takes rooms as {} would", other.title()),
            Self::IgnoresCosts => "counts every move as 1".into(),
            Self::KeepsFirstWay => {
                "keeps the first way to a room when there is a cheaper one".into()
            }
            Self::OwnCostAlone => "counts a room's own cost, and not the way to it".into(),
            Self::HighestFirst => "takes the highest priority first".into(),
            Self::StraightLine => "estimates by the straight line".into(),
            Self::SquaredLine => "estimates by the square of the straight line".into(),
        }
    }

    pub const fn advice(self) -> &'static str {
        match self {
            Self::AnotherSearch(Algorithm::Ranked(_)) => {
                "Look at what the heap compares. Dijkstra's priority is the cost so far, greedy's is the estimate, and A*'s is their sum."
            }
            Self::AnotherSearch(_) => {
                "Rooms leave by when they came, so the priority plays no part. See that it is what the heap compares first, and that rooms go in and out by the heap's own methods."
            }
            Self::IgnoresCosts => {
                "A move costs what the room entered costs. Add that to the parent's cost, and not 1, and see that the heap compares the sum."
            }
            Self::KeepsFirstWay => {
                "In A* the first way to a room may not be the cheapest. When a neighbour is waiting already, compare the two costs, and keep the lower with its parent."
            }
            Self::OwnCostAlone => {
                "A room's cost so far is its parent's plus its own. Yours leaves out the parent's."
            }
            Self::HighestFirst => {
                "Your heap gives its greatest item first, as C++'s and Rust's do unless told otherwise. Turn the comparison round."
            }
            Self::StraightLine => {
                "mazesh judges an order by the Manhattan distance, rows plus columns. If your course asks for the straight line, print the path and not the order."
            }
            Self::SquaredLine => {
                "The square overestimates what is left, so A* may miss the cheapest path. Estimate by the Manhattan distance, rows plus columns."
            }
        }
    }
}
