//! Questions that can be asked of a search without moving it.

use std::iter;
use std::sync::Arc;

use super::engine::is_full;
use super::mark::Mark;
use super::{Marking, Node, Search, Settings, State, Visit};
use crate::maze::{Direction, Keys, Maze, Room};
use crate::queue::Link;

/// How far the search has got with a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unseen,
    Waiting,
    Explored,
}

impl Search {
    /// How far the search has come.
    pub const fn state(&self) -> State {
        match self.engine.steps {
            0 => State::Ready,
            _ if self.engine.is_solved => State::Solved,
            _ if self.engine.queue.is_empty() => State::Unsolvable,
            _ => State::Searching,
        }
    }

    /// Dequeues so far.
    pub const fn steps(&self) -> u64 {
        self.engine.steps
    }

    /// The most rooms that ever waited at once.
    pub const fn peak_queue(&self) -> usize {
        self.engine.queue.pool().most_in_use()
    }

    /// Moves from the entrance to the exit, once it is found.
    pub fn path_length(&self) -> Option<u32> {
        self.current().filter(|_| self.state() == State::Solved).map(|exit| exit.distance)
    }

    /// The rooms from the entrance to the exit, once it is found.
    pub fn path(&self) -> Option<Vec<Room>> {
        Some(self.path_nodes()?.iter().map(|node| node.room).collect())
    }

    pub(crate) fn path_nodes(&self) -> Option<Vec<Node>> {
        let exit = self.current().filter(|_| self.state() == State::Solved)?;
        let mut path: Vec<Node> = self.way_back(exit.node).collect();
        path.reverse();
        Some(path)
    }

    /// The first move of the path.
    pub(crate) fn first_move(&self) -> Option<Direction> {
        self.start.room.direction_to(*self.path()?.get(1)?)
    }

    pub(crate) const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) const fn start(&self) -> Node {
        self.start
    }

    pub(crate) const fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) const fn is_finished(&self) -> bool {
        matches!(self.state(), State::Solved | State::Unsolvable)
    }

    /// Whether the search is held at the limit on waiting rooms.
    pub(crate) fn is_stuck(&self) -> bool {
        !self.is_finished() && is_full(self.queue_len(), self.settings)
    }

    pub(crate) const fn node_count(&self) -> usize {
        self.engine.marks.len()
    }

    pub(crate) const fn queue_len(&self) -> usize {
        self.engine.queue.len()
    }

    /// What waits, the next one out first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = Visit> {
        self.queue_nodes().map(|(_, visit)| visit)
    }

    pub(crate) fn queue_nodes(&self) -> impl Iterator<Item = (Link, Visit)> {
        let distances = self.engine.odometer.waiting(self.settings.frontier, self.steps());
        self.engine
            .queue
            .links()
            .zip(self.engine.queue.iter())
            .zip(distances)
            .map(|((link, id), distance)| (link, self.visit(id, distance)))
    }

    pub(crate) fn free_nodes(&self) -> impl Iterator<Item = Link> {
        self.engine.queue.pool().free_nodes()
    }

    /// The queue's length at evenly spaced steps, from step 0.
    pub(crate) fn queue_samples(&self) -> &[usize] {
        self.samples.lengths()
    }

    /// What was dequeued last.
    pub(crate) fn current(&self) -> Option<Visit> {
        let (id, distance) = self.engine.current;
        (self.steps() > 0).then(|| self.visit(id, distance))
    }

    fn visit(&self, id: u32, distance: u32) -> Visit {
        Visit { node: Node::from_id(id, self.maze.layout()), distance }
    }

    /// Steps until every room at the head's distance has been dequeued.
    pub(crate) fn steps_left_in_wave(&self) -> u64 {
        let mut distances = self.waiting().map(|visit| visit.distance).peekable();
        let first = distances.peek().copied();
        distances.take_while(|&distance| Some(distance) == first).count() as u64
    }

    /// The furthest the search has got with `room`, whatever the keys held.
    pub(crate) fn progress(&self, room: Room) -> Progress {
        let all = self.marks_of(room).fold(Mark::UNSEEN, |all, (_, mark)| all.and(mark));
        match (all.has_any(Mark::EXPLORED), all.has_any(Mark::QUEUED)) {
            (true, _) => Progress::Explored,
            (_, true) => Progress::Waiting,
            _ => Progress::Unseen,
        }
    }

    /// Whether `room` was enqueued and has not left the queue, with some set of keys.
    pub(crate) fn is_waiting(&self, room: Room) -> bool {
        let waits = |mark: Mark| mark.has_any(Mark::QUEUED) && !mark.has_any(Mark::EXPLORED);
        self.marks_of(room).any(|(_, mark)| waits(mark))
    }

    /// How many different rooms have been dequeued.
    pub(crate) fn explored_count(&self) -> u64 {
        if self.settings.marking == Marking::Enqueue && !self.maze.has_keys_or_doors() {
            return self.steps();
        }
        let rooms = self.maze.size().rooms();
        rooms.filter(|&room| self.progress(room) == Progress::Explored).count() as u64
    }

    /// The keys that lie in no room reached so far.
    pub(crate) fn keys_not_reached(&self) -> Keys {
        let reached = self.maze.size().rooms().filter(|&room| {
            !self.maze.keys_in(room).is_empty() && self.progress(room) != Progress::Unseen
        });
        reached.fold(self.maze.all_keys(), |left, room| left.without(self.maze.keys_in(room)))
    }

    /// The way to the parent of `room`. With keys, that of its visit with the most keys.
    pub(crate) fn parent_side(&self, room: Room) -> Option<Direction> {
        let parent = self.marks_of(room).filter_map(|(node, _)| self.parent(node)).last()?;
        room.direction_to(parent.room)
    }

    /// `node`, its parent, and so on to the start.
    pub(crate) fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    fn parent(&self, node: Node) -> Option<Node> {
        let id = node.id(self.maze.layout());
        let mark = Mark(self.engine.marks[id as usize]);
        (mark.has_any(self.settings.marking.flag()) && node != self.start).then(|| Node {
            room: node.room.towards(mark.last_move().opposite()),
            keys: node.keys.without(self.engine.gains.get(&id).copied().unwrap_or_default()),
        })
    }

    fn marks_of(&self, room: Room) -> impl Iterator<Item = (Node, Mark)> {
        let layout = self.maze.layout();
        let layers = self.engine.marks.iter().skip(layout.index(room) as usize);
        let marks = layers.step_by(layout.tile_count() as usize);
        marks
            .zip(0..)
            .map(move |(&mark, bits)| (Node { room, keys: Keys::from_bits(bits) }, Mark(mark)))
    }
}
