//! What is true of a maze, worked out once by our search for a whole class.

use std::sync::{Arc, OnceLock};

use super::options::Algorithm;
use crate::long_work;
use crate::maze::{Direction, Maze, MazeKind, Room};
use crate::search::{Position, Search, Settings, SpareMemory};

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
    meant: Algorithm,
    start: Position,
    /// For each position, its distance plus one, or 0 if it cannot be reached.
    ranks: Vec<u32>,
    /// For each position, whether some shortest path goes through it.
    is_on_shortest: Vec<bool>,
    shortest: Option<u32>,
    peak_queue: usize,
    /// For a search from the exit to the entrance, once one has been met.
    backwards: OnceLock<Option<Box<AnswerKey>>>,
}

impl AnswerKey {
    /// The key for the maze that `search` is in. Its settings play no part.
    pub fn new(search: &Search, meant: Algorithm) -> Self {
        let (maze, start) = (search.maze().clone(), search.start());
        let (numbering, mut flood) = (maze.numbering(), search.without_exits(Settings::DEFAULT));
        // A rank, a place in the list of visits, and a flag.
        long_work::expect_memory(9 * flood.id_count());
        let (mut ranks, mut visited) = (vec![0; flood.id_count()], Vec::new());
        flood.visit_steps(u64::MAX, |step| {
            ranks[step.visit.position.id(numbering).index()] = step.distance() + 1;
            visited.push(step.visit.position.id(numbering));
        });
        let solved = search.solved_by_default();
        let (shortest, peak_queue) = (solved.path_length(), solved.peak_queue());
        let mut key = Self {
            is_on_shortest: vec![false; ranks.len()],
            maze,
            meant,
            backwards: OnceLock::new(),
            start,
            ranks,
            shortest,
            peak_queue,
        };

        // Backwards from the exits: a position is on a shortest path if it leads on to one that is.
        for &id in long_work::heeding("room", visited.iter().rev()) {
            let (position, distance) =
                (Position::from_id(id, numbering), key.ranks[id.index()] - 1);
            let mut onward =
                Direction::ALL.into_iter().filter_map(|side| position.walk(&key.maze, side).ok());
            key.is_on_shortest[id.index()] = Some(distance) == shortest
                && key.maze.is_exit(position.room)
                || onward.any(|next| key.is_on_shortest_at(next, distance + 1));
        }
        key
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub const fn meant(&self) -> Algorithm {
        self.meant
    }

    /// The key with the ends swapped, if it `is_wanted` and the maze is the same either way.
    pub(super) fn backwards_if(&self, is_wanted: bool) -> Option<&Self> {
        let swapped = || {
            let mut maze = Maze::clone(&self.maze);
            maze.set_entrance(self.maze.exits().next()?);
            maze.set_only_exit(self.entrance());
            Some(Box::new(Self::new(&Search::new(maze)?, self.meant)))
        };
        let is_reversible = self.maze.exits().len() == 1 && !self.is_keyed();
        (is_wanted && is_reversible).then(|| self.backwards.get_or_init(swapped).as_deref())?
    }

    pub(super) fn search_with(&self, settings: Settings) -> Option<Search> {
        Search::with_settings(self.maze.clone(), settings, SpareMemory::NONE)
    }

    pub(super) fn is_end(&self, room: Room) -> bool {
        room == self.entrance() || self.maze.is_exit(room)
    }

    pub(super) fn is_by_an_end(&self, room: Room) -> bool {
        room.neighbours().any(|next| self.is_end(next))
    }

    /// How many of the neighbours of `room` are a move nearer the entrance.
    pub(super) fn ways_in(&self, room: Room) -> usize {
        let nearer = self.distance(room).and_then(|distance| distance.checked_sub(1));
        room.neighbours().filter(|&next| nearer.is_some() && self.distance(next) == nearer).count()
    }

    /// No breadth-first search ends in fewer dequeues.
    pub(super) fn fewest_steps(&self) -> u64 {
        let is_needed =
            |rank: &&u32| **rank > 0 && self.shortest.is_none_or(|shortest| **rank < shortest);
        self.ranks.iter().filter(is_needed).count() as u64
    }

    pub(super) const fn start(&self) -> Position {
        self.start
    }

    pub(super) const fn entrance(&self) -> Room {
        self.start.room
    }

    pub const fn shortest(&self) -> Option<u32> {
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
            .then(|| self.ranks[self.maze.numbering().index(room) as usize].checked_sub(1))?
    }

    /// Whether some shortest path is at `position` after that many `moves`.
    pub(super) fn is_on_shortest_at(&self, position: Position, moves: u32) -> bool {
        let id = position.id(self.maze.numbering()).index();
        self.is_on_shortest[id] && self.ranks[id] == moves + 1
    }

    /// The most serious thing that this maze cannot test.
    pub(super) fn blind_spot(&self) -> Option<BlindSpot> {
        let size = self.maze.size();
        let is_walled_in = size.border().filter(|&room| self.maze.is_floor(room)).count() <= 2;
        let spots = [
            (self.peak_queue < 4, BlindSpot::ShortQueue),
            (is_walled_in || self.maze.kind() != MazeKind::Blocks, BlindSpot::OuterWall),
            (size.rows == size.cols, BlindSpot::Square),
            (self.shortest.is_some(), BlindSpot::Solvable),
        ];
        spots.into_iter().find(|&(applies, _)| applies && !self.is_keyed()).map(|(_, spot)| spot)
    }
}
