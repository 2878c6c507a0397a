//! Questions about costs, estimates and priorities. Every search has costs, if only to report.

use crate::interrupt::{Interrupt, Stopped};
use std::collections::HashMap;
use std::ops::ControlFlow;

use super::marks::Progress;
use super::position::{Position, Visit};
use super::priority::{Ranking, Score};
use super::resumable::Search;
use super::step::Step;
use crate::maze::Room;

impl Search {
    /// What the priority queue goes by, if the frontier is one.
    pub(crate) const fn ranking(&self) -> Option<Ranking> {
        self.settings.frontier.ranking()
    }

    /// The Manhattan distance from `room` to the nearest exit.
    pub(crate) fn estimate(&self, room: Room) -> u32 {
        self.exits.estimate(room)
    }

    /// How a waiting `position` stands in the priority queue.
    pub(crate) fn score_of(&self, position: Position) -> Option<Score> {
        self.frontier().score_of(position.id(self.maze.numbering()))
    }

    /// How the room that was dequeued last stood there.
    pub(crate) fn current_score(&self) -> Option<Score> {
        self.frontier().last_score()
    }

    /// How the room that will be dequeued next stands.
    pub(crate) fn next_score(&self) -> Option<Score> {
        self.score_of(self.next_up()?.position)
    }

    /// Steps until a room with another `priority` is due.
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

    /// The heap's array as it lies.
    pub(crate) fn heap_array(&self) -> impl Iterator<Item = (Visit, Score)> {
        let array = self.chosen_frontier().as_heap().into_iter().flat_map(|heap| heap.array());
        array.map(|(entry, score)| (self.visit(entry), score))
    }

    /// What the path's moves cost together, once it is found.
    pub(crate) fn path_cost(&self) -> Option<u32> {
        let (length, exit) = (self.path_length()?, self.current()?);
        Some(match self.current_score() {
            Some(score) => score.cost,
            None if self.maze.has_costs() => self.cost_to(exit.position),
            None => length,
        })
    }

    /// What the way by which the search came to `position` costs.
    pub(crate) fn cost_to(&self, position: Position) -> u32 {
        let entered = self.way_back(position).filter(|&passed| passed != self.start);
        entered.map(|passed| self.maze.cost(passed.room).amount()).sum()
    }

    /// The same for each of `rooms` that has been reached. With keys it is the least.
    pub(crate) fn costs_to(&self, rooms: impl Iterator<Item = Room>) -> HashMap<Room, u64> {
        let mut known = HashMap::from([(self.start, 0)]);
        let least_for = |room: Room| {
            let positions = self.maze.all_keys().subsets().map(|keys| Position { room, keys });
            let reached = positions.filter(|&at| self.progress_at(at) != Progress::Unseen);
            Some((
                room,
                reached.filter_map(|at| self.cost_given_those_known(at, &mut known)).min()?,
            ))
        };
        rooms.filter_map(least_for).collect()
    }

    /// Ways share their beginnings, so this walks back only as far as a cost that is `known`.
    fn cost_given_those_known(
        &self,
        position: Position,
        known: &mut HashMap<Position, u64>,
    ) -> Option<u64> {
        let unknown: Vec<Position> =
            self.way_back(position).take_while(|passed| !known.contains_key(passed)).collect();
        let nearest = unknown.last().map_or(Some(position), |&first| self.parent(first))?;
        let mut cost = known[&nearest];
        for passed in unknown.into_iter().rev() {
            cost += u64::from(self.maze.cost(passed.room).amount());
            known.insert(passed, cost);
        }
        Some(cost)
    }

    /// The least that a path can cost, whatever this search finds.
    pub(crate) fn least_cost(&self, interrupt: &dyn Interrupt) -> Result<Option<u32>, Stopped> {
        let mut best = self.restarted_with(self.settings.ranked(Ranking::AStar))?;
        best.try_advance(u64::MAX, interrupt)?;
        Ok(best.path_cost())
    }
}
