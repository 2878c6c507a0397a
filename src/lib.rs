//! mazesh is a shell for seeing, teaching and checking breadth-first search.
//!
//! The library is the shell ([`main`]) and its core: a linked [`Queue`], a
//! [`Maze`] that [`read_maze`] makes from any supported file, and a resumable
//! [`Search`].

mod check;
mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod generate;
mod maze;
mod queue;
mod quiz;
mod search;
mod setting;
mod shell;
mod text;
mod view;

pub use format::{ReadError, read_maze, read_maze_with_warnings};
pub use maze::{Colour, Direction, Maze, Passage, Room, Size};
pub use queue::Queue;
pub use search::{Neighbour, Outcome, Search, State, Step};
pub use shell::main;
