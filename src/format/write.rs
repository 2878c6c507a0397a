//! Mazes and searches as the lines of a file.

use super::SavedPosition;
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Room, Size};
use crate::search::{Progress, Search};

/// The whole maze, a character a room. Walls between rooms become blocks of their own.
pub fn explored_lines<'a>(
    maze: &'a Maze,
    search: Option<&'a Search>,
) -> impl Iterator<Item = String> {
    let is_explored =
        move |room| search.is_some_and(|search| search.progress(room) == Progress::Explored);
    let symbol = move |room: Room| match room {
        _ if maze.entrance() == Some(room) => 'o',
        _ if maze.is_exit(room) => '*',
        _ if is_explored(room) => 'x',
        _ if maze.cost(room).is_rough() => maze.cost(room).digit(),
        _ => '.',
    };
    let plan = FloorPlan(maze);
    let of_square = move |square: Square| match plan.ground(square) {
        Ground::Wall => '#',
        Ground::Room(room) => symbol(room),
        Ground::Opening(one, other) if is_explored(one) && is_explored(other) => 'x',
        Ground::Opening(..) => '.',
    };
    let Size { cols, rows } = plan.size();
    (0..rows).map(move |row| (0..cols).map(|col| of_square(Square { row, col })).collect())
}

fn lines_of(text: String) -> impl Iterator<Item = String> {
    text.lines().map(str::to_owned).collect::<Vec<_>>().into_iter()
}

/// The maze as `save maze` writes it.
pub fn maze_lines(maze: &Maze) -> impl Iterator<Item = String> {
    lines_of(super::write_maze(maze))
}

/// The maze as numbers with commas between them.
pub fn matrix_lines(maze: &Maze) -> impl Iterator<Item = String> {
    lines_of(super::write_matrix(maze))
}

/// A saved search.
pub fn saved_search_lines<'a>(
    maze: &'a Maze,
    position: &SavedPosition,
) -> impl Iterator<Item = String> + use<'a> {
    lines_of(super::write_search(maze, position))
}
