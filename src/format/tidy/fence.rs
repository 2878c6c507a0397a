//! A maze inside a Markdown code block.

use std::num::NonZeroUsize;

use super::several;
use crate::format::header::Header;
use crate::format::memory;
use crate::format::prose::{is_blank, words};
use crate::format::source::{Failure, Source};
use crate::text;

/// The inside of the Markdown code block, or all of `text` if it has none. Of several
/// blocks it gives the `wanted` one, and clears `wanted` so that no later stage chooses again.
pub fn unfenced<'a>(
    source: &mut Source<'_>,
    text: &'a str,
    wanted: &mut Option<NonZeroUsize>,
) -> Result<&'a str, Failure> {
    if memchr::memchr2(b'`', b'~', text.as_bytes()).is_none() {
        return Ok(text);
    }
    let mut fences = Vec::new();
    for line in source.interruptible(text::lines(text)) {
        let line = line?;
        if text::is_fence(line) {
            memory::push(&mut fences, line)?;
        }
    }
    let blocks: Vec<&str> = fences.chunks(2).map(|pair| inside(text, pair)).collect();
    let block = match blocks[..] {
        [] => return Ok(text),
        [only] => only,
        _ => return Ok(several::pick(&blocks, wanted.take())?),
    };
    let (above, rest) = text.split_at(text::offset_in(text, block));
    for line in source.interruptible(text::lines(above).chain(text::lines(&rest[block.len()..]))) {
        let line = line?;
        let is_text = text::is_fence(line) || words(line).next().is_some();
        if Header::default().take(line) || !(is_text || is_blank(line)) {
            return Err(source
                .error(line, "this may be a part of the maze, but it is outside the ``` lines")
                .into());
        } else if is_text {
            source.skip(line);
        }
    }
    Ok(block)
}

/// From the line after the first of the `fences` to the second, or to the end.
fn inside<'a>(text: &'a str, fences: &[&str]) -> &'a str {
    let rest = text::split_line(&text[text::offset_in(text, fences[0])..]).1;
    &rest[..fences.get(1).map_or(rest.len(), |closing| text::offset_in(rest, closing))]
}
