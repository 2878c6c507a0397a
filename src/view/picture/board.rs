//! The grid of a picture.

use super::figure::{Figure, Font, Rect};
use super::palette::{Colours, GREY, RULE, colours};
use crate::maze::{Cost, Direction, Maze, MazeKind, Passage, Room, Size};
use crate::search::Search;
use crate::view::boxes::barrier;
use crate::view::scene::{Cell, Scene, arrow};
use crate::view::window::Window;
use crate::view::{Dot, Style, View};

/// The space for the numbers of the rows, on either side, and for those of the columns.
const SIDE: u32 = 44;
const TOP: u32 = 30;
const LARGEST_ROOM: u32 = 72;
/// To show its numbers a grid may grow to this many pixels a side. Past that they become shades.
const LARGEST_WITH_NUMBERS: u32 = 2_400;
/// In a smaller room, a line would be no thinner than the room.
const SMALLEST_WITH_A_LINE: u32 = 6;

pub struct Board<'a> {
    pub figure: Figure,
    /// A cell of each style that was drawn, with its label if any has one.
    pub samples: Vec<Cell>,
    maze: &'a Maze,
    pitch: u32,
}

impl<'a> Board<'a> {
    /// That `view` of the search, in about so much `space`.
    pub fn draw(search: &'a Search, view: View, space: Size) -> Self {
        let (maze, size) = (search.maze(), search.maze().size());
        let scene = Scene::new(search, view, &Window::whole(size));
        let least = if maze.kind() == MazeKind::Blocks { 2 } else { 4 };
        let pitch = (space.cols / size.cols).min(space.rows / size.rows).clamp(least, LARGEST_ROOM);
        let widest = scene.greatest_number().map(|number| Font::Small.width(&number.to_string()));
        let legible = (widest.unwrap_or(0) + 6).max(Font::Small.height() + 2);
        let is_affordable = legible * size.cols.max(size.rows) <= LARGEST_WITH_NUMBERS;
        let has_labels = view.has_numbers() || view == View::Parents;
        let pitch = if has_labels && is_affordable { pitch.max(legible) } else { pitch };

        let figure = Figure::blank(pitch * size.cols + 2 * SIDE, pitch * size.rows + TOP + 4);
        let mut board = Self { figure, samples: Vec::new(), maze, pitch };
        let greatest = scene.greatest_number().filter(|_| pitch < legible);
        board.draw_rooms(|room| shaded(scene.cell(room), greatest));
        if view.has_path(search) && pitch >= SMALLEST_WITH_A_LINE {
            board.draw_path(search, &scene);
        }
        board.draw_rulers();
        if maze.kind() != MazeKind::Blocks {
            board.note(&Cell::new(Style::Wall, ""));
            Size { cols: size.cols + 1, rows: size.rows + 1 }
                .rooms()
                .for_each(|room| board.draw_walls(room));
            size.rooms().for_each(|room| board.draw_keys(room));
        }
        board
    }

    const fn square(&self, room: Room) -> Rect {
        Rect::new(SIDE + room.col * self.pitch, TOP + room.row * self.pitch, self.pitch, self.pitch)
    }

    fn note(&mut self, cell: &Cell) {
        let is_legible =
            !cell.label.is_empty() && font_for(self.square(Room::default()), &cell.label).is_some();
        let label = if is_legible { cell.label.as_str() } else { "" };
        match self.samples.iter_mut().find(|known| known.style == cell.style) {
            Some(known) if known.label.is_empty() => known.label += label,
            Some(_) => {}
            None => self.samples.push(Cell::new(cell.style, label)),
        }
    }

    fn draw_rooms(&mut self, cell: impl Fn(Room) -> Cell) {
        let Size { cols, rows } = self.maze.size();
        self.figure
            .fill(Rect::new(SIDE - 1, TOP - 1, self.pitch * cols + 2, self.pitch * rows + 2), RULE);
        for room in self.maze.size().rooms() {
            let mut cell = cell(room);
            if cell.style == Style::Path && self.pitch >= SMALLEST_WITH_A_LINE {
                self.note(&cell);
                cell = Cell::new(Style::Explored, "");
            }
            self.draw_room(room, &cell);
        }
    }

    fn draw_room(&mut self, room: Room, cell: &Cell) {
        let mut square = self.square(room);
        if self.pitch >= 12 && cell.style != Style::Wall {
            square = square.centred(self.pitch - 2, self.pitch - 2);
        }
        // The strip along the bottom stands for the `~`.
        let has_strip = self.maze.cost(room).is_rough() && !matches!(cell.style, Style::Rough(_));
        let cell = &Cell::new(
            cell.style,
            if has_strip { cell.label.trim_start_matches('~') } else { &cell.label },
        );
        self.note(cell);
        tile(&mut self.figure, square, cell);
        if has_strip {
            self.draw_ground(square, self.maze.cost(room));
        }
    }

    /// Rough ground still shows along the bottom of a room that the search has coloured.
    fn draw_ground(&mut self, square: Rect, cost: Cost) {
        let height = square.height / 4;
        let strip = Rect { y: square.y + square.height - height, height, ..square };
        self.note(&Cell::rough(cost));
        tile(&mut self.figure, strip, &Cell::rough(cost));
    }

    /// A line from the middle of each room to the next, which goes under the two at its ends.
    fn draw_path(&mut self, search: &Search, scene: &Scene<'_>) {
        let way = search.current().into_iter().flat_map(|visit| search.way_back(visit.position));
        let rooms: Vec<Room> = way.map(|position| position.room).collect();
        let thick = line_thickness(self.pitch);
        for two in rooms.windows(2) {
            let [first, last] = [two[0].min(two[1]), two[0].max(two[1])]
                .map(|room| self.square(room).centred(thick, thick));
            let stretch =
                Rect { width: last.x - first.x + thick, height: last.y - first.y + thick, ..first };
            self.figure.fill(stretch, colours(Style::Path).paper);
        }
        self.note(&Cell::new(Style::Path, ""));
        for room in rooms {
            if scene.cell(room).style != Style::Path {
                self.draw_room(room, &scene.cell(room));
            }
        }
    }

    fn draw_rulers(&mut self) {
        let spacings = [1, 2, 5, 10, 20, 50];
        let every =
            spacings.into_iter().find(|every| every * self.pitch >= 36).unwrap_or(50) as usize;
        for col in (0..self.maze.size().cols).step_by(every) {
            let place = Rect { y: 0, height: TOP - 4, ..self.square(Room { row: 0, col }) };
            self.figure.label(place, Font::Small, GREY, &col.to_string());
        }
        for row in (0..self.maze.size().rows).step_by(every) {
            let place = Rect { x: 4, width: SIDE - 8, ..self.square(Room { row, col: 0 }) };
            self.figure.label(place, Font::Small, GREY, &row.to_string());
        }
    }

    /// The walls and doors to the north and west of `room`.
    fn draw_walls(&mut self, room: Room) {
        let (square, thick) = (self.square(room), (self.pitch / 10).max(1));
        let (x, y, long) = (square.x - thick / 2, square.y - thick / 2, self.pitch + thick);
        for (side, bar) in [
            (Direction::North, Rect::new(x, y, long, thick)),
            (Direction::West, Rect::new(x, y, thick, long)),
        ] {
            let passage = barrier(self.maze, room, side);
            if passage != Passage::Open {
                self.figure.fill(bar, colours(Style::Wall).paper);
            }
            if let Passage::Door(colour) = passage {
                let side = (self.pitch / 2).min(22);
                tile(
                    &mut self.figure,
                    bar.centred(side, side),
                    &Cell::new(Style::Key(colour), colour.number().to_string()),
                );
            }
        }
    }

    fn draw_keys(&mut self, room: Room) {
        let (square, keys) = (self.square(room), self.maze.keys_in(room));
        let (inset, count) = (self.pitch / 12, keys.colours().count() as u32);
        let (width, height) =
            (((self.pitch - 2 * inset) / count.max(2)).min(22), (self.pitch / 2).min(18));
        for (colour, place) in keys.colours().zip(0..) {
            let area = Rect::new(square.x + inset + place * width, square.y + inset, width, height);
            tile(
                &mut self.figure,
                area,
                &Cell::new(Style::Key(colour), format!("k{}", colour.number())),
            );
        }
    }
}

/// A `cell` whose number cannot be read is the darker the nearer that is to the `greatest`.
fn shaded(cell: Cell, greatest: Option<u64>) -> Cell {
    let is_plain = matches!(cell.style, Style::Explored | Style::Dim);
    let Some((number, greatest)) =
        cell.label.parse::<u64>().ok().filter(|_| is_plain).zip(greatest)
    else {
        return cell;
    };
    let shade = Dot::Explored((number * u64::from(Dot::SHADES) / (greatest + 1)) as u8);
    Cell::new(Style::Dots(shade, shade), "")
}

pub fn line_thickness(pitch: u32) -> u32 {
    (pitch / 5).max(2)
}

fn font_for(area: Rect, label: &str) -> Option<Font> {
    let fits = |font: &Font| font.width(label) <= area.width && font.height() <= area.height + 3;
    [Font::Large, Font::Small].into_iter().find(fits)
}

/// A square of `cell`'s colour, with its label if there is room to read it.
pub fn tile(figure: &mut Figure, area: Rect, cell: &Cell) {
    let Colours { paper, ink } = colours(cell.style);
    figure.fill(area, paper);
    let way = Direction::ALL.into_iter().find(|&way| cell.label.starts_with(arrow(way)));
    match (cell.style, way, font_for(area, &cell.label)) {
        (Style::Wall | Style::Floor | Style::Path, ..) | (.., None) => {}
        (_, Some(way), _) => figure.arrow(
            area.centred(area.height * 3 / 5, area.height * 3 / 5),
            way,
            area.height / 3,
            ink,
        ),
        (.., Some(font)) if !cell.label.is_empty() => figure.label(area, font, ink, &cell.label),
        _ => {}
    }
}
