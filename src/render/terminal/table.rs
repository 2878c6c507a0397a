//! Figures in columns.

use crate::report::{Line, Style, Table, Text};

const GAP: usize = 2;
/// The width of a group of columns, with its gaps.
const GROUP: usize = 27;
const LONGEST_BAR: f64 = 8.0;

pub fn draw(table: &Table) -> Text {
    let headings: Vec<Line> =
        table.headings.iter().map(|heading| Line::new(Style::Dim, heading)).collect();
    let rows = || [&headings].into_iter().chain(&table.rows);
    let widest = |column: usize| rows().map(|row| row[column].width()).max().unwrap_or(0);
    // A table with groups needs the whole width of the screen, and so has no indent.
    let (indent, least) = match table.groups.len() {
        0 => (GAP, 0),
        groups => (0, GROUP * groups / (headings.len() - 1)),
    };
    let first = indent + widest(0);
    let widths: Vec<usize> =
        (1..headings.len()).map(|column| (GAP + widest(column)).max(least)).collect();
    let draw_row = |row: &Vec<Line>| {
        let name = Line::rigid().padded(indent).join(&row[0]).padded(first);
        row[1..].iter().zip(&widths).fold(name, |line, (cell, width)| {
            line.then(" ".repeat(width - cell.width())).join(cell)
        })
    };
    let mut text: Text = rows().map(draw_row).collect();
    for (line, bar) in text[1..].iter_mut().zip(&table.bars) {
        line.push(
            Style::Warning,
            &format!(" {}", "█".repeat((bar * LONGEST_BAR).round() as usize)),
        );
    }
    if !table.groups.is_empty() {
        let groups: String = table.groups.iter().map(|group| format!("{group:>GROUP$}")).collect();
        text.insert(0, Line::rigid().padded(first).and(Style::Strong, groups));
    }
    text
}
