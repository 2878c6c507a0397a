//! The priorities of the rooms that wait, when a printed order is followed as a heap's.

use std::collections::{BTreeSet, HashMap};

use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::maze::Room;
use crate::search::Ranking;

/// Priorities are kept in millionths, so that straight lines can be told apart.
const UNIT: i64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    priority: i64,
    arrival: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    parent: Room,
    cost: u32,
    turn: Turn,
}

pub struct TheirHeap<'a> {
    key: &'a AnswerKey,
    ranking: Ranking,
    flaw: Option<PriorityBug>,
    entries: HashMap<Room, Entry>,
    line: BTreeSet<(Turn, Room)>,
    arrivals: usize,
    /// That of the room which was taken last.
    current_cost: u32,
}

impl<'a> TheirHeap<'a> {
    pub fn new(key: &'a AnswerKey, ranking: Ranking, flaw: Option<PriorityBug>) -> Self {
        let (entries, line) = Default::default();
        Self { key, ranking, flaw, entries, line, arrivals: 0, current_cost: 0 }
    }

    /// Notes a way to `room` from the `parent` that was just taken, unless it has one as good.
    pub fn offer(&mut self, room: Room, parent: Room) {
        let own_cost = self.key.maze().cost(room).amount();
        let cost = match self.flaw {
            _ if room == parent => 0,
            Some(PriorityBug::IgnoresCosts | PriorityBug::SortsRooms { .. }) => {
                self.current_cost + 1
            }
            Some(PriorityBug::OwnCostAlone) => own_cost,
            _ => self.current_cost + own_cost,
        };
        if let Some(rival) = self.entries.get(&room) {
            let keeps_first =
                !self.ranking.counts_cost() || self.flaw == Some(PriorityBug::KeepsFirstWay);
            if keeps_first || rival.cost <= cost {
                return;
            }
            self.line.remove(&(rival.turn, room));
        }
        self.arrivals += 1;
        let turn = Turn { priority: self.priority_for(room, cost), arrival: self.arrivals };
        self.entries.insert(room, Entry { parent, cost, turn });
        self.line.insert((turn, room));
    }

    fn priority_for(&self, room: Room, cost: u32) -> i64 {
        if let Some(PriorityBug::SortsRooms { is_column_first }) = self.flaw {
            let size = self.key.maze().size();
            let [row, col, rows, cols] = [room.row, room.col, size.rows, size.cols].map(i64::from);
            let place = if is_column_first { col * rows + row } else { row * cols + col };
            return i64::from(cost) * rows * cols + place;
        }
        let estimate = match self.flaw.and_then(|flaw| flaw.estimate(self.key, room)) {
            _ if !self.ranking.counts_estimate() => 0.0,
            Some(unusual) => unusual,
            None => self.key.exits().estimate(room).into(),
        };
        let cost = if self.ranking.counts_cost() { cost.into() } else { 0.0 };
        let priority = ((cost + estimate) * UNIT as f64).round() as i64;
        if self.flaw == Some(PriorityBug::HighestFirst) { -priority } else { priority }
    }

    pub fn remove(&mut self, room: Room) {
        if let Some(entry) = self.entries.remove(&room) {
            self.line.remove(&(entry.turn, room));
            self.current_cost = entry.cost;
        }
    }

    /// Whether no room waits with a lower priority. Any way of breaking ties is right.
    pub fn is_due(&self, room: Room) -> bool {
        let lowest = self.line.first().map(|(turn, _)| turn.priority);
        self.entries.get(&room).is_some_and(|entry| Some(entry.turn.priority) == lowest)
    }

    /// Each room with its parent, in the order in which our own heap would give them.
    pub fn in_order(&self) -> impl Iterator<Item = (Room, Room)> {
        self.line.iter().map(|&(_, room)| (room, self.entries[&room].parent))
    }

    /// `None` for a queue that is only sorted, since its rooms have no priority of their own.
    pub fn priority(&self, room: Room) -> Option<u64> {
        self.key.meant().ranking()?;
        Some((self.entries.get(&room)?.turn.priority / UNIT).unsigned_abs())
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
