//! State to styled text and pictures. Nothing here prints.

mod boxes;
mod canvas;
pub mod check;
pub mod comparison;
pub mod demo;
pub mod editor;
pub mod game;
pub mod grid;
mod harm;
mod heap;
mod legend;
pub mod listing;
pub mod marks;
mod markup;
pub mod narrate;
mod overview;
pub mod picture;
pub mod queue;
pub mod quiz;
mod scene;
mod screen;
pub mod search;
pub mod search_lines;
mod table;
mod terms;
pub mod theme;
pub mod trace;
pub mod trial;
pub mod why;
mod window;
pub mod worksheet;

use markup::Dot;
pub use markup::{Line, Style, Text, flow, side_by_side};
pub use scene::View;
pub use screen::{APPEARANCE_SETTINGS, Appearance, Pace, Screen, Zoom};
pub use window::Framing;
