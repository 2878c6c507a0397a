//! Making mazes and boards. The same recipe and seed always give the same maze.

mod board;
mod dice;
mod ground;
mod lattice;
mod recipe;
mod refusal;
pub mod way;

pub use board::Board;
pub use dice::Random;
pub use ground::MazeStyle;
pub use recipe::{Ends, Recipe};
pub use refusal::Refusal;
