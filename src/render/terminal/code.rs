//! Code, with a mark at the line that has just run.

use super::Screen;
use crate::report::{Code, CodeRow, Line, Style, Text};

/// The space between a line and its value.
const GAP: usize = 2;

pub fn draw(code: &Code, screen: Screen) -> Text {
    let needed = |row: &CodeRow| source(row).width() + GAP + row.value_width;
    let width = code.rows.iter().filter(|row| row.value_width > 0).map(needed).max().unwrap_or(0);
    let digits =
        code.rows.iter().filter_map(|row| row.number).max().unwrap_or(0).to_string().len().max(2);
    let draw_row = |row: &CodeRow| {
        let number = format!(
            "{:>digits$} ",
            row.number.map(|number| number.to_string()).unwrap_or_default()
        );
        let line = Line::rigid().and(Style::Command, if code.is_numbered { &number } else { "" });
        line.join(&source(row).padded(width.saturating_sub(row.value.width()))).join(&row.value)
    };
    let height = if code.may_be_cut { screen.height.max(1) } else { code.rows.len() };
    let marked = code.rows.iter().position(|row| row.is_marked).unwrap_or(0);
    let first = marked.saturating_sub(height / 2).min(code.rows.len().saturating_sub(height));
    code.rows.iter().skip(first).take(height).map(draw_row).collect()
}

fn source(row: &CodeRow) -> Line {
    let marker = Line::rigid().and(Style::Changed, if row.is_marked { "▶" } else { "" });
    marker.padded(2 * row.depth).and(row.style(), &row.text)
}
