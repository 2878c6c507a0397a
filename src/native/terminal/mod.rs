//! The terminal: printing, the line editor, single keys, and signals.

pub mod console;
pub mod editor;
pub mod fullscreen;

pub mod keyboard;
pub mod progress;
#[cfg_attr(not(unix), path = "no_signals.rs")]
pub mod signals;
