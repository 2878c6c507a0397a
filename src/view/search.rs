//! The view of a search: the grid, the queue and the legend.

use std::rc::Rc;
use std::sync::Arc;

use super::scene::Scene;
use super::{Appearance, View, legend, outcome, queue};
use crate::format;
use crate::maze::Maze;
use crate::report::{Block, Framing, Grid, Height, Shrink, TextRows, blocks};
use crate::search::{Search, State};
use crate::text::{counted, grouped, shortened};

/// The most lines that the grid gives up for a heading.
const TALLEST_HEADING: usize = 6;
/// Extra lines for the heading when the queue has a bug.
const VERDICT_ON_A_BUG: usize = 4;

/// The grid, with the queue under it. The queue is one line, unless `set nodes` is on.
pub fn board(
    search: &Rc<Search>,
    view: View,
    framing: Framing,
    appearance: Appearance,
) -> Vec<Block> {
    blocks![
        Grid { framing, ..grid(Scene::new(search, view)) },
        under_the_grid(search, view, appearance)
    ]
}

pub(super) fn grid(scene: Scene) -> Grid {
    let search = &scene.search;
    let focus = search.current().map_or(search.start().room, |visit| visit.position.room);
    let plain = Grid::new(search.maze().clone(), focus);
    Grid {
        labels: scene.view.labels(),
        shrink: scene.view.shrink(),
        search: Some(Rc::new(scene)),
        ..plain
    }
}

pub(super) fn under_the_grid(
    search: &Rc<Search>,
    view: View,
    appearance: Appearance,
) -> Vec<Block> {
    let queue = if appearance.has_nodes {
        Block::Section(Height::Third, queue::nodes(search, appearance.notation))
    } else {
        queue::in_brief(search, appearance.notation)
    };
    vec![Block::blank(), queue, Block::Legend(legend::of_search(&Scene::new(search, view)))]
}

/// A maze with no search in it.
pub fn maze_alone(maze: &Arc<Maze>, framing: Framing) -> Grid {
    Grid {
        framing,
        shrink: Shrink::IfTooLarge,
        ..Grid::new(maze.clone(), maze.entrance().unwrap_or_default())
    }
}

/// Words above a board. Space is kept for a whole step, so that the grid's size stays the same.
pub fn heading(words: Vec<Block>, search: Option<&Search>) -> Block {
    let least = 3 + usize::from(search.and_then(Search::ranking).is_some());
    let most = TALLEST_HEADING + search.and_then(Search::bug).map_or(0, |_| VERDICT_ON_A_BUG);
    Block::Section(Height::CountsAs { least, most }, blocks![words, Block::blank()])
}

/// The whole maze in the characters `#.o*x`.
pub fn bare_grid(maze: &Arc<Maze>, search: Option<&Rc<Search>>) -> Block {
    struct Bare(Arc<Maze>, Option<Rc<Search>>);
    impl TextRows for Bare {
        fn rooms(&self) -> u64 {
            self.0.size().area()
        }

        fn rows(&self) -> Box<dyn Iterator<Item = String> + '_> {
            Box::new(format::explored_lines(&self.0, self.1.as_deref()))
        }
    }
    Block::BareGrid(Rc::new(Bare(maze.clone(), search.cloned())))
}

/// The board under a title, for a picture of the maze of that `name`.
pub fn slide(name: &str, search: &Rc<Search>, view: View, appearance: Appearance) -> Vec<Block> {
    let appearance = Appearance { has_nodes: false, ..appearance };
    let bug = search.bug().map(|bug| format!(", with the bug {}", bug.name())).unwrap_or_default();
    let ranking = search.ranking().map(|by| format!(", {}", by.name())).unwrap_or_default();
    let title = format!("{}{bug}{ranking}: {}", shortened(name), headline(search));
    blocks![Block::Title(title), board(search, view, Framing::default(), appearance)]
}

fn headline(search: &Search) -> String {
    let steps = counted(search.steps(), "step");
    match (search.state(), search.current()) {
        (State::Solved, _) => format!("solved in {steps}, {}", outcome::bare_path(search)),
        (State::Unsolvable, _) if search.loss_count() > 0 => {
            format!("stopped after {steps}, with {} lost", counted(search.loss_count(), "room"))
        }
        (State::Unsolvable, _) => format!("unsolvable after {steps}"),
        (_, Some(visit)) => format!(
            "step {}, room {} at {}",
            grouped(search.steps()),
            visit.position,
            outcome::distance_or_priority(search)
        ),
        (_, None) => "step 0".into(),
    }
}
