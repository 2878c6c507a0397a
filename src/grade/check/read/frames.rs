//! The grids of an output: those that stand alone, and the films that they make.

use std::collections::VecDeque;

use super::film::GridSequence;
use super::grids::Grid;
use super::lists::List;
use crate::maze::Room;

/// So many grids may each show something else. More are the frames of a film.
const MOST_STILLS: usize = 4;

#[derive(Default)]
pub struct Frames<'a> {
    /// The first grid, which often is the maze as it was read.
    pub first: Option<Grid<'a>>,
    latest: VecDeque<Grid<'a>>,
    count: usize,
    running: Option<GridSequence<'a>>,
    longest_before: Option<GridSequence<'a>>,
}

impl<'a> Frames<'a> {
    pub fn add(&mut self, entrance: Room, grid: Grid<'a>) {
        let is_continued =
            self.latest.back().zip(self.running.as_mut()).is_some_and(|(before, film)| {
                let changed = before.cells().zip(grid.cells()).filter(|(old, new)| old != new);
                film.extend(&grid, changed.map(|(_, new)| new).collect())
            });
        if !is_continued {
            let ended = self.running.replace(GridSequence::opening_with(entrance, &grid));
            self.longest_before = ended
                .into_iter()
                .chain(self.longest_before.take())
                .max_by_key(GridSequence::length);
        }
        self.first.get_or_insert_with(|| grid.clone());
        self.count += 1;
        self.latest.push_back(grid);
        if self.latest.len() > MOST_STILLS {
            self.latest.pop_front();
        }
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub const fn is_film(&self) -> bool {
        self.count > MOST_STILLS
    }

    /// The grids that are worth judging one by one.
    pub fn stills(&self) -> impl DoubleEndedIterator<Item = &Grid<'a>> {
        self.latest.iter().skip(if self.is_film() { MOST_STILLS - 1 } else { 0 })
    }

    pub fn lists(&self) -> impl Iterator<Item = List<'static>> {
        self.longest_before
            .iter()
            .chain(&self.running)
            .filter(|_| self.is_film())
            .flat_map(GridSequence::lists)
    }
}
