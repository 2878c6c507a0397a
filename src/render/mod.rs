//! A report as terminal text, as JSON, or as a picture. Nothing here prints.

pub mod json;
pub mod picture;
pub mod terminal;
