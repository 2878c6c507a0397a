//! What a command answers, as data.
//!
//! A [`Report`] says what there is to see, and a renderer decides what it is drawn with.
//! A room is identified by its [`Room`](crate::maze::Room), and a node by its [`NodeId`].

mod block;
mod cell;
mod dots;
mod grid;
mod line;
mod look;
mod nodes;
mod style;
mod worksheet;

pub(crate) use block::blocks;
pub use block::{Block, Code, CodeRow, Height, IntoBlocks, List, Panel, Plot, Separator, Table};
pub use cell::{Cell, Label, Legend, Symbol, arrow, key_tag};
pub use dots::Dots;
pub use grid::{Cells, Framing, Grid, Labels, SearchRooms, Shrink, Spot, TextRows, Window};
pub use line::{Line, Text, width_of};
pub use look::{Glyphs, Look, Zoom};
pub use nodes::{
    Heap, HeapNode, Next, Node, NodeId, NodeState, Nodes, Part, Pointer, Shape, Waiting,
};
use serde_json::Value;
pub use style::{Dot, Style};
pub use worksheet::{Column, SheetPart, SheetSection, Worksheet};

/// A name and a value for programs to read, such as `"steps": 3`.
pub type Field = (&'static str, Value);

/// All that a command answers.
#[derive(Clone, Default)]
pub struct Report {
    /// What a person sees.
    pub blocks: Vec<Block>,
    /// What a program reads.
    pub fields: Vec<Field>,
    /// The blocks from this one on have no fields of their own, so a program gets them as text.
    pub text_from: Option<usize>,
    /// Whether it begins on an empty screen.
    pub clears_screen: bool,
    /// Lines for a person that are no part of the answer, such as a menu.
    pub notes: Text,
    pub warnings: Vec<Message>,
    pub error: Option<ErrorMessage>,

    // The shell fills these in.
    /// The name of the command, if this is its last report.
    pub command: Option<String>,
    pub look: Look,
}

#[derive(Clone)]
pub struct Message {
    /// The script and the line that it is about, as `name:3`.
    pub place: Option<String>,
    pub text: String,
}

#[derive(Clone)]
pub struct ErrorMessage {
    pub message: Message,
    /// Lines that follow the message: the place of the fault, and advice.
    pub details: Text,
    /// The message and the advice on one line, for a program.
    pub in_full: String,
    /// Whether a person has been told already, by an earlier report or by this one's blocks.
    pub is_told: bool,
}

impl Report {
    pub fn new(blocks: impl IntoBlocks) -> Self {
        Self { blocks: blocks![blocks], ..Self::default() }
    }

    /// An answer that has no fields of its own.
    pub fn text(blocks: impl IntoBlocks) -> Self {
        Self { text_from: Some(0), ..Self::new(blocks) }
    }

    /// One sentence, in which backticks mark commands.
    pub fn sentence(sentence: &str) -> Self {
        Self::default().and_sentence(sentence)
    }

    pub fn of_notes(notes: impl IntoIterator<Item = Line>) -> Self {
        Self { notes: notes.into_iter().collect(), ..Self::default() }
    }

    pub fn and_sentence(mut self, sentence: &str) -> Self {
        self.text_from.get_or_insert(self.blocks.len());
        self.blocks.push(Block::Prose(Line::prose(sentence)));
        self
    }

    pub fn with(mut self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.fields.extend(fields);
        self
    }
}
