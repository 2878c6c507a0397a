//! The 24 mazes that every program is tried on, and spare ones like them.

use std::sync::OnceLock;

use super::course::Course;
use super::pair::{self, Case, Pair};
use super::plan::{PLANS, Plan};
use crate::generate::Random;

/// If an output is unclear on this many more mazes, it is not bad luck.
const SPARE_PAIRS: usize = 3;

/// Mazes are numbered from 0, and a pair is an even number and the next.
pub struct Suite {
    entries: Vec<Entry>,
}

struct Entry {
    plan: Plan,
    pair: Pair,
    /// Spares are seldom needed, so they are built later, from these random numbers.
    random: Random,
    spares: OnceLock<Vec<Pair>>,
}

impl Suite {
    /// `None` if the course's format leaves no room for one of the plans.
    pub fn new(course: &Course, seed: u64) -> Option<Self> {
        let random = &mut Random::new(seed);
        let entry = |plan: &Plan| {
            let plan = plan.within(&course.scope);
            let pair = pair::build(&plan, course, random)?;
            Some(Entry { plan, pair, random: random.clone(), spares: OnceLock::new() })
        };
        Some(Self { entries: PLANS.iter().map(entry).collect::<Option<_>>()? })
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair> {
        self.entries.iter().map(|entry| &entry.pair)
    }

    /// What each maze is like.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.entries.iter().flat_map(|Entry { plan, pair, .. }| {
            let [first, second] = pair.each_ref().map(|case| plan.describe(case.key.maze()));
            let change = if pair[1].key.shortest().is_some() { "one more wall" } else { "no path" };
            [first, format!("{second}, {change}")]
        })
    }

    /// Mazes like the one of that `number`, for a program whose output on it cannot be read.
    pub fn spares(&self, number: usize, course: &Course) -> impl Iterator<Item = &Case> {
        let entry = &self.entries[number / 2];
        let spares = entry.spares.get_or_init(|| {
            let (plan, random) = (entry.plan.with_obstacles(), &mut entry.random.clone());
            (0..SPARE_PAIRS).filter_map(|_| pair::build(&plan, course, random)).collect()
        });
        spares.iter().map(move |pair| &pair[number % 2])
    }
}
