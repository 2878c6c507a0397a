//! Styled text as a figure. Boxes and arrows become lines and shapes, so they need no font.

use unicode_width::UnicodeWidthChar;

use super::figure::{Figure, Font, Rect, Shape};
use super::palette::{Colours, Rgb, WHITE, colour_of, colours};
use crate::maze::Direction;
use crate::view::boxes::JUNCTIONS;
use crate::view::{Line, Style};

const FONT: Font = Font::Large;
const LETTER: u32 = FONT.letter_width();
const LINE: u32 = FONT.height();
const THIN: u32 = 2;
const THICK: u32 = 4;
/// In a plot, from the lowest.
const BARS: &str = "▁▂▃▄▅▆▇█";

pub fn draw(text: &[Line]) -> Figure {
    let inked = |line: &Line| FONT.width(line.text().trim_end());
    let width = text.iter().map(inked).max().unwrap_or(0) + 2 * LETTER;
    let mut figure = Figure::blank(width, text.len() as u32 * LINE);
    for (line, row) in text.iter().zip(0..) {
        let mut place = Rect::new(0, row * LINE, 0, LINE);
        for (style, span) in line.spans() {
            place = Rect { x: place.x + place.width, width: FONT.width(span), ..place };
            draw_span(&mut figure, place, style, span);
        }
    }
    figure
}

fn draw_span(figure: &mut Figure, place: Rect, style: Style, span: &str) {
    let Colours { paper, ink } = colours(style);
    let ink = match style {
        Style::Dots(_, lower) => {
            figure.fill(place, paper);
            figure
                .fill(Rect { y: place.y + LINE / 2, height: LINE / 2, ..place }, colour_of(lower));
            return;
        }
        // A wall is all in its glyphs: blocks, or the lines of a box.
        Style::Wall => paper,
        _ if paper == WHITE => ink,
        _ => {
            figure.fill(place, paper);
            ink
        }
    };
    // What is left for the font, with blanks where the shapes are.
    let (mut words, mut x) = (String::new(), place.x);
    for glyph in span.chars() {
        let is_drawn = draw_glyph(figure, Rect { x, width: LETTER, ..place }, glyph, ink);
        words.push(if is_drawn { ' ' } else { glyph });
        x += LETTER * glyph.width().unwrap_or(0) as u32;
    }
    // SVG would close up a run of spaces.
    let mut x = place.x;
    for phrase in words.split_inclusive("  ") {
        let indent = FONT.width(phrase) - FONT.width(phrase.trim_start());
        let area = Rect { x: x + indent, width: FONT.width(phrase.trim()), ..place };
        if area.width > 0 {
            figure.label(area, FONT, ink, phrase.trim());
        }
        x += FONT.width(phrase);
    }
}

/// Draws `glyph` in that `cell` if it is a shape, and says whether it is.
fn draw_glyph(figure: &mut Figure, cell: Rect, glyph: char, ink: Rgb) -> bool {
    let disc = |size: u32| Shape::Disc(cell.centred(size, size), ink);
    let upright = cell.centred(LETTER, LINE - 4);
    match glyph {
        '→' => figure.arrow(cell, Direction::East, 10, ink),
        '←' => figure.arrow(cell, Direction::West, 10, ink),
        '↑' => figure.arrow(upright, Direction::North, 10, ink),
        '↓' => figure.arrow(upright, Direction::South, 10, ink),
        '▶' => figure.arrow(cell, Direction::East, LETTER, ink),
        '▲' => figure.arrow(upright, Direction::North, LETTER, ink),
        '▼' => figure.arrow(upright, Direction::South, LETTER, ink),
        '•' => figure.shapes.push(disc(8)),
        '·' => figure.shapes.push(disc(4)),
        '…' => (0..3).for_each(|dot| {
            figure.fill(Rect::new(cell.x + 1 + 5 * dot, cell.y + LINE * 2 / 3, 2, 2), ink)
        }),
        '●' => {
            figure.shapes.push(disc(10));
            draw_arms(figure, cell, EAST, THIN, ink);
        }
        '═' => draw_arms(figure, cell, EAST | WEST, THICK, ink),
        '╪' => {
            draw_arms(figure, cell, NORTH | SOUTH, THIN, ink);
            draw_arms(figure, cell, EAST | WEST, THICK, ink);
        }
        '╌' => figure.fill(cell.centred(LETTER / 2, THIN), ink),
        '╎' => figure.fill(cell.centred(THIN, LINE / 2), ink),
        _ if let Some(eighths) = BARS.chars().position(|bar| bar == glyph) => {
            let height = LINE * (eighths as u32 + 1) / 8;
            figure.fill(Rect { y: cell.y + LINE - height, height, ..cell }, ink);
        }
        _ if let Some(arms) = JUNCTIONS.iter().position(|&junction| junction == glyph) => {
            draw_arms(figure, cell, arms, THIN, ink);
        }
        _ => return false,
    }
    true
}

/// As [`JUNCTIONS`] counts them.
const NORTH: usize = 1;
const EAST: usize = 2;
const SOUTH: usize = 4;
const WEST: usize = 8;

/// Lines from the middle of `cell` to its sides.
fn draw_arms(figure: &mut Figure, cell: Rect, arms: usize, thick: u32, ink: Rgb) {
    let middle = cell.centred(thick, thick);
    let reach =
        |arm: usize, edge: u32, otherwise: u32| if arms & arm > 0 { edge } else { otherwise };
    let (top, bottom) =
        (reach(NORTH, cell.y, middle.y), reach(SOUTH, cell.y + cell.height, middle.y + thick));
    let (left, right) =
        (reach(WEST, cell.x, middle.x), reach(EAST, cell.x + cell.width, middle.x + thick));
    if arms & (NORTH | SOUTH) > 0 {
        figure.fill(Rect { y: top, height: bottom - top, ..middle }, ink);
    }
    if arms & (EAST | WEST) > 0 {
        figure.fill(Rect { x: left, width: right - left, ..middle }, ink);
    }
}
