//! Mazes with a symbol for each room, walls too: character grids and matrices.
//!
//! [`grid`], [`matrix`] and [`moving_ai`] each find a [`table`] in the text, and
//! [`read`] takes any of them through the same stages.

mod alternatives;
mod around_matrix;
mod brackets;
mod choose;
mod costs;
mod grid;
mod legend;
mod legends;
mod margins;
mod matrix;
mod moving_ai;
mod read;
mod sample;
mod separators;
mod table;
mod unexplained;

pub use brackets::has_list_of_lists;
pub use grid::{GRID, read_course};
pub use legends::{COSTS, KNOWN_LEGENDS, KnownLegend, PLAIN, PLAIN_WITH_COSTS};
pub use matrix::MATRIX;
pub use moving_ai::MOVING_AI;
