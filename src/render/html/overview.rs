//! A large maze as dots, which a script paints on a canvas.

use std::iter;

use maud::{Markup, html};

use super::grid::{self, Board, ROOM};
use super::words::class_of;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Size;
use crate::maze::floor_plan::FloorPlan;
use crate::report::{Dots, Grid};

/// About as many as a screen has pixels for a maze.
const MOST_DOTS: Size = Size { cols: 640, rows: 640 };
/// More rings would hide the maze.
const MOST_RINGS: usize = 24;

/// The dots of the maze that was drawn last, without its search. They take most of the time.
#[derive(Default)]
pub struct DotCache(Option<Dots>);

/// The markup with its empty canvas, and the number of each dot, row by row.
pub fn draw(
    board: &Board,
    grid: &Grid,
    DotCache(cache): &mut DotCache,
    interrupt: &dyn Interrupt,
) -> Result<(Markup, Vec<u8>), Stopped> {
    cache.take_if(|dots| !dots.is_of(&grid.maze));
    let maze_alone = cache.get_or_insert_with(|| {
        Dots::for_animation(&grid.maze, Dots::size_within(&grid.maze, MOST_DOTS))
    });
    let dots = grid.drawn_on(maze_alone.clone(), interrupt)?;
    let rings = html! {
        @for (place, cell) in dots.letters.iter().rev().take(MOST_RINGS).rev() {
            @if let Some(room) = Dots::room_at(&grid.maze, dots.size, *place) { (board.ring(room, &class_of(cell.style))) }
        }
    };
    // A wall between rooms has a dot of its own, so the outer wall lies a little outside the rooms.
    let outside = if FloorPlan(&grid.maze).has_thin_walls() { f64::from(ROOM) / 4.0 } else { 0.0 };
    let length = |rooms: u32| f64::from(rooms * ROOM) + 2.0 * outside;
    let (size, start) = (grid.maze.size(), f64::from(board.margin()) - outside);
    let canvas = html! {
        canvas width=(dots.size.cols) height=(dots.size.rows)
            style={ "--start:" (start) ";--across:" (length(size.cols)) ";--down:" (length(size.rows)) } {}
    };
    let markup = board.frame(&grid::description(grid, iter::empty()), &rings, &canvas);
    Ok((markup, dots.dots.iter().map(|dot| dot.number()).collect()))
}
