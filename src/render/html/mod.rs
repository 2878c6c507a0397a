//! Reports as HTML.
//!
//! [`blocks`] makes the markup of any report, and `page.css` gives it its look. [`page`] puts
//! screens into one file that needs no other. They all stand in order until `page.js` runs, which
//! then shows one at a time. [`live`] is for the page that runs the shell.

mod blocks;
mod changes;
mod grid;
mod heap;
pub mod live;
mod nodes;
mod overview;
pub mod page;
mod words;
pub mod worksheet;

pub use blocks::draw;
pub use changes::Changes;
pub use maud::Markup;
