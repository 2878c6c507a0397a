//! Refusing a file that is not a maze while it is still being read, before it fills the memory.

use super::header::Header;
use super::picture;
use super::reader::Hints;
use super::source::{ReadError, over_limit};
use crate::maze::MazeKind;
use crate::text;

const MIB: u64 = 1 << 20;
const ROOM_LIMIT: u64 = MazeKind::Blocks.room_limit();
/// Enough for the largest maze with a separator after every room.
const TEXT_LIMIT: u64 = 2 * ROOM_LIMIT + MIB;
/// The largest maze is 32 MiB at a bit for each room, so this allows for poor compression.
const PICTURE_LIMIT: u64 = 192 * MIB;

/// A line that holds only a size is much shorter than this.
const FIRST_LINE_BYTES: usize = 256;

/// The first bytes of other kinds of file, and their names.
const OTHER_FILES: [(&[u8], &str); 5] = [
    (b"%PDF-", "a PDF file"),
    (b"PK\x03\x04", "a Word, Excel or other zipped file"),
    (b"\xD0\xCF\x11\xE0", "a Word or Excel file"),
    (b"{\\rtf", "a rich text (RTF) file"),
    (b"\x1F\x8B", "a gzip file"),
];

/// The name of the picture format that `bytes` are in, unless that is PNG.
fn other_picture(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xFF, 0xD8, 0xFF, ..] => Some("JPEG"),
        [b'G', b'I', b'F', b'8', ..] => Some("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some("BMP"),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => Some("TIFF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        _ => None,
    }
}

/// Checks a file's bytes, piece by piece, as the shell reads them.
#[derive(Default)]
pub struct Intake {
    checked: usize,
    counted: usize,
    symbols: u64,
}

impl Intake {
    /// Looks at `bytes`, which are all that has been read so far.
    pub fn inspect(&mut self, bytes: &[u8], hints: &Hints) -> Result<(), ReadError> {
        let is_first_look = self.checked == 0;
        let fresh = &bytes[std::mem::replace(&mut self.checked, bytes.len())..];
        if picture::is_png(bytes) {
            if is_first_look {
                picture::claimed_size(bytes, hints)?;
            }
            return within(bytes, PICTURE_LIMIT, "a picture");
        }
        if let Some(kind) = other_picture(bytes) {
            let advice = "open it in any picture editor, and save it as a PNG";
            return Err(ReadError::new(format!("mazesh cannot read a {kind} picture; {advice}")));
        }
        if let Some((_, name)) = OTHER_FILES.iter().find(|(magic, _)| bytes.starts_with(magic)) {
            let advice = "save the maze as plain text or as a PNG";
            return Err(ReadError::new(format!("this is {name}, not a maze; {advice}")));
        }
        if text::is_binary(bytes, fresh) {
            let fault = "this is binary data, not a maze in text or a PNG";
            return Err(ReadError::new(format!("{fault}; if it is text, save it as UTF-8")));
        }
        if is_first_look {
            Header::check_first_line(
                &text::decode(&bytes[..bytes.len().min(FIRST_LINE_BYTES)]).text,
            )?;
        }
        self.count_symbols(bytes)?;
        within(bytes, TEXT_LIMIT, "text")
    }

    fn count_symbols(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        // A short file cannot be over the limit, so its symbols are not counted.
        if bytes.len() as u64 > ROOM_LIMIT {
            let fresh = &bytes[std::mem::replace(&mut self.counted, bytes.len())..];
            self.symbols +=
                fresh.iter().filter(|&&byte| byte > b' ' && byte != b',').count() as u64;
        }
        // The extra MiB is for titles and headers.
        if self.symbols > ROOM_LIMIT + MIB {
            return Err(ReadError::new(format!("the text is {}", over_limit(MazeKind::Blocks))));
        }
        Ok(())
    }
}

fn within(bytes: &[u8], limit: u64, what: &str) -> Result<(), ReadError> {
    if bytes.len() as u64 <= limit {
        return Ok(());
    }
    let reason = over_limit(MazeKind::Blocks);
    Err(ReadError::new(format!("{what} of more than {} MiB is {reason}", limit / MIB)))
}
