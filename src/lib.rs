//! mazesh is a shell for seeing, teaching and checking breadth-first search.
//!
//! The library is the shell ([`main`]) and its core: a linked [`Queue`], a
//! [`Maze`] that [`read_maze`] makes from any supported file, and a resumable
//! [`Search`] that tells of each [`Step`].
//!
//! ```
//! let maze = mazesh::read_maze(b"o..\n.#.\n..*")?;
//! let mut search = mazesh::Search::new(maze).ok_or("no entrance or no exit")?;
//! while let Some(step) = search.step() {
//!     println!("took {}, and {} wait", step.room(), search.waiting().count());
//! }
//! assert_eq!(search.path_length(), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod demo;
mod format;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod generate;
mod grade;
mod interrupt;
mod long_work;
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
