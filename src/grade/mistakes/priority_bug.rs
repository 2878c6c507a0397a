//! The mistakes that students make with a priority queue.

use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::AnswerKey;
use crate::maze::Room;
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
    /// The straight line, kept in a whole number.
    RoundedLine,
    /// The estimate is the greater of the rows and the columns that are left.
    LargerDistance,
    /// A breadth-first search that sorts its queue by distance, and then by room.
    SortsRooms {
        is_column_first: bool,
    },
    SquaredLine,
}

impl PriorityBug {
    /// The harmful bugs of a search with this `ranking`, the likeliest first.
    pub fn all_for(ranking: Ranking) -> Vec<Self> {
        let others = Algorithm::NAMED.map(|(_, other)| other).into_iter();
        let others =
            others.filter(|other| other.ranking() != Some(ranking) && !other.is_depth_first());
        let of_costs = [Self::IgnoresCosts, Self::KeepsFirstWay, Self::OwnCostAlone];
        let of_costs = of_costs.into_iter().filter(|_| ranking.counts_cost());
        of_costs
            .chain(others.map(Self::AnotherSearch))
            .chain(ranking.counts_estimate().then_some(Self::SquaredLine))
            // These come last, because many other bugs also look like a stack.
            .chain([Self::HighestFirst, Self::AnotherSearch(Algorithm::DepthFirst)])
            .collect()
    }

    /// The bugs that change the order of the search that was `meant`, but not its answer.
    pub const fn harmless_in(algorithm: Algorithm) -> &'static [Self] {
        match algorithm {
            Algorithm::BreadthFirst => &[
                Self::SortsRooms { is_column_first: false },
                Self::SortsRooms { is_column_first: true },
            ],
            Algorithm::Ranked(Ranking::AStar | Ranking::Greedy) => {
                &[Self::StraightLine, Self::LargerDistance, Self::RoundedLine]
            }
            Algorithm::DepthFirst | Algorithm::Ranked(Ranking::Dijkstra) => &[],
        }
    }

    /// Its estimate for `room`, unless that is the usual one.
    pub fn estimate(self, key: &AnswerKey, room: Room) -> Option<f64> {
        let exit = key.exits().rooms().first()?;
        let down = f64::from(room.row.abs_diff(exit.row));
        let across = f64::from(room.col.abs_diff(exit.col));
        match self {
            Self::StraightLine => Some(down.hypot(across)),
            Self::RoundedLine => Some((down * down + across * across).sqrt().floor()),
            Self::LargerDistance => Some(down.max(across)),
            Self::SquaredLine => Some(down * down + across * across),
            _ => None,
        }
    }

    /// What a search with this mistake does.
    pub fn in_words(self) -> String {
        match self {
            Self::AnotherSearch(other) => {
                format!("removes rooms in the same order as {}", other.title())
            }
            Self::IgnoresCosts => "counts every move as 1".into(),
            Self::KeepsFirstWay => {
                "keeps the first path to a room, even when there is a cheaper path".into()
            }
            Self::OwnCostAlone => {
                "counts only the cost of the last room, not the cost of the whole path".into()
            }
            Self::HighestFirst => "removes the highest priority first".into(),
            Self::StraightLine | Self::RoundedLine => {
                "uses the straight-line distance as its estimate".into()
            }
            Self::LargerDistance => {
                "uses the larger of the row and column distances as its estimate".into()
            }
            Self::SortsRooms { .. } => "sorts the rooms of each distance".into(),
            Self::SquaredLine => {
                "uses the square of the straight-line distance as its estimate".into()
            }
        }
    }

    pub const fn advice(self) -> &'static str {
        match self {
            Self::AnotherSearch(Algorithm::Ranked(_)) => {
                "Look at what your heap compares. Dijkstra's search uses the cost so far. Greedy search uses the estimate. A* uses the cost plus the estimate."
            }
            Self::AnotherSearch(_) => {
                "Look at what your heap compares: the priority has no effect on the order. The heap must compare priorities first. Add and remove rooms only with the heap's own methods."
            }
            Self::IgnoresCosts => {
                "Look at the cost of a move. It is the cost to enter the new room, not always 1. Add it to the cost of the parent, and use the total in the priority."
            }
            Self::KeepsFirstWay => {
                "Look at what happens when a neighbour is already in the heap. In A*, the first path to a room may not be the cheapest. Compare the two costs, and keep the lower cost and its parent."
            }
            Self::OwnCostAlone => {
                "Look at how you calculate the cost of a room. You must add the cost of its parent to the cost to enter it."
            }
            Self::HighestFirst => {
                "Look at the comparison in your heap, and reverse it. Your heap removes its largest item first. That is the default in C++ and Rust."
            }
            Self::StraightLine | Self::RoundedLine | Self::LargerDistance => {
                "The answer is correct, because your estimate is never more than the real cost. The Manhattan distance, `abs(row - exit_row) + abs(col - exit_col)`, is a better estimate: with it, the search usually explores fewer rooms."
            }
            Self::SortsRooms { .. } => {
                "The answer is correct, but your search sorts its queue by distance. You do not need to sort: a first-in, first-out queue already gives the nearest rooms first."
            }
            Self::SquaredLine => {
                "Look at your estimate. The square of the distance is more than the real cost, so A* may miss the cheapest path. Use `abs(row - exit_row) + abs(col - exit_col)`."
            }
        }
    }
}
