//! The grid of a picture.

use super::figure::{Figure, Rect};
use super::font::Font;
use super::legend::Samples;
use super::palette::{Colours, GREY, RULE, colour_of, colours};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, MazeKind, Passage, Room, Size};
use crate::report::{Cell, Cells, Dot, Dots, Grid, Label, Labels, Shrink, Style, Window};

/// The space for the numbers of the rows, on either side, and for those of the columns.
const SIDE: u32 = 44;
const TOP: u32 = 30;
const LARGEST_ROOM: u32 = 72;
/// To show its numbers a grid may grow to this many pixels a side. Past that they become shades.
const LARGEST_WITH_NUMBERS: u32 = 2_400;
/// In a smaller room, the line of a path would be no thinner than the room.
const SMALLEST_WITH_A_LINE: u32 = 6;
/// A smaller room has no line round it.
const SMALLEST_WITH_A_BORDER: u32 = 12;
/// The size of a room where only a window of the maze is drawn, and of a dot.
const ROOM_IN_A_WINDOW: u32 = 24;
const DOT: u32 = 4;

/// Whether the whole grid can be drawn room by room.
pub fn has_space_for(grid: &Grid) -> bool {
    let Size { cols, rows } = grid.maze.size();
    cols.max(rows) <= Grid::REACH
}

/// The `grid` in about so many pixels of `space`. Each kind of cell that is drawn joins the `samples`.
pub fn draw(
    grid: &Grid,
    space: Size,
    samples: &mut Samples,
    interrupt: &dyn Interrupt,
) -> Result<Figure, Stopped> {
    let space = Size { cols: space.cols.saturating_sub(2 * SIDE).max(LARGEST_ROOM), ..space };
    let counted_in = |pixels: u32| Size { cols: space.cols / pixels, rows: space.rows / pixels };
    // Where the grid is about one place, that place must be readable.
    let is_readable = grid.maze.size().cols <= 2 * counted_in(ROOM_IN_A_WINDOW).cols
        && grid.maze.size().rows <= 2 * counted_in(ROOM_IN_A_WINDOW).rows;
    let window = match grid.shrink {
        Shrink::Never
            if grid.labels != Labels::Numbers && grid.labels != Labels::Arrows && !is_readable =>
        {
            grid.window(counted_in(ROOM_IN_A_WINDOW))
        }
        _ if has_space_for(grid) => Window::whole(grid.maze.size()),
        Shrink::Never => grid.window(counted_in(2 * ROOM_IN_A_WINDOW)),
        Shrink::IfAsked | Shrink::IfTooLarge => {
            samples.are_dots = true;
            return Ok(draw_dots(
                &grid.dots(Dots::size_within(&grid.maze, counted_in(DOT)), interrupt)?,
                samples,
            ));
        }
    };
    let size = window.size();
    let least = if grid.maze.kind() == MazeKind::Blocks { 2 } else { 4 };
    let pitch = (space.cols / size.cols).min(space.rows / size.rows).clamp(least, LARGEST_ROOM);

    let greatest = grid.greatest_number(&window, interrupt)?;
    let widest = greatest.map_or(0, |number| Font::Small.width(&number.to_string()));
    let legible = (widest + 6).max(Font::Small.height() + 2);
    let may_grow = matches!(grid.labels, Labels::Numbers | Labels::Arrows)
        && legible * size.cols.max(size.rows) <= LARGEST_WITH_NUMBERS;
    let pitch = if may_grow { pitch.max(legible) } else { pitch };

    let cells = grid.cells(&window, interrupt)?;
    let caption = window
        .in_words(grid.maze.size(), true)
        .map(|words| Figure::of_text(Font::Small, GREY, &words));
    let figure = Figure::blank(pitch * size.cols + 2 * SIDE, pitch * size.rows + TOP + 4);
    let mut board = Board {
        figure,
        samples,
        grid,
        window,
        pitch,
        darkest: greatest.filter(|_| pitch < legible),
    };
    board.draw(&cells);
    Ok(Figure::column([board.figure].into_iter().chain(caption).collect(), 4))
}

fn draw_dots(dots: &Dots, samples: &mut Samples) -> Figure {
    const LETTER: u32 = 20;
    let square =
        |place: Room| Rect::new(LETTER + place.col * DOT, LETTER + place.row * DOT, DOT, DOT);
    let mut figure =
        Figure::blank(dots.size.cols * DOT + 2 * LETTER, dots.size.rows * DOT + 2 * LETTER);
    figure.fill(
        Rect::new(LETTER - 1, LETTER - 1, dots.size.cols * DOT + 2, dots.size.rows * DOT + 2),
        RULE,
    );
    for place in dots.size.rooms() {
        figure.fill(square(place), colour_of(dots.at(place)));
    }
    for (place, cell) in &dots.letters {
        samples.note(cell.style, cell);
        tile(&mut figure, square(*place).centred(LETTER, LETTER), cell);
    }
    Figure::column(vec![figure, Figure::of_text(Font::Small, GREY, &dots.scale_in_words())], 0)
}

struct Board<'a> {
    figure: Figure,
    samples: &'a mut Samples,
    grid: &'a Grid,
    window: Window,
    /// The pixels from one room to the next.
    pitch: u32,
    /// Where numbers are too small to read they become shades, and this one is the darkest.
    darkest: Option<u64>,
}

impl Board<'_> {
    fn draw(&mut self, Cells { of: cell, path }: &Cells<'_>) {
        let (size, has_line) = (self.window.size(), self.pitch >= SMALLEST_WITH_A_LINE);
        self.figure.fill(
            Rect::new(SIDE - 1, TOP - 1, self.pitch * size.cols + 2, self.pitch * size.rows + 2),
            RULE,
        );
        for room in self.window.rooms() {
            match cell(room) {
                Cell { style: Style::Path, .. } if has_line => {
                    self.draw_room(room, &Cell::new(Style::Explored, ""))
                }
                other => self.draw_room(room, &other),
            }
        }
        if has_line && !path.is_empty() {
            self.draw_path(path);
            // The line goes under the rooms that show something else, such as its two ends.
            path.iter()
                .filter(|&&room| cell(room).style != Style::Path)
                .for_each(|&room| self.draw_room(room, &cell(room)));
        }
        self.draw_rulers();
        if self.grid.maze.kind() != MazeKind::Blocks {
            self.samples.note(Style::Wall, &Cell::new(Style::Wall, ""));
            let Window { rows, cols } = &self.window;
            Window { rows: rows.start..rows.end + 1, cols: cols.start..cols.end + 1 }
                .rooms()
                .for_each(|room| self.draw_walls(room));
            self.window.rooms().for_each(|room| self.draw_keys(room));
        }
    }

    const fn square(&self, room: Room) -> Rect {
        let (row, col) = (room.row - self.window.rows.start, room.col - self.window.cols.start);
        Rect::new(SIDE + col * self.pitch, TOP + row * self.pitch, self.pitch, self.pitch)
    }

    /// Draws a `cell`, and notes it as a sample of what that style `means`.
    fn tile(&mut self, area: Rect, means: Style, cell: &Cell) {
        let has_label = tile(&mut self.figure, area, cell);
        let blank = Cell::new(cell.style, "");
        self.samples.note(means, if has_label { cell } else { &blank });
    }

    fn draw_room(&mut self, room: Room, cell: &Cell) {
        let mut square = self.square(room);
        if self.pitch >= SMALLEST_WITH_A_BORDER && cell.style != Style::Wall {
            square = square.centred(self.pitch - 2, self.pitch - 2);
        }
        match (cell.style, &cell.label, self.darkest) {
            (Style::Explored | Style::Dim, Label::Number(number), Some(darkest)) => {
                let shade = Dot::Explored(
                    (number.min(&darkest) * u64::from(Dot::SHADES) / (darkest + 1)) as u8,
                );
                self.tile(square, cell.style, &Cell::new(Style::Dots(shade, shade), ""));
            }
            _ => self.tile(square, cell.style, cell),
        }
        // A cost still shows along the bottom of a room that the search has coloured.
        let cost = self.grid.maze.cost(room);
        if cost.is_costly() && !matches!(cell.style, Style::Costly(_)) {
            let strip = Rect {
                y: square.y + square.height - square.height / 4,
                height: square.height / 4,
                ..square
            };
            self.tile(strip, Style::Costly(cost), &Cell::costly(cost));
        }
    }

    /// A line from the middle of each room to the next.
    fn draw_path(&mut self, rooms: &[Room]) {
        let (thick, colour) = (line_thickness(self.pitch), colours(Style::Path).background);
        let next_rooms = rooms.iter().skip(1).chain(rooms.last());
        for (&room, &next) in rooms.iter().zip(next_rooms) {
            // A student's path may jump, and any path may leave the window.
            let next = if room.moves_from(next) == 1 { next } else { room };
            let [first, last] = [room.min(next), room.max(next)]
                .map(|room| self.square(room).centred(thick, thick));
            self.figure.fill(
                Rect { width: last.x - first.x + thick, height: last.y - first.y + thick, ..first },
                colour,
            );
        }
        self.samples.note(Style::Path, &Cell::new(Style::Path, ""));
    }

    fn draw_rulers(&mut self) {
        let Window { rows, cols } = self.window.clone();
        let widest = Font::Small.width(&cols.end.to_string()).max(Font::Small.width("000"))
            + Font::Small.letter_width();
        let every = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|every| every * self.pitch >= widest)
            .unwrap_or(50);
        for col in cols.clone().filter(|col| col.is_multiple_of(every)) {
            let place =
                Rect { y: 0, height: TOP - 4, ..self.square(Room { row: rows.start, col }) };
            self.figure.label(place, Font::Small, GREY, &col.to_string());
        }
        for row in rows.filter(|row| row.is_multiple_of(every)) {
            let place =
                Rect { x: 4, width: SIDE - 8, ..self.square(Room { row, col: cols.start }) };
            self.figure.label(place, Font::Small, GREY, &row.to_string());
        }
    }

    /// The walls and doors to the north and west of `room`.
    fn draw_walls(&mut self, room: Room) {
        let (square, thick) = (self.square(room), (self.pitch / 10).max(1));
        let (x, y, long) = (square.x - thick / 2, square.y - thick / 2, self.pitch + thick);
        let sides = [
            (Direction::North, Rect::new(x, y, long, thick), room.col < self.window.cols.end),
            (Direction::West, Rect::new(x, y, thick, long), room.row < self.window.rows.end),
        ];
        for (side, bar, _) in sides.into_iter().filter(|&(.., is_in_window)| is_in_window) {
            let passage = self.grid.barrier(room, side);
            if passage != Passage::Open {
                self.figure.fill(bar, colours(Style::Wall).background);
            }
            if let Passage::Door(colour) = passage {
                let (side, style) = ((self.pitch / 2).min(22), Style::Key(colour));
                self.tile(
                    bar.centred(side, side),
                    style,
                    &Cell::new(style, colour.number().to_string()),
                );
            }
        }
    }

    fn draw_keys(&mut self, room: Room) {
        let (square, keys) = (self.square(room), self.grid.keys_in(room));
        let (inset, count) = (self.pitch / 12, keys.colours().count() as u32);
        let (width, height) =
            (((self.pitch - 2 * inset) / count.max(2)).min(22), (self.pitch / 2).min(18));
        for (colour, place) in keys.colours().zip(0..) {
            let (area, style) = (
                Rect::new(square.x + inset + place * width, square.y + inset, width, height),
                Style::Key(colour),
            );
            self.tile(area, style, &Cell::new(style, format!("k{}", colour.number())));
        }
    }
}

pub fn line_thickness(pitch: u32) -> u32 {
    (pitch / 5).max(2)
}

/// A square of the `cell`'s colour. It says whether there was space for the label too.
pub fn tile(figure: &mut Figure, area: Rect, cell: &Cell) -> bool {
    let Colours { background, ink } = colours(cell.style);
    // On a terminal the neighbour's `?` is followed by the symbol that it covers.
    let text = if cell.style == Style::Neighbour { "?".into() } else { cell.label.text() };
    figure.fill(area, background);
    let fits = |font: &Font| font.width(&text) <= area.width && font.height() <= area.height + 3;
    let Some(font) = [Font::Large, Font::Small].into_iter().find(fits) else { return false };
    match (cell.style, &cell.label) {
        (Style::Wall | Style::Floor | Style::Path, _) => return false,
        _ if text.trim().is_empty() => return false,
        (_, Label::Arrow(way)) => figure.arrow(
            area.centred(area.height * 3 / 5, area.height * 3 / 5),
            *way,
            area.height / 3,
            ink,
        ),
        _ => figure.label(area, font, ink, &text),
    }
    true
}
