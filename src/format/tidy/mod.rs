//! Removing what surrounds a maze in a text: a code block, quotes, other mazes, and row and column
//! numbers.

pub mod fence;
pub mod numbering;
pub mod pasted;
pub mod several;
