//! Questions for a student. The answer to a question is never visible on the screen beside it.

pub mod demo;
pub mod search;
