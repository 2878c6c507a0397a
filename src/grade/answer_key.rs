//! The right answers for one maze. Our search finds them once, for a whole class.

use std::sync::{Arc, OnceLock};

use super::algorithm::Algorithm;
use super::best_ways::{BestWays, Measure};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, MazeKind, Room};
use crate::search::{Exits, Position, Search, Settings};

/// Most bugs in a queue do not show until this many rooms wait at once.
const SHORTEST_USEFUL_QUEUE: usize = 4;

/// An outer wall may have one gap for the entrance and one for the exit.
const MOST_GAPS_IN_AN_OUTER_WALL: usize = 2;

/// A property of a maze that hides some kind of bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    Flat,
    ShortQueue,
    OuterWall,
    Square,
    Solvable,
}

pub struct AnswerKey {
    maze: Arc<Maze>,
    algorithm: Algorithm,
    start: Position,
    exits: Arc<Exits>,
    by_moves: BestWays,
    /// Only where there are costs, and the search has a priority queue.
    by_cost: Option<BestWays>,
    peak_queue: usize,
    /// The key for a search from the exit to the entrance. It is made when it is first needed.
    backwards: OnceLock<Box<AnswerKey>>,
}

impl AnswerKey {
    /// The key for the maze that `search` is in. The settings of `search` do not matter.
    pub fn try_new(
        search: &Search,
        algorithm: Algorithm,
        interrupt: &dyn Interrupt,
    ) -> Result<Self, Stopped> {
        let maze = search.maze().clone();
        let has_costs = maze.has_costs() && algorithm.ranking().is_some();
        let best_ways = |measure| BestWays::new(search, measure, interrupt);
        Ok(Self {
            algorithm,
            start: search.start(),
            by_moves: best_ways(Measure::Moves)?,
            by_cost: has_costs.then(|| best_ways(Measure::Cost)).transpose()?,
            exits: Exits::new(maze.size(), maze.exits()),
            peak_queue: search.solved_by_default(interrupt)?.peak_queue(),
            backwards: OnceLock::new(),
            maze,
        })
    }

    pub const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The key for a search from the exit to the entrance. `None` with several exits, or with keys.
    pub(super) fn backwards(&self, interrupt: &dyn Interrupt) -> Result<Option<&Self>, Stopped> {
        if let Some(key) = self.backwards.get() {
            return Ok(Some(key));
        }
        let is_reversible = self.maze.exits().len() == 1 && !self.is_keyed();
        let Some(exit) = self.maze.exits().next().filter(|_| is_reversible) else {
            return Ok(None);
        };
        let mut maze = Maze::clone(&self.maze);
        maze.set_entrance(exit);
        maze.set_only_exit(self.entrance());
        let Some(search) = Search::try_new(maze.into(), Settings::DEFAULT)? else {
            return Ok(None);
        };
        let key = Self::try_new(&search, self.algorithm, interrupt)?;
        Ok(Some(self.backwards.get_or_init(|| Box::new(key))))
    }

    pub(super) fn search_with(&self, settings: Settings) -> Result<Option<Search>, Stopped> {
        Search::try_new(self.maze.clone(), settings)
    }

    pub(super) fn is_end(&self, room: Room) -> bool {
        room == self.entrance() || self.maze.is_exit(room)
    }

    pub(super) fn is_by_an_end(&self, room: Room) -> bool {
        room.neighbours().any(|next| self.is_end(next))
    }

    /// How many of the neighbours of `room` can be taken before it. For a queue, they are a move
    /// nearer.
    pub(super) fn ways_in(&self, room: Room) -> usize {
        if self.algorithm.ranking().is_some() && room != self.entrance() {
            return self.maze.open_sides(room).count();
        }
        let nearer = self.distance(room).and_then(|distance| distance.checked_sub(1));
        room.neighbours().filter(|&next| nearer.is_some() && self.distance(next) == nearer).count()
    }

    /// The fewest dequeues that the intended search can finish in.
    pub(super) fn fewest_steps(&self) -> u64 {
        match self.shortest() {
            None => self.by_moves.count_below(u32::MAX) as u64,
            // It may stop as soon as it sees the exit, from a room that is one move away.
            Some(moves) if self.algorithm.is_breadth_first() => {
                self.by_moves.count_below(moves.saturating_sub(1)) as u64
            }
            Some(moves) => moves.into(),
        }
    }

    pub(super) const fn start(&self) -> Position {
        self.start
    }

    pub(super) const fn entrance(&self) -> Room {
        self.start.room
    }

    pub const fn shortest(&self) -> Option<u32> {
        self.by_moves.to_exit()
    }

    /// The least that a path costs, as a search with a priority queue counts it.
    pub(super) fn least_cost(&self) -> Option<u32> {
        self.by_cost.as_ref().unwrap_or(&self.by_moves).to_exit()
    }

    /// The best ways by cost if the intended search counts costs, and otherwise by moves.
    pub(super) fn best_ways(&self) -> &BestWays {
        self.by_cost.as_ref().filter(|_| self.algorithm.counts_cost()).unwrap_or(&self.by_moves)
    }

    pub(super) fn exits(&self) -> &Exits {
        &self.exits
    }

    pub(super) fn is_keyed(&self) -> bool {
        self.maze.has_keys_or_doors()
    }

    /// Moves from the entrance to `room`, in a maze without keys.
    pub(super) fn distance(&self, room: Room) -> Option<u32> {
        self.by_moves.to_room(room)
    }

    pub(super) fn has_unreachable_floor(&self) -> bool {
        let is_out_of_reach =
            |room| self.maze.is_floor(room) && !self.is_end(room) && self.distance(room).is_none();
        self.maze.size().rooms().any(is_out_of_reach)
    }

    /// The most serious kind of bug that this maze hides.
    pub(super) fn blind_spot(&self) -> Option<BlindSpot> {
        let size = self.maze.size();
        let is_walled_in = size.border().filter(|&room| self.maze.is_floor(room)).count()
            <= MOST_GAPS_IN_AN_OUTER_WALL;
        let spots = [
            (self.algorithm.counts_cost() && !self.maze.has_costs(), BlindSpot::Flat),
            (self.peak_queue < SHORTEST_USEFUL_QUEUE, BlindSpot::ShortQueue),
            (is_walled_in || self.maze.kind() != MazeKind::Blocks, BlindSpot::OuterWall),
            (size.rows == size.cols, BlindSpot::Square),
            (self.shortest().is_some(), BlindSpot::Solvable),
        ];
        spots.into_iter().find(|&(applies, _)| applies && !self.is_keyed()).map(|(_, spot)| spot)
    }
}
