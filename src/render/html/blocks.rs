//! The blocks of a report as HTML.

use maud::{Markup, html};

use super::grid::{self, Board};
use super::{heap, nodes, words};
use crate::interrupt::{Interrupt, Stopped};
use crate::report::{Block, Grid, Look, Panel};
use crate::text::grouped;

/// A longer maze in plain text is cut to this many rows and columns.
const LONGEST_BARE_GRID: usize = 400;

pub fn draw(blocks: &[Block], look: Look, interrupt: &dyn Interrupt) -> Result<Markup, Stopped> {
    with_grids(blocks, look, &mut |grid| Board::of(grid).draw(grid, false, interrupt))
}

type DrawGrid<'a> = dyn FnMut(&Grid) -> Result<Markup, Stopped> + 'a;

/// The same, with the markup of each grid from `draw_grid`.
///
/// A page is wider than it is high, so what a terminal has above and below a grid stands beside it.
pub fn with_grids(
    blocks: &[Block],
    look: Look,
    draw_grid: &mut DrawGrid<'_>,
) -> Result<Markup, Stopped> {
    let is_grid = |block: &&Block| matches!(block, Block::Grid(_));
    if blocks.len() < 2 || blocks.iter().filter(is_grid).count() != 1 {
        return column(blocks, look, draw_grid);
    }
    let (grid, rest): (Vec<&Block>, Vec<&Block>) = blocks.iter().partition(is_grid);
    Ok(html! {
        div.beside { div { (column(grid, look, draw_grid)?) } div { (column(rest, look, draw_grid)?) } }
    })
}

fn column<'a>(
    blocks: impl IntoIterator<Item = &'a Block>,
    look: Look,
    draw_grid: &mut DrawGrid<'_>,
) -> Result<Markup, Stopped> {
    Ok(html! {
        @for block in blocks.into_iter().filter(|block| !block.is_blank()) {
            @match block {
                Block::Prose(line) => (words::prose(line)),
                Block::List(list) => (words::list(list)),
                Block::Title(title) => h2 { (title) },
                Block::Rule(heading) => p.rule { (words::spans(heading)) },
                Block::Fact(name, value) => p.fact { b { (name) } span { (words::spans(value)) } },
                Block::Plot(plot) => (words::plot(plot)),
                Block::Table(table) => (words::table(table)),
                Block::Code(code) => (words::code(code)),
                Block::Grid(grid) => (draw_grid(grid)?),
                Block::BareGrid(grid) => (bare_grid(grid.rows())),
                Block::Panels(panels) => div.panels {
                    @for Panel { title, grid } in panels { figure { figcaption { (title) } (draw_grid(grid)?) } }
                },
                Block::Thumbnails(mazes) => div.panels {
                    @for (maze, number) in mazes.iter().zip(1..) {
                        figure { figcaption { (number) } (draw_grid(&Grid::new(maze.clone(), Default::default()))?) }
                    }
                },
                Block::Legend(legend) => @if look.has_legend { (grid::legend(&legend.of_rooms)) },
                Block::Waiting(waiting) => (nodes::waiting(waiting, nodes::MOST_IN_BRIEF)),
                Block::Nodes(row) => (nodes::draw(row)),
                Block::Heap(top) => (heap::draw(top)),
                Block::Beside { left, right, .. } => div.beside {
                    div { (column(left, look, draw_grid)?) }
                    div { (column(right, look, draw_grid)?) }
                },
                Block::FirstThatFits(ways) => @if let Some(best) = ways.first() { (column(best, look, draw_grid)?) },
                Block::Section(_, inside) => (column(inside, look, draw_grid)?),
            }
        }
    })
}

fn bare_grid(rows: impl Iterator<Item = String>) -> Markup {
    let rows: Vec<String> = rows.take(LONGEST_BARE_GRID + 1).collect();
    let is_cut =
        rows.len() > LONGEST_BARE_GRID || rows.iter().any(|row| row.len() > LONGEST_BARE_GRID);
    let text = html! {
        pre { @for row in rows.iter().take(LONGEST_BARE_GRID) { (row.get(..LONGEST_BARE_GRID).unwrap_or(row)) "\n" } }
    };
    html! {
        (words::scrollable("The maze as text", &text))
        @if is_cut { p.dim { "Only the first " (grouped(LONGEST_BARE_GRID as u64)) " rows and columns are shown." } }
    }
}
