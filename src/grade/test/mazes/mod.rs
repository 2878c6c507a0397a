//! Trying a search.
//!
//! The [`suite`] is the same for every program. Each [`run`] is judged, all of them together
//! are [diagnosed](diagnose), and the [`shrinker`] makes one failure small.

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
