//! The maze files that mazesh writes. They are read back with no guess.

use std::collections::BTreeSet;
use std::iter;

use super::reader::Reading;
use super::source::{Failure, Source, checked_size};
use super::symbol_counts::SymbolCounts;
use super::write::Cells;
use super::{blocks, cost_lines, drawing, ends, memory, records};
use crate::interrupt::Stopped;
use crate::maze::{Cost, Maze, MazeKind, Room, Size};
use crate::text;

// mazesh adds one of these legend lines where a reader could mistake the symbols or the ends.
const NO_GAP_IS_AN_END: &str = "entrance=o exit=*";
const ENTRANCE_IS_AN_EXIT: &str = "wall=# entrance=o exit=o*";
const STARS_ARE_EXITS: &str = "wall=# exit=*";

type Boxed<'a, T> = Box<dyn Iterator<Item = T> + 'a>;

/// The lines of a file that loads as the same maze. Each is made only when it is asked for.
pub fn maze_lines(maze: &Maze) -> impl Iterator<Item = String> {
    let lines: Boxed<'_, String> = match maze.kind() {
        MazeKind::Blocks => Box::new(header_and_rows(maze)),
        MazeKind::Lines => Box::new(drawing::lines(maze)),
        MazeKind::Keys => Box::new(records::lines(maze)),
    };
    lines.chain(cost_lines::lines(maze, rooms_with_hidden_costs(maze)))
}

/// All the [`maze_lines`] as one text.
pub fn write_maze(maze: &Maze) -> String {
    maze_lines(maze).map(|line| line + "\n").collect()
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

/// Whether the rows show costs as digits. That needs both ends, or a 2 and a 3 would be read as the
/// ends.
fn has_digits(maze: &Maze) -> bool {
    maze.kind() == MazeKind::Blocks
        && maze.entrance().is_some_and(|entrance| !maze.is_exit(entrance))
        && maze.exits().len() > 0
}

/// The rooms whose cost the rows do not show, in reading order.
fn rooms_with_hidden_costs(maze: &Maze) -> Boxed<'_, Room> {
    if !maze.has_costs() {
        Box::new(iter::empty())
    } else if has_digits(maze) {
        Box::new(maze.exits().chain(maze.entrance()).collect::<BTreeSet<_>>().into_iter())
    } else {
        Box::new(maze.size().rooms())
    }
}

/// The line above the size and the line below it, where they are needed.
fn legend_lines(maze: &Maze) -> [Option<&'static str>; 2] {
    let (mut counts, exits) = (SymbolCounts::default(), maze.exits().len() as u64);
    counts.add('#', maze.size().area() - maze.floor_count());
    counts.add('*', exits);
    counts.add('.', maze.size().area() - counts.total());
    let below = match maze.entrance() {
        Some(entrance) if maze.is_exit(entrance) => Some(ENTRANCE_IS_AN_EXIT),
        _ => counts.has_too_many_stars().then_some(STARS_ARE_EXITS),
    };
    [ends::would_take_gaps(maze).then_some(NO_GAP_IS_AN_END), below]
}

fn header_and_rows(maze: &Maze) -> impl Iterator<Item = String> {
    let Size { cols, rows } = maze.size();
    let [above, below] = legend_lines(maze).map(|line| line.map(String::from));
    let cells = Cells { has_costs: has_digits(maze), ..Cells::plain() };
    [above, Some(format!("{cols} {rows}")), below]
        .into_iter()
        .flatten()
        .chain(cells.lines(maze, ""))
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
            b'*' => memory::add_exit(maze, room)?,
            b'2'..=b'9' if let Some(cost) = Cost::of_digit(symbol.into()) => {
                memory::set_cost(maze, room, cost)?;
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}
