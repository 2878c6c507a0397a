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

// The shell is private, and each front end uses only a part of it.
#![cfg_attr(not(all(feature = "native", feature = "web")), allow(dead_code, unused_imports))]

mod demo;
mod format;
mod fraction;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod generate;
mod grade;
mod interrupt;

mod maze;
#[cfg(feature = "native")]
mod native;
mod queue;
mod quiz;
mod render;
mod report;
mod search;
mod setting;
mod shell;
mod text;
mod view;
#[cfg(feature = "web")]
mod web;

pub use format::{ReadError, read_maze, read_maze_with_warnings};
pub use maze::{Colour, Direction, Maze, Passage, Room, Size};
#[cfg(feature = "native")]
pub use native::main;
pub use queue::Queue;
pub use search::{Neighbour, Outcome, Search, State, Step};
