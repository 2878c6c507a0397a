//! The one list of mistakes in a search.

use super::bounds_bug::BoundsBug;
use super::cause::Cause;
use super::priority_bug::PriorityBug;
use super::simulation::{DIAGONALS, Rules, Simulation, TakeOrder};
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::AnswerKey;
use crate::maze::{Direction, Ground, Maze, Offset, Room, Size};
use crate::search::shortest_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchBug {
    TakesNewest,
    TakesOldest,
    Priority(PriorityBug),
    Avoids(Direction),
    Bounds(BoundsBug),
    CrossesWalls,
    GoesDiagonally,
    /// An index of -1 reaches the far side, as in Python. The program may recognise the exit by its
    /// symbol, or only by its position.
    WrapsRound {
        knows_exit_by_symbol: bool,
    },
    /// The table of moves has one diagonal too many, or has it in place of a side.
    MistypedMove {
        diagonal: Offset,
        in_place_of: Option<Direction>,
    },
}

impl SearchBug {
    /// The bugs that take the right rooms in the wrong order, in the search that was `meant`.
    pub fn of_order(algorithm: Algorithm) -> Vec<Self> {
        match algorithm {
            Algorithm::BreadthFirst => vec![Self::TakesNewest],
            Algorithm::DepthFirst => vec![Self::TakesOldest],
            Algorithm::Ranked(by) => {
                PriorityBug::all_for(by).into_iter().map(Self::Priority).collect()
            }
        }
    }

    /// The bugs that get a room's neighbours wrong, the simplest first.
    pub fn of_neighbours() -> impl Iterator<Item = Self> {
        let wrapping =
            [false, true].map(|knows_exit_by_symbol| Self::WrapsRound { knows_exit_by_symbol });
        let mistyped = DIAGONALS.into_iter().flat_map(|diagonal| {
            let sides = Direction::ALL.map(Some).into_iter().chain([None]);
            sides.map(move |in_place_of| Self::MistypedMove { diagonal, in_place_of })
        });
        let too_strict =
            Direction::ALL.map(Self::Avoids).into_iter().chain(BoundsBug::all().map(Self::Bounds));
        too_strict.chain([Self::CrossesWalls, Self::GoesDiagonally]).chain(wrapping).chain(mistyped)
    }

    pub const fn cause(self) -> Option<Cause> {
        Some(match self {
            Self::TakesNewest => Cause::Stack,
            Self::TakesOldest => return None,
            Self::Priority(_) => Cause::WrongPriority,
            Self::Avoids(_) => Cause::MissingDirection,
            Self::Bounds(_) => Cause::Bounds,
            Self::GoesDiagonally | Self::MistypedMove { .. } => Cause::Diagonal,
            Self::WrapsRound { .. } | Self::CrossesWalls => Cause::Wall,
        })
    }

    /// What a search with this bug does in a maze of that `size`.
    pub fn in_words(self, size: Size) -> String {
        match self {
            Self::TakesNewest => "removes the newest room first".into(),
            Self::TakesOldest => "removes the oldest room first".into(),
            Self::Priority(bug) => bug.in_words(),
            Self::Avoids(side) => format!("never goes {}", side.name()),
            Self::Bounds(bug) => bug.in_words(size),
            Self::CrossesWalls => "walks through walls".into(),
            Self::GoesDiagonally => "also moves diagonally".into(),
            Self::WrapsRound { .. } => {
                "moves to row or column -1, which is the opposite side of the grid".into()
            }
            Self::MistypedMove { .. } => "has a diagonal move in its list of moves".into(),
        }
    }

    /// Each way in which a search with this bug may take the rooms of that maze.
    /// There is none if the bug changes nothing there, or if it takes rooms outside the grid.
    pub fn rules(self, key: &AnswerKey) -> Vec<Rules> {
        let algorithm = match self {
            Self::TakesNewest => Algorithm::DepthFirst,
            Self::TakesOldest => Algorithm::BreadthFirst,
            Self::Priority(PriorityBug::AnotherSearch(other)) => other,
            Self::Bounds(bug) if !bug.matters(key.maze().size(), key.entrance()) => {
                return Vec::new();
            }
            Self::WrapsRound { .. } => return Vec::new(),
            _ => key.algorithm(),
        };
        Rules::all_for(algorithm).into_iter().map(|right| self.applied_to(right)).collect()
    }

    fn applied_to(self, right: Rules) -> Rules {
        let moves = |without: Option<Direction>, extra: &[Offset]| {
            let sides = Direction::ALL.into_iter().filter(|&side| Some(side) != without);
            sides.map(Direction::offset).chain(extra.iter().copied()).collect()
        };
        match (self, right.take_order) {
            (Self::Priority(bug), TakeOrder::Lowest(by, _)) => {
                Rules { take_order: TakeOrder::Lowest(by, Some(bug)), ..right }
            }
            (Self::Avoids(side), _) => Rules { moves: moves(Some(side), &[]), ..right },
            (Self::Bounds(bug), _) => Rules { bounds: Some(bug), ..right },
            (Self::CrossesWalls, _) => Rules { crosses_walls: true, ..right },
            (Self::GoesDiagonally, _) => Rules { moves: moves(None, &DIAGONALS), ..right },
            (Self::MistypedMove { diagonal, in_place_of }, _) => {
                Rules { moves: moves(in_place_of, &[diagonal]), ..right }
            }
            _ => right,
        }
    }

    /// The moves of the shortest path that a search with this bug in its neighbours could find.
    pub fn path_length(self, key: &AnswerKey) -> Option<u32> {
        match self {
            Self::WrapsRound { knows_exit_by_symbol } => {
                shortest_length(with_negative_indexes(key.maze(), knows_exit_by_symbol)?)
            }
            _ => Simulation::new(key, self.applied_to(Rules::correct())).path_length(),
        }
    }

    /// Whether a search with this bug gets the path wrong in that maze. With costs it always may.
    pub fn does_harm(self, key: &AnswerKey) -> bool {
        key.maze().has_costs() || self.path_length(key) != key.shortest()
    }
}

/// Four copies of `maze`. The real one is at the bottom right, and negative indexes reach the
/// others.
fn with_negative_indexes(maze: &Maze, has_exit_in_each: bool) -> Option<Maze> {
    let Size { cols, rows } = maze.size();
    let mut tiled = Maze::solid(Size { cols: 2 * cols, rows: 2 * rows });
    for room in tiled.size().rooms() {
        let original = Room { row: room.row % rows, col: room.col % cols };
        let is_real = room.row >= rows && room.col >= cols;
        if maze.is_floor(original) {
            tiled.set_ground(room, Ground::Floor);
        }
        if maze.is_exit(original) && (is_real || has_exit_in_each) {
            tiled.add_exit(room);
        }
    }
    let entrance = maze.entrance()?;
    tiled.set_entrance(Room { row: entrance.row + rows, col: entrance.col + cols });
    Some(tiled)
}
