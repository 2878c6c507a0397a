//! Laying out the blocks of a report as one figure.

use super::figure::Figure;
use super::font::Font;
use super::legend::{self, Samples};
use super::palette::INK;
use super::{board, heap, nodes, words};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::Size;
use crate::report::{Block, Cell, Grid, Labels, Line, Look, Panel, Style};
use crate::text::counted;

/// A slide grows past this width only for what cannot be wrapped.
const WIDTH: u32 = 1000;
const MARGIN: u32 = 24;
const GAP: u32 = 18;
const GRID_HEIGHT: u32 = 420;
/// A right column is no narrower, even if the slide must grow.
const NARROWEST_COLUMN: u32 = 420;
/// Words that follow this many lines of them are left out.
const MOST_LINES: usize = 200;

/// The grid of a slide of a search, if it is so large that it is better as a pixel a room.
pub fn grid_for_pixels(blocks: &[Block]) -> Option<&Grid> {
    match blocks {
        [Block::Title(_), Block::Grid(grid), ..]
            if grid.labels == Labels::PlacesInQueue && !board::has_space_for(grid) =>
        {
            Some(grid)
        }
        _ => None,
    }
}

pub struct Slide<'a> {
    look: Look,
    interrupt: &'a dyn Interrupt,
    samples: Samples,
    /// The least height of the legend, in rows.
    legend_rows: u32,
}

impl<'a> Slide<'a> {
    pub fn new(look: Look, interrupt: &'a dyn Interrupt) -> Self {
        Self { look, interrupt, samples: Samples::default(), legend_rows: 0 }
    }

    /// All frames are of one size, and their legend has all the usual symbols, even before they are drawn.
    pub fn animation_frame(
        blocks: &[Block],
        look: Look,
        interrupt: &'a dyn Interrupt,
    ) -> Result<Figure, Stopped> {
        let mut slide = Self { legend_rows: 3, ..Self::new(look, interrupt) };
        let usual = [
            (Style::Floor, ""),
            (Style::Entrance, "o"),
            (Style::Exit, "*"),
            (Style::Current, "@"),
            (Style::Explored, "x"),
            (Style::WaitingEven, "1"),
            (Style::Path, ""),
        ];
        for (style, label) in usual {
            slide.samples.note(style, &Cell::new(style, label));
        }
        if blocks
            .iter()
            .any(|block| matches!(block, Block::Waiting(waiting) if waiting.priority.is_none()))
        {
            slide.samples.note(Style::WaitingOdd, &Cell::new(Style::WaitingOdd, "2"));
        }
        slide.draw(blocks)
    }

    pub fn draw(mut self, blocks: &[Block]) -> Result<Figure, Stopped> {
        let figure = self.column(blocks, WIDTH - 2 * MARGIN)?;
        let (width, height) = (figure.width + 2 * MARGIN, figure.height + 2 * MARGIN);
        Ok(figure.framed(width.max(WIDTH), height))
    }

    /// Each figure is centred. Words that follow each other begin at one edge, and are centred together.
    fn column(&mut self, blocks: &[Block], width: u32) -> Result<Figure, Stopped> {
        let is_words = |block: &Block| {
            matches!(block, Block::Prose(_) | Block::List(_) | Block::Fact(..) | Block::Plot(_))
        };
        let mut parts = Vec::new();
        for group in blocks.chunk_by(|one, next| is_words(one) && is_words(next)) {
            let first = group.iter().position(|block| !block.is_blank()).unwrap_or(0);
            let end = group.iter().rposition(|block| !block.is_blank()).map_or(0, |last| last + 1);
            let (mut figures, mut lines) = (Vec::new(), 0);
            for block in &group[first..end] {
                if lines >= MOST_LINES {
                    figures.push(words::prose(
                        &Line::new(
                            Style::Dim,
                            format!("and {}", counted(end - first - figures.len(), "more line")),
                        ),
                        width,
                    ));
                    break;
                }
                let figure = self.block(block, width)?;
                lines += (figure.height / words::FONT.height()) as usize;
                figures.push(figure);
            }
            parts.push(Figure::left_column(figures, 0));
        }
        parts.retain(|part| part.height > 0);
        Ok(Figure::column(parts, GAP))
    }

    fn block(&mut self, block: &Block, width: u32) -> Result<Figure, Stopped> {
        Ok(match block {
            Block::Prose(line) => words::prose(line, width),
            Block::List(list) => words::list(list, width),
            Block::Title(title) => heading(title, width),
            Block::Rule(heading) => words::rule(heading, width),
            Block::Fact(name, value) => words::fact(name, value, width),
            Block::Plot(plot) => words::plot(plot, width),
            Block::Table(table) => words::table(table),
            Block::Code(code) => words::code(code),
            Block::Grid(grid) => self.grid(grid, Size { cols: width, rows: GRID_HEIGHT })?,
            Block::BareGrid(grid) => {
                let rows = grid
                    .rows()
                    .take(MOST_LINES)
                    .map(|row| words::prose(&Line::rigid().then(row), width));
                Figure::left_column(rows.collect(), 0)
            }
            Block::Panels(panels) => self.panels(panels)?,
            Block::Thumbnails(mazes) => {
                let panel = |(maze, number): (_, u32)| Panel {
                    title: number.to_string(),
                    grid: Grid::new(maze, Default::default()),
                };
                self.panels(&mazes.iter().cloned().zip(1..).map(panel).collect::<Vec<_>>())?
            }
            Block::Legend(_) if !self.look.has_legend => Figure::default(),
            Block::Legend(symbols) => legend::draw(symbols, &self.samples, width)
                .framed(0, self.legend_rows * (legend::SWATCH + legend::GAP)),
            Block::Waiting(waiting) => nodes::waiting(waiting, width),
            Block::Nodes(row) => nodes::draw(row, width),
            Block::Heap(top) => heap::draw(top, width),
            Block::Beside { left, right, .. } => {
                let left = self.column(left, width / 2)?;
                let rest = width.saturating_sub(left.width + GAP).max(NARROWEST_COLUMN);
                Figure::row(vec![left, self.column(right, rest)?.framed(rest, 0)], GAP)
            }
            Block::FirstThatFits(ways) => {
                self.column(ways.first().map_or(&[], Vec::as_slice), width)?
            }
            Block::Section(_, blocks) => self.column(blocks, width)?,
        })
    }

    fn grid(&mut self, grid: &Grid, space: Size) -> Result<Figure, Stopped> {
        board::draw(grid, space, &mut self.samples, self.interrupt)
    }

    /// Up to three in a row, and four as two and two.
    fn panels(&mut self, panels: &[Panel]) -> Result<Figure, Stopped> {
        const ALL_WIDTH: u32 = 1260;
        let across = if panels.len() == 4 { 2 } else { panels.len().clamp(1, 3) };
        let space = Size {
            cols: ALL_WIDTH / across as u32,
            rows: if panels.len() == 2 { GRID_HEIGHT } else { 300 },
        };
        let mut rows = Vec::new();
        for row in panels.chunks(across) {
            let mut figures = Vec::new();
            for Panel { title, grid } in row {
                let grid = self.grid(grid, space)?;
                figures.push(Figure::column(vec![heading(title, grid.width), grid], 4));
            }
            rows.push(Figure::row(figures, 0));
        }
        Ok(Figure::column(rows, GAP))
    }
}

/// In the large font, if it then fits in that `width`.
fn heading(title: &str, width: u32) -> Figure {
    let font = if Font::Large.width(title) <= width { Font::Large } else { Font::Small };
    let title = Line::plain(title).abridged((width / font.letter_width()) as usize);
    Figure::of_text(font, INK, title.text()).framed(0, Font::Large.height())
}
