//! Bytes to mazes and saved searches, and back.
//!
//! A file's format is chosen by its content. A reader guesses only if it has a convention or
//! evidence, and then it gives a warning. If it has neither, its error lists the user's choices.
//!
//! [`load`] has the stages in their order, and [`list`] names every format.

mod blocks;
mod cost_lines;
mod drawing;
mod ends;

mod header;
mod intake;
mod layout;
mod list;
mod load;
mod memory;
mod names;
mod numbers;
mod offers;
mod other_shapes;
mod outer_wall;
mod own;
mod picture;
mod prose;
mod reader;
mod records;
mod remarks;
mod room_groups;
mod saved;
mod sections;
mod sides;
mod solve;
mod source;
mod spacing;
mod spreadsheet;
mod symbol_counts;
mod symbols;
#[cfg(test)]
mod tests;
mod tidy;
mod write;

pub use intake::Intake;
pub use layout::Layout;
pub use list::Format;
pub use load::{Loaded, is_only_a_maze, read, read_maze, read_maze_with_warnings};
pub use names::{read_names, tidied_name};
pub use offers::{Offer, offers};
pub use own::{maze_lines, write_maze};
pub use picture::is_png;
pub use reader::Hints;
pub use saved::{SavedPosition, is_saved as is_saved_search, saved_search_lines};
pub use source::ReadError;
pub use spreadsheet::matrix_lines;
pub use symbols::Role;
pub use write::explored_lines;
