//! A whole maze drawn small, where one dot may stand for many rooms.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::cell::Cell;
use super::style::{Dot, Style};
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Room, Size};
use crate::text::counted;

/// A dot that stands for many rooms looks at this many each way. They lie side by side, since
/// every second row of a maze of corridors is nearly all wall.
const SAMPLES: u32 = 4;
/// How many in a hundred of those are walls.
const MOSTLY_WALL: usize = 75;
const PARTLY_WALL: usize = 25;

/// A dot's row and column.
type Place = Room;

#[derive(Clone)]
pub struct Dots {
    maze: Arc<Maze>,
    pub size: Size,
    /// The squares that each row of dots looks at, and each column.
    samples: [Vec<Range<u32>>; 2],
    /// Row by row.
    pub dots: Vec<Dot>,
    /// The few places that show a letter. Of two in one place, the later shows.
    pub letters: Vec<(Place, Cell)>,
    /// For an animation: the one room that each dot shows, if it is not a wall.
    pub rooms: Option<Rc<[Option<Room>]>>,
}

impl Dots {
    /// The size of the most dots that fit in `space`, in about the shape of the `maze`.
    pub fn size_within(maze: &Maze, space: Size) -> Size {
        /// A smaller scale is rounded down to 1/2, 1/3 and so on, so that rows of wall look equally
        /// thick.
        const SMALLEST_UNROUNDED_SCALE: f64 = 0.75;
        let squares = FloorPlan(maze).size();
        let across = f64::from(space.cols) / f64::from(squares.cols);
        let scale = across.min(f64::from(space.rows) / f64::from(squares.rows));
        let scale =
            if scale < SMALLEST_UNROUNDED_SCALE { 1.0 / (1.0 / scale).ceil() } else { scale };
        let scaled = |count: u32, most: u32| {
            ((f64::from(count) * scale).ceil() as u32).clamp(1, count.min(most))
        };
        Size { cols: scaled(squares.cols, space.cols), rows: scaled(squares.rows, space.rows) }
    }

    /// The maze with no search in it.
    pub(super) fn new(maze: &Arc<Maze>, size: Size) -> Self {
        let plan = FloorPlan(maze);
        let along = |dots, squares| (0..dots).map(|index| samples(index, dots, squares)).collect();
        let samples = [along(size.rows, plan.size().rows), along(size.cols, plan.size().cols)];
        let mut small = Self {
            maze: maze.clone(),
            size,
            samples,
            dots: Vec::new(),
            letters: Vec::new(),
            rooms: None,
        };
        small.dots = size.rooms().map(|place| small.ground_at(place)).collect();
        let most = small.dots.len();
        for (room, side, colour) in maze.doors().take(most) {
            let door = Cell::new(Style::Key(colour), colour.number().to_string());
            small.letters.push((small.place_of(plan.square_of(room).towards(side)), door));
        }
        for (room, keys) in maze.key_rooms().take(most) {
            keys.colours()
                .for_each(|colour| small.letter(room, Cell::new(Style::Key(colour), "k")));
        }
        for end in maze.exits().take(most).chain(maze.entrance()) {
            small.letter(end, Cell::at_rest(maze, end));
        }
        small
    }

    /// The same, to be copied for each frame of an animation. A search is then quick to draw on it,
    /// but has no shades.
    pub fn for_animation(maze: &Arc<Maze>, size: Size) -> Self {
        let dots = Self::new(maze, size);
        let room_of = |square| match dots.plan().ground(square) {
            Ground::Room(room) | Ground::Opening(room, _) => Some(room),
            Ground::Wall => None,
        };
        let rooms = size.rooms().map(|place| dots.squares_at(place).find_map(room_of)).collect();
        Self { rooms: Some(rooms), ..dots }
    }

    pub fn is_of(&self, maze: &Arc<Maze>) -> bool {
        Arc::ptr_eq(&self.maze, maze)
    }

    fn plan(&self) -> FloorPlan<'_> {
        FloorPlan(&self.maze)
    }

    /// Marks the opening between two neighbours.
    pub fn mark_between(&mut self, one: Room, other: Room, dot: Dot) {
        let [one, other] = [one, other].map(|room| self.plan().square_of(room));
        let middle = Square { row: one.row.midpoint(other.row), col: one.col.midpoint(other.col) };
        let index = self.index_of(self.place_of(middle));
        self.dots[index] = self.dots[index].max(dot);
    }

    pub fn letter(&mut self, room: Room, cell: Cell) {
        self.letters.push((self.place_of(self.plan().square_of(room)), cell));
    }

    pub fn mark(&mut self, room: Room, dot: Dot) {
        let index = self.index_of_room(room);
        self.dots[index] = self.dots[index].max(dot);
    }

    pub fn at(&self, place: Place) -> Dot {
        if self.size.contains(place) { self.dots[self.index_of(place)] } else { Dot::Outside }
    }

    /// Where in `dots` the dot of `room` is.
    pub fn index_of_room(&self, room: Room) -> usize {
        self.index_of(self.place_of(self.plan().square_of(room)))
    }

    /// For each dot, one of its rooms that `is_wanted`, if it has such a room among those it looks at.
    pub fn find_rooms(&self, is_wanted: impl Fn(Room) -> bool) -> Vec<Room> {
        let wanted = |square| match self.plan().ground(square) {
            Ground::Room(room) if is_wanted(room) => Some(room),
            _ => None,
        };
        self.size.rooms().filter_map(|place| self.squares_at(place).find_map(wanted)).collect()
    }

    /// Gives an opening between two marked rooms the lower of their two dots, in the order of
    /// `Dot`.
    pub fn join_neighbours(&mut self) {
        if !self.plan().has_thin_walls() {
            return;
        }
        let joined = |place: Place| {
            let of_opening = |square| match self.plan().ground(square) {
                Ground::Opening(one, other) => Some(
                    self.dots[self.index_of_room(one)].min(self.dots[self.index_of_room(other)]),
                ),
                Ground::Wall | Ground::Room(_) => None,
            };
            let reached =
                self.squares_at(place).filter_map(of_opening).filter(|&dot| dot > Dot::Wall);
            reached.fold(self.at(place), Dot::max)
        };
        self.dots = self.size.rooms().map(joined).collect();
    }

    /// A room that the dot at `place` stands for, when the `maze` is drawn in that `size`.
    pub fn room_at(maze: &Maze, size: Size, place: Place) -> Option<Room> {
        let plan = FloorPlan(maze);
        let row = samples(place.row, size.rows, plan.size().rows).next()?;
        let col = samples(place.col, size.cols, plan.size().cols).next()?;
        let room = plan.room_at(Square { row, col });
        maze.size().contains(room).then_some(room)
    }

    /// How much smaller than the maze it is.
    pub fn scale_in_words(&self) -> String {
        match self.maze.size().area() / self.size.area() {
            _ if self.size == self.plan().size() => "each dot is one room".into(),
            0 | 1 => "some dots show two rooms".into(),
            rooms => format!("each dot is about {}", counted(rooms, "room")),
        }
    }

    fn place_of(&self, square: Square) -> Place {
        let scaled = |index: u32, squares: u32, dots: u32| {
            (u64::from(index) * u64::from(dots) / u64::from(squares)) as u32
        };
        let squares = self.plan().size();
        Place {
            row: scaled(square.row, squares.rows, self.size.rows),
            col: scaled(square.col, squares.cols, self.size.cols),
        }
    }

    const fn index_of(&self, place: Place) -> usize {
        (place.row * self.size.cols + place.col) as usize
    }

    fn squares_at(&self, place: Place) -> impl Iterator<Item = Square> + use<> {
        let [rows, cols] = &self.samples;
        let (rows, cols) = (rows[place.row as usize].clone(), cols[place.col as usize].clone());
        rows.flat_map(move |row| cols.clone().map(move |col| Square { row, col }))
    }

    fn ground_at(&self, place: Place) -> Dot {
        let (mut all, mut walls, mut rough) = (0, 0, 0);
        for square in self.squares_at(place) {
            all += 1;
            match self.plan().ground(square) {
                Ground::Wall => walls += 1,
                Ground::Room(room) if self.maze.cost(room).is_costly() => rough += 1,
                Ground::Room(_) | Ground::Opening(..) => {}
            }
        }
        match 100 * walls / all {
            MOSTLY_WALL.. => Dot::Wall,
            PARTLY_WALL.. => Dot::Mixed,
            _ if 2 * rough >= all => Dot::Costly,
            _ => Dot::Floor,
        }
    }
}

/// Along one axis, some of the `squares` that the dot of that `index` among the `dots` stands for.
fn samples(index: u32, dots: u32, squares: u32) -> Range<u32> {
    let first = |index: u32| (u64::from(index) * u64::from(squares)).div_ceil(dots.into()) as u32;
    first(index)..first(index + 1).min(first(index) + SAMPLES)
}
