//! Lines, whatever ends them, and where a slice lies in its text.

use std::iter;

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

/// `text` without the Ctrl-Z with which DOS editors end a file.
pub fn without_end_mark(text: &str) -> &str {
    text.strip_suffix('\x1A').unwrap_or(text)
}

/// Whether `text` holds any of the `symbols`. On a long text this is much faster than
/// `str::contains` with an array, which looks at one character at a time.
pub fn contains_any(text: &str, symbols: &str) -> bool {
    symbols.chars().any(|symbol| text.contains(symbol))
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
