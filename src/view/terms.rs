//! The words for each kind of frontier.

use crate::demo::Notation;
use crate::search::{FrontierKind, Ranking, Search};

#[derive(Clone, Copy)]
pub struct Terms {
    pub noun: &'static str,
    /// The end that rooms leave by, and the other. A queue's are named by the course.
    pub fixed_ends: Option<[&'static str; 2]>,
    pub take: &'static str,
    pub taken: &'static str,
    pub add: &'static str,
    pub added: &'static str,
    pub already_waiting: &'static str,
    /// For the legend.
    pub just_taken: &'static str,
    pub place: &'static str,
    /// What a priority queue goes by.
    pub ranking: Option<Ranking>,
}

impl Terms {
    pub const QUEUE: Self = Self {
        noun: "queue",
        fixed_ends: None,
        take: "dequeue",
        taken: "dequeued",
        add: "enqueue",
        added: "enqueued",
        already_waiting: "already queued",
        just_taken: "just dequeued",
        place: "place in queue",
        ranking: None,
    };

    pub const STACK: Self = Self {
        noun: "stack",
        fixed_ends: Some(["top", "bottom"]),
        take: "pop",
        taken: "popped",
        add: "push",
        added: "pushed",
        already_waiting: "already pushed",
        just_taken: "just popped",
        place: "place in stack",
        ranking: None,
    };

    pub fn ends(self, notation: Notation) -> [&'static str; 2] {
        self.fixed_ends.unwrap_or(notation.ends)
    }

    pub const fn of(search: &Search) -> Self {
        Self::of_kind(search.settings().frontier)
    }

    pub const fn of_kind(frontier: FrontierKind) -> Self {
        match frontier {
            FrontierKind::Queue => Self::QUEUE,
            FrontierKind::Stack => Self::STACK,
            FrontierKind::Heap(ranking) => Self {
                noun: "heap",
                place: "order of leaving",
                fixed_ends: Some(["first", "last"]),
                ranking: Some(ranking),
                ..Self::QUEUE
            },
        }
    }
}
