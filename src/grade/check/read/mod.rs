//! Finding the candidates in an output: lists of rooms, grids and remarks.
//!
//! Nothing here knows what is right. Lists are found by where their numbers stand, and
//! grids by where their walls do. Words only leave a [`Hint`](vocabulary::Hint).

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
