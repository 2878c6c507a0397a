//! The container that is the queue of a search: nearly every room that is added to it is next to the
//! room that was last taken.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::mem;
use std::ops::Range;

use super::containers::{self, Add, Container, Evidence};
use super::rooms::{RoomReader, transposed};
use super::trace::{Time, Trace, is_self};
use crate::grade::Algorithm;
use crate::grade::watch::choose::DEQUEUE;
use crate::grade::watch::protocol::{Id, Value};
use crate::grade::watch::rank_in;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::Room;
use crate::search::{Breakpoint, Condition};

/// The ways to read a room are compared on this many items.
const SAMPLE: usize = 40;
const MOST_SEARCHES: usize = 64;
const QUEUE: &str = "queue* deque* frontier* fringe* q";
const HEAP: [&str; 3] = ["heap", "priority", "min("];
/// With fewer rooms beside the room that was taken, a container must also be called a queue.
const FEWEST_NEIGHBOURS: i64 = 3;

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
    pub(super) object: Option<Id>,
    pub(super) evidence: Evidence,
    pub(super) reader: RoomReader,
    /// Whether the program's first number is the column.
    pub(super) is_transposed: bool,
    /// Whether the program has other searches, before or after this one.
    pub(super) is_one_of_several: bool,
    /// Whether another search runs at the same time, as from the other end of the maze.
    pub(super) has_partner: bool,
    by_room: HashMap<Room, Vec<usize>>,
}

/// The room that each step takes, with each room that it adds.
fn moves(container: &Container, rooms: &[Room]) -> impl Iterator<Item = (Room, Room)> + Clone {
    let ends = container.takes.iter().skip(1).map(|next| next.adds_before).chain([rooms.len()]);
    let steps = container.takes.iter().zip(ends).filter_map(|(take, end)| {
        Some((*rooms.get(take.add)?, rooms.get(take.adds_before..end.min(rooms.len()))?))
    });
    steps.flat_map(|(from, added)| added.iter().map(move |&room| (from, room)))
}

/// Gives two points for each move to a neighbour, and one for a diagonal move or none at all.
fn score(container: &Container, rooms: &[Room]) -> i64 {
    let points = |(from, to): (Room, Room)| match from.direction_to(to) {
        Some(_) => 2,
        None if from.is_touching(to) || from == to => 1,
        None => -4,
    };
    let has_moved = moves(container, rooms).any(|(from, to)| from != to);
    if has_moved { moves(container, rooms).map(points).sum() } else { 0 }
}

/// Whether one of the two numbers goes up in every move, even where the other changes.
fn has_a_distance(container: &Container, rooms: &[Room]) -> bool {
    let moves = moves(container, rooms);
    let counts =
        |of: fn(Room) -> u32| moves.clone().all(|(from, to)| of(to) == of(from).wrapping_add(1));
    moves.clone().any(|(from, to)| from.direction_to(to).is_none())
        && (counts(|room| room.row) || counts(|room| room.col))
}

/// Cuts a container where it begins a second search, and says whether it did.
fn keep_first_search(container: &mut Container) -> bool {
    let Some(first) = container.takes.first().map(|take| take.adds_before) else { return false };
    let is_seed = |add: &Add| add.site == container.adds[0].site;
    let later = container.adds.get(first..).unwrap_or_default();
    let second = later.iter().position(is_seed).filter(|&place| place > 0);
    let Some(end) = second.map(|place| first + place) else { return false };
    container.adds.truncate(end);
    container.takes.retain(|take| take.adds_before <= end);
    true
}

/// The first line that gives the `object` a name, unless its first `add` comes sooner.
fn made(trace: &Trace, object: Option<Id>, add: Time) -> Time {
    let seen = object.and_then(|id| trace.objects.get(&id)).map_or(add, |object| object.seen);
    let is_named = |&time: &Time| {
        trace.frame(time).first != time
            && trace.sets(time).any(|(name, value)| value.id() == object && !is_self(name))
    };
    (seen..add).take(SAMPLE).find(is_named).unwrap_or(add)
}

impl Frontier {
    /// `None` if no container is like the frontier of a search.
    pub(super) fn find(
        trace: &Trace,
        algorithm: Option<Algorithm>,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Self>, Stopped> {
        let mut found = Vec::new();
        for container in interruptible(interrupt, "list", containers::all(trace)) {
            found.extend(Self::of(trace, container?));
        }
        // Several containers may show one search, as a queue class and the list inside it do.
        found.sort_by_cached_key(|(one, score)| {
            let is_usual = match one.evidence {
                Evidence::Methods { dequeue, .. } => trace
                    .places
                    .get(dequeue)
                    .is_some_and(|place| rank_in(DEQUEUE, &place.function).is_some()),
                Evidence::Removals => true,
                Evidence::Reads => false,
            };
            let is_own = matches!(one.evidence, Evidence::Methods { .. });
            (Reverse((*score, is_usual, one.steps.len(), is_own)), one.entries[0].added)
        });
        let mut searches = Vec::<(Self, i64)>::new();
        for (other, score) in found {
            let (span, count) = (other.span(), searches.len());
            match searches
                .iter_mut()
                .find(|(one, _)| one.span().start < span.end && span.start < one.span().end)
            {
                Some((one, _)) => {
                    let is_elsewhere = |one: &Self, other: &Self| {
                        one.seeds().iter().all(|seed| seed.room != other.entries[0].room)
                    };
                    let is_like =
                        mem::discriminant(&one.evidence) == mem::discriminant(&other.evidence);
                    one.has_partner |= score >= 2
                        && is_like
                        && is_elsewhere(one, &other)
                        && other.seeds().len() == 1
                        && other.entries[0].added <= one.start();
                }
                None if count == 0 || count < MOST_SEARCHES && score >= 2 * FEWEST_NEIGHBOURS => {
                    searches.push((other, score))
                }
                None => {}
            }
        }
        let are_several = searches.len() > 1;
        let best = searches
            .into_iter()
            .min_by_key(|(one, _)| Reverse(one.is_meant(trace, algorithm.unwrap_or_default())));
        Ok(best.map(|(best, _)| Self {
            is_one_of_several: best.is_one_of_several || are_several,
            ..best
        }))
    }

    fn of(trace: &Trace, mut container: Container) -> Option<(Self, i64)> {
        let is_one_of_several = keep_first_search(&mut container);
        let adds = &container.adds;
        let object = container.object.and_then(|id| trace.objects.get(&id));
        let class = object.map_or("", |one| &one.class);
        let is_unused = container.takes.is_empty();
        if is_unused && (adds.len() > 1 || rank_in(QUEUE, class).is_none()) {
            return None;
        }
        let read = |reader: &RoomReader, count: usize| -> Option<Vec<Room>> {
            adds.iter().take(count).map(|add| reader.read(trace, &add.values, add.time)).collect()
        };
        let sample: Vec<_> =
            adds.iter().take(SAMPLE).map(|add| (&add.values[..], add.time)).collect();
        let readers = RoomReader::all(trace, sample[0], &sample[1..]).into_iter();
        let scored = readers.filter_map(|one| {
            let rooms = read(&one, SAMPLE)?;
            let score = score(&container, &rooms);
            (score >= 0).then(|| ((has_a_distance(&container, &rooms), Reverse(score)), one))
        });
        let (_, reader) = scored.min_by_key(|(unlikeness, _)| *unlikeness)?;
        let rooms = read(&reader, usize::MAX)?;
        let score = score(&container, &rooms);

        let first_use = container.takes.first().map_or(adds[0].time, |take| take.time);
        let name = container.object.and_then(|id| trace.name_of(id, first_use));
        let is_called_a_queue =
            [class].into_iter().chain(name).any(|one| rank_in(QUEUE, one).is_some());
        let seeds = container.takes.first().map_or(adds.len(), |take| take.adds_before);
        let is_flat = matches!(reader, RoomReader::Flat(..));
        let is_enough = score >= 2 * FEWEST_NEIGHBOURS
            || !is_flat
                && (is_called_a_queue || score > 0 && container.evidence != Evidence::Reads);
        // A line may also read the neighbours of each room in turn. Those are seldom all beside the last one.
        let has_jump =
            moves(&container, &rooms).any(|(from, to)| from != to && !from.is_touching(to));
        let is_other_list = has_jump && container.evidence == Evidence::Reads;
        if score < adds.len().saturating_sub(seeds) as i64 || !is_enough || is_other_list {
            return None;
        }
        let words = format!("{class} {}", trace.text(first_use)).to_lowercase();
        let mut frontier = Self {
            name: name.map(String::from),
            made: made(trace, container.object, adds[0].time),
            entries: Vec::new(),
            steps: Vec::new(),
            is_heap: HEAP.iter().any(|sign| words.contains(sign)),
            object: container.object,
            evidence: container.evidence,
            reader,
            is_transposed: false,
            is_one_of_several,
            has_partner: false,
            by_room: HashMap::new(),
        };
        frontier.fill(container, rooms);
        Some((frontier, score))
    }

    fn fill(&mut self, container: Container, rooms: Vec<Room>) {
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

    /// A program may have one search of each kind.
    fn is_meant(&self, trace: &Trace, algorithm: Algorithm) -> (bool, bool) {
        let function = &trace.place(self.steps.first().map_or(0, |step| step.time)).function;
        let (is_named, is_in_order) =
            (|names| rank_in(names, function).is_some(), self.first_out_of_turn().is_none());
        match algorithm {
            Algorithm::BreadthFirst => {
                (!is_named("dfs* depth* generat* carv*"), is_in_order && !self.is_heap)
            }
            Algorithm::DepthFirst => {
                (!is_named("bfs* breadth* generat* carv*"), !is_in_order && !self.is_heap)
            }
            Algorithm::Ranked(by) => {
                (self.is_heap, function.to_lowercase().replace('_', "").contains(by.name()))
            }
        }
    }

    pub(super) fn transpose(&mut self) {
        self.is_transposed = true;
        self.entries.iter_mut().for_each(|entry| entry.room = transposed(entry.room));
        self.by_room = self.by_room.drain().map(|(room, all)| (transposed(room), all)).collect();
    }

    /// A `room` with its numbers in the order that the program has them, or the other way round.
    pub(super) const fn as_in_program(&self, room: Room) -> Room {
        if self.is_transposed { transposed(room) } else { room }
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

    /// Whether some step that took the `room` added another.
    pub(super) fn is_expanded(&self, room: Room) -> bool {
        self.entries_of(room)
            .filter_map(|entry| entry.taken_in)
            .any(|step| !self.steps[step - 1].added.is_empty())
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

    /// What has been added by that time and not taken, the oldest first.
    pub fn waiting(&self, time: Time) -> impl DoubleEndedIterator<Item = &Entry> {
        let (added, steps) =
            (self.entries.partition_point(|one| one.added <= time), self.steps_at(time));
        self.entries[..added].iter().filter(move |one| one.taken_in.is_none_or(|step| step > steps))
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
        let is_explored = |entry: &&Entry| {
            entry.taken_in.is_some_and(|step| !self.steps[step - 1].added.is_empty())
        };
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
