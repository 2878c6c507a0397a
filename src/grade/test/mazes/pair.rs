//! Building two mazes that differ in one wall, and have different answers.
//!
//! A program that does not search cannot tell them apart, and so gets one of them wrong.

use std::sync::Arc;

use super::costs;
use super::course::Course;
use super::plan::{Plan, Requirement, Style};
use crate::generate::{Random, path};
use crate::grade::answer_key::AnswerKey;
use crate::grade::mistakes::search_bug::SearchBug;
use crate::interrupt::Never;
use crate::maze::{Ground, Maze, Room};
use crate::search::Search;

/// Mazes are built for a plan until one meets it, or this many rooms are built. This limits the
/// time.
const MOST_ROOMS_BUILT: u64 = 40_000;
/// Even a large maze gets this many attempts.
const FEWEST_ATTEMPTS: u64 = 30;
/// After this many failed attempts, the plan's ends probably cannot work, so random ones are tried.
const ATTEMPTS_WITH_OWN_ENDS: u64 = 200;
/// If this many walls do not change the answer, the attempt is given up.
const MOST_WALLS: usize = 40;

/// Every run may print this much, whatever the maze.
const OUTPUT_BYTES: u64 = 1 << 20;

/// Enough for one room with its colour codes.
const BYTES_A_DRAWN_ROOM: u64 = 32;

/// This limits the memory for a large maze.
const MOST_OUTPUT_BYTES: u64 = 16 << 20;

/// Walls go at least this many rooms back along the path, so they are not always beside the exit.
const NEAREST_WALL: usize = 2;

/// A wall that closes the way is at one of this many distances, to stay near the exit.
const DISTANCES_TO_CLOSE: usize = 4;

/// A wall that must leave a longer way needs more choices.
const DISTANCES_TO_LENGTHEN: usize = 7;

/// One maze, ready to be given to any number of programs.
#[derive(Clone)]
pub struct Case {
    pub key: Arc<AnswerKey>,
    pub input: String,
}

impl Case {
    /// `None` if the maze lacks an end.
    pub fn new(maze: Maze, course: &Course) -> Option<Self> {
        let input = course.layout.write(&maze);
        // This cannot fail: nothing interrupts it, and the mazes are too small for a check of
        // memory.
        let key = AnswerKey::try_new(&Search::new(maze)?, course.algorithm, &Never).ok()?;
        Some(Self { key: Arc::new(key), input })
    }

    /// Enough to draw a small maze in colour at every step.
    pub fn output_limit(&self) -> usize {
        let rooms = self.key.maze().size().area();
        (OUTPUT_BYTES + BYTES_A_DRAWN_ROOM * rooms * rooms).min(MOST_OUTPUT_BYTES) as usize
    }
}

/// The first maze has a path. The second has none, or if every maze must have one, a longer one.
pub type Pair = [Case; 2];

/// The best of many attempts at the `plan`. `None` if the scope puts both ends in one room.
pub fn build(plan: &Plan, course: &Course, random: &mut Random) -> Option<Pair> {
    let mut best: Option<(Missing, Pair)> = None;
    for number in 0..FEWEST_ATTEMPTS.max(MOST_ROOMS_BUILT / plan.size.area()) {
        // In a very small maze, the plan's own ends may leave no space for what a pair needs.
        let is_unusable = best
            .as_ref()
            .is_none_or(|(least, _)| least.lacks_unreachable_floor || least.has_one_answer);
        let ends = if is_unusable && number >= ATTEMPTS_WITH_OWN_ENDS {
            let [entrance, exit] = [(); 2].map(|()| plan.inside(random.room(plan.size)));
            course.scope.ends_like((entrance, exit), plan.size)
        } else {
            plan.ends(&course.scope)
        };
        let Some(pair) = attempt(plan, ends, course, random) else { continue };
        let missing = Missing::of(&pair, plan, course);
        if missing == Missing::default() {
            return Some(pair);
        } else if best.as_ref().is_none_or(|(least, _)| missing < *least) {
            best = Some((missing, pair));
        }
    }
    best.map(|(_, pair)| pair)
}

/// What a pair lacks. The first field matters most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Missing {
    lacks_unreachable_floor: bool,
    has_one_answer: bool,
    has_one_cost: bool,
    unmet_requirements: usize,
}

impl Missing {
    fn of(pair: &Pair, plan: &Plan, course: &Course) -> Self {
        let (keys @ [first, second], scope) = ([&*pair[0].key, &*pair[1].key], &course.scope);
        let fails = |bug: SearchBug| {
            keys.iter().any(|key| bug.path_length(key).is_some() != key.shortest().is_some())
        };
        let is_missed = |requirement: &&Requirement| match **requirement {
            Requirement::Fails(bug) => !fails(bug),
            Requirement::Passes(bug) => fails(bug),
            Requirement::Detour => {
                first.shortest() == Some(first.exits().estimate(first.entrance()))
            }
        };
        let missed_for_astar = if plan.is_costly { costs::tie_breaks_not_caught(keys) } else { 0 };
        let has_floor_out_of_reach = |key: &&AnswerKey| key.has_unreachable_floor();
        Self {
            has_one_answer: !scope.has_no_walls && first.shortest() == second.shortest(),
            lacks_unreachable_floor: !scope.has_no_walls
                && !keys.iter().all(has_floor_out_of_reach),
            has_one_cost: first.least_cost() == second.least_cost(),
            unmet_requirements: plan.requirements.iter().filter(is_missed).count()
                + missed_for_astar,
        }
    }
}

fn attempt(
    plan: &Plan,
    (entrance, exit): (Room, Room),
    course: &Course,
    random: &mut Random,
) -> Option<Pair> {
    if entrance == exit {
        return None;
    }
    let scope = &course.scope;
    // An end may be a gap in the wall, and the way must not run along that.
    let mut maze = path::joined(
        ground(plan, random)?,
        plan.inside(entrance),
        plan.inside(exit),
        random,
        &Never,
    )
    .ok()?;
    maze.place_ends(entrance, exit);
    if plan.is_costly && !scope.is_flat {
        costs::scatter_costs(&mut maze, random);
    }
    let [mut first, mut second] = add_walls(maze, scope.is_always_solvable(), random)?;

    let beside = entrance
        .neighbours()
        .find(|&room| room.direction_to(exit).is_some() && plan.inside(room) == room);
    if let Some(beside) =
        beside.filter(|&room| plan.has_ends_side_by_side() && !second.is_floor(room))
        && scope.ends_like((entrance, beside), plan.size).1 == beside
    {
        first.place_ends(entrance, beside);
    }
    costs::replace_walls_with_costs(&mut first, scope);
    costs::replace_walls_with_costs(&mut second, scope);
    Some([Case::new(first, course)?, Case::new(second, course)?])
}

/// Walls and floor, with one room of floor that has walls on all sides.
fn ground(plan: &Plan, random: &mut Random) -> Option<Maze> {
    let mut maze = match plan.style {
        Style::Generated(style) => style.ground(plan.size, plan.is_walled, random, &Never).ok()?,
        Style::OneCorridor | Style::Open => Maze::solid(plan.size),
    };
    for room in plan.size.rooms().filter(|_| plan.style == Style::Open) {
        maze.set_ground(plan.inside(room), Ground::Floor);
    }
    let enclosed = plan.inside(random.room(plan.size));
    maze.set_ground(enclosed, Ground::Floor);
    for room in enclosed.neighbours().filter(|&room| plan.size.contains(room)) {
        maze.set_ground(room, Ground::Wall);
    }
    Some(maze)
}

/// Puts walls on the shortest path until the answer changes, and gives the maze before and after
/// the last one. The walls are near the exit, so that the search has work to do in both.
fn add_walls(mut maze: Maze, must_stay_solvable: bool, random: &mut Random) -> Option<[Maze; 2]> {
    let shortest_path = |maze: &Maze| path::searched(&Arc::new(maze.clone()), &Never).ok()??.path();
    let mut path = shortest_path(&maze)?;
    let reach = NEAREST_WALL
        + random.below(if must_stay_solvable { DISTANCES_TO_LENGTHEN } else { DISTANCES_TO_CLOSE });
    let mut earlier = maze.clone();
    for _ in 0..MOST_WALLS {
        let between_ends = path.get(1..path.len() - 1)?;
        let near_exit = &between_ends[between_ends.len().saturating_sub(reach)..];
        let room = if must_stay_solvable { random.pick(near_exit)? } else { *near_exit.first()? };
        let mut walled = maze.clone();
        walled.set_ground(room, Ground::Wall);
        match shortest_path(&walled) {
            None if must_stay_solvable => {}
            Some(next) if !must_stay_solvable || next.len() == path.len() => {
                (earlier, path) = (std::mem::replace(&mut maze, walled), next);
            }
            _ => return Some([maze, walled]),
        }
    }
    // The smallest mazes may have no longer path. Then another path of the same length is accepted.
    must_stay_solvable.then_some([earlier, maze])
}
