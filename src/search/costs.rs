//! Questions about costs, estimates and priorities. Any search can report the cost of its path.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::marks::Progress;
use super::position::{Position, Visit};
use super::priority::{Ranking, Score};
use super::resumable::Search;
use super::step::Step;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;

impl Search {
    /// How the frontier ranks its rooms, if it is a priority queue.
    pub(crate) const fn ranking(&self) -> Option<Ranking> {
        self.settings.frontier.ranking()
    }

    /// The Manhattan distance from `room` to the nearest exit.
    pub(crate) fn estimate(&self, room: Room) -> u32 {
        self.exits.estimate(room)
    }

    /// The score of a waiting `position`, if the frontier is a priority queue.
    pub(crate) fn score_of(&self, position: Position) -> Option<Score> {
        self.frontier().score_of(position.id(self.maze.numbering()))
    }

    /// The score of the room that was dequeued last.
    pub(crate) fn current_score(&self) -> Option<Score> {
        self.frontier().last_score()
    }

    /// The score of the room that will be dequeued next.
    pub(crate) fn next_score(&self) -> Option<Score> {
        self.score_of(self.next_to_dequeue()?.position)
    }

    /// How many steps there are until the next room to leave has another `priority`.
    pub(crate) fn steps_left_with(
        &self,
        priority: u32,
        interrupt: &dyn Interrupt,
    ) -> Result<u64, Stopped> {
        let mut steps = 0;
        let mut observer = |step: &Step| {
            if step.score.is_none_or(|score| score.priority != priority) {
                return ControlFlow::Break(());
            }
            steps += 1;
            ControlFlow::Continue(())
        };
        self.try_clone()?.watch(u64::MAX, Some(&mut observer), interrupt)?;
        Ok(steps)
    }

    /// The heap's entries, in the order of its array.
    pub(crate) fn heap_array(&self) -> impl Iterator<Item = (Visit, Score)> {
        let array = self.chosen_frontier().as_heap().into_iter().flat_map(|heap| heap.array());
        array.map(|(entry, score)| (self.visit(entry), score))
    }

    /// The total cost of the path, once it is found.
    pub(crate) fn path_cost(&self) -> Option<u32> {
        let (length, exit) = (self.path_length()?, self.current()?);
        Some(match self.current_score() {
            Some(score) => score.cost,
            None if self.maze.has_costs() => self.cost_to(exit.position),
            None => length,
        })
    }

    /// The cost of the path that the search found to `position`.
    pub(crate) fn cost_to(&self, position: Position) -> u32 {
        let entered = self.path_back(position).filter(|&passed| passed != self.start);
        entered.map(|passed| self.maze.cost(passed.room).amount()).sum()
    }

    /// The same for each of `rooms` that has been reached. With keys it is the lowest cost.
    pub(crate) fn costs_to(&self, rooms: impl Iterator<Item = Room>) -> HashMap<Room, u64> {
        let mut known = HashMap::from([(self.start, 0)]);
        let least_for = |room: Room| {
            let positions = self.maze.all_keys().subsets().map(|keys| Position { room, keys });
            let reached = positions.filter(|&at| self.progress_at(at) != Progress::Unseen);
            Some((room, reached.filter_map(|at| self.cost_using_known(at, &mut known)).min()?))
        };
        rooms.filter_map(least_for).collect()
    }

    /// Many paths begin with the same rooms, so this walks back only as far as a `known` cost.
    fn cost_using_known(
        &self,
        position: Position,
        known: &mut HashMap<Position, u64>,
    ) -> Option<u64> {
        let unknown: Vec<Position> =
            self.path_back(position).take_while(|passed| !known.contains_key(passed)).collect();
        let nearest = unknown.last().map_or(Some(position), |&first| self.parent(first))?;
        let mut cost = known[&nearest];
        for passed in unknown.into_iter().rev() {
            cost += u64::from(self.maze.cost(passed.room).amount());
            known.insert(passed, cost);
        }
        Some(cost)
    }

    /// The cost of a cheapest path. This search may find a more expensive one.
    pub(crate) fn least_cost(&self, interrupt: &dyn Interrupt) -> Result<Option<u32>, Stopped> {
        let mut best = self.restarted_with(self.settings.ranked(Ranking::AStar))?;
        best.try_advance(u64::MAX, interrupt)?;
        Ok(best.path_cost())
    }
}
