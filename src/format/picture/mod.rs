//! PNG pictures: tell dark from light, crop the margin, find the rooms, and place the ends.

mod bitmap;
mod lattice;
mod tones;

use std::io::Cursor;

use bitmap::{Bitmap, Frame};
use lattice::Lattice;
use png::Decoder;
use tones::{Hue, LargePatches, Mark, Tones};

use super::ends;
use super::reader::{Hints, Reading};
use super::source::{ReadError, Source, checked_size};
use super::symbols::{Role, Symbols};
use crate::long_work;
use crate::maze::{Maze, MazeKind, Room, Size};
use crate::text::counted;

/// A bit a pixel is kept, so this many take 128 MiB.
const PIXEL_LIMIT: u64 = 1 << 30;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// Holds the size in the header to the limits, before any pixel is read.
pub fn check_claimed_size(bytes: &[u8], hints: &Hints) -> Result<(), ReadError> {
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
    Ok(())
}

pub fn read(source: &mut Source<'_>, bytes: &[u8], hints: &Hints) -> Result<Reading, ReadError> {
    check_claimed_size(bytes, hints)?;
    let patches =
        if hints.scale.is_some() { LargePatches::ByLightness } else { LargePatches::DrawnPath };
    let (bitmap, tones) = Bitmap::decode(bytes, patches)?;
    let inked = bitmap
        .inked()
        .ok_or_else(|| ReadError::new("the picture has one tone, and so no walls"))?;
    warn_of_tones(source, &tones);

    let is_cropped = hints.scale.is_none() && inked != bitmap.frame() && bitmap.is_walled(inked);
    let frame = if is_cropped { inked } else { bitmap.frame() };
    if is_cropped {
        source.warn("cropped the margin; scale=1 reads every pixel");
    }

    let scale = hints.scale.unwrap_or_else(|| bitmap.scale(frame));
    let lattice = hints.scale.is_none().then(|| Lattice::fitting(&bitmap, frame, scale)).flatten();
    let (mut maze, mut gaps) = match &lattice {
        Some(lattice) => {
            source.warn(format!("{}; scale=1 reads every pixel", lattice.in_words()));
            lattice.maze(&bitmap)
        }
        None => {
            if scale > 1 && hints.scale.is_none() {
                source.warn(format!(
                    "a room is taken to be {scale}x{scale} pixels; scale=1 reads every pixel"
                ));
            }
            (blocks(&bitmap, frame, scale), Vec::new())
        }
    };

    if lattice.is_none() && hints.scale.is_none() {
        warn_of_misreading(source, &maze, scale);
    }
    if hints.symbols != Symbols::default() {
        source.warn("wall=, floor=, entrance= and exit= are for text, and were not used");
    }
    place_marks(source, &mut maze, frame, &tones.marks());
    if maze.kind() == MazeKind::Blocks {
        gaps = likeliest_gaps(&maze);
    }
    if ends::ends_lacking(&maze) > 0 && ends::use_gaps(source, &mut maze, &gaps) > 0 {
        let gaps = counted(gaps.len(), "gap");
        source.warn(format!("the border has {gaps}, where two would be the ends"));
    }
    Ok(Reading::new(maze, "a picture"))
}

fn warn_of_tones(source: &mut Source<'_>, tones: &Tones) {
    if let Some(hue) = tones.dark_path() {
        let hue = hue.name();
        source.warn(format!("what is {hue} is taken for a drawn path; with scale=N it is wall"));
    }
    let (unclear, threshold) = (tones.unclear(), tones.split().threshold);
    if unclear > 0 {
        let pixels = counted(unclear, "pixel");
        source.warn(format!(
            "{pixels} between dark and light: those below {threshold} of 255 are taken as wall"
        ));
    }
}

/// Points out a `maze` of blocks that is unlike a maze, and what in a picture usually causes that.
fn warn_of_misreading(source: &mut Source<'_>, maze: &Maze, scale: u32) {
    let size = maze.size();
    let across_the_middle = (0..size.cols).map(|col| Room::new(size.rows / 2, col));
    let is_in_the_open = |room: &Room| {
        maze.is_floor(*room) && room.neighbours().all(|neighbour| maze.is_floor(neighbour))
    };
    let in_the_open = across_the_middle.filter(is_in_the_open).count();
    if scale == 1 && size.cols > 50 && 4 * in_the_open > size.cols as usize {
        source.warn(
            "each pixel is taken as a room, though the corridors are wider; \
             crop any title, or give scale=N",
        );
    } else if 5 * ends::walls_in_border(maze) < size.border().count() {
        source
            .warn("the border is light, and so floor; if the walls are light, invert the picture");
    }
}

/// A room for each square of `scale` pixels.
fn blocks(bitmap: &Bitmap, frame: Frame, scale: u32) -> Maze {
    let size = Size::new(frame.width / scale, frame.height / scale);
    let mut maze = Maze::solid(size);
    let mut darks = vec![0; size.cols as usize];
    for row in 0..size.rows {
        long_work::heed("row", row.into());
        let y = frame.top + row * scale + scale / 2;
        for (dark, col) in darks.iter_mut().zip(0..) {
            *dark = u8::from(bitmap.is_dark(frame.left + col * scale + scale / 2, y));
        }
        maze.floor_mut().set_row(row, &darks, 1);
    }
    maze
}

/// A green mark is the entrance and a red one the exit. Two of other colours count in reading order.
fn place_marks(source: &mut Source<'_>, maze: &mut Maze, frame: Frame, marks: &[Mark]) {
    let of_hue = |hue: Hue| marks.iter().find(|mark| mark.hue == hue);
    let (entrance, exit) = match (of_hue(Hue::Green), of_hue(Hue::Red), marks) {
        (None, _, [first, second]) => (Some(first), Some(second)),
        (Some(green), None, [_, _]) => {
            (Some(green), marks.iter().find(|mark| mark.hue != Hue::Green))
        }
        (green, red, _) => (green, red),
    };
    if let Some(room) = entrance.and_then(|mark| room_of(source, maze, frame, mark, Role::Entrance))
    {
        maze.set_entrance(room);
    }
    if let Some(room) = exit.and_then(|mark| room_of(source, maze, frame, mark, Role::Exit)) {
        maze.add_exit(room);
    }
}

/// The room under the `mark` for that `end`, unless it is a wall.
fn room_of(
    source: &mut Source<'_>,
    maze: &Maze,
    frame: Frame,
    mark: &Mark,
    end: Role,
) -> Option<Room> {
    let (hue, end) = (mark.hue.name(), end.name());
    let room = frame.room_at(mark.centre, maze.size());
    if !maze.is_floor(room) {
        source
            .warn(format!("the {hue} mark at {room} is on a wall, and is not taken as the {end}"));
        return None;
    }
    source.warn(format!("the {hue} mark at {room} is taken as the {end}"));
    Some(room)
}

/// The gaps in the border. Of more than two, one alone in the top row and one alone in the bottom.
fn likeliest_gaps(maze: &Maze) -> Vec<Room> {
    let gaps = ends::gaps_in_border(maze);
    let in_row = |row: u32| gaps.iter().copied().filter(|gap| gap.row == row).collect::<Vec<_>>();
    match (&in_row(0)[..], &in_row(maze.size().rows - 1)[..]) {
        (&[top], &[bottom]) if top != bottom && ends::ends_lacking(maze) == 2 => vec![top, bottom],
        _ => gaps,
    }
}
