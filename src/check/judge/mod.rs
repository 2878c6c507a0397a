//! Holding one part of an output to the maze.

pub mod conclusions;
mod diagnose;
mod follow;
pub mod marks;
mod order;
pub mod path;
pub mod stream;
