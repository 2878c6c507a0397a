//! The settings that turn breadth-first search into its variants.

use std::fmt;

use super::priority::Ranking;
use crate::demo::{Bug, CAPACITY_RULE, Kind, QueueSpec};
use crate::maze::Direction;
use crate::setting::{Choice, Setting, Values};

/// Everything that decides what a search does in a given maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub order: Order,
    pub frontier: FrontierKind,
    pub marking: Marking,
    pub repeats: Repeats,
    /// The queue to run on, if the frontier is a queue.
    pub queue: QueueSpec,
}

/// Which waiting room is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontierKind {
    /// The oldest: breadth first.
    Queue,
    /// The newest: depth first.
    Stack,
    /// The one with the lowest priority.
    Heap(Ranking),
}

impl FrontierKind {
    #[inline]
    pub const fn takes_newest(self) -> bool {
        matches!(self, Self::Stack)
    }

    pub const fn ranking(self) -> Option<Ranking> {
        if let Self::Heap(ranking) = self { Some(ranking) } else { None }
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

/// The names and values of the settings, as `set` and saved searches write them.
pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "order",
        about: "the order in which neighbours are checked",
        values: Values::Typed {
            examples: &["NESW", "NSWE"],
            expected: "N, E, S and W once each, as in NSWE",
            read: |old, word| Some(Settings { order: Order::parse(word)?, ..old }),
            spell: |settings| settings.order.to_string(),
        },
    },
    Setting {
        name: "frontier",
        about: "queue, stack, dijkstra, greedy or astar",
        values: Values::OneOf(&[
            Choice {
                word: "queue",
                apply: |old| Settings { frontier: FrontierKind::Queue, ..old },
            },
            Choice {
                word: "stack",
                apply: |old| Settings { frontier: FrontierKind::Stack, ..old },
            },
            Choice { word: Ranking::Dijkstra.name(), apply: |old| old.ranked(Ranking::Dijkstra) },
            Choice { word: Ranking::Greedy.name(), apply: |old| old.ranked(Ranking::Greedy) },
            Choice { word: Ranking::AStar.name(), apply: |old| old.ranked(Ranking::AStar) },
        ]),
    },
    Setting {
        name: "mark",
        about: "when a room is marked as visited",
        values: Values::OneOf(&[
            Choice { word: "enqueue", apply: |old| Settings { marking: Marking::Enqueue, ..old } },
            Choice { word: "dequeue", apply: |old| Settings { marking: Marking::Dequeue, ..old } },
        ]),
    },
    Setting {
        name: "repeats",
        about: "what to do when a room is dequeued again",
        values: Values::OneOf(&[
            Choice { word: "skip", apply: |old| Settings { repeats: Repeats::Skip, ..old } },
            Choice { word: "expand", apply: |old| Settings { repeats: Repeats::Expand, ..old } },
        ]),
    },
    Setting {
        name: "queue",
        about: "the kind of queue: linked, tailless, ring or shift",
        values: Values::OneOf(&[
            Choice { word: Kind::Linked.name(), apply: |old| old.with_queue(Kind::Linked) },
            Choice { word: Kind::Tailless.name(), apply: |old| old.with_queue(Kind::Tailless) },
            Choice { word: Kind::Ring.name(), apply: |old| old.with_queue(Kind::Ring) },
            Choice { word: Kind::Shift.name(), apply: |old| old.with_queue(Kind::Shift) },
        ]),
    },
    Setting {
        name: "capacity",
        about: "the first size of a ring or shift queue's array",
        values: Values::Typed {
            examples: &["4", "8"],
            expected: CAPACITY_RULE,
            read: |old, word| Some(Settings { queue: old.queue.with_capacity(word)?, ..old }),
            spell: |settings| settings.queue.capacity().to_string(),
        },
    },
    Setting {
        name: "bug",
        about: "none, or a bug that `help demo` lists",
        values: Values::OneOf(&[
            Choice {
                word: "none",
                apply: |old| Settings { queue: old.queue.with_bug(None), ..old },
            },
            Choice { word: Bug::StaleTail.name(), apply: |old| old.with_bug(Bug::StaleTail) },
            Choice { word: Bug::StuckTail.name(), apply: |old| old.with_bug(Bug::StuckTail) },
            Choice { word: Bug::NoLink.name(), apply: |old| old.with_bug(Bug::NoLink) },
            Choice {
                word: Bug::DropsWhenFull.name(),
                apply: |old| old.with_bug(Bug::DropsWhenFull),
            },
            Choice {
                word: Bug::FullLooksEmpty.name(),
                apply: |old| old.with_bug(Bug::FullLooksEmpty),
            },
            Choice { word: Bug::FlatCopy.name(), apply: |old| old.with_bug(Bug::FlatCopy) },
        ]),
    },
];

/// Those of the [`SETTINGS`] that choose the queue under the search.
const QUEUE_SETTINGS: [&str; 3] = ["queue", "capacity", "bug"];

impl Settings {
    /// Breadth-first search as the textbooks have it.
    pub const DEFAULT: Self = Self {
        order: Order::CLOCKWISE,
        frontier: FrontierKind::Queue,
        marking: Marking::Enqueue,
        repeats: Repeats::Skip,
        queue: QueueSpec::DEFAULT,
    };

    pub const fn ranked(self, ranking: Ranking) -> Self {
        Self { frontier: FrontierKind::Heap(ranking), ..self }
    }

    /// The settings that the search really uses. A priority queue holds each room only once,
    /// so it always marks a room when it enqueues it.
    pub const fn in_effect(self) -> Self {
        match self.frontier {
            FrontierKind::Heap(_) => {
                Self { marking: Marking::Enqueue, repeats: Repeats::Skip, ..self }
            }
            FrontierKind::Queue | FrontierKind::Stack => self,
        }
    }

    fn with_queue(self, kind: Kind) -> Self {
        Self { queue: self.queue.with_kind(kind), ..self }
    }

    fn with_bug(self, bug: Bug) -> Self {
        Self { queue: self.queue.with_bug(Some(bug)), ..self }
    }

    pub fn has_usual_queue(self) -> bool {
        self.queue == QueueSpec::DEFAULT
    }

    /// The demo queue that the search runs on, if any. For a linked queue with no bug, the search
    /// uses the fast [`Queue`](crate::queue::Queue) instead.
    pub fn demo_queue(self) -> Option<QueueSpec> {
        let is_fast_queue = self.queue.kind() == Kind::Linked && self.queue.bug().is_none();
        (self.frontier == FrontierKind::Queue && !is_fast_queue).then_some(self.queue)
    }

    /// Whether a step takes longer the more rooms wait.
    pub fn has_slow_queue(self) -> bool {
        self.demo_queue().is_some_and(|spec| spec.kind().is_slow())
    }

    /// The most rooms that may wait when a room can be enqueued more than once.
    pub fn waiting_limit(self) -> u64 {
        if self.has_slow_queue() { 20_000 } else { 10_000_000 }
    }

    /// Whether a cheaper path to a waiting room replaces its entry.
    pub fn replaces_entries(self) -> bool {
        self.frontier.ranking().is_some_and(Ranking::counts_cost)
    }

    /// Whether a room can leave the frontier a second time, and is then skipped.
    #[inline]
    pub const fn skips_repeats(self) -> bool {
        matches!(self, Self { marking: Marking::Dequeue, repeats: Repeats::Skip, .. })
    }

    /// These settings with one changed, if there is such a setting and such a value.
    pub fn with(self, name: &str, value: &str) -> Option<Self> {
        let setting = SETTINGS.iter().find(|setting| setting.name.eq_ignore_ascii_case(name))?;
        setting.applied(self, value)
    }

    /// Each setting as its name and its value.
    pub fn as_text(self) -> impl Iterator<Item = String> {
        SETTINGS.iter().map(move |setting| setting.as_text(self))
    }

    /// The same, but without the queue's settings if they are all at their default.
    pub fn as_brief_text(self) -> impl Iterator<Item = String> {
        let is_wanted = move |name| !(self.has_usual_queue() && QUEUE_SETTINGS.contains(&name));
        let wanted = SETTINGS.iter().filter(move |setting| is_wanted(setting.name));
        wanted.map(move |setting| setting.as_text(self))
    }

    /// Only the settings that differ from `other`.
    pub fn differences_from(self, other: Self) -> impl Iterator<Item = String> {
        let pairs = self.as_text().zip(other.as_text());
        pairs.filter_map(|(ours, theirs)| (ours != theirs).then_some(ours))
    }

    /// Only the settings that are not at their default.
    pub fn unusual(self) -> impl Iterator<Item = String> {
        self.differences_from(Self::DEFAULT)
    }
}

/// The order in which a step tries the neighbours of a room. It has each direction once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    pub const CLOCKWISE: Self = Self(Direction::ALL);

    pub fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }

    pub fn parse(letters: &str) -> Option<Self> {
        let directions: Option<Vec<_>> = letters.chars().map(Direction::from_letter).collect();
        Self::new(directions?.try_into().ok()?)
    }

    /// All 24 orders, the default one first.
    pub fn all() -> impl Iterator<Item = Self> {
        // Count in base 4 with four digits, and keep the numbers whose digits all differ.
        let digit = |number: usize, place: usize| Direction::ALL[(number >> (2 * place)) & 3];
        (0..256).filter_map(move |number| Self::new([3, 2, 1, 0].map(|place| digit(number, place))))
    }

    #[inline]
    pub const fn sides(self) -> [Direction; 4] {
        self.0
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}
