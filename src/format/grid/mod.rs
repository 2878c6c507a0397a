//! Character grids: one reader for every legend.

mod legends;
mod margins;
mod moving_ai;
mod read;
mod rows;
mod separators;
mod slips;
mod write;

pub use legends::{KNOWN_LEGENDS, KnownLegend};
pub use moving_ai::MOVING_AI;
pub use read::{GRID, read_as};
pub use write::write;
