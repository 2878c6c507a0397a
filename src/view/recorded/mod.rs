//! A recording of a student's code: of a [`queue`] class, or of a whole [`search`].

mod code;
pub mod inquiries;
mod picture;
pub mod queue;
mod scene;
pub mod search;
mod words;
