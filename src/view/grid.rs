//! The bare grid of `#.o*x`.

use super::{Line, Screen, Style};
use crate::long_work;
use crate::maze::{Cost, Direction, Maze, MazeKind, Passage, Room};
use crate::search::{Progress, Search};

/// The whole maze, a character a room. Walls between rooms become blocks of their own.
pub fn bare<'a>(maze: &'a Maze, search: Option<&'a Search>) -> impl Iterator<Item = String> {
    let is_explored =
        move |room| search.is_some_and(|search| search.progress(room) == Progress::Explored);
    let symbol = move |room: Room| match room {
        _ if !maze.is_floor(room) => '#',
        _ if maze.entrance() == Some(room) => 'o',
        _ if maze.is_exit(room) => '*',
        _ if is_explored(room) => 'x',
        _ if maze.cost(room).is_rough() => maze.cost(room).digit(),
        _ => '.',
    };
    let between = move |room: Room, side: Direction| match maze.passage(room, side) {
        Passage::Wall => '#',
        _ if is_explored(room) && is_explored(room.towards(side)) => 'x',
        _ => '.',
    };
    let size = maze.size();
    let rooms = move |row: u32| (0..size.cols).map(move |col| Room::new(row, col));
    let height = if maze.kind() == MazeKind::Blocks { size.rows } else { 2 * size.rows + 1 };
    (0..height).inspect(|&line| long_work::heed("row", line.into())).map(move |line| {
        match (maze.kind(), line % 2) {
            (MazeKind::Blocks, _) => rooms(line).map(symbol).collect(),
            _ if line + 1 == height => "#".repeat(2 * size.cols as usize + 1),
            (_, 0) => rooms(line / 2)
                .flat_map(|room| ['#', between(room, Direction::North)])
                .chain(['#'])
                .collect(),
            _ => rooms(line / 2)
                .flat_map(|room| [between(room, Direction::West), symbol(room)])
                .chain(['#'])
                .collect(),
        }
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
