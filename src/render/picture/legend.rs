//! A picture's legend, which shows each colour that its grids were drawn in.

use std::mem;

use super::board::{line_thickness, tile};
use super::figure::Figure;
use super::font::Font;
use super::palette::{GREY, RULE, colours};
use crate::report::{Cell, Dot, Legend, Style};

pub const SWATCH: u32 = 28;
pub const GAP: u32 = 10;

/// One cell of each style that has been drawn, with its label if any had one.
#[derive(Default)]
pub struct Samples {
    /// Each comes after the style of its symbol in the legend.
    cells: Vec<(Style, Cell)>,
    pub are_dots: bool,
}

impl Samples {
    pub fn note(&mut self, means: Style, cell: &Cell) {
        match self
            .cells
            .iter_mut()
            .find(|(style, known)| (*style, known.style) == (means, cell.style))
        {
            Some((_, known)) if known.label.text().is_empty() => known.label = cell.label.clone(),
            Some(_) => {}
            None => self.cells.push((means, cell.clone())),
        }
    }

    /// Those that one symbol explains, such as all the costs.
    fn like(&self, symbol: Style) -> Vec<&Cell> {
        let kind = |style: Style| {
            mem::discriminant(&if style == Style::WaitingOdd { Style::WaitingEven } else { style })
        };
        let mut cells: Vec<&Cell> = self
            .cells
            .iter()
            .filter(|(style, _)| kind(*style) == kind(symbol))
            .map(|(_, cell)| cell)
            .collect();
        cells.sort_by_key(|cell| match cell.style {
            Style::Costly(cost) => cost.amount(),
            Style::Key(colour) => colour as u32,
            Style::Dots(Dot::Explored(shade), _) => shade.into(),
            Style::WaitingOdd => 1,
            _ => 0,
        });
        cells
    }
}

/// In as many rows as that `width` calls for.
pub fn draw(legend: &Legend, samples: &Samples, width: u32) -> Figure {
    let mut symbols =
        Vec::from_iter(if samples.are_dots { &legend.of_dots } else { &legend.of_rooms });
    // A key and a door have one colour, and so one entry.
    symbols.dedup_by_key(|symbol| symbol.sample.style);
    let entries = symbols.into_iter().filter_map(|symbol| {
        let cells = match symbol.sample.style {
            Style::Dots(..) => Vec::from_iter(symbol.is_important.then_some(&symbol.sample)),
            style => samples.like(style),
        };
        let has_two_distances = cells.len() > 1 && cells.first()?.style == Style::WaitingEven;
        let words = format!(
            "{}{}",
            symbol.in_full,
            if has_two_distances { ", at even and odd distance" } else { "" }
        );
        let swatches = Figure::row(cells.iter().copied().map(swatch).collect(), 2);
        (!cells.is_empty())
            .then(|| Figure::row(vec![swatches, Figure::of_text(Font::Small, GREY, &words)], 8))
    });
    let rows = Figure::wrapped(entries.collect(), 2 * GAP, width);
    Figure::column(rows.into_iter().map(|row| Figure::row(row, 2 * GAP)).collect(), GAP)
}

fn swatch(cell: &Cell) -> Figure {
    let mut swatch = Figure::blank(SWATCH.max(Font::Small.width(&cell.label.text()) + 8), SWATCH);
    let inside = swatch.area().centred(swatch.width - 2, SWATCH - 2);
    swatch.fill(swatch.area(), RULE);
    if cell.style == Style::Path {
        swatch.fill(inside, colours(Style::Explored).background);
        swatch.fill(
            inside.centred(inside.width, line_thickness(SWATCH)),
            colours(Style::Path).background,
        );
    } else {
        tile(&mut swatch, inside, cell);
    }
    swatch
}
