//! mazesh
mod format;
mod maze;
mod queue;
mod search;
mod text;

pub use format::{ReadError, read_maze};
pub use maze::{Maze, Room, Size};
pub use queue::Queue;
pub use search::{Search, State};
