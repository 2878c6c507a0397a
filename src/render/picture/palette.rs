//! What each meaning looks like in a picture.

use crate::report::{Dot, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

pub const WHITE: Rgb = Rgb([255, 255, 255]);
pub const INK: Rgb = Rgb([24, 24, 28]);
pub const GREY: Rgb = Rgb([96, 96, 104]);
pub const RULE: Rgb = Rgb([208, 208, 214]);

#[derive(Clone, Copy)]
pub struct Colours {
    pub background: Rgb,
    pub ink: Rgb,
}

/// The backgrounds differ in lightness as well as hue, so that greyscale keeps them apart.
pub const fn colours(style: Style) -> Colours {
    let (background, ink) = match style {
        Style::Wall => (Rgb([44, 46, 54]), WHITE),
        Style::Costly(cost) => {
            let depth = cost.amount() as u8;
            (Rgb([240 - 9 * depth, 236 - 11 * depth, 208 - 13 * depth]), INK)
        }
        Style::Explored => (Rgb([208, 226, 244]), Rgb([84, 116, 152])),
        Style::WaitingEven | Style::Value => (Rgb([246, 196, 48]), INK),
        Style::WaitingOdd => (Rgb([240, 146, 50]), INK),
        Style::Current | Style::Cursor => (Rgb([200, 24, 84]), WHITE),
        Style::Path => (Rgb([56, 124, 214]), WHITE),
        Style::Entrance => (Rgb([16, 122, 60]), WHITE),
        Style::Exit => (Rgb([122, 40, 164]), WHITE),
        Style::Neighbour => (Rgb([120, 232, 236]), INK),
        Style::Lost => (Rgb([128, 16, 16]), WHITE),
        Style::Key(colour) => {
            let backgrounds = [
                [255, 120, 110],
                [110, 214, 120],
                [250, 220, 70],
                [120, 170, 255],
                [240, 140, 240],
                [90, 226, 230],
            ];
            (Rgb(backgrounds[colour as usize]), INK)
        }
        Style::Running => (Rgb([208, 226, 244]), INK),
        Style::Fog => (Rgb([72, 72, 78]), RULE),
        Style::Monster => (Rgb([255, 135, 0]), INK),
        Style::Power => (Rgb([135, 255, 135]), INK),
        Style::Dots(upper, _) => (colour_of(upper), INK),
        Style::Plain | Style::Strong => (WHITE, INK),
        Style::Dim | Style::Floor => (WHITE, GREY),
        Style::Good => (WHITE, Rgb([16, 122, 60])),
        Style::Bad => (WHITE, Rgb([200, 16, 16])),
        Style::Warning => (WHITE, Rgb([200, 90, 0])),
        Style::Command => (WHITE, Rgb([0, 110, 200])),
        Style::Changed => (WHITE, Rgb([200, 0, 160])),
    };
    Colours { background, ink }
}

pub const fn colour_of(dot: Dot) -> Rgb {
    match dot {
        Dot::Outside | Dot::Floor => WHITE,
        Dot::Costly => Rgb([204, 192, 156]),
        Dot::Mixed => RULE,
        Dot::Wall => colours(Style::Wall).background,
        Dot::Explored(shade) => Rgb([224 - 30 * shade, 238 - 20 * shade, 252 - 6 * shade]),
        Dot::Waiting => colours(Style::WaitingOdd).background,
        Dot::Path => Rgb([255, 0, 135]),
    }
}
