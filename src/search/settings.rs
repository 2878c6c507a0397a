//! The choices that turn the one search into its variants.

use std::fmt;

use crate::maze::Direction;

/// The order in which a room's neighbours are tried: each direction once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    pub fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::ALL.iter().all(|each| directions.contains(each)).then_some(Self(directions))
    }

    pub fn parse(letters: &str) -> Option<Self> {
        let directions: Option<Vec<_>> = letters.chars().map(Direction::from_letter).collect();
        Self::new(directions?.try_into().ok()?)
    }

    /// All 24 orders, the default one first.
    pub fn all() -> impl Iterator<Item = Self> {
        let digit = |number: usize, place: usize| Direction::ALL[(number >> (2 * place)) & 3];
        (0..256).filter_map(move |number| Self::new([3, 2, 1, 0].map(|place| digit(number, place))))
    }

    pub const fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| direction.fmt(f))
    }
}

/// Which waiting room is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// The oldest: breadth first.
    Queue,
    /// The newest: depth first.
    Stack,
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

/// One setting and its value, as `set` and saved searches spell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Order(Order),
    Frontier(Frontier),
    Mark(Marking),
    Repeats(Repeats),
}

impl Setting {
    /// The settings that have a list of values. `order` is the other one.
    pub const CHOICES: [(&str, &str, Self); 6] = [
        ("frontier", "queue", Self::Frontier(Frontier::Queue)),
        ("frontier", "stack", Self::Frontier(Frontier::Stack)),
        ("mark", "enqueue", Self::Mark(Marking::Enqueue)),
        ("mark", "dequeue", Self::Mark(Marking::Dequeue)),
        ("repeats", "skip", Self::Repeats(Repeats::Skip)),
        ("repeats", "expand", Self::Repeats(Repeats::Expand)),
    ];

    pub fn parse(name: &str, value: &str) -> Option<Self> {
        if name.eq_ignore_ascii_case("order") {
            return Order::parse(value).map(Self::Order);
        }
        let mut choices = Self::CHOICES.into_iter();
        let found =
            choices.find(|c| c.0.eq_ignore_ascii_case(name) && c.1.eq_ignore_ascii_case(value));
        found.map(|(_, _, setting)| setting)
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Order(order) = self {
            return write!(f, "order {order}");
        }
        let mut spellings = Self::CHOICES.iter().filter(|(_, _, setting)| setting == self);
        spellings.try_for_each(|(name, value, _)| write!(f, "{name} {value}"))
    }
}

/// Everything that decides what a search does in a given maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub order: Order,
    pub frontier: Frontier,
    pub marking: Marking,
    pub repeats: Repeats,
}

impl Settings {
    /// Breadth-first search as the textbooks have it.
    pub const TEXTBOOK: Self = Self {
        order: Order(Direction::ALL),
        frontier: Frontier::Queue,
        marking: Marking::Enqueue,
        repeats: Repeats::Skip,
    };

    pub const fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Order(order) => Self { order, ..self },
            Setting::Frontier(frontier) => Self { frontier, ..self },
            Setting::Mark(marking) => Self { marking, ..self },
            Setting::Repeats(repeats) => Self { repeats, ..self },
        }
    }

    pub const fn each(self) -> [Setting; 4] {
        [
            Setting::Order(self.order),
            Setting::Frontier(self.frontier),
            Setting::Mark(self.marking),
            Setting::Repeats(self.repeats),
        ]
    }

    /// The settings here that `other` does not share.
    pub fn unlike(self, other: Self) -> impl Iterator<Item = Setting> {
        self.each().into_iter().filter(move |&setting| other.with(setting) != other)
    }
}
