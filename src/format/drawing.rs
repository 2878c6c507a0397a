//! Line drawings, with walls between posts: `+--+`, `+---+`, `+-+` and `o---o`.

use std::cmp::Reverse;

use super::ends::mark_ends;
use super::header::GridFacts;
use super::prose;
use super::reader::{Evidence, Hints, Reading, TextFormat};
use super::sections::Sections;
use super::source::{ReadError, Source, checked_size};
use super::symbols::Symbols;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room};
use crate::text::{self, counted};

pub const DRAWING: TextFormat = TextFormat {
    name: "lines",
    aliases: &["micromouse"],
    is_likely: |text, _| is_drawing(text),
    evidence: Evidence::Shape,
    holds_messages: false,
    read,
    read_guessed: read,
};

const POSTS: [char; 2] = ['+', 'o'];

fn is_line_of_posts(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.starts_with(POSTS) && is_drawn(line) && !line.contains(['|', '.'])
}

fn is_drawn(line: &str) -> bool {
    let symbols = || line.chars().take(512).filter(|symbol| !symbol.is_whitespace());
    symbols().filter(|symbol| "+o-|".contains(*symbol)).count() * 2 > symbols().count()
}

/// Whether a line of posts is followed by a line of rooms.
fn is_drawing(text: &str) -> bool {
    let Some(top) = prose::sample(text).find(|line| is_line_of_posts(line)) else { return false };
    let lines: Vec<&str> = text::lines(&text[text::offset_in(text, top)..]).take(9).collect();
    lines.windows(2).any(|pair| {
        let is_empty_rooms = pair[0].contains("-+") && !pair[1].contains(['+', '-']);
        is_line_of_posts(pair[0])
            && (pair[1].contains('|')
                || is_empty_rooms && lines.len() > 2 && is_line_of_posts(lines[2]))
    })
}

fn read(source: &mut Source<'_>, text: &str, hints: &Hints) -> Result<Reading, ReadError> {
    let is_row = |line: &str| {
        is_drawn(line) && line.contains(['+', 'o', '|'])
            || line.contains('|') && !prose::is_prose(line)
    };
    let sections = Sections::find(source, text, is_row)?;
    let top = text::split_line(sections.body).0;
    let indent = &top[..top.len() - top.trim_start().len()];
    let lines = || {
        text::lines(sections.body).map(|line| line.strip_prefix(indent).unwrap_or(line).trim_end())
    };
    let last = lines().last().unwrap_or(top);
    if !is_line_of_posts(top) {
        return Err(source.error(top.trim(), "a drawing begins with its top wall, such as +--+--+"));
    }
    let (pitch, line_count) = (pitch(lines()), lines().count());
    if line_count < 3 || !is_line_of_posts(last) {
        return Err(source.error(last, "the drawing has no bottom wall; was the file cut?"));
    }
    let cols = top.trim().chars().count().saturating_sub(1).div_ceil(pitch);
    let size = checked_size(MazeKind::Lines, cols as u64, line_count as u64 / 2)
        .map_err(ReadError::new)?;

    let letters = Symbols { entrance: "Ss".into(), exit: "GEFgef".into(), ..Symbols::default() };
    let legend = hints.symbols.over(&sections.symbols).over(&letters);
    let mut sketch =
        Sketch { maze: Maze::open(MazeKind::Lines, size), legend, pitch, gaps: Vec::new() };
    for (line, number) in lines().zip(0..) {
        sketch.read_line(source, line, number)?;
    }
    let Sketch { mut maze, gaps, .. } = sketch;
    let promises =
        sections.header.promises(source, GridFacts { size, has_exit: maze.exits().len() > 0 })?;
    promises.check_size(source, size)?;
    promises.place_ends(source, &mut maze, hints.coordinates)?;
    if !promises.names_ends() {
        use_gaps(source, &mut maze, &gaps);
    }
    Ok(Reading { maze, recognised_as: "a line drawing" })
}

/// Characters from one post to the next: the commonest gap, so that one slip cannot change it.
fn pitch<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let between_posts = |line: &'a str| line.split_terminator(POSTS).skip(1).take(64);
    let gaps: Vec<usize> =
        lines.step_by(2).take(16).flat_map(between_posts).map(|gap| gap.len() + 1).collect();
    let share = |gap: &usize| (gaps.iter().filter(|&other| other == gap).count(), Reverse(*gap));
    gaps.iter().copied().max_by_key(share).unwrap_or(0).max(2)
}

struct Sketch {
    maze: Maze,
    legend: Symbols,
    pitch: usize,
    /// The rooms behind the gaps in the outer wall, in reading order.
    gaps: Vec<Room>,
}

impl Sketch {
    /// Even lines hold posts and the walls above a row; odd lines hold its rooms.
    fn read_line(&mut self, source: &Source<'_>, line: &str, number: u32) -> Result<(), ReadError> {
        let last = self.maze.size().last_room();
        let (row, has_posts) = (number / 2, number.is_multiple_of(2));
        let end = &line[line.len()..];
        let mut cells = line.matches(|_| true);
        for col in 0..=last.col + 1 {
            let room = Room::new(row.min(last.row), col.min(last.col));
            let corner = cells.next().unwrap_or(end);
            if has_posts {
                let is_outer = col == 0 || col > last.col;
                if !(corner.starts_with(POSTS) || !is_outer && "-| ".contains(corner)) {
                    return Err(
                        source.error(corner, "expected a post here, in line with the top wall's")
                    );
                }
            } else if corner == "|" {
                if col <= last.col {
                    self.maze.set_passage(room, Direction::West, Passage::Wall);
                }
            } else {
                let is_outer = col == 0 || col > last.col;
                self.read_cell(source, corner, is_outer.then_some(room))?;
                self.gaps.extend(is_outer.then_some(room));
            }
            if col > last.col {
                break;
            }
            let inside: Vec<&str> = cells.by_ref().take(self.pitch - 1).collect();
            let is_outer = row == 0 || row > last.row;
            if has_posts && inside.len() == self.pitch - 1 && inside.iter().all(|&cell| cell == "-")
            {
                if !is_outer {
                    self.maze.set_passage(room, Direction::North, Passage::Wall);
                }
                continue;
            }
            for cell in inside {
                self.read_cell(source, cell, (!has_posts || is_outer).then_some(room))?;
            }
            self.gaps.extend((has_posts && is_outer).then_some(room));
        }
        match cells.next() {
            Some(extra) => Err(source.error(extra, "this line is longer than the top wall")),
            None => Ok(()),
        }
    }

    /// Reads a `cell` that is no wall. It may mark an end only if it belongs to a `room`.
    fn read_cell(
        &mut self,
        source: &Source<'_>,
        cell: &str,
        room: Option<Room>,
    ) -> Result<(), ReadError> {
        match (cell.chars().next(), room) {
            (None | Some(' '), _) => Ok(()),
            (Some(symbol), Some(room)) if self.legend.knows(symbol) => {
                mark_ends(source, &mut self.maze, room, cell, symbol, &self.legend)
            }
            (Some('|' | '-' | '+'), _) => {
                Err(source.error(cell, "this wall is broken, or out of line with the posts"))
            }
            (Some(symbol), _) => {
                let advice = "a room holds S for the entrance, or G, E or F for an exit";
                Err(source.error(cell, format!("unknown symbol '{symbol}'; {advice}")))
            }
        }
    }
}

/// Gaps in the outer wall stand in for the ends that no letter marks.
fn use_gaps(source: &mut Source<'_>, maze: &mut Maze, gaps: &[Room]) {
    let is_unmarked = |room: &Room| maze.entrance() != Some(*room) && !maze.is_exit(*room);
    let free: Vec<Room> = gaps.iter().copied().filter(is_unmarked).collect();
    let (entrance, exit) = match (maze.entrance(), maze.exits().len(), &free[..]) {
        (_, _, []) => return,
        (None, 0, &[entrance, exit]) => (Some(entrance), Some(exit)),
        (None, 1.., &[entrance]) => (Some(entrance), None),
        (Some(_), 0, &[exit]) => (None, Some(exit)),
        _ => {
            return source.warn(format!("closed {} in the outer wall", counted(free.len(), "gap")));
        }
    };
    if let Some(room) = entrance {
        source.warn(format!("the gap in the outer wall at {room} is taken as the entrance"));
        maze.set_entrance(room);
    }
    if let Some(room) = exit {
        source.warn(format!("the gap in the outer wall at {room} is taken as the exit"));
        maze.add_exit(room);
    }
}

pub fn write(maze: &Maze) -> String {
    let size = maze.size();
    let mut drawing = String::new();
    for row in 0..size.rows {
        let rooms = || (0..size.cols).map(|col| Room::new(row, col));
        let is_open = |room, side| maze.passage(room, side) == Passage::Open;
        drawing.extend(
            rooms().map(|room| if is_open(room, Direction::North) { "+   " } else { "+---" }),
        );
        drawing += "+\n";
        for room in rooms() {
            drawing.push(if is_open(room, Direction::West) { ' ' } else { '|' });
            drawing += match (maze.entrance() == Some(room), maze.is_exit(room)) {
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            };
        }
        drawing += "|\n";
    }
    drawing + &"+---".repeat(size.cols as usize) + "+\n"
}
