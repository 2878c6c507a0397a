//! The terminal: printing, the line editor, single keys, and signals.

pub mod completion;
pub mod console;
pub mod editor;
pub mod fullscreen;
pub mod highlight;
pub mod signals;
