//! Quoting a little of a long text.

use super::lines::offset_in;

/// The start of `text`, short enough to quote in a message.
pub fn shortened(text: &str) -> String {
    abridged(text, 40)
}

/// The start of `text`, with dots for what is past the `most` characters.
pub fn abridged(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The piece of a line that an error points at, with a little of what surrounds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub culprit: String,
    pub after: String,
}

impl Excerpt {
    /// Cuts `line` around `culprit`, which is a slice of it.
    pub fn new(line: &str, culprit: &str) -> Self {
        const CONTEXT: usize = 36;
        let (before, rest) = line.split_at(offset_in(line, culprit));
        let (culprit, after) = rest.split_at(culprit.len().min(rest.len()));
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => format!("...{}", &before[start..]),
            None => before.to_owned(),
        };
        Self { before, culprit: shortened(culprit), after: shortened(after) }
    }
}
