//! Finding pictures of the maze in an output.

use std::collections::HashMap;
use std::hash::Hash;

use crate::check::answer_key::AnswerKey;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room};

const WALLS: &str = "#█▓■▒%@XW+*|1";
const SEPARATORS: [char; 9] = [' ', '\t', ',', ';', '|', '[', ']', '\'', '"'];

/// What a picture shows in each room, walls included, in reading order.
pub struct PrintedGrid<'a> {
    pub cells: Vec<(Room, &'a str)>,
    pub wall: Option<&'a str>,
    /// Whether any floor is a space, be it only between rooms.
    pub has_spaces: bool,
}

pub enum GridSighting<'a> {
    OfThisMaze(PrintedGrid<'a>),
    OfAnotherMaze,
    None,
}

/// A way in which a row's cells may be laid out on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowStyle {
    Packed,
    Indented,
    Separated,
    /// Two characters to a cell, which may be a space.
    Doubled,
    /// Walls between posts, as in `+--+`.
    Drawn,
}

/// Finds the last picture of the maze, and blanks every line of every grid so that it is not read as words.
pub fn take_last<'a>(key: &AnswerKey, lines: &mut [&'a str]) -> GridSighting<'a> {
    let maze = key.maze();
    let (width, height) = picture_size(maze);
    let (mut found, mut end, mut run) = (GridSighting::None, lines.len(), 0);
    for start in (0..lines.len()).rev() {
        run = if could_be_row(lines[start], width) { run + 1 } else { 0 };
        let window = start..start + height;
        if run < height || window.end > end {
            continue;
        }
        let styles = [
            RowStyle::Packed,
            RowStyle::Indented,
            RowStyle::Separated,
            RowStyle::Doubled,
            RowStyle::Drawn,
        ];
        let Some(grid) =
            styles.into_iter().find_map(|style| read(maze, &lines[window.clone()], style))
        else {
            continue;
        };
        if matches!(found, GridSighting::None) {
            found = GridSighting::OfThisMaze(grid);
        }
        lines[window].fill("");
        end = start;
        // A maze that is echoed may bring its header along.
        if let Some(above) = start.checked_sub(1).filter(|&above| is_header(lines[above], maze)) {
            lines[above] = "";
        }
    }
    let is_drawn = |line: &&str| {
        line.len() > 2
            && line.contains(['#', '█', '%', '@'])
            && !line.contains(char::is_numeric)
            && !has_word(line)
    };
    let is_grid =
        |two: &[&str]| two.iter().all(is_drawn) && two[0].chars().count() == two[1].chars().count();
    if matches!(found, GridSighting::None) && lines.windows(2).any(is_grid) {
        return GridSighting::OfAnotherMaze;
    }
    found
}

fn is_header(line: &str, maze: &Maze) -> bool {
    let numbers: Vec<u32> = line.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    numbers == [maze.size().cols, maze.size().rows]
        || numbers == [maze.size().rows, maze.size().cols]
}

/// Walls between rooms take a cell of their own.
fn picture_size(maze: &Maze) -> (usize, usize) {
    let side = |rooms: u32| {
        if maze.kind() == MazeKind::Blocks { rooms as usize } else { 2 * rooms as usize + 1 }
    };
    (side(maze.size().cols), side(maze.size().rows))
}

fn has_word(line: &str) -> bool {
    let is_wordy = |run: &[u8]| {
        run.len() > 2
            && run
                .iter()
                .filter(|letter| !b"xXoOvVsSeEgGwWpP".contains(letter))
                .collect::<Vec<_>>()
                .windows(2)
                .any(|two| two[0] != two[1])
    };
    line.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(is_wordy)
}

fn could_be_row(line: &str, width: usize) -> bool {
    // Where space is floor a row may be short, but then it has no rooms or numbers in it.
    let is_short = line.len() < width;
    !(is_short && line.bytes().any(|byte| byte.is_ascii_digit())
        || line.contains('(')
        || has_word(line)
        || is_rooms(line))
}

/// In a tiny maze, `1,2` or `r1c2` is as wide as a row.
fn is_rooms(line: &str) -> bool {
    let is_room = |word: &str| {
        let pair = word.split_once(',').or_else(|| word.strip_prefix('r')?.split_once('c'));
        pair.is_some_and(|(a, b)| a.parse::<i64>().is_ok() && b.parse::<i64>().is_ok())
    };
    line.split_whitespace().any(is_room)
}

/// The cells of `line`, with a space for each that was trimmed off its end.
fn cells(line: &str, style: RowStyle, width: usize) -> Option<Vec<&str>> {
    let line = line.trim_end();
    let mut cells: Vec<&str> = match style {
        RowStyle::Packed => line.matches(|_| true).collect(),
        RowStyle::Indented => line.trim_start().matches(|_| true).collect(),
        RowStyle::Separated => line.split(SEPARATORS).filter(|cell| !cell.is_empty()).collect(),
        RowStyle::Doubled => {
            let all: Vec<&str> = line.matches(|_| true).collect();
            let is_doubled = all.chunks_exact(2).all(|two| two[1] == " " || two[1] == two[0]);
            is_doubled.then(|| all.into_iter().step_by(2).collect())?
        }
        RowStyle::Drawn => {
            let pitch = (line.len().checked_sub(1)? / (width / 2).max(1)).max(2);
            let cut = |cell: usize| (cell / 2 * pitch + cell % 2).min(line.len());
            let cell = |cell: usize| match line.get(cut(cell)..cut(cell + 1))?.trim() {
                "" => Some(" "),
                wall if wall.contains(['-', '|'])
                    || cell.is_multiple_of(2) && "+o".contains(wall) =>
                {
                    Some("#")
                }
                mark => Some(mark),
            };
            (0..width).map(cell).collect::<Option<_>>()?
        }
    };
    let may_pad = matches!(style, RowStyle::Packed | RowStyle::Doubled);
    (cells.len() == width || may_pad && cells.len() < width).then(|| {
        cells.resize(width, " ");
        cells
    })
}

/// What a cell of the picture stands for.
struct Spot {
    /// `None` between rooms.
    room: Option<Room>,
    is_wall: bool,
}

fn spot(maze: &Maze, row: u32, col: u32) -> Spot {
    if maze.kind() == MazeKind::Blocks {
        let room = Room::new(row, col);
        return Spot { room: Some(room), is_wall: !maze.is_floor(room) };
    }
    let room = Room::new(row / 2, col / 2);
    let is_wall = |side| !maze.size().contains(room) || maze.passage(room, side) == Passage::Wall;
    match (row % 2, col % 2) {
        (1, 1) => Spot { room: Some(room), is_wall: false },
        (0, 1) => Spot { room: None, is_wall: is_wall(Direction::North) },
        (1, 0) => Spot { room: None, is_wall: is_wall(Direction::West) },
        _ => Spot { room: None, is_wall: true },
    }
}

fn commonest<T: Copy + Ord + Hash>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(item, count)| (count, item)).map(|(item, _)| item)
}

/// Reads `lines` as a picture of `maze`, if its walls are where the maze's are.
fn read<'a>(maze: &Maze, lines: &[&'a str], style: RowStyle) -> Option<PrintedGrid<'a>> {
    let width = picture_size(maze).0;
    let has_brackets = lines[0].contains('[');
    if style == RowStyle::Drawn && maze.kind() == MazeKind::Blocks
        || has_brackets && style != RowStyle::Separated
    {
        return None;
    }
    let (mut cells_found, mut on_walls, mut on_floor) = (Vec::new(), Vec::new(), Vec::new());
    for (line, row) in lines.iter().zip(0..) {
        for (cell, col) in cells(line, style, width)?.into_iter().zip(0..) {
            let Spot { room, is_wall } = spot(maze, row, col);
            // No search turns a wall into blank floor. Gaps in a drawing's outer wall are allowed.
            if is_wall && (cell == " " || cell == ".") && (room.is_some() || on_walls.is_empty()) {
                return None;
            }
            let is_end =
                room.is_some_and(|room| maze.entrance() == Some(room) || maze.is_exit(room));
            if is_wall {
                on_walls.push(cell)
            } else if !is_end {
                on_floor.push(cell)
            }
            cells_found.extend(room.map(|room| (room, cell)));
        }
    }
    let is_wall_only = |cell: &&str| !on_floor.contains(cell);
    let wall = commonest(on_walls.iter().copied().filter(|cell| WALLS.contains(cell)))
        .filter(is_wall_only);
    let wall = wall.or_else(|| commonest(on_walls.iter().copied()).filter(is_wall_only));
    let is_match = match wall {
        Some(wall) => on_walls.iter().filter(|&&cell| cell == wall).count() * 4 >= on_walls.len(),
        // With no walls to go by, it must at least be full width and have no wall of its own.
        None => {
            on_walls.is_empty()
                && !on_floor.contains(&"#")
                && lines.iter().all(|line| line.len() >= width && !line.contains(','))
        }
    };
    is_match.then_some(PrintedGrid {
        cells: cells_found,
        wall,
        has_spaces: on_floor.contains(&" "),
    })
}
