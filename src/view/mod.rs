//! State to the blocks of a report. Nothing here lays them out, or prints.

pub mod animation;
mod appearance;
pub mod check;
pub mod comparison;
mod damage;
pub mod demo;
pub mod editor;
pub mod game;
pub mod gradebook;
mod grid_views;
mod legend;
pub mod listing;
pub mod narrate;
pub mod offers;
pub mod outcome;
pub mod queue;
pub mod quiz;
pub mod recorded;
mod scene;
pub mod search;
mod search_line_words;
pub mod search_lines;
mod terms;
pub mod trace;
pub mod trial;
pub mod why;
pub mod worksheet;

pub use appearance::{APPEARANCE_SETTINGS, Appearance, Pace};
pub use grid_views::View;

/// The letters and lines that a screen has. A view of a long list takes no more of it than would fill them.
#[derive(Clone, Copy)]
pub struct Space {
    pub width: usize,
    pub height: usize,
}

impl Space {
    /// A picture is the same whatever terminal it was asked for on.
    pub const OF_PICTURE: Self = Self { width: 80, height: 40 };
    /// A page wraps and scrolls, so it need not shorten a line of code.
    pub const OF_PAGE: Self = Self { width: 120, height: 40 };
}
