//! What the user asks of a check.

use super::finding::Part;

/// The search that a program was meant to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    #[default]
    BreadthFirst,
    DepthFirst,
}

impl Algorithm {
    pub const NAMED: [(&str, Self); 2] = [("bfs", Self::BreadthFirst), ("dfs", Self::DepthFirst)];

    pub const fn in_words(self) -> &'static str {
        match self {
            Self::BreadthFirst => "breadth first",
            Self::DepthFirst => "depth first",
        }
    }

    pub const fn finds_shortest(self) -> bool {
        matches!(self, Self::BreadthFirst)
    }
}

#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// Judge this part alone, whatever the output calls it.
    pub only: Option<Part>,
    /// An output that lacks one of these is unclear.
    pub required: Vec<Part>,
    /// Count a room that is dequeued twice as wrong.
    pub strict: bool,
    /// Keep only the lines that hold this.
    pub matching: Option<String>,
    /// Tell what each line was read as.
    pub explain: bool,
}
