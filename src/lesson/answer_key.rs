//! What is true of a maze, worked out once by our search for a whole class.

use std::sync::Arc;

use crate::maze::{Direction, Kind, Maze, Room};
use crate::search::{Node, Search};

/// A kind of bug that a maze cannot bring to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlindSpot {
    ShortQueue,
    OuterWall,
    Square,
    Solvable,
}

pub struct AnswerKey {
    maze: Arc<Maze>,
    start: Node,
    /// For each node, its distance plus one, or 0 if it cannot be reached.
    ranks: Vec<u32>,
    /// For each node, whether some shortest path goes through it.
    is_on_shortest: Vec<bool>,
    shortest: Option<u32>,
    peak_queue: usize,
}

impl AnswerKey {
    /// The key for the maze that `search` is in. Its settings play no part.
    pub fn new(search: &Search) -> Self {
        let (maze, start) = (search.maze().clone(), search.start());
        let (layout, mut flood) = (maze.layout(), search.aimless());
        let (mut ranks, mut visited) = (vec![0; flood.node_count()], Vec::new());
        flood.visit_steps(u64::MAX, |step| {
            ranks[step.visit.node.id(layout) as usize] = step.visit.distance + 1;
            visited.push(step.visit.node.id(layout));
        });
        let solved = search.by_the_book();
        let (shortest, peak_queue) = (solved.path_length(), solved.peak_queue());
        let mut key = Self {
            is_on_shortest: vec![false; ranks.len()],
            maze,
            start,
            ranks,
            shortest,
            peak_queue,
        };

        // Backwards from the exits: a node is on a shortest path if it leads on to one that is.
        for &id in visited.iter().rev() {
            let (node, distance) = (Node::from_id(id, layout), key.ranks[id as usize] - 1);
            let mut onward =
                Direction::ALL.into_iter().filter_map(|side| node.walk(&key.maze, side).ok());
            key.is_on_shortest[id as usize] = Some(distance) == shortest
                && key.maze.is_exit(node.room)
                || onward.any(|next| key.is_on_shortest_at(next, distance + 1));
        }
        key
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(super) const fn start(&self) -> Node {
        self.start
    }

    pub(super) const fn entrance(&self) -> Room {
        self.start.room
    }

    pub(super) const fn shortest(&self) -> Option<u32> {
        self.shortest
    }

    pub(super) fn is_keyed(&self) -> bool {
        self.maze.has_keys_or_doors()
    }

    /// Moves from the entrance to `room`, in a maze without keys.
    pub(super) fn distance(&self, room: Room) -> Option<u32> {
        self.maze
            .size()
            .contains(room)
            .then(|| self.ranks[self.maze.layout().index(room) as usize].checked_sub(1))?
    }

    /// Whether some shortest path is at `node` after that many `moves`.
    pub(super) fn is_on_shortest_at(&self, node: Node, moves: u32) -> bool {
        let id = node.id(self.maze.layout()) as usize;
        self.is_on_shortest[id] && self.ranks[id] == moves + 1
    }

    /// The most serious thing that this maze cannot test.
    pub fn blind_spot(&self) -> Option<BlindSpot> {
        let size = self.maze.size();
        let is_walled_in = size.border().filter(|&room| self.maze.is_floor(room)).count() <= 2;
        let spots = [
            (self.peak_queue < 4, BlindSpot::ShortQueue),
            (is_walled_in || self.maze.kind() != Kind::Blocks, BlindSpot::OuterWall),
            (size.rows == size.cols, BlindSpot::Square),
            (self.shortest.is_some(), BlindSpot::Solvable),
        ];
        spots.into_iter().find(|&(applies, _)| applies && !self.is_keyed()).map(|(_, spot)| spot)
    }
}
