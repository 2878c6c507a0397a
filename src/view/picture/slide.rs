//! Laying out slides: of a search, of a comparison, and of any other view.

use super::board::Board;
use super::figure::{Figure, Font};
use super::palette::INK;
use super::{chain, legend, typeset};
use crate::maze::Size;
use crate::search::{Search, State};
use crate::text::{counted, grouped, shortened};
use crate::view::comparison::{self, Contender};
use crate::view::scene::{Cell, waiting_style};
use crate::view::{Line, Style, View, outcome};

const WIDTH: u32 = 1000;
const MARGIN: u32 = 24;
const GAP: u32 = 18;
const GRID_SPACE: Size = Size { cols: 860, rows: 420 };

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
    with_legend_of(plan, search, Vec::new())
}

/// The same for a frame of an animation, whose legend has from the first what any search comes to.
pub fn frame(plan: Plan<'_>, search: &Search) -> Figure {
    let usual = [
        (Style::Floor, ""),
        (Style::Entrance, "o"),
        (Style::Exit, "*"),
        (Style::Current, "@"),
        (Style::Explored, "x"),
        (Style::WaitingEven, "1"),
        (waiting_style(search, 1), "2"),
        (Style::Path, ""),
    ];
    with_legend_of(plan, search, usual.map(|(style, label)| Cell::new(style, label)).into())
}

/// Its legend has these `samples`, and then any others that are drawn.
fn with_legend_of(plan: Plan<'_>, search: &Search, mut samples: Vec<Cell>) -> Figure {
    let Board { figure: grid, samples: drawn, .. } = Board::draw(search, plan.view, GRID_SPACE);
    samples.extend(drawn);
    let width = grid.width.max(WIDTH - 2 * MARGIN);
    let bug = search.bug().map(|bug| format!(", with the bug {}", bug.name())).unwrap_or_default();
    let ranking = search.ranking().map(|by| format!(", {}", by.name())).unwrap_or_default();
    let title = format!("{}{bug}{ranking}: {}", shortened(plan.name), headline(search));
    let mut parts = vec![heading(&title, width), grid, chain::draw(search, width)];
    if plan.has_legend {
        // Each frame of an animation must be of one size, however long its legend is.
        let rows = 2 + u32::from(search.maze().has_costs() || search.maze().has_keys_or_doors());
        let legend = legend::draw(&samples, search.maze(), plan.view, width);
        parts.push(legend.framed(0, rows * (legend::SWATCH + legend::GAP)));
    }
    with_margins(Figure::column(parts, GAP), WIDTH)
}

/// The grids side by side, over the table of their figures.
pub fn of_comparison(contenders: &[Contender], has_legend: bool) -> Figure {
    let across = if contenders.len() == 4 { 2 } else { contenders.len().min(3) };
    let space = if contenders.len() == 2 {
        Size { cols: 540, rows: 420 }
    } else {
        Size { cols: 1080 / across as u32, rows: 300 }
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
    parts.extend(has_legend.then(|| legend::draw(&samples, maze, View::Path, WIDTH - 2 * MARGIN)));
    parts.push(typeset::draw(&comparison::figures(contenders)));
    with_margins(Figure::column(parts, GAP), WIDTH)
}

pub fn of_text(text: &[Line]) -> Figure {
    with_margins(typeset::draw(text), 0)
}

fn with_margins(figure: Figure, least_width: u32) -> Figure {
    let (width, height) = (figure.width + 2 * MARGIN, figure.height + 2 * MARGIN);
    figure.framed(width.max(least_width), height)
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
        (State::Solved, _) => format!("solved in {steps}, {}", outcome::bare_path(search)),
        (State::Unsolvable, _) if search.loss_count() > 0 => {
            format!("gave up after {steps}, with {} lost", counted(search.loss_count(), "room"))
        }
        (State::Unsolvable, _) => format!("unsolvable after {steps}"),
        (_, Some(visit)) => {
            let standing = outcome::standing(search);
            format!("step {}, took {} at {standing}", grouped(search.steps()), visit.position)
        }
        (_, None) => "step 0".into(),
    }
}
