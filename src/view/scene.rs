//! What each room shows of a search. The terminal and the pictures both draw from this.

use std::collections::{HashMap, HashSet};

use super::Style;
use super::window::Window;
use crate::maze::{Cost, Direction, Maze, Room};
use crate::search::{Progress, Search, State};

/// The last place in the queue that fits in a room. Later rooms show `q`.
const LAST_NUMBERED: usize = 99;
pub const ROUGH: &str = "~";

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
    /// Whether it writes a number in the rooms.
    pub(super) const fn has_numbers(self) -> bool {
        matches!(self, Self::Distance | Self::Order | Self::Cost | Self::Estimate)
    }

    /// Those numbers, for the rooms in the `window`.
    pub(super) fn numbers(self, search: &Search, window: &Window) -> HashMap<Room, u64> {
        let floor = window.rooms().filter(|&room| search.maze().is_floor(room));
        match self {
            Self::Distance => crate::long_work::or_unwind(
                search.distances(|room| window.contains(room), &crate::long_work::Watched),
            ),
            Self::Order => crate::long_work::or_unwind(
                search.dequeue_order(|room| window.contains(room), &crate::long_work::Watched),
            ),
            Self::Cost => search.costs_to(floor),
            Self::Estimate => floor.map(|room| (room, search.estimate(room).into())).collect(),
            Self::Queue | Self::Explored | Self::Path | Self::Parents => HashMap::new(),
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub label: String,
    pub style: Style,
}

impl Cell {
    pub fn new(style: Style, label: impl Into<String>) -> Self {
        Self { label: label.into(), style }
    }

    /// A cost always has its mark before it, and a place in line never has.
    pub fn rough(cost: Cost) -> Self {
        Self::new(Style::Rough(cost), format!("{ROUGH}{cost}"))
    }

    /// A room as it looks when nothing is happening in it.
    pub fn at_rest(maze: &Maze, room: Room) -> Self {
        match room {
            _ if !maze.is_floor(room) => Self::new(Style::Wall, "#"),
            _ if maze.entrance() == Some(room) => Self::new(Style::Entrance, "o"),
            _ if maze.is_exit(room) => Self::new(Style::Exit, "*"),
            _ if maze.cost(room).is_rough() => Self::rough(maze.cost(room)),
            _ => Self::new(Style::Floor, "."),
        }
    }
}

pub struct Scene<'a> {
    search: &'a Search,
    view: View,
    /// The first rooms on the queue, each with its place and its distance.
    places: HashMap<Room, (usize, u32)>,
    path: HashSet<Room>,
    lost: HashSet<Room>,
    numbers: HashMap<Room, u64>,
}

impl<'a> Scene<'a> {
    pub fn new(search: &'a Search, view: View, window: &Window) -> Self {
        let mut places = HashMap::new();
        for (visit, place) in search.waiting_visits().zip(1..=LAST_NUMBERED) {
            places.entry(visit.position.room).or_insert((place, visit.distance));
        }
        let has_path = view.has_path(search);
        let way = search
            .current()
            .filter(|_| has_path)
            .into_iter()
            .flat_map(|visit| search.way_back(visit.position));
        let path =
            way.map(|position| position.room).filter(|&room| window.contains(room)).collect();
        let numbers = view.numbers(search, window);
        let lost = search.lost_rooms(|room| window.contains(room));
        Self { search, view, places, path, lost, numbers }
    }

    /// Of the numbers that this view writes in the rooms.
    pub fn greatest_number(&self) -> Option<u64> {
        self.numbers.values().max().copied()
    }

    pub fn cell(&self, room: Room) -> Cell {
        let cell = self.cell_between_lines(room);
        if self.view != View::Queue || self.search.current_neighbour() != Some(room) {
            return cell;
        }
        let shown = if cell.label.len() == 1 { cell.label.as_str() } else { "" };
        Cell::new(Style::Neighbour, format!("?{shown}"))
    }

    /// A room as it looks unless the search's `for` loop is at it.
    fn cell_between_lines(&self, room: Room) -> Cell {
        let at_rest = Cell::at_rest(self.search.maze(), room);
        let is_end = matches!(at_rest.style, Style::Entrance | Style::Exit);
        let progress = self.search.progress(room);
        let is_current = !self.search.is_finished()
            && self.search.current().is_some_and(|visit| visit.position.room == room);
        let shows_queue = self.view != View::Path && !self.path.contains(&room);

        if self.lost.contains(&room) {
            let end = if is_end { at_rest.label.as_str() } else { "" };
            return Cell::new(Style::Lost, format!("{end}!"));
        }
        let is_rough = matches!(at_rest.style, Style::Rough(_));
        let on_its_ground =
            |mark: &str| if is_rough { [ROUGH, mark].concat() } else { mark.into() };
        let cell = if is_current {
            Cell::new(Style::Current, on_its_ground("@"))
        } else if let Some(&(place, distance)) = self.places.get(&room).filter(|_| shows_queue) {
            let end = if is_end && place < 10 { &at_rest.label } else { "" };
            Cell::new(waiting_style(self.search, distance), format!("{end}{place}"))
        } else if is_end || progress == Progress::Unseen {
            at_rest
        } else if self.path.contains(&room) {
            Cell::new(Style::Path, on_its_ground("•"))
        } else if self.search.is_waiting(room) && shows_queue {
            // Every move changes both the distance and row + col by one.
            let start = self.search.start().room;
            Cell::new(waiting_style(self.search, room.row + room.col + start.row + start.col), "q")
        } else if progress == Progress::Explored {
            Cell::new(Style::Explored, on_its_ground("x"))
        } else {
            at_rest
        };
        match self.label(room) {
            // Bare floor is drawn blank between walls, and in pictures.
            Some(label) if cell.style == Style::Floor => Cell::new(Style::Dim, label),
            Some(label) => Cell { label, ..cell },
            None => cell,
        }
    }

    fn label(&self, room: Room) -> Option<String> {
        let is_plain_waiting = self.search.progress(room) == Progress::Waiting;
        let label = match self.view {
            View::Queue | View::Explored | View::Path => return None,
            View::Distance | View::Order | View::Cost | View::Estimate => {
                self.numbers.get(&room).map(u64::to_string)
            }
            View::Parents => self.search.parent_side(room).map(|side| arrow(side).into()),
        };
        // A place in the queue would pass for one of this view's numbers.
        label.or_else(|| {
            is_plain_waiting
                .then(|| if room == self.search.start().room { "o" } else { "q" }.into())
        })
    }
}

/// Two colours show where one distance ends. A priority queue does not go by distance.
pub fn waiting_style(search: &Search, distance: u32) -> Style {
    Style::waiting(if search.ranking().is_some() { 0 } else { distance })
}

pub const fn arrow(direction: Direction) -> char {
    ['↑', '→', '↓', '←'][direction as usize]
}
