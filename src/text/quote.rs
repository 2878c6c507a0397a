//! Quoting a user's text: only a little of it, and with nothing that could control a terminal.

use std::borrow::Cow;

use super::lines::offset_in;

/// Half a line of a terminal, which leaves room for the message around the quotation.
const MOST_QUOTED: usize = 40;
/// With its three dots, the text before an error is as long as a quotation.
const MOST_BEFORE: usize = 36;

/// The start of `text`, short enough to quote in a message.
pub fn shortened(text: &str) -> String {
    abridged(text, MOST_QUOTED)
}

/// The first `most` characters of `text`, and then three dots if it has more.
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
    /// The part that is wrong.
    pub wrong_part: String,
    pub after: String,
}

impl Excerpt {
    /// Cuts `line` around `wrong_part`, which is a slice of it.
    pub fn new(line: &str, wrong_part: &str) -> Self {
        let (before, rest) = line.split_at(offset_in(line, wrong_part));
        let (wrong_part, after) = rest.split_at(wrong_part.len().min(rest.len()));
        let before = match before.char_indices().nth_back(MOST_BEFORE) {
            Some((start, _)) => format!("...{}", &before[start..]),
            None => before.to_owned(),
        };
        Self { before, wrong_part: shortened(wrong_part), after: shortened(after) }
    }
}

/// Replaces each character that could control a terminal with one that is harmless.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.chars().map(replacement).collect()
    } else {
        Cow::Borrowed(text)
    }
}

fn is_unprintable(symbol: char) -> bool {
    // The ranges hold line separators, the codes that reorder text, and non-characters.
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}'..='\u{FFFF}')
}

fn replacement(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if is_unprintable(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}
