//! A picture as shapes and labels.

use unicode_width::UnicodeWidthStr;

use super::palette::Rgb;
use crate::maze::Direction;
use crate::text;

/// The sizes of the bitmap font, which the SVG keeps to as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Large,
}

impl Font {
    pub const fn letter_width(self) -> u32 {
        match self {
            Self::Small => 9,
            Self::Large => 14,
        }
    }

    pub const fn height(self) -> u32 {
        match self {
            Self::Small => 20,
            Self::Large => 32,
        }
    }

    pub fn width(self, text: &str) -> u32 {
        self.letter_width() * text.width() as u32
    }
}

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
    Label(Rect, Font, Rgb, String),
}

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
        let mut column = Self::blank(width, 0);
        for part in parts {
            let y = if column.height == 0 { 0 } else { column.height + gap };
            column.height = y + part.height;
            column.place((width - part.width) / 2, y, part);
        }
        column
    }

    /// The `parts` side by side, with their middles level.
    pub fn row(parts: Vec<Self>, gap: u32) -> Self {
        let height = parts.iter().map(|part| part.height).max().unwrap_or(0);
        let mut row = Self::blank(0, height);
        for part in parts {
            let x = if row.width == 0 { 0 } else { row.width + gap };
            row.width = x + part.width;
            row.place(x, (height - part.height) / 2, part);
        }
        row
    }

    /// In the middle of a figure that is at least that large.
    pub fn framed(self, width: u32, height: u32) -> Self {
        let mut frame = Self::blank(width.max(self.width), height.max(self.height));
        frame.place((frame.width - self.width) / 2, (frame.height - self.height) / 2, self);
        frame
    }

    fn place(&mut self, x: u32, y: u32, part: Self) {
        for mut shape in part.shapes {
            let (Shape::Fill(area, _)
            | Shape::Disc(area, _)
            | Shape::Arrowhead(area, ..)
            | Shape::Label(area, ..)) = &mut shape;
            (area.x, area.y) = (area.x + x, area.y + y);
            self.shapes.push(shape);
        }
    }

    pub const fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// An arrow along the middle of `area`, whose head is so many pixels long and wide.
    pub fn arrow(&mut self, area: Rect, way: Direction, head: u32, ink: Rgb) {
        const SHAFT: u32 = 2;
        let middle = area.centred(head, head);
        let (shaft, tip) = match way {
            Direction::North => {
                (area.centred(SHAFT, area.height - 2), Rect { y: area.y, ..middle })
            }
            Direction::South => (
                area.centred(SHAFT, area.height - 2),
                Rect { y: area.y + area.height - head, ..middle },
            ),
            Direction::West => (
                Rect { x: area.x + 2, ..area.centred(area.width - 2, SHAFT) },
                Rect { x: area.x, ..middle },
            ),
            Direction::East => (
                Rect { x: area.x, ..area.centred(area.width - 2, SHAFT) },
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
