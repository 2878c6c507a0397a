//! PNG pictures: dark for wall, at one pixel a room or scaled up by a whole number.

use std::io::Cursor;

use png::{Decoder, DecodingError, InterlaceInfo, Transformations};

use super::reader::{Hints, Reading};
use super::source::{ReadError, Source, checked_size};
use crate::maze::{Direction, Maze, MazeKind, Room, Size};
use crate::text::counted;

/// A bit a pixel is kept, so this many take 128 MiB.
const PIXEL_LIMIT: u64 = 1 << 30;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

impl From<DecodingError> for ReadError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(_) => Self::new("the PNG ends too soon; was the file cut?"),
            error => Self::new(format!("the PNG is damaged: {error}")),
        }
    }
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
    let bitmap = Bitmap::decode(bytes)?;
    if bitmap.bits.iter().all(|&byte| byte == 0) {
        return Err(ReadError::new("the picture has no dark pixels, and so no walls"));
    }
    if bitmap.unclear > 0 {
        let pixels = counted(bitmap.unclear, "grey or coloured pixel");
        source.warn(format!("{pixels}: those darker than mid-grey are taken as wall"));
    }
    let scale = hints.scale.unwrap_or_else(|| bitmap.scale());
    if scale > 1 && hints.scale.is_none() {
        source.warn(format!(
            "a room is taken to be {scale}x{scale} pixels; scale=1 reads every pixel"
        ));
    }
    let size = Size::new(bitmap.width / scale, bitmap.height / scale);
    let mut maze = Maze::solid(size);
    let mut darks = vec![0; size.cols as usize];
    for row in 0..size.rows {
        for (dark, col) in darks.iter_mut().zip(0..) {
            *dark = u8::from(bitmap.is_dark(col * scale + scale / 2, row * scale + scale / 2));
        }
        maze.floor_mut().set_row(row, &darks, 1);
    }
    if maze.floor_count() == 0 {
        return Err(ReadError::new("the picture has no light pixels, and so no floor"));
    }
    use_gaps(source, &mut maze);
    Ok(Reading { maze, recognised_as: "a picture" })
}

struct Bitmap {
    width: u32,
    height: u32,
    /// A bit a pixel, set where it is dark. Each row starts on a new byte.
    bits: Vec<u8>,
    /// Pixels that are neither nearly black nor nearly white.
    unclear: u64,
}

impl Bitmap {
    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info()?;
        // The decoder panics on a palette that does not end with a whole colour.
        if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
            return Err(ReadError::new("the PNG is damaged: its palette is cut short"));
        }
        let (width, height) = reader.info().size();
        let channels = reader.output_color_type().0.samples();
        let stride = width.div_ceil(8) as usize;
        let (mut bits, mut unclear) = (vec![0; stride * height as usize], 0);
        let (mut packed, mut start) = (Vec::new(), 0);
        while let Some(row) = reader.next_interlaced_row()? {
            packed.clear();
            packed.extend(row.data().chunks(8 * channels).map(|pixels| {
                pixels.chunks_exact(channels).map(lightness).zip((0..8).rev()).fold(
                    0,
                    |byte, (light, bit)| {
                        unclear += u64::from((48..208).contains(&light));
                        byte | u8::from(light < 128) << bit
                    },
                )
            }));
            if let InterlaceInfo::Adam7(pass) = row.interlace() {
                png::expand_interlaced_row(&mut bits, stride, &packed, pass, 1);
            } else {
                let target = bits.get_mut(start..start + stride).filter(|_| packed.len() == stride);
                target
                    .ok_or_else(|| ReadError::new("the PNG's rows do not fit its size"))?
                    .copy_from_slice(&packed);
                start += stride;
            }
        }
        reader.finish()?;
        Ok(Self { width, height, bits, unclear })
    }

    fn row(&self, y: u32) -> &[u8] {
        let stride = self.width.div_ceil(8) as usize;
        &self.bits[y as usize * stride..][..stride]
    }

    fn is_dark(&self, x: u32, y: u32) -> bool {
        self.row(y)[x as usize / 8] & (0x80 >> (x % 8)) != 0
    }

    /// The largest block size on whose edges every change from light to dark falls.
    fn scale(&self) -> u32 {
        let mut scale = gcd(self.width, self.height);
        for y in (0..self.height).filter(|&y| y == 0 || self.row(y) != self.row(y - 1)) {
            if scale == 1 {
                break;
            }
            let edges = (1..self.width).filter(|&x| self.is_dark(x, y) != self.is_dark(x - 1, y));
            scale = edges.fold(gcd(scale, y), gcd);
        }
        scale
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// From 0 to 255, as the pixel looks on white paper.
fn lightness(pixel: &[u8]) -> u32 {
    let luma = |red, green, blue| {
        (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
    };
    let on_white = |light: u32, alpha| 255 - (255 - light) * u32::from(alpha) / 255;
    match *pixel {
        [grey] => grey.into(),
        [grey, alpha] => on_white(grey.into(), alpha),
        [red, green, blue] => luma(red, green, blue),
        [red, green, blue, alpha] => on_white(luma(red, green, blue), alpha),
        _ => 255,
    }
}

/// The entrance and the exit are the gaps in the border, in reading order.
fn use_gaps(source: &mut Source<'_>, maze: &mut Maze) {
    let size = maze.size();
    let last = size.last_room();
    let is_open = |room: Room| size.is_on_border(room) && maze.is_floor(room);
    let begins_gap = |&room: &Room| {
        is_open(room)
            && !is_open(room.towards(Direction::North))
            && !is_open(room.towards(Direction::West))
    };
    let gaps: Vec<Room> = size.border().filter(begins_gap).collect();
    let open_rooms = size.border().filter(|&room| is_open(room)).count();
    let only_in = |row: u32| {
        Some(gaps.iter().filter(|gap| gap.row == row))
            .filter(|gaps| gaps.clone().count() == 1)?
            .next()
    };
    let ends = match &gaps[..] {
        [entrance, exit] => Some((entrance, exit)),
        _ => only_in(0).zip(only_in(last.row)).filter(|(top, bottom)| top != bottom),
    };
    let Some((&entrance, &exit)) = ends else {
        return source.warn(if open_rooms == size.border().count() {
            "the picture has a light margin; crop it to the outer wall".into()
        } else {
            format!("the border has {}, where two would be the ends", counted(gaps.len(), "gap"))
        });
    };
    if open_rooms > 2 {
        source.warn(format!(
            "the border is open at {open_rooms} rooms; {entrance} and {exit} are taken as the ends"
        ));
    }
    maze.set_entrance(entrance);
    maze.add_exit(exit);
}
