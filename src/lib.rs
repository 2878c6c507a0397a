//! mazesh
mod format;
mod game;
mod generate;
mod maze;
mod queue;
mod search;
mod text;
mod view;

pub use format::{ReadError, read_maze};
pub use maze::{Maze, Room, Size};
pub use queue::Queue;
pub use search::{Search, State};
