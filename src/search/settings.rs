//! The choices that turn the one search into its variants.

use super::order::Order;
use crate::setting::{Choice, Setting, Values};

/// Everything that decides what a search does in a given maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub order: Order,
    pub frontier: FrontierKind,
    pub marking: Marking,
    pub repeats: Repeats,
}

/// Which waiting room is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest: breadth first.
    Queue,
    /// The newest: depth first.
    Stack,
}

impl FrontierKind {
    pub const fn takes_newest(self) -> bool {
        match self {
            Self::Queue => false,
            Self::Stack => true,
        }
    }
}

/// When a room is marked, so that it is not enqueued again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Enqueue,
    Dequeue,
}

/// What is done with a room that is dequeued a second time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Skip,
    Expand,
}

/// The settings as `set` and saved searches spell them.
pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "order",
        about: "the order in which neighbours are tried",
        values: Values::Typed {
            examples: &["NESW", "NSWE"],
            expected: "N, E, S and W once each, as in NSWE",
            read: |old, word| Some(Settings { order: Order::parse(word)?, ..old }),
            spell: |settings| settings.order.to_string(),
        },
    },
    Setting {
        name: "frontier",
        about: "take the oldest waiting room, or the newest",
        values: Values::OneOf(&[
            Choice {
                word: "queue",
                apply: |old| Settings { frontier: FrontierKind::Queue, ..old },
            },
            Choice {
                word: "stack",
                apply: |old| Settings { frontier: FrontierKind::Stack, ..old },
            },
        ]),
    },
    Setting {
        name: "mark",
        about: "when a room is marked as seen",
        values: Values::OneOf(&[
            Choice { word: "enqueue", apply: |old| Settings { marking: Marking::Enqueue, ..old } },
            Choice { word: "dequeue", apply: |old| Settings { marking: Marking::Dequeue, ..old } },
        ]),
    },
    Setting {
        name: "repeats",
        about: "what to do with a room that is dequeued twice",
        values: Values::OneOf(&[
            Choice { word: "skip", apply: |old| Settings { repeats: Repeats::Skip, ..old } },
            Choice { word: "expand", apply: |old| Settings { repeats: Repeats::Expand, ..old } },
        ]),
    },
];

impl Settings {
    /// Breadth-first search as the textbooks have it.
    pub const DEFAULT: Self = Self {
        order: Order::CLOCKWISE,
        frontier: FrontierKind::Queue,
        marking: Marking::Enqueue,
        repeats: Repeats::Skip,
    };

    /// Whether a room can come off the frontier a second time, and is then passed over.
    pub const fn skips_repeats(self) -> bool {
        matches!(self, Self { marking: Marking::Dequeue, repeats: Repeats::Skip, .. })
    }

    /// These settings with one changed, if there is such a setting and such a value.
    pub fn with(self, name: &str, value: &str) -> Option<Self> {
        let setting = SETTINGS.iter().find(|setting| setting.name.eq_ignore_ascii_case(name))?;
        setting.applied(self, value)
    }

    /// Each as its name and value.
    pub fn spelled(self) -> impl Iterator<Item = String> {
        SETTINGS.iter().map(move |setting| setting.spelled(self))
    }

    /// Those that are not at their default.
    pub fn unusual(self) -> impl Iterator<Item = String> {
        self.spelled().filter(|ours| Self::DEFAULT.spelled().all(|default| default != *ours))
    }
}
