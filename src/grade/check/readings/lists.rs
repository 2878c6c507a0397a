//! Reading a list of rooms as an order, a path, the visited rooms, or just the ends of the maze.

use super::coordinates::likeliest_systems;
use super::evidence::{self, FEWEST_NAMED, Shape};
use super::{Evidence, Reading, Role};
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::check::finding::{Finding, Part};
use crate::grade::check::judge::{order, path, visited};
use crate::grade::check::read::lists::{List, Origin, PrintedPair};
use crate::grade::check::read::vocabulary::Hint;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Room, Size};

/// A shorter list that begins at the exit may only be the ends of the maze, printed again.
const FEWEST_FROM_THE_EXIT: usize = 4;

/// With so short a path, the ends at the start of a list may be a real part of it.
const MOST_MOVES_IN_A_TINY_MAZE: u32 = 2;

/// A program may print both ends twice before its list. More than that is a loop.
const MOST_ECHOED_ENDS: usize = 4;

/// The readings of `list` in the first coordinate system that passes, or else in the most
/// plausible.
pub fn readings(
    key: &AnswerKey,
    list: &List<'_>,
    only: Option<Part>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Reading>, Stopped> {
    // A program may echo the maze's size in the form that it prints rooms in.
    let Size { rows, cols } = key.maze().size();
    let is_size = |first: &PrintedPair| {
        [(rows, cols), (cols, rows)]
            .contains(&(first.pair.0.cast_unsigned(), first.pair.1.cast_unsigned()))
    };
    let mut best = in_the_best_coordinates(key, list, only, interrupt)?;
    if let [first, rest @ ..] = &list.pairs[..]
        && is_size(first)
        && !best.iter().any(Reading::passes)
    {
        best.extend(in_the_best_coordinates(
            key,
            &List { pairs: rest.into(), ..*list },
            only,
            interrupt,
        )?);
    }
    Ok(best)
}

fn in_the_best_coordinates(
    key: &AnswerKey,
    list: &List<'_>,
    only: Option<Part>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Reading>, Stopped> {
    let plausibility = |readings: &[Reading]| readings.iter().map(Reading::plausibility).max();
    let mut best = Vec::new();
    for system in likeliest_systems(key, list) {
        let placed = list
            .pairs
            .iter()
            .filter_map(|one| Some((system.room(key.maze(), one.pair)?, one.place)));
        let (rooms, places): (Vec<Room>, Vec<u32>) = placed.unzip();
        let mut readings =
            Candidate { key, list, only, rooms: &rooms, places: &places, interrupt }.readings()?;
        readings.iter_mut().for_each(|reading| reading.system = system);
        let findings = readings.iter_mut().filter_map(|reading| reading.finding.as_mut());
        for finding in findings.filter(|finding| finding.verdict != Verdict::Unclear) {
            finding.detail += &system.note();
        }
        if plausibility(&readings) > plausibility(&best) {
            best = readings;
        }
        if best.iter().any(Reading::passes) {
            break;
        }
    }
    Ok(best)
}

#[derive(Clone, Copy)]
struct Candidate<'a> {
    key: &'a AnswerKey,
    list: &'a List<'a>,
    only: Option<Part>,
    rooms: &'a [Room],
    places: &'a [u32],
    interrupt: &'a dyn Interrupt,
}

impl Candidate<'_> {
    fn readings(self) -> Result<Vec<Reading>, Stopped> {
        if self.list.origin == Origin::Moves {
            return Ok(Vec::from_iter(self.as_path()?));
        }
        let is_echo = self.rooms.iter().all(|&room| self.key.is_end(room));
        let trimmed = if is_echo { self } else { self.without_echoed_ends() };
        let boundary = path::end_of_leading(self.key, trimmed.rooms)
            .or_else(|| path::start_of_trailing(self.key, trimmed.rooms));
        if let Some(boundary) = boundary {
            let (first, second) = trimmed.split_at(boundary);
            return Ok(first.in_each_role()?.into_iter().chain(second.in_each_role()?).collect());
        }
        let mut readings = trimmed.in_each_role()?;
        if is_echo && readings.is_empty() && self.list.origin != Origin::Guess {
            readings.push(self.reading(Role::Ends, None, Evidence::Weak, 0));
        }
        Ok(readings)
    }

    fn in_each_role(self) -> Result<Vec<Reading>, Stopped> {
        let mut readings: Vec<Reading> =
            [self.as_order()?, self.as_path()?].into_iter().flatten().collect();
        // In a corridor the path is the order too, and only the words can tell which was printed.
        if let [order, path] = &readings[..]
            && order.passes()
            && path.passes()
            && self.list.hint != Hint::None
        {
            readings.retain(|reading| (reading.role == Role::Path) == self.list.hint.is_path());
        }
        if readings.iter().any(Reading::passes) {
            return Ok(readings);
        }
        let others = self
            .as_explored()?
            .or_else(|| self.as_of_another_maze().filter(|_| readings.is_empty()));
        Ok(readings.into_iter().chain(others).collect())
    }

    /// In "from (1,1) to (4,6): (1,1) (1,2)" the list begins after the exit.
    fn without_echoed_ends(self) -> Self {
        let ends = self.rooms.iter().take_while(|&&room| self.key.is_end(room)).count();
        let leads_on = |at: &usize| self.rooms[*at].is_touching(self.rooms[ends]);
        let is_tiny = self.key.shortest().is_some_and(|moves| moves <= MOST_MOVES_IN_A_TINY_MAZE);
        let is_from_entrance = self.rooms[ends].is_touching(self.key.entrance());
        let kept_anyway = if is_from_entrance { ends } else { ends.saturating_sub(1) };
        let start = (0..ends).rev().find(leads_on).unwrap_or(kept_anyway);
        if is_tiny || ends > MOST_ECHOED_ENDS { self } else { self.split_at(start).1 }
    }

    fn split_at(self, at: usize) -> (Self, Self) {
        let (rooms, places) = (self.rooms.split_at(at), self.places.split_at(at));
        (
            Self { rooms: rooms.0, places: places.0, ..self },
            Self { rooms: rooms.1, places: places.1, ..self },
        )
    }

    /// An order grows from the entrance: nearly every room touches one that came before.
    fn as_order(self) -> Result<Option<Reading>, Stopped> {
        let is_lone = self.rooms.len() == 1 && !self.is_called_order();
        if self.key.is_keyed()
            || is_lone
            || self.list.hint == Hint::ShortestPath && self.only.is_none()
        {
            return Ok(None);
        }
        let Some(finding) = self.judge_order()? else { return Ok(None) };
        if finding.is_correct() {
            // A search that marks late repeats only rooms with two ways in. Any other repeat means
            // that the list was printed again.
            let repeat = finding.fault.as_ref().and_then(|fault| fault.moment.as_ref()?.wrong_room);
            let is_reprinted = repeat.is_some_and(|room| self.key.ways_in(room) == 1);
            let rooms_explained = if is_reprinted { 1 } else { self.rooms.len() };
            return Ok(Some(self.reading(
                Role::Order,
                Some(finding),
                Evidence::Strong,
                rooms_explained,
            )));
        }
        let shape = Shape::of(self.key, self.rooms, self.interrupt)?;
        let evidence = evidence::of_order(self.list, &shape, &finding, self.is_called_order());
        Ok(evidence
            .map(|evidence| self.reading(Role::Order, Some(finding), evidence, shape.attached)))
    }

    fn is_called_order(self) -> bool {
        self.only == Some(Part::Order) || self.list.hint != Hint::None && !self.list.hint.is_path()
    }

    fn judge_order(self) -> Result<Option<Finding>, Stopped> {
        let Self { key, list, rooms, interrupt, .. } = self;
        // A program may search from the exit, so that the parents lead forwards.
        let begins_at_exit = rooms.len() >= FEWEST_FROM_THE_EXIT && key.maze().is_exit(rooms[0]);
        if begins_at_exit
            && !path::is_a_walk(rooms)
            && let Some(backwards) = key.backwards(interrupt)?
            && let Some(mut finding) = order::judge(backwards, rooms, interrupt)?
            && finding.is_correct()
        {
            finding.detail += ", from the exit";
            return Ok(Some(finding));
        }
        let Some(finding) = order::judge(key, rooms, interrupt)? else { return Ok(None) };
        let may_be_enqueues =
            list.hint == Hint::Enqueued || list.hint == Hint::None && !finding.is_proven();
        let has_heap = key.algorithm().ranking().is_some();
        let less_strict = match list.origin {
            _ if finding.is_correct() => None,
            _ if has_heap && may_be_enqueues => order::judge_enqueues(key, rooms, interrupt)?,
            _ if has_heap => None,
            Origin::Placed => order::judge_in_batches(key, rooms, interrupt)?,
            _ if self.is_a_distance_a_line() => {
                Some(order::judge_by_distance(key, rooms, interrupt)?)
            }
            _ => None,
        };
        Ok(Some(less_strict.filter(Finding::is_correct).unwrap_or(finding)))
    }

    /// Whether each line holds rooms of one distance, and the next line those of the next.
    fn is_a_distance_a_line(self) -> bool {
        let lines = self.list.pairs.iter().map(|one| one.line);
        let steps = lines.zip(self.rooms).map(|(line, &room)| (line, self.key.distance(room)));
        let mut in_twos = steps.clone().zip(steps.skip(1));
        let goes_on = in_twos.clone().all(|((line, distance), (next_line, next_distance))| {
            distance.map(|distance| distance + u32::from(line != next_line)) == next_distance
        });
        goes_on && in_twos.any(|((line, _), (next_line, _))| line == next_line)
    }

    /// A path goes a move at a time from one end of the maze to the other.
    fn as_path(self) -> Result<Option<Reading>, Stopped> {
        let List { hint, origin, ref pairs, .. } = *self.list;
        let is_named = hint.is_path() || self.only == Some(Part::Path);
        // A stack may go straight to the exit, and that order must not pass as a path.
        let is_a_room_a_line =
            || origin == Origin::Plain && pairs.windows(2).all(|two| two[0].line != two[1].line);
        let is_a_trace = hint == Hint::Dequeued || hint == Hint::Visited && is_a_room_a_line();
        if !is_named && (is_a_trace || self.rooms.len() == 1) {
            return Ok(None);
        }
        let Some(finding) = path::judge(self.key, self.rooms) else { return Ok(None) };
        let shape = Shape::of(self.key, self.rooms, self.interrupt)?;
        let evidence = if finding.is_correct() {
            Some(Evidence::Strong)
        } else {
            evidence::of_path(self.list, &shape, &finding, is_named)
        };
        Ok(evidence
            .map(|evidence| self.reading(Role::Path, Some(finding), evidence, shape.steps + 1)))
    }

    /// A set of visited rooms is printed sorted, or in no order at all.
    fn as_explored(self) -> Result<Option<Reading>, Stopped> {
        let is_named = self.list.hint == Hint::Visited && self.rooms.len() >= FEWEST_NAMED;
        let begins_elsewhere =
            self.rooms.iter().position(|&room| room == self.key.entrance()) > Some(0);
        let is_unordered =
            self.list.origin == Origin::Unordered || begins_elsewhere || self.rooms.is_sorted();
        let is_a_set = self.only == Some(Part::Explored)
            || is_named && is_unordered && self.list.origin != Origin::Placed;
        if !is_a_set {
            return Ok(None);
        }
        let finding = visited::judge(self.key, self.rooms, self.interrupt)?;
        let is_on_floor = self.rooms.iter().all(|&room| self.key.maze().is_floor(room));
        let is_of_this_maze = is_on_floor && self.rooms.contains(&self.key.entrance());
        Ok((finding.is_correct() || is_of_this_maze).then(|| {
            self.reading(Role::Explored, Some(finding), Evidence::Strong, self.rooms.len())
        }))
    }

    /// Rooms that are called an order or a path, and have nothing to do with this maze's ends.
    fn as_of_another_maze(self) -> Option<Reading> {
        let (role, part) = match (self.only, self.list.hint) {
            (Some(Part::Path), _) | (None, Hint::Path | Hint::ShortestPath) => {
                (Role::Path, Part::Path)
            }
            (Some(Part::Order), _) | (None, Hint::Dequeued | Hint::Visited) => {
                (Role::Order, Part::Order)
            }
            _ => return None,
        };
        let is_enough = self.rooms.len() >= FEWEST_NAMED && self.list.origin == Origin::Plain;
        is_enough
            .then(|| self.reading(role, Some(Finding::of_another_maze(part)), Evidence::Fair, 0))
    }

    fn reading(
        self,
        role: Role,
        finding: Option<Finding>,
        evidence: Evidence,
        rooms_explained: usize,
    ) -> Reading {
        let (low, high) = (self.places.iter().min(), self.places.iter().max());
        let is_its_own = |one: &&PrintedPair| {
            self.list.source.is_some() || (low..=high).contains(&Some(&one.place))
        };
        let lines_of = |one: &PrintedPair| one.line..=one.line + u32::from(self.list.spans_lines);
        let mut lines: Vec<u32> =
            self.list.source().iter().filter(is_its_own).flat_map(lines_of).collect();
        lines.dedup();
        let (rooms, places) = (self.rooms.to_vec(), self.places.to_vec());
        Reading {
            hint: self.list.hint,
            origin: self.list.origin,
            rooms_explained,
            rooms,
            places,
            lines,
            ..Reading::new(role, finding, evidence)
        }
    }
}
