//! What `generate` is asked for, and the attempts to make it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dice::Random;
use super::ground::MazeStyle;
use super::refusal::{Refusal, at_least};
use super::way;
use crate::interrupt::{Interrupt, check_interrupt};
use crate::maze::{Maze, MazeKind, Room, Size};

/// The attempts at one recipe make about this many rooms between them.
const ROOMS_TO_SPEND: u64 = 20_000_000;
const ATTEMPTS: RangeInclusive<u64> = 3..=5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// From top left to bottom right.
    Corners,
    Random,
}

impl Ends {
    pub const NAMED: [(&str, Self); 2] = [("corners", Self::Corners), ("random", Self::Random)];
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub size: Size,
    pub style: MazeStyle,
    pub ends: Ends,
    pub has_border: bool,
    pub is_solvable: bool,
    /// How long the default search may take.
    pub steps: Option<RangeInclusive<u64>>,
}

impl Recipe {
    pub const fn standard(size: Size) -> Self {
        Self {
            size,
            style: MazeStyle::Loops,
            ends: Ends::Corners,
            has_border: true,
            is_solvable: true,
            steps: None,
        }
    }

    /// The first maze of that `seed` that keeps to the recipe.
    pub fn generate(&self, seed: u64, interrupt: &dyn Interrupt) -> Result<Maze, Refusal> {
        at_least(3 + 2 * self.margin(), self.size)?;
        if self.size.area() > MazeKind::Blocks.room_limit() {
            return Err(Refusal::TooManyRooms(self.size));
        }
        let dice = &mut Random::new(seed);
        let (mut fewest, mut most) = (u64::MAX, 0);
        let attempts =
            (ROOMS_TO_SPEND / self.size.area()).clamp(*ATTEMPTS.start(), *ATTEMPTS.end());
        for attempt in 1..=attempts {
            check_interrupt(interrupt, "attempt", attempt)?;
            let Some(maze) = self.attempt(dice) else { continue };
            let Some(wanted) = &self.steps else { return Ok(maze) };
            let shared = Arc::new(maze);
            let steps = way::searched(shared.clone()).map_or(0, |search| search.steps());
            if wanted.contains(&steps) {
                return Ok(Arc::unwrap_or_clone(shared));
            }
            (fewest, most) = (fewest.min(steps), most.max(steps));
        }
        Err(Refusal::Steps { attempts, fewest, most })
    }

    const fn margin(&self) -> u32 {
        self.has_border as u32
    }

    fn attempt(&self, dice: &mut Random) -> Option<Maze> {
        let mut maze = self.style.ground(self.size, self.has_border, dice);
        let (entrance, exit) = match self.ends {
            Ends::Corners => self.corners(),
            Ends::Random => self.two_rooms_apart(&maze, dice)?,
        };
        if self.style == MazeStyle::Scatter {
            maze = way::joined(maze, entrance, exit, dice);
        } else {
            // Corridors are all joined, which saves a search.
            maze.place_ends(entrance, exit);
        }
        if self.is_solvable { Some(maze) } else { way::cut(maze, dice) }
    }

    const fn corners(&self) -> (Room, Room) {
        let (margin, last) = (self.margin(), self.size.last_room());
        (Room { row: margin, col: margin }, Room { row: last.row - margin, col: last.col - margin })
    }

    /// Two rooms of floor that are not side by side, where there would be nothing to search.
    fn two_rooms_apart(&self, maze: &Maze, dice: &mut Random) -> Option<(Room, Room)> {
        const THROWS: usize = 1000;
        let mut floor = (0..THROWS).map(|_| dice.room(self.size)).filter(|&at| maze.is_floor(at));
        let entrance = floor.next()?;
        let exit = floor.find(|&room| room != entrance && room.direction_to(entrance).is_none())?;
        Some((entrance, exit))
    }
}
