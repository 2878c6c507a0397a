//! Pictures whose edges lie on evenly spaced lines, however blurred: squares, with or without
//! grid lines, or rooms with thin walls between them.

use std::ops::{Range, RangeInclusive};

use super::bitmap::{Bitmap, Frame, sample};
use crate::format::memory;
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Direction, Ground, Maze, MazeKind, Passage, Room, Size};

/// Letters, dots and ragged corners make edges that are shorter than this part of the longest edge.
const LONG_EDGE: Fraction = Fraction(1, 8);
/// In a regular picture most changes of tone are on long edges. In a photograph they are not.
const LEAST_IN_LONG_EDGES: Fraction = Fraction(3, 4);
/// A cell is at least this many times as wide as a line. A wider strip is a cell itself.
const CELL_TO_LINE: f64 = 1.5;
/// Half way between one cell and two, so a smaller distance is one cell.
const WIDEST_SINGLE_CELL: f64 = 1.5;
/// Resizing a picture can move an edge by about a fifth of a cell.
const MOST_OFF_THE_GRID: f64 = 0.21;
/// Cells of fewer pixels cannot be measured, because each edge may be a pixel out of place.
const SMALLEST_CELL: f64 = 2.5;
/// Among so few lines, it may happen that no two are only one cell apart.
const FEW_LINES: usize = 6;
/// The last line is the first pixel outside the maze, so a place must stay just before it.
const JUST_INSIDE: f64 = 0.01;

/// Where a cell is sampled, along x and along y: away from its edges, which may be blurred.
const PLACES_IN_A_CELL: [f64; 3] = [0.3, 0.5, 0.7];
/// A majority of those nine samples makes a wall.
const LEAST_INK_IN_A_WALL: usize = 5;
/// With this many of the nine, a cell is not clearly wall or floor.
const UNCLEAR_INK: RangeInclusive<usize> = 3..=6;
/// Where a side is sampled: away from its corners, where other walls meet it.
const PLACES_ALONG_A_SIDE: [f64; 3] = [0.35, 0.5, 0.65];
/// A majority of those three samples makes a thin wall.
const LEAST_INK_ON_A_SIDE: usize = 2;
/// A thin wall may be a little out of place, so a sample reaches this far into both cells.
const REACH_ACROSS_A_SIDE: f64 = 0.2;

/// Letters and dots in a picture may cause mistakes in this part of its cells or sides.
const MOST_MISREAD: Fraction = Fraction(1, 30);
/// Where walls are thin, only the entrance and the exit may be filled with ink.
const MOST_FILLED_ROOMS: u64 = 2;
/// With less floor than this, the ink is probably the floor and not the wall.
const LEAST_FLOOR: Fraction = Fraction(1, 10);

/// For x and for y, where each cell begins, and where the last one ends.
pub struct CellGrid(pub [Vec<f64>; 2]);

/// For each place along the `axis`, how many of the sampled lines change their tone there.
pub fn edges(bitmap: &Bitmap, frame: &Frame, axis: usize) -> Vec<usize> {
    let lines = sample(&frame[1 - axis]);
    let count_at = |along: u32| {
        let changes = |&line: &u32| {
            bitmap.has_ink_on(axis, along - 1, line) != bitmap.has_ink_on(axis, along, line)
        };
        if along == frame[axis].start { 0 } else { lines.clone().filter(changes).count() }
    };
    frame[axis].clone().map(count_at).collect()
}

/// The places of the long `edges`, and the two ends of the `range`. `None` if too many edges are
/// short.
fn long_edges(edges: &[usize], range: &Range<u32>) -> Option<Vec<f64>> {
    let (most, total) = (*edges.iter().max()?, edges.iter().sum::<usize>());
    let long = || {
        edges.iter().zip(range.clone()).filter(|&(&count, _)| Fraction::of(count, most) > LONG_EDGE)
    };
    let places = [range.start].into_iter().chain(long().map(|(_, place)| place)).chain([range.end]);
    (Fraction::of(long().map(|(count, _)| count).sum::<usize>(), total) >= LEAST_IN_LONG_EDGES)
        .then(|| places.map(f64::from).collect())
}

/// The width of the strips between `edges` that make up most of the length.
fn usual_strip(edges: &[f64]) -> f64 {
    let mut strips: Vec<f64> = spacings(edges).collect();
    strips.sort_by(f64::total_cmp);
    let mut left = strips.iter().sum::<f64>() / 2.0;
    let is_past_half = |strip: &f64| {
        left -= strip;
        left < 0.0
    };
    strips.into_iter().find(is_past_half).unwrap_or_default()
}

/// The middle of each line. A strip that is much narrower than a `cell` is a line, whose two
/// `edges` are one place. `None` if several such strips make up a wide one.
fn lines_through(edges: &[f64], cell: f64) -> Option<Vec<f64>> {
    let lines = || edges.chunk_by(|before, after| CELL_TO_LINE * (after - before) <= cell);
    let middles: Vec<f64> = lines().map(|line| line[0].midpoint(line[line.len() - 1])).collect();
    let are_thin = lines().all(|line| CELL_TO_LINE * (line[line.len() - 1] - line[0]) <= cell);
    (are_thin && middles.len() > 1).then_some(middles)
}

fn spacings(lines: &[f64]) -> impl Iterator<Item = f64> {
    lines.windows(2).map(|two| two[1] - two[0])
}

/// The side of a cell, if the nearest two `lines` are one cell apart.
fn cell_side_of(lines: &[f64]) -> f64 {
    let shortest = spacings(lines).fold(f64::MAX, f64::min);
    let singles: Vec<f64> =
        spacings(lines).filter(|&spacing| spacing <= WIDEST_SINGLE_CELL * shortest).collect();
    singles.iter().sum::<f64>() / singles.len() as f64
}

/// The `found` lines, and those between them on which no wall begins or ends.
/// `None` if two are not a whole number of cells apart.
fn evenly_spaced(found: &[f64], cell_side: f64) -> Option<Vec<f64>> {
    let mut all = vec![found[0]];
    for (&start, spacing) in found.iter().zip(spacings(found)) {
        let cells = (spacing / cell_side).round();
        if (spacing / cell_side - cells).abs() > MOST_OFF_THE_GRID {
            return None;
        }
        all.extend((1..=cells as u32).map(|cell| start + spacing * f64::from(cell) / cells));
    }
    // One cell is not a maze, and two cells have three lines.
    (all.len() > 2 && cell_side >= SMALLEST_CELL).then_some(all)
}

impl CellGrid {
    /// Takes the [`edges`] along x and along y.
    pub fn fitting(frame: &Frame, edges: &[Vec<usize>; 2]) -> Option<Self> {
        let find = |axis: usize| long_edges(&edges[axis], &frame[axis]);
        let (across, down) = (find(0)?, find(1)?);
        let cell = usual_strip(&across).min(usual_strip(&down));
        let found = [lines_through(&across, cell)?, lines_through(&down, cell)?];
        let cell_sides = found.each_ref().map(|lines| cell_side_of(lines));
        let along = |axis: usize| {
            let (lines, own, other) = (&found[axis], cell_sides[axis], cell_sides[1 - axis]);
            // If there are few lines, they may all be several cells apart. Then square cells are
            // the likeliest.
            let square =
                evenly_spaced(lines, other).filter(|_| lines.len() <= FEW_LINES && other < own);
            square.or_else(|| evenly_spaced(lines, own))
        };
        Some(Self([along(0)?, along(1)?]))
    }

    pub fn size(&self) -> Size {
        Size { cols: self.0[0].len() as u32 - 1, rows: self.0[1].len() as u32 - 1 }
    }

    /// The pixels along a cell's side, for x and for y.
    pub fn cell_side(&self) -> [f64; 2] {
        self.0
            .each_ref()
            .map(|lines| (lines[lines.len() - 1] - lines[0]) / (lines.len() - 1) as f64)
    }

    /// The pixel that lies that `part` of the way through a `cell`, and not beyond the outer lines.
    fn pixel(&self, axis: usize, cell: u32, part: f64) -> u32 {
        let (lines, cell) = (&self.0[axis], cell as usize);
        let place = lines[cell] + part * (lines[cell + 1] - lines[cell]);
        place.clamp(lines[0], lines[lines.len() - 1] - JUST_INSIDE) as u32
    }

    /// How many of nine pixels round the middle of `room` are ink.
    fn ink_in(&self, bitmap: &Bitmap, room: Room) -> usize {
        let places = PLACES_IN_A_CELL.iter().flat_map(|&x| {
            PLACES_IN_A_CELL.map(|y| [self.pixel(0, room.col, x), self.pixel(1, room.row, y)])
        });
        places.filter(|&place| bitmap.has_ink(place)).count()
    }

    /// How many of three short lines of pixels across that `side` of `room` meet ink.
    fn ink_beside(&self, bitmap: &Bitmap, room: Room, side: Direction) -> usize {
        let axis = usize::from(matches!(side, Direction::North | Direction::South));
        let (cell, line) =
            ([room.col, room.row], f64::from(matches!(side, Direction::East | Direction::South)));
        let sampled = self.pixel(axis, cell[axis], line - REACH_ACROSS_A_SIDE)
            ..=self.pixel(axis, cell[axis], line + REACH_ACROSS_A_SIDE);
        let meets_ink = |&part: &f64| {
            let line = self.pixel(1 - axis, cell[1 - axis], part);
            sampled.clone().any(|along| bitmap.has_ink_on(axis, along, line))
        };
        PLACES_ALONG_A_SIDE.into_iter().filter(meets_ink).count()
    }

    /// The maze, and if its walls are thin, the rooms behind the gaps in its outer wall.
    /// `None` if the cells are not plainly wall or floor.
    pub fn maze(
        &self,
        bitmap: &Bitmap,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<(Maze, Vec<Room>)>, Stopped> {
        let size = self.size();
        let each_room = || interruptible(interrupt, "room", size.rooms());
        let (mut blocks, mut unclear) = (memory::solid_maze(size)?, 0);
        for room in each_room() {
            let room = room?;
            let ink = self.ink_in(bitmap, room);
            unclear += u64::from(UNCLEAR_INK.contains(&ink));
            blocks.set_ground(
                room,
                if ink >= LEAST_INK_IN_A_WALL { Ground::Wall } else { Ground::Floor },
            );
        }
        let (mut rooms, mut gaps) = (memory::open_maze(MazeKind::Lines, size)?, Vec::new());
        let (mut open_sides, mut sides_with_lines) = (0_u64, 0_u64);
        for room in each_room() {
            let room = room?;
            for side in Direction::ALL {
                let has_line = self.ink_beside(bitmap, room, side) >= LEAST_INK_ON_A_SIDE;
                if has_line {
                    rooms.set_passage(room, side, Passage::Wall);
                } else if !size.contains(room.towards(side)) {
                    gaps.push(room);
                }
                if blocks.passage(room, side) == Passage::Open {
                    *(if has_line { &mut sides_with_lines } else { &mut open_sides }) += 1;
                }
            }
        }
        // Grid lines are between all the squares of floor. Walls are between some and not others.
        let are_walls = Fraction(sides_with_lines.min(open_sides), sides_with_lines + open_sides)
            > MOST_MISREAD;
        let walls = size.area() - blocks.floor_count();
        Ok(match are_walls {
            _ if Fraction(unclear, size.area()) > MOST_MISREAD => None,
            true => (walls <= MOST_FILLED_ROOMS).then_some((rooms, gaps)),
            false if walls == 0 => (open_sides > sides_with_lines).then_some((rooms, gaps)),
            false => (Fraction(blocks.floor_count(), size.area()) > LEAST_FLOOR)
                .then_some((blocks, Vec::new())),
        })
    }
}
