//! Laying out slides: of a search, of a comparison, and of any other view.

use super::board::Board;
use super::figure::{Figure, Font};
use super::palette::INK;
use super::{chain, key, typeset};
use crate::maze::Size;
use crate::search::{Search, State};
use crate::text::{counted, grouped, shortened};
use crate::view::comparison::{self, Contender};
use crate::view::{Line, View, narrate};

const WIDTH: u32 = 1000;
const MARGIN: u32 = 24;
const GAP: u32 = 18;
const GRID_SPACE: Size = Size::new(860, 420);

/// Past this many rooms on a side, a picture is a pixel a room with nothing else on it.
const LARGEST: u32 = 400;

/// What a slide of a search has on it.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub name: &'a str,
    pub view: View,
    pub has_legend: bool,
}

pub fn has_room_for(search: &Search) -> bool {
    let Size { cols, rows } = search.maze().size();
    cols.max(rows) <= LARGEST
}

/// A title, the grid, the queue and the legend.
pub fn of_search(plan: Plan<'_>, search: &Search) -> Figure {
    let Board { figure: grid, samples, .. } = Board::draw(search, plan.view, GRID_SPACE);
    let width = grid.width.max(WIDTH - 2 * MARGIN);
    let bug = search.bug().map(|bug| format!(", with the bug {}", bug.name())).unwrap_or_default();
    let ranking = search.ranking().map(|by| format!(", {}", by.name())).unwrap_or_default();
    let title = format!("{}{bug}{ranking}: {}", shortened(plan.name), headline(search));
    let mut parts = vec![heading(&title, width), grid, chain::draw(search, width)];
    if plan.has_legend {
        // Each frame of an animation must be of one size, however long its legend is.
        let rows = 2 + u32::from(search.maze().has_costs() || search.maze().has_keys_or_doors());
        let legend = key::draw(&samples, search.maze(), plan.view, width);
        parts.push(legend.framed(0, rows * (key::SWATCH + key::GAP)));
    }
    with_margins(Figure::column(parts, GAP))
}

/// The grids side by side, over the table of their figures.
pub fn of_comparison(contenders: &[Contender], has_legend: bool) -> Figure {
    let across = if contenders.len() == 4 { 2 } else { contenders.len().min(3) };
    let space = if contenders.len() == 2 {
        Size::new(540, 420)
    } else {
        Size::new(1080 / across as u32, 300)
    };
    let (mut panels, mut samples) = (Vec::new(), Vec::new());
    for Contender { title, search } in contenders {
        let board = Board::draw(search, View::Path, space);
        samples.extend(board.samples);
        panels.push(Figure::column(vec![heading(title, board.figure.width), board.figure], 4));
    }
    let mut parts = Vec::new();
    while !panels.is_empty() {
        parts.push(Figure::row(panels.drain(..across.min(panels.len())).collect(), 0));
    }
    let maze = contenders[0].search.maze();
    parts.extend(has_legend.then(|| key::draw(&samples, maze, View::Path, WIDTH - 2 * MARGIN)));
    parts.push(typeset::draw(&comparison::figures(contenders)));
    with_margins(Figure::column(parts, GAP))
}

pub fn of_text(text: &[Line]) -> Figure {
    let figure = typeset::draw(text);
    let (width, height) = (figure.width + 2 * MARGIN, figure.height + 2 * MARGIN);
    figure.framed(width, height)
}

fn with_margins(figure: Figure) -> Figure {
    let (width, height) = (WIDTH.max(figure.width + 2 * MARGIN), figure.height + 2 * MARGIN);
    figure.framed(width, height)
}

/// In the large font, if it then fits in that `width`.
fn heading(title: &str, width: u32) -> Figure {
    let font = if Font::Large.width(title) <= width { Font::Large } else { Font::Small };
    let title = Line::plain(title).abridged((width / font.letter_width()) as usize);
    Figure::of_text(font, INK, title.text()).framed(0, Font::Large.height())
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
