//! Questions. None can be answered by reading the screen that it is put on.

pub mod demo;
pub mod search;
