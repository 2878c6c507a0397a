//! Drawing walls between rooms with box characters.

use super::canvas::Canvas;
use crate::maze::{Direction, Keys, Passage, Room};
use crate::report::{Cell, Grid, Line, Style, Text, key_tag};

/// Indexed by the walls that meet at a corner: north is 1, east 2, south 4 and west 8.
const JUNCTIONS: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];

/// The walls above `row`, and then its rooms if it is in the window.
pub fn row(grid: &Grid, canvas: &Canvas, row: u32, cell: impl Fn(Room) -> Cell) -> Text {
    let Canvas { window, pitch, .. } = canvas;
    let (width, height) = (pitch.columns - 1, pitch.lines - 1);
    let rooms = || (window.cols.start..=window.cols.end).map(|col| Room { row, col });
    let mut corners = canvas.gutter(None);
    for room in rooms() {
        corners = corners.and(Style::Wall, junction(grid, room));
        if room.col < window.cols.end {
            corners = corners.join(&wall_above(grid.barrier(room, Direction::North), width));
        }
    }
    let draw_line = |has_labels: bool| {
        let mut line = canvas.gutter(has_labels.then_some(row));
        for room in rooms() {
            line = match grid.barrier(room, Direction::West) {
                Passage::Open => line.then(' '),
                Passage::Door(colour) if has_labels => {
                    line.and(Style::Key(colour), colour.number())
                }
                Passage::Wall | Passage::Door(_) => line.and(Style::Wall, '│'),
            };
            if window.contains(room) && has_labels {
                line = line.join(&inside(&cell(room), grid.keys_in(room), width));
            } else if window.contains(room) {
                line = line.and(cell(room).style, " ".repeat(width));
            }
        }
        line
    };
    let lines = (0..height).filter(|_| row < window.rows.end);
    [corners].into_iter().chain(lines.map(|line| draw_line(line == (height - 1) / 2))).collect()
}

/// The corner at the top left of `room`.
fn junction(grid: &Grid, room: Room) -> char {
    use Direction::{North, West};
    let arms =
        [(room.towards(North), West), (room, North), (room, West), (room.towards(West), North)];
    let is_built = |(room, side)| usize::from(grid.barrier(room, side) != Passage::Open);
    JUNCTIONS[arms.into_iter().rev().fold(0, |bits, arm| bits << 1 | is_built(arm))]
}

fn wall_above(passage: Passage, width: usize) -> Line {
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
    let text = cell.text();
    let label = if cell.style == Style::Floor { "" } else { &text };
    let is_plain = matches!(cell.style, Style::Floor | Style::Explored)
        && label.len() <= 1
        && "x".contains(label);
    // Where keys crowd a room, the explored room's `x` is left out first.
    let label = if is_plain && keys.colours().count() > 2 { "" } else { label };
    let space = width.saturating_sub(label.chars().count());
    let keys = key_tag(keys, space);
    let left = (space - keys.width().min(space)).div_ceil(2);
    let line = Line::new(cell.style, format!("{:left$}{label}", "")).join(&keys);
    let right = width.saturating_sub(line.width());
    line.and(cell.style, " ".repeat(right))
}
