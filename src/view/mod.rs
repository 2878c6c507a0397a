//! State to styled text and pictures. Nothing here prints.

mod boxes;
pub mod check;
pub mod comparison;
pub mod game;
pub mod grid;
mod legend;
mod markup;
pub mod narrate;
pub mod nodes;
pub mod picture;
pub mod queue;
pub mod quiz;
mod scene;
mod screen;
pub mod search;
mod terms;
pub mod theme;
pub mod trace;
pub mod why;
mod window;

pub use markup::{Line, Style, Text, flow};
pub use scene::View;
pub use screen::{APPEARANCE_SETTINGS, Appearance, Screen};
pub use window::Framing;
