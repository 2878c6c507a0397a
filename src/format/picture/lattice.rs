//! Pictures whose edges lie on evenly spaced lines, however blurred: squares, with or without
//! grid lines, or rooms with thin walls between them.

use std::ops::Range;

use super::bitmap::{Bitmap, Frame, sample};
use crate::format::memory;
use crate::interrupt::{Interrupt, Stopped, interruptible};
use crate::maze::{Direction, Ground, Maze, MazeKind, Passage, Room, Size};

/// For x and for y, where each cell begins, and where the last one ends.
pub struct Lattice(pub [Vec<f64>; 2]);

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

/// The places of the long `edges`, and the two ends of the `range`. `None` if too many edges are short.
fn long_edges(edges: &[usize], range: &Range<u32>) -> Option<Vec<f64>> {
    // Letters, dots and ragged corners make short edges.
    let (most, total) = (*edges.iter().max()?, edges.iter().sum::<usize>());
    let long = || edges.iter().zip(range.clone()).filter(|&(&count, _)| 8 * count > most);
    let places = [range.start].into_iter().chain(long().map(|(_, place)| place)).chain([range.end]);
    (4 * long().map(|(count, _)| count).sum::<usize>() >= 3 * total)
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
    let lines = || edges.chunk_by(|before, after| 1.5 * (after - before) <= cell);
    let middles: Vec<f64> = lines().map(|line| line[0].midpoint(line[line.len() - 1])).collect();
    let are_thin = lines().all(|line| 1.5 * (line[line.len() - 1] - line[0]) <= cell);
    (are_thin && middles.len() > 1).then_some(middles)
}

fn spacings(lines: &[f64]) -> impl Iterator<Item = f64> {
    lines.windows(2).map(|two| two[1] - two[0])
}

/// The side of a cell, if the nearest two `lines` are one cell apart.
fn pitch_of(lines: &[f64]) -> f64 {
    let shortest = spacings(lines).fold(f64::MAX, f64::min);
    let singles: Vec<f64> = spacings(lines).filter(|&spacing| spacing <= 1.5 * shortest).collect();
    singles.iter().sum::<f64>() / singles.len() as f64
}

/// The `found` lines, and those between them on which no wall begins or ends.
/// `None` if two are not a whole number of cells apart.
fn evenly_spaced(found: &[f64], pitch: f64) -> Option<Vec<f64>> {
    let mut all = vec![found[0]];
    for (&start, spacing) in found.iter().zip(spacings(found)) {
        let cells = (spacing / pitch).round();
        if (spacing / pitch - cells).abs() > 0.21 {
            return None;
        }
        all.extend((1..=cells as u32).map(|cell| start + spacing * f64::from(cell) / cells));
    }
    (all.len() > 2 && pitch >= 2.5).then_some(all)
}

impl Lattice {
    /// Takes the [`edges`] along x and along y.
    pub fn fitting(frame: &Frame, edges: &[Vec<usize>; 2]) -> Option<Self> {
        let find = |axis: usize| long_edges(&edges[axis], &frame[axis]);
        let (across, down) = (find(0)?, find(1)?);
        let cell = usual_strip(&across).min(usual_strip(&down));
        let found = [lines_through(&across, cell)?, lines_through(&down, cell)?];
        let pitches = found.each_ref().map(|lines| pitch_of(lines));
        let along = |axis: usize| {
            let (lines, own, other) = (&found[axis], pitches[axis], pitches[1 - axis]);
            // A few lines may all be several cells apart. Square cells are then the likeliest.
            let square = evenly_spaced(lines, other).filter(|_| lines.len() <= 6 && other < own);
            square.or_else(|| evenly_spaced(lines, own))
        };
        Some(Self([along(0)?, along(1)?]))
    }

    pub fn size(&self) -> Size {
        Size { cols: self.0[0].len() as u32 - 1, rows: self.0[1].len() as u32 - 1 }
    }

    /// The pixels along a cell's side, for x and for y.
    pub fn pitch(&self) -> [f64; 2] {
        self.0
            .each_ref()
            .map(|lines| (lines[lines.len() - 1] - lines[0]) / (lines.len() - 1) as f64)
    }

    /// The pixel that lies that `part` of the way through a `cell`, and not beyond the outer lines.
    fn pixel(&self, axis: usize, cell: u32, part: f64) -> u32 {
        let (lines, cell) = (&self.0[axis], cell as usize);
        let place = lines[cell] + part * (lines[cell + 1] - lines[cell]);
        place.clamp(lines[0], lines[lines.len() - 1] - 0.01) as u32
    }

    /// How many of nine pixels round the middle of `room` are ink.
    fn ink_in(&self, bitmap: &Bitmap, room: Room) -> usize {
        const PARTS: [f64; 3] = [0.3, 0.5, 0.7];
        let places = PARTS
            .iter()
            .flat_map(|&x| PARTS.map(|y| [self.pixel(0, room.col, x), self.pixel(1, room.row, y)]));
        places.filter(|&place| bitmap.has_ink(place)).count()
    }

    /// How many of three short probes through that `side` of `room` meet ink.
    fn ink_beside(&self, bitmap: &Bitmap, room: Room, side: Direction) -> usize {
        let axis = usize::from(matches!(side, Direction::North | Direction::South));
        let (cell, line) =
            ([room.col, room.row], f64::from(matches!(side, Direction::East | Direction::South)));
        let probe =
            self.pixel(axis, cell[axis], line - 0.2)..=self.pixel(axis, cell[axis], line + 0.2);
        let meets_ink = |&part: &f64| {
            let line = self.pixel(1 - axis, cell[1 - axis], part);
            probe.clone().any(|along| bitmap.has_ink_on(axis, along, line))
        };
        [0.35, 0.5, 0.65].into_iter().filter(meets_ink).count()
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
            unclear += u64::from((3..=6).contains(&ink));
            blocks.set_ground(room, if ink > 4 { Ground::Wall } else { Ground::Floor });
        }
        let (mut rooms, mut gaps) = (memory::open_maze(MazeKind::Lines, size)?, Vec::new());
        let (mut open_sides, mut ruled_sides) = (0_u64, 0_u64);
        for room in each_room() {
            let room = room?;
            for side in Direction::ALL {
                let is_ruled = self.ink_beside(bitmap, room, side) >= 2;
                if is_ruled {
                    rooms.set_passage(room, side, Passage::Wall);
                } else if !size.contains(room.towards(side)) {
                    gaps.push(room);
                }
                if blocks.passage(room, side) == Passage::Open {
                    *(if is_ruled { &mut ruled_sides } else { &mut open_sides }) += 1;
                }
            }
        }
        // Grid lines part every two squares of floor, or none. Walls part some.
        let are_walls = 30 * ruled_sides.min(open_sides) > ruled_sides + open_sides;
        let walls = size.area() - blocks.floor_count();
        Ok(match are_walls {
            _ if 30 * unclear > size.area() => None,
            true => (walls <= 2).then_some((rooms, gaps)),
            false if walls == 0 => (open_sides > ruled_sides).then_some((rooms, gaps)),
            false => (10 * blocks.floor_count() > size.area()).then_some((blocks, Vec::new())),
        })
    }
}
