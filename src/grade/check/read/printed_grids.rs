//! The grids of an output. A few are judged one by one. Many are the steps of a search, and the
//! order in which their rooms change is judged.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};

use super::grids::Grid;
use super::lists::List;
use super::vocabulary::Hint;
use crate::maze::Room;

/// One dequeue changes no more rooms than this, even with diagonal moves.
const MOST_IN_A_STEP: usize = 9;

/// A search shows rooms as waiting, current and explored. More symbols than this are numbers.
const MOST_SYMBOLS: usize = 5;

/// Fewer grids than this that show something new are not an order.
const FEWEST_STEPS: usize = 3;

/// This many grids may each show something else: the maze, the visited rooms, distances and the
/// path.
const MOST_SEPARATE_GRIDS: usize = 4;

#[derive(Default)]
pub struct PrintedGrids<'a> {
    /// The first grid, which often is the maze as it was read.
    pub first: Option<Grid<'a>>,
    latest: VecDeque<Grid<'a>>,
    count: usize,
    current: Option<GridSequence<'a>>,
    longest_before: Option<GridSequence<'a>>,
}

impl<'a> PrintedGrids<'a> {
    pub fn add(&mut self, entrance: Room, grid: Grid<'a>) {
        let is_continued =
            self.latest.back().zip(self.current.as_mut()).is_some_and(|(before, sequence)| {
                let changed = before.cells().zip(grid.cells()).filter(|(old, new)| old != new);
                sequence.extend(&grid, changed.map(|(_, new)| new).collect())
            });
        if !is_continued {
            let ended = self.current.replace(GridSequence::starting_with(entrance, &grid));
            self.longest_before = ended
                .into_iter()
                .chain(self.longest_before.take())
                .max_by_key(GridSequence::length);
        }
        self.first.get_or_insert_with(|| grid.clone());
        self.count += 1;
        self.latest.push_back(grid);
        if self.latest.len() > MOST_SEPARATE_GRIDS {
            self.latest.pop_front();
        }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub const fn is_sequence(&self) -> bool {
        self.count > MOST_SEPARATE_GRIDS
    }

    /// The grids that are worth judging one by one.
    pub fn separate_grids(&self) -> impl DoubleEndedIterator<Item = &Grid<'a>> {
        self.latest.iter().skip(if self.is_sequence() { MOST_SEPARATE_GRIDS - 1 } else { 0 })
    }

    pub fn lists(&self) -> impl Iterator<Item = List<'static>> {
        self.longest_before
            .iter()
            .chain(&self.current)
            .filter(|_| self.is_sequence())
            .flat_map(GridSequence::lists)
    }
}

/// Grids that follow each other as the steps of one search.
struct GridSequence<'a> {
    entrance: Room,
    /// When each room first changes, and when it first gets each symbol.
    any: Changes,
    by_symbol: BTreeMap<&'a str, Changes>,
}

#[derive(Default)]
struct Changes {
    /// For each grid with changes, the changed rooms and their lines.
    steps: Vec<Vec<(Room, u32)>>,
    step_of: HashMap<Room, usize>,
}

impl<'a> GridSequence<'a> {
    /// The first grid may come after the first step, so it may show the entrance's neighbours
    /// already.
    fn starting_with(entrance: Room, grid: &Grid<'a>) -> Self {
        let is_near = |room: Room| room == entrance || room.is_touching(entrance);
        let is_only_near =
            |symbol: &str| grid.cells().all(|(room, cell)| cell != symbol || is_near(room));
        let near = entrance.surroundings().filter_map(|room| Some((room, grid.cell(room)?)));
        let visited = near.filter(|&(_, cell)| Some(cell) != grid.wall && is_only_near(cell));
        let mut sequence = Self { entrance, any: Changes::default(), by_symbol: BTreeMap::new() };
        sequence.extend(grid, visited.collect());
        sequence
    }

    fn length(&self) -> usize {
        self.any.steps.len()
    }

    /// Adds the cells of `grid` that have `changed`, unless that is no step of a search.
    fn extend(&mut self, grid: &Grid<'a>, mut changed: Vec<(Room, &'a str)>) -> bool {
        changed.retain(|&(room, _)| room != self.entrance);
        let is_old = |room: Room| room == self.entrance || self.any.step_of.contains_key(&room);
        let mut new = changed.iter().map(|&(room, _)| room).filter(|&room| !is_old(room));
        // One grid may add all the rooms of one distance, but then each is beside an earlier one.
        if new.clone().count() > MOST_IN_A_STEP && !new.all(|room| room.neighbours().any(is_old)) {
            return false;
        }
        self.any.add(grid, changed.iter().map(|&(room, _)| room));
        changed.sort_by_key(|&(_, symbol)| symbol);
        for alike in changed.chunk_by(|one, other| one.1 == other.1) {
            if self.by_symbol.len() < MOST_SYMBOLS || self.by_symbol.contains_key(alike[0].1) {
                self.by_symbol
                    .entry(alike[0].1)
                    .or_default()
                    .add(grid, alike.iter().map(|&(room, _)| room));
            }
        }
        true
    }

    fn lists(&self) -> impl Iterator<Item = List<'static>> {
        let of_symbols = self.by_symbol.values().filter(|_| self.by_symbol.len() > 1);
        let all = [(&self.any, Hint::Visited)]
            .into_iter()
            .chain(of_symbols.map(|changes| (changes, Hint::None)));
        let long_enough = all.filter(|(changes, _)| changes.steps.len() >= FEWEST_STEPS);
        long_enough
            .map(|(changes, hint)| List::placed(changes.in_order(self.entrance).into_iter(), hint))
    }
}

impl Changes {
    fn add(&mut self, grid: &Grid<'_>, rooms: impl Iterator<Item = Room>) {
        let new = rooms.filter(|room| !self.step_of.contains_key(room));
        let new: Vec<(Room, u32)> = new.map(|room| (room, grid.line_of(room))).collect();
        self.step_of.extend(new.iter().map(|&(room, _)| (room, self.steps.len())));
        self.steps.extend(Some(new).filter(|new| !new.is_empty()));
    }

    /// Rooms that change together have no order, so they get the one that a queue would give: by
    /// whose parent came first, and then by whose children come first.
    fn in_order(&self, entrance: Room) -> Vec<(Room, u32)> {
        let (mut order, mut index_of) = (Vec::new(), HashMap::from([(entrance, 0)]));
        for step in &self.steps {
            let mut rooms = step.clone();
            rooms.sort_by_cached_key(|(room, _)| {
                let parent =
                    room.neighbours().filter_map(|next| index_of.get(&next).copied()).min();
                let steps_around = || room.neighbours().filter_map(|next| self.step_of.get(&next));
                let last = steps_around().max();
                let children = steps_around().filter(|&step| Some(step) == last).count();
                (parent.unwrap_or(usize::MAX), last, Reverse(children))
            });
            for (room, line) in rooms {
                order.push((room, line));
                index_of.insert(room, order.len());
            }
        }
        order
    }
}
