//! The editor's screen: the finished search in words, over the maze with a cursor.

use std::rc::Rc;
use std::sync::Arc;

use super::scene::Scene;
use super::{View, legend, outcome, search};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, MazeKind, Room};
use crate::report::{Block, Cell, Grid, Height, Legend, Line, Shrink, Style, Symbol, blocks};
use crate::search::Search;

pub struct EditorView<'a> {
    pub maze: &'a Arc<Maze>,
    /// Run to its end. `None` while the maze lacks an end.
    pub search: Option<&'a Rc<Search>>,
    pub cursor: Room,
    pub focus: Room,
    pub shows_cursor: bool,
}

impl EditorView<'_> {
    pub fn body(&self, interrupt: &dyn Interrupt) -> Result<Vec<Block>, Stopped> {
        let heading = match self.search {
            Some(search) => outcome::answer(search, interrupt)?,
            None => vec![Line::plain(
                "The maze needs an entrance and an exit. Press o or * to put one here.",
            )],
        };
        let grid =
            self.scene().map_or_else(|| Grid::new(self.maze.clone(), self.focus), search::grid);
        let under_cursor = Cell::at_rest(self.maze, self.cursor);
        let cursor =
            Cell::new(Style::Cursor, format!(">{}", under_cursor.text().trim_start_matches('~')));
        // A maze is edited room by room, so it is drawn small only when that is asked for.
        let grid = Grid {
            marked: self.shows_cursor.then_some((self.cursor, cursor)).into_iter().collect(),
            focus: self.focus,
            shrink: Shrink::IfAsked,
            ..grid
        };
        Ok(blocks![Block::Section(Height::Exactly(2), blocks![heading]), grid])
    }

    /// The legend, what the `pen` is doing, and the keys.
    pub fn footer(&self, pen: &str) -> Vec<Block> {
        let mut legend =
            self.scene().map_or_else(Legend::default, |scene| legend::of_search(&scene));
        for symbols in [&mut legend.of_rooms, &mut legend.of_dots] {
            symbols.insert(
                0,
                Symbol::new(Style::Cursor, ">", "cursor").important_if(self.shows_cursor),
            );
        }
        let place =
            Line::new(Style::Strong, format!("at {}", self.cursor)).then(format!("   {pen}"));
        blocks![Block::Legend(legend), place, keys(self.maze)]
    }

    fn scene(&self) -> Option<Scene> {
        self.search.map(|search| Scene { is_being_edited: true, ..Scene::new(search, View::Path) })
    }
}

fn keys(maze: &Maze) -> Line {
    let wall = if maze.kind() == MazeKind::Blocks { "space wall" } else { "wasd walls" };
    let keys =
        format!("arrows move  {wall}  1-9 cost  o * ends  Enter pen  u undo  z zoom  q leave");
    Line::new(Style::Dim, keys)
}
