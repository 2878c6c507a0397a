//! Reports as HTML.
//!
//! [`blocks`] makes the markup of any report, and `page.css` gives it its look. [`page`] puts
//! screens into one file that needs no other. They all stand in order until `page.js` runs, which
//! then shows one at a time.

mod blocks;
mod changes;
mod grid;
mod heap;
mod nodes;
pub mod page;
mod words;
pub mod worksheet;

pub use blocks::draw;
pub use changes::Changes;
pub use maud::Markup;
