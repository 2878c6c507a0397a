//! What the user asks of a check.

use super::finding::Part;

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
