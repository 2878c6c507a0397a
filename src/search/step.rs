//! What happened in a step, and who is told.

use std::ops::ControlFlow;

use super::Node;
use crate::maze::{Colour, Direction, Keys};

/// A node on the queue, or just off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub node: Node,
    /// Moves from the start, along the way by which the search came.
    pub distance: u32,
}

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It joined the queue, having picked up these keys.
    Enqueued(Keys),
    AlreadyQueued,
    Explored,
    Wall,
    Locked(Colour),
}

/// What was done with the dequeued node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Expanded([(Direction, Outcome); 4]),
    SkippedRepeat,
    ReachedGoal,
}

/// One dequeue and all that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Counts from 1.
    pub number: u64,
    pub visit: Visit,
    /// Whether the node had been dequeued before.
    pub is_repeat: bool,
    pub action: Action,
    /// The queue's length afterwards.
    pub queue_len: usize,
}

impl Step {
    pub fn neighbours(&self) -> &[(Direction, Outcome)] {
        match &self.action {
            Action::Expanded(neighbours) => neighbours,
            Action::SkippedRepeat | Action::ReachedGoal => &[],
        }
    }

    pub fn enqueued(&self) -> impl Iterator<Item = Visit> {
        self.neighbours().iter().filter_map(|&(side, outcome)| {
            let Outcome::Enqueued(gained) = outcome else { return None };
            let keys = self.visit.node.keys.with(gained);
            let node = Node { room: self.visit.node.room.towards(side), keys };
            Some(Visit { node, distance: self.visit.distance + 1 })
        })
    }
}

/// Hears of every step, and may pause the search after it.
pub trait Observer {
    /// The step comes as a closure, so that it is never built unless it is wanted.
    fn observe(&mut self, step: impl FnOnce() -> Step) -> ControlFlow<()>;
}

/// The observer that compiles to nothing.
pub struct Unwatched;

impl Observer for Unwatched {
    #[inline]
    fn observe(&mut self, _: impl FnOnce() -> Step) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<F: FnMut(&Step) -> ControlFlow<()> + ?Sized> Observer for F {
    #[inline]
    fn observe(&mut self, step: impl FnOnce() -> Step) -> ControlFlow<()> {
        self(&step())
    }
}
