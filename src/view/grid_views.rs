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
        ("explored", Self::Explored, "the whole bare grid, with x on explored floor"),
        ("path", Self::Path, "the way from the entrance to the room dequeued last"),
        ("distance", Self::Distance, "each room's moves from the entrance"),
        ("order", Self::Order, "the step at which each room was dequeued"),
        ("parents", Self::Parents, "an arrow to the room that enqueued it"),
        ("cost", Self::Cost, "what the way to each room costs"),
        ("estimate", Self::Estimate, "each room's moves to the nearest exit, were there no walls"),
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
            Self::Distance => symbol("2", "moves from o").in_full("moves from the entrance"),
            Self::Cost => symbol("2", "cost from o").in_full("cost from the entrance"),
            Self::Order => symbol("2", "step that took it").in_full("the step that took it"),
            Self::Parents => symbol("←", "to its parent"),
            Self::Queue | Self::Explored | Self::Path | Self::Estimate => symbol("x", "explored"),
        }
    }

    /// The legend's sample and words for a waiting room, unless that shows its place in the queue.
    pub(super) const fn waiting_symbol(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Distance | Self::Cost => Some(("3", "the same, still waiting")),
            Self::Order => Some(("q", "waiting")),
            Self::Parents => Some(("←", "the same, still waiting")),
            Self::Queue | Self::Explored | Self::Path | Self::Estimate => None,
        }
    }
}
