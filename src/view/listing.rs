//! Code on screen, with one line marked, and something drawn beside it.

use super::{Line, Screen, Style, Text, side_by_side, width_of};
use crate::demo::code::{self, CodeLine, Row, Texts};

/// It stands before the line that has just run.
pub const MARKER: &str = "▶";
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
        let numbered = |row: &Row| {
            let number = row.number.map(|number| number.to_string()).unwrap_or_default();
            Line::rigid().and(Style::Command, format!("{number:>2} ")).join(&self.draw(row))
        };
        self.rows.iter().map(numbered).collect()
    }

    /// For each row of the text, the line that it begins, if it begins one that can run.
    pub fn line_starts(&self) -> impl Iterator<Item = Option<usize>> {
        self.rows.iter().map(|row| row.number.and(row.line))
    }

    /// The marked line, or the signature before any has run.
    pub fn marked_source(&self) -> String {
        if self.marked.is_none() {
            return self.rows[0].text.clone();
        }
        let marked = self.rows.iter().filter(|row| row.line == self.marked);
        marked.map(|row| row.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn draw(&self, row: &Row) -> Line {
        let is_marked = row.line.is_some() && row.line == self.marked;
        let style = match (row.flaw, is_marked) {
            (Some(_), _) => Style::Bad,
            (None, true) => Style::Running,
            (None, false) if row.depth == 0 && row.text != "}" => Style::Strong,
            (None, false) => Style::Plain,
        };
        let marker = Line::rigid().and(Style::Changed, if is_marked { MARKER } else { "" });
        marker.padded(2 * row.depth).and(style, &row.text)
    }
}

/// The `code`, and what `draw` makes in the space that it leaves.
pub fn beside(code: Text, screen: Screen, draw: impl FnOnce(Screen) -> Text) -> Text {
    let code_width = width_of(&code) + GAP;
    let width = screen.width.saturating_sub(code_width);
    if width >= NARROWEST_DRAWING {
        return side_by_side(code, code_width, draw(Screen { width, ..screen }));
    }
    let drawing = draw(screen.less(code.len() + 1));
    [code, vec![Line::default()], drawing].concat()
}
