//! From a file's bytes to a maze: decode, tidy, choose a format, and read.

use std::borrow::Cow;

use super::intake::Intake;
use super::list::{self, Format};
use super::reader::{Hints, Reading};
use super::saved::{self, Bookmark};
use super::source::{ReadError, Source};
use super::{fence, pasted, picture};
use crate::maze::Maze;
use crate::text;

/// A file, read.
#[derive(Debug)]
pub struct Loaded {
    pub maze: Maze,
    /// What the file was taken for, such as "a Pac-Man layout".
    pub recognised_as: &'static str,
    pub warnings: Vec<String>,
    /// Where to resume, if the file was a saved search.
    pub bookmark: Option<Bookmark>,
}

impl From<Reading> for Loaded {
    fn from(Reading { maze, recognised_as }: Reading) -> Self {
        Self { maze, recognised_as, warnings: Vec::new(), bookmark: None }
    }
}

/// Reads a maze in any format that the shell's `load` knows, dropping the warnings.
///
/// # Errors
/// If `bytes` hold no maze, or one that is faulty or over the limit on rooms.
pub fn read_maze(bytes: &[u8]) -> Result<Maze, ReadError> {
    read_maze_with_warnings(bytes).map(|(maze, _)| maze)
}

/// Like [`read_maze`], and gives a sentence for each thing that was assumed or skipped.
///
/// The sentences are for people: their wording may change, and they quote the file
/// with its control codes replaced.
///
/// ```
/// let (maze, warnings) = mazesh::read_maze_with_warnings(b"Week three\no.#\n#.*")?;
/// assert_eq!(maze.size().rows, 2);
/// assert_eq!(warnings, ["line 1: skipped \"Week three\""]);
/// # Ok::<(), mazesh::ReadError>(())
/// ```
///
/// # Errors
/// As for [`read_maze`].
pub fn read_maze_with_warnings(bytes: &[u8]) -> Result<(Maze, Vec<String>), ReadError> {
    let hints = Hints::default();
    Intake::default().inspect(bytes, &hints)?;
    let Loaded { maze, warnings, .. } = read(bytes, None, &hints)?;
    Ok((maze, warnings.iter().map(|warning| text::printable(warning).into()).collect()))
}

/// Reads `bytes` that an [`Intake`] has let through. With no `format`, their content chooses one.
pub fn read(bytes: &[u8], format: Option<Format>, hints: &Hints) -> Result<Loaded, ReadError> {
    if format.map_or(picture::is_png(bytes), |format| matches!(format, Format::Png)) {
        let mut source = Source::new("");
        let reading = picture::read(&mut source, bytes, hints)?;
        return Ok(Loaded { warnings: source.into_warnings(), ..reading.into() });
    }
    let decoded = text::decode(bytes);
    let text = text::without_end_mark(&decoded.text);
    let text = if holds_messages(text, format, hints) {
        Cow::Borrowed(text)
    } else {
        pasted::tidied(text)
    };
    let mut source = Source::new(&text);
    if decoded.has_bad_bytes {
        source.note_bad_bytes();
    }
    let loaded = read_text(&mut source, &text, format, hints)?;
    if hints.scale.is_some() {
        source.warn("scale= is for pictures, and was not used");
    }
    Ok(Loaded { warnings: source.into_warnings(), ..loaded })
}

fn holds_messages(text: &str, format: Option<Format>, hints: &Hints) -> bool {
    match format {
        None => saved::is_saved(text) || list::guess(text, hints).holds_messages,
        Some(Format::Text(format)) => format.holds_messages,
        Some(Format::SavedSearch) => true,
        Some(Format::Course(_) | Format::Png) => false,
    }
}

fn read_text(
    source: &mut Source<'_>,
    text: &str,
    format: Option<Format>,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let text = fence::unfenced(source, text)?;
    let reading = match format {
        Some(format) => format.read_text(source, text, hints),
        None if saved::is_saved(text) => None,
        None => Some((list::guess(text, hints).read_guessed)(source, text, hints)),
    };
    let Some(reading) = reading else {
        let (maze, bookmark) = saved::read(source, text)?;
        let reading = Reading { maze, recognised_as: "a saved search" };
        return Ok(Loaded { bookmark: Some(bookmark), ..reading.into() });
    };
    reading.map(Loaded::from)
}
