//! A picture as rectangles and labels, and the colours they come in.

use crate::text;
use crate::view::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const WHITE: Rgb = Rgb([255, 255, 255]);
pub const INK: Rgb = Rgb([24, 24, 28]);
pub const GREY: Rgb = Rgb([96, 96, 104]);
pub const RULE: Rgb = Rgb([208, 208, 214]);

#[derive(Clone, Copy)]
pub struct Colours {
    pub paper: Rgb,
    pub ink: Rgb,
}

/// The papers differ in lightness as well as hue, so that greyscale keeps them apart.
pub const fn colours(style: Style) -> Colours {
    let (paper, ink) = match style {
        Style::Wall => (Rgb([44, 46, 54]), WHITE),
        Style::Rough(cost) => {
            let depth = cost.amount() as u8;
            (Rgb([240 - 9 * depth, 236 - 11 * depth, 208 - 13 * depth]), INK)
        }
        Style::Explored => (Rgb([208, 226, 244]), Rgb([84, 116, 152])),
        Style::WaitingEven => (Rgb([246, 196, 48]), INK),
        Style::WaitingOdd => (Rgb([240, 146, 50]), INK),
        Style::Current => (Rgb([200, 24, 84]), WHITE),
        Style::Path => (Rgb([56, 124, 214]), WHITE),
        Style::Entrance => (Rgb([16, 122, 60]), WHITE),
        Style::Exit => (Rgb([122, 40, 164]), WHITE),
        Style::Neighbour => (Rgb([120, 232, 236]), INK),
        Style::Lost => (Rgb([128, 16, 16]), WHITE),
        Style::Key(colour) => {
            let papers = [
                [255, 120, 110],
                [110, 214, 120],
                [250, 220, 70],
                [120, 170, 255],
                [240, 140, 240],
                [90, 226, 230],
            ];
            (Rgb(papers[colour as usize]), INK)
        }
        _ => (WHITE, INK),
    };
    Colours { paper, ink }
}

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
        self.letter_width() * text.chars().count() as u32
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
    Label(Rect, Font, Rgb, String),
}

pub struct Figure {
    pub width: u32,
    pub height: u32,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Figure {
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
