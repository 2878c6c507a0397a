//! What each pair of mazes is like. A seed changes their walls, and not their plans.

use super::course::Scope;
use crate::generate::MazeStyle::{self, Loops, Perfect, Scatter};
use crate::grade::mistakes::search_bug::SearchBug;
use crate::maze::Direction::{North, West};
use crate::maze::{Maze, Room, Size};

/// The small ones come first, so that a program that always hangs is soon known.
/// A search with one bug may still be right in a single corridor, and earn something.
pub const PLANS: [Plan; 12] = [
    Plan::new(9, 7, Style::OneCorridor).walled().requirements(&[SAFE_FOR_DIAGONALS]),
    Plan::new(7, 5, Style::Open).costly().requirements(&[CATCHES_DIAGONALS]),
    Plan::new(7, 9, Style::OneCorridor)
        .walled()
        .between(BOTTOM_RIGHT, TOP_LEFT)
        .requirements(&[SAFE_FOR_DIAGONALS]),
    Plan::new(8, 6, OBSTACLES).between(TOP, Place::BesideEntrance),
    Plan::new(11, 6, OBSTACLES).between(TOP_RIGHT, TOP).costly().requirements(&FREE_MOVES),
    Plan::new(6, 11, OBSTACLES).between(BOTTOM_LEFT, LEFT).costly().requirements(&FREE_MOVES),
    Plan::new(12, 7, OBSTACLES).between(LEFT, RIGHT).costly().requirements(&BACKWARD_MOVES),
    Plan::new(7, 12, OBSTACLES).between(TOP, BOTTOM).costly().requirements(&BACKWARD_MOVES),
    Plan::new(15, 11, Style::Generated(Loops))
        .walled()
        .between(BOTTOM_LEFT, TOP_RIGHT)
        .costly()
        .requirements(&[CATCHES_DIAGONALS, Requirement::Detour]),
    Plan::new(33, 27, Style::Generated(Perfect)).walled().requirements(&BACKWARD_MOVES),
    Plan::new(20, 18, Style::Open),
    // More than 100 both ways, because 100 is a common size for an array. The queue grows longest
    // when the search starts in the middle.
    Plan::new(112, 104, OBSTACLES).between(MIDDLE, LEFT).requirements(&[Requirement::Detour]),
];

/// The pair with the long corridors. From here on, the mazes are large.
pub const LONG_CORRIDORS: usize = 9;
/// The pair on which a search that marks rooms late never ends.
pub const OPEN_GROUND: usize = 10;

/// A shorter side leaves too little space inside a wall for two different answers.
const SHORTEST_WALLED_SIDE: u32 = 7;

const OBSTACLES: Style = Style::Generated(Scatter);
const CATCHES_DIAGONALS: Requirement = Requirement::Fails(SearchBug::GoesDiagonally);
/// This tells a search with diagonal moves from a program that always says yes.
const SAFE_FOR_DIAGONALS: Requirement = Requirement::Passes(SearchBug::GoesDiagonally);
const FREE_MOVES: [Requirement; 3] = [
    Requirement::Fails(SearchBug::WrapsRound { knows_exit_by_symbol: false }),
    CATCHES_DIAGONALS,
    Requirement::Detour,
];
const BACKWARD_MOVES: [Requirement; 3] = [
    Requirement::Fails(SearchBug::Avoids(North)),
    Requirement::Fails(SearchBug::Avoids(West)),
    Requirement::Detour,
];

/// What a pair should have, if the scope allows it.
#[derive(Clone, Copy)]
pub enum Requirement {
    /// A search with this bug gets even yes or no wrong on one of the two.
    Fails(SearchBug),
    Passes(SearchBug),
    /// The shortest path is longer than the Manhattan distance.
    Detour,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    OneCorridor,
    Open,
    Generated(MazeStyle),
}

/// Where an end is, inside any outer wall.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// This many halves of the way down, and across.
    At(u32, u32),
    /// Next to the entrance in the first maze, and one room further in the second.
    BesideEntrance,
}

const TOP_LEFT: Place = Place::At(0, 0);
const TOP: Place = Place::At(0, 1);
const TOP_RIGHT: Place = Place::At(0, 2);
const LEFT: Place = Place::At(1, 0);
const MIDDLE: Place = Place::At(1, 1);
const RIGHT: Place = Place::At(1, 2);
const BOTTOM_LEFT: Place = Place::At(2, 0);
const BOTTOM: Place = Place::At(2, 1);
const BOTTOM_RIGHT: Place = Place::At(2, 2);

#[derive(Clone, Copy)]
pub struct Plan {
    pub size: Size,
    pub style: Style,
    pub is_walled: bool,
    ends: (Place, Place),
    /// Whether it has costs, for a search that counts them.
    pub is_costly: bool,
    pub requirements: &'static [Requirement],
}

impl Plan {
    const fn new(cols: u32, rows: u32, style: Style) -> Self {
        let (size, ends) = (Size { cols, rows }, (TOP_LEFT, BOTTOM_RIGHT));
        Self { size, style, is_walled: false, ends, is_costly: false, requirements: &[] }
    }

    const fn walled(self) -> Self {
        Self { is_walled: true, ..self }
    }

    const fn between(self, entrance: Place, exit: Place) -> Self {
        Self { ends: (entrance, exit), ..self }
    }

    const fn costly(self) -> Self {
        Self { is_costly: true, ..self }
    }

    const fn requirements(self, requirements: &'static [Requirement]) -> Self {
        Self { requirements, ..self }
    }

    /// The nearest plan that keeps to the `scope`.
    pub fn within(self, scope: &Scope) -> Self {
        let growth = if scope.is_walled && !self.is_walled { 2 } else { 0 };
        // A second, longer path needs a maze with more than one way.
        let style = match self.style {
            Style::OneCorridor if scope.is_always_solvable() => OBSTACLES,
            Style::Generated(Perfect) if scope.is_always_solvable() => Style::Generated(Loops),
            style => style,
        };
        let size =
            scope.size_like(Size { cols: self.size.cols + growth, rows: self.size.rows + growth });
        let may_have_a_wall =
            scope.can_have_a_wall() && size.cols.min(size.rows) >= SHORTEST_WALLED_SIDE;
        Self {
            size,
            style,
            is_walled: scope.is_walled || self.is_walled && may_have_a_wall,
            ..self
        }
    }

    /// A printed grid is recognised by its walls, so a spare maze has more than open ground does.
    pub fn with_obstacles(self) -> Self {
        Self { style: if self.style == Style::Open { OBSTACLES } else { self.style }, ..self }
    }

    pub fn has_ends_side_by_side(&self) -> bool {
        self.ends.1 == Place::BesideEntrance
    }

    /// The entrance and the exit of the second maze.
    pub fn ends(&self, scope: &Scope) -> (Room, Room) {
        let last = self.size.last_room();
        let room = |place, entrance: Room| {
            self.inside(match place {
                Place::At(down, across) => {
                    Room { row: last.row * down / 2, col: last.col * across / 2 }
                }
                Place::BesideEntrance => Room { row: entrance.row, col: entrance.col + 2 },
            })
        };
        let entrance = room(self.ends.0, Room::default());
        scope.ends_like((entrance, room(self.ends.1, entrance)), self.size)
    }

    /// The nearest room that is not of the outer wall.
    pub fn inside(&self, room: Room) -> Room {
        let (margin, last) = (u32::from(self.is_walled), self.size.last_room());
        Room {
            row: room.row.clamp(margin, last.row - margin),
            col: room.col.clamp(margin, last.col - margin),
        }
    }

    /// What a `maze` of this plan is like.
    pub fn describe(&self, maze: &Maze) -> String {
        let ground = match self.style {
            Style::OneCorridor => "one corridor",
            Style::Open => "few walls",
            Style::Generated(Scatter) => "obstacles",
            Style::Generated(Loops | Perfect) => "corridors",
        };
        let wall = if self.is_walled { " and an outer wall" } else { "" };
        let ends: Vec<String> =
            maze.entrance().into_iter().chain(maze.exits()).map(|end| end.to_string()).collect();
        let costs = if maze.has_costs() { " with costs" } else { "" };
        format!("{} {ground}{wall}{costs}, {}", self.size, ends.join(" to "))
    }
}
