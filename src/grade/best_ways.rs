//! The best way to every room of a maze, by moves or by cost.

use std::collections::BTreeMap;
use std::iter;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use crate::interrupt::{Interrupt, Stopped, check_memory, interruptible};
use crate::maze::{Direction, Maze, Room};
use crate::search::{Position, Ranking, Search, Settings, Step};

/// The search takes up to 5, and `BestWays` takes an amount, a place in a list and a flag.
const BYTES_A_POSITION: usize = 14;

/// Ways of equal cost may have different numbers of moves. This is the fewest and the most.
type Moves = RangeInclusive<u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Cost,
}

pub struct BestWays {
    maze: Arc<Maze>,
    start: Position,
    measure: Measure,
    /// For each position, the moves or the cost of its best way plus one, or 0 if there is no way.
    amounts: Vec<u32>,
    /// For each position, whether some best path to an exit goes through it.
    is_on_best_path: Vec<bool>,
    to_exit: Option<u32>,
    /// How many moves a best path may have, for each exit that one ends at.
    move_counts: Vec<Moves>,
}

impl BestWays {
    /// Searches the maze that `search` is in. The settings of `search` do not matter.
    pub fn new(
        search: &Search,
        measure: Measure,
        interrupt: &dyn Interrupt,
    ) -> Result<Self, Stopped> {
        check_memory(BYTES_A_POSITION.saturating_mul(search.id_count()))?;
        let mut full_search = search.without_exits(match measure {
            Measure::Moves => Settings::DEFAULT,
            Measure::Cost => Settings::DEFAULT.ranked(Ranking::Dijkstra),
        });
        let (maze, numbering) = (search.maze().clone(), search.maze().numbering());
        let (mut amounts, mut visited, mut to_exit) =
            (vec![0; search.id_count()], Vec::new(), None);
        let mut record = |step: &Step| {
            let amount = step.score.map_or(step.distance(), |score| score.cost);
            amounts[step.visit.position.id(numbering).index()] = amount + 1;
            visited.push(step.visit.position.id(numbering));
            to_exit = to_exit.or(maze.is_exit(step.room()).then_some(amount));
            ControlFlow::Continue(())
        };
        full_search.watch(u64::MAX, Some(&mut record), interrupt)?;
        let (is_on_best_path, move_counts) = (vec![false; amounts.len()], Vec::new());
        let mut ways = Self {
            maze,
            start: search.start(),
            measure,
            amounts,
            is_on_best_path,
            to_exit,
            move_counts,
        };

        // Work backwards from the exits: a position is on a best path if it leads to one that is.
        for id in interruptible(interrupt, "room", visited.into_iter().rev()) {
            let id = id?;
            let position = Position::from_id(id, numbering);
            let is_its_end = ways.maze.is_exit(position.room) && ways.to(position) == to_exit;
            ways.is_on_best_path[id.index()] = is_its_end || ways.onward(position).next().is_some();
        }
        ways.move_counts = ways.count_moves(interrupt)?;
        Ok(ways)
    }

    fn count_moves(&self, interrupt: &dyn Interrupt) -> Result<Vec<Moves>, Stopped> {
        if self.measure == Measure::Moves {
            return Ok(Vec::from_iter(self.to_exit.map(|moves| moves..=moves)));
        }
        let mut counts = Vec::new();
        for reached in interruptible(interrupt, "room", self.follow(|_| true)) {
            let (position, moves) = reached?;
            counts.extend(self.maze.is_exit(position.room).then_some(moves));
        }
        Ok(counts)
    }

    pub const fn measure(&self) -> Measure {
        self.measure
    }

    /// What a move into `room` adds to the amount.
    pub fn step_into(&self, room: Room) -> u32 {
        match self.measure {
            Measure::Moves => 1,
            Measure::Cost => self.maze.cost(room).amount(),
        }
    }

    /// The moves or the cost of a best path.
    pub const fn to_exit(&self) -> Option<u32> {
        self.to_exit
    }

    fn to(&self, position: Position) -> Option<u32> {
        self.amounts[position.id(self.maze.numbering()).index()].checked_sub(1)
    }

    /// The moves or the cost of the best way to `room`, in a maze without keys.
    pub fn to_room(&self, room: Room) -> Option<u32> {
        let amount = || self.amounts[self.maze.numbering().index(room) as usize].checked_sub(1);
        self.maze.size().contains(room).then(amount)?
    }

    /// How many positions can be reached for less than that `amount`.
    pub fn count_below(&self, amount: u32) -> usize {
        self.amounts.iter().filter(|stored| (1..=amount).contains(stored)).count()
    }

    /// Whether a best path may go from `here` to `next`, which is one move on.
    pub fn is_best_move(&self, here: Position, next: Position) -> bool {
        self.is_on_best_path[next.id(self.maze.numbering()).index()]
            && self.to(next) == self.to(here).map(|so_far| so_far + self.step_into(next.room))
    }

    /// Where a best path may go from `here`.
    pub fn onward(&self, here: Position) -> impl Iterator<Item = Position> {
        let around =
            Direction::ALL.into_iter().filter_map(move |side| here.walk(&self.maze, side).ok());
        around.filter(move |&next| self.is_best_move(here, next))
    }

    /// Each position on a best path, with the moves that lead there. The paths are followed only
    /// through rooms that they `may_enter`.
    pub fn follow(
        &self,
        may_enter: impl Fn(Room) -> bool,
    ) -> impl Iterator<Item = (Position, Moves)> {
        let sort_key =
            |position: Position| (self.to(position), position.id(self.maze.numbering()).index());
        // The nearest position is taken first, so that every way into it is already known.
        let mut waiting = BTreeMap::from([(sort_key(self.start), (self.start, 0..=0))]);
        iter::from_fn(move || {
            let (_, (here, moves)): (_, (Position, Moves)) = waiting.pop_first()?;
            let (fewest, most) = (moves.start() + 1, moves.end() + 1);
            for next in self.onward(here).filter(|next| may_enter(next.room)) {
                let (_, known) = waiting.entry(sort_key(next)).or_insert((next, fewest..=most));
                *known = fewest.min(*known.start())..=most.max(*known.end());
            }
            Some((here, moves))
        })
    }

    /// How many moves a best path may have, for each exit that one ends at.
    pub fn move_counts(&self) -> &[Moves] {
        &self.move_counts
    }
}
