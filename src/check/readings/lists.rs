//! A list of rooms as an order, a path, the explored rooms, or an echo of the ends.

use std::collections::HashSet;

use super::placing::likeliest_ways;
use super::{Evidence, Reading, Role};
use crate::check::answer_key::AnswerKey;
use crate::check::finding::{Cause, Finding, Part, Verdict};
use crate::check::judge::{marks, order, path};
use crate::check::read::lists::{List, Origin, Sighting};
use crate::check::read::vocabulary::Hint;
use crate::maze::{Room, Size};

/// Fewer rooms than this can be anything, whatever they are called.
const FEWEST_NAMED: usize = 3;
/// Fewer than this fit some mistake by chance.
const FEWEST_PROVEN: usize = 4;
/// So many rooms that each touch an earlier one, with few repeats, can only be a search.
const FEWEST_UNNAMED: usize = 8;

/// So many rooms that keep coming back to the entrance are a search that never ends.
const FEWEST_RUNAWAY: usize = 30;
/// A list shows what it is long before this many rooms.
const ENOUGH: usize = 2_000;

/// The readings of `list` in the way of counting that passes, or else that makes the best sense.
pub fn readings(key: &AnswerKey, list: &List<'_>, only: Option<Part>) -> Vec<Reading> {
    // A program may echo the maze's size in the form that it prints rooms in.
    let Size { rows, cols } = key.maze().size();
    let is_size = |first: &Sighting| {
        [(rows, cols), (cols, rows)]
            .contains(&(first.pair.0.cast_unsigned(), first.pair.1.cast_unsigned()))
    };
    let mut best = in_the_best_way(key, list, only);
    if let [first, rest @ ..] = &list.sightings[..]
        && is_size(first)
        && !best.iter().any(Reading::passes)
    {
        best.extend(in_the_best_way(key, &List { sightings: rest.into(), ..*list }, only));
    }
    best
}

fn in_the_best_way(key: &AnswerKey, list: &List<'_>, only: Option<Part>) -> Vec<Reading> {
    let sense = |readings: &[Reading]| readings.iter().map(Reading::sense).max();
    let mut best = Vec::new();
    for way in likeliest_ways(key, list) {
        let placed = list
            .sightings
            .iter()
            .filter_map(|one| Some((way.room(key.maze(), one.pair)?, one.place)));
        let (rooms, places): (Vec<Room>, Vec<u32>) = placed.unzip();
        let mut readings = Candidate { key, list, only, rooms: &rooms, places: &places }.readings();
        let findings = readings.iter_mut().filter_map(|reading| reading.finding.as_mut());
        for finding in findings.filter(|finding| finding.verdict != Verdict::Unclear) {
            finding.detail += &way.note();
        }
        if sense(&readings) > sense(&best) {
            best = readings;
        }
        if best.iter().any(Reading::passes) {
            break;
        }
    }
    best
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    key: &'a AnswerKey,
    list: &'a List<'a>,
    only: Option<Part>,
    rooms: &'a [Room],
    places: &'a [u32],
}

impl Candidate<'_> {
    fn readings(self) -> Vec<Reading> {
        if self.list.origin == Origin::Moves {
            return self.as_path().into_iter().collect();
        }
        let is_echo = self.rooms.iter().all(|&room| self.key.is_end(room));
        let trimmed = if is_echo { self } else { self.without_echoed_ends() };
        if let Some(start) = path::start_of_trailing(self.key, trimmed.rooms) {
            let (order, path) = trimmed.split_at(start);
            return [order, path].into_iter().flat_map(Self::in_each_role).collect();
        }
        let mut readings = trimmed.in_each_role();
        if is_echo && readings.is_empty() && self.list.origin != Origin::Guess {
            readings.push(self.reading(Role::Ends, None, Evidence::Weak, 0));
        }
        readings
    }

    fn in_each_role(self) -> Vec<Reading> {
        let mut readings: Vec<Reading> =
            [self.as_order(), self.as_path()].into_iter().flatten().collect();
        // In a corridor the path is the order too, and only the words can tell which was printed.
        if let [order, path] = &readings[..]
            && order.passes()
            && path.passes()
            && self.list.hint != Hint::None
        {
            readings
                .retain(|reading| (reading.role == Role::Path) == (self.list.hint == Hint::Path));
        }
        if readings.iter().any(Reading::passes) {
            return readings;
        }
        let others = self
            .as_explored()
            .or_else(|| self.as_of_another_maze().filter(|_| readings.is_empty()));
        readings.into_iter().chain(others).collect()
    }

    /// In "from (1,1) to (4,6): (1,1) (1,2)" the list begins after the exit.
    fn without_echoed_ends(self) -> Self {
        let ends = self.rooms.iter().take_while(|&&room| self.key.is_end(room)).count();
        let leads_on = |at: &usize| self.rooms[*at].is_touching(self.rooms[ends]);
        let is_tiny = self.key.shortest().is_some_and(|moves| moves <= 2);
        let is_from_entrance = self.rooms[ends].is_touching(self.key.entrance());
        let start = (0..ends).rev().find(leads_on).unwrap_or(if is_from_entrance {
            ends
        } else {
            ends.saturating_sub(1)
        });
        if is_tiny || ends > 4 { self } else { self.split_at(start).1 }
    }

    fn split_at(self, at: usize) -> (Self, Self) {
        let (rooms, places) = (self.rooms.split_at(at), self.places.split_at(at));
        (
            Self { rooms: rooms.0, places: places.0, ..self },
            Self { rooms: rooms.1, places: places.1, ..self },
        )
    }

    /// An order grows from the entrance: nearly every room touches one that came before.
    fn as_order(self) -> Option<Reading> {
        if self.key.is_keyed() {
            return None;
        }
        if let Some(finding) = self.backwards(|key| order::judge(key, self.rooms)) {
            return Some(self.reading(
                Role::Order,
                Some(finding),
                Evidence::Strong,
                self.rooms.len(),
            ));
        }

        let mut finding = order::judge(self.key, self.rooms)?;
        if !finding.is_correct() && self.list.origin == Origin::Placed {
            finding = order::judge_in_batches(self.key, self.rooms)
                .filter(Finding::is_correct)
                .unwrap_or(finding);
        }
        let is_named =
            !matches!(self.list.hint, Hint::None | Hint::Path) || self.only == Some(Part::Order);
        let is_lone = self.rooms.len() == 1 && !is_named;
        if finding.is_correct() {
            // Marking late repeats only a room that has two ways in. Other repeats are a list printed over again.
            let repeat = finding.fault.as_ref().and_then(|fault| fault.moment.as_ref()?.culprit);
            let extent = if repeat.is_some_and(|room| self.key.ways_in(room) == 1) {
                1
            } else {
                self.rooms.len()
            };
            return (!is_lone)
                .then(|| self.reading(Role::Order, Some(finding), Evidence::Strong, extent));
        }

        let Growth { different, attached } = growth(self.key.entrance(), self.rooms);
        let is_proven = finding.fault.as_ref().is_some_and(|fault| fault.is_proven);
        let is_unordered = self.list.origin == Origin::Braced
            || different > FEWEST_PROVEN && self.rooms.is_sorted();
        let has_few_repeats = 3 * different >= 2 * self.rooms.len().min(ENOUGH);
        let right_steps =
            finding.fault.as_ref().and_then(|fault| fault.replay).map_or(0, |replay| replay.steps);
        let is_plain = matches!(self.list.origin, Origin::Plain | Origin::Picked | Origin::Placed);
        let is_a_path = self.list.hint == Hint::Path && self.is_walk();
        let evidence = if is_lone
            || is_a_path
            || 5 * attached < 4 * different
            || is_unordered && (!is_proven || self.list.origin == Origin::Guess)
        {
            return None;
        } else if is_proven
            && different >= FEWEST_PROVEN + usize::from(self.list.origin == Origin::Guess)
            || is_named
                && different >= FEWEST_NAMED
                && (right_steps > 1 || different >= FEWEST_UNNAMED && has_few_repeats)
            || is_plain
                && different >= FEWEST_UNNAMED
                && (has_few_repeats || right_steps >= FEWEST_UNNAMED)
        {
            Evidence::Strong
        } else if is_named
            || self.list.origin == Origin::Plain
                && (right_steps >= FEWEST_NAMED
                    || self.rooms.len() >= FEWEST_RUNAWAY && self.goes_round())
        {
            Evidence::Named
        } else {
            (self.list.origin != Origin::Guess).then_some(Evidence::Weak)?
        };
        Some(self.reading(Role::Order, Some(finding), evidence, attached))
    }

    /// A path goes a move at a time from one end of the maze to the other.
    fn as_path(self) -> Option<Reading> {
        let is_named = self.list.hint == Hint::Path || self.only == Some(Part::Path);
        // A stack may run straight to the exit, and that order is not to pass as a path.
        let is_a_trace = self.list.hint == Hint::Visited
            && self.list.origin == Origin::Plain
            && self.list.sightings.windows(2).all(|two| two[0].line != two[1].line);
        if (self.list.hint == Hint::Dequeued || is_a_trace) && !is_named {
            return None;
        }
        let finding = path::judge(self.key, self.rooms)?;
        let steps = self.rooms.windows(2).filter(|two| two[0].is_touching(two[1])).count();
        let is_walk = steps + 1 == self.rooms.len();
        if finding.is_correct() {
            let is_lone = self.rooms.len() == 1 && !is_named;
            return (!is_lone)
                .then(|| self.reading(Role::Path, Some(finding), Evidence::Strong, steps + 1));
        }
        let joins_the_ends = path::joins_the_ends(self.key, self.rooms);
        let is_nearly_a_walk = 5 * steps >= 4 * (self.rooms.len() - 1);
        let gets_going = finding.fault.as_ref().is_some_and(|fault| fault.step > Some(3));
        let has_repeats = || {
            !self.key.is_keyed()
                && growth(self.key.entrance(), self.rooms).different + 1
                    < self.rooms.len().min(ENOUGH)
        };
        // Numbered lines that end in their own number would be a diagonal.
        let is_counting = self.list.sightings.iter().all(|one| one.pair.0 == one.pair.1);
        let evidence = match self.rooms.len() {
            _ if self.list.origin == Origin::Picked
                && !is_named
                && finding.cause() != Some(Cause::NotShortest) =>
            {
                return None;
            }
            _ if self.list.origin == Origin::PathsSoFar || is_counting && !is_named => return None,
            FEWEST_NAMED.. if is_named && (is_nearly_a_walk || joins_the_ends) => Evidence::Strong,
            FEWEST_PROVEN..
                if joins_the_ends
                    && is_nearly_a_walk
                    && (is_walk && gets_going
                        || steps >= FEWEST_UNNAMED
                        || is_walk && self.rooms.len() > 5)
                    && !has_repeats()
                    && self.rooms.iter().all(|&room| self.key.maze().size().contains(room)) =>
            {
                Evidence::Strong
            }
            2.. if is_named && (self.list.origin != Origin::Moves || steps > 1) => Evidence::Named,
            _ if is_walk
                && gets_going
                && self.list.origin != Origin::Guess
                && !self.goes_round() =>
            {
                Evidence::Named
            }
            _ => return None,
        };
        let evidence = if finding.verdict == Verdict::Unclear { Evidence::Named } else { evidence };
        Some(self.reading(Role::Path, Some(finding), evidence, steps + 1))
    }

    fn is_walk(self) -> bool {
        self.rooms.windows(2).all(|two| two[0].is_touching(two[1]))
    }

    /// Whether it comes back to the entrance, as a search that never marks does.
    fn goes_round(self) -> bool {
        self.rooms.iter().filter(|&&room| room == self.key.entrance()).nth(2).is_some()
    }

    /// A set of visited rooms is printed sorted, or in no order at all.
    fn as_explored(self) -> Option<Reading> {
        let is_named = self.list.hint == Hint::Visited && self.rooms.len() >= FEWEST_NAMED;
        let begins_elsewhere =
            self.rooms.iter().position(|&room| room == self.key.entrance()) > Some(0);
        let is_unordered =
            self.list.origin == Origin::Braced || begins_elsewhere || self.rooms.is_sorted();
        let is_a_set = self.only == Some(Part::Explored)
            || is_named && is_unordered && self.list.origin != Origin::Placed;
        let finding = is_a_set.then(|| marks::judge(self.key, self.rooms))?;
        let is_on_floor = self.rooms.iter().all(|&room| self.key.maze().is_floor(room));
        let is_of_this_maze = is_on_floor && self.rooms.contains(&self.key.entrance());
        (finding.is_correct() || is_of_this_maze).then(|| {
            self.reading(Role::Explored, Some(finding), Evidence::Strong, self.rooms.len())
        })
    }

    /// Rooms that are called an order or a path, and have nothing to do with this maze's ends.
    fn as_of_another_maze(self) -> Option<Reading> {
        let (role, part) = match (self.only, self.list.hint) {
            (Some(Part::Path), _) | (None, Hint::Path) => (Role::Path, Part::Path),
            (Some(Part::Order), _) | (None, Hint::Dequeued | Hint::Visited) => {
                (Role::Order, Part::Order)
            }
            _ => return None,
        };
        let is_telling = self.rooms.len() >= FEWEST_NAMED && self.list.origin == Origin::Plain;
        is_telling
            .then(|| self.reading(role, Some(Finding::of_another_maze(part)), Evidence::Named, 0))
    }

    /// A program may search from the exit, so that the parents lead forwards.
    fn backwards(self, judge: impl Fn(&AnswerKey) -> Option<Finding>) -> Option<Finding> {
        let begins_at_exit =
            self.rooms.len() >= FEWEST_PROVEN && self.key.maze().is_exit(self.rooms[0]);

        let mut finding = judge(self.key.backwards_if(begins_at_exit && !self.is_walk())?)
            .filter(Finding::is_correct)?;
        finding.detail += ", from the exit";
        Some(finding)
    }

    fn reading(
        self,
        role: Role,
        finding: Option<Finding>,
        evidence: Evidence,
        extent: usize,
    ) -> Reading {
        let span = self
            .places
            .first()
            .min(self.places.last())
            .zip(self.places.first().max(self.places.last()));
        let is_within = |place: u32| {
            self.list.source.is_some()
                || span.is_some_and(|(&low, &high)| (low..=high).contains(&place))
        };
        let mut lines: Vec<u32> = self
            .list
            .source()
            .iter()
            .filter(|one| is_within(one.place))
            .map(|one| one.line)
            .collect();
        lines.dedup();
        let (rooms, places) = (self.rooms.to_vec(), self.places.to_vec());
        Reading {
            hint: self.list.hint,
            origin: self.list.origin,
            extent,
            rooms,
            places,
            lines,
            ..Reading::new(role, finding, evidence)
        }
    }
}

struct Growth {
    different: usize,
    /// Those of them that touch an earlier room.
    attached: usize,
}

fn growth(entrance: Room, rooms: &[Room]) -> Growth {
    let (mut seen, mut attached) = (HashSet::new(), 0);
    for &room in rooms {
        if seen.len() < ENOUGH && !seen.contains(&room) {
            let is_old = |near: Room| near == entrance || seen.contains(&near);
            attached += usize::from(room == entrance || room.surroundings().any(is_old));
            seen.insert(room);
        }
    }
    Growth { different: seen.len(), attached }
}
