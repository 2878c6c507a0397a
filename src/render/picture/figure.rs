//! A picture as shapes and labels.

use super::font::Font;
use super::palette::Rgb;
use crate::maze::Direction;
use crate::report::NodeId;
use crate::text;

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Rect {
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle of that size, with the same centre.
    pub const fn centred(self, width: u32, height: u32) -> Self {
        Self::new(
            (self.x + self.width / 2).saturating_sub(width / 2),
            (self.y + self.height / 2).saturating_sub(height / 2),
            width,
            height,
        )
    }
}

pub enum Shape {
    Fill(Rect, Rgb),
    Disc(Rect, Rgb),
    /// A triangle that fills the rectangle, and points that way.
    Arrowhead(Rect, Direction, Rgb),
    /// A thin line from one corner of the rectangle to the opposite one.
    Diagonal(Rect, Slope, Rgb),
    Label(Rect, Font, Rgb, String),
    /// The shapes from here to the `EndOfNode` draw that node.
    StartOfNode(NodeId),
    EndOfNode,
}

#[derive(Clone, Copy)]
pub enum Slope {
    Rising,
    Falling,
}

pub type Point = (u32, u32);

impl Rect {
    /// The corners of a triangle that fills it, and points that `way`.
    pub const fn arrowhead(self, way: Direction) -> [Point; 3] {
        let Self { x, y, width, height } = self;
        let (right, bottom, middle) = (x + width, y + height, (x + width / 2, y + height / 2));
        match way {
            Direction::North => [(x, bottom), (right, bottom), (middle.0, y)],
            Direction::East => [(x, y), (x, bottom), (right, middle.1)],
            Direction::South => [(x, y), (right, y), (middle.0, bottom)],
            Direction::West => [(right, y), (right, bottom), (x, middle.1)],
        }
    }

    /// The corners of a thin band along a diagonal.
    pub fn diagonal(self, slope: Slope) -> [Point; 4] {
        let thick = LINE.min(self.height);
        let (top, bottom) = (self.y, self.y + self.height - thick);
        let (left, right) = match slope {
            Slope::Rising => (bottom, top),
            Slope::Falling => (top, bottom),
        };
        let end = self.x + self.width;
        [(self.x, left), (end, right), (end, right + thick), (self.x, left + thick)]
    }
}

/// The thickness of a line.
pub const LINE: u32 = 2;

#[derive(Default)]
pub struct Figure {
    pub width: u32,
    pub height: u32,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub const fn blank(width: u32, height: u32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    /// Just one line of `text`.
    pub fn of_text(font: Font, ink: Rgb, text: &str) -> Self {
        let mut figure = Self::blank(font.width(text), font.height());
        figure.label(figure.area(), font, ink, text);
        figure
    }

    /// The `parts` one under another, each centred.
    pub fn column(parts: Vec<Self>, gap: u32) -> Self {
        let width = parts.iter().map(|part| part.width).max().unwrap_or(0);
        Self::left_column(parts.into_iter().map(|part| part.framed(width, 0)).collect(), gap)
    }

    /// The `parts` one under another, with their left edges level.
    pub fn left_column(parts: Vec<Self>, gap: u32) -> Self {
        let mut column = Self::default();
        for part in parts {
            column.place(0, if column.height == 0 { 0 } else { column.height + gap }, part);
        }
        column
    }

    /// The `parts` side by side, with their middles level.
    pub fn row(parts: Vec<Self>, gap: u32) -> Self {
        let height = parts.iter().map(|part| part.height).max().unwrap_or(0);
        Self::top_row(parts.into_iter().map(|part| part.framed(0, height)).collect(), gap)
    }

    /// The `parts` side by side, with their tops level.
    pub fn top_row(parts: Vec<Self>, gap: u32) -> Self {
        let mut row = Self::default();
        for part in parts {
            row.place(if row.width == 0 { 0 } else { row.width + gap }, 0, part);
        }
        row
    }

    /// The `parts` in as many rows as that `width` calls for.
    pub fn wrapped(parts: Vec<Self>, gap: u32, width: u32) -> Vec<Vec<Self>> {
        let (mut rows, mut used) = (Vec::<Vec<Self>>::new(), 0);
        for part in parts {
            used += gap + part.width;
            match rows.last_mut() {
                Some(row) if used <= width => row.push(part),
                _ => {
                    used = part.width;
                    rows.push(vec![part]);
                }
            }
        }
        rows
    }

    /// The same figure, marked as the drawing of a node.
    pub fn of_node(mut self, id: NodeId) -> Self {
        self.shapes.insert(0, Shape::StartOfNode(id));
        self.shapes.push(Shape::EndOfNode);
        self
    }

    /// In the middle of a figure that is at least that large.
    pub fn framed(self, width: u32, height: u32) -> Self {
        let mut frame = Self::blank(width.max(self.width), height.max(self.height));
        frame.place((frame.width - self.width) / 2, (frame.height - self.height) / 2, self);
        frame
    }

    /// Adds a `part` with its top left corner there, and grows to hold it.
    pub fn place(&mut self, x: u32, y: u32, part: Self) {
        (self.width, self.height) =
            (self.width.max(x + part.width), self.height.max(y + part.height));
        for mut shape in part.shapes {
            if let Shape::Fill(area, _)
            | Shape::Disc(area, _)
            | Shape::Arrowhead(area, ..)
            | Shape::Diagonal(area, ..)
            | Shape::Label(area, ..) = &mut shape
            {
                (area.x, area.y) = (area.x + x, area.y + y);
            }
            self.shapes.push(shape);
        }
    }

    pub const fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// An arrow along the middle of `area`, whose head is so many pixels long and wide.
    pub fn arrow(&mut self, area: Rect, way: Direction, head: u32, ink: Rgb) {
        let middle = area.centred(head, head);
        let (shaft, tip) = match way {
            Direction::North => (area.centred(LINE, area.height - 2), Rect { y: area.y, ..middle }),
            Direction::South => (
                area.centred(LINE, area.height - 2),
                Rect { y: area.y + area.height - head, ..middle },
            ),
            Direction::West => (
                Rect { x: area.x + 2, ..area.centred(area.width - 2, LINE) },
                Rect { x: area.x, ..middle },
            ),
            Direction::East => (
                Rect { x: area.x, ..area.centred(area.width - 2, LINE) },
                Rect { x: area.x + area.width - head, ..middle },
            ),
        };
        self.fill(shaft, ink);
        self.shapes.push(Shape::Arrowhead(tip, way, ink));
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        match self.shapes.last_mut() {
            // Rooms in a row merge, which keeps a large maze's SVG small.
            Some(Shape::Fill(last, same))
                if *same == colour
                    && (last.x + last.width, last.y, last.height)
                        == (area.x, area.y, area.height) =>
            {
                last.width += area.width;
            }
            _ => self.shapes.push(Shape::Fill(area, colour)),
        }
    }

    /// Centres `text` in `area`.
    pub fn label(&mut self, area: Rect, font: Font, ink: Rgb, text: &str) {
        let area = area.centred(font.width(text), font.height());
        self.shapes.push(Shape::Label(area, font, ink, text::printable(text).into()));
    }
}
