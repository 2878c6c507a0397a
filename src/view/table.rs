//! Figures in columns.

use super::{Line, Style, Text};

const GAP: &str = "  ";

/// The `rows` under their `headings`. The first column stands to the left, and the rest to the right.
pub fn draw(headings: &[&str], rows: Vec<Vec<Line>>) -> Text {
    let headings = headings.iter().map(|heading| Line::new(Style::Dim, heading)).collect();
    let rows: Vec<Vec<Line>> = [headings].into_iter().chain(rows).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let draw_row = |row: &Vec<Line>| {
        let first = Line::rigid().then(GAP).join(&row[0].clone().padded(widths[0]));
        row.iter().zip(&widths).skip(1).fold(first, |line, (cell, width)| {
            line.then(GAP).then(" ".repeat(width - cell.width())).join(cell)
        })
    };
    rows.iter().map(draw_row).collect()
}
