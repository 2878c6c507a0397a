//! The search, one line of code at a time.
//!
//! The engine takes only whole steps, so nothing here slows down `run`. To show lines, the search
//! first takes a whole step. [`executed`] finds the lines of [`mod@code`] that this step ran.
//! A [`Midstep`] then goes through those lines, and the views show it in place of the engine.

mod code;
mod executed;
mod history;
mod midstep;
mod stepping;

pub use code::{SIGNATURE, SearchLine, code};
pub use executed::ExecutedLine;
pub use history::StepMode;
pub use midstep::Midstep;
