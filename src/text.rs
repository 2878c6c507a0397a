//! Users' text: decoding it, splitting it into lines, and making it safe to print.

use std::borrow::Cow;
use std::iter;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The flavour of UTF-16 that a file starting with `head` is in, if any.
pub fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    // Without a byte order mark, ASCII in UTF-16 has a zero in every other byte.
    let zeros_at = |side: usize| {
        head.len() >= 4
            && head.chunks_exact(2).take(8).all(|pair| pair[side] == 0 && pair[1 - side] != 0)
    };
    match Encoding::for_bom(head) {
        Some((encoding, _)) => Some(encoding).filter(|&encoding| encoding != UTF_8),
        None if zeros_at(1) => Some(UTF_16LE),
        None if zeros_at(0) => Some(UTF_16BE),
        None => None,
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = utf16(bytes) {
        return encoding.decode(bytes).0;
    }
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    // DOS editors end a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1A").unwrap_or(bytes);
    UTF_8
        .decode_without_bom_handling_and_without_replacement(bytes)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Whether `part` of a file that starts with `head` cannot be text.
pub fn is_binary(head: &[u8], part: &[u8]) -> bool {
    if utf16(head).is_some() {
        return part.chunks_exact(2).any(|pair| pair == [0, 0]);
    }
    let is_odd = |byte: &&u8| matches!(byte, 1..=6 | 14..=26 | 28..=31);
    memchr::memchr(0, part).is_some() || part.iter().take(1024).filter(is_odd).count() > 32
}

/// The first line of `text`, and what follows its LF, CRLF or CR.
pub fn split_line(text: &str) -> (&str, &str) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    // Python on Windows writes CR CR LF when it is handed CRLF.
    let endings = ["\n", "\r\n", "\r\r\n", "\r"];
    (line, endings.iter().find_map(|ending| rest.strip_prefix(ending)).unwrap_or(rest))
}

/// The lines of `text`, whatever ends them.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| split_line(text))?;
        text = rest;
        Some(line)
    })
}

/// Where `part`, a slice of `whole`, begins in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr()).min(whole.len())
}

/// The part of `whole` from the start of its slice `first` to the end of its slice `last`.
pub fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset_in(whole, first)..offset_in(whole, last) + last.len()]
}

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("```") || line == "~~~"
}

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

/// The start of `text`, short enough to quote in a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `a, b or c`, where `or` is the `conjunction`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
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
