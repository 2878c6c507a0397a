//! Starting a student's program. Nothing else in mazesh starts a process.
//!
//! It is no sandbox: the program can do whatever its user can.

mod conversation;
mod copy;
mod foreground;
mod interruption;
mod process;
mod submission;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tree;

pub use conversation::Conversation;
pub use foreground::Foreground;
pub use interruption::Interruption;
pub use process::{leaving_no_orphans, run};
pub use submission::{Delivery, Invocation, Submission, no_scratch};
