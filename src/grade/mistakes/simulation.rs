//! A search that takes rooms by a set of rules. It shows how much of a printed order the rules
//! explain, or what answer they lead to.
//!
//! The rooms that one dequeue adds are a batch. The student may take the rooms of the oldest batch
//! in any order, so every order of neighbours passes. With a priority queue, the batch is the rooms
//! that tie for the lowest priority.

use std::collections::HashMap;

use super::bounds_bug::BoundsBug;
use crate::grade::algorithm::Algorithm;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::heap::SimulatedHeap;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::interrupt::{Interrupt, Stopped, check_interrupt_sometimes};
use crate::maze::{Direction, Maze, Offset, Passage, Room};
use crate::search::Ranking;

pub const DIAGONALS: [Offset; 4] = [
    Offset { down: -1, right: -1 },
    Offset { down: -1, right: 1 },
    Offset { down: 1, right: -1 },
    Offset { down: 1, right: 1 },
];

/// A room has at most this many neighbours, if diagonal moves count.
const LARGEST_BATCH: usize = 8;

/// Which waiting room a search takes next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TakeOrder {
    Oldest,
    Newest,
    /// The newest, and a room counts as visited only when it is taken, as with recursion.
    Deepest,
    Lowest(Ranking, Option<PriorityBug>),
}

impl TakeOrder {
    /// How the search that was `meant` takes its rooms, if it has a heap with that `bug`.
    pub fn with_heap(algorithm: Algorithm, bug: PriorityBug) -> Self {
        Self::Lowest(algorithm.ranking().unwrap_or(Ranking::Dijkstra), Some(bug))
    }
}

#[derive(Clone)]
pub struct Rules {
    pub moves: Vec<Offset>,
    pub take_order: TakeOrder,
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
            take_order: TakeOrder::Oldest,
            crosses_walls: false,
            bounds: None,
            expands_exits: true,
            rooms_after_exit: 0,
        }
    }

    /// Each right way to do the search that was `meant`.
    pub fn all_for(algorithm: Algorithm) -> Vec<Self> {
        let take_orders: &[TakeOrder] = match algorithm {
            Algorithm::BreadthFirst => &[TakeOrder::Oldest],
            Algorithm::DepthFirst => &[TakeOrder::Newest, TakeOrder::Deepest],
            Algorithm::Ranked(ranking) => &[TakeOrder::Lowest(ranking, None)],
        };
        take_orders.iter().map(|&take_order| Self { take_order, ..Self::correct() }).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomState {
    Unseen,
    Waiting,
    Taken,
}

#[derive(Clone, Copy)]
pub struct Waiting {
    pub room: Room,
    pub parent: Room,
}

pub struct Simulation<'a> {
    maze: &'a Maze,
    rules: Rules,
    states: Vec<RoomState>,
    /// All that was ever enqueued. What is before `head` has been taken.
    waiting: Vec<Waiting>,
    head: usize,
    /// With a priority queue, this decides which rooms may come next.
    pub heap: Option<SimulatedHeap<'a>>,
    taken_count: usize,
    peak_waiting: usize,
    pub has_seen_exit: bool,
    /// Whether one direction was ever taken before another from the same room.
    precedes: [[bool; 4]; 4],
}

impl<'a> Simulation<'a> {
    pub fn new(key: &'a AnswerKey, rules: Rules) -> Self {
        let (maze, entrance) = (key.maze(), key.entrance());
        let heap = match rules.take_order {
            TakeOrder::Lowest(ranking, bug) => Some(SimulatedHeap::new(key, ranking, bug)),
            TakeOrder::Oldest | TakeOrder::Newest | TakeOrder::Deepest => None,
        };
        let states = vec![RoomState::Unseen; maze.numbering().count() as usize];
        let mut simulation = Self {
            maze,
            rules,
            states,
            waiting: Vec::new(),
            head: 0,
            heap,
            taken_count: 0,
            peak_waiting: 0,
            has_seen_exit: false,
            precedes: [[false; 4]; 4],
        };
        simulation.offer(entrance, entrance);
        simulation
    }

    /// How many of `rooms` the rules allow, passing over repeats.
    pub fn follow(&mut self, rooms: &[Room], interrupt: &dyn Interrupt) -> Result<usize, Stopped> {
        let mut followed = 0;
        while let Some(&room) = rooms.get(followed)
            && (self.is_taken(room) || self.take(room, interrupt)?)
        {
            followed += 1;
        }
        // A search that stops on seeing the exit prints it last, before its real place in the
        // order.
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
    /// Of the rooms that may come next, it takes the one with the least `tie_break`, which is given
    /// the room's index among them, the room and its total.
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
            let expected = self.expected().into_iter().map(with_total).enumerate();
            let (_, (room, total)) =
                expected.min_by_key(|&(place, (room, total))| tie_break(place, room, total))?;
            if self.maze.is_exit(room) {
                return Some(total);
            }
            totals.insert(room, total);
            self.expand(room);
        }
    }

    pub const fn take_order(&self) -> TakeOrder {
        self.rules.take_order
    }

    pub const fn taken_count(&self) -> usize {
        self.taken_count
    }

    pub const fn peak_waiting(&self) -> usize {
        self.peak_waiting
    }

    pub fn is_unseen(&self, room: Room) -> bool {
        self.state(room) == RoomState::Unseen
    }

    pub fn is_taken(&self, room: Room) -> bool {
        self.state(room) == RoomState::Taken
    }

    pub fn is_waiting(&self, room: Room) -> bool {
        self.state(room) == RoomState::Waiting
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
    pub fn waiting_in_order(&self) -> Vec<Room> {
        let oldest_first = self.waiting().map(|waiting| waiting.room);
        match (&self.heap, self.rules.take_order) {
            (Some(heap), _) => heap.in_order().map(|(room, _)| room).collect(),
            (None, TakeOrder::Oldest) => oldest_first.collect(),
            (None, _) => oldest_first.rev().collect(),
        }
    }

    /// The rooms that may come next.
    pub fn expected(&self) -> Vec<Waiting> {
        let Some(heap) = &self.heap else {
            return self.batch_places().map(|place| self.waiting[place]).collect();
        };
        let ties = heap.in_order().take_while(|&(room, _)| heap.may_come_next(room));
        ties.map(|(room, parent)| Waiting { room, parent }).collect()
    }

    /// The indexes in `waiting` of the batch that comes next.
    fn batch_places(&self) -> impl Iterator<Item = usize> + Clone {
        let length = self.waiting.len();
        let (places, end) = match self.rules.take_order {
            TakeOrder::Oldest => {
                (self.head..length.min(self.head + LARGEST_BATCH), self.waiting.get(self.head))
            }
            _ => (self.head.max(length.saturating_sub(LARGEST_BATCH))..length, self.waiting.last()),
        };
        let parent = end.map(|end| end.parent);
        places.filter(move |&place| {
            Some(self.waiting[place].parent) == parent && self.is_waiting(self.waiting[place].room)
        })
    }

    /// Takes `room` if it may come next, and enqueues its neighbours.
    pub fn take(&mut self, room: Room, interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
        check_interrupt_sometimes(interrupt, "room", self.taken_count as u64)?;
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
        while !self.heap.as_ref().is_some_and(|heap| heap.may_come_next(room)) {
            // An exit may have been dequeued without being printed.
            let expected = self.expected();
            let are_exits =
                !expected.is_empty() && expected.iter().all(|one| self.maze.is_exit(one.room));
            if !are_exits || self.rules.rooms_after_exit == 0 {
                return false;
            }
            expected.iter().for_each(|exit| self.expand(exit.room));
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
        self.set(room, RoomState::Taken);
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
        if self.is_waiting(room) && self.rules.take_order != TakeOrder::Deepest {
            return;
        }
        self.set(room, RoomState::Waiting);
        self.waiting.push(Waiting { room, parent });
        self.peak_waiting = self.peak_waiting.max(self.waiting.len() - self.head);
        self.has_seen_exit |= self.maze.is_exit(room);
    }

    fn state(&self, room: Room) -> RoomState {
        if self.maze.size().contains(room) {
            self.states[self.maze.numbering().index(room) as usize]
        } else {
            RoomState::Unseen
        }
    }

    fn set(&mut self, room: Room, state: RoomState) {
        self.states[self.maze.numbering().index(room) as usize] = state;
    }
}
