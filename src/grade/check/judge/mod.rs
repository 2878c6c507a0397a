//! The judges. Each compares one part of an output with the answer key.

pub mod conclusions;
mod diagnose;
pub mod distances;
pub mod drawing;
mod infer;
mod length;
pub mod lost_rooms;
mod one_step;
pub mod order;
pub mod path;
mod replay;
pub mod visited;
