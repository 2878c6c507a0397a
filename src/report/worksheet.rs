//! A sheet of questions to print.

use super::block::Block;

pub struct Worksheet {
    /// It may hold a user's text, such as a student's name. Nothing else in a worksheet does.
    pub title: String,
    pub sections: Vec<SheetSection>,
}

impl Worksheet {
    /// Begins the sheet with a line for the student's name.
    pub fn ask_for_a_name(&mut self) {
        let parts = vec![SheetPart::Answer { label: "Name", text: None }];
        self.sections.insert(0, SheetSection { heading: None, parts });
    }
}

pub struct SheetSection {
    pub heading: Option<String>,
    pub parts: Vec<SheetPart>,
}

/// In its sentences, backticks mark code.
pub enum SheetPart {
    Figure(Vec<Block>),
    Text(String),
    Rules(Vec<String>),
    Table {
        columns: Vec<Column>,
        rows: Vec<Vec<String>>,
    },
    /// With no `text`, it is a line to write on.
    Answer {
        label: &'static str,
        text: Option<String>,
    },
}

#[derive(Clone, Copy)]
pub struct Column {
    pub heading: &'static str,
    pub has_numbers: bool,
}

impl Column {
    pub const fn markdown_alignment(&self) -> &'static str {
        if self.has_numbers { "--:" } else { "---" }
    }
}
