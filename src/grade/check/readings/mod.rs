//! Trying each candidate in each role that it could play.

mod coordinates;
mod enqueues;
mod evidence;
mod grids;
mod lists;
mod merging;
mod symbols;

use std::cmp::Reverse;

use coordinates::CoordinateSystem;
pub use evidence::Evidence;

use super::finding::{Finding, Part};
use super::read::lists::{Origin, lists_in};
use super::read::printout::Printout;
use super::read::vocabulary::Hint;
use super::room_set::RoomSet;
use crate::grade::Verdict;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::cause::Cause;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Coordinates, Room};

/// One or two rooms, or lines, may only be the ends of the maze.
const FEWEST_IN_A_LIST: usize = 3;

/// A list whose words name its role beats an unnamed one that is up to twice as long.
const WEIGHT_IF_NAMED: usize = 4;

/// Words such as "visited" suggest an order, but less surely.
const WEIGHT_IF_HINTED: usize = 3;

/// The base that the two weights above are compared with.
const WEIGHT_IF_UNNAMED: usize = 2;

/// A list that a known bug explains beats one that is up to three times as long.
const WEIGHT_IF_PROVEN: usize = 3;

/// What some lines of an output are taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Order,
    Enqueues,
    Queue,
    Path,
    Explored,
    Distances,
    /// The entrance and the exit, printed for information.
    Ends,
    /// The maze, printed as it was read.
    Maze,
    Said(Part),
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::Enqueues => "enqueues",
            Self::Queue => "queue",
            Self::Path => "path",
            Self::Explored => "explored",
            Self::Distances => "distances",
            Self::Ends => "ends",
            Self::Maze => "maze",
            Self::Said(part) => part.name(),
        }
    }
}

/// One candidate in one role.
pub struct Reading {
    pub role: Role,
    /// `None` in a role that is not judged.
    pub finding: Option<Finding>,
    pub evidence: Evidence,
    pub hint: Hint,
    pub origin: Origin,
    /// How many different rooms it explains in this role.
    pub rooms_explained: usize,
    pub rooms: Vec<Room>,
    /// How its pairs of numbers were taken for rooms.
    pub system: CoordinateSystem,
    /// For each of `rooms`, its place: how many numbers the output has before it.
    pub places: Vec<u32>,
    pub lines: Vec<u32>,
}

impl Reading {
    fn new(role: Role, finding: Option<Finding>, evidence: Evidence) -> Self {
        let (rooms, places, lines) = Default::default();
        Self {
            role,
            finding,
            evidence,
            hint: Hint::None,
            origin: Origin::Placed,
            rooms_explained: 0,
            rooms,
            system: CoordinateSystem::FromTop(Coordinates::NATIVE),
            places,
            lines,
        }
    }

    pub fn part(&self) -> Option<Part> {
        Some(self.finding.as_ref()?.part)
    }

    pub fn passes(&self) -> bool {
        self.finding.as_ref().is_some_and(Finding::is_correct)
    }

    pub fn has_no_fault(&self) -> bool {
        self.finding.iter().all(|finding| finding.is_correct() && finding.fault.is_none())
    }

    pub fn stops_early(&self) -> bool {
        self.finding.as_ref().and_then(Finding::cause) == Some(Cause::StoppedEarly)
    }

    pub fn fails(&self) -> bool {
        self.finding.is_some() && !self.passes()
    }

    pub fn is_of_another_maze(&self) -> bool {
        self.evidence > Evidence::Weak
            && self.rooms.len() >= FEWEST_IN_A_LIST
            && self.finding.as_ref().is_some_and(|finding| finding.verdict == Verdict::Unclear)
    }

    /// Whether this may be that `path` printed a second way, and not quite in full.
    pub fn may_be_a_copy_of(
        &self,
        key: &AnswerKey,
        path: &Self,
        interrupt: &dyn Interrupt,
    ) -> Result<bool, Stopped> {
        let moves = path.finding.as_ref().and_then(|path| path.moves).unwrap_or(0);
        Ok(match self.role {
            Role::Explored => self.rooms_explained <= moves + 1,
            Role::Order if self.hint == Hint::None || self.hint.is_path() => {
                let on_path =
                    RoomSet::of(key.maze().size(), path.rooms.iter().copied(), interrupt)?;
                self.rooms.iter().all(|&room| on_path.contains(room) || key.is_end(room))
            }
            _ => false,
        })
    }

    /// Whether this is only more numbers on the lines of that `order`, such as parents.
    pub fn is_a_column_beside(&self, order: &Self) -> bool {
        let is_shared = |line: &u32| order.lines.binary_search(line).is_ok();
        self.origin == Origin::Plain
            && self.lines.len() >= FEWEST_IN_A_LIST
            && self.lines.iter().all(is_shared)
    }

    /// The place of the room of that `step`, from 1, if this order has it.
    pub fn place_of_step(&self, key: &AnswerKey, step: u64) -> Option<u32> {
        let unprinted = usize::from(self.rooms.first() != Some(&key.entrance()));
        self.places.get((step as usize).checked_sub(1 + unprinted)?).copied()
    }

    /// The places of both numbers of each room.
    pub fn places(&self) -> impl Iterator<Item = u32> {
        self.places.iter().flat_map(|&place| [place, place.saturating_add(1)])
    }

    /// How well its coordinate system has worked. A greater value is better.
    pub fn plausibility(&self) -> impl Ord + use<> {
        let is_wrong =
            self.finding.as_ref().is_some_and(|finding| finding.verdict == Verdict::Wrong);
        let is_strong = is_wrong && self.evidence == Evidence::Strong;
        (
            self.passes(),
            is_strong && self.is_proven(),
            is_strong && self.role == Role::Order,
            self.role == Role::Ends,
            is_wrong,
        )
    }

    pub fn is_proven(&self) -> bool {
        self.fails() && self.finding.as_ref().is_some_and(Finding::is_proven)
    }

    /// A greater value is a better reading: it passes, has stronger evidence, or explains more.
    pub fn quality(&self) -> impl Ord + use<> {
        let (verdict, fault) = self
            .finding
            .as_ref()
            .map_or((Verdict::Correct, None), |found| (found.verdict, found.fault.as_ref()));
        let evidence = if self.fails() { self.evidence } else { Evidence::Strong };
        let for_words = match (self.role, self.hint) {
            (Role::Order, Hint::Dequeued) | (Role::Path, Hint::Path | Hint::ShortestPath) => {
                WEIGHT_IF_NAMED
            }
            (Role::Order, Hint::Visited | Hint::Current) => WEIGHT_IF_HINTED,
            _ => WEIGHT_IF_UNNAMED,
        };
        let for_proof = if self.is_proven() { WEIGHT_IF_PROVEN } else { 1 };
        let weight = self.rooms_explained * for_words * for_proof;
        (
            !self.fails(),
            evidence,
            Reverse(verdict),
            weight,
            self.role == Role::Path,
            fault.is_none(),
        )
    }
}

/// Every reading of every candidate. If `only` is given, those of that part are believed.
pub fn of(
    key: &AnswerKey,
    printout: &Printout<'_>,
    only: Option<Part>,
    interrupt: &dyn Interrupt,
) -> Result<Vec<Reading>, Stopped> {
    let mut readings = Vec::new();
    for stream in printout.streams() {
        for list in lists_in(stream, key.maze().size(), interrupt)? {
            readings.extend(lists::readings(key, &list, only, interrupt)?);
        }
    }
    for list in &printout.placed {
        readings.extend(lists::readings(key, list, only, interrupt)?);
    }
    readings.extend(grids::readings(key, &printout.grids, only, interrupt)?);
    merging::merge_an_order(key, printout, only, &mut readings, interrupt)?;
    readings.retain(|reading| match reading.part() {
        Some(Part::Order | Part::Explored) if key.is_keyed() => false,
        Some(part) => only.is_none_or(|only| only == part),
        None => true,
    });
    enqueues::tell_enqueues_from_dequeues(&mut readings);
    Ok(readings)
}
