//! The views of a grid that `show` can draw, and how they differ.

use std::collections::HashMap;

use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{Labels, Shrink, Style, Symbol, Window};
use crate::search::{Search, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Queue,
    Explored,
    Path,
    Distance,
    Order,
    Parents,
    Cost,
    Estimate,
}

impl View {
    /// Each view that `show` takes, with its name and its line in `help show`.
    pub const NAMED: &[(&str, Self, &str)] = &[
        ("explored", Self::Explored, "the whole maze as plain text, with x on explored rooms"),
        ("path", Self::Path, "the path from the entrance to the last dequeued room"),
        ("distance", Self::Distance, "the number of moves from the entrance to each room"),
        ("order", Self::Order, "the step at which each room was dequeued"),
        ("parents", Self::Parents, "in each room, an arrow to the room that enqueued it"),
        ("cost", Self::Cost, "the cost of the path to each room"),
        ("estimate", Self::Estimate, "the moves to the nearest exit, if there were no walls"),
    ];

    pub(super) const fn labels(self) -> Labels {
        match self {
            Self::Queue | Self::Explored => Labels::PlacesInQueue,
            Self::Path => Labels::Symbols,
            Self::Parents => Labels::Arrows,
            Self::Distance | Self::Order | Self::Cost | Self::Estimate => Labels::Numbers,
        }
    }

    /// Dots have no numbers, but their shades do show distance.
    pub(super) const fn shrink(self) -> Shrink {
        match self {
            Self::Queue | Self::Explored | Self::Path => Shrink::IfTooLarge,
            Self::Distance => Shrink::IfAsked,
            _ => Shrink::Never,
        }
    }

    /// Whether the way to the room dequeued last is drawn. In an unsolvable maze it leads nowhere.
    pub(super) fn has_path(self, search: &Search) -> bool {
        match search.state() {
            State::Solved => matches!(self, Self::Path | Self::Queue),
            State::Searching => self == Self::Path && !search.is_at_waiting_limit(),
            State::Ready | State::Unsolvable => false,
        }
    }

    /// The numbers that the view writes in the rooms of the `window`.
    pub(super) fn numbers(
        self,
        search: &Search,
        window: &Window,
        interrupt: &dyn Interrupt,
    ) -> Result<HashMap<Room, u64>, Stopped> {
        let floor = window.rooms().filter(|&room| search.maze().is_floor(room));
        match self {
            Self::Distance => search.distances(|room| window.contains(room), interrupt),
            Self::Order => search.dequeue_order(|room| window.contains(room), interrupt),
            Self::Cost => Ok(search.costs_to(floor)),
            Self::Estimate => Ok(floor.map(|room| (room, search.estimate(room).into())).collect()),
            Self::Queue | Self::Explored | Self::Path | Self::Parents => Ok(HashMap::new()),
        }
    }

    /// The legend's entry for an explored room.
    pub(super) fn explored_symbol(self) -> Symbol {
        let symbol = |sample, meaning| Symbol::new(Style::Explored, sample, meaning);
        match self {
            Self::Distance => symbol("2", "distance (explored)"),
            Self::Cost => symbol("2", "cost from o (explored)"),
            Self::Order => {
                symbol("2", "its step number").in_full("the step at which it was dequeued")
            }
            Self::Parents => symbol("←", "parent (explored)"),
            Self::Queue | Self::Explored | Self::Path | Self::Estimate => symbol("x", "explored"),
        }
    }

    /// The legend's sample and words for a waiting room, unless that shows its place in the queue.
    pub(super) const fn waiting_symbol(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Distance => Some(("3", "distance (still waiting)")),
            Self::Cost => Some(("3", "cost from o (still waiting)")),
            Self::Order => Some(("q", "waiting")),
            Self::Parents => Some(("←", "parent (still waiting)")),
            Self::Queue | Self::Explored | Self::Path | Self::Estimate => None,
        }
    }
}
