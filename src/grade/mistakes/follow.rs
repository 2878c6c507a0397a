//! Taking rooms by a set of rules, to see how far they explain a printed order, or where they lead.
//!
//! It keeps the rooms that each dequeue would have enqueued as one batch, and lets the student
//! take the oldest batch in any order, so every neighbour order passes.
//! With a priority queue, the batch is the rooms that tie for the lowest priority.

use std::collections::HashMap;

use super::bounds_bug::BoundsBug;
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::heap::TheirHeap;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::{Direction, Maze, Offset, Passage, Room};
use crate::search::Ranking;

pub const DIAGONALS: [Offset; 4] = [
    Offset { down: -1, right: -1 },
    Offset { down: -1, right: 1 },
    Offset { down: 1, right: -1 },
    Offset { down: 1, right: 1 },
];

/// Taking this many rooms needs about a millisecond at most.
const STEPS_BETWEEN_CHECKS: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taking {
    Oldest,
    Newest,
    /// The newest, with rooms marked only when they are taken, as recursion does.
    Deepest,
    Lowest(Ranking, Option<PriorityBug>),
}

impl Taking {
    /// How the search that was `meant` takes its rooms, if it has a heap with that `bug`.
    pub fn with_heap(meant: Algorithm, bug: PriorityBug) -> Self {
        Self::Lowest(meant.ranking().unwrap_or(Ranking::Dijkstra), Some(bug))
    }
}

#[derive(Clone)]
pub struct Rules {
    pub moves: Vec<Offset>,
    pub taking: Taking,
    pub crosses_walls: bool,
    pub bounds: Option<BoundsBug>,
    /// A search that goes on past an exit may or may not look beyond it.
    pub expands_exits: bool,
    /// An exit may be dequeued without being printed, with this many of its batch still to come.
    pub rooms_after_exit: usize,
}

impl Rules {
    pub fn correct() -> Self {
        Self {
            moves: Direction::ALL.map(Direction::offset).into(),
            taking: Taking::Oldest,
            crosses_walls: false,
            bounds: None,
            expands_exits: true,
            rooms_after_exit: 0,
        }
    }

    /// Each right way to do the search that was `meant`.
    pub fn all_for(meant: Algorithm) -> Vec<Self> {
        let takings: &[Taking] = match meant {
            Algorithm::BreadthFirst => &[Taking::Oldest],
            Algorithm::DepthFirst => &[Taking::Newest, Taking::Deepest],
            Algorithm::Ranked(ranking) => &[Taking::Lowest(ranking, None)],
        };
        takings.iter().map(|&taking| Self { taking, ..Self::correct() }).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Unseen,
    Waiting,
    Taken,
}

#[derive(Clone, Copy)]
pub struct Waiting {
    pub room: Room,
    pub parent: Room,
}

pub struct Follower<'a> {
    maze: &'a Maze,
    rules: Rules,
    standings: Vec<Standing>,
    /// All that was ever enqueued. What is before `head` has been taken.
    waiting: Vec<Waiting>,
    head: usize,
    /// With a priority queue, it decides what is due.
    pub heap: Option<TheirHeap<'a>>,
    taken_count: usize,
    peak_waiting: usize,
    pub has_seen_exit: bool,
    /// Whether one direction was ever taken before another from the same room.
    precedes: [[bool; 4]; 4],
}

impl<'a> Follower<'a> {
    pub fn new(key: &'a AnswerKey, rules: Rules) -> Self {
        let (maze, entrance) = (key.maze(), key.entrance());
        let heap = match rules.taking {
            Taking::Lowest(ranking, flaw) => Some(TheirHeap::new(key, ranking, flaw)),
            Taking::Oldest | Taking::Newest | Taking::Deepest => None,
        };
        let standings = vec![Standing::Unseen; maze.numbering().count() as usize];
        let mut follower = Self {
            maze,
            rules,
            standings,
            waiting: Vec::new(),
            head: 0,
            heap,
            taken_count: 0,
            peak_waiting: 0,
            has_seen_exit: false,
            precedes: [[false; 4]; 4],
        };
        follower.offer(entrance, entrance);
        follower
    }

    /// How many of `rooms` the rules allow, passing over repeats.
    pub fn follow(&mut self, rooms: &[Room], interrupt: &dyn Interrupt) -> Result<usize, Stopped> {
        let mut followed = 0;
        while let Some(&room) = rooms.get(followed)
            && (self.is_taken(room) || self.take(room, interrupt)?)
        {
            followed += 1;
        }
        // A search that stops on seeing the exit prints it out of turn, and last.
        let ends_on_sight =
            matches!(rooms[followed..], [last] if self.maze.is_exit(last) && self.is_waiting(last));
        Ok(followed + usize::from(ends_on_sight))
    }

    /// Whether the rules allow all of `rooms`, and the search to end there.
    pub fn explains(&mut self, rooms: &[Room], interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        Ok(self.follow(rooms, interrupt)? == rooms.len() && self.is_complete())
    }

    /// The moves of the path that the rules lead to, if they lead to an exit.
    pub fn path_length(self) -> Option<u32> {
        self.path_total(|_| 1, |_, _, _| 0)
    }

    /// Takes rooms until it takes an exit, and adds up the `amount` of each room on the path to it.
    /// Of the rooms that are due, it takes the one with the least `tie_break`
    /// of its place among them, the room and its total.
    pub fn path_total(
        mut self,
        amount: impl Fn(Room) -> u32,
        tie_break: impl Fn(usize, Room, u32) -> i64,
    ) -> Option<u32> {
        let mut totals: HashMap<Room, u32> = HashMap::new();
        loop {
            let with_total = |Waiting { room, parent }| {
                (room, totals.get(&parent).map_or(0, |total| total + amount(room)))
            };
            let due = self.due().into_iter().map(with_total).enumerate();
            let (_, (room, total)) =
                due.min_by_key(|&(place, (room, total))| tie_break(place, room, total))?;
            if self.maze.is_exit(room) {
                return Some(total);
            }
            totals.insert(room, total);
            self.expand(room);
        }
    }

    pub const fn taking(&self) -> Taking {
        self.rules.taking
    }

    pub const fn taken_count(&self) -> usize {
        self.taken_count
    }

    pub const fn peak_waiting(&self) -> usize {
        self.peak_waiting
    }

    pub fn is_unseen(&self, room: Room) -> bool {
        self.standing(room) == Standing::Unseen
    }

    pub fn is_taken(&self, room: Room) -> bool {
        self.standing(room) == Standing::Taken
    }

    pub fn is_waiting(&self, room: Room) -> bool {
        self.standing(room) == Standing::Waiting
    }

    /// Whether a search may end here.
    pub fn is_complete(&self) -> bool {
        self.has_seen_exit || self.waiting().next().is_none()
    }

    /// The oldest first.
    pub fn waiting(&self) -> impl DoubleEndedIterator<Item = Waiting> + Clone {
        self.waiting[self.head..].iter().copied().filter(|waiting| self.is_waiting(waiting.room))
    }

    /// The rooms that wait, with the next to leave first.
    pub fn in_line(&self) -> Vec<Room> {
        let oldest_first = self.waiting().map(|waiting| waiting.room);
        match (&self.heap, self.rules.taking) {
            (Some(heap), _) => heap.in_order().map(|(room, _)| room).collect(),
            (None, Taking::Oldest) => oldest_first.collect(),
            (None, _) => oldest_first.rev().collect(),
        }
    }

    /// The rooms that may come next.
    pub fn due(&self) -> Vec<Waiting> {
        let Some(heap) = &self.heap else {
            return self.batch_places().map(|place| self.waiting[place]).collect();
        };
        let ties = heap.in_order().take_while(|&(room, _)| heap.is_due(room));
        ties.map(|(room, parent)| Waiting { room, parent }).collect()
    }

    /// The places in `waiting` of the batch that is due. One room enqueues at most eight, side by side.
    fn batch_places(&self) -> impl Iterator<Item = usize> + Clone {
        let length = self.waiting.len();
        let (places, end) = match self.rules.taking {
            Taking::Oldest => (self.head..length.min(self.head + 8), self.waiting.get(self.head)),
            _ => (self.head.max(length.saturating_sub(8))..length, self.waiting.last()),
        };
        let parent = end.map(|end| end.parent);
        places.filter(move |&place| {
            Some(self.waiting[place].parent) == parent && self.is_waiting(self.waiting[place].room)
        })
    }

    /// Takes `room` if it may come next, and enqueues its neighbours.
    pub fn take(&mut self, room: Room, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        if self.taken_count.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            check_interrupt(interrupt, "room", self.taken_count as u64)?;
        }
        Ok(if self.heap.is_some() {
            self.take_by_priority(room)
        } else {
            self.take_from_batch(room)
        })
    }

    fn take_from_batch(&mut self, room: Room) -> bool {
        if self.has_seen_exit && !self.maze.is_exit(room) {
            self.take_unprinted_exits();
        }
        let place = self.batch_places().find(|&place| self.waiting[place].room == room);
        let Some(place) = place else { return false };
        let parent = self.waiting[place].parent;
        let side_of = |room: Room| parent.direction_to(room).map(|side| side as usize);
        let mut precedes = self.precedes;
        for later in self
            .batch_places()
            .filter(|&other| other != place)
            .map(|other| self.waiting[other].room)
        {
            if let (Some(first), Some(second), false) =
                (side_of(room), side_of(later), self.maze.is_exit(later))
            {
                precedes[first][second] = true;
            }
        }
        self.precedes = precedes;
        self.expand(room);
        true
    }

    fn take_by_priority(&mut self, room: Room) -> bool {
        while !self.heap.as_ref().is_some_and(|heap| heap.is_due(room)) {
            // An exit may have been dequeued without being printed.
            let due = self.due();
            let are_exits = !due.is_empty() && due.iter().all(|one| self.maze.is_exit(one.room));
            if !are_exits || self.rules.rooms_after_exit == 0 {
                return false;
            }
            due.iter().for_each(|exit| self.expand(exit.room));
        }
        self.expand(room);
        true
    }

    fn take_unprinted_exits(&mut self) {
        loop {
            let batch = self.batch_places().map(|place| self.waiting[place].room);
            let others = batch.clone().filter(|&room| !self.maze.is_exit(room)).count();
            let exit = batch.clone().find(|&room| self.maze.is_exit(room));
            drop(batch);
            let Some(exit) = exit.filter(|_| others <= self.rules.rooms_after_exit) else { return };
            self.expand(exit);
        }
    }

    /// Whether trying the neighbours in this order explains every choice so far.
    pub fn is_explained_by(&self, order: [Direction; 4]) -> bool {
        (0..4).all(|later| {
            (0..later).all(|earlier| !self.precedes[order[later] as usize][order[earlier] as usize])
        })
    }

    fn expand(&mut self, room: Room) {
        self.set(room, Standing::Taken);
        self.taken_count += 1;
        if let Some(heap) = &mut self.heap {
            heap.remove(room);
        }
        let moves = if self.rules.expands_exits || !self.maze.is_exit(room) {
            self.rules.moves.len()
        } else {
            0
        };
        for index in 0..moves {
            let next = room.moved(self.rules.moves[index]);
            let is_open = (self.maze.is_floor(next)
                || self.rules.crosses_walls && self.maze.size().contains(next))
                && self.rules.bounds.is_none_or(|bug| bug.lets_in(self.maze.size(), room, next))
                && (self.rules.crosses_walls
                    || room
                        .direction_to(next)
                        .is_none_or(|side| self.maze.passage(room, side) == Passage::Open));
            if is_open && !self.is_taken(next) {
                self.offer(next, room);
            }
        }
        while self.waiting.get(self.head).is_some_and(|oldest| self.is_taken(oldest.room)) {
            self.head += 1;
        }
        while self.waiting[self.head..].last().is_some_and(|newest| self.is_taken(newest.room)) {
            self.waiting.pop();
        }
    }

    /// Enqueues `room` if it is new. One that waits already may move up.
    fn offer(&mut self, room: Room, parent: Room) {
        if let Some(heap) = &mut self.heap {
            heap.offer(room, parent);
        }
        if self.is_waiting(room) && self.rules.taking != Taking::Deepest {
            return;
        }
        self.set(room, Standing::Waiting);
        self.waiting.push(Waiting { room, parent });
        self.peak_waiting = self.peak_waiting.max(self.waiting.len() - self.head);
        self.has_seen_exit |= self.maze.is_exit(room);
    }

    fn standing(&self, room: Room) -> Standing {
        if self.maze.size().contains(room) {
            self.standings[self.maze.numbering().index(room) as usize]
        } else {
            Standing::Unseen
        }
    }

    fn set(&mut self, room: Room, standing: Standing) {
        self.standings[self.maze.numbering().index(room) as usize] = standing;
    }
}
