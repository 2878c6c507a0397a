//! From a file's bytes to a maze, in stages that each run once.

use super::intake::Intake;
use super::layout::Layout;
use super::list::{self, Format};
use super::reader::{Hints, Reading};
use super::saved::{self, SavedPosition};
use super::source::{Choice, ReadError, SKIPPED, Source};
use super::symbols::Symbols;
use super::tidy::{fence, pasted, rulers, several};
use super::{blocks, cost_lines, ends, other_shapes, own, picture, prose};
use crate::interrupt::{Interrupt, Stopped};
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
    pub bookmark: Option<SavedPosition>,
    pub layout: Option<Layout>,
}

impl From<Reading> for Loaded {
    fn from(Reading { maze, recognised_as, layout }: Reading) -> Self {
        Self { maze, recognised_as, warnings: Vec::new(), bookmark: None, layout }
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
    let Loaded { maze, warnings, .. } = read(bytes, &hints)?;
    Ok((maze, warnings.iter().map(|warning| text::printable(warning).into()).collect()))
}

/// Whether `bytes` are a maze in text, with nothing else such as a title or a program round it.
pub fn is_only_a_maze(bytes: &[u8], interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
    let is_skip = |warning: &String| warning.contains(SKIPPED);
    Ok(!picture::is_png(bytes)
        && try_read(bytes, &Hints::default(), interrupt)?
            .is_ok_and(|loaded| loaded.bookmark.is_none() && !loaded.warnings.iter().any(is_skip)))
}

/// Reads `bytes` that an [`Intake`] has let through. If no format is named, their content chooses one.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Loaded, ReadError> {
    let format = hints.format.and_then(Format::named);
    if format.map_or(picture::is_png(bytes), |format| matches!(format, Format::Png)) {
        let mut source = Source::new("");
        several::expect_only_one(hints.maze)?;
        let reading = picture::read(&mut source, bytes, hints)?;
        return Ok(Loaded { warnings: source.into_warnings(), ..reading.into() });
    }
    let decoded = text::decode(bytes);
    let text = text::without_end_mark(&decoded.text);
    let mut source = Source::new(text);
    if decoded.has_bad_bytes {
        source.note_bad_bytes();
    }
    if hints.scale.is_some() {
        source.warn("scale= is for pictures, and was not used");
    }
    let mut wanted = hints.maze;
    let text = fence::unfenced(&mut source, text, &mut wanted)?;
    let hints = &Hints { maze: wanted, ..hints.clone() };
    read_text(format, source, text, hints).map_err(|error| {
        // A grid of costs is never guessed, but it is offered.
        let may_be_costs = error.maze_count().is_none() && has_several_costs(text, hints);
        error.with_choices(may_be_costs.then_some(Choice::Costs))
    })
}

/// One odd digit is more likely a typing mistake.
fn has_several_costs(text: &str, hints: &Hints) -> bool {
    let has_two = |Reading { maze, .. }| {
        // A header's numbers alone would pass for a row, with the real rows skipped.
        2 * maze.size().rows as usize >= prose::sample(text).count()
            && ends::ends_lacking(&maze) < 2
            && maze.size().rooms().filter(|&room| maze.cost(room).is_rough()).nth(1).is_some()
    };
    hints.format.is_none()
        && text.contains(|digit| ('2'..='9').contains(&digit))
        && blocks::read_course(&blocks::COSTS, &mut Source::new(text), text, hints)
            .is_ok_and(has_two)
}

fn read_text(
    format: Option<Format>,
    mut source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let (rows, costs) = cost_lines::split_off(text);
    let is_unaided = format.is_none() && hints.symbols == Symbols::default();
    if is_unaided
        && !hints.wants_layout
        && let Some(mut reading) = own::recognise(&mut source, rows)
    {
        several::expect_only_one(hints.maze)?;
        cost_lines::read_into(&mut reading.maze, &source, costs)?;
        return Ok(Loaded { warnings: source.into_warnings(), ..reading.into() });
    }
    let saved = || saved::is_saved(text).then_some(Format::SavedSearch);
    match format.or_else(saved).or_else(|| list::strict_format_of(rows, hints)) {
        Some(strict) if strict.is_strict() => {
            several::expect_only_one(hints.maze)?;
            with_cost_lines(source, text, |source, text| read_as(strict, source, text, hints))
        }
        _ if is_unaided && let Some(shape) = other_shapes::described(text) => {
            Err(ReadError::unknown_format(shape))
        }
        _ => tidy_and_read(format, source, text, hints),
    }
}

/// Has `read` read the maze, and gives it the costs in any lines that end the `text`.
fn with_cost_lines<'a>(
    source: Source<'a>,
    text: &'a str,
    read: impl FnOnce(Source<'a>, &'a str) -> Result<Loaded, ReadError>,
) -> Result<Loaded, ReadError> {
    let ((text, costs), for_errors) = (cost_lines::split_off(text), source.quiet());
    let mut loaded = read(source, text)?;
    cost_lines::read_into(&mut loaded.maze, &for_errors, costs)?;
    Ok(loaded)
}

/// Grids, matrices and drawings are written by hand, with all sorts of things around them.
fn tidy_and_read(
    format: Option<Format>,
    source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let plain = pasted::tidied(text);
    let (source, text) = source.rewritten(text, plain.as_deref());

    with_cost_lines(source, several::chosen(text, hints)?, |mut source, text| {
        let bare = if format.is_none() { rulers::removed(&mut source, text)? } else { None };
        let (source, text) = source.rewritten(text, bare.as_deref());

        let format = format.unwrap_or_else(|| list::loose_format_of(text, hints));
        read_as(format, source, text, hints)
    })
}

fn read_as(
    format: Format,
    mut source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let loaded = match format {
        Format::Text(format) => (format.read)(&mut source, text, hints)?.into(),
        Format::Course(legend) => blocks::read_course(legend, &mut source, text, hints)?.into(),
        Format::Png => picture::read(&mut source, text.as_bytes(), hints)?.into(),
        Format::SavedSearch => {
            let (maze, bookmark) = saved::read(&mut source, text)?;
            let reading = Reading::new(maze, "a saved search");
            Loaded { bookmark: Some(bookmark), ..reading.into() }
        }
    };
    Ok(Loaded { warnings: source.into_warnings(), ..loaded })
}

/// [`read`] for a file that may be large.
pub fn try_read(
    bytes: &[u8],
    hints: &Hints,
    _: &dyn Interrupt,
) -> Result<Result<Loaded, ReadError>, Stopped> {
    Ok(read(bytes, hints))
}
