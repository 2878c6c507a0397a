//! Trying a queue, through a driver that reads one request a line.
//!
//! A [`sequence`] becomes [`requests`], and a run of them gives an [`outcome`]. [`diagnose`]
//! compares all the runs with each bug of the demo queue.

mod answers;
pub mod diagnose;
pub mod failing_input;
mod outcome;
pub mod requests;
pub mod sequence;
pub mod trial;
