//! A whole maze drawn small, in dots that are half a line high.

use super::canvas::{Canvas, place_width};
use super::legend::Symbol;
use super::scene::Cell;
use super::screen::Glyphs;
use super::{Dot, Line, Screen, Style, Text, View, Zoom};
use crate::maze::{Direction, Maze, MazeKind, Passage, Room, Size};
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

/// Whether the zoom calls for dots in place of rooms.
pub fn stands_in(maze: &Maze, view: View, screen: Screen) -> bool {
    let label_width = if view == View::Path { 2 } else { place_width(maze, screen) };
    match (screen.zoom(), view) {
        (Zoom::Small, View::Queue | View::Path | View::Distance) => true,
        (Zoom::Auto, View::Queue | View::Path) => !Canvas::can_hold(maze, label_width, screen),
        _ => false,
    }
}

pub struct Overview<'a> {
    maze: &'a Maze,
    screen: Screen,
    /// In dots.
    size: Size,
    /// Whether the walls between rooms have dots of their own.
    has_thin_walls: bool,
    dots: Vec<Dot>,
    /// The few rooms that keep their letter, each in place of two dots.
    letters: Vec<(Room, Cell)>,
}

impl<'a> Overview<'a> {
    /// The maze at rest, as large as fits.
    pub fn new(maze: &'a Maze, screen: Screen) -> Self {
        let (Size { cols, rows }, lines) = (maze.size(), screen.height.max(4) as u32);
        let space = Size::new(
            screen.width.saturating_sub(INDENT).max(4) as u32,
            lines * dots_a_line(screen),
        );
        let with_walls = Size::new(2 * cols + 1, 2 * rows + 1);
        let has_thin_walls =
            maze.kind() != MazeKind::Blocks && space.contains(with_walls.last_room());
        let scale =
            (f64::from(space.cols) / f64::from(cols)).min(f64::from(2 * lines) / f64::from(rows));
        let scaled = |rooms: u32, most: u32| {
            ((f64::from(rooms) * scale).round() as u32).clamp(1, rooms.min(most))
        };
        let size = if has_thin_walls {
            with_walls
        } else {
            Size::new(scaled(cols, space.cols), scaled(rows, space.rows))
        };

        let ends = maze.exits().take(size.area() as usize).chain(maze.entrance());
        let letters = ends.map(|room| (room, Cell::at_rest(maze, room))).collect();
        let mut overview = Self { maze, screen, size, has_thin_walls, dots: Vec::new(), letters };
        overview.dots = size.rooms().map(|dot| overview.ground_of(dot)).collect();
        overview
    }

    pub fn of_search(search: &'a Search, view: View, screen: Screen) -> Self {
        let mut overview = Self::new(search.maze(), screen);
        overview.mark_explored(search);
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
        self.letters.push((room, cell));
    }

    fn dot_of(&self, room: Room) -> Room {
        if self.has_thin_walls {
            return Room::new(2 * room.row + 1, 2 * room.col + 1);
        }
        let rooms = self.maze.size();
        Room::new(
            rescaled(room.row, rooms.rows, self.size.rows),
            rescaled(room.col, rooms.cols, self.size.cols),
        )
    }

    /// Some of the rooms that `dot` stands for.
    fn rooms_in(&self, dot: Room) -> impl Iterator<Item = Room> + Clone + use<> {
        let some = |index: u32, dots: u32, rooms: u32| {
            let first =
                |index: u32| (u64::from(index) * u64::from(rooms)).div_ceil(dots.into()) as u32;
            (first(index)..first(index + 1)).take(SAMPLES)
        };
        let rooms = self.maze.size();
        let cols = some(dot.col, self.size.cols, rooms.cols);
        let rows = some(dot.row, self.size.rows, rooms.rows);
        rows.flat_map(move |row| cols.clone().map(move |col| Room::new(row, col)))
    }

    fn ground_of(&self, dot: Room) -> Dot {
        let is_rough = |room: Room| self.maze.cost(room).is_rough();
        if self.has_thin_walls {
            let room = Room::new(dot.row / 2, dot.col / 2);
            let is_shut = |side| self.maze.passage(room, side) == Passage::Wall;
            return match (dot.row % 2, dot.col % 2) {
                (1, 1) if is_rough(room) => Dot::Rough,
                (1, 1) => Dot::Floor,
                (0, 1) if !is_shut(Direction::North) => Dot::Floor,
                (1, 0) if !is_shut(Direction::West) => Dot::Floor,
                _ => Dot::Wall,
            };
        }
        let rooms = self.rooms_in(dot);
        let (all, walls) = (
            rooms.clone().count(),
            rooms.clone().filter(|&room| !self.maze.is_floor(room)).count(),
        );
        match 4 * walls / all.max(1) {
            0 if 2 * rooms.filter(|&room| is_rough(room)).count() >= all => Dot::Rough,
            0 => Dot::Floor,
            1 | 2 => Dot::Mixed,
            _ => Dot::Wall,
        }
    }

    fn place_of(&self, dot: Room) -> usize {
        (dot.row * self.size.cols + dot.col) as usize
    }

    fn mark(&mut self, room: Room, dot: Dot) {
        let place = self.place_of(self.dot_of(room));
        self.dots[place] = self.dots[place].max(dot);
    }

    /// The further out, the darker, so that the wave shows.
    fn mark_explored(&mut self, search: &Search) {
        if search.steps() > MOST_STEPS_SHADED {
            let is_explored = |&room: &Room| search.progress(room) == Progress::Explored;
            let samples = self.size.rooms().filter_map(|dot| self.rooms_in(dot).find(is_explored));
            let explored: Vec<Room> = samples.collect();
            return explored
                .into_iter()
                .for_each(|room| self.mark(room, Dot::Explored(Dot::SHADES / 2)));
        }
        let mut distances = vec![None; self.dots.len()];
        search.replay(|step| {
            distances[self.place_of(self.dot_of(step.room()))].get_or_insert(step.distance());
        });
        let farthest = distances.iter().flatten().max().copied().unwrap_or(0);
        for (dot, distance) in self.dots.iter_mut().zip(distances) {
            let shade =
                distance.map(|distance| rescaled(distance, farthest + 1, Dot::SHADES.into()));
            *dot = shade.map_or(*dot, |shade| Dot::Explored(shade as u8));
        }
    }

    /// An opening between two rooms looks like the plainer of them.
    fn join_neighbours(&mut self) {
        for dot in self.size.rooms().filter(|_| self.has_thin_walls) {
            let (place, across) = (self.place_of(dot), self.size.cols as usize);
            if self.dots[place] != Dot::Wall && dot.row % 2 != dot.col % 2 {
                let gap = if dot.row % 2 == 0 { across } else { 1 };
                self.dots[place] = self.dots[place - gap].min(self.dots[place + gap]);
            }
        }
    }

    pub fn draw(&self) -> Text {
        let a_line = dots_a_line(self.screen);
        let dot_at = |dot: Room| {
            if self.size.contains(dot) { self.dots[self.place_of(dot)] } else { Dot::Outside }
        };
        let letters = Size::new(self.size.cols, self.size.rows.div_ceil(a_line));
        let cell = |Room { row, col }: Room| match a_line {
            1 => look(dot_at(Room::new(row, col))),
            _ => Cell::new(
                Style::Dots(dot_at(Room::new(2 * row, col)), dot_at(Room::new(2 * row + 1, col))),
                "▀",
            ),
        };
        let mut cells: Vec<Cell> = letters.rooms().map(cell).collect();
        for (room, letter) in &self.letters {
            let dot = self.dot_of(*room);
            cells[self.place_of(Room::new(dot.row / a_line, dot.col))] = letter.clone();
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
        let dot =
            Room::new(line as u32 * dots_a_line(self.screen), column.checked_sub(INDENT)? as u32);
        let room = if self.has_thin_walls {
            Some(Room::new(dot.row / 2, dot.col / 2))
        } else {
            self.rooms_in(dot).next()
        };
        room.filter(|&room| self.maze.size().contains(room))
    }

    /// How much smaller it is, and how to see more.
    pub fn caption(&self) -> Line {
        let across = f64::from(self.maze.size().cols) / f64::from(self.size.cols);
        let down = f64::from(self.maze.size().rows) / f64::from(self.size.rows);
        let mixed = match (self.dots.contains(&Dot::Mixed), dots_a_line(self.screen)) {
            (false, _) => "",
            (true, 1) => ", and : is partly wall",
            (true, _) => ", grey if partly wall",
        };
        let scale = match across * down {
            ..=1.0 => "a dot is a room".into(),
            ..=2.0 => "a dot is a room or two".into(),
            rooms => format!("a dot is about {}{mixed}", counted(rooms.round() as u64, "room")),
        };
        let advice =
            if self.screen.zoom() == Zoom::Auto { "; `set zoom normal` shows rooms" } else { "" };
        Line::rigid().padded(INDENT).and(Style::Dim, scale + advice).clipped(self.screen.width)
    }
}

/// What the dots of a search mean.
pub fn symbols(search: &Search, view: View, screen: Screen) -> Vec<Symbol> {
    let has_halves = dots_a_line(screen) == 2;
    let of_dot = |dot: Dot, meaning| {
        let Cell { style, label } =
            if has_halves { Cell::new(Style::Dots(dot, dot), "▀▀") } else { look(dot) };
        Symbol::new(style, label, meaning)
    };
    let is_shaded = has_halves && search.steps() <= MOST_STEPS_SHADED;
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
    symbols.into_iter().filter_map(|(is_drawn, symbol)| is_drawn.then_some(symbol)).collect()
}

/// Half blocks need colour. Without it a dot is a whole letter.
fn dots_a_line(screen: Screen) -> u32 {
    if screen.colour && screen.appearance.glyphs == Glyphs::Unicode { 2 } else { 1 }
}

fn look(dot: Dot) -> Cell {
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
