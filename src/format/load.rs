//! From a file's bytes to a maze, in stages that each run once.

use super::intake::Intake;
use super::layout::Layout;
use super::list::{self, Format};
use super::reader::{Hints, Reading};
use super::saved::{self, SavedPosition};
use super::source::{Choice, Failure, ReadError, SKIPPED, Source, unless_stopped};
use super::symbols::Symbols;
use super::tidy::{fence, numbering, pasted, several};
use super::{blocks, cost_lines, ends, other_shapes, own, picture, prose};
use crate::fraction::Fraction;
use crate::interrupt::{Interrupt, Never, Stopped, check_memory};
use crate::maze::Maze;
use crate::text;

/// What a file was found to hold.
#[derive(Debug)]
pub struct Loaded {
    pub maze: Maze,
    /// What the file was taken for, such as "a Pac-Man layout".
    pub recognised_as: &'static str,
    pub warnings: Vec<String>,
    /// Where to resume, if the file was a saved search.
    pub saved_position: Option<SavedPosition>,
    pub layout: Option<Layout>,
}

impl From<Reading> for Loaded {
    fn from(Reading { maze, recognised_as, layout }: Reading) -> Self {
        Self { maze, recognised_as, warnings: Vec::new(), saved_position: None, layout }
    }
}

/// Reads a maze in any format that the shell's `load` knows, dropping the warnings.
///
/// # Errors
/// If `bytes` hold no maze, or one that is faulty or over the limit on rooms,
/// or one that does not fit in memory.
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
    let Loaded { maze, warnings, .. } = read(bytes, &hints, &Never)
        .map_err(|out_of_memory| ReadError::new(out_of_memory.to_string()))??;
    Ok((maze, warnings.iter().map(|warning| text::printable(warning).into()).collect()))
}

/// Whether `bytes` are a maze in text, with nothing else such as a title or a program round it.
pub fn is_only_a_maze(bytes: &[u8], interrupt: &dyn Interrupt) -> Result<bool, Stopped> {
    let is_skip = |warning: &String| warning.contains(SKIPPED);
    Ok(!picture::is_png(bytes)
        && read(bytes, &Hints::default(), interrupt)?.is_ok_and(|loaded| {
            loaded.saved_position.is_none() && !loaded.warnings.iter().any(is_skip)
        }))
}

/// Reads `bytes` that an [`Intake`] has accepted. If no format is named, their content chooses one.
///
/// The outer error says that the work was stopped. The inner one says what is wrong with the file.
pub fn read(
    bytes: &[u8],
    hints: &Hints,
    interrupt: &dyn Interrupt,
) -> Result<Result<Loaded, ReadError>, Stopped> {
    let format = hints.format.and_then(Format::named);
    let is_png = format.map_or(picture::is_png(bytes), |format| matches!(format, Format::Png));
    unless_stopped(if is_png {
        read_picture(bytes, hints, interrupt)
    } else {
        decode_and_read(format, bytes, hints, interrupt)
    })
}

fn read_picture(bytes: &[u8], hints: &Hints, interrupt: &dyn Interrupt) -> Result<Loaded, Failure> {
    let mut source = Source::new("", interrupt);
    several::expect_only_one(hints.maze)?;
    let reading = picture::read(&mut source, bytes, hints)?;
    Ok(Loaded { warnings: source.into_warnings(), ..reading.into() })
}

fn decode_and_read(
    format: Option<Format>,
    bytes: &[u8],
    hints: &Hints,
    interrupt: &dyn Interrupt,
) -> Result<Loaded, Failure> {
    let decoded = match text::as_utf8(bytes) {
        Some(decoded) => decoded,
        None => check_memory(text::memory_to_decode(bytes)).map(|()| text::decode(bytes))?,
    };
    let text = text::without_end_mark(&decoded.text);
    let mut source = Source::new(text, interrupt);
    if decoded.has_bad_bytes {
        source.note_bad_bytes();
    }
    if hints.scale.is_some() {
        source.warn("scale= is for pictures, and was not used");
    }
    let mut wanted = hints.maze;
    let text = fence::unfenced(&mut source, text, &mut wanted)?;
    let hints = &Hints { maze: wanted, ..hints.clone() };
    unless_stopped(read_text(format, source, text, hints))?.or_else(|error| {
        // A grid of costs is never guessed, but it is offered.
        let may_be_costs =
            error.maze_count().is_none() && has_several_costs(text, hints, interrupt)?;
        Err(error.with_choices(may_be_costs.then_some(Choice::Costs)).into())
    })
}

/// Whether `text` reads as a grid with two costs or more. One such digit is more likely a typing
/// mistake.
fn has_several_costs(
    text: &str,
    hints: &Hints,
    interrupt: &dyn Interrupt,
) -> Result<bool, Stopped> {
    if hints.format.is_some() || !text::contains_any(text, "23456789") {
        return Ok(false);
    }
    let reading =
        blocks::read_course(&blocks::COSTS, &mut Source::new(text, interrupt), text, hints);
    Ok(unless_stopped(reading)?.is_ok_and(|Reading { maze, .. }| {
        // If most lines were skipped, the reader has taken a header's numbers for the only row.
        let uses_most_lines =
            Fraction::of(maze.size().rows, prose::sample(text).count()) >= Fraction::HALF;
        uses_most_lines
            && ends::missing_ends(&maze) < ends::BOTH_ENDS
            && maze.has_costs()
            && maze.size().rooms().filter(|&room| maze.cost(room).is_costly()).nth(1).is_some()
    }))
}

fn read_text(
    format: Option<Format>,
    mut source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, Failure> {
    let (rows, costs) = cost_lines::split_off(&source, text)?;
    let has_no_options = format.is_none() && hints.symbols == Symbols::default();
    if has_no_options
        && !hints.wants_layout
        && let Some(mut reading) = own::recognise(&mut source, rows)?
    {
        several::expect_only_one(hints.maze)?;
        cost_lines::read_into(&mut reading.maze, &source, costs)?;
        return Ok(Loaded { warnings: source.into_warnings(), ..reading.into() });
    }
    let strict_or_named = match format {
        Some(named) => Some(named),
        None if saved::is_saved(text) => Some(Format::SavedSearch),
        None => list::strict_format_of(&source, rows, hints)?,
    };
    match strict_or_named {
        Some(strict) if strict.is_strict() => {
            several::expect_only_one(hints.maze)?;
            with_cost_lines(source, text, |source, text| read_as(strict, source, text, hints))
        }
        _ if has_no_options && let Some(shape) = other_shapes::described(text) => {
            Err(ReadError::unknown_format(shape).into())
        }
        _ => tidy_and_read(format, source, text, hints),
    }
}

/// Reads the maze with `read`, and then gives it the costs from any cost lines at the end of
/// `text`.
fn with_cost_lines<'a>(
    source: Source<'a>,
    text: &'a str,
    read: impl FnOnce(Source<'a>, &'a str) -> Result<Loaded, Failure>,
) -> Result<Loaded, Failure> {
    let ((text, costs), for_errors) = (cost_lines::split_off(&source, text)?, source.quiet());
    let mut loaded = read(source, text)?;
    cost_lines::read_into(&mut loaded.maze, &for_errors, costs)?;
    Ok(loaded)
}

/// Grids, matrices and drawings are often typed, with all sorts of things around them.
fn tidy_and_read(
    format: Option<Format>,
    source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, Failure> {
    let plain = pasted::tidied(&source, text)?;
    let (source, text) = source.rewritten(text, plain.as_deref());

    let text = several::chosen(&source, text, hints)?;
    with_cost_lines(source, text, |mut source, text| {
        let bare = if format.is_none() { numbering::removed(&mut source, text)? } else { None };
        let (source, text) = source.rewritten(text, bare.as_deref());

        let format = format.map_or_else(|| list::loose_format_of(&source, text, hints), Ok)?;
        read_as(format, source, text, hints)
    })
}

fn read_as(
    format: Format,
    mut source: Source<'_>,
    text: &str,
    hints: &Hints,
) -> Result<Loaded, Failure> {
    let loaded = match format {
        Format::Text(format) => (format.read)(&mut source, text, hints)?.into(),
        Format::Course(legend) => blocks::read_course(legend, &mut source, text, hints)?.into(),
        Format::Png => picture::read(&mut source, text.as_bytes(), hints)?.into(),
        Format::SavedSearch => {
            let (maze, saved_position) = saved::read(&mut source, text)?;
            let reading = Reading::new(maze, "a saved search");
            Loaded { saved_position: Some(saved_position), ..reading.into() }
        }
    };
    Ok(Loaded { warnings: source.into_warnings(), ..loaded })
}
