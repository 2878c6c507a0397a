//! The search a line at a time.

mod code;
mod screen;
mod words;

pub use screen::{draw, running_code};
