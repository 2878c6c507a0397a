//! From a file's bytes to a maze: decode, tidy, choose a format, and read.

use super::intake::Intake;
use super::list::{self, Format};
use super::reader::{Hints, Reading};
use super::saved::{self, Bookmark};
use super::source::{ReadError, Source};
use super::{fence, grid, pasted, picture};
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
    let written = text::without_end_mark(&decoded.text);
    let tidied = pasted::tidied(written).filter(|_| !holds_messages(written, format, hints));
    let text = tidied.as_deref().unwrap_or(written);

    let mut source = Source::new(text);
    if decoded.has_bad_bytes {
        source.note_bad_bytes();
    }
    let text = fence::unfenced(&mut source, text)?;
    let loaded = match format {
        Some(Format::Text(format)) => (format.read)(&mut source, text, hints)?.into(),
        Some(Format::Course(legend)) => grid::read_as(legend, &mut source, text, hints)?.into(),
        Some(Format::SavedSearch) => read_saved(&mut source, text)?,
        _ if saved::is_saved(text) => read_saved(&mut source, text)?,
        _ => (list::guess(text, hints).read_guessed)(&mut source, text, hints)?.into(),
    };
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

fn read_saved(source: &mut Source<'_>, text: &str) -> Result<Loaded, ReadError> {
    let (maze, bookmark) = saved::read(source, text)?;
    Ok(Loaded {
        maze,
        recognised_as: "a saved search",
        warnings: Vec::new(),
        bookmark: Some(bookmark),
    })
}
