//! The two parts of the page that runs the shell: one large figure, and a transcript of words.

use std::{ptr, slice};

use maud::{Markup, html};

use super::grid::{self, Board, LONGEST_WITH_LABELS};
pub use super::overview::DotCache;
use super::{blocks, nodes, overview, page, words};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Size;
use crate::render::terminal::messages;
use crate::report::{Block, Grid, Line, Look, Report, Shrink, Style, Window, Zoom};

/// The part of a large maze that is drawn room by room.
const WINDOW: Size = Size { cols: 24, rows: 16 };
/// A maze that is longer than this many times its width is too thin to be seen whole.
const THINNEST: u32 = 16;
/// A queue in brief has this many nodes, or half as many in a large maze, whose rooms have long names.
const MOST_NODES: usize = 12;

/// Which rooms of a grid are drawn, and how.
#[derive(Clone)]
pub struct Viewport {
    board: Board,
    has_dots: bool,
}

impl Viewport {
    fn of(grid: &Grid, zoom: Zoom) -> Self {
        let size = grid.maze.size();
        let (shortest, longest) = (size.cols.min(size.rows), size.cols.max(size.rows));
        let is_large = longest > LONGEST_WITH_LABELS;
        let has_dots = longest / THINNEST <= shortest
            && match (grid.shrink, zoom) {
                (Shrink::IfTooLarge, Zoom::Auto) => is_large && grid.framing.at.is_none(),
                (Shrink::IfTooLarge | Shrink::IfAsked, Zoom::Small) => grid.framing.at.is_none(),
                _ => false,
            };
        let board = match (has_dots, is_large && !grid.framing.all) {
            (true, _) => Board { window: Window::whole(size), has_labels: false },
            (_, true) => Board { window: grid.window(WINDOW), has_labels: true },
            _ => Board::of(grid),
        };
        Self { board, has_dots }
    }

    pub const fn window(&self) -> &Window {
        &self.board.window
    }
}

/// Some blocks of a figure.
pub struct Part<'a> {
    pub blocks: Vec<&'a Block>,
    /// Whether they are the sentences of a lesson's author.
    pub is_narration: bool,
}

impl<'a> Part<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        Self { blocks: blocks.iter().flat_map(Block::parts).collect(), is_narration: false }
    }
}

pub struct Figure {
    pub markup: Markup,
    /// Present if the figure has exactly one grid.
    pub viewport: Option<Viewport>,
    /// For the canvas, if that grid has one.
    pub dots: Vec<u8>,
}

/// The grid of these `parts`, if they have exactly one.
pub fn only_grid<'a>(parts: &[Part<'a>]) -> Option<&'a Grid> {
    let mut drawings = parts.iter().flat_map(|part| &part.blocks).filter(|block| block.rooms() > 0);
    match (drawings.next()?, drawings.next()) {
        (Block::Grid(grid), None) => Some(grid),
        _ => None,
    }
}

/// One grid is drawn large, with its legend under it. Beside it is the code that comes next, with
/// the rest under both; or else all the rest. Narration that comes first is above them.
/// The grid is drawn in the given `viewport`, or else in one that suits it.
pub fn figure(
    parts: &[Part<'_>],
    look: Look,
    viewport: Option<Viewport>,
    cache: &mut DotCache,
    interrupt: &dyn Interrupt,
) -> Result<Figure, Stopped> {
    let (lead, rest) = parts.split_at(parts.iter().take_while(|part| part.is_narration).count());
    let lead = html! { div.lead { (column(lead, |_| true, look, interrupt)?) } };
    let Some(grid) = only_grid(parts) else {
        let markup =
            html! { (lead) div.body { div.whole { (column(rest, |_| true, look, interrupt)?) } } };
        return Ok(Figure { markup, viewport: None, dots: Vec::new() });
    };
    let viewport = viewport.unwrap_or_else(|| Viewport::of(grid, look.zoom));
    let (drawing, dots) = match viewport.has_dots {
        true => overview::draw(&viewport.board, grid, cache, interrupt)?,
        false => (viewport.board.draw(grid, false, interrupt)?, Vec::new()),
    };
    let legend = rest.iter().flat_map(|part| &part.blocks).find_map(|block| match block {
        Block::Legend(legend) if viewport.has_dots => Some(&legend.of_dots_without_shades),
        Block::Legend(legend) => Some(&legend.of_rooms),
        _ => None,
    });
    let is_rest =
        |block: &Block| !matches!(block, Block::Grid(_) | Block::Legend(_) | Block::Title(_));
    let first = rest.iter().flat_map(|part| &part.blocks).find(|block| is_rest(block));
    let code = first.copied().filter(|block| matches!(block, Block::Code(_)));
    let is_not_code = |block: &Block| code.is_none_or(|code| !ptr::eq(code, block));
    let rest = column(rest, |block| is_rest(block) && is_not_code(block), look, interrupt)?;
    let legend =
        legend.filter(|_| look.has_legend).map(|symbols| grid::legend(symbols)).unwrap_or_default();
    let body = match code {
        Some(Block::Code(code)) => {
            html! { div.main { (drawing) } div.side { (words::code(code)) } div.under { (legend) (rest) } }
        }
        _ => html! { div.main { (drawing) (legend) } div.side { (rest) } },
    };
    let markup = html! { (lead) div.body { (body) } };
    Ok(Figure { markup, viewport: Some(viewport), dots })
}

fn column(
    parts: &[Part<'_>],
    is_wanted: impl Fn(&Block) -> bool,
    look: Look,
    interrupt: &dyn Interrupt,
) -> Result<Markup, Stopped> {
    let draw = |block: &Block| match block {
        Block::Waiting(waiting) => {
            let has_long_names =
                waiting.nodes.known.values().any(|node| node.value.width() > "10,10".len());
            let has_style = |style| {
                waiting
                    .nodes
                    .known
                    .values()
                    .any(|node| node.value.spans().any(|span| span.0 == style))
            };
            Ok(html! {
                            div.waiting {
                                @if has_style(Style::WaitingEven) && has_style(Style::WaitingOdd) {
                                    small.dim { "the colour changes with the distance" }
                                }
                                (nodes::waiting(waiting, MOST_NODES >> usize::from(has_long_names)))
                            }
            })
        }
        _ => blocks::draw(slice::from_ref(block), look, interrupt),
    };
    Ok(html! {
        @for part in parts {
            @let markup = html! { @for block in part.blocks.iter().filter(|block| is_wanted(block)) { (draw(block)?) } };
            @if part.is_narration { (page::narration(&markup)) } @else { (markup) }
        }
    })
}

/// A line that has been typed, after its prompt.
pub fn typed(line: &Line) -> Markup {
    html! { p.typed { (words::spans(line)) } }
}

pub fn line(line: &Line) -> Markup {
    words::spans(line)
}

/// A `report` for the transcript. If it is also the figure, its drawings are left out or put in words.
pub fn entry(
    report: &Report,
    is_figure: bool,
    interrupt: &dyn Interrupt,
) -> Result<Markup, Stopped> {
    let messages = html! { @for line in messages(report) { (words::prose(&line)) } };
    let answer = match is_figure {
        true => in_words(&report.blocks, report.look, interrupt)?,
        false => html! {
            @for group in report.blocks.split(Block::is_blank).filter(|group| !group.is_empty()) {
                div.group { (blocks::draw(group, report.look, interrupt)?) }
            }
        },
    };
    Ok(if report.error.is_some() {
        html! { (answer) (messages) }
    } else {
        html! { (messages) (answer) }
    })
}

fn in_words(all: &[Block], look: Look, interrupt: &dyn Interrupt) -> Result<Markup, Stopped> {
    Ok(html! {
        @for block in all.iter().flat_map(Block::parts) {
            @match block {
                Block::Waiting(waiting) => (nodes::waiting_in_one_line(waiting)),
                Block::Nodes(row) => p.dim { (nodes::in_words(row)) },
                Block::Beside { right, .. } => (in_words(right, look, interrupt)?),
                Block::Code(code) => @for row in code.rows.iter().filter(|row| row.is_marked) {
                    p.dim { "▶ " (row.text) }
                },
                Block::Prose(_) | Block::List(_) | Block::Fact(..) | Block::Table(_) => {
                    (blocks::draw(slice::from_ref(block), look, interrupt)?)
                }
                _ => {}
            }
        }
    })
}
