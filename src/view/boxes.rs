//! Drawing walls between rooms with box characters.

use super::scene::Cell;
use super::window::{Pitch, Window};
use super::{Line, Style, Text};
use crate::maze::{Direction, Keys, Maze, Passage, Room};

/// Indexed by the walls that meet at a post: north is 1, east 2, south 4 and west 8.
pub const JUNCTIONS: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// The walls above `row`, and then its rooms if it is in the `window`.
pub fn row(
    maze: &Maze,
    window: &Window,
    row: u32,
    pitch: Pitch,
    taken: Keys,
    cell: impl Fn(Room) -> Cell,
) -> Text {
    let (width, height) = (pitch.columns - 1, pitch.lines - 1);
    let rooms = || (window.cols.start..=window.cols.end).map(|col| Room { row, col });
    let mut posts = window.gutter(None);
    for room in rooms() {
        posts = posts.and(Style::Wall, junction(maze, room));
        if room.col < window.cols.end {
            posts = posts.join(&lintel(barrier(maze, room, Direction::North), width));
        }
    }
    let draw_line = |has_labels: bool| {
        let mut line = window.gutter(has_labels.then_some(row));
        for room in rooms() {
            line = match barrier(maze, room, Direction::West) {
                Passage::Open => line.then(' '),
                Passage::Door(colour) if has_labels => {
                    line.and(Style::Key(colour), colour.number())
                }
                Passage::Wall | Passage::Door(_) => line.and(Style::Wall, '│'),
            };
            if window.contains(room) && has_labels {
                line = line.join(&inside(&cell(room), maze.keys_in(room).without(taken), width));
            } else if window.contains(room) {
                line = line.and(cell(room).style, " ".repeat(width));
            }
        }
        line
    };
    let lines = (0..height).filter(|_| row < window.rows.end);
    [posts].into_iter().chain(lines.map(|line| draw_line(line == (height - 1) / 2))).collect()
}

/// What stands on that side of `room`, which may lie just outside the maze.
pub fn barrier(maze: &Maze, room: Room, side: Direction) -> Passage {
    match (maze.size().contains(room), maze.size().contains(room.towards(side))) {
        (true, _) => maze.passage(room, side),
        (false, true) => Passage::Wall,
        (false, false) => Passage::Open,
    }
}

/// The post at the top left of `room`.
fn junction(maze: &Maze, room: Room) -> char {
    use Direction::{North, West};
    let arms =
        [(room.towards(North), West), (room, North), (room, West), (room.towards(West), North)];
    let is_built = |(room, side)| usize::from(barrier(maze, room, side) != Passage::Open);
    JUNCTIONS[arms.into_iter().rev().fold(0, |bits, arm| bits << 1 | is_built(arm))]
}

fn lintel(passage: Passage, width: usize) -> Line {
    let wall = |length: usize| "─".repeat(length);
    match passage {
        Passage::Open => Line::plain(" ".repeat(width)),
        Passage::Wall => Line::new(Style::Wall, wall(width)),
        Passage::Door(colour) => Line::new(Style::Wall, wall(width / 2))
            .and(Style::Key(colour), colour.number())
            .and(Style::Wall, wall(width - width / 2 - 1)),
    }
}

fn inside(cell: &Cell, keys: Keys, width: usize) -> Line {
    let label = if cell.style == Style::Floor { "" } else { &cell.label };
    let is_plain = matches!(cell.style, Style::Floor | Style::Explored)
        && label.len() <= 1
        && "x".contains(label);
    // Where keys crowd a room, the explored room's `x` gives way first.
    let label = if is_plain && keys.colours().count() > 2 { "" } else { label };
    let space = width.saturating_sub(label.chars().count());
    let keys = key_tag(keys, space);
    let left = (space - keys.width().min(space)).div_ceil(2);
    let line = Line::new(cell.style, format!("{:left$}{label}", "")).join(&keys);
    let right = width.saturating_sub(line.width());
    line.and(cell.style, " ".repeat(right))
}

/// `k13` for the keys 1 and 3, each in its colour. What does not fit in `space` becomes `+`.
pub fn key_tag(keys: Keys, space: usize) -> Line {
    let count = keys.colours().count();
    let shown = if count < space { count } else { space.saturating_sub(2) };
    let Some(first) = keys.colours().next() else { return Line::default() };
    let numbers = keys.colours().take(shown);
    let tag = numbers
        .fold(Line::new(Style::Key(first), 'k'), |tag, key| tag.and(Style::Key(key), key.number()));
    if shown < count { tag.and(Style::Key(first), '+') } else { tag }
}
