//! Mazes that are a little smaller, or a little plainer, than a given one.

use std::ops::Range;

use super::course::Scope;
use crate::grade::test::shrink::places;
use crate::maze::{Cost, Ground, Maze, Room, Size};

/// Each try is a run of the program, so walls and costs are removed one by one only up to this
/// many.
const FEW: usize = 12;

/// Some rows, or some columns, that lie side by side.
type Band = Range<usize>;

/// `maze` without that many rows or columns. The smallest cut may take walls or costs instead.
pub fn of(maze: &Maze, length: usize, scope: &Scope) -> Vec<Maze> {
    let margin = scope.margin() as usize;
    let bands = |count: u32| places(margin..count as usize - margin, length).into_iter();
    let (rows, cols) = (bands(maze.size().rows), bands(maze.size().cols));
    let pairs: Vec<(Band, Band)> = if scope.is_square {
        rows.clone().zip(cols.clone()).chain(rows.zip(cols.rev())).collect()
    } else {
        rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect()
    };
    let mut mazes: Vec<Maze> =
        pairs.iter().filter_map(|(rows, cols)| without(maze, rows, cols, scope)).collect();
    if length == 1 {
        let size = maze.size();
        let may_go =
            |&room: &Room| !(maze.is_floor(room) || scope.is_walled && size.is_on_border(room));
        mazes.extend(with_plain_floor(
            maze,
            size.rooms().filter(|&room| maze.cost(room).is_costly()).collect(),
        ));
        mazes.extend(with_plain_floor(maze, size.rooms().filter(may_go).collect()));
    }
    mazes.retain(|maze| scope.allows(maze));
    mazes
}

/// An end that was in a band moves to the nearest row or column that is left.
fn without(maze: &Maze, rows: &Band, cols: &Band, scope: &Scope) -> Option<Maze> {
    let old = maze.size();
    let size = Size { cols: old.cols - cols.len() as u32, rows: old.rows - rows.len() as u32 };
    if size.cols.min(size.rows) <= 2 * scope.margin() {
        return None;
    }
    let moved = |index: u32, band: &Band, count: u32| match index as usize {
        before if before < band.start => index,
        after if after >= band.end => index - band.len() as u32,
        _ => (band.start as u32).min(count - 1 - scope.margin()),
    };
    let moved = |room: Room| Room {
        row: moved(room.row, rows, size.rows),
        col: moved(room.col, cols, size.cols),
    };
    let is_kept =
        |room: &Room| !rows.contains(&(room.row as usize)) && !cols.contains(&(room.col as usize));

    let mut smaller = Maze::solid(size);
    for room in old.rooms().filter(is_kept).filter(|&room| maze.is_floor(room)) {
        smaller.set_ground(moved(room), Ground::Floor);
        smaller.set_cost(moved(room), maze.cost(room));
    }
    let (entrance, exit) =
        scope.ends_like((moved(maze.entrance()?), moved(maze.exits().next()?)), size);
    smaller.place_ends(entrance, exit);
    smaller.set_cost(entrance, Cost::PLAIN);
    smaller.set_cost(exit, Cost::PLAIN);
    (entrance != exit).then_some(smaller)
}

/// `maze` with plain floor in all those `rooms`, and in each of them alone.
fn with_plain_floor(maze: &Maze, rooms: Vec<Room>) -> Vec<Maze> {
    let all_at_once = (rooms.len() > 1).then_some(&rooms[..]);
    let one_by_one = rooms.chunks(1).filter(|_| rooms.len() <= FEW);
    let with_floor_in = |rooms: &[Room]| {
        let mut plainer = maze.clone();
        for &room in rooms {
            plainer.set_ground(room, Ground::Floor);
            plainer.set_cost(room, Cost::PLAIN);
        }
        plainer
    };
    all_at_once.into_iter().chain(one_by_one).map(with_floor_in).collect()
}
