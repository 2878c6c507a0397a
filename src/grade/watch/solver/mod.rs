//! Finding a student's own search in one run of their program, and judging it.
//!
//! A probe writes a [`trace`], which a [`SearchRecording`] holds. [`containers`] lists everything that
//! values were added to and taken from, [`rooms`] reads those values as rooms, and [`choose`] finds the
//! container that is the [`frontier`]. [`maze`] finds the maze, and [`exit`] its exit.
//! [`verdict`] gives the first [`mistake`], and [`lines`] names its line.
//!
//! The queue and the maze are found by what the program does with them. Names only help to choose.
//! A mistake that depends on a guess is `unclear`.

mod answer;
mod choose;
mod containers;
mod exit;
mod frontier;
mod lines;
mod maze;
mod methods;
mod mistake;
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
