//! The lowest priority first: Dijkstra's search, greedy search and A*.

use std::sync::Arc;

use super::{Entry, Frontier};

use crate::maze::{Costs, Maze, Numbering};
use crate::queue::{Heap, Item};
use crate::search::exits::Exits;
use crate::search::position::RoomId;
use crate::search::priority::{Offer, Ranking, Score};

/// The way by which a room was reached.
#[derive(Clone, Copy, Debug, Default)]
struct Way {
    moves: u32,
    cost: u32,
}

#[derive(Clone, Debug, Default)]
pub struct HeapFrontier {
    /// Its keys are the rooms.
    heap: Heap<Way>,
    last_taken: Option<Item<Way>>,
    taken: u64,
    peak_len: usize,
    // What a priority is worked out from.
    ranking: Ranking,
    costs: Costs,
    exits: Arc<Exits>,
    numbering: Numbering,
}

impl HeapFrontier {
    pub fn starting_with(start: RoomId, ranking: Ranking, maze: &Maze, exits: &Arc<Exits>) -> Self {
        let mut frontier = Self {
            heap: Heap::new(RoomId::count_in(maze)),
            ranking,
            costs: maze.costs().clone(),
            exits: exits.clone(),
            numbering: maze.numbering(),
            ..Self::default()
        };
        frontier.add(start);
        frontier
    }

    /// The way to `room` through its `parent`, and the priority that it gives.
    #[inline(always)]
    fn way_to(&self, room: RoomId, parent: Option<&Item<Way>>) -> (Way, u32) {
        let index = room.0 % self.numbering.count();
        let way = parent.map_or(Way::default(), |parent| Way {
            moves: parent.value.moves + 1,
            cost: parent.value.cost + self.costs.get(index).amount(),
        });
        let estimate = || self.exits.estimate(self.numbering.room(index));
        (way, self.ranking.priority(way.cost, estimate))
    }

    /// How the room that was taken last stood.
    pub fn last_score(&self) -> Option<Score> {
        self.last_taken.as_ref().map(score)
    }

    /// The heap's array as it lies.
    pub fn array(&self) -> impl Iterator<Item = (Entry, Score)> {
        self.heap.items().iter().map(|item| (entry(item), score(item)))
    }
}

fn entry(item: &Item<Way>) -> Entry {
    Entry { room: RoomId(item.key), distance: item.value.moves }
}

fn score(item: &Item<Way>) -> Score {
    Score { cost: item.value.cost, priority: item.priority() }
}

impl Frontier for HeapFrontier {
    #[inline(always)]
    fn add(&mut self, room: RoomId) {
        let (way, priority) = self.way_to(room, self.last_taken.as_ref());
        self.heap.insert(room.0, priority, way);
        self.peak_len = self.peak_len.max(self.len());
    }

    #[inline(always)]
    fn take(&mut self) -> Option<RoomId> {
        let top = self.heap.take()?;
        self.last_taken = Some(top);
        self.taken += 1;
        Some(RoomId(top.key))
    }

    #[inline(always)]
    fn replace_if_better(&mut self, room: RoomId) -> bool {
        let Some(rival) = self.score_of(room) else { return false };
        let (way, priority) = self.way_to(room, self.last_taken.as_ref());
        let is_better = priority < rival.priority;
        if is_better {
            self.heap.replace(room.0, priority, way);
        }
        is_better
    }

    fn score_of(&self, room: RoomId) -> Option<Score> {
        self.heap.get(room.0).map(score)
    }

    fn offer_to(&self, room: RoomId) -> Option<Offer> {
        let (way, priority) = self.way_to(room, self.heap.items().first());
        Some(Offer { score: Score { cost: way.cost, priority }, rival: self.score_of(room) })
    }

    fn peek(&self) -> Option<Entry> {
        self.heap.items().first().map(entry)
    }

    fn last_taken(&self) -> Option<Entry> {
        self.last_taken.as_ref().map(entry)
    }

    fn taken(&self) -> u64 {
        self.taken
    }

    fn added(&self) -> u64 {
        self.taken + self.len() as u64
    }

    fn len(&self) -> usize {
        self.heap.items().len()
    }

    fn peak_len(&self) -> usize {
        self.peak_len
    }

    fn waiting(&self) -> Box<dyn Iterator<Item = Entry> + '_> {
        Box::new(self.heap.in_order().into_iter().map(entry))
    }
}
