//! The priority queue of a [simulation](super::simulation), which may have a bug.

use std::collections::{BTreeSet, HashMap};

use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::maze::Room;
use crate::search::Ranking;

/// Priorities are kept in millionths, because estimates by a straight line are not whole numbers.
const UNIT: i64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    priority: i64,
    arrival: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    parent: Room,
    cost: u32,
    rank: Rank,
}

pub struct SimulatedHeap<'a> {
    key: &'a AnswerKey,
    ranking: Ranking,
    bug: Option<PriorityBug>,
    entries: HashMap<Room, Entry>,
    sorted: BTreeSet<(Rank, Room)>,
    arrivals: usize,
    /// The cost so far of the room that was taken last.
    current_cost: u32,
}

impl<'a> SimulatedHeap<'a> {
    pub fn new(key: &'a AnswerKey, ranking: Ranking, bug: Option<PriorityBug>) -> Self {
        let (entries, sorted) = Default::default();
        Self { key, ranking, bug, entries, sorted, arrivals: 0, current_cost: 0 }
    }

    /// Notes a way to `room` from the `parent` that was just taken, unless it has one as good.
    pub fn offer(&mut self, room: Room, parent: Room) {
        let own_cost = self.key.maze().cost(room).amount();
        let cost = match self.bug {
            _ if room == parent => 0,
            Some(PriorityBug::IgnoresCosts | PriorityBug::SortsRooms { .. }) => {
                self.current_cost + 1
            }
            Some(PriorityBug::OwnCostAlone) => own_cost,
            _ => self.current_cost + own_cost,
        };
        if let Some(old) = self.entries.get(&room) {
            let keeps_first =
                !self.ranking.counts_cost() || self.bug == Some(PriorityBug::KeepsFirstWay);
            if keeps_first || old.cost <= cost {
                return;
            }
            self.sorted.remove(&(old.rank, room));
        }
        self.arrivals += 1;
        let rank = Rank { priority: self.priority_for(room, cost), arrival: self.arrivals };
        self.entries.insert(room, Entry { parent, cost, rank });
        self.sorted.insert((rank, room));
    }

    fn priority_for(&self, room: Room, cost: u32) -> i64 {
        if let Some(PriorityBug::SortsRooms { is_column_first }) = self.bug {
            let size = self.key.maze().size();
            let [row, col, rows, cols] = [room.row, room.col, size.rows, size.cols].map(i64::from);
            let place = if is_column_first { col * rows + row } else { row * cols + col };
            return i64::from(cost) * rows * cols + place;
        }
        let estimate = match self.bug.and_then(|bug| bug.estimate(self.key, room)) {
            _ if !self.ranking.counts_estimate() => 0.0,
            Some(unusual) => unusual,
            None => self.key.exits().estimate(room).into(),
        };
        let cost = if self.ranking.counts_cost() { cost.into() } else { 0.0 };
        let priority = ((cost + estimate) * UNIT as f64).round() as i64;
        if self.bug == Some(PriorityBug::HighestFirst) { -priority } else { priority }
    }

    pub fn remove(&mut self, room: Room) {
        if let Some(entry) = self.entries.remove(&room) {
            self.sorted.remove(&(entry.rank, room));
            self.current_cost = entry.cost;
        }
    }

    /// Whether no room waits with a lower priority. Any way of breaking ties is right.
    pub fn may_come_next(&self, room: Room) -> bool {
        let lowest = self.sorted.first().map(|(rank, _)| rank.priority);
        self.entries.get(&room).is_some_and(|entry| Some(entry.rank.priority) == lowest)
    }

    /// Each room with its parent, in the order in which our own heap would give them.
    pub fn in_order(&self) -> impl Iterator<Item = (Room, Room)> {
        self.sorted.iter().map(|&(_, room)| (room, self.entries[&room].parent))
    }

    /// `None` for a queue that is only sorted, since its rooms have no priority of their own.
    pub fn priority(&self, room: Room) -> Option<u64> {
        self.key.algorithm().ranking()?;
        Some((self.entries.get(&room)?.rank.priority / UNIT).unsigned_abs())
    }

    /// The priority of a waiting `room`, with what it is made of.
    pub fn in_words(&self, room: Room) -> Option<String> {
        let (cost, priority) = (self.entries.get(&room)?.cost, self.priority(room)?);
        Some(match self.ranking {
            Ranking::AStar => {
                format!("priority {priority} ({cost} + {})", priority - u64::from(cost))
            }
            Ranking::Dijkstra | Ranking::Greedy => format!("priority {priority}"),
        })
    }
}
