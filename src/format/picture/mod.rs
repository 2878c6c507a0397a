//! PNG pictures: tell dark from light, find the rooms, choose which tone is wall, and place the
//! ends.
//!
//! Squares of several pixels are a room each. If corridors are at least 1.5 times as wide as the
//! walls, the walls are between the rooms. The light tone is the wall if its lines are thin, or if
//! only it makes an outer wall. One mark of a colour and several of another are the entrance and
//! the exits; two marks that are not green and red count in reading order.

mod bitmap;
mod cell_grid;
mod choose;
mod frame;
mod markers;
mod rooms;
mod tones;

use std::io::Cursor;

use bitmap::Bitmap;
use choose::{DARK, LIGHT};
use markers::Colouring;
use png::Decoder;
use rooms::Rooms;
use tones::{LargePatches, Tones};

use super::reader::{Hints, Reading};
use super::source::{Choice, Failure, ReadError, Source, checked_size};
use super::symbols::Symbols;
use super::{ends, outer_wall};
use crate::fraction::Fraction;
use crate::maze::{Maze, MazeKind, Room};
use crate::text::counted;

/// Two bits are kept for each pixel, so this many take 256 MiB.
const PIXEL_LIMIT: u64 = 1 << 30;
/// A sharp picture that is no larger than this is so small that each pixel must be a room.
const SMALL_SIDE: u32 = 64;
/// A picture is sharp if at most this part of its pixels are between dark and light.
const MOST_BLURRED: Fraction = Fraction(1, 100);
/// As in `wall=light`.
const TONES: [&str; 2] = ["dark", "light"];

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// The size in the header, checked against the limits before any pixel is read.
pub fn claimed_size(bytes: &[u8], hints: &Hints) -> Result<[u32; 2], ReadError> {
    let (width, height) = Decoder::new(Cursor::new(bytes)).read_header_info()?.size();
    let scale = hints.scale.unwrap_or(1);
    if !width.is_multiple_of(scale) || !height.is_multiple_of(scale) {
        return Err(ReadError::new(format!(
            "scale={scale} does not divide {width}x{height} pixels"
        )));
    }
    checked_size(MazeKind::Blocks, (width / scale).into(), (height / scale).into())
        .map_err(ReadError::new)?;
    if u64::from(width) * u64::from(height) > PIXEL_LIMIT {
        return Err(ReadError::new(format!(
            "{width}x{height} is over the limit of {PIXEL_LIMIT} pixels"
        )));
    }
    Ok([width, height])
}

pub fn read(source: &mut Source<'_>, bytes: &[u8], hints: &Hints) -> Result<Reading, Failure> {
    let (size, interrupt) = (claimed_size(bytes, hints)?, source.interrupt);
    let patches =
        if hints.scale.is_some() { LargePatches::ByLightness } else { LargePatches::DrawnPath };
    let (bitmaps, tones) = Bitmap::decode(bytes, size, patches, interrupt)?;
    if !tones.has_contrast() {
        return Err(ReadError::new("the picture has only one colour, so it has no walls").into());
    }
    let stated = TONES.iter().position(|&tone| tone == hints.symbols.wall);
    if stated.is_none() && hints.symbols != Symbols::default() {
        source.warn("a picture takes wall=light or wall=dark; the symbols given are for text, and were not used");
    }
    let is_sharp =
        Fraction(tones.unclear(), u64::from(size[0]) * u64::from(size[1])) <= MOST_BLURRED;
    let may_be_rooms = size[0].max(size[1]) <= SMALL_SIDE || tones.has_marker_of_one_pixel();
    let reading_with = |tone: usize| -> Result<Option<(Maze, Source<'_>)>, Failure> {
        let bitmap = &bitmaps[tone];
        let rooms = match hints.scale {
            Some(scale) => Some(Rooms::of_squares(bitmap, bitmap.frame(), scale, interrupt)?),
            None => Rooms::find(bitmap, is_sharp, may_be_rooms, interrupt)?,
        };
        let Some(rooms) = rooms else { return Ok(None) };
        let mut warnings = Source::new("", interrupt);
        if hints.scale.is_none() {
            warn_of_rooms(&mut warnings, &rooms, bitmap);
        }
        Ok(Some((with_ends(&mut warnings, rooms, bytes, &tones)?, warnings)))
    };
    let chosen = match stated.or(hints.scale.map(|_| DARK)) {
        Some(tone) => reading_with(tone)?,
        None => {
            let both = [reading_with(DARK)?, reading_with(LIGHT)?];
            let [dark, light] = both.each_ref().map(|one| one.as_ref().map(|(maze, _)| maze));
            let tone = choose::wall_tone(dark, light, interrupt)?.ok_or_else(unclear_tone)?;
            if tone == LIGHT {
                source.warn(
                    "the light parts are read as walls; if the walls are dark, add wall=dark",
                );
            }
            both.into_iter().nth(tone).flatten()
        }
    };
    let (maze, warnings) = chosen.ok_or_else(|| not_regular(is_sharp))?;
    if let Some(hue) = tones.dark_path().map(tones::Hue::name) {
        source.warn(format!("the {hue} parts are read as a path that was drawn on the maze; with scale=N they are read as walls"));
    }
    warnings.into_warnings().into_iter().for_each(|warning| source.warn(warning));
    Ok(Reading::new(maze, "a picture"))
}

fn unclear_tone() -> ReadError {
    let choices =
        TONES.map(|tone| Choice::Symbols(Symbols { wall: tone.into(), ..Symbols::default() }));
    ReadError::new("cannot tell whether its walls are dark or light").with_choices(choices)
}

fn not_regular(is_sharp: bool) -> ReadError {
    let cause = if is_sharp {
        "It may be round, turned or drawn by hand, or have a legend, labels or a window around it"
    } else {
        "It may be a photograph, a scan, or a screenshot with other things in it"
    };
    let message = format!(
        "cannot find evenly spaced rows and columns in the picture. {cause}. Crop it to the maze, or give scale=N, the width of one room in pixels"
    );
    ReadError::new(message)
}

fn warn_of_rooms(source: &mut Source<'_>, rooms: &Rooms, bitmap: &Bitmap) {
    if rooms.frame != bitmap.frame() {
        source.warn(
            "everything outside the outer wall is ignored; scale=1 reads every pixel as a room",
        );
    }
    let [width, height] = rooms.cell_side().map(f64::round);
    let walls =
        if rooms.maze.kind() == MazeKind::Lines { ", with walls between rooms" } else { "" };
    if width > 1.0 {
        source.warn(format!(
            "each room is read as {width}x{height} pixels{walls}; scale=1 reads every pixel as a room"
        ));
    }
}

fn with_ends(
    source: &mut Source<'_>,
    rooms: Rooms,
    bytes: &[u8],
    tones: &Tones,
) -> Result<Maze, Failure> {
    /// A colour in more rooms than this is a path, and the rest of it need not be counted.
    const MOST_ROOMS: usize = 10_000;
    let (mut colouring, split) = (Colouring::new(), tones.split());
    if tones.has_markers() {
        bitmap::for_each_pixel(bytes, source.interrupt, |place, tone| {
            if let Some(room) = split.is_marker(tone.hue).then(|| rooms.room_at(place)).flatten() {
                let pixels = colouring.entry(tone.hue).or_default();
                if pixels.len() < MOST_ROOMS {
                    *pixels.entry(room).or_default() += 1;
                }
            }
        })?;
    }
    let Rooms { mut maze, mut gaps, .. } = rooms;
    let may_use_gaps = markers::place_ends(source, &mut maze, &colouring);
    if maze.kind() == MazeKind::Blocks && outer_wall::is_present(&maze) {
        gaps = likeliest_gaps(&maze);
    }
    if may_use_gaps && ends::missing_ends(&maze) > 0 && ends::use_gaps(source, &mut maze, &gaps) > 0
    {
        source.warn(format!(
            "the outer wall has {}, but it needs exactly two: an entrance and an exit",
            counted(gaps.len(), "gap")
        ));
    }
    Ok(maze)
}

/// The gaps in the border. If the top and the bottom row have one gap each, it gives only those
/// two.
fn likeliest_gaps(maze: &Maze) -> Vec<Room> {
    let gaps = outer_wall::gaps(maze);
    let in_row = |row: u32| gaps.iter().copied().filter(|gap| gap.row == row).collect::<Vec<_>>();
    match (&in_row(0)[..], &in_row(maze.size().rows - 1)[..]) {
        (&[top], &[bottom]) if top != bottom && ends::missing_ends(maze) == ends::BOTH_ENDS => {
            vec![top, bottom]
        }
        _ => gaps,
    }
}
