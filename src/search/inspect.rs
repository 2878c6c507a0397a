//! Questions that can be asked of a search without moving it.

use std::iter;
use std::sync::Arc;

use super::frontier::Entry;
use super::marks::Progress;
use super::position::{Position, Visit};
use super::resumable::{Search, State};
use super::settings::{Marking, Settings};
use crate::maze::{Direction, Keys, Maze, Room};
use crate::queue::Link;

impl Search {
    /// The rooms on the queue, the next one out first.
    pub fn waiting(&self) -> impl Iterator<Item = Room> {
        self.waiting_visits().map(|visit| visit.position.room)
    }

    /// Moves from the entrance to the exit, once it is found.
    pub fn path_length(&self) -> Option<u32> {
        Some(self.exit_found()?.distance)
    }

    /// The rooms from the entrance to the exit, once it is found.
    pub fn path(&self) -> Option<Vec<Room>> {
        Some(self.path_positions()?.iter().map(|position| position.room).collect())
    }

    pub(crate) fn path_positions(&self) -> Option<Vec<Position>> {
        let mut path: Vec<Position> = self.way_back(self.exit_found()?.position).collect();
        path.reverse();
        Some(path)
    }

    fn exit_found(&self) -> Option<Visit> {
        self.current().filter(|_| self.state() == State::Solved)
    }

    /// The first move of the path.
    pub(crate) fn first_move(&self) -> Option<Direction> {
        self.start.room.direction_to(*self.path()?.get(1)?)
    }

    pub(crate) const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) const fn start(&self) -> Position {
        self.start
    }

    pub(crate) const fn settings(&self) -> Settings {
        self.settings
    }

    /// How many numbers a position can have.
    pub(crate) const fn id_count(&self) -> usize {
        self.engine.marks.id_count()
    }

    pub(crate) fn queue_len(&self) -> usize {
        self.frontier().len()
    }

    /// What waits, with keys and distances.
    pub(crate) fn waiting_visits(&self) -> impl Iterator<Item = Visit> {
        self.frontier().waiting().map(|entry| self.visit(entry))
    }

    /// The nodes that hold what waits, in the same order.
    pub(crate) fn queue_nodes(&self) -> impl Iterator<Item = Link> {
        self.frontier().nodes()
    }

    pub(crate) fn free_nodes(&self) -> impl Iterator<Item = Link> {
        self.frontier().free_nodes()
    }

    /// The queue's length at evenly spaced steps, from step 0.
    pub(crate) fn queue_samples(&self) -> &[usize] {
        self.samples.lengths()
    }

    /// What was dequeued last.
    pub(crate) fn current(&self) -> Option<Visit> {
        self.frontier().last_taken().map(|entry| self.visit(entry))
    }

    /// What will be dequeued next.
    pub(crate) fn next_up(&self) -> Option<Visit> {
        self.frontier().peek().map(|entry| self.visit(entry))
    }

    fn visit(&self, entry: Entry) -> Visit {
        Visit {
            position: Position::from_id(entry.room, self.maze.numbering()),
            distance: entry.distance,
        }
    }

    /// Steps until every room at the head's distance has been dequeued.
    pub(crate) fn steps_left_in_wave(&self) -> u64 {
        let first = self.next_up().map(|visit| visit.distance);
        self.frontier().waiting().take_while(|entry| Some(entry.distance) == first).count() as u64
    }

    /// The furthest the search has got with `room`, whatever the keys held.
    pub(crate) fn progress(&self, room: Room) -> Progress {
        self.engine
            .marks
            .progress(room, self.maze.numbering())
            .fold(Progress::Unseen, Progress::max)
    }

    /// Whether `room` was enqueued and has not left the queue, with some set of keys.
    pub(crate) fn is_waiting(&self, room: Room) -> bool {
        self.engine
            .marks
            .progress(room, self.maze.numbering())
            .any(|progress| progress == Progress::Waiting)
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
        let positions = self.maze.all_keys().subsets().map(|keys| Position { room, keys });
        let parent = positions.filter_map(|position| self.parent(position)).last()?;
        room.direction_to(parent.room)
    }

    /// `position`, its parent, and so on to the start.
    pub(crate) fn way_back(&self, position: Position) -> impl Iterator<Item = Position> {
        iter::successors(Some(position), |&position| self.parent(position))
    }

    fn parent(&self, position: Position) -> Option<Position> {
        if position == self.start {
            return None;
        }
        let arrival =
            self.engine.marks.arrival(position.id(self.maze.numbering()), self.settings)?;
        let room = position.room.towards(arrival.side.opposite());
        Some(Position { room, keys: position.keys.without(arrival.keys_gained) })
    }
}
