//! A demo queue: its nodes or slots, its code, and what has just happened to it.

pub mod by_hand;
pub mod costs;
mod line_words;
mod nodes;
pub mod quiz;
mod subject;
mod summary;
pub mod worksheet;

pub use subject::Subject;
