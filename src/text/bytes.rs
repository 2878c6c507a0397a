//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Binary data shows itself at once, so only this many bytes are searched for control codes.
const BYTES_SAMPLED: usize = 1024;
/// Text has almost no control codes, and random bytes have about 90 in such a sample.
const MOST_CONTROL_CODES: usize = 32;

/// The advice for a user whose file is in some other encoding.
pub const SAVE_AS_UTF8: &str = "in your editor, use Save As with the encoding UTF-8";

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Whether some bytes were not UTF-8. Each such place holds `�` instead.
    pub has_bad_bytes: bool,
}

/// Decodes UTF-8, or UTF-16 if a byte order mark says so.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
    Decoded { text, has_bad_bytes }
}

/// What [`decode`] gives if `bytes` are all valid UTF-8. This needs no memory.
pub fn as_utf8(bytes: &[u8]) -> Option<Decoded<'_>> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let text = UTF_8.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(Decoded { text, has_bad_bytes: false })
}

/// The most memory that [`decode`] allocates for `bytes` that are not valid UTF-8.
pub fn memory_to_decode(bytes: &[u8]) -> usize {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    let decoder = encoding.new_decoder_without_bom_handling();
    decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX)
}

/// Whether `part` of a file that starts with `head` cannot be text.
pub fn is_binary(head: &[u8], part: &[u8]) -> bool {
    // UTF-16 text has many single zero bytes, so only two together show that it is binary.
    if Encoding::for_bom(head).is_some_and(|(encoding, _)| encoding != UTF_8) {
        return part.chunks_exact(2).any(|pair| pair == [0, 0]);
    }
    let is_control_code = |byte: &&u8| matches!(byte, 1..=6 | 14..=26 | 28..=31);
    memchr::memchr(0, part).is_some()
        || part.iter().take(BYTES_SAMPLED).filter(is_control_code).count() > MOST_CONTROL_CODES
}
