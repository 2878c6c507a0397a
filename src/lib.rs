//! mazesh is a shell for seeing, teaching and checking breadth-first search.
//!
//! The library is the shell ([`main`]) and its core: a linked [`Queue`], a
//! [`Maze`] that [`read_maze`] makes from any supported file, and a resumable
//! [`Search`].

mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod generate;
mod lesson;
mod maze;
mod queue;
mod search;
mod shell;
mod text;
mod view;

pub use format::{ReadError, read_maze};
pub use maze::{Maze, Room, Size};
pub use queue::Queue;
pub use search::{Search, State};
pub use shell::main;
