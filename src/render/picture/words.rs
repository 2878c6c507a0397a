//! The blocks of a picture that are mostly words: prose, lists, facts, tables and code.

use super::figure::{Figure, Rect, Shape};
use super::font::Font;
use super::palette::{Colours, GREY, RULE, WHITE, colours};
use crate::maze::Direction;
use crate::report::{Code, CodeRow, Line, List, Plot, Separator, Style, Table};

pub const FONT: Font = Font::Medium;
const LETTER: u32 = FONT.letter_width();
/// The column of the names of facts.
const NAME_WIDTH: u32 = 10 * LETTER;
const COLUMN_GAP: u32 = 2 * LETTER;

/// One line, with each piece in the colours of its style.
pub fn line(line: &Line, font: Font) -> Figure {
    let mut figure = Figure::blank(0, font.height());
    for (style, text) in line.spans() {
        let Colours { background, ink } = colours(style);
        let area = Rect::new(figure.width, 0, font.width(text), font.height());
        if background != WHITE && area.width > 0 {
            figure.fill(area.centred(area.width, area.height - 2), background);
        }
        let (indent, words) = (area.width - font.width(text.trim_start()), text.trim());
        if !words.is_empty() {
            figure.label(
                Rect { x: area.x + indent, width: font.width(words), ..area },
                font,
                ink,
                words,
            );
        }
        figure.width += area.width;
    }
    figure
}

pub fn prose(sentence: &Line, width: u32) -> Figure {
    /// A line that cannot be wrapped may make the picture this many times as wide.
    const WIDEST: usize = 2;
    let letters = (width / LETTER).max(1) as usize;
    let lines = sentence.clone().wrapped(letters).into_iter();
    Figure::left_column(
        lines.map(|piece| line(&piece.abridged(WIDEST * letters), FONT)).collect(),
        0,
    )
}

pub fn list(List { lead, items, separator }: &List, width: u32) -> Figure {
    let item = |(place, item): (usize, &Line)| match separator {
        Separator::Arrow if place > 0 => {
            let mut arrow = Figure::blank(2 * LETTER, FONT.height());
            arrow.arrow(arrow.area(), Direction::East, 10, GREY);
            Figure::row(vec![arrow, line(item, FONT)], LETTER / 2)
        }
        Separator::Comma if place + 1 < items.len() => line(&item.clone().then(","), FONT),
        _ => line(item, FONT),
    };
    let gap = match separator {
        Separator::Spaces(count) => *count as u32 * LETTER,
        Separator::Comma => LETTER,
        Separator::Arrow => LETTER / 2,
    };
    let lead = line(lead, FONT);
    let rows = Figure::wrapped(
        items.iter().enumerate().map(item).collect(),
        gap,
        width.saturating_sub(lead.width),
    );
    let rows = rows.into_iter().map(|row| Figure::row(row, gap)).collect();
    Figure::top_row(vec![lead, Figure::left_column(rows, 0)], 0)
}

/// A heading with a line on each side of it.
pub fn rule(heading: &Line, width: u32) -> Figure {
    let heading = prose(heading, width);
    let side = || {
        let mut side = Figure::blank(
            (width.saturating_sub(heading.width) / 2).saturating_sub(LETTER).max(1),
            2,
        );
        side.fill(side.area(), RULE);
        side
    };
    let (left, right) = (side(), side());
    Figure::row(vec![left, heading, right], LETTER)
}

pub fn fact(name: &str, value: &Line, width: u32) -> Figure {
    named(name, prose(value, width.saturating_sub(NAME_WIDTH)))
}

fn named(name: &str, value: Figure) -> Figure {
    let mut figure = line(&Line::new(Style::Dim, name), FONT);
    figure.place(NAME_WIDTH, 0, value);
    figure
}

pub fn plot(Plot { name, values, greatest, note }: &Plot, width: u32) -> Figure {
    const HEIGHT: u32 = 120;
    const WIDEST_BAR: u32 = 24;
    let pitch = (width.saturating_sub(NAME_WIDTH) / values.len() as u32).clamp(1, WIDEST_BAR);
    let mut bars = Figure::blank(pitch * values.len() as u32, HEIGHT);
    for (&value, place) in values.iter().zip(0..) {
        let height =
            ((value as u64 * u64::from(HEIGHT) / *greatest.max(&1) as u64) as u32).clamp(1, HEIGHT);
        bars.fill(
            Rect::new(place * pitch, HEIGHT - height, pitch - pitch / 6, height),
            colours(Style::Path).background,
        );
    }
    named(name, Figure::left_column(vec![bars, Figure::of_text(Font::Small, GREY, note)], 4))
}

pub fn table(table: &Table) -> Figure {
    const LONGEST_BAR: f64 = 100.0;
    let height = FONT.height() + 4;
    let headings: Vec<Line> =
        table.headings.iter().map(|heading| Line::new(Style::Dim, heading)).collect();
    let rows = || [&headings].into_iter().chain(&table.rows);
    let in_a_group = (headings.len() - 1) / table.groups.len().max(1);
    let least = table
        .groups
        .iter()
        .map(|group| FONT.width(group) / in_a_group as u32 + LETTER)
        .max()
        .unwrap_or(0);
    let widest =
        |column: usize| rows().map(|row| FONT.width(row[column].text())).max().unwrap_or(0);
    // Where each column ends.
    let ends: Vec<u32> = (0..headings.len())
        .scan(0, |end, column| {
            *end += if column == 0 { widest(0) } else { (widest(column) + COLUMN_GAP).max(least) };
            Some(*end)
        })
        .collect();
    let (width, top) = (ends[ends.len() - 1], if table.groups.is_empty() { 0 } else { height });

    let mut figure = Figure::default();
    for (group, number) in table.groups.iter().zip(1..) {
        figure.place(
            ends[number * in_a_group].saturating_sub(FONT.width(group)),
            0,
            line(&Line::plain(group), FONT),
        );
    }
    figure.fill(Rect::new(0, top + height - 3, width, 2), RULE);
    for (row, y) in rows().zip((top..).step_by(height as usize)) {
        for (column, cell) in row.iter().map(|cell| line(cell, FONT)).enumerate() {
            figure.place(
                if column == 0 { 0 } else { ends[column].saturating_sub(cell.width) },
                y,
                cell,
            );
        }
    }
    for (bar, number) in table.bars.iter().zip(1..) {
        let mut filled = Figure::blank((bar * LONGEST_BAR).round() as u32, height / 2);
        filled.fill(filled.area(), colours(Style::Warning).ink);
        figure.place(width + LETTER, top + number * height + height / 4, filled);
    }
    figure
}

/// The line that has just run is coloured from edge to edge, and has an arrow before it.
pub fn code(code: &Code) -> Figure {
    const MARGIN: u32 = 10;
    let start = |row: &CodeRow| {
        2 * MARGIN + LETTER * (2 * row.depth as u32 + if code.is_numbered { 3 } else { 0 })
    };
    let needed = |row: &CodeRow| {
        start(row)
            + FONT.width(&row.text)
            + LETTER * row.value_width as u32
            + if row.value_width > 0 { COLUMN_GAP } else { 0 }
    };
    let width = code.rows.iter().map(needed).max().unwrap_or(0) + MARGIN;
    let mut figure = Figure::blank(width, code.rows.len() as u32 * FONT.height() + 2 * MARGIN);
    figure.fill(figure.area(), RULE);
    figure.fill(figure.area().centred(width - 2, figure.height - 2), WHITE);
    for (row, y) in code.rows.iter().zip((MARGIN..).step_by(FONT.height() as usize)) {
        if row.is_marked {
            figure.fill(
                Rect::new(1, y, width - 2, FONT.height()),
                colours(Style::Running).background,
            );
            figure.shapes.push(Shape::Arrowhead(
                Rect::new(6, y + 7, 12, 14),
                Direction::East,
                colours(Style::Changed).ink,
            ));
        }
        if let Some(number) = row.number.filter(|_| code.is_numbered) {
            figure.place(
                2 * MARGIN,
                y,
                line(&Line::new(Style::Command, format!("{number:>2}")), FONT),
            );
        }
        figure.place(start(row), y, Figure::of_text(FONT, colours(row.style()).ink, &row.text));
        let value = line(&row.value, FONT);
        figure.place((width - MARGIN).saturating_sub(value.width), y, value);
    }
    figure
}
