//! What each meaning looks like on a terminal.
//!
//! Rooms get both their text colour and their background from the fixed part of the
//! 256-colour palette, so they read the same on light and dark backgrounds.

use std::fmt::Write;

use owo_colors::{OwoColorize, XtermColors};

use super::Screen;
use crate::report::{Dot, Glyphs, Line, Style};

const BLACK: u8 = 16;
const WHITE: u8 = 231;

fn paint(style: Style) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    let ink = |colour: u8| plain.color(XtermColors::from(colour));
    let tile = |text: u8, background: u8| ink(text).on_color(XtermColors::from(background));
    match style {
        Style::Plain => plain,
        Style::Dim | Style::Floor => ink(244),
        Style::Strong => plain.bold(),
        Style::Good => ink(28).bold(),
        Style::Bad => ink(160).bold(),
        Style::Warning => ink(166).bold(),
        Style::Command => ink(32),
        Style::Wall => ink(242),
        Style::Costly(cost) if cost.amount() <= 4 => tile(58, 187),
        Style::Costly(_) => tile(BLACK, 143),
        Style::Explored => tile(24, 153),
        Style::WaitingEven => tile(BLACK, 227),
        Style::WaitingOdd => tile(BLACK, 214),
        Style::Current => tile(WHITE, 161).bold(),
        Style::Path => tile(WHITE, 26).bold(),
        Style::Entrance => tile(WHITE, 28).bold(),
        Style::Exit => tile(WHITE, 91).bold(),
        Style::Neighbour => tile(BLACK, 51).bold(),
        Style::Lost => tile(WHITE, 88).bold(),
        Style::Value => tile(BLACK, 227).bold(),
        Style::Changed => ink(163).bold(),
        Style::Running => tile(BLACK, 153).bold(),
        Style::Key(colour) => tile(BLACK, [203, 77, 220, 75, 213, 51][colour as usize]).bold(),
        Style::Fog => tile(246, 238),
        Style::Monster => tile(BLACK, 208).bold(),
        Style::Power => tile(BLACK, 120).bold(),
        Style::Cursor => tile(WHITE, 161).bold(),
        Style::Dots(upper, Dot::Outside) => ink(colour_of(upper)),
        Style::Dots(upper, lower) => tile(colour_of(upper), colour_of(lower)),
    }
}

const fn colour_of(dot: Dot) -> u8 {
    match dot {
        Dot::Outside | Dot::Floor => WHITE,
        Dot::Costly => 187,
        Dot::Mixed => 250,
        Dot::Wall => 239,
        Dot::Explored(shade) => [195, 159, 153, 117, 75][shade as usize],
        Dot::Waiting => 214,
        // A line of dots is too thin for blue to stand out among blues.
        Dot::Path => 198,
    }
}

/// One ASCII character for each glyph that the views use, so nothing moves.
const fn in_ascii(glyph: char) -> char {
    match glyph {
        '─' | '╌' | '╴' | '╶' | '▃' | '▄' => '-',
        '│' | '╎' | '╵' | '╷' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╪' | '•' | '·' => {
            '+'
        }
        '█' | '▇' | '▀' => '#',
        '▁' => '_',
        '▂' | '…' => '.',
        '▅' | '▆' | '═' => '=',
        '→' | '▶' => '>',
        '●' => 'o',
        '←' => '<',
        '↑' => '^',
        '↓' => 'v',
        '▼' => 'V',
        '▲' => 'A',
        char::REPLACEMENT_CHARACTER => '?',
        other => other,
    }
}

/// The line as the terminal should get it, without a line ending.
pub fn styled(line: &Line, screen: Screen) -> String {
    let mut rendered = String::with_capacity(line.text().len());
    for (style, text) in line.spans().filter(|(_, text)| !text.is_empty()) {
        if screen.colour {
            let _ = write!(rendered, "{}", text.style(paint(style)));
        } else {
            rendered += text;
        }
    }
    match screen.look.glyphs {
        Glyphs::Unicode => rendered,
        Glyphs::Ascii => rendered.chars().map(in_ascii).collect(),
    }
}
