//! What the page sends, and how it becomes the shell's events.

use serde::{Deserialize, Serialize};

use crate::maze::{Direction, Maze, MazeKind, Room};
use crate::report::Spot;
use crate::shell::Key;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Input {
    /// Commands, or the answer to a question.
    Line {
        text: String,
    },
    /// Types the command that suits these files, which have just been put in.
    Open {
        names: Vec<String>,
    },
    /// A key, by the name that a browser gives it.
    Key {
        name: String,
    },
    /// At the prompt, this begins a stroke that paints the `cost`, or else draws walls.
    Press {
        at: Point,
        cost: Option<char>,
        erases: bool,
    },
    Drag {
        from: Point,
        to: Point,
    },
    Release,
    Tick,
    Interrupt,
}

pub fn key_of(name: &str) -> Option<Key> {
    let arrow = |side| Some(Key::Arrow(side));
    match name {
        "ArrowUp" | "PageUp" => arrow(Direction::North),
        "ArrowRight" => arrow(Direction::East),
        "ArrowDown" | "PageDown" => arrow(Direction::South),
        "ArrowLeft" => arrow(Direction::West),
        "Enter" => Some(Key::Char('\n')),
        "Escape" => Some(Key::Escape),
        "q" | "Q" => Some(Key::Leave),
        _ => name.parse().ok().map(|letter: char| Key::Char(letter.to_ascii_lowercase())),
    }
}

/// A place in a maze, in rooms from its top left corner.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Point {
    row: f64,
    col: f64,
}

/// A point that is this near to a side of its room is on that side.
const NEAR: f64 = 0.28;

impl Point {
    /// `None` outside the `maze`. At a corner it is on neither of the two sides.
    pub fn spot(self, maze: &Maze) -> Option<Spot> {
        let room = Room { row: self.row as u32, col: self.col as u32 };
        if self.row < 0.0 || self.col < 0.0 || !maze.size().contains(room) {
            return None;
        }
        let (down, across) = (self.row.fract(), self.col.fract());
        let distances = Direction::ALL.into_iter().zip([down, 1.0 - across, 1.0 - down, across]);
        let mut near = distances.filter(|&(_, distance)| distance < NEAR).map(|(side, _)| side);
        let side = near.next().filter(|_| near.next().is_none() && maze.kind() != MazeKind::Blocks);
        Some(Spot { room, side })
    }

    /// The spots on the way to `end`. The pen itself joins rooms, but it cannot join their sides.
    pub fn spots_to(self, end: Self, maze: &Maze) -> Vec<Spot> {
        /// For each room of the way.
        const POINTS: f64 = 4.0;
        const MOST_POINTS: f64 = 4000.0;
        let length = (end.row - self.row).hypot(end.col - self.col);
        let count = if maze.kind() == MazeKind::Blocks {
            1
        } else {
            (length * POINTS).clamp(1.0, MOST_POINTS) as u32
        };
        let point = |step: u32| {
            let mix = |from: f64, to: f64| from + (to - from) * f64::from(step) / f64::from(count);
            Self { row: mix(self.row, end.row), col: mix(self.col, end.col) }
        };
        (1..=count).filter_map(|step| point(step).spot(maze)).collect()
    }
}
