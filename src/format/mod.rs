//! Bytes to mazes and saved searches, and back.
//!
//! A file's format is chosen by its content. What cannot be explained is an
//! error, and whatever is assumed or skipped becomes a warning.
//!
//! [`load`] is the way in, and [`list`] names every format.

mod brackets;
mod census;
mod column_numbers;
mod drawing;
mod ends;
mod fence;
mod grid;
mod header;
mod infer;
mod intake;
mod list;
mod load;
mod matrix;
mod numbers;
mod pasted;
mod picture;
mod prose;
mod reader;
mod records;
mod saved;
mod sections;
mod source;
mod spacing;
mod symbol_rows;
mod symbols;

pub use intake::Intake;
pub use list::{Format, write_maze};
pub use load::{Loaded, read, read_maze, read_maze_with_warnings};
pub use reader::Hints;
pub use saved::{Bookmark, write as write_search};
pub use source::ReadError;
pub use symbols::Role;
