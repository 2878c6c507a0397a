//! The parts of a report, from top to bottom.

use std::rc::Rc;
use std::sync::Arc;

use super::cell::Legend;
use super::grid::{Grid, TextRows};
use super::line::Line;
use super::nodes::{Heap, Nodes, Waiting};
use super::style::Style;
use crate::maze::Maze;

#[derive(Clone)]
pub enum Block {
    /// A sentence, or an empty line.
    Prose(Line),
    List(List),
    /// The heading of a picture. A terminal has its prompt instead.
    Title(String),
    /// A heading with a line beside it.
    Rule(Line),
    /// A name, and a value in a column beside it.
    Fact(&'static str, Line),
    Plot(Plot),
    Table(Table),
    Code(Code),

    Grid(Box<Grid>),
    /// A whole maze, a character a room.
    BareGrid(Rc<dyn TextRows>),
    /// Grids to be compared.
    Panels(Vec<Panel>),
    /// Small numbered pictures of mazes to choose from.
    Thumbnails(Vec<Arc<Maze>>),
    Legend(Legend),

    /// A queue in brief.
    Waiting(Waiting),
    /// A queue with all its pointers.
    Nodes(Nodes),
    Heap(Heap),

    /// Two columns with a `gap` between them. The right one takes the space that is left.
    Beside {
        left: Vec<Block>,
        gap: usize,
        right: Vec<Block>,
    },
    /// Ways to show one thing, the best first.
    FirstThatFits(Vec<Vec<Block>>),
    /// Blocks with a rule for how many lines of a terminal they get.
    Section(Height, Vec<Block>),
}

/// How many lines of a terminal a section gets. A picture has no use for this.
#[derive(Clone, Copy)]
pub enum Height {
    /// Its words are shown whole, but the grid gives up only `least` to `most` lines for them.
    /// So the grid keeps its size while the words change.
    CountsAs { least: usize, most: usize },
    /// It is cut or padded to this many lines.
    Exactly(usize),
    /// A drawing in it may use this many lines, however many the screen has left.
    DrawnFor(usize),
    /// A drawing in it may use the lines that are left, and at least this many.
    AtLeast(usize),
    /// A drawing in it may use a third of the screen.
    Third,
}

/// A list that may wrap between items, but never inside an item.
#[derive(Clone)]
pub struct List {
    pub lead: Line,
    pub items: Vec<Line>,
    pub separator: Separator,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Spaces(usize),
    Comma,
    Arrow,
}

/// A named row of bars.
#[derive(Clone)]
pub struct Plot {
    pub name: &'static str,
    /// There is at least one.
    pub values: Vec<usize>,
    pub greatest: usize,
    pub note: String,
}

/// The first column is left-aligned, and the others are right-aligned.
#[derive(Clone, Default)]
pub struct Table {
    /// Headings above the `headings`, which share the columns after the first equally.
    pub groups: Vec<&'static str>,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Line>>,
    /// The length of a bar after each row, from 0 to 1. It is empty if there are no bars.
    pub bars: Vec<f64>,
}

#[derive(Clone)]
pub struct Code {
    pub rows: Vec<CodeRow>,
    /// Whether the rows show their numbers.
    pub is_numbered: bool,
    /// Whether a screen with few lines may show only the rows near the marked row.
    pub may_be_cut: bool,
}

#[derive(Clone)]
pub struct CodeRow {
    pub depth: usize,
    pub text: String,
    /// Its number among the lines that can run.
    pub number: Option<usize>,
    /// Whether it has just run.
    pub is_marked: bool,
    pub is_wrong: bool,
    pub is_signature: bool,
    /// What it gave when it ran, and the width to keep for any such value.
    pub value: Line,
    pub value_width: usize,
}

impl Code {
    /// In a terminal it then takes at least that many columns, so that what is beside it stays in place.
    pub fn widened(mut self, width: usize) -> Self {
        const MARGIN: usize = 8;
        if let Some(row) = self.rows.first_mut() {
            row.value_width =
                width.saturating_sub(MARGIN + 2 * row.depth + Line::plain(&row.text).width());
        }
        self
    }
}

impl CodeRow {
    pub fn style(&self) -> Style {
        match self {
            Self { is_wrong: true, .. } => Style::Bad,
            Self { is_marked: true, .. } => Style::Running,
            Self { is_signature: true, .. } => Style::Strong,
            _ => Style::Plain,
        }
    }
}

#[derive(Clone)]
pub struct Panel {
    pub title: String,
    pub grid: Grid,
}

impl Block {
    pub fn blank() -> Self {
        Self::Prose(Line::default())
    }

    pub fn list(lead: Line, items: impl IntoIterator<Item = Line>, separator: Separator) -> Self {
        Self::List(List { lead, items: items.into_iter().collect(), separator })
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Prose(line) if line.text().is_empty())
    }

    /// The block without the sections around it, and without any column that has a grid in it.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Section(_, inside) => inside.iter().flat_map(Self::parts).collect(),
            Self::FirstThatFits(ways) => {
                ways.iter().take(1).flatten().flat_map(Self::parts).collect()
            }
            Self::Beside { left, right, .. } if self.rooms() > 0 => {
                left.iter().chain(right).flat_map(Self::parts).collect()
            }
            _ => vec![self],
        }
    }

    /// How many rooms its grids have together.
    pub fn rooms(&self) -> u64 {
        match self {
            Self::Grid(grid) => grid.maze.size().area(),
            Self::BareGrid(grid) => grid.rooms(),
            Self::Panels(panels) => panels.iter().map(|panel| panel.grid.maze.size().area()).sum(),
            Self::Thumbnails(mazes) => mazes.iter().map(|maze| maze.size().area()).sum(),
            Self::Beside { left, right, .. } => left.iter().chain(right).map(Self::rooms).sum(),
            Self::Section(_, inside) => inside.iter().map(Self::rooms).sum(),
            Self::FirstThatFits(ways) => ways.iter().flatten().map(Self::rooms).sum(),
            _ => 0,
        }
    }
}

/// What [`blocks!`] takes.
pub trait IntoBlocks {
    fn add_to(self, blocks: &mut Vec<Block>);
}

impl IntoBlocks for Block {
    fn add_to(self, blocks: &mut Vec<Block>) {
        blocks.push(self);
    }
}

impl IntoBlocks for Line {
    fn add_to(self, blocks: &mut Vec<Block>) {
        blocks.push(Block::Prose(self));
    }
}

impl IntoBlocks for Grid {
    fn add_to(self, blocks: &mut Vec<Block>) {
        blocks.push(Block::Grid(Box::new(self)));
    }
}

impl<T: IntoBlocks> IntoBlocks for Vec<T> {
    fn add_to(self, blocks: &mut Vec<Block>) {
        self.into_iter().for_each(|part| part.add_to(blocks));
    }
}

impl<T: IntoBlocks> IntoBlocks for Option<T> {
    fn add_to(self, blocks: &mut Vec<Block>) {
        self.into_iter().for_each(|part| part.add_to(blocks));
    }
}

/// Lines, grids and blocks, and any `Vec` or `Option` of them, as one list of blocks.
macro_rules! blocks {
    ($($part:expr),+ $(,)?) => {{
        let mut blocks = Vec::new();
        $($crate::report::IntoBlocks::add_to($part, &mut blocks);)+
        blocks
    }};
}

pub(crate) use blocks;
