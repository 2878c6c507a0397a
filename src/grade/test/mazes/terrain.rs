//! Costs for the mazes that a search is tried on, if it has to count them.

use std::collections::{BTreeSet, HashMap};

use super::scope::Scope;
use crate::generate::Dice;
use crate::maze::{Cost, Ground, Maze};

/// So many rooms in a hundred cost more than 1.
const ROUGH_SHARE: usize = 45;

/// Few scatterings punish A* for keeping its first way to a room, so that many are tried.
const MOST_ATTEMPTS: usize = 100;

/// `maze` with costs, and if they can be found, with such as do punish it.
pub fn roughened(maze: &Maze, dice: &mut Dice) -> Maze {
    let mut rough = with_scattered_costs(maze.clone(), dice);
    for _ in 1..MOST_ATTEMPTS {
        if cost_found_by_astar(&rough, false) != cost_found_by_astar(&rough, true) {
            break;
        }
        rough = with_scattered_costs(maze.clone(), dice);
    }
    rough
}

/// What a student's A* would find, with ties broken as kindly as can be: the lower cost first.
fn cost_found_by_astar(maze: &Maze, keeps_first_way: bool) -> Option<u32> {
    let (entrance, exit) = (maze.entrance()?, maze.exits().next()?);
    let mut costs = HashMap::from([(entrance, 0)]);
    let mut waiting = BTreeSet::from([(0, 0, entrance)]);
    while let Some((_, so_far, room)) = waiting.pop_first() {
        if room == exit {
            return Some(so_far);
        }
        for next in maze.open_neighbours(room) {
            let cost = so_far + maze.cost(next).amount();
            if costs.get(&next).is_none_or(|&known| cost < known && !keeps_first_way) {
                costs.insert(next, cost);
                waiting.insert((cost + next.moves_from(exit), cost, next));
            }
        }
    }
    None
}

/// The ends stay at 1, since courses differ on whether they count.
fn with_scattered_costs(mut maze: Maze, dice: &mut Dice) -> Maze {
    for room in maze.size().rooms() {
        if maze.is_floor(room) && !maze.is_end(room) && dice.chance(ROUGH_SHARE) {
            let amount = 2 + dice.below(Cost::GREATEST.amount() as usize - 1);
            maze.set_cost(room, Cost::new(amount as u32).unwrap_or(Cost::GREATEST));
        }
    }
    maze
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
