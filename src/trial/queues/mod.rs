//! Trying a queue, through a driver that reads a request a line.
//!
//! A [`drill`] becomes [`requests`], and a run of them an [`outcome`]. [`diagnose`] holds
//! all the runs to each of the demo queue's bugs.

mod advice;
mod diagnose;
mod drill;
mod outcome;
mod requests;
pub mod trial;
pub mod witness;
