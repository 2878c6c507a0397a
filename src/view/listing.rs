//! A routine's code, with one line marked.

use crate::demo::Notation;
use crate::demo::code::{self, CodeLine, Row, Texts};
use crate::report::{Block, Code, CodeRow, Line};

/// The space between code and the drawing beside it.
const GAP: usize = 2;

pub struct Listing {
    rows: Vec<Row>,
    /// The line that has just run.
    pub marked: Option<usize>,
}

impl Listing {
    pub fn new<E>(signature: Texts, lines: &[CodeLine<E>], notation: Notation) -> Self {
        Self { rows: code::rows(signature, lines, notation), marked: None }
    }

    pub fn code(&self) -> Code {
        let row = |(place, row): (usize, &Row)| CodeRow {
            depth: row.depth,
            text: row.text.clone(),
            number: row.number,
            is_marked: row.line.is_some() && row.line == self.marked,
            is_wrong: row.flaw.is_some(),
            is_signature: place == 0,
            value: Line::default(),
            value_width: 0,
        };
        Code {
            rows: self.rows.iter().enumerate().map(row).collect(),
            is_numbered: false,
            may_be_cut: false,
        }
    }

    /// For each row of the code, the line that it begins, if it begins one that can run.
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
}

/// The `code`, with a `drawing` in the space that it leaves.
pub(super) fn beside(code: Code, drawing: Vec<Block>) -> Block {
    Block::Beside { left: vec![Block::Code(code)], gap: GAP, right: drawing }
}
