//! Holding one part of an output to the maze.

pub mod conclusions;
mod diagnose;
pub mod distances;
pub mod drawing;
mod infer;
mod length;
pub mod losses;
pub mod marks;
mod one_step;
pub mod order;
pub mod path;
mod replay;
