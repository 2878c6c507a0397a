//! The mazes that every program is tried on. A seed changes their walls, and not their plans.

use super::scope::Scope;
use super::terrain;
use crate::generate::MazeStyle::{self, Loops, Perfect, Scatter};
use crate::generate::{Dice, way};
use crate::grade::mistakes::search_bug::SearchBug;
use crate::maze::Direction::{self, East, North, West};
use crate::maze::{Ground, Maze, Room, Size};

/// How often a plan is built again, in the hope that it turns out as foreseen.
const MOST_ATTEMPTS: usize = 200;
const SPARES: usize = 3;
const WRAPS_ROUND: SearchBug = SearchBug::WrapsRound { knows_exit_by_symbol: false };

/// The small ones come first, so that a program that always hangs is soon known.
const PLANS: [Plan; 24] = [
    Plan::new(7, 5, Some(Loops)).walled(),
    Plan::new(5, 4, None).rough(),
    Plan::new(4, 5, None).between(BOTTOM_RIGHT, TOP_LEFT).rough(),
    Plan::new(7, 6, Some(Scatter)).walled().unsolvable().trap(SearchBug::GoesDiagonally),
    Plan::new(6, 5, Some(Scatter)).between(MIDDLE, Spot::Beside(East)),
    Plan::new(9, 4, Some(Scatter)).between(LEFT, RIGHT).rough(),
    Plan::new(4, 9, Some(Scatter)).between(TOP, BOTTOM),
    Plan::new(7, 5, None).between(MIDDLE, TOP),
    Plan::new(5, 7, None).between(MIDDLE, LEFT).rough(),
    Plan::new(7, 6, Some(Scatter)).between(MIDDLE, RIGHT).rough(),
    Plan::new(6, 7, Some(Scatter)).between(MIDDLE, BOTTOM),
    Plan::new(13, 13, Some(Loops)).between(BOTTOM_LEFT, TOP_RIGHT).rough(),
    Plan::new(9, 5, Some(Scatter)).between(TOP_LEFT, TOP_RIGHT).unsolvable().trap(WRAPS_ROUND),
    Plan::new(8, 6, None).walled().between(TOP_RIGHT, BOTTOM_LEFT).rough(),
    Plan::new(13, 5, Some(Loops)).walled().rough(),
    Plan::new(5, 13, Some(Loops)).walled(),
    Plan::new(13, 5, Some(Loops)).between(TOP_RIGHT, BOTTOM_LEFT),
    Plan::new(5, 13, Some(Loops)).between(BOTTOM_LEFT, TOP_RIGHT).rough(),
    Plan::new(9, 9, Some(Loops)).walled().unsolvable().safe_for(SearchBug::GoesDiagonally),
    Plan::new(17, 11, Some(Perfect)).walled().trap(SearchBug::Avoids(North)),
    Plan::new(11, 17, Some(Perfect)).walled().trap(SearchBug::Avoids(West)),
    Plan::new(8, 13, Some(Scatter)).between(TOP_LEFT, BOTTOM_LEFT).unsolvable().trap(WRAPS_ROUND),
    Plan::new(17, 12, None).between(MIDDLE, BOTTOM_RIGHT).rough(),
    // Past 100 both ways, the favourite size for an array.
    // From the middle the queue grows longest, and a straight way is the first that it loses.
    Plan::new(112, 104, Some(Scatter)).between(MIDDLE, LEFT),
];

/// Where an end is, inside any outer wall.
#[derive(Clone, Copy)]
enum Spot {
    /// So many halves of the way down, and across.
    At(u32, u32),
    /// Next to the entrance.
    Beside(Direction),
}

const TOP_LEFT: Spot = Spot::At(0, 0);
const TOP: Spot = Spot::At(0, 1);
const TOP_RIGHT: Spot = Spot::At(0, 2);
const LEFT: Spot = Spot::At(1, 0);
const MIDDLE: Spot = Spot::At(1, 1);
const RIGHT: Spot = Spot::At(1, 2);
const BOTTOM_LEFT: Spot = Spot::At(2, 0);
const BOTTOM: Spot = Spot::At(2, 1);
const BOTTOM_RIGHT: Spot = Spot::At(2, 2);

#[derive(Clone, Copy)]
struct Plan {
    size: Size,
    /// `None` is ground with no obstacles.
    style: Option<MazeStyle>,
    is_walled: bool,
    ends: (Spot, Spot),
    is_solvable: bool,
    /// Whether it has costs, for a search that counts them.
    is_rough: bool,
    /// A bug, and what it should say here: that there is a path, or that there is none.
    foreseen: Option<(SearchBug, bool)>,
}

/// A maze, and what it is like.
pub struct Planned {
    pub name: String,
    pub maze: Maze,
    /// Others of its plan, for a program whose output on the first cannot be made out.
    pub spares: Vec<Maze>,
}

pub fn mazes(scope: &Scope, seed: u64) -> Vec<Planned> {
    let dice = &mut Dice::new(seed);
    let planned = |plan: Plan| {
        let maze = plan.build(scope, dice)?;
        // A drawing is recognised by its walls, so a spare has some.
        let with_walls = Plan { style: plan.style.or(Some(Scatter)), ..plan };
        let spares = (0..SPARES).filter_map(|_| with_walls.build(scope, dice)).collect();
        Some(Planned { name: plan.name(&maze), maze, spares })
    };
    PLANS.into_iter().map(|plan| plan.within(scope)).filter_map(planned).collect()
}

impl Plan {
    const fn new(cols: u32, rows: u32, style: Option<MazeStyle>) -> Self {
        let (size, ends) = (Size::new(cols, rows), (TOP_LEFT, BOTTOM_RIGHT));
        Self {
            size,
            style,
            is_walled: false,
            ends,
            is_solvable: true,
            is_rough: false,
            foreseen: None,
        }
    }

    const fn walled(self) -> Self {
        Self { is_walled: true, ..self }
    }

    const fn between(self, entrance: Spot, exit: Spot) -> Self {
        Self { ends: (entrance, exit), ..self }
    }

    const fn unsolvable(self) -> Self {
        Self { is_solvable: false, ..self }
    }

    const fn rough(self) -> Self {
        Self { is_rough: true, ..self }
    }

    /// A program with that `bug` should get even yes or no wrong here.
    const fn trap(self, bug: SearchBug) -> Self {
        Self { foreseen: Some((bug, !self.is_solvable)), ..self }
    }

    /// And here it should get it right, which tells it from a program that always says yes.
    const fn safe_for(self, bug: SearchBug) -> Self {
        Self { foreseen: Some((bug, self.is_solvable)), ..self }
    }

    fn within(self, scope: &Scope) -> Self {
        let growth = if scope.is_walled && !self.is_walled { 2 } else { 0 };
        Self {
            size: scope.size_like(Size::new(self.size.cols + growth, self.size.rows + growth)),
            is_walled: scope.is_walled || self.is_walled && scope.can_have_a_wall(),
            is_solvable: self.is_solvable || scope.is_solvable || scope.has_no_walls,
            is_rough: self.is_rough && !scope.is_flat,
            ..self
        }
    }

    /// `None` if the scope puts its ends too close together.
    fn build(&self, scope: &Scope, dice: &mut Dice) -> Option<Maze> {
        let entrance = self.room(self.ends.0, Room::default());
        let ends = scope.ends_like((entrance, self.room(self.ends.1, entrance)), self.size);
        let is_as_foreseen = |maze: &Maze| {
            self.foreseen.is_none_or(|(bug, says_yes)| {
                crate::search::Search::new(maze.clone())
                    .and_then(|search| {
                        bug.path_length(&crate::grade::AnswerKey::new(&search, Default::default()))
                    })
                    .is_some()
                    == says_yes
            })
        };
        let mut attempts = (0..MOST_ATTEMPTS).filter_map(|_| self.attempt(ends, dice));
        let first = attempts.next()?;
        let mut maze = if is_as_foreseen(&first) {
            first
        } else {
            attempts.find(is_as_foreseen).unwrap_or(first)
        };
        if self.is_rough {
            maze = terrain::roughened(&maze, dice);
        }
        terrain::level_walls(&mut maze, scope);
        Some(maze)
    }

    fn attempt(&self, (entrance, exit): (Room, Room), dice: &mut Dice) -> Option<Maze> {
        if entrance == exit {
            return None;
        }
        let ground = match self.style {
            Some(style) => style.ground(self.size, self.is_walled, dice),
            None => self.bare_ground(),
        };
        // An end may be a gap in the wall, and the way must not run along that.
        let mut maze = way::joined(ground, self.inside(entrance), self.inside(exit), dice);
        maze.place_ends(entrance, exit);
        // An end in a corner of the wall is shut in.
        way::searched(maze.clone())?.path_length()?;
        if self.is_solvable { Some(maze) } else { way::cut(maze, dice) }
    }

    fn bare_ground(&self) -> Maze {
        let mut maze = Maze::solid(self.size);
        for room in self.size.rooms() {
            maze.set_ground(self.inside(room), Ground::Floor);
        }
        maze
    }

    fn room(&self, spot: Spot, entrance: Room) -> Room {
        let last = self.size.last_room();
        self.inside(match spot {
            Spot::At(down, across) => Room::new(last.row * down / 2, last.col * across / 2),
            Spot::Beside(side) => entrance.towards(side),
        })
    }

    /// The nearest room that is not of the outer wall.
    fn inside(&self, room: Room) -> Room {
        let (margin, last) = (u32::from(self.is_walled), self.size.last_room());
        Room::new(
            room.row.clamp(margin, last.row - margin),
            room.col.clamp(margin, last.col - margin),
        )
    }

    fn name(&self, maze: &Maze) -> String {
        let ground = match self.style {
            None => "open ground",
            Some(Scatter) => "obstacles",
            Some(Loops | Perfect) => "corridors",
        };
        let wall = if self.is_walled { " in a wall" } else { "" };
        let ends: Vec<String> =
            maze.entrance().into_iter().chain(maze.exits()).map(|end| end.to_string()).collect();
        let way = if self.is_solvable { "" } else { ", no way out" };
        let costs = if maze.has_costs() { " with costs" } else { "" };
        format!("{} {ground}{wall}{costs}, {}{way}", self.size, ends.join(" to "))
    }
}
