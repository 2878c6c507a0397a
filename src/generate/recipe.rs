//! The options of `generate`, and the attempts to make a maze that fits them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ground::MazeStyle;
use super::random::Random;
use super::{Refusal, check_least_side, path};
use crate::interrupt::{Interrupt, Stopped, check_interrupt, check_memory};
use crate::maze::{Maze, MazeKind, Room, Size};

/// A small maze gets more attempts than a large one, so that giving up takes about as long.
const ROOMS_IN_ALL_ATTEMPTS: u64 = 20_000_000;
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
    /// How many steps the default search may take.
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

    /// The first maze of that `seed` that fits the recipe.
    pub fn generate(&self, seed: u64, interrupt: &dyn Interrupt) -> Result<Maze, Refusal> {
        check_least_side(3 + 2 * self.margin(), self.size)?;
        if self.size.area() > MazeKind::Blocks.room_limit() {
            return Err(Refusal::TooManyRooms(self.size));
        }
        let random = &mut Random::new(seed);
        let (mut fewest, mut most) = (u64::MAX, 0);
        let attempts =
            (ROOMS_IN_ALL_ATTEMPTS / self.size.area()).clamp(*ATTEMPTS.start(), *ATTEMPTS.end());
        for attempt in 1..=attempts {
            check_interrupt(interrupt, "attempt", attempt)?;
            let Some(maze) = self.attempt(random, interrupt)? else { continue };
            let Some(wanted) = &self.steps else { return Ok(maze) };
            let shared = Arc::new(maze);
            let steps = path::searched(&shared, interrupt)?.map_or(0, |search| search.steps());
            if wanted.contains(&steps) {
                return Ok(Arc::unwrap_or_clone(shared));
            }
            (fewest, most) = (fewest.min(steps), most.max(steps));
        }
        Err(Refusal::Steps { attempts, fewest, most })
    }

    /// How thick the outer wall is.
    const fn margin(&self) -> u32 {
        self.has_border as u32
    }

    fn attempt(
        &self,
        random: &mut Random,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<Maze>, Stopped> {
        // A maze with no outer wall is copied out of one that has it, so there may be two.
        check_memory(2 * Maze::bytes_for(MazeKind::Blocks, self.size))?;
        let mut maze = self.style.ground(self.size, self.has_border, random, interrupt)?;
        let ends = match self.ends {
            Ends::Corners => Some(self.corners()),
            Ends::Random => self.two_rooms_apart(&maze, random),
        };
        let Some((entrance, exit)) = ends else { return Ok(None) };
        if self.style == MazeStyle::Scatter {
            maze = path::joined(maze, entrance, exit, random, interrupt)?;
        } else {
            // The corridors are all joined, so there is always a path.
            maze.place_ends(entrance, exit);
        }
        if self.is_solvable { Ok(Some(maze)) } else { path::blocked(maze, random, interrupt) }
    }

    const fn corners(&self) -> (Room, Room) {
        let (margin, last) = (self.margin(), self.size.last_room());
        (Room { row: margin, col: margin }, Room { row: last.row - margin, col: last.col - margin })
    }

    /// Two floor rooms that are not neighbours. Between neighbours there is nothing to search.
    fn two_rooms_apart(&self, maze: &Maze, random: &mut Random) -> Option<(Room, Room)> {
        const TRIES: usize = 1000;
        let mut floor = (0..TRIES).map(|_| random.room(self.size)).filter(|&at| maze.is_floor(at));
        let entrance = floor.next()?;
        let exit = floor.find(|&room| room != entrance && room.direction_to(entrance).is_none())?;
        Some((entrance, exit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stops the work when it first counts this unit.
    struct StopAt(&'static str);

    impl Interrupt for StopAt {
        fn should_stop(&self, unit: &'static str, _: u64) -> bool {
            unit == self.0
        }
    }

    #[test]
    fn every_long_part_of_an_attempt_can_be_interrupted() {
        let loops = Recipe::standard(Size { cols: 101, rows: 101 });
        let scatter = Recipe { style: MazeStyle::Scatter, ..loops.clone() };
        for (recipe, unit) in [
            (loops.clone(), "round"),
            (loops.clone(), "junction"),
            (Recipe { has_border: false, ..loops.clone() }, "room"),
            (Recipe { is_solvable: false, ..loops.clone() }, "step"),
            (Recipe { steps: Some(0..=u64::MAX), ..loops }, "step"),
            (scatter.clone(), "room"),
            (scatter, "step"),
        ] {
            let refusal = recipe.generate(1, &StopAt(unit)).err();
            assert_eq!(refusal, Some(Refusal::Stopped(Stopped::Interrupted)), "{recipe:?} {unit}");
        }
    }
}
