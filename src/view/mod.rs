//! State to styled text and pictures. Nothing here prints.

mod boxes;
pub mod check;
pub mod game;
pub mod grid;
mod markup;
pub mod narrate;
pub mod picture;
pub mod queue;
pub mod quiz;
mod scene;
pub mod search;
pub mod theme;
pub mod trace;
pub mod why;
mod window;

pub use markup::{Line, Style, Text, flow};
pub use scene::View;
pub use window::Framing;

/// What there is to draw on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub colour: bool,
    pub ascii: bool,
    pub legend: bool,
}

impl Screen {
    /// What is left once `lines` lines are spoken for.
    pub const fn less(self, lines: usize) -> Self {
        Self { height: self.height.saturating_sub(lines), ..self }
    }
}
