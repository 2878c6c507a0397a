//! The linked queue, the pool that its nodes live in, and the heap.

mod heap;
mod linked;
mod pool;

pub use heap::{Heap, Item};
pub use linked::Queue;
pub use pool::{Link, NONE, Pool};
