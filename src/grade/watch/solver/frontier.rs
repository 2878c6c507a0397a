//! The queue of a student's search: each room that was added to it, and each step that took one.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::containers::{Add, Container, Evidence};
use super::rooms::{RoomReader, transposed, transposed_if};
use super::trace::Time;
use crate::grade::watch::protocol::{Id, Value};
use crate::maze::Room;
use crate::search::{Breakpoint, Condition};

/// One room that was added.
pub struct Entry {
    pub room: Room,
    pub added: Time,
    /// The step that added it, which is 0 before the first take.
    pub added_in: usize,
    /// The step that first took it, from 1.
    pub taken_in: Option<usize>,
    /// The moves that the search made to come to it.
    pub distance: u32,
    pub(super) values: Vec<Value>,
}

/// One take, and the adds after it.
pub struct Step {
    pub entry: usize,
    pub time: Time,
    pub added: Range<usize>,
}

pub struct Frontier {
    /// As the program calls it.
    pub name: Option<String>,
    /// When it was first seen.
    pub made: Time,
    pub entries: Vec<Entry>,
    pub steps: Vec<Step>,
    pub is_heap: bool,
    /// Which run of the same code it is, from 1, and how many there are.
    pub run: (usize, usize),
    /// From this time on, the entries from this number down that are never taken are lost.
    pub(super) lost_since: Option<(Time, usize)>,
    pub(super) object: Option<Id>,
    pub(super) evidence: Evidence,
    pub(super) reader: RoomReader,
    /// Whether the first room is added by the line that adds the neighbours, so that it is one of them.
    pub(super) skips_the_entrance: bool,
    /// Whether the program's first number is the column.
    pub(super) is_transposed: bool,
    /// Whether the program has other searches, before or after this one.
    pub(super) is_one_of_several: bool,
    /// Whether another search runs at the same time, as from the other end of the maze.
    pub(super) has_partner: bool,
    pub(super) by_room: HashMap<Room, Vec<usize>>,
}

impl Frontier {
    pub(super) fn fill(&mut self, container: Container, rooms: Vec<Room>) {
        let mut takes = container.takes.into_iter().peekable();
        let mut adds = container.adds.into_iter().zip(rooms);
        loop {
            let count = self.entries.len();
            if let Some(take) = takes.next_if(|take| take.adds_before <= count && take.add < count)
            {
                self.steps.push(Step { entry: take.add, time: take.time, added: count..count });
                self.entries[take.add].taken_in.get_or_insert(self.steps.len());
                continue;
            }
            let Some((Add { time, values, .. }, room)) = adds.next() else { return };
            let distance = self.steps.last_mut().map_or(0, |step| {
                step.added.end += 1;
                self.entries[step.entry].distance + 1
            });
            let added_in = self.steps.len();
            self.by_room.entry(room).or_default().push(count);
            self.entries.push(Entry {
                room,
                added: time,
                added_in,
                taken_in: None,
                distance,
                values,
            });
        }
    }

    pub(super) fn transpose(&mut self) {
        self.is_transposed = true;
        self.entries.iter_mut().for_each(|entry| entry.room = transposed(entry.room));
        self.by_room = self.by_room.drain().map(|(room, all)| (transposed(room), all)).collect();
    }

    /// A `room` with its numbers in the order that the program has them, or the other way round.
    pub(super) const fn as_in_program(&self, room: Room) -> Room {
        transposed_if(self.is_transposed, room)
    }

    /// The time just before the first take.
    pub fn start(&self) -> Time {
        self.steps.first().map_or(0, |step| step.time.saturating_sub(1)).max(self.entries[0].added)
    }

    /// From its first add to just after its last add or take.
    pub(super) fn span(&self) -> Range<Time> {
        self.entries[0].added..self.end_of_step(self.steps.len()) + 1
    }

    /// The rooms that are added before the first take.
    pub fn seeds(&self) -> &[Entry] {
        &self.entries[..self.steps.first().map_or(self.entries.len(), |step| step.added.start)]
    }

    pub fn room_of(&self, step: &Step) -> Room {
        self.entries[step.entry].room
    }

    pub fn entries_of(&self, room: Room) -> impl Iterator<Item = &Entry> {
        self.by_room.get(&room).into_iter().flatten().map(|&entry| &self.entries[entry])
    }

    pub(super) fn was_added(&self, room: Room) -> bool {
        self.by_room.contains_key(&room)
    }

    /// The entry that the step of that `number` takes.
    pub fn taken_in(&self, number: usize) -> Option<&Entry> {
        Some(&self.entries[self.steps.get(number.checked_sub(1)?)?.entry])
    }

    pub fn parent(&self, entry: &Entry) -> Option<&Entry> {
        self.taken_in(entry.added_in)
    }

    /// The `entry`, its parent, and so on.
    pub fn path_back<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        std::iter::successors(Some(entry), |entry| self.parent(entry))
    }

    /// Whether the step that took the `entry` added another.
    pub(super) fn is_expanded(&self, entry: &Entry) -> bool {
        entry.taken_in.is_some_and(|step| !self.steps[step - 1].added.is_empty())
    }

    /// How many steps have begun at that time.
    pub fn steps_at(&self, time: Time) -> usize {
        self.steps.partition_point(|step| step.time <= time)
    }

    /// The last add of the step of that `number`, or else its take.
    pub fn end_of_step(&self, number: usize) -> Time {
        match number.min(self.steps.len()).checked_sub(1).map(|at| &self.steps[at]) {
            Some(step) => {
                self.entries[step.added.clone()].last().map_or(step.time, |last| last.added)
            }
            None => self.seeds().last().map_or(0, |last| last.added),
        }
    }

    fn is_lost(&self, entry: usize, time: Time) -> bool {
        self.lost_since.is_some_and(|(since, last)| since <= time && entry <= last)
            && self.entries[entry].taken_in.is_none()
    }

    /// Whether the queue has lost the `room` by that time.
    pub fn has_lost(&self, room: Room, time: Time) -> bool {
        self.by_room
            .get(&room)
            .is_some_and(|all| all.iter().all(|&entry| self.is_lost(entry, time)))
    }

    /// What has been added by that time and neither taken nor lost, the oldest first.
    pub fn waiting(&self, time: Time) -> impl DoubleEndedIterator<Item = &Entry> {
        let (added, steps) =
            (self.entries.partition_point(|one| one.added <= time), self.steps_at(time));
        let numbered = self.entries[..added].iter().enumerate();
        let waits = move |(at, one): &(usize, &Entry)| {
            one.taken_in.map_or(!self.is_lost(*at, time), |step| step > steps)
        };
        numbered.filter(waits).map(|(_, entry)| entry)
    }

    /// The same, but those of a heap are in the order in which they are taken.
    pub fn in_order(&self, time: Time) -> Vec<&Entry> {
        let mut waiting: Vec<&Entry> = self.waiting(time).collect();
        if self.is_heap {
            waiting.sort_by_key(|entry| entry.taken_in.unwrap_or(usize::MAX));
        }
        waiting
    }

    /// The first of the `breakpoints` that a line after that `time` meets, with the time of that line.
    pub fn first_met(&self, time: Time, breakpoints: &[Breakpoint]) -> Option<(Time, Breakpoint)> {
        let first = |condition: Condition| {
            let adds = self.entries.iter().enumerate().filter(|(before, entry)| match condition {
                Condition::Enqueue(room) => entry.room == room,
                Condition::QueueLength(length) => {
                    (before + 1).checked_sub(entry.added_in) == Some(length)
                }
                Condition::Dequeue(_) | Condition::Distance(_) => false,
            });
            let takes = self.steps.iter().enumerate().filter(|(before, step)| match condition {
                Condition::Dequeue(room) => self.room_of(step) == room,
                Condition::Distance(at) => {
                    self.entries[step.entry].distance == at
                        && self.taken_in(*before).is_none_or(|last| last.distance != at)
                }
                Condition::Enqueue(_) | Condition::QueueLength(_) => false,
            });
            adds.map(|(_, entry)| entry.added)
                .chain(takes.map(|(_, step)| step.time))
                .find(|&met| met > time)
        };
        breakpoints
            .iter()
            .filter_map(|&one| Some((first(one.condition)?, one)))
            .min_by_key(|(time, _)| *time)
    }

    /// Whether the first room that is out of turn was not worth keeping. A method may test a room before it adds it.
    pub(super) fn skips_on_purpose(&self, is_floor: impl Fn(Room) -> bool) -> bool {
        let skipped = self.first_out_of_turn().and_then(|at| Some((at, self.entries.get(at)?)));
        skipped.is_some_and(|(at, one)| {
            one.taken_in.is_none() && (self.by_room[&one.room][0] < at || !is_floor(one.room))
        }) && !self.is_stack()
    }

    /// The first step, from 0, that does not take the oldest entry. That entry has the same number.
    pub(super) fn first_out_of_turn(&self) -> Option<usize> {
        self.steps.iter().enumerate().position(|(number, step)| step.entry != number)
    }

    /// Whether each step takes the newest entry that waits.
    pub fn is_stack(&self) -> bool {
        let mut waiting = Vec::from_iter(0..self.seeds().len());
        let takes_newest = |step: &Step| {
            let newest = waiting.pop();
            waiting.extend(step.added.clone());
            newest == Some(step.entry)
        };
        self.first_out_of_turn().is_some() && self.steps.iter().all(takes_newest)
    }

    /// Whether no entry is taken while one of a smaller distance waits.
    pub(super) fn goes_by_distance(&self) -> bool {
        let key = |entry: usize| (self.entries[entry].distance, entry);
        let mut waiting: BTreeSet<_> = (0..self.seeds().len()).map(key).collect();
        self.steps.iter().all(|step| {
            let is_nearest = waiting.first().is_some_and(|first| first.0 == key(step.entry).0);
            let was_waiting = waiting.remove(&key(step.entry));
            waiting.extend(step.added.clone().map(key));
            is_nearest && was_waiting
        })
    }

    /// Whether the search goes straight back to a room, and explores that again.
    /// The entrance may be explored twice, since many searches forget to mark only that room.
    pub(super) fn marks_no_rooms(&self) -> bool {
        let is_explored = |entry: &&Entry| self.is_expanded(entry);
        let goes_back = |entry: &Entry| {
            self.path_back(entry)
                .skip(1)
                .take(2)
                .any(|before| before.room == entry.room && before.added_in > 0)
        };
        self.entries.iter().filter(is_explored).any(goes_back)
            || self.entries_of(self.entries[0].room).filter(is_explored).count() > 2
    }

    /// Whether the average room is explored many times.
    pub(super) fn is_mostly_repeats(&self) -> bool {
        const MOST_TIMES_EACH: usize = 4;
        self.steps.iter().filter(|step| !step.added.is_empty()).count()
            > MOST_TIMES_EACH * self.by_room.len()
    }

    /// The first entry of a room that was added before, other than the entrance and the exit.
    pub(super) fn first_repeat(&self, is_end: impl Fn(Room) -> bool) -> Option<&Entry> {
        let mut numbered = self.entries.iter().enumerate();
        let repeat =
            numbered.find(|(at, one)| self.by_room[&one.room][0] < *at && !is_end(one.room));
        repeat.map(|(_, entry)| entry)
    }
}
