//! The lowest priority first: Dijkstra's search, greedy search and A*.

use std::sync::Arc;

use super::{Entry, Frontier};
use crate::maze::{Costs, Maze, Numbering};
use crate::queue::{Heap, Item};
use crate::search::exits::Exits;
use crate::search::position::RoomId;
use crate::search::priority::{Ranking, Score};

/// The length and the cost of the path by which the search reached a room.
#[derive(Clone, Copy, Debug, Default)]
struct PathSoFar {
    moves: u32,
    cost: u32,
}

#[derive(Clone, Debug, Default)]
pub struct HeapFrontier {
    /// Its keys are the rooms.
    heap: Heap<PathSoFar>,
    last_taken: Option<Item<PathSoFar>>,
    taken: u64,
    peak_len: usize,
    // These four are needed to calculate a priority.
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

    /// The path to `room` through the room that was taken last, and the priority that it gives.
    #[inline(always)]
    fn path_to(&self, room: RoomId) -> (PathSoFar, u32) {
        let index = room.0 % self.numbering.count();
        let path = self.last_taken.map_or(PathSoFar::default(), |parent| PathSoFar {
            moves: parent.value.moves + 1,
            cost: parent.value.cost + self.costs.get(index).amount(),
        });
        let estimate = || self.exits.estimate(self.numbering.room(index));
        (path, self.ranking.priority(path.cost, estimate))
    }

    /// The heap's entries, in the order of its array.
    pub fn array(&self) -> impl Iterator<Item = (Entry, Score)> {
        self.heap.items().iter().map(|item| (entry(item), score(item)))
    }
}

fn entry(item: &Item<PathSoFar>) -> Entry {
    Entry { room: RoomId(item.key), distance: item.value.moves }
}

#[inline]
fn score(item: &Item<PathSoFar>) -> Score {
    Score { cost: item.value.cost, priority: item.priority() }
}

impl Frontier for HeapFrontier {
    #[inline(always)]
    fn add(&mut self, room: RoomId) {
        let (path, priority) = self.path_to(room);
        self.heap.insert(room.0, priority, path);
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
    fn replace_if_better(&mut self, room: RoomId) -> Option<Score> {
        let old_score = self.score_of(room)?;
        let (path, priority) = self.path_to(room);
        if priority >= old_score.priority {
            return None;
        }
        self.heap.replace(room.0, priority, path);
        Some(old_score)
    }

    #[inline]
    fn score_of(&self, room: RoomId) -> Option<Score> {
        self.heap.get(room.0).map(score)
    }

    fn last_score(&self) -> Option<Score> {
        self.last_taken.as_ref().map(score)
    }

    fn score_through_last_taken(&self, room: RoomId) -> Option<Score> {
        let (path, priority) = self.path_to(room);
        Some(Score { cost: path.cost, priority })
    }

    fn peek(&self) -> Option<Entry> {
        self.heap.items().first().map(entry)
    }

    fn last_taken(&self) -> Option<Entry> {
        self.last_taken.as_ref().map(entry)
    }

    #[inline]
    fn taken(&self) -> u64 {
        self.taken
    }

    fn added(&self) -> u64 {
        self.taken + self.len() as u64
    }

    #[inline]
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
