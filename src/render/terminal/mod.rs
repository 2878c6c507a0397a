//! A report as lines of text for a terminal. Start with [`layout`], which shares out the screen.

mod canvas;
mod code;
mod dots;
mod heap;
mod layout;
mod nodes;
mod panels;
mod screen;
mod slots;
mod strip;
mod table;
mod theme;
mod walls;
mod words;

pub use layout::{Placement, frame, page, text};
pub use screen::Screen;
pub use theme::styled;
pub use words::messages;
