//! Costs for the mazes that a search is tried on, if it has to count them.

use super::scope::Scope;
use crate::generate::Dice;
use crate::maze::{Cost, Ground, Maze};

/// So many rooms in a hundred cost more than 1.
const ROUGH_SHARE: usize = 45;

/// Scatters costs over `maze`. The ends stay at 1, since courses differ on whether they count.
pub fn roughen(maze: &mut Maze, dice: &mut Dice) {
    for room in maze.size().rooms() {
        let is_end = maze.entrance() == Some(room) || maze.is_exit(room);
        if maze.is_floor(room) && !is_end && dice.chance(ROUGH_SHARE) {
            let amount = 2 + dice.below(Cost::GREATEST.amount() as usize - 1);
            maze.set_cost(room, Cost::new(amount as u32).unwrap_or(Cost::GREATEST));
        }
    }
}

/// Where the course's grids have no walls, the dearest ground takes their place.
pub fn level_walls(maze: &mut Maze, scope: &Scope) {
    for room in maze.size().rooms().filter(|_| scope.has_no_walls) {
        if !maze.is_floor(room) {
            maze.set_ground(room, Ground::Floor);
            maze.set_cost(room, if scope.is_flat { Cost::PLAIN } else { Cost::GREATEST });
        }
    }
}
