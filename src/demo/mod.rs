//! Queues for teaching: they run a line at a time, and some have bugs.
//!
//! An operation is data: [`code`] lists its lines, each with its text in every language
//! and its [`effect`]. The [`machine`] runs them on [`nodes`] or on [`slots`].

mod bug;
mod by_hand;
pub mod code;
mod costs;
mod effect;
mod kind;
mod machine;
mod nodes;
mod slots;
mod spec;

pub use bug::Bug;
pub use by_hand::{Demo, MOST_VALUES, Value};
pub use code::{Language, Notation};
pub use costs::Cost;
pub use effect::{Action, Effect, Test};
pub use kind::{Kind, Routine};
pub use machine::{DemoQueue, LineRun, Operation};
pub use nodes::{NodeStatus, NodeView, Pointer};
pub use slots::Slot;
pub use spec::{CAPACITY_RULE, QueueSpec};
