//! From the pixels of one tone to a maze whose walls have that tone.

use super::bitmap::{Bitmap, Frame, sample};
use super::cell_grid::{self, CellGrid};
use super::frame;
use crate::format::memory;
use crate::format::numbers::gcd;
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Stopped, check_interrupt};
use crate::maze::{Maze, MazeKind, Room, Size};

/// A maze may be inside axes, which are inside a window, so this many frames are tried.
const MOST_FRAMES: usize = 3;
/// Edges do not all fall on multiples of this many pixels by chance.
const SURE_SCALE: u32 = 4;
/// If exact squares fit too, a cell must be this many squares wide to be the better reading.
const LEAST_SQUARES_IN_A_CELL: f64 = 3.0;
/// A maze of blocks with fewer rooms than 5x5 fits by chance more easily.
const FEWEST_ROOMS_TO_TRUST: u64 = 25;
/// So the cells of such a small maze must be wider.
const LEAST_SQUARES_IN_A_SMALL_MAZE: f64 = 5.0;
/// A cell is square if its width and height differ by less than half a pixel.
const MOST_OUT_OF_SQUARE: f64 = 0.5;
/// A marker in a gap may stick out of the maze by this part of a room.
const MOST_OUTSIDE: f64 = 0.25;
/// In a maze, a row crosses many corridors that are one room wide. At a wrong scale it crosses few.
const LEAST_NARROW_CORRIDORS: Fraction = Fraction(1, 5);

/// A maze without its ends, and where its rooms lie in the picture.
pub struct Rooms {
    pub maze: Maze,
    /// Where its walls are thin, the rooms behind the gaps in its outer wall.
    pub gaps: Vec<Room>,
    pub frame: Frame,
    cell_grid: Option<CellGrid>,
}

impl Rooms {
    /// `None` if the picture is not regular. If its pixels `may_be_rooms`, they need no other
    /// evidence.
    pub fn find(
        bitmap: &Bitmap,
        is_sharp: bool,
        may_be_rooms: bool,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Self>, Stopped> {
        let walled = frame::inside_outer_wall(bitmap, &bitmap.frame());
        let outermost = walled.clone().unwrap_or(bitmap.frame());
        let frames =
            std::iter::successors(Some(outermost), |outer| frame::inside_decoration(bitmap, outer));
        for frame in frames.take(MOST_FRAMES) {
            let edges = [0, 1].map(|axis| cell_grid::edges(bitmap, &frame, axis));
            let scale = exact_scale(&edges);
            let is_exact = scale >= SURE_SCALE
                || is_sharp && (may_be_rooms || has_narrow_corridors(bitmap, &frame, scale));
            let on_cell_grid =
                Self::on_cell_grid(bitmap, &frame, &edges, interrupt)?.filter(|rooms| {
                    // An open field with a few walls may fit larger cells by chance.
                    let [width, height] = rooms.cell_side();
                    let is_small = rooms.maze.kind() == MazeKind::Blocks
                        && rooms.maze.size().area() < FEWEST_ROOMS_TO_TRUST;
                    let least = if is_small {
                        LEAST_SQUARES_IN_A_SMALL_MAZE
                    } else {
                        LEAST_SQUARES_IN_A_CELL
                    };
                    let is_coarse = (width - height).abs() < MOST_OUT_OF_SQUARE
                        && width >= least * f64::from(scale);
                    !is_exact || is_coarse && (scale > 1 || walled.is_some())
                });
            if on_cell_grid.is_some() {
                return Ok(on_cell_grid);
            } else if is_exact {
                return Self::of_squares(bitmap, frame, scale, interrupt).map(Some);
            }
        }
        Ok(None)
    }

    fn on_cell_grid(
        bitmap: &Bitmap,
        frame: &Frame,
        edges: &[Vec<usize>; 2],
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Self>, Stopped> {
        let Some(cell_grid) = CellGrid::fitting(frame, edges) else { return Ok(None) };
        let found = cell_grid.maze(bitmap, interrupt)?;
        Ok(found.map(|(maze, gaps)| Self {
            maze,
            gaps,
            frame: frame.clone(),
            cell_grid: Some(cell_grid),
        }))
    }

    /// A room for each square of `scale` pixels.
    pub fn of_squares(
        bitmap: &Bitmap,
        frame: Frame,
        scale: u32,
        interrupt: &dyn Interrupt,
    ) -> Result<Self, Stopped> {
        let [cols, rows] = frame.each_ref().map(|range| range.len() as u32 / scale);
        let middle = |axis: usize, square: u32| frame[axis].start + square * scale + scale / 2;
        let (mut maze, mut walls) = (memory::solid_maze(Size { cols, rows })?, Vec::new());
        for row in 0..rows {
            check_interrupt(interrupt, "row", row.into())?;
            walls.clear();
            walls.extend(
                (0..cols).map(|col| u8::from(bitmap.has_ink([middle(0, col), middle(1, row)]))),
            );
            maze.floor_mut().set_row(row, &walls, 1);
        }
        Ok(Self { maze, gaps: Vec::new(), frame, cell_grid: None })
    }

    /// The pixels along a room's side, for x and for y.
    pub fn cell_side(&self) -> [f64; 2] {
        let exact = self.frame[0].len() as f64 / f64::from(self.maze.size().cols);
        self.cell_grid.as_ref().map_or([exact; 2], CellGrid::cell_side)
    }

    /// The room at a pixel, or the nearest if the pixel is just outside the maze.
    pub fn room_at(&self, place: [u32; 2]) -> Option<Room> {
        let (size, cell_side) = (self.maze.size(), self.cell_side());
        let cell = |axis: usize, count: u32| {
            let start = self
                .cell_grid
                .as_ref()
                .map_or(self.frame[axis].start.into(), |lines| lines.0[axis][0]);
            // The middle of a pixel is half a pixel from its corner.
            let cells = (f64::from(place[axis]) + 0.5 - start) / cell_side[axis];
            (-MOST_OUTSIDE..f64::from(count) + MOST_OUTSIDE)
                .contains(&cells)
                .then(|| (cells as u32).min(count - 1))
        };
        Some(Room { row: cell(1, size.rows)?, col: cell(0, size.cols)? })
    }
}

/// The largest side of a square on whose edges every change of tone falls.
fn exact_scale(edges: &[Vec<usize>; 2]) -> u32 {
    let of_axis = |axis: usize| {
        let places = edges[axis].iter().enumerate().filter(|&(_, &count)| count > 0);
        places.map(|(place, _)| place).fold(edges[axis].len(), gcd)
    };
    gcd(of_axis(0), of_axis(1)) as u32
}

/// Whether many of the corridors that a row crosses are one square of `scale` pixels wide.
fn has_narrow_corridors(bitmap: &Bitmap, frame: &Frame, scale: u32) -> bool {
    let (mut corridors, mut narrow) = (0_usize, 0);
    for y in sample(&frame[1]) {
        let row: Vec<bool> = frame[0].clone().map(|x| bitmap.has_ink([x, y])).collect();
        for corridor in row.split(|&is_ink| is_ink).filter(|run| !run.is_empty()) {
            corridors += 1;
            narrow += usize::from(corridor.len() == scale as usize);
        }
    }
    Fraction::of(narrow, corridors) > LEAST_NARROW_CORRIDORS
}
