//! Code on screen, with one line marked, and something drawn beside it.

use super::{Line, Screen, Style, Text, side_by_side};
use crate::demo::code::{self, CodeLine, Row, Texts};

const GAP: usize = 2;
/// With less room than this beside the code, a drawing goes under it.
const NARROWEST_DRAWING: usize = 20;

pub struct Listing {
    rows: Vec<Row>,
    /// The line that has just run.
    pub marked: Option<usize>,
}

impl Listing {
    pub fn new<E>(signature: Texts, lines: &[CodeLine<E>], screen: Screen) -> Self {
        Self { rows: code::rows(signature, lines, screen.appearance.language), marked: None }
    }

    pub fn text(&self) -> Text {
        self.rows.iter().map(|row| self.draw(row)).collect()
    }

    /// The text, with a number before each line that can run.
    pub fn numbered(&self) -> Text {
        let mut numbers = 1..;
        let rows = self.text().into_iter().zip(self.line_starts());
        rows.map(|(row, start)| {
            let number = start.and_then(|_| numbers.next()).map(|number: u32| number.to_string());
            Line::rigid()
                .and(Style::Command, format!("{:>2} ", number.unwrap_or_default()))
                .join(&row)
        })
        .collect()
    }

    /// For each row of the text, the line that it begins, if it begins one.
    pub fn line_starts(&self) -> impl Iterator<Item = Option<usize>> {
        let above = [None].into_iter().chain(self.rows.iter().map(|row| row.line));
        self.rows.iter().zip(above).map(|(row, above)| row.line.filter(|_| row.line != above))
    }

    /// The marked line, or the signature before any has run.
    pub fn marked_source(&self) -> String {
        let mut rows = self.rows.iter().filter(|row| row.line == self.marked);
        let count = if self.marked.is_some() { usize::MAX } else { 1 };
        rows.by_ref().take(count).map(|row| row.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn draw(&self, row: &Row) -> Line {
        let is_marked = row.line.is_some() && row.line == self.marked;
        let style = match (row.flaw, is_marked) {
            (Some(_), _) => Style::Bad,
            (None, true) => Style::Running,
            (None, false) if row.depth == 0 && row.text != "}" => Style::Strong,
            (None, false) => Style::Plain,
        };
        let marker = Line::rigid().and(Style::Changed, if is_marked { "▶" } else { "" });
        marker.padded(2 * row.depth).and(style, &row.text)
    }
}

/// The `code`, and what `draw` makes in the space that it leaves.
pub fn beside(code: Text, screen: Screen, draw: impl FnOnce(Screen) -> Text) -> Text {
    let code_width = code.iter().map(Line::width).max().unwrap_or(0) + GAP;
    match screen.width.saturating_sub(code_width) {
        width @ NARROWEST_DRAWING.. => {
            side_by_side(code, code_width, draw(Screen { width, ..screen }))
        }
        _ => {
            let drawing = draw(screen.less(code.len() + 1));
            [code, vec![Line::default()], drawing].concat()
        }
    }
}
