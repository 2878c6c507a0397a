//! Bytes to mazes and saved searches, and back.
//!
//! A file's format is chosen by its content. What cannot be explained is an
//! error or a question, and whatever is assumed or skipped becomes a warning.
//!
//! [`load`] has the stages in their order, and [`list`] names every format.

mod blocks;
mod census;
mod cost_lines;
mod drawing;
mod ends;
mod header;
mod intake;
mod layout;
mod list;
mod load;
mod numbers;
mod picture;
mod prose;
mod question;
mod reader;
mod records;
mod saved;
mod sections;
mod sides;
mod source;
mod spacing;
mod spreadsheet;
mod symbols;
mod tidy;

pub use intake::Intake;
pub use layout::Layout;
pub use list::{Format, write_maze};
pub use load::{Loaded, read, read_maze, read_maze_with_warnings};
pub use question::{Question, Survey};
pub use reader::Hints;
pub use saved::{Bookmark, write as write_search};
pub use source::ReadError;
pub use spreadsheet::write_matrix;
pub use symbols::{Role, Symbols};
