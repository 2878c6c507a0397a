//! Reading a drawing's lines into a maze.

use super::strokes::{goes_east, goes_south, is_across, is_box, is_down, is_post, is_stroke};
use crate::format::ends::set_end_by_symbol;
use crate::format::memory;
use crate::format::source::{Failure, Source};
use crate::format::symbols::Symbols;
use crate::interrupt::Stopped;
use crate::maze::{Direction, Maze, MazeKind, Passage, Room, Size};

/// Characters and lines from one post to the next. At 1 there is nothing between two posts,
/// and the shape of each post, such as `┌`, shows where the walls go.
#[derive(Clone, Copy)]
pub struct PostDistance {
    pub across: usize,
    pub down: usize,
}

pub struct DrawingReader {
    maze: Maze,
    legend: Symbols,
    distance: PostDistance,
    /// The rooms behind the gaps in the outer wall, in reading order.
    gaps: Vec<Room>,
}

impl DrawingReader {
    pub fn new(size: Size, legend: Symbols, distance: PostDistance) -> Result<Self, Stopped> {
        Ok(Self {
            maze: memory::open_maze(MazeKind::Lines, size)?,
            legend,
            distance,
            gaps: Vec::new(),
        })
    }

    /// The maze in those `lines`, and the rooms behind the gaps in its outer wall.
    pub fn read<'a>(
        mut self,
        source: &Source<'_>,
        lines: impl Iterator<Item = &'a str>,
    ) -> Result<(Maze, Vec<Room>), Failure> {
        for (number, line) in source.interruptible(lines).enumerate() {
            self.read_line(source, line?, number)?;
        }
        Ok((self.maze, self.gaps))
    }

    /// A line holds posts and the walls above a row, or a row's rooms and the walls between them.
    fn read_line(&mut self, source: &Source<'_>, line: &str, number: usize) -> Result<(), Failure> {
        let (row, depth) = ((number / self.distance.down) as u32, number % self.distance.down);
        let cols = self.maze.size().cols;
        let (mut cells, mut inside) = (line.matches(|_| true), Vec::new());
        for col in 0..=cols {
            let corner = cells.next().unwrap_or(&line[line.len()..]);
            inside.clear();
            inside.extend(cells.by_ref().take(if col < cols {
                self.distance.across - 1
            } else {
                0
            }));
            if depth == 0 {
                self.read_post(source, Room { row, col }, corner, &inside)?;
            } else {
                self.read_room(source, Room { row, col }, corner, &inside, depth == 1)?;
            }
        }
        match cells.next() {
            Some(extra) => Err(source.error(extra, "this line is longer than the top wall").into()),
            None => Ok(()),
        }
    }

    /// Reads the `post` at the top left of `room`, and the `wall` that may follow it.
    fn read_post(
        &mut self,
        source: &Source<'_>,
        room: Room,
        post: &str,
        wall: &[&str],
    ) -> Result<(), Failure> {
        let size = self.maze.size();
        let is_outer = room.col == 0 || room.col == size.cols;
        let is_in_line = post
            .starts_with(|symbol| is_post(symbol) || is_box(symbol) || is_down(symbol))
            || !is_outer && post.chars().all(|symbol| is_stroke(symbol) || symbol == ' ')
            || post.trim().is_empty() && wall.iter().all(|cell| !cell.starts_with(is_stroke));
        if !is_in_line {
            return Err(source
                .error(
                    post,
                    "expected a corner here, in the same column as a corner of the top wall",
                )
                .into());
        }
        if room.col < size.cols {
            let is_whole = wall.len() == self.distance.across - 1
                && wall.iter().all(|cell| cell.starts_with(is_across));
            let is_wall =
                if self.distance.across == 1 { post.starts_with(goes_east) } else { is_whole };
            let behind_gap = self.set_side(room, Direction::North, is_wall);
            let door = wall.iter().find(|cell| cell.starts_with(char::is_numeric));
            for cell in door.into_iter().chain(wall).filter(|_| !is_wall) {
                self.read_cell(source, cell, behind_gap)?;
            }
        }
        if self.distance.down == 1 && room.row < size.rows {
            self.set_side(room, Direction::West, post.starts_with(goes_south));
        }
        Ok(())
    }

    /// Reads the `wall` to the west of `room`, and what is `inside` it.
    fn read_room(
        &mut self,
        source: &Source<'_>,
        room: Room,
        wall: &str,
        inside: &[&str],
        is_first_line: bool,
    ) -> Result<(), Failure> {
        if is_first_line {
            self.set_side(room, Direction::West, wall.starts_with(is_down));
        } else if self.behind_outer_wall(room, Direction::West).is_none()
            && wall.starts_with(is_down)
                != (self.maze.passage(room, Direction::West) == Passage::Wall)
        {
            return Err(source
                .error(wall, "this wall is broken: it covers only a part of the room's side")
                .into());
        }
        if !wall.starts_with(is_down) {
            self.read_cell(source, wall, self.behind_outer_wall(room, Direction::West))?;
        }
        inside.iter().try_for_each(|cell| self.read_cell(source, cell, Some(room)))
    }

    /// Builds a wall on that side if `is_wall`. For a gap in the outer wall, it returns the room
    /// behind the gap.
    fn set_side(&mut self, room: Room, side: Direction, is_wall: bool) -> Option<Room> {
        let outer = self.behind_outer_wall(room, side);
        if is_wall && outer.is_none() {
            self.maze.set_passage(room, side, Passage::Wall);
        }
        let behind_gap = outer.filter(|_| !is_wall);
        self.gaps.extend(behind_gap);
        behind_gap
    }

    /// If that `side` of `room` is in the outer wall, whichever of its two rooms is in the maze.
    fn behind_outer_wall(&self, room: Room, side: Direction) -> Option<Room> {
        let (size, beyond) = (self.maze.size(), room.towards(side));
        match (size.contains(room), size.contains(beyond)) {
            (true, false) => Some(room),
            (false, true) => Some(beyond),
            _ => None,
        }
    }

    /// Reads a `cell` that is not a wall. It can be an end only if it belongs to a `room`.
    fn read_cell(
        &mut self,
        source: &Source<'_>,
        cell: &str,
        room: Option<Room>,
    ) -> Result<(), Failure> {
        let fault = match (cell.chars().next(), room) {
            (None | Some(' '), _) => return Ok(()),
            (Some(symbol), Some(room)) if self.legend.knows(symbol) => {
                return set_end_by_symbol(source, &mut self.maze, room, cell, symbol, &self.legend);
            }
            (Some('.' | '*' | '•'), None) => return Ok(()),
            (Some('k' | '1'..='6'), _) => {
                "keys and doors are not read from a drawing; `save maze` keeps them".into()
            }
            (Some(symbol), _) if is_stroke(symbol) && symbol != 'o' => {
                "this wall is broken, or is not in line with the corners".into()
            }
            (Some(symbol), _) => format!(
                "unknown symbol '{symbol}'; correct it, or say what it is with entrance=, exit= or floor="
            ),
        };
        Err(source.error(cell, fault).into())
    }
}
