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
            Self::AnotherSearch(other) => format!("takes rooms as {} would", other.title()),
            Self::IgnoresCosts => "counts every move as 1".into(),
            Self::KeepsFirstWay => {
                "keeps the first way to a room when there is a cheaper one".into()
            }
            Self::OwnCostAlone => "counts a room's own cost, and not the way to it".into(),
            Self::HighestFirst => "takes the highest priority first".into(),
            Self::StraightLine | Self::RoundedLine => "estimates by the straight line".into(),
            Self::LargerDistance => "estimates by the larger of the two distances".into(),
            Self::SortsRooms { .. } => "sorts the rooms of each distance".into(),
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
            Self::StraightLine | Self::RoundedLine | Self::LargerDistance => {
                "Your estimate is never too high, so the answer is right. The Manhattan distance, rows plus columns, is a closer estimate, and the search usually visits fewer rooms with it."
            }
            Self::SortsRooms { .. } => {
                "Your search sorts its queue by distance. The answer is right, but the sorting is not needed: a first-in, first-out queue already gives the nearest rooms first."
            }
            Self::SquaredLine => {
                "The square overestimates what is left, so A* may miss the cheapest path. Estimate by the Manhattan distance, rows plus columns."
            }
        }
    }
}
