//! The editor's screen: the finished search in words, over the maze with a cursor.

use super::canvas::Canvas;
use super::legend::{self, Symbol};
use super::overview::{self, Overview, Shading};
use super::scene::{Cell, Scene};
use super::{Framing, Line, Screen, Style, Text, View, Zoom, outcome};
use crate::maze::{Direction, Keys, Maze, MazeKind, Room};
use crate::search::Search;

/// The lines above the grid, and those below it.
const HEADING: usize = 2;
const FOOTING: usize = 2;
/// Shading would take a second search for every change.
const SHADING: Shading = Shading::Flat;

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

pub struct EditorView<'a> {
    pub maze: &'a Maze,
    /// Run to its end. `None` while the maze lacks an end.
    pub search: Option<&'a Search>,
    pub cursor: Room,
    pub focus: Room,
    pub screen: Screen,
}

impl EditorView<'_> {
    /// With what the `pen` is doing on its last line.
    pub fn draw(&self, pen: &str) -> Text {
        let lacking = || vec![Line::plain("The maze needs both ends: o and * put them here.")];
        let heading = self.search.map_or_else(lacking, outcome::answer);
        let mut text: Text =
            heading.into_iter().map(|line| line.abridged(self.screen.width)).collect();
        text.resize(HEADING, Line::default());
        text.extend(if self.is_small() { self.overview().draw() } else { self.rooms() });
        text.resize(self.screen.height.saturating_sub(FOOTING), Line::default());
        text.push(self.legend().into_iter().next().unwrap_or_default());
        text.push(
            Line::new(Style::Strong, format!("at {}", self.cursor)).then(format!("   {pen}")),
        );
        text
    }

    /// What is drawn at that `column` and `line` of the screen.
    pub fn spot_at(&self, column: usize, line: usize) -> Option<Spot> {
        let line = line.checked_sub(HEADING)?;
        if self.is_small() {
            return Overview::new(self.maze, self.space()).room_at(column, line).map(Spot::from);
        }
        self.canvas().room_at(column, line).map(|(room, side)| Spot { room, side })
    }

    /// A maze is edited room by room, so it is drawn small only when that is asked for.
    fn is_small(&self) -> bool {
        self.screen.zoom() == Zoom::Small
    }

    const fn space(&self) -> Screen {
        self.screen.less(HEADING + FOOTING)
    }

    fn canvas(&self) -> Canvas<'_> {
        Canvas::new(self.maze, 2, Framing::default(), self.focus, self.space())
    }

    fn rooms(&self) -> Text {
        let canvas = self.canvas();
        let scene = self.search.map(|search| Scene::new(search, View::Path, &canvas.window));
        canvas.draw(Keys::NONE, |room| {
            let at_rest = Cell::at_rest(self.maze, room);
            let cell = scene.as_ref().map_or_else(|| at_rest.clone(), |scene| scene.cell(room));
            match (at_rest.style, cell.style) {
                _ if room == self.cursor => {
                    Cell::new(Style::Cursor, format!(">{}", at_rest.label.trim_start_matches('~')))
                }
                // While costs are being painted they matter more than the marks.
                (Style::Rough(_), Style::Explored) => at_rest,
                _ => cell,
            }
        })
    }

    fn overview(&self) -> Overview<'_> {
        let mut overview = match self.search {
            Some(search) => Overview::of_search(search, View::Path, SHADING, self.space()),
            None => Overview::new(self.maze, self.space()),
        };
        overview.letter(self.cursor, Cell::new(Style::Cursor, ">"));
        overview
    }

    fn legend(&self) -> Text {
        let symbols = match self.search {
            _ if !self.screen.appearance.has_legend => return Text::new(),
            Some(search) if self.is_small() => {
                overview::symbols(search, View::Path, SHADING, self.screen)
            }
            Some(search) => {
                let mut symbols = legend::symbols(search, View::Path);
                symbols.extend(legend::key_and_door(self.maze, true));
                symbols
            }
            None => Vec::new(),
        };
        legend::flowed(
            [Symbol::new(Style::Cursor, ">", "cursor")].into_iter().chain(symbols).collect(),
            self.screen,
        )
    }
}

pub fn keys(maze: &Maze) -> Line {
    let wall = if maze.kind() == MazeKind::Blocks { "space wall" } else { "wasd walls" };
    let keys =
        format!("arrows move  {wall}  1-9 cost  o * ends  Enter pen  u undo  z zoom  q leave");
    Line::new(Style::Dim, keys)
}
