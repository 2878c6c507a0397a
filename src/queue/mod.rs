//! The linked queue, and the pool that its nodes live in.

mod linked;
mod pool;

pub use linked::Queue;
pub use pool::{Link, NONE, Pool};
