//! The search, a line at a time.
//!
//! The search itself only ever takes whole steps, so this costs `run` nothing. A step is
//! taken, its [`beats`] are worked out from its record, and a [`midstep`] plays them out
//! while it stands in for the search's present. [`mod@code`] is the text that is shown.

mod beats;
mod code;
mod midstep;
mod stepping;
mod trail;

pub use beats::{ExecutedLine, SearchLine};
pub use code::{SIGNATURE, code};
pub use midstep::Midstep;
pub use trail::StepMode;
