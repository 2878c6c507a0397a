//! A whole maze drawn small, in dots that are half a line high.

use super::canvas::{Canvas, place_width};
use super::legend::{self, Symbol};
use super::scene::Cell;
use super::screen::Glyphs;
use super::{Dot, Line, Screen, Style, Text, View, Zoom};
use crate::maze::floor_plan::{FloorPlan, Ground, Square};
use crate::maze::{Maze, Room, Size};
use crate::search::{Progress, Search, State};
use crate::text::counted;

const INDENT: usize = 4;
/// Shading takes a replay. A longer search is drawn in one shade, from a look at each dot.
const MOST_STEPS_SHADED: u64 = 2_000_000;
/// So many waiting rooms outline any wave.
const MOST_WAITING: usize = 50_000;
/// A dot that stands for many rooms looks at this many each way. They lie side by side, since
/// every second row of a maze of corridors is nearly all wall.
const SAMPLES: usize = 4;
/// How many in a hundred of those are walls.
const MOSTLY_WALL: usize = 75;
const PARTLY_WALL: usize = 25;

/// Whether the zoom calls for dots in place of rooms.
pub fn is_called_for(maze: &Maze, view: View, screen: Screen) -> bool {
    let label_width = if view == View::Path { 2 } else { place_width(maze, screen) };
    match (screen.zoom(), view) {
        (Zoom::Small, View::Queue | View::Path | View::Distance) => true,
        (Zoom::Auto, View::Queue | View::Path) => !Canvas::can_hold(maze, label_width, screen),
        _ => false,
    }
}

/// How the explored rooms are coloured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shading {
    ByDistance,
    Flat,
}

impl Shading {
    pub fn affordable_for(search: &Search) -> Self {
        if search.steps() <= MOST_STEPS_SHADED { Self::ByDistance } else { Self::Flat }
    }
}

/// A dot's row and column.
type Place = Room;

pub struct Overview<'a> {
    plan: FloorPlan<'a>,
    screen: Screen,
    /// In dots.
    size: Size,
    dots: Vec<Dot>,
    /// The few squares that keep a letter, each in place of two dots.
    letters: Vec<(Square, Cell)>,
}

impl<'a> Overview<'a> {
    /// The maze at rest, as large as fits.
    pub fn new(maze: &'a Maze, screen: Screen) -> Self {
        let plan = FloorPlan(maze);
        let size = fitted(plan.size(), screen);
        let mut overview = Self { plan, screen, size, dots: Vec::new(), letters: Vec::new() };
        overview.dots = size.rooms().map(|place| overview.ground_at(place)).collect();

        let most = overview.dots.len();
        for (room, side, colour) in maze.doors().take(most) {
            let door = Cell::new(Style::Key(colour), colour.number().to_string());
            overview.letters.push((plan.square_of(room).towards(side), door));
        }
        for (room, keys) in maze.key_rooms().take(most) {
            keys.colours()
                .for_each(|colour| overview.letter(room, Cell::new(Style::Key(colour), "k")));
        }
        for end in maze.exits().take(most).chain(maze.entrance()) {
            overview.letter(end, Cell::at_rest(maze, end));
        }
        overview
    }

    pub fn of_search(search: &'a Search, view: View, shading: Shading, screen: Screen) -> Self {
        let mut overview = Self::new(search.maze(), screen);
        overview.mark_explored(search, shading);
        if view != View::Path {
            search.waiting().take(MOST_WAITING).for_each(|room| overview.mark(room, Dot::Waiting));
        }
        let current = search.current().map(|visit| visit.position);
        let way = current
            .filter(|_| view.has_path(search))
            .into_iter()
            .flat_map(|end| search.way_back(end));
        way.for_each(|position| overview.mark(position.room, Dot::Path));
        overview.join_neighbours();
        for loss in search.losses().take(overview.dots.len()) {
            overview.letter(loss.position.room, Cell::new(Style::Lost, "!"));
        }
        if let Some(current) = current.filter(|_| !search.is_finished()) {
            overview.letter(current.room, Cell::new(Style::Current, "@"));
        }
        overview
    }

    pub fn letter(&mut self, room: Room, cell: Cell) {
        self.letters.push((self.plan.square_of(room), cell));
    }

    fn place_of(&self, square: Square) -> Place {
        let squares = self.plan.size();
        Place {
            row: rescaled(square.row, squares.rows, self.size.rows),
            col: rescaled(square.col, squares.cols, self.size.cols),
        }
    }

    /// Some of the squares that the dot at `place` stands for.
    fn squares_at(&self, place: Place) -> impl Iterator<Item = Square> + Clone + use<> {
        let some = |index: u32, dots: u32, squares: u32| {
            let first =
                |index: u32| (u64::from(index) * u64::from(squares)).div_ceil(dots.into()) as u32;
            (first(index)..first(index + 1)).take(SAMPLES)
        };
        let cols = some(place.col, self.size.cols, self.plan.size().cols);
        let rows = some(place.row, self.size.rows, self.plan.size().rows);
        rows.flat_map(move |row| cols.clone().map(move |col| Square { row, col }))
    }

    fn ground_at(&self, place: Place) -> Dot {
        let (mut all, mut walls, mut rough) = (0, 0, 0);
        for square in self.squares_at(place) {
            all += 1;
            match self.plan.ground(square) {
                Ground::Wall => walls += 1,
                Ground::Room(room) if self.plan.0.cost(room).is_rough() => rough += 1,
                Ground::Room(_) | Ground::Opening(..) => {}
            }
        }
        match 100 * walls / all {
            MOSTLY_WALL.. => Dot::Wall,
            PARTLY_WALL.. => Dot::Mixed,
            _ if 2 * rough >= all => Dot::Rough,
            _ => Dot::Floor,
        }
    }

    const fn index_of(&self, place: Place) -> usize {
        (place.row * self.size.cols + place.col) as usize
    }

    fn index_of_room(&self, room: Room) -> usize {
        self.index_of(self.place_of(self.plan.square_of(room)))
    }

    fn mark(&mut self, room: Room, dot: Dot) {
        let index = self.index_of_room(room);
        self.dots[index] = self.dots[index].max(dot);
    }

    /// The further out, the darker, so that the wave shows.
    fn mark_explored(&mut self, search: &Search, shading: Shading) {
        if shading == Shading::Flat {
            let explored = |square| match self.plan.ground(square) {
                Ground::Room(room) if search.progress(room) == Progress::Explored => Some(room),
                _ => None,
            };
            let samples =
                self.size.rooms().filter_map(|place| self.squares_at(place).find_map(explored));
            for room in samples.collect::<Vec<Room>>() {
                self.mark(room, Dot::Explored(Dot::SHADES / 2));
            }
            return;
        }
        let mut distances = vec![None; self.dots.len()];
        let _ = search.replay(&crate::long_work::Watched, |step| {
            distances[self.index_of_room(step.room())].get_or_insert(step.distance());
        });
        let farthest = distances.iter().flatten().max().copied().unwrap_or(0);
        for (dot, distance) in self.dots.iter_mut().zip(distances) {
            let shade =
                distance.map(|distance| rescaled(distance, farthest + 1, Dot::SHADES.into()));
            *dot = shade.map_or(*dot, |shade| Dot::Explored(shade as u8));
        }
    }

    /// An opening between two rooms that the search has reached looks like the plainer of them.
    fn join_neighbours(&mut self) {
        let joined = |place: Place| {
            let of_opening = |square| match self.plan.ground(square) {
                Ground::Opening(one, other) => Some(
                    self.dots[self.index_of_room(one)].min(self.dots[self.index_of_room(other)]),
                ),
                Ground::Wall | Ground::Room(_) => None,
            };
            let reached =
                self.squares_at(place).filter_map(of_opening).filter(|&dot| dot > Dot::Wall);
            reached.fold(self.dots[self.index_of(place)], Dot::max)
        };
        self.dots = self.size.rooms().map(joined).collect();
    }

    pub fn draw(&self) -> Text {
        let a_line = dots_a_line(self.screen);
        let dot_at = |place: Place| {
            if self.size.contains(place) { self.dots[self.index_of(place)] } else { Dot::Outside }
        };
        let letters = Size { cols: self.size.cols, rows: self.size.rows.div_ceil(a_line) };
        let cell = |Place { row, col }: Place| match a_line {
            1 => as_a_letter(dot_at(Place { row, col })),
            _ => Cell::new(
                Style::Dots(
                    dot_at(Place { row: 2 * row, col }),
                    dot_at(Place { row: 2 * row + 1, col }),
                ),
                "▀",
            ),
        };
        let mut cells: Vec<Cell> = letters.rooms().map(cell).collect();
        for (square, letter) in &self.letters {
            let place = self.place_of(*square);
            cells[self.index_of(Place { row: place.row / a_line, col: place.col })] =
                letter.clone();
        }
        let draw_line = |cells: &[Cell]| {
            let mut line = Line::rigid().padded(INDENT);
            cells.iter().for_each(|cell| line.push(cell.style, &cell.label));
            line
        };
        cells.chunks(self.size.cols as usize).map(draw_line).collect()
    }

    /// A room that is drawn at that `column` and `line`.
    pub fn room_at(&self, column: usize, line: usize) -> Option<Room> {
        let place = Place {
            row: line as u32 * dots_a_line(self.screen),
            col: column.checked_sub(INDENT)? as u32,
        };
        let room = self.plan.room_by(self.squares_at(place).next()?);
        self.plan.0.size().contains(room).then_some(room)
    }

    /// How much smaller it is, and how to see more.
    pub fn caption(&self) -> Line {
        let rooms = self.plan.0.size().area() / self.size.area();
        let scale = match rooms {
            _ if self.size == self.plan.size() => "a dot is a room".into(),
            0 | 1 => "some dots are shared".into(),
            _ => format!("a dot is about {}", counted(rooms, "room")),
        };
        let mixed = match (self.dots.contains(&Dot::Mixed), dots_a_line(self.screen)) {
            (false, _) => "",
            (true, 1) => "; : is part wall",
            (true, _) => "; grey is part wall",
        };
        let advice = if self.screen.zoom() == Zoom::Auto { "; try `set zoom normal`" } else { "" };
        Line::rigid()
            .padded(INDENT)
            .and(Style::Dim, scale + mixed + advice)
            .abridged(self.screen.width)
    }
}

/// The most dots that the `screen` has for so many `squares`, in about their shape.
fn fitted(squares: Size, screen: Screen) -> Size {
    let (width, lines) =
        (screen.width.saturating_sub(INDENT).max(4) as u32, screen.height.max(4) as u32);
    let across = f64::from(width) / f64::from(squares.cols);
    let scale = across.min(f64::from(2 * lines) / f64::from(squares.rows));
    // Where most dots are shared, all share alike, or a row of wall would stand out alone.
    let scale = if scale < 0.75 { 1.0 / (1.0 / scale).ceil() } else { scale };
    let scaled = |count: u32, most: u32| {
        ((f64::from(count) * scale).ceil() as u32).clamp(1, count.min(most))
    };
    Size {
        cols: scaled(squares.cols, width),
        rows: scaled(squares.rows, lines * dots_a_line(screen)),
    }
}

/// What the dots of a search mean.
pub fn symbols(search: &Search, view: View, shading: Shading, screen: Screen) -> Vec<Symbol> {
    let has_halves = dots_a_line(screen) == 2;
    let of_dot = |dot: Dot, meaning| {
        let Cell { style, label } =
            if has_halves { Cell::new(Style::Dots(dot, dot), "▀▀") } else { as_a_letter(dot) };
        Symbol::new(style, label, meaning)
    };
    let is_shaded = has_halves && shading == Shading::ByDistance;
    let (has_begun, is_under_way) = (search.steps() > 0, search.state() == State::Searching);
    let symbols = [
        (true, of_dot(Dot::Wall, "wall")),
        (true, Symbol::new(Style::Entrance, "o", "entrance")),
        (true, Symbol::new(Style::Exit, "*", "exit")),
        (search.maze().has_costs(), of_dot(Dot::Rough, "costly")),
        (is_under_way, Symbol::new(Style::Current, "@", "just taken")),
        (has_begun && !is_shaded, of_dot(Dot::Explored(Dot::SHADES / 2), "explored")),
        (has_begun && is_shaded, of_dot(Dot::Explored(0), "near")),
        (has_begun && is_shaded, of_dot(Dot::Explored(Dot::SHADES - 1), "far")),
        (
            has_begun && search.queue_len() > 0 && view != View::Path,
            of_dot(Dot::Waiting, "waiting"),
        ),
        (search.loss_count() > 0, Symbol::new(Style::Lost, "!", "lost")),
        (view.has_path(search), of_dot(Dot::Path, "path")),
    ];
    let drawn = symbols.into_iter().filter_map(|(is_drawn, symbol)| is_drawn.then_some(symbol));
    drawn.chain(legend::key_and_door(search.maze(), false)).collect()
}

/// Half blocks need colour. Without it a dot is a whole letter.
fn dots_a_line(screen: Screen) -> u32 {
    if screen.colour && screen.appearance.glyphs == Glyphs::Unicode { 2 } else { 1 }
}

fn as_a_letter(dot: Dot) -> Cell {
    match dot {
        Dot::Outside | Dot::Floor => Cell::new(Style::Floor, "."),
        Dot::Rough => Cell::new(Style::Floor, "~"),
        Dot::Mixed => Cell::new(Style::Wall, ":"),
        Dot::Wall => Cell::new(Style::Wall, "#"),
        Dot::Explored(_) => Cell::new(Style::Explored, "x"),
        Dot::Waiting => Cell::new(Style::WaitingEven, "q"),
        Dot::Path => Cell::new(Style::Path, "•"),
    }
}

/// Where `index` out of `old` falls among `new`.
const fn rescaled(index: u32, old: u32, new: u32) -> u32 {
    (index as u64 * new as u64 / old as u64) as u32
}
