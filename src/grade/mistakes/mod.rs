//! The mistakes that students make, and what a search with each of them does.
//!
//! A [`search_bug`] changes the rules by which a [follower](follow) takes rooms. `check` asks
//! whether those rules allow a printed order, and `test` asks what answer they lead to.

pub mod bounds_bug;
pub mod cause;
pub mod follow;
mod heap;
pub mod priority_bug;
pub mod queue_bug;
pub mod search_bug;
