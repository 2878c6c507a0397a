//! Finding the rooms, moves, grids and conclusions in an output.

pub mod conclusions;
pub mod grids;
mod moves;
pub mod printout;
pub mod tokens;
