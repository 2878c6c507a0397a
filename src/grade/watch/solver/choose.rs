//! Choosing the container that is the queue of a search: nearly every room that is added to it is next to
//! the room that was last taken.

use super::containers::{self, Add, Container, Evidence};
use super::frontier::Frontier;
use super::rooms::RoomReader;
use super::trace::{Time, Trace, is_self};
use crate::grade::Algorithm;
use crate::grade::watch::choose::DEQUEUE;
use crate::grade::watch::protocol::Id;
use crate::grade::watch::rank_in;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::Room;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem;

/// The ways to read a room are compared on this many items.
const SAMPLE: usize = 40;
const MOST_SEARCHES: usize = 64;
const MOST_RUNS_JUDGED: usize = 8;
const QUEUE: &str = "queue* deque* frontier* fringe* q";
const HEAP: [&str; 3] = ["heap", "priority", "min("];
/// With fewer rooms beside the room that was taken, a container must also be called a queue.
const FEWEST_NEIGHBOURS: i64 = 3;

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
    /// Each run of the likeliest search, in the order of time. Of many, it gives the first few and the last.
    pub(super) fn find(
        trace: &Trace,
        algorithm: Option<Algorithm>,
        interrupt: &dyn Interrupt,
    ) -> Result<Vec<Self>, Stopped> {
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
        let mut searches = Vec::<Self>::new();
        let is_same_code = |one: &Self, other: &Self| {
            one.evidence == other.evidence
                && trace.moments[one.entries[0].added].place
                    == trace.moments[other.entries[0].added].place
        };
        for (other, score) in found {
            let is_search = searches.is_empty()
                || score >= 2 * FEWEST_NEIGHBOURS
                || searches.iter().any(|one| is_same_code(one, &other));
            let (span, has_space) = (other.span(), searches.len() < MOST_SEARCHES);
            match searches
                .iter_mut()
                .find(|one| one.span().start < span.end && span.start < one.span().end)
            {
                Some(one) => {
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
                None if is_search && has_space => searches.push(other),
                None => {}
            }
        }
        searches
            .sort_by_cached_key(|one| Reverse(one.is_meant(trace, algorithm.unwrap_or_default())));
        let is_run = Vec::from_iter(searches.iter().map(|one| is_same_code(one, &searches[0])));
        let mut runs: Vec<Self> = searches
            .into_iter()
            .zip(&is_run)
            .filter(|(_, is_run)| **is_run)
            .map(|(one, _)| one)
            .collect();
        runs.sort_by_key(|run| run.entries[0].added);
        let count = runs.len();
        for (run, number) in runs.iter_mut().zip(1..) {
            run.run = (number, count);
            run.is_one_of_several |= is_run.len() > 1;
        }
        runs.drain(count.min(MOST_RUNS_JUDGED).saturating_sub(1)..count.saturating_sub(1));
        Ok(runs)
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
            skips_the_entrance: adds.get(seeds).is_some_and(|later| later.site == adds[0].site),
            run: (1, 1),
            lost_since: None,
            is_transposed: false,
            is_one_of_several,
            has_partner: false,
            by_room: HashMap::new(),
        };
        frontier.fill(container, rooms);
        Some((frontier, score))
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
}
