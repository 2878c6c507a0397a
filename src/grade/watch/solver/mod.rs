//! Finding a student's own search in one run of their program, and judging it.
//!
//! A probe writes a [`trace`], which a [`SearchRecording`] holds. [`containers`] lists everything that
//! values were added to and taken from, [`rooms`] reads those values as rooms, and [`frontier`] chooses
//! the container that behaves most like the queue of a search. [`tables`] and [`maze`] find the maze,
//! and [`exit`] its exit. [`verdict`] judges the search, with [`order`] and [`own_queue`], and [`lines`] names the line.
//!
//! Names in the student's code only break ties. A fault that depends on a guess is `unclear`.

mod containers;
mod exit;
mod frontier;
mod lines;
mod maze;
mod order;
mod own_queue;
mod recording;
mod rooms;
mod search;
mod tables;
mod trace;
mod verdict;

pub use frontier::{Entry, Frontier};
pub use maze::Origin;
pub use recording::{MazeFile, RunEnd, SearchRecording, Setup};
pub use search::{Found, RecordedSearch, never_ends};
pub use trace::{Time, is_self};
