//! From bytes to text.

use std::borrow::Cow;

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
