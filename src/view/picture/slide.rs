//! Laying out a search as a slide: a title, the grid, the queue and a legend.

use super::figure::{Colours, Figure, Font, GREY, INK, RULE, Rect, WHITE, colours};
use crate::maze::{Cost, Direction, Maze, MazeKind, Passage, Room, Size};
use crate::search::{Search, State, Visit};
use crate::text::{counted, grouped, shortened};
use crate::view::boxes::barrier;
use crate::view::legend::{self, Symbol};
use crate::view::queue::{self, TwoEnds};
use crate::view::scene::{Cell, Scene, waiting_style};
use crate::view::terms::Terms;
use crate::view::window::Window;
use crate::view::{Style, View, narrate};

const WIDTH: u32 = 1000;
const MARGIN: u32 = 40;
const GRID_TOP: u32 = 96;
const GRID_HEIGHT: u32 = 420;
const LINE: u32 = 40;

/// Past this many rooms on a side, a picture is a pixel a room with nothing else on it.
const LARGEST: u32 = 400;

/// The slide, unless the maze is too large for one.
pub fn of(name: &str, search: &Search) -> Option<Figure> {
    let Size { cols, rows } = search.maze().size();
    (cols.max(rows) <= LARGEST).then(|| draw(name, search))
}

fn draw(name: &str, search: &Search) -> Figure {
    let size = search.maze().size();
    let least = if search.maze().kind() == MazeKind::Blocks { 2 } else { 4 };
    let pitch = ((WIDTH - 3 * MARGIN) / size.cols).min(GRID_HEIGHT / size.rows).clamp(least, 72);
    let width = WIDTH.max(pitch * size.cols + 3 * MARGIN);
    let area =
        Rect::new((width - pitch * size.cols) / 2, GRID_TOP, pitch * size.cols, pitch * size.rows);
    let below = area.y + area.height + 24;

    let mut figure = Figure { width, height: below + 2 * LINE + 28, shapes: Vec::new() };
    let bug = search.bug().map(|bug| format!(", with the bug {}", bug.name())).unwrap_or_default();
    let ranking = search.ranking().map(|by| format!(", {}", by.name())).unwrap_or_default();
    let title = format!("{}{bug}{ranking}: {}", shortened(name), headline(search));
    let font = if Font::Large.width(&title) < width { Font::Large } else { Font::Small };
    figure.label(Rect::new(0, 16, width, LINE), font, INK, &title);
    Grid { figure: &mut figure, maze: search.maze(), area, pitch }.draw(search);
    draw_queue(&mut figure, search, below);
    draw_legend(&mut figure, search, below + LINE + 12);
    figure
}

fn headline(search: &Search) -> String {
    let steps = counted(search.steps(), "step");
    match (search.state(), search.current()) {
        (State::Solved, Some(exit)) => {
            let cost = search.path_cost().filter(|_| search.maze().has_costs());
            let cost = cost.map(|cost| format!(", cost {}", grouped(cost.into())));
            format!(
                "solved in {steps}, a path of {}{}",
                counted(exit.distance, "move"),
                cost.unwrap_or_default()
            )
        }
        (State::Unsolvable, _) if search.loss_count() > 0 => {
            format!("gave up after {steps}, with {} lost", counted(search.loss_count(), "room"))
        }
        (State::Unsolvable, _) => format!("unsolvable after {steps}"),
        (_, Some(visit)) => {
            let standing = narrate::standing(search);
            format!("step {}, took {} at {standing}", grouped(search.steps()), visit.position)
        }
        (_, None) => "step 0".into(),
    }
}

/// A square of `cell`'s colour, with its label if there is room to read it.
fn tile(figure: &mut Figure, area: Rect, cell: &Cell) {
    let Colours { paper, ink } = colours(cell.style);
    figure.fill(area, paper);
    let fits =
        |font: &Font| font.width(&cell.label) <= area.width && font.height() <= area.height + 2;
    match cell.style {
        Style::Wall | Style::Floor => {}
        Style::Path if area.height >= 9 => {
            figure.fill(area.centred(area.height / 4, area.height / 4), ink)
        }
        _ => [Font::Large, Font::Small]
            .into_iter()
            .find(fits)
            .into_iter()
            .for_each(|font| figure.label(area, font, ink, &cell.label)),
    }
}

struct Grid<'a> {
    figure: &'a mut Figure,
    maze: &'a Maze,
    area: Rect,
    pitch: u32,
}

impl Grid<'_> {
    const fn square(&self, room: Room) -> Rect {
        Rect::new(
            self.area.x + room.col * self.pitch,
            self.area.y + room.row * self.pitch,
            self.pitch,
            self.pitch,
        )
    }

    fn draw(&mut self, search: &Search) {
        let size = self.maze.size();
        let scene = Scene::new(search, View::Queue, &Window::whole(size));
        self.figure.fill(self.area.centred(self.area.width + 2, self.area.height + 2), RULE);
        for room in size.rooms() {
            let (cell, mut square) = (scene.cell(room), self.square(room));
            if self.pitch >= 12 && cell.style != Style::Wall {
                square = square.centred(self.pitch - 2, self.pitch - 2);
            }
            tile(self.figure, square, &cell);
            if self.maze.cost(room).is_rough() && cell.style != Style::Rough(self.maze.cost(room)) {
                self.draw_ground(square, self.maze.cost(room));
            }
        }
        self.draw_rulers();
        if self.maze.kind() != MazeKind::Blocks {
            let corners = Size::new(size.cols + 1, size.rows + 1);
            corners.rooms().for_each(|room| self.draw_walls(room));
            size.rooms().for_each(|room| self.draw_keys(room));
        }
    }

    /// Rough ground still shows along the bottom of a room that the search has coloured.
    fn draw_ground(&mut self, square: Rect, cost: Cost) {
        let height = square.height / 4;
        let strip = Rect { y: square.y + square.height - height, height, ..square };
        let Cell { label, style } = Cell::rough(cost);
        let label = if strip.height + 2 >= Font::Small.height() { label } else { String::new() };
        tile(self.figure, strip, &Cell { label, style });
    }

    fn draw_rulers(&mut self) {
        let every =
            [1, 2, 5, 10, 20, 50].into_iter().find(|every| every * self.pitch >= 36).unwrap_or(50)
                as usize;
        for col in (0..self.maze.size().cols).step_by(every) {
            let square = self.square(Room::new(0, col));
            self.figure.label(
                Rect { y: square.y - 28, height: 24, ..square },
                Font::Small,
                GREY,
                &col.to_string(),
            );
        }
        for row in (0..self.maze.size().rows).step_by(every) {
            let square = self.square(Room::new(row, 0));
            self.figure.label(
                Rect { x: square.x - 36, width: 32, ..square },
                Font::Small,
                GREY,
                &row.to_string(),
            );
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
                    self.figure,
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
                self.figure,
                area,
                &Cell::new(Style::Key(colour), format!("k{}", colour.number())),
            );
        }
    }
}

/// A label in a row. One with a style gets a tile behind it.
struct Item {
    style: Option<Style>,
    text: String,
}

impl Item {
    const fn tile(style: Style, text: String) -> Self {
        Self { style: Some(style), text }
    }

    fn caption(text: impl Into<String>) -> Self {
        Self { style: None, text: text.into() }
    }
}

/// Sets the `items` in a row, centred on the figure.
fn draw_row(figure: &mut Figure, y: u32, font: Font, items: &[Item]) {
    let height = font.height() + 6;
    let width = |item: &Item| (font.width(&item.text) + 14).max(height);
    let mut x = figure.width.saturating_sub(items.iter().map(|item| width(item) + 4).sum()) / 2;
    for item in items {
        let area = Rect::new(x, y, width(item), height);
        if let Some(style @ (Style::Wall | Style::Path)) = item.style {
            tile(figure, area, &Cell::new(style, ""));
        } else {
            let Colours { paper, ink } =
                item.style.map_or(Colours { paper: WHITE, ink: GREY }, colours);
            figure.fill(area, paper);
            figure.label(area, font, ink, &item.text);
        }
        x += area.width + 4;
    }
}

fn draw_queue(figure: &mut Figure, search: &Search, y: u32) {
    let Terms { noun, front, back, .. } = Terms::of(search);
    let title = format!("{noun} ({})", grouped(search.queue_len() as u64));
    let room_in = |font: Font| {
        let chips = search
            .waiting_visits()
            .take(100)
            .map(|visit| font.width(queue::chip(search, visit).text()));
        let space = figure
            .width
            .saturating_sub(2 * MARGIN + font.width(&format!("{title}  {front}  {back}")));
        (space / (chips.max().unwrap_or(0) + 18)) as usize
    };
    let font = if search.queue_len() <= room_in(Font::Large) { Font::Large } else { Font::Small };
    let room_for = room_in(font);
    let shown =
        if search.queue_len() > room_for { room_for.saturating_sub(2).max(2) } else { room_for };
    let TwoEnds { head, hidden, tail } = queue::two_ends(search, shown.saturating_sub(1), 1);
    let chip = |&visit: &Visit| {
        Item::tile(waiting_style(search, visit.distance), queue::chip(search, visit).text().into())
    };

    let mut items = vec![
        Item::tile(Style::Plain, title),
        Item::caption(if search.queue_len() == 0 { "empty" } else { front }),
    ];
    items.extend(head.iter().map(chip));
    items.extend((hidden > 0).then(|| Item::caption(format!("{} more", grouped(hidden as u64)))));
    items.extend(tail.iter().map(chip));
    items.extend((search.queue_len() > 0).then(|| Item::caption(back)));
    draw_row(figure, y, font, &items);
}

fn draw_legend(figure: &mut Figure, search: &Search, y: u32) {
    let mut symbols = vec![Symbol::new(Style::Wall, "", "wall")];
    symbols.extend(legend::symbols(search, View::Queue));
    if let Some(colour) = search.maze().all_keys().colours().next() {
        symbols.push(Symbol::new(Style::Key(colour), format!("k{}", colour.number()), "key"));
    }
    let items: Vec<Item> = symbols
        .into_iter()
        .flat_map(|symbol| [Item::tile(symbol.style, symbol.sample), Item::caption(symbol.meaning)])
        .collect();
    draw_row(figure, y, Font::Small, &items);
}
