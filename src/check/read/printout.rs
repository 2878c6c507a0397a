//! One pass over an output, which hands each line to the readers.

use std::ops::Range;

use super::frames::Frames;
use super::grids::{self, GridFinder};
use super::lists::{self, List};
use super::moves::Walks;
use super::remarks::{self, Remark};
use super::streams::Streams;
pub use super::templates::Line;
use super::templates::Templates;
use super::vocabulary::words;
use crate::maze::{Maze, Room};

/// A template that has come this often, and has never begun a grid, is not tried as one again.
const MOST_TRIES_AT_A_GRID: usize = 12;

/// What the reader made of a line, before anything is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Words,
    Numbers,
    Grid,
    /// A row of a grid that is not of this maze.
    StrangeGrid,
    LeftOut,
    Crash,
}

pub struct Printout<'a> {
    pub kinds: Vec<LineKind>,
    pub frames: Frames<'a>,
    pub remarks: Vec<Remark>,
    streams: Streams,
    placed: Vec<List<'static>>,
}

impl<'a> Printout<'a> {
    pub fn read(
        maze: &Maze,
        entrance: Room,
        mut lines: impl Iterator<Item = Line<'a>> + Clone,
    ) -> Self {
        let mut kinds = Vec::new();
        let (mut finder, mut frames) = (GridFinder::new(maze), Frames::new(entrance));
        let (mut templates, mut streams, mut walks) =
            (Templates::default(), Streams::new(maze.size()), Walks::default());
        let (mut grid_lines, mut above): (Range<u32>, &str) = (0..0, "");

        loop {
            let from_here = lines.clone();
            let Some(line) = lines.next() else { break };
            if line.number >= grid_lines.end {
                let is_promising = || templates.count_of(line.text) < MOST_TRIES_AT_A_GRID;
                let grid = finder
                    .next_frame(from_here.clone())
                    .or_else(|| finder.find(from_here, is_promising));
                if let Some(grid) = grid {
                    grid_lines = grid.lines.clone();
                    frames.add(grid);
                }
            }
            kinds.resize(line.number as usize, LineKind::LeftOut);
            if grid_lines.contains(&line.number) {
                kinds.push(LineKind::Grid);
                continue;
            }
            let template = templates.add(line);
            let number_count = streams.read(line, template);
            let has_moves = walks.read(maze, line, template, streams.heading.hint);
            kinds.push(if number_count > 0 { LineKind::Numbers } else { LineKind::Words });
            let is_heading =
                number_count == 0 && !has_moves || line.text.trim_end().ends_with([':', '：']);
            if is_heading && words(line.text).next().is_some() {
                streams.heading = template;
            }
            if are_rows(above, line.text, maze) {
                kinds[line.number as usize - 1..=line.number as usize].fill(LineKind::StrangeGrid);
            }
            above = line.text;
        }
        let remarks = templates.rare_lines().into_iter().flat_map(remarks::remarks_on).collect();
        let placed = walks.lists(maze, entrance).into_iter().chain(frames.lists()).collect();
        Self { kinds, frames, remarks, streams, placed }
    }

    pub fn lists(&self) -> impl Iterator<Item = List<'_>> {
        let placed =
            self.placed.iter().map(|list| List { sightings: list.sightings[..].into(), ..*list });
        self.streams.all.iter().flat_map(lists::lists_in).chain(placed)
    }
}

/// Whether two lines look like different rows of some grid.
fn are_rows(above: &str, below: &str, maze: &Maze) -> bool {
    let is_row =
        |line: &str| line.contains(['#', '█', '■', '%', '@', 'X']) && !grids::is_prose(line);
    let is_as_long = above.len() >= maze.size().cols.min(5) as usize
        && above.chars().count() == below.chars().count();
    is_as_long && above != below && is_row(above) && is_row(below)
}
