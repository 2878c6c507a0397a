//! A maze inside a Markdown code block.

use super::header::Header;
use super::prose::{is_blank, words};
use super::source::{ReadError, Source};
use crate::text;

/// The inside of the first Markdown code block, or all of `text` if it has none.
pub fn unfenced<'a>(source: &mut Source<'_>, text: &'a str) -> Result<&'a str, ReadError> {
    if memchr::memchr2(b'`', b'~', text.as_bytes()).is_none() {
        return Ok(text);
    }
    let mut fences = text::lines(text).filter(|line| text::is_fence(line));
    let Some(opening) = fences.next() else { return Ok(text) };
    let (above, rest) = text.split_at(text::offset_in(text, opening));
    let rest = text::split_line(rest).1;
    let (inside, below) =
        rest.split_at(fences.next().map_or(rest.len(), |closing| text::offset_in(rest, closing)));
    if let Some(third) = fences.next() {
        return Err(source.error(third, "a second code block; a file holds one maze"));
    }
    for line in text::lines(above).chain([opening]).chain(text::lines(below)) {
        let is_text = text::is_fence(line) || words(line).next().is_some();
        if Header::default().take(line) || !(is_text || is_blank(line)) {
            return Err(
                source.error(line, "this may be part of the maze, but is outside the fence")
            );
        } else if is_text {
            source.skip(line);
        }
    }
    Ok(inside)
}
