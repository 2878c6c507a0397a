//! Trying a search.
//!
//! The [`suite`] is the same for every program. Each run has an [`outcome`], all of them
//! together are [diagnosed](diagnose), and one failure is shrunk to a [`witness`].

mod advice;
pub mod case;
mod cuts;
mod diagnose;
mod habit;
mod outcome;
pub mod scope;
mod shrinker;
mod suite;
pub mod trial;
pub mod witness;
