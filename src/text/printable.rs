//! Making users' text safe to print.

use std::borrow::Cow;

/// Replaces whatever could steer a terminal with a visible stand-in.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        text.chars().map(stand_in).collect()
    } else {
        Cow::Borrowed(text)
    }
}

fn is_unprintable(symbol: char) -> bool {
    // The ranges hold line separators, the codes that reorder text, and non-characters.
    symbol.is_control()
        || matches!(symbol, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}'..='\u{FFFF}')
}

fn stand_in(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if is_unprintable(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}
