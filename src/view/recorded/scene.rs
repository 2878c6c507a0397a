//! What each room shows of a student's search.

use std::collections::HashMap;
use std::rc::Rc;

use crate::grade::watch::solver::{Entry, Found, Time};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Room;
use crate::report::{
    Cell, Cells, Dot, Dots, Grid, Label, Labels, Legend, SearchRooms, Shrink, Style, Symbol, Window,
};
use crate::view::scene::LAST_NUMBERED;
use crate::view::terms::Terms;
use crate::view::{View, legend};

const MOST_ROOMS_NEVER_SHRUNK: u64 = 25 * 25;

pub struct Scene {
    pub found: Rc<Found>,
    pub time: Time,
    pub view: View,
    /// The room that a mistake is about.
    pub wrong_room: Option<Room>,
}

impl Scene {
    fn steps(&self) -> usize {
        self.found.frontier.steps_at(self.time)
    }

    fn current(&self) -> Option<&Entry> {
        self.found.frontier.taken_in(self.steps())
    }

    /// The rooms from the one that was last taken back to the entrance.
    fn path(&self) -> Vec<Room> {
        let end = self.current().filter(|_| self.view == View::Path);
        end.into_iter()
            .flat_map(|end| self.found.frontier.path_back(end))
            .map(|entry| entry.room)
            .collect()
    }

    fn is_waiting(&self, entry: &Entry) -> bool {
        entry.taken_in.is_none_or(|step| step > self.steps())
    }

    pub fn grid(self) -> Grid {
        let maze = self.found.maze.clone();
        let of_interest = self
            .wrong_room
            .into_iter()
            .chain(self.current().map(|entry| entry.room))
            .chain(maze.entrance());
        let focus =
            of_interest.into_iter().find(|&room| maze.size().contains(room)).unwrap_or_default();
        // Under a long verdict even a small maze has few lines, but its rooms must still be readable.
        let is_small = maze.size().area() <= MOST_ROOMS_NEVER_SHRUNK;
        let (labels, shrink) =
            (self.view.labels(), if is_small { Shrink::Never } else { self.view.shrink() });
        Grid { labels, shrink, search: Some(Rc::new(self)), ..Grid::new(maze, focus) }
    }

    pub fn legend(&self, terms: Terms) -> Legend {
        let (maze, has_begun) = (&self.found.maze, self.steps() > 0);
        let has_wrong_room = self.wrong_room.is_some_and(|room| maze.size().contains(room));
        let wrong = match self.wrong_room {
            None if self.found.frontier.entries.iter().any(|one| {
                one.added <= self.time && self.found.frontier.has_lost(one.room, self.time)
            }) =>
            {
                legend::lost()
            }
            _ => Symbol::new(Style::Lost, "!", "the room to look at").important_if(has_wrong_room),
        };
        let current = Symbol::new(Style::Current, "@", terms.just_taken)
            .important_if(has_begun && self.view.labels() != Labels::Numbers);
        let (sample, meaning) = self.view.waiting_symbol().unwrap_or(("1", terms.place));
        let is_any_waiting =
            self.view != View::Path && self.found.frontier.waiting(self.time).next_back().is_some();
        let mut of_rooms = vec![
            wrong.clone(),
            current.clone(),
            self.view.explored_symbol().important_if(has_begun),
            Symbol::new(Style::WaitingEven, sample, meaning).important_if(is_any_waiting),
        ];
        of_rooms.extend(
            (self.view == View::Path).then(|| Symbol::new(Style::Path, "•", "path so far")),
        );
        let dot = |dot: Dot, meaning| Symbol::new(Style::Dots(dot, dot), "", meaning);
        let of_dots = vec![
            wrong,
            current,
            dot(Dot::Wall, "wall"),
            dot(EXPLORED, "explored"),
            dot(Dot::Waiting, "waiting"),
        ];
        Legend {
            of_dots_without_shades: of_dots.clone(),
            of_dots,
            ..legend::of_maze(of_rooms, maze)
        }
    }

    fn cell(&self, room: Room, place: Option<usize>, is_on_path: bool) -> Cell {
        let (frontier, at_rest) = (&self.found.frontier, Cell::at_rest(&self.found.maze, room));
        if self.wrong_room == Some(room) {
            return Cell::new(Style::Lost, "!");
        }
        let Some(first) = frontier.entries_of(room).next().filter(|first| first.added <= self.time)
        else {
            return at_rest;
        };
        if frontier.has_lost(room, self.time) {
            return Cell::new(Style::Lost, "!");
        }
        let is_current = self.current().is_some_and(|current| current.room == room);
        let taken_in = first.taken_in.filter(|_| !self.is_waiting(first));
        let style = match taken_in {
            _ if is_current => Style::Current,
            _ if self.found.maze.is_end(room) && place.is_none() => at_rest.style,
            _ if is_on_path => Style::Path,
            Some(_) if place.is_none() => Style::Explored,
            _ => Style::waiting(if frontier.is_heap { 0 } else { first.distance }),
        };
        let label = match self.view {
            View::Distance => Some(Label::Number(first.distance.into())),
            View::Order => taken_in.map(|step| Label::Number(step as u64)),
            View::Parents => frontier
                .parent(first)
                .and_then(|parent| room.direction_to(parent.room))
                .map(Label::Arrow),
            _ => None,
        };
        match (label, place.filter(|_| self.view == View::Queue)) {
            (Some(label), _) => Cell { style, label, hides_cost: false },
            _ if is_current => at_rest.covered_by(style, "@"),
            (_, Some(place)) => Cell::new(style, place.to_string()),
            _ if self.found.maze.is_end(room) => at_rest,
            _ if is_on_path => at_rest.covered_by(style, "•"),
            _ if taken_in.is_some() => at_rest.covered_by(Style::Explored, "x"),
            _ if self.view == View::Path => at_rest,
            _ => Cell::new(style, "q"),
        }
    }
}

const EXPLORED: Dot = Dot::Explored(Dot::SHADES / 2);

impl SearchRooms for Scene {
    fn cells(&self, window: &Window, _: &dyn Interrupt) -> Result<Cells<'_>, Stopped> {
        let mut places = HashMap::new();
        for (entry, place) in
            self.found.frontier.in_order(self.time).into_iter().zip(1..=LAST_NUMBERED)
        {
            places.entry(entry.room).or_insert(place);
        }
        let path: Vec<Room> =
            self.path().into_iter().filter(|&room| window.contains(room)).collect();
        let on_path: std::collections::HashSet<Room> = path.iter().copied().collect();
        let of = move |room| self.cell(room, places.get(&room).copied(), on_path.contains(&room));
        Ok(Cells { of: Box::new(of), path })
    }

    fn greatest_number(&self, _: &Window, _: &dyn Interrupt) -> Result<u64, Stopped> {
        let distances = self.found.frontier.entries.iter().map(|entry| u64::from(entry.distance));
        Ok(if self.view == View::Order {
            self.steps() as u64
        } else {
            distances.max().unwrap_or(0)
        })
    }

    fn mark(&self, dots: &mut Dots, _: &dyn Interrupt) -> Result<(), Stopped> {
        let is_inside = |room: &Room| self.found.maze.size().contains(*room);
        let added = self.found.frontier.entries.iter().take_while(|entry| entry.added <= self.time);
        for entry in added.filter(|entry| is_inside(&entry.room)) {
            dots.mark(entry.room, if self.is_waiting(entry) { Dot::Waiting } else { EXPLORED });
        }
        self.path().into_iter().filter(is_inside).for_each(|room| dots.mark(room, Dot::Path));
        dots.join_neighbours();
        let letters = [
            (self.current().map(|entry| entry.room), Style::Current, "@"),
            (self.wrong_room, Style::Lost, "!"),
        ];
        for (room, style, letter) in letters {
            room.into_iter()
                .filter(is_inside)
                .for_each(|room| dots.letter(room, Cell::new(style, letter)));
        }
        Ok(())
    }
}
