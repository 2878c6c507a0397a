//! Trying a queue, through a driver that reads a request a line.
//!
//! A [`sequence`] becomes [`requests`], and a run of them an [`outcome`]. [`diagnose`] holds
//! all the runs to each of the demo queue's bugs.

mod answers;
mod diagnose;
mod outcome;
mod requests;
mod sequence;
pub mod trial;
pub mod witness;
