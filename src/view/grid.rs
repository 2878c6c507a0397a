//! The bare grid of `#.o*x`.

use super::{Line, Screen, Style};
use crate::long_work;
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Cost, Maze, Room, Size};
use crate::search::{Progress, Search};

/// The whole maze, a character a room. Walls between rooms become blocks of their own.
pub fn bare<'a>(maze: &'a Maze, search: Option<&'a Search>) -> impl Iterator<Item = String> {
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
    (0..rows).map(move |row| {
        long_work::heed("row", row.into());
        (0..cols).map(|col| of_square(Square::new(row, col))).collect()
    })
}

/// A row of the bare grid, in colour if the screen has it.
pub fn bare_line(row: &str, screen: Screen) -> Line {
    let mut line = Line::rigid();
    if !screen.colour {
        return line.then(row);
    }
    for symbol in row.matches(|_| true) {
        let style = match symbol {
            "#" => Style::Strong,
            "o" => Style::Entrance,
            "*" => Style::Exit,
            "x" => Style::Explored,
            _ => Cost::parse(symbol).map_or(Style::Floor, Style::Rough),
        };
        line.push(style, symbol);
    }
    line
}
