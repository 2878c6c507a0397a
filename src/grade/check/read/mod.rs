//! Finding the candidates in an output: lists of rooms, grids and remarks.
//!
//! Nothing here knows the right answer. A list is found by where its numbers are on the line, and a
//! grid by where its walls are. Words give only a [`Hint`](vocabulary::Hint).

mod alignment;
pub mod crash;
pub mod grids;
mod layout;
pub mod lists;
mod moves;
pub mod numbers;
pub mod printed_grids;
pub mod printout;
pub mod remarks;
pub mod streams;
mod templates;
pub mod vocabulary;
