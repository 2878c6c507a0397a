//! Questions that can be asked of a search without moving it.

use std::iter;
use std::sync::Arc;

use super::frontier::Entry;
use super::frontier::demo::DemoEntry;
use super::marks::Progress;
use super::position::{Position, Visit};
use super::resumable::{Search, State};
use super::settings::{Marking, Settings};
use crate::demo::DemoQueue;
use crate::maze::{Direction, Keys, Maze, Room};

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
        let mut path: Vec<Position> = self.path_back(self.exit_found()?.position).collect();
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

    /// How many different ids the positions have.
    pub(crate) const fn id_count(&self) -> usize {
        self.engine.marks.id_count()
    }

    pub(crate) fn queue_len(&self) -> usize {
        self.frontier().len()
    }

    /// The waiting rooms, with keys and distances.
    pub(crate) fn waiting_visits(&self) -> impl Iterator<Item = Visit> {
        self.frontier().waiting().map(|entry| self.visit(entry))
    }

    /// How many rooms have been enqueued, including the entrance.
    pub(crate) fn enqueued_count(&self) -> u64 {
        self.frontier().added()
    }

    /// The waiting rooms, in a queue whose nodes or slots can be drawn. `None` for a heap.
    pub(crate) fn drawable_queue(&self) -> Option<DemoQueue<DemoEntry>> {
        Some(self.chosen_frontier().copy_for_lines().as_demo()?.queue().clone())
    }

    /// The queue's length at evenly spaced steps, from step 0.
    pub(crate) fn queue_samples(&self) -> &[usize] {
        self.samples.lengths_until(self.whole_steps())
    }

    /// The room that was dequeued last.
    pub(crate) fn current(&self) -> Option<Visit> {
        self.frontier().last_taken().map(|entry| self.visit(entry))
    }

    /// The room that will be dequeued next.
    pub(crate) fn next_to_dequeue(&self) -> Option<Visit> {
        self.frontier().peek().map(|entry| self.visit(entry))
    }

    pub(crate) fn visit(&self, entry: Entry) -> Visit {
        Visit {
            position: Position::from_id(entry.room, self.maze.numbering()),
            distance: entry.distance,
        }
    }

    /// How many steps there are until the room at the head has another `distance`.
    pub(crate) fn steps_left_at(&self, distance: u32) -> u64 {
        self.frontier().waiting().take_while(|entry| entry.distance == distance).count() as u64
    }

    pub(crate) fn progress_at(&self, position: Position) -> Progress {
        let marked = self.engine.marks.progress(position.id(self.maze.numbering()));
        self.at_this_moment(position, marked)
    }

    /// The progress with `room`, for each set of keys.
    fn progress_by_keys(&self, room: Room) -> impl Iterator<Item = Progress> {
        let layers = self.engine.marks.progress_by_keys(room, self.maze.numbering()).enumerate();
        layers.map(move |(bits, marked)| {
            self.at_this_moment(Position { room, keys: Keys::from_bits(bits as u8) }, marked)
        })
    }

    /// In the middle of a step, the line that gives the `marked` progress may not have run yet.
    fn at_this_moment(&self, position: Position, marked: Progress) -> Progress {
        self.midstep().and_then(|midstep| midstep.earlier_progress(position)).unwrap_or(marked)
    }

    /// The furthest the search has got with `room`, whatever the keys held.
    pub(crate) fn progress(&self, room: Room) -> Progress {
        self.progress_by_keys(room).fold(Progress::Unseen, Progress::max)
    }

    /// Tells whether a room is explored. It is faster than [`progress`](Self::progress) for many rooms.
    pub(crate) fn test_for_explored(&self) -> impl Fn(Room) -> bool {
        let is_simple = self.midstep().is_none() && !self.maze.has_keys_or_doors();
        let numbering = self.maze.numbering();
        move |room| match is_simple {
        true => self.engine.marks.progress(Position { room, keys: Keys::NONE }.id(numbering)),
        false => self.progress(room),
    } == Progress::Explored
    }

    /// Whether `room` was enqueued and has not been dequeued, with some set of keys.
    pub(crate) fn is_waiting(&self, room: Room) -> bool {
        self.progress_by_keys(room).any(|progress| progress == Progress::Waiting)
    }

    /// How many different rooms have been dequeued.
    pub(crate) fn explored_count(&self) -> u64 {
        if self.settings.marking == Marking::Enqueue && !self.maze.has_keys_or_doors() {
            return self.steps();
        }
        // In the middle of a step, its room is already marked but may not have been dequeued yet.
        let is_marked_early = self
            .midstep()
            .is_some_and(|midstep| self.progress(midstep.step().room()) != Progress::Explored);
        self.engine.marks.explored_rooms(self.maze.numbering()) - u64::from(is_marked_early)
    }

    /// The keys that lie in no room reached so far.
    pub(crate) fn keys_not_reached(&self) -> Keys {
        let reached =
            self.maze.key_rooms().filter(|&(room, _)| self.progress(room) != Progress::Unseen);
        reached.fold(self.maze.all_keys(), |left, (_, keys)| left.without(keys))
    }

    /// The side of `room` that its parent is on. With keys, it uses the visit with the most keys.
    pub(crate) fn parent_side(&self, room: Room) -> Option<Direction> {
        let positions = self.maze.all_keys().subsets().map(|keys| Position { room, keys });
        let parent = positions.filter_map(|position| self.parent(position)).last()?;
        room.direction_to(parent.room)
    }

    /// `position`, its parent, and so on to the start.
    pub(crate) fn path_back(&self, position: Position) -> impl Iterator<Item = Position> {
        iter::successors(Some(position), |&position| self.parent(position))
    }

    pub(super) fn parent(&self, position: Position) -> Option<Position> {
        if position == self.start || self.progress_at(position) == Progress::Unseen {
            return None;
        }
        if let Some(parent) = self.midstep().and_then(|midstep| midstep.earlier_parent(position)) {
            return Some(parent);
        }
        let arrival =
            self.engine.marks.arrival(position.id(self.maze.numbering()), self.settings)?;
        let room = position.room.towards(arrival.side.opposite());
        Some(Position { room, keys: position.keys.without(arrival.keys_gained) })
    }
}
