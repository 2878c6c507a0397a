//! Trying a search.
//!
//! The [`suite`] is the same for every program. Each [`run`] is judged, all of them together
//! are [diagnosed](diagnose), and the [`shrinker`] makes one failure small.
//!
//! The runs together settle what one output leaves open:
//!
//! - If every yes and no is what a search with one mistake would say, that mistake is named.
//! - A program that prints a path when there is one may say no by printing none.
//! - If one output cannot be read, up to three spare mazes of its kind are tried.
//! - A cost may count the entrance on every maze, or on none.
//! - Reaching a limit with few walls, after being quick in longer corridors, means `repeats`.
//! - A program that sleeps or prints a great deal passes a large maze if it is right on all the
//!   small ones, and right as far as it gets.

mod advice;
mod costs;
pub mod course;
mod cuts;
mod diagnose;
mod evidence;
mod limits;
mod pair;
mod plan;
pub mod run;
mod shrinker;
mod style;
mod suite;
pub mod trial;
