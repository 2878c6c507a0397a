//! The maze that shows a program's mistake.

use super::case::Case;
use super::habit::Habit;
use super::outcome::Outcome;

pub struct MazeWitness {
    pub case: Case,
    pub outcome: Outcome,
    /// What the program's answers on all the mazes fit.
    pub habit: Option<Habit>,
}
