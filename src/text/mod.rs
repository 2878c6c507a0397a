//! Users' text: decoding it, splitting it into lines, quoting it and making it safe to print.

mod bytes;
mod lines;
mod quote;
mod wording;

pub use bytes::{SAVE_AS_UTF8, as_utf8, decode, is_binary, memory_to_decode};
pub use lines::{contains_any, is_fence, lines, offset_in, span, split_line, without_end_mark};
pub use quote::{Excerpt, abridged, printable, shortened};
pub use wording::{MOST_NAMED, counted, first_few, grouped, listed, markdown_row, spaced};
