//! A maze, and what is drawn in its rooms.
//!
//! A maze may have 268 million rooms. So a grid shares its search and does not copy it, and a
//! renderer asks only for the rooms that it has space for.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::cell::Cell;
use super::dots::Dots;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, Keys, Maze, Passage, Room, Size};

#[derive(Clone)]
pub struct Grid {
    pub maze: Arc<Maze>,
    pub search: Option<Rc<dyn SearchRooms>>,
    /// The rooms that show something other than the maze or the search.
    pub marked: HashMap<Room, Cell>,
    /// A path through marked rooms.
    pub path: Vec<Room>,
    /// The keys that no longer lie in their rooms.
    pub taken_keys: Keys,
    /// The room that is kept in sight.
    pub focus: Room,
    pub framing: Framing,
    pub labels: Labels,
    pub shrink: Shrink,
}

/// What a search shows in the rooms. It stays as it was when the report was made.
pub trait SearchRooms {
    fn cells(&self, window: &Window, interrupt: &dyn Interrupt) -> Result<Cells<'_>, Stopped>;

    /// No [`Label::Number`](super::Label::Number) in the `window` is greater.
    fn greatest_number(&self, window: &Window, interrupt: &dyn Interrupt) -> Result<u64, Stopped>;

    /// Draws the search on the `dots` of its maze.
    fn mark(&self, dots: &mut Dots, interrupt: &dyn Interrupt) -> Result<(), Stopped>;
}

/// Lines that are made one at a time, since there may be too many to hold.
pub trait TextRows {
    fn rows(&self) -> Box<dyn Iterator<Item = String> + '_>;

    /// How many rooms the maze has.
    fn rooms(&self) -> u64;
}

/// The rooms of one window.
pub struct Cells<'a> {
    pub of: Box<dyn Fn(Room) -> Cell + 'a>,
    /// The rooms of the path that lie in the window, in order.
    pub path: Vec<Room>,
}

/// The part of the maze that the user asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Framing {
    pub at: Option<Room>,
    pub all: bool,
}

/// What the rooms must have space for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    Symbols,
    PlacesInQueue,
    Arrows,
    Numbers,
}

/// When the grid may be drawn small, as [`Dots`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrink {
    Never,
    IfAsked,
    IfTooLarge,
}

/// A room, or one side of it.
#[derive(Clone, Copy)]
pub struct Spot {
    pub room: Room,
    pub side: Option<Direction>,
}

impl From<Room> for Spot {
    fn from(room: Room) -> Self {
        Self { room, side: None }
    }
}

impl Grid {
    /// No renderer shows a room that is further than this from the focus, unless it is asked for all.
    pub const REACH: u32 = 400;

    /// The maze with nothing in it.
    pub fn new(maze: Arc<Maze>, focus: Room) -> Self {
        Self {
            maze,
            search: None,
            marked: HashMap::new(),
            path: Vec::new(),
            taken_keys: Keys::NONE,
            focus,
            framing: Framing::default(),
            labels: Labels::Symbols,
            shrink: Shrink::Never,
        }
    }

    pub fn cells(&self, window: &Window, interrupt: &dyn Interrupt) -> Result<Cells<'_>, Stopped> {
        let Cells { of, path } = match &self.search {
            Some(search) => search.cells(window, interrupt)?,
            None => Cells {
                of: Box::new(|room| Cell::at_rest(&self.maze, room)),
                path: self.path.iter().copied().filter(|&room| window.contains(room)).collect(),
            },
        };
        Ok(Cells {
            of: Box::new(move |room| self.marked.get(&room).cloned().unwrap_or_else(|| of(room))),
            path,
        })
    }

    /// `None` unless the rooms have numbers.
    pub fn greatest_number(
        &self,
        window: &Window,
        interrupt: &dyn Interrupt,
    ) -> Result<Option<u64>, Stopped> {
        let search = self.search.as_ref().filter(|_| self.labels == Labels::Numbers);
        search.map(|search| search.greatest_number(window, interrupt)).transpose()
    }

    /// The whole maze in that many dots.
    pub fn dots(&self, size: Size, interrupt: &dyn Interrupt) -> Result<Dots, Stopped> {
        self.drawn_on(Dots::new(&self.maze, size), interrupt)
    }

    /// The `dots` of its maze, with all else that it shows.
    pub fn drawn_on(&self, mut dots: Dots, interrupt: &dyn Interrupt) -> Result<Dots, Stopped> {
        if let Some(search) = &self.search {
            search.mark(&mut dots, interrupt)?;
        }
        for (&room, cell) in &self.marked {
            dots.letter(room, Cell::new(cell.style, String::from_iter(cell.text().chars().next())));
        }
        Ok(dots)
    }

    pub fn keys_in(&self, room: Room) -> Keys {
        self.maze.keys_in(room).without(self.taken_keys)
    }

    /// What stands on that side of `room`, which may lie just outside the maze.
    pub fn barrier(&self, room: Room, side: Direction) -> Passage {
        let size = self.maze.size();
        match (size.contains(room), size.contains(room.towards(side))) {
            (true, _) => self.maze.passage(room, side),
            (false, true) => Passage::Wall,
            (false, false) => Passage::Open,
        }
    }

    /// The part to show where there is space for so many rooms.
    pub fn window(&self, space: Size) -> Window {
        let range = |length: u32, space: u32, focus: u32| {
            let shown = length.min(space);
            // The window moves half its width at a time, so it stays still for most steps.
            let jump = if self.framing.at.is_some() { 1 } else { (shown / 2).max(1) };
            let start =
                (focus / jump * jump + jump / 2).saturating_sub(shown / 2).min(length - shown);
            start..start + shown
        };
        let (size, focus) = (self.maze.size(), self.framing.at.unwrap_or(self.focus));
        Window {
            rows: range(size.rows, space.rows, focus.row),
            cols: range(size.cols, space.cols, focus.col),
        }
    }
}

/// A rectangle of rooms.
#[derive(Clone, Debug)]
pub struct Window {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Window {
    pub const fn whole(size: Size) -> Self {
        Self { rows: 0..size.rows, cols: 0..size.cols }
    }

    pub const fn size(&self) -> Size {
        Size { cols: self.cols.end - self.cols.start, rows: self.rows.end - self.rows.start }
    }

    pub fn contains(&self, room: Room) -> bool {
        self.rows.contains(&room.row) && self.cols.contains(&room.col)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| Room { row, col }))
    }

    /// As in `rows 0-19 of 99`. `None` if it is the whole of a maze of that `size`.
    pub fn in_words(&self, size: Size, has_totals: bool) -> Option<String> {
        let axes = [("rows", &self.rows, size.rows), ("cols", &self.cols, size.cols)];
        let cut = axes.into_iter().filter(|(_, range, length)| range.len() < *length as usize);
        let parts = cut.map(|(name, range, length)| {
            let total = if has_totals { format!(" of {length}") } else { String::new() };
            format!("{name} {}-{}{total}", range.start, range.end - 1)
        });
        Some(parts.collect::<Vec<_>>().join(", ")).filter(|words| !words.is_empty())
    }
}
