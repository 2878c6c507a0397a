//! A demo queue on screen: its nodes or slots, its code, and what has just happened to it.

pub mod by_hand;
pub mod costs;
mod line_words;
mod nodes;
mod picture;
pub mod quiz;
mod slots;
mod strip;
mod subject;
mod summary;

pub use subject::Subject;
