//! The words for each kind of frontier.

use crate::search::{FrontierKind, Search};

#[derive(Clone, Copy)]
pub struct Terms {
    pub noun: &'static str,
    /// The end that rooms leave by, and the other.
    pub front: &'static str,
    pub back: &'static str,
    pub take: &'static str,
    pub taken: &'static str,
    pub add: &'static str,
    pub added: &'static str,
    pub already_waiting: &'static str,
}

impl Terms {
    pub const QUEUE: Self = Self {
        noun: "queue",
        front: "head",
        back: "tail",
        take: "dequeue",
        taken: "dequeued",
        add: "enqueue",
        added: "enqueued",
        already_waiting: "already queued",
    };

    pub const STACK: Self = Self {
        noun: "stack",
        front: "top",
        back: "bottom",
        take: "pop",
        taken: "popped",
        add: "push",
        added: "pushed",
        already_waiting: "already stacked",
    };

    pub const fn of(search: &Search) -> Self {
        match search.settings().frontier {
            FrontierKind::Queue => Self::QUEUE,
            FrontierKind::Stack => Self::STACK,
        }
    }
}
