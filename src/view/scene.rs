//! What each room shows of a search.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::View;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{Cell, Cells, Dot, Dots, Label, Labels, SearchRooms, Style, Window};
use crate::search::{FrontierKind, Progress, Search};

/// The last place in the queue that fits in a room. Later rooms show `q`.
pub const LAST_NUMBERED: usize = 99;
/// Shading the dots takes a replay. A longer search is drawn in one shade.
const MOST_STEPS_SHADED: u64 = 2_000_000;
/// So many waiting rooms are enough dots to outline any frontier.
const MOST_WAITING: usize = 50_000;

/// One view of a search.
pub struct Scene {
    pub search: Rc<Search>,
    pub view: View,
    /// In the editor a cost shows even where it is explored, and there is no time to shade dots.
    pub is_being_edited: bool,
}

impl Scene {
    pub fn new(search: &Rc<Search>, view: View) -> Self {
        Self { search: search.clone(), view, is_being_edited: false }
    }

    /// Whether explored dots are the darker the further out they are.
    pub fn is_shaded(&self) -> bool {
        !self.is_being_edited && self.search.steps() <= MOST_STEPS_SHADED
    }

    fn path(&self) -> impl Iterator<Item = Room> {
        let end = self.search.current().filter(|_| self.view.has_path(&self.search));
        end.into_iter()
            .flat_map(|end| self.search.path_back(end.position))
            .map(|position| position.room)
    }

    fn shade(&self, dots: &mut Dots, interrupt: &dyn Interrupt) -> Result<(), Stopped> {
        let mut distances = vec![None; dots.dots.len()];
        self.search.replay(interrupt, |step| {
            distances[dots.index_of_room(step.room())].get_or_insert(u64::from(step.distance()));
        })?;
        let farthest = distances.iter().flatten().max().copied().unwrap_or(0);
        for (dot, distance) in dots.dots.iter_mut().zip(distances) {
            *dot = distance.map_or(*dot, |distance| {
                Dot::Explored((distance * u64::from(Dot::SHADES) / (farthest + 1)) as u8)
            });
        }
        Ok(())
    }
}

impl SearchRooms for Scene {
    fn cells(&self, window: &Window, interrupt: &dyn Interrupt) -> Result<Cells<'_>, Stopped> {
        let mut places = HashMap::new();
        for (visit, place) in self.search.waiting_visits().zip(1..=LAST_NUMBERED) {
            places.entry(visit.position.room).or_insert((place, visit.distance));
        }
        let path: Vec<Room> = self.path().filter(|&room| window.contains(room)).collect();
        let rooms = RoomsInSight {
            scene: self,
            places,
            path: path.iter().copied().collect(),
            lost: self.search.lost_rooms(|room| window.contains(room)),
            numbers: self.view.numbers(&self.search, window, interrupt)?,
        };
        Ok(Cells { of: Box::new(move |room| rooms.cell(room)), path })
    }

    /// Of steps and distances it is the greatest in the whole maze, so rooms keep their width as the window moves.
    fn greatest_number(&self, window: &Window, interrupt: &dyn Interrupt) -> Result<u64, Stopped> {
        match self.view {
            View::Order => Ok(self.search.steps()),
            // In a queue with no bug, no room is further than the last one to join.
            View::Distance
                if self.search.settings().frontier == FrontierKind::Queue
                    && self.search.bug().is_none() =>
            {
                let last = self.search.waiting_visits().last().or(self.search.current());
                Ok(last.map_or(0, |visit| visit.distance.into()))
            }
            View::Distance => {
                let mut greatest = 0;
                self.search.replay(interrupt, |step| {
                    greatest = step.added().fold(greatest, |most, visit| most.max(visit.distance))
                })?;
                Ok(greatest.into())
            }
            _ => Ok(self
                .view
                .numbers(&self.search, window, interrupt)?
                .into_values()
                .max()
                .unwrap_or(0)),
        }
    }

    fn mark(&self, dots: &mut Dots, interrupt: &dyn Interrupt) -> Result<(), Stopped> {
        let search = &self.search;
        if let Some(rooms) = &dots.rooms {
            let is_explored = search.test_for_explored();
            for (dot, room) in dots.dots.iter_mut().zip(rooms.iter()) {
                if room.is_some_and(&is_explored) {
                    *dot = Dot::Explored(Dot::SHADES / 2);
                }
            }
        } else if self.is_shaded() {
            self.shade(dots, interrupt)?;
        } else {
            for room in dots.find_rooms(search.test_for_explored()) {
                dots.mark(room, Dot::Explored(Dot::SHADES / 2));
            }
        }
        if self.view != View::Path {
            search.waiting().take(MOST_WAITING).for_each(|room| dots.mark(room, Dot::Waiting));
        }
        self.path().for_each(|room| dots.mark(room, Dot::Path));
        if dots.rooms.is_some() {
            self.path()
                .zip(self.path().skip(1))
                .for_each(|(one, next)| dots.mark_between(one, next, Dot::Path));
        } else {
            dots.join_neighbours();
        }
        for loss in search.losses().take(dots.dots.len()) {
            dots.letter(loss.position.room, Cell::new(Style::Lost, "!"));
        }
        if let Some(current) = search.current().filter(|_| !search.is_finished()) {
            dots.letter(current.position.room, Cell::new(Style::Current, "@"));
        }
        Ok(())
    }
}

/// What is worked out once for all the rooms of a window.
struct RoomsInSight<'a> {
    scene: &'a Scene,
    /// The first rooms on the queue, each with its place and its distance.
    places: HashMap<Room, (usize, u32)>,
    path: HashSet<Room>,
    lost: HashSet<Room>,
    numbers: HashMap<Room, u64>,
}

impl RoomsInSight<'_> {
    fn cell(&self, room: Room) -> Cell {
        let cell = self.cell_between_lines(room);
        if self.scene.view != View::Queue || self.scene.search.current_neighbour() != Some(room) {
            return cell;
        }
        let text = cell.text();
        Cell::new(Style::Neighbour, format!("?{}", if text.len() == 1 { &text } else { "" }))
    }

    /// A room as it looks unless the search's `for` loop is at it.
    fn cell_between_lines(&self, room: Room) -> Cell {
        let Scene { search, view, is_being_edited } = self.scene;
        let at_rest = Cell::at_rest(search.maze(), room);
        let is_end = matches!(at_rest.style, Style::Entrance | Style::Exit);
        let end = || if is_end { at_rest.text() } else { "".into() };
        let progress = search.progress(room);
        let is_current = !search.is_finished()
            && search.current().is_some_and(|visit| visit.position.room == room);
        let shows_queue = *view != View::Path && !self.path.contains(&room);
        let keeps_cost = *is_being_edited && matches!(at_rest.style, Style::Costly(_));

        if self.lost.contains(&room) {
            return Cell::new(Style::Lost, format!("{}!", end()));
        }
        let cell = if is_current {
            at_rest.covered_by(Style::Current, "@")
        } else if let Some(&(place, distance)) = self.places.get(&room).filter(|_| shows_queue) {
            Cell::new(
                waiting_style(search, distance),
                format!("{}{place}", if place < 10 { end() } else { "".into() }),
            )
        } else if is_end || progress == Progress::Unseen {
            at_rest
        } else if self.path.contains(&room) {
            at_rest.covered_by(Style::Path, "•")
        } else if search.is_waiting(room) && shows_queue {
            // Every move changes both the distance and row + col by one.
            let start = search.start().room;
            Cell::new(waiting_style(search, room.row + room.col + start.row + start.col), "q")
        } else if progress == Progress::Explored && !keeps_cost {
            at_rest.covered_by(Style::Explored, "x")
        } else {
            at_rest
        };
        // Bare floor is drawn blank between walls and in pictures, so a label needs another style.
        let style = if cell.style == Style::Floor { Style::Dim } else { cell.style };
        self.label(room).map_or(cell, |label| Cell { style, label, hides_cost: false })
    }

    fn label(&self, room: Room) -> Option<Label> {
        let search = &self.scene.search;
        let label = match self.scene.view.labels() {
            Labels::Symbols | Labels::PlacesInQueue => return None,
            Labels::Numbers => self.numbers.get(&room).copied().map(Label::Number),
            Labels::Arrows => search.parent_side(room).map(Label::Arrow),
        };
        // A place in the queue would be taken for one of this view's numbers.
        let waiting = Label::Symbol(if room == search.start().room { "o" } else { "q" }.into());
        label.or((search.progress(room) == Progress::Waiting).then_some(waiting))
    }
}

/// Two colours show where one distance ends. A priority queue does not go by distance.
pub fn waiting_style(search: &Search, distance: u32) -> Style {
    Style::waiting(if search.ranking().is_some() { 0 } else { distance })
}
