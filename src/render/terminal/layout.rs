//! Sharing the screen among the blocks of a report.
//!
//! Words take the lines that they need. Drawings of a queue come next, and a grid gets what is left.

use std::sync::Arc;

use super::canvas::{self, Canvas};
use super::{Screen, code, dots, heap, nodes, panels, slots, table, words};
use crate::interrupt::{Interrupt, Stopped};
use crate::maze::{Maze, Size};
use crate::report::{Block, Grid, Height, Line, Shape, Spot, Text, width_of};

/// Each line of a heading beyond this number is subtracted from the height that an enlarged grid
/// may use.
const USUAL_HEADING: usize = 6;
/// The fewest lines that [`Height::Third`] gives: a title, and one row of nodes.
const LOWEST_THIRD: usize = 8;
/// With less width than this, a right column goes under the left one.
const NARROWEST_COLUMN: usize = 20;

type Lines<'a> = Box<dyn Iterator<Item = Line> + 'a>;

/// Lines that are made as they are printed, so that a whole large maze is never held.
pub struct Page<'a> {
    pub lines: Lines<'a>,
    pub placement: Option<Placement>,
}

/// Where the rooms of a page's grid are, for the mouse.
pub struct Placement {
    first_line: usize,
    rooms: Rooms,
}

enum Rooms {
    Large(Canvas),
    Dots(Arc<Maze>, Size, Screen),
}

impl Placement {
    pub fn spot_at(&self, column: usize, line: usize) -> Option<Spot> {
        let line = line.checked_sub(self.first_line)?;
        match &self.rooms {
            Rooms::Large(canvas) => canvas.spot_at(column, line),
            Rooms::Dots(maze, size, screen) => {
                dots::room_at(maze, *size, *screen, column, line).map(Spot::from)
            }
        }
    }
}

pub fn page<'a>(
    blocks: &'a [Block],
    screen: Screen,
    interrupt: &dyn Interrupt,
) -> Result<Page<'a>, Stopped> {
    Layout { interrupt, is_small: false }.page(blocks, screen)
}

/// The same, all at once.
pub fn text(blocks: &[Block], screen: Screen, interrupt: &dyn Interrupt) -> Result<Text, Stopped> {
    Ok(page(blocks, screen, interrupt)?.lines.collect())
}

/// Exactly the lines of the `screen`. Each block of the `footer` gets one of the last.
pub fn frame(
    body: &[Block],
    footer: &[Block],
    screen: Screen,
    interrupt: &dyn Interrupt,
) -> Result<(Text, Option<Placement>), Stopped> {
    let above = screen.less(footer.len());
    let mut layout = Layout { interrupt, is_small: false };
    let Page { lines, placement } =
        layout.page(body, Screen { tallest_enlarged: above.height, ..above })?;
    let mut lines: Text =
        lines.flat_map(|line| line.wrapped(screen.width)).take(above.height).collect();
    lines.resize(above.height, Line::default());
    for block in footer {
        lines.push(layout.draw(block, screen)?.into_iter().next().unwrap_or_default());
    }
    Ok((lines.iter().map(|line| line.clipped(screen.width)).collect(), placement))
}

struct Layout<'i> {
    interrupt: &'i dyn Interrupt,
    /// Whether the grids are drawn as dots, which have a legend of their own.
    is_small: bool,
}

/// When a block is laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Words,
    Queue,
    Grid,
}

fn stage_of(block: &Block) -> Stage {
    match block {
        Block::Section(Height::AtLeast(_), _) => Stage::Queue,
        Block::Section(..) => Stage::Words,
        _ if block.rooms() > 0 => Stage::Grid,
        Block::Code(_) => Stage::Grid,
        Block::Nodes(_) | Block::Heap(_) | Block::Beside { .. } | Block::FirstThatFits(_) => {
            Stage::Queue
        }
        _ => Stage::Words,
    }
}

/// The lines that are kept for a block until it is laid out.
fn least_height(block: &Block) -> usize {
    match block {
        Block::Nodes(_) => slots::LOWEST,
        Block::Code(code) => code.rows.len(),
        Block::FirstThatFits(ways) => ways.last().into_iter().flatten().map(least_height).sum(),
        _ => 0,
    }
}

impl Layout<'_> {
    fn page<'a>(&mut self, blocks: &'a [Block], screen: Screen) -> Result<Page<'a>, Stopped> {
        let (mut parts, mut left) = self.all_but_grids(blocks, screen)?;
        let needs_dots = |block: &Block| match block {
            Block::Grid(grid) => dots::are_needed(grid, left),
            Block::Panels(panels) => panels::need_dots(panels, left),
            _ => false,
        };
        if !self.is_small && blocks.iter().any(needs_dots) {
            self.is_small = true;
            (parts, left) = self.all_but_grids(blocks, screen)?;
        }
        let (mut lines, mut placement, mut first_line) = (Vec::<Lines<'a>>::new(), None, 0);
        for (index, block) in blocks.iter().enumerate() {
            let part = parts[index].take();
            let height = part.as_ref().map_or(0, Vec::len);
            lines.push(match (part, block) {
                (Some(text), _) => Box::new(text.into_iter()),
                (None, Block::Grid(grid)) => {
                    // The caption of the dots takes the place of an empty line.
                    let has_line =
                        self.is_small && blocks.get(index + 1).is_some_and(Block::is_blank);
                    if has_line {
                        parts[index + 1] = Some(Text::new());
                    }
                    let (lines, rooms) = self.grid(
                        grid,
                        Screen { height: left.height + usize::from(has_line), ..left },
                    )?;
                    placement = Some(Placement { first_line, rooms });
                    lines
                }
                (None, Block::BareGrid(grid)) => {
                    Box::new(grid.rows().map(move |row| canvas::bare_line(&row, screen)))
                }
                (None, _) => Box::new(self.draw(block, left)?.into_iter()),
            });
            first_line += height;
        }
        Ok(Page { lines: Box::new(lines.into_iter().flatten()), placement })
    }

    /// The text of each block whose stage is before the grid's, and the space that is then left.
    fn all_but_grids(
        &mut self,
        blocks: &[Block],
        mut screen: Screen,
    ) -> Result<(Vec<Option<Text>>, Screen), Stopped> {
        let mut parts: Vec<Option<Text>> = vec![None; blocks.len()];
        for stage in [Stage::Words, Stage::Queue] {
            for (index, block) in
                blocks.iter().enumerate().filter(|(_, block)| stage_of(block) == stage)
            {
                let waiting =
                    (0..blocks.len()).filter(|&other| other != index && parts[other].is_none());
                let kept = if stage == Stage::Queue {
                    waiting.map(|other| least_height(&blocks[other])).sum()
                } else {
                    0
                };
                let text = self.draw(block, screen.less(kept))?;
                let mut used = screen.height_of(&text);
                if let Block::Section(Height::CountsAs { least, most }, _) = *block {
                    screen.tallest_enlarged =
                        screen.tallest_enlarged.saturating_sub(used.saturating_sub(USUAL_HEADING));
                    used = used.clamp(least, most);
                }
                screen = screen.less(used);
                parts[index] = Some(text);
            }
        }
        Ok((parts, screen))
    }

    fn grid<'a>(&self, grid: &'a Grid, screen: Screen) -> Result<(Lines<'a>, Rooms), Stopped> {
        if self.is_small {
            let small = grid.dots(dots::size(grid, screen.less(1)), self.interrupt)?;
            let lines =
                dots::draw(&small, screen).into_iter().chain([dots::caption(&small, screen)]);
            return Ok((Box::new(lines), Rooms::Dots(grid.maze.clone(), small.size, screen)));
        }
        let canvas = Canvas::new(grid, screen, self.interrupt)?;
        Ok((Box::new(canvas.clone().lines(grid, self.interrupt)?), Rooms::Large(canvas)))
    }

    fn text(&mut self, blocks: &[Block], screen: Screen) -> Result<Text, Stopped> {
        Ok(self.page(blocks, screen)?.lines.collect())
    }

    fn draw(&mut self, block: &Block, screen: Screen) -> Result<Text, Stopped> {
        Ok(match block {
            Block::Prose(line) => vec![line.clone()],
            Block::Title(_) => Text::new(),
            Block::List(list) => words::list(list, screen),
            Block::Rule(heading) => vec![words::rule(heading, screen)],
            Block::Fact(name, value) => words::fact(name, value, screen),
            Block::Plot(plot) => words::plot(plot, screen),
            Block::Legend(legend) => words::legend(legend, self.is_small, screen),
            Block::Table(table) => table::draw(table),
            Block::Code(code) => code::draw(code, screen),
            Block::Grid(_) | Block::BareGrid(_) => {
                self.text(std::slice::from_ref(block), screen)?
            }
            Block::Panels(panels) => panels::draw(panels, self.is_small, screen, self.interrupt)?,
            Block::Thumbnails(mazes) => panels::thumbnails(mazes, screen),
            Block::Waiting(waiting) => vec![nodes::in_one_line(waiting, screen)],
            Block::Nodes(array) if matches!(array.shape, Shape::Slots(_)) => {
                slots::draw(array, screen)
            }
            Block::Nodes(linked) => nodes::draw(linked, screen),
            Block::Heap(top) => heap::draw(top, screen),
            Block::Beside { left, gap, right } => self.beside(left, *gap, right, screen)?,
            Block::FirstThatFits(ways) => self.first_that_fits(ways, screen)?,
            Block::Section(height, blocks) => self.section(*height, blocks, screen)?,
        })
    }

    fn beside(
        &mut self,
        left: &[Block],
        gap: usize,
        right: &[Block],
        screen: Screen,
    ) -> Result<Text, Stopped> {
        let left = self.text(left, screen)?;
        let start = width_of(&left) + gap;
        let width = screen.width.saturating_sub(start);
        if width < NARROWEST_COLUMN {
            let below = self.text(right, screen.less(left.len() + 1))?;
            return Ok([left, vec![Line::default()], below].concat());
        }
        let right = self.text(right, Screen { width, ..screen })?;
        Ok(words::side_by_side(
            left,
            start,
            right.into_iter().flat_map(|line| line.wrapped(width)).collect(),
        ))
    }

    /// A way fits if it keeps to the screen, or is no larger than the last way.
    fn first_that_fits(&mut self, ways: &[Vec<Block>], screen: Screen) -> Result<Text, Stopped> {
        let Some((last, better)) = ways.split_last() else { return Ok(Text::new()) };
        let last = self.text(last, screen)?;
        let (width, height) =
            (screen.width.max(width_of(&last)), screen.height.max(screen.height_of(&last)));
        for way in better {
            let text = self.text(way, screen)?;
            if width_of(&text) <= width && screen.height_of(&text) <= height {
                return Ok(text);
            }
        }
        Ok(last)
    }

    fn section(
        &mut self,
        height: Height,
        blocks: &[Block],
        screen: Screen,
    ) -> Result<Text, Stopped> {
        let lines = match height {
            Height::CountsAs { .. } => screen.height,
            Height::Exactly(lines) | Height::DrawnFor(lines) => lines,
            Height::AtLeast(lines) => screen.height.max(lines),
            Height::Third => ((screen.height + 1) / 3).max(LOWEST_THIRD),
        };
        let mut text = self.text(blocks, Screen { height: lines, ..screen })?;
        if let Height::Exactly(lines) = height {
            text = text.into_iter().map(|line| line.abridged(screen.width)).collect();
            text.resize(lines, Line::default());
        }
        Ok(text)
    }
}
