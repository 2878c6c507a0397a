//! The front end for a terminal. Nothing else reads input, prints, opens a file or starts a process.
//!
//! [`cli`] reads the command line, and gives the shell its work. [`event_loop`] then prints what the
//! shell answers, and sends it the event that it waits for. [`host`] is the shell's way to the system.

mod cli;
mod event_loop;
mod host;
mod launch;
mod logging;
mod probes;
mod safe_write;
mod terminal;

pub use cli::main;
