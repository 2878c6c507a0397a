//! The maze files that mazesh writes. They are read back with no guess.

use super::census::Census;
use super::reader::Reading;
use super::source::{Failure, Source, checked_size};
use super::{blocks, cost_lines, drawing, ends, memory, records};
use crate::interrupt::Stopped;
use crate::maze::{Cost, Maze, MazeKind, Room, Size};
use crate::text;

// Lines that keep a grid from being taken for one in other symbols, or with other ends.
const NO_GAP_IS_AN_END: &str = "entrance=o exit=*";
const ENTRANCE_IS_AN_EXIT: &str = "wall=# entrance=o exit=o*";
const STARS_ARE_EXITS: &str = "wall=# exit=*";

/// The maze as text that reads back as the same maze.
pub fn write_maze(maze: &Maze) -> String {
    let text = match maze.kind() {
        MazeKind::Blocks => write_grid(maze),
        MazeKind::Lines => drawing::write(maze),
        MazeKind::Keys => records::write(maze),
    };
    text + &cost_lines::write(maze, |room| !shows_cost_of(maze, room))
}

/// The name of the format that [`write_maze`] uses.
pub fn format_name(maze: &Maze) -> &'static str {
    match maze.kind() {
        MazeKind::Blocks => blocks::GRID.name,
        MazeKind::Lines => drawing::DRAWING.name,
        MazeKind::Keys => records::RECORDS.name,
    }
}

/// Reads what [`write_maze`] has written in the format of that name.
pub fn read(source: &Source<'_>, format: &str, text: &str) -> Result<Option<Maze>, Failure> {
    let (text, costs) = cost_lines::split_off(source, text)?;
    let maze = match format {
        _ if format == blocks::GRID.name => read_grid(source, text)?.map(|(maze, _)| maze),
        _ if format == drawing::DRAWING.name => Some(drawing::read_own(source, text)?),
        _ if format == records::RECORDS.name => {
            Some(records::read_records(&mut source.quiet(), text)?.maze)
        }
        _ => None,
    };
    maze.map(|mut maze| cost_lines::read_into(&mut maze, source, costs).map(|()| maze)).transpose()
}

/// The maze in `text`, if that is a grid just as [`write_maze`] would write it.
pub fn recognise(source: &mut Source<'_>, text: &str) -> Result<Option<Reading>, Stopped> {
    let Some((maze, legend)) = read_grid(source, text)? else { return Ok(None) };
    let is_ours = legend == legend_lines(&maze).into_iter().flatten().collect::<Vec<_>>()
        && (!maze.has_costs() || has_digits(&maze));
    let title = if maze.has_costs() { blocks::PLAIN_WITH_COSTS.title } else { blocks::PLAIN.title };
    Ok(is_ours.then(|| {
        ends::warn_of_several_exits(source, &maze);
        Reading::new(maze, title)
    }))
}

/// Only a grid that marks two ends has digits for its costs, since elsewhere 2 and 3 are ends.
fn has_digits(maze: &Maze) -> bool {
    maze.kind() == MazeKind::Blocks
        && maze.entrance().is_some_and(|entrance| !maze.is_exit(entrance))
        && maze.exits().len() > 0
}

fn shows_cost_of(maze: &Maze, room: Room) -> bool {
    maze.cost(room).is_rough() && has_digits(maze) && !maze.is_end(room)
}

/// The line above the size and the line below it, where they are needed.
fn legend_lines(maze: &Maze) -> [Option<&'static str>; 2] {
    let (mut census, exits) = (Census::default(), maze.exits().len() as u64);
    census.add('#', maze.size().area() - maze.floor_count());
    census.add('*', exits);
    census.add('.', maze.size().area() - census.total());
    let below = match maze.entrance() {
        Some(entrance) if maze.is_exit(entrance) => Some(ENTRANCE_IS_AN_EXIT),
        _ => census.has_too_many_stars().then_some(STARS_ARE_EXITS),
    };
    [ends::would_take_gaps(maze).then_some(NO_GAP_IS_AN_END), below]
}

fn write_grid(maze: &Maze) -> String {
    let Size { cols, rows } = maze.size();
    let length = (cols as usize + 1) * rows as usize + 100;
    let (mut grid, [above, below]) = (String::with_capacity(length), legend_lines(maze));
    for line in [above, Some(&format!("{cols} {rows}")), below].into_iter().flatten() {
        grid.extend([line, "\n"]);
    }
    for row in 0..rows {
        grid.extend((0..cols).map(|col| match (Room { row, col }) {
            room if !maze.is_floor(room) => '#',
            room if maze.entrance() == Some(room) => 'o',
            room if maze.is_exit(room) => '*',
            room if shows_cost_of(maze, room) => maze.cost(room).digit(),
            _ => '.',
        }));
        grid.push('\n');
    }
    grid
}

/// The maze and its legend lines, if `text` is nothing but those, a size and the rows.
fn read_grid<'a>(
    source: &Source<'_>,
    text: &'a str,
) -> Result<Option<(Maze, Vec<&'a str>)>, Stopped> {
    let mut lines = text::lines(text).map(str::trim).filter(|line| !line.is_empty()).peekable();
    let above = lines.next_if_eq(&NO_GAP_IS_AN_END);
    let size = lines.next().and_then(size_on).filter(|size| size.area() <= text.len() as u64);
    let Some(size) = size else { return Ok(None) };
    let below = lines.next_if(|line| [ENTRANCE_IS_AN_EXIT, STARS_ARE_EXITS].contains(line));
    let (mut maze, mut rows) = (memory::solid_maze(size)?, source.interruptible(lines));
    for row in 0..size.rows {
        match rows.next().transpose()? {
            Some(line) if read_row(&mut maze, row, line.as_bytes())? => {}
            _ => return Ok(None),
        }
    }
    if below == Some(ENTRANCE_IS_AN_EXIT) {
        let Some(entrance) = maze.entrance() else { return Ok(None) };
        maze.add_exit(entrance);
    }
    let has_more_lines = rows.next().transpose()?.is_some();
    Ok((!has_more_lines).then(|| (maze, above.into_iter().chain(below).collect())))
}

fn size_on(line: &str) -> Option<Size> {
    let (cols, rows) = line.split_once(' ')?;
    checked_size(MazeKind::Blocks, cols.parse().ok()?, rows.parse().ok()?).ok()
}

/// Puts the `symbols` into that `row` of the maze. It gives `false` if mazesh writes no such row.
fn read_row(maze: &mut Maze, row: u32, symbols: &[u8]) -> Result<bool, Stopped> {
    if symbols.len() != maze.size().cols as usize {
        return Ok(false);
    }
    maze.floor_mut().set_row(row, symbols, b'#');
    // `fold` is faster than `all` here, because the compiler makes it test many bytes at once.
    if symbols.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b'#' | b'.')) {
        return Ok(true);
    }
    for (&symbol, room) in symbols.iter().zip((0..).map(|col| Room { row, col })) {
        match symbol {
            b'#' | b'.' => {}
            b'o' if maze.entrance().is_none() => maze.set_entrance(room),
            b'*' => maze.add_exit(room),
            b'2'..=b'9' if let Some(cost) = Cost::of_digit(symbol.into()) => {
                memory::set_cost(maze, room, cost)?;
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}
