//! A maze as SVG, and its legend.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;

use maud::{Markup, html};

use super::words::class_of;
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Direction, MazeKind, Passage, Room, Size};
use crate::report::{Cell, Grid, Labels, Style, Symbol, Window, key_tag};
use crate::text::{counted, first_few};

/// The side of a room, in the units of the SVG.
pub const ROOM: u32 = 10;
/// The longest side of a grid whose rooms have labels, and of one that is asked for whole or has
/// numbers or arrows.
pub const LONGEST_WITH_LABELS: u32 = 40;
const LONGEST_WITH_NUMBERS: u32 = 100;
/// The side of the window that is drawn of a maze that is too large to be drawn whole.
const WINDOW: u32 = 120;
/// A description names this many rooms of each kind.
const MOST_DESCRIBED: usize = 24;

/// What a room shows: its class, and its label.
pub type Face = (Cow<'static, str>, String);

/// The part of a grid that is drawn.
#[derive(Clone)]
pub struct Board {
    pub window: Window,
    pub has_labels: bool,
}

impl Board {
    pub fn of(grid: &Grid) -> Self {
        let size = grid.maze.size();
        let window = if size.cols.max(size.rows) <= Grid::REACH {
            Window::whole(size)
        } else {
            grid.window(Size { cols: WINDOW, rows: WINDOW })
        };
        let longest = match grid.labels {
            _ if grid.framing.all => LONGEST_WITH_NUMBERS,
            Labels::Numbers | Labels::Arrows => LONGEST_WITH_NUMBERS,
            Labels::Symbols | Labels::PlacesInQueue => LONGEST_WITH_LABELS,
        };
        Self { has_labels: window.size().cols.max(window.size().rows) <= longest, window }
    }

    /// A cost is written in the corner of its room, so it is no part of a label.
    pub fn face(&self, cell: &Cell) -> Face {
        let label = match cell.style {
            _ if !self.has_labels => "".into(),
            Style::Wall | Style::Floor | Style::Costly(_) | Style::Fog => "".into(),
            Style::Neighbour => "?".into(),
            _ => cell.label.text(),
        };
        (class_of(cell.style), label.trim().into())
    }

    /// The top left corner of a `room`.
    pub const fn corner(&self, room: Room) -> (u32, u32) {
        ((room.col - self.window.cols.start) * ROOM, (room.row - self.window.rows.start) * ROOM)
    }

    const fn middle(&self, room: Room) -> (u32, u32) {
        let (x, y) = self.corner(room);
        (x + ROOM / 2, y + ROOM / 2)
    }

    /// The space for the numbers of the rows and the columns.
    pub fn margin(&self) -> u32 {
        let Size { cols, rows } = self.window.size();
        (cols.max(rows) * ROOM / 16).max(8)
    }

    /// `is_changing` says that a script will draw other rooms over these, in the group `changes`.
    pub fn draw(
        &self,
        grid: &Grid,
        is_changing: bool,
        interrupt: &dyn Interrupt,
    ) -> Result<Markup, Stopped> {
        let cell = grid.cells(&self.window, interrupt)?.of;
        let cells: Vec<(Room, Cell)> = self.window.rooms().map(|room| (room, cell(room))).collect();
        let described = cells.iter().filter(|(_, cell)| !is_changing || cell.style == Style::Wall);
        let contents = html! {
            (self.rooms(&cells))
            @if is_changing { g.changes {} }
            @if self.has_labels { (self.lines()) (self.costs(grid)) } @else { (self.ends(grid)) }
            @if grid.maze.kind() != MazeKind::Blocks { (self.walls(grid)) }
        };
        let part = self.window.in_words(grid.maze.size(), true);
        let beside = html! { @if let Some(part) = part { p.dim { (part) } } };
        Ok(self.frame(&description(grid, described), &contents, &beside))
    }

    /// The floor and the rulers, with the `contents` on them. The SVG has that markup `after` it.
    pub fn frame(&self, description: &str, contents: &Markup, after: &Markup) -> Markup {
        let (Size { cols, rows }, margin) = (self.window.size(), self.margin());
        let (width, height) = (cols * ROOM, rows * ROOM);
        let (whole_width, whole_height) = (width + margin + 1, height + margin + 1);
        html! {
            div.grid style={ "--w:" (whole_width) ";--h:" (whole_height) } {
                svg role="img" aria-label=(description)
                    viewBox={ "-" (margin) " -" (margin) " " (whole_width) " " (whole_height) } {
                    rect.floor width=(width) height=(height) {}
                    (contents)
                    (self.rulers())
                }
                (after)
            }
        }
    }

    /// One path for each class, in which like rooms in a row are one rectangle.
    fn rooms(&self, cells: &[(Room, Cell)]) -> Markup {
        let mut paths = BTreeMap::<_, String>::new();
        for run in cells.chunk_by(|(a, one), (b, next)| a.row == b.row && one.style == next.style) {
            let ((x, y), width) = (self.corner(run[0].0), run.len() as u32 * ROOM);
            if run[0].1.style != Style::Floor {
                let path = paths.entry(class_of(run[0].1.style)).or_default();
                _ = write!(path, "M{x} {y}h{width}v{ROOM}H{x}");
            }
        }
        let faces = cells.iter().map(|(room, cell)| (self.middle(*room), self.face(cell)));
        html! { @for (class, path) in paths { path class=(class) d=(path) {} } (labels(faces)) }
    }

    fn lines(&self) -> Markup {
        let Size { cols, rows } = self.window.size();
        let across = (0..=rows).map(|row| format!("M0 {}h{}", row * ROOM, cols * ROOM));
        let down = (0..=cols).map(|col| format!("M{} 0v{}", col * ROOM, rows * ROOM));
        html! { path.lines d=(across.chain(down).collect::<String>()) {} }
    }

    fn costs(&self, grid: &Grid) -> Markup {
        html! {
            @for room in self.window.rooms().filter(|&room| grid.maze.cost(room).is_costly()) {
                @let ((x, y), cost) = (self.corner(room), grid.maze.cost(room));
                @let class = class_of(Style::Costly(cost));
                rect class=(class) x=(x) y=(y + 7) width=(ROOM) height="3" {}
                text class={ (class) " cost" } x=(x + ROOM / 2) y={ (y + 8) ".5" } { "~" (cost) }
            }
        }
    }

    /// Where rooms are too small for labels, a ring shows each end.
    fn ends(&self, grid: &Grid) -> Markup {
        let entrance = grid.maze.entrance().map(|room| (room, "entrance"));
        let ends = entrance.into_iter().chain(grid.maze.exits().map(|room| (room, "exit")));
        html! {
            @for (room, class) in ends.filter(|&(room, _)| self.window.contains(room)).take(MOST_DESCRIBED) {
                (self.ring(room, class))
            }
        }
    }

    pub fn ring(&self, room: Room, class: &str) -> Markup {
        let ((x, y), margin) = (self.middle(room), self.margin());
        html! { circle class=(class) cx=(x) cy=(y) r=(margin / 4) stroke-width=(margin / 8) {} }
    }

    /// The walls and the doors between rooms, and the keys.
    fn walls(&self, grid: &Grid) -> Markup {
        let Window { rows, cols } = &self.window;
        let (mut path, mut tags) = (String::new(), Vec::new());
        for room in
            (Window { rows: rows.start..rows.end + 1, cols: cols.start..cols.end + 1 }).rooms()
        {
            let (x, y) = self.corner(room);
            let north = (Direction::North, 'h', (x + ROOM / 2, y), room.col < cols.end);
            let west = (Direction::West, 'v', (x, y + ROOM / 2), room.row < rows.end);
            for (side, along, middle, _) in [north, west].into_iter().filter(|side| side.3) {
                let passage = grid.barrier(room, side);
                if passage != Passage::Open {
                    _ = write!(path, "M{x} {y}{along}{ROOM}");
                }
                if let Passage::Door(colour) = passage {
                    tags.push((middle, Style::Key(colour), colour.number().to_string()));
                }
            }
        }
        for room in self.window.rooms() {
            let ((x, y), tag) = (self.corner(room), key_tag(grid.keys_in(room), 3));
            let style = tag.spans().next().map(|(style, _)| style);
            tags.extend(style.map(|style| ((x + 3, y + 2), style, tag.text().into())));
        }
        html! {
            path.walls d=(path) {}
            @for ((x, y), style, text) in tags {
                g.tag transform={ "translate(" (x) " " (y) ")" } {
                    rect class=(class_of(style)) x="-2.4" y="-1.7" width="4.8" height="3.4" rx="1" {}
                    text class=(class_of(style)) { (text) }
                }
            }
        }
    }

    fn rulers(&self) -> Markup {
        let (Window { rows, cols }, margin) = (&self.window, self.margin());
        let mut round = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
        let every = round.find(|every| every * ROOM >= margin).unwrap_or(u32::MAX);
        let numbers = |range: &std::ops::Range<u32>| {
            let start = range.start;
            let shown = range.clone().filter(move |number| number.is_multiple_of(every));
            shown.map(move |number| ((number - start) * ROOM + ROOM / 2, number))
        };
        let (beside, face) = (margin / 2, |number: u32| ("dim".into(), number.to_string()));
        let top = numbers(cols).map(|(x, number)| ((x + beside, 0), face(number)));
        let left = numbers(rows).map(|(y, number)| ((0, y + beside), face(number)));
        html! {
            g transform={ "translate(-" (beside) " -" (beside) ")" } font-size=(margin * 2 / 5 + 1) {
                (labels(top.chain(left)))
            }
        }
    }
}

/// Each label at its point. Labels of one letter share an element, which keeps a page small.
fn labels(faces: impl Iterator<Item = ((u32, u32), Face)>) -> Markup {
    let (mut letters, mut longer) = (BTreeMap::<_, [String; 3]>::new(), Vec::new());
    for ((x, y), (class, label)) in faces.filter(|(_, (_, label))| !label.is_empty()) {
        if label.chars().count() == 1 {
            let [xs, ys, text] = letters.entry(class).or_default();
            (_, _) = (write!(xs, "{x} "), write!(ys, "{y} "));
            *text += &label;
        } else {
            longer.push(label_at(x, y, &(class, label)));
        }
    }
    html! {
        @for (class, [xs, ys, text]) in letters { text class=(class) x=(xs.trim()) y=(ys.trim()) { (text) } }
        @for label in longer { (label) }
    }
}

fn label_at(x: u32, y: u32, (class, label): &Face) -> Markup {
    let is_long = label.chars().count() > 2;
    html! { text class={ (class) @if is_long { " long" } } x=(x) y=(y) { (label) } }
}

/// One room, with its corner at the origin.
pub fn one_room(face: &Face) -> Markup {
    html! {
        rect class=(face.0) width=(ROOM) height=(ROOM) {}
        @if !face.1.is_empty() { (label_at(ROOM / 2, ROOM / 2, face)) }
    }
}

/// For a screen reader.
pub fn description<'a>(grid: &Grid, cells: impl Iterator<Item = &'a (Room, Cell)>) -> String {
    let mut rooms = BTreeMap::<_, Vec<String>>::new();
    for (room, cell) in cells {
        let kind = match cell.style {
            Style::Wall => "Walls",
            Style::Costly(_) => "Extra cost",
            Style::Explored => "Explored",
            Style::WaitingEven | Style::WaitingOdd => "Waiting",
            Style::Current => "Current",
            Style::Path => "Path",
            Style::Neighbour => "Neighbour",
            Style::Lost => "Lost",
            Style::Monster => "Monsters",
            Style::Power => "Power",
            Style::Dim => "Other rooms",
            _ => continue,
        };
        let has_number = matches!(cell.style, Style::Costly(_))
            || cell.style != Style::Wall && matches!(grid.labels, Labels::Numbers | Labels::Arrows);
        let words = if has_number { format!("{room}: {}", cell.text()) } else { room.to_string() };
        rooms.entry(kind).or_default().push(words);
    }
    let (maze, Size { cols, rows }) = (&grid.maze, grid.maze.size());
    let mut words = format!("A maze of {} and {}.", counted(cols, "column"), counted(rows, "row"));
    words.extend(maze.entrance().map(|room| format!(" Entrance {room}.")));
    words.extend(maze.exits().next().map(|_| format!(" Exit {}.", first_few(maze.exits(), 3))));
    words.extend(
        rooms.iter().map(|(kind, rooms)| format!(" {kind}: {}.", first_few(rooms, MOST_DESCRIBED))),
    );
    words
}

pub fn legend(symbols: &[Symbol]) -> Markup {
    html! {
        p.legend {
            @for symbol in symbols.iter().filter(|symbol| symbol.is_important) {
                @let sample = &symbol.sample;
                span {
                    mark class=(class_of(sample.style)) { @if sample.style != Style::Wall { (sample.text()) } }
                    (symbol.meaning)
                }
            }
        }
    }
}
