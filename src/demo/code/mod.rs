//! The code that is shown and run: every line, in every language.

mod array;
mod line;
mod linked;
mod listing;
mod program;
mod routines;

pub use line::{CodeLine, Flaw, Language, Texts, block_under};
pub use listing::{Row, number_of, rows};
pub use program::program;
pub use routines::{lines, signature};
