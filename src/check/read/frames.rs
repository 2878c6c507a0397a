//! The grids of an output, and the order in which their rooms change.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use super::grids::Grid;
use super::lists::List;
use super::vocabulary::Hint;
use crate::maze::Room;

/// So many grids may each show something else. More are the frames of a film.
const MOST_STILLS: usize = 4;

/// One dequeue marks no more rooms than this, even with diagonal moves.
const MOST_IN_A_STEP: usize = 9;

pub struct Frames<'a> {
    entrance: Room,
    /// The first grid, which often is the maze as it was read.
    pub first: Option<Grid<'a>>,
    latest: VecDeque<Grid<'a>>,
    count: usize,
    /// The film that is running, last, and the longest one before it.
    films: Vec<Film>,
}

/// For each frame in which rooms change for the first time, those rooms and their lines.
#[derive(Default)]
struct Film {
    steps: Vec<Vec<(Room, u32)>>,
    step_of: HashMap<Room, usize>,
}

impl<'a> Frames<'a> {
    pub fn new(entrance: Room) -> Self {
        Self { entrance, first: None, latest: VecDeque::new(), count: 0, films: Vec::new() }
    }

    pub fn add(&mut self, grid: Grid<'a>) {
        let is_continued =
            self.latest.back().zip(self.films.last_mut()).is_some_and(|(before, film)| {
                let changed = before.cells().zip(grid.cells()).filter(|(old, new)| old != new);
                film.extend(self.entrance, &grid, changed.map(|(_, (room, _))| room))
            });
        if !is_continued {
            self.films.sort_by_key(|film| Reverse(film.steps.len()));
            self.films.truncate(1);
            self.films.push(Film::opening_with(self.entrance, &grid));
        }
        self.first.get_or_insert_with(|| grid.clone());
        self.count += 1;
        self.latest.push_back(grid);
        if self.latest.len() > MOST_STILLS {
            self.latest.pop_front();
        }
    }

    /// The grids that are worth judging one by one.
    pub fn stills(&self) -> impl Iterator<Item = &Grid<'a>> {
        self.latest.iter().skip(if self.is_film() { MOST_STILLS - 1 } else { 0 })
    }

    pub const fn is_film(&self) -> bool {
        self.count > MOST_STILLS
    }

    pub fn lists(&self) -> impl Iterator<Item = List<'static>> {
        let films = self.films.iter().filter(|film| self.is_film() && film.steps.len() >= 3);
        films.map(|film| List::placed(film.in_order(self.entrance).into_iter(), Hint::Visited))
    }
}

impl Film {
    /// The first frame may come after the first step, with the entrance's neighbours marked.
    fn opening_with(entrance: Room, grid: &Grid<'_>) -> Self {
        let is_near = |room: Room| room == entrance || room.is_touching(entrance);
        let near: Vec<(Room, &str)> = grid.cells().filter(|&(room, _)| is_near(room)).collect();
        let is_mark = |symbol: &str| {
            Some(symbol) != grid.wall
                && grid.cells().all(|(room, cell)| cell != symbol || is_near(room))
        };
        let mut film = Self::default();
        film.extend(
            entrance,
            grid,
            near.into_iter().filter(|&(_, symbol)| is_mark(symbol)).map(|(room, _)| room),
        );
        film
    }

    /// Adds the rooms that have `changed` for the first time, unless that is no step of a search.
    fn extend(
        &mut self,
        entrance: Room,
        grid: &Grid<'_>,
        changed: impl Iterator<Item = Room>,
    ) -> bool {
        let is_old = |room: Room| room == entrance || self.step_of.contains_key(&room);
        let new: Vec<(Room, u32)> =
            changed.filter(|&room| !is_old(room)).map(|room| (room, grid.line_of(room))).collect();
        // A frame may show a whole wave, but then every room is beside an earlier one.
        if new.len() > MOST_IN_A_STEP && !new.iter().all(|(room, _)| room.neighbours().any(is_old))
        {
            return false;
        }
        self.step_of.extend(new.iter().map(|&(room, _)| (room, self.steps.len())));
        self.steps.extend(Some(new).filter(|new| !new.is_empty()));
        true
    }

    /// What changes at once is in no order, so it gets the one that a queue would have had:
    /// by whose parent came first, and then by whose children come first.
    fn in_order(&self, entrance: Room) -> Vec<(Room, u32)> {
        let (mut order, mut turns) = (Vec::new(), HashMap::from([(entrance, 0)]));
        for step in &self.steps {
            let mut rooms = step.clone();
            rooms.sort_by_cached_key(|(room, _)| {
                let parent = room.neighbours().filter_map(|next| turns.get(&next).copied()).min();
                let steps_around = || room.neighbours().filter_map(|next| self.step_of.get(&next));
                let last = steps_around().max();
                let children = steps_around().filter(|&step| Some(step) == last).count();
                (parent.unwrap_or(usize::MAX), last, Reverse(children))
            });
            for (room, line) in rooms {
                order.push((room, line));
                turns.insert(room, order.len());
            }
        }
        order
    }
}
