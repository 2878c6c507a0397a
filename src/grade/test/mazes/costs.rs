//! Costs for the mazes, and mazes that show a mistake of A*.

use super::course::Scope;
use crate::generate::Random;
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::priority_bug::PriorityBug;
use crate::grade::mistakes::simulation::{Rules, Simulation, TakeOrder};
use crate::maze::{Cost, Ground, Maze, Room};
use crate::search::Ranking;

/// This many rooms in a hundred cost more than 1, so that the cheapest path is rarely the shortest.
const ROUGH_SHARE: usize = 45;

/// How programs break ties, given a room's place among those that tie, the room, and its cost so
/// far. With the last, A* can keep its first way to a room and still be right, unless there are
/// costs.
const TIE_BREAKS: [fn(usize, Room, u32) -> i64; 5] = [
    |place, _, _| place as i64,
    |place, _, _| -(place as i64),
    |_, room, _| i64::from(room.row) << 32 | i64::from(room.col),
    |_, _, cost| -i64::from(cost),
    |_, _, cost| cost.into(),
];

/// At least this many in a hundred of them cost 2: A* finds a worse way first only if it is worse
/// by 1.
const COST_2_SHARE: usize = 50;

/// Counts the ways of breaking ties with which these mazes fail to catch an A* that keeps its first
/// way to a room.
pub fn tie_breaks_not_caught(keys: [&AnswerKey; 2]) -> usize {
    if keys[0].algorithm().ranking() != Some(Ranking::AStar) {
        return 0;
    }
    let is_right = |key: &AnswerKey, tie_break| {
        let take_order = TakeOrder::Lowest(Ranking::AStar, Some(PriorityBug::KeepsFirstWay));
        let simulation = Simulation::new(key, Rules { take_order, ..Rules::correct() });
        key.shortest().is_none()
            || simulation.path_total(|room| key.maze().cost(room).amount(), tie_break)
                == key.least_cost()
    };
    let possible = TIE_BREAKS.len() - usize::from(!keys[0].maze().has_costs());
    let tie_breaks = TIE_BREAKS.into_iter().take(possible);
    tie_breaks.filter(|&tie_break| keys.iter().all(|key| is_right(key, tie_break))).count()
}

/// The ends stay at 1, since courses differ on whether they count.
pub fn scatter_costs(maze: &mut Maze, random: &mut Random) {
    for room in maze.size().rooms() {
        if maze.is_floor(room) && !maze.is_end(room) && random.chance(ROUGH_SHARE) {
            let greatest =
                if random.chance(COST_2_SHARE) { 2 } else { Cost::GREATEST.amount() as usize };
            let amount = 2 + random.below(greatest - 1);
            maze.set_cost(room, Cost::new(amount as u32).unwrap_or(Cost::GREATEST));
        }
    }
}

/// Where the course's grids have no walls, the most costly ground takes their place.
pub fn replace_walls_with_costs(maze: &mut Maze, scope: &Scope) {
    for room in maze.size().rooms().filter(|_| scope.has_no_walls) {
        if !maze.is_floor(room) {
            maze.set_ground(room, Ground::Floor);
            maze.set_cost(room, if scope.is_flat { Cost::PLAIN } else { Cost::GREATEST });
        }
    }
}
