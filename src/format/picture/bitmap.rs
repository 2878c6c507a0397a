//! Decoding a PNG into one bit for each pixel.

use std::io::Cursor;
use std::ops::Range;

use png::{Decoder, DecodingError, Transformations};

use super::tones::{LargePatches, Split, Tone, Tones};
use crate::format::source::{Failure, ReadError};
use crate::interrupt::{Interrupt, check_interrupt, check_memory};

impl From<DecodingError> for ReadError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(_) => {
                Self::new("the PNG ends too soon; is a part of the file missing?")
            }
            error => Self::new(format!("the PNG is damaged: {error}")),
        }
    }
}

/// A part of a picture: its range of x, and its range of y.
pub type Frame = [Range<u32>; 2];

/// Which pixels have one tone, dark or light. Those pixels are called ink.
pub struct Bitmap {
    width: u32,
    height: u32,
    bits: Vec<u8>,
}

impl Bitmap {
    fn new([width, height]: [u32; 2]) -> Self {
        Self { width, height, bits: vec![0; Self::bytes_for([width, height])] }
    }

    const fn bytes_for([width, height]: [u32; 2]) -> usize {
        (width as usize * height as usize).div_ceil(8)
    }

    /// The dark pixels and the light ones. A coloured marker is in neither.
    /// The pixels are not kept, so a picture that is not black and white is decoded twice.
    pub fn decode(
        bytes: &[u8],
        size: [u32; 2],
        patches: LargePatches,
        interrupt: &dyn Interrupt,
    ) -> Result<([Self; 2], Tones), Failure> {
        check_memory(2 * Self::bytes_for(size))?;
        let decode_by = |split: Split| {
            let (mut both, mut tones) =
                ([Self::new(size), Self::new(size)], Tones::new(size, patches));
            for_each_pixel(bytes, interrupt, |place, tone| {
                tones.add(tone, place);
                let index = both[0].index(place);
                both[usize::from(!split.is_dark(tone))].bits[index / 8] |=
                    u8::from(!split.is_marker(tone.hue)) << (index % 8);
            })?;
            Ok::<_, Failure>((both, tones))
        };
        let (both, tones) = decode_by(Split::USUAL)?;
        if tones.agree(Split::USUAL, tones.split()) {
            return Ok((both, tones));
        }
        drop(both);
        decode_by(tones.split())
    }

    const fn index(&self, [x, y]: [u32; 2]) -> usize {
        y as usize * self.width as usize + x as usize
    }

    pub fn has_ink(&self, place: [u32; 2]) -> bool {
        let index = self.index(place);
        self.bits[index / 8] >> (index % 8) & 1 == 1
    }

    /// [`has_ink`](Self::has_ink) for the pixel that is so far `along` an `axis` (0 for x, 1 for
    /// y), on that `line`.
    pub fn has_ink_on(&self, axis: usize, along: u32, line: u32) -> bool {
        self.has_ink(if axis == 0 { [along, line] } else { [line, along] })
    }

    pub const fn frame(&self) -> Frame {
        [0..self.width, 0..self.height]
    }
}

/// Some lines of a `range`, evenly spread. The step is odd, because an even step could land
/// only on walls or only on corridors.
pub fn sample(range: &Range<u32>) -> impl Iterator<Item = u32> + Clone + use<> {
    /// About this many lines are enough to measure a picture, however large it is.
    const MOST_LINES: usize = 400;
    range.clone().step_by((range.len() / MOST_LINES) | 1)
}

/// Calls `visit` with the place and the tone of each pixel.
pub fn for_each_pixel(
    bytes: &[u8],
    interrupt: &dyn Interrupt,
    mut visit: impl FnMut([u32; 2], Tone),
) -> Result<(), Failure> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(ReadError::from)?;
    // The decoder panics on a palette that does not end with a whole colour.
    if reader.info().palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3)) {
        return Err(ReadError::new("the PNG is damaged: its palette is too short").into());
    }
    let ((width, height), channels) =
        (reader.info().size(), reader.output_color_type().0.samples());
    let mut rows = rows(width, height, reader.info().interlaced);
    while let Some(row) = reader.next_interlaced_row().map_err(ReadError::from)? {
        let (y, xs) =
            rows.next().ok_or_else(|| ReadError::new("the PNG's rows do not fit its size"))?;
        check_interrupt(interrupt, "row", y.into())?;
        for (x, pixel) in xs.zip(row.data().chunks_exact(channels)) {
            visit([x, y], Tone::of(pixel));
        }
    }
    Ok(reader.finish().map_err(ReadError::from)?)
}

/// Where the pixels of each row belong. An interlaced picture comes in seven passes, each finer
/// than the last.
fn rows(
    width: u32,
    height: u32,
    is_interlaced: bool,
) -> impl Iterator<Item = (u32, impl Iterator<Item = u32>)> {
    // The first x and its step, then the first y and its step.
    const PASSES: [[u32; 4]; 7] = [
        [0, 8, 0, 8],
        [4, 8, 0, 8],
        [0, 4, 4, 8],
        [2, 4, 0, 4],
        [0, 2, 2, 4],
        [1, 2, 0, 2],
        [0, 1, 1, 2],
    ];
    let passes = if is_interlaced { &PASSES[..] } else { &[[0, 1, 0, 1]] };
    passes.iter().filter(move |pass| pass[0] < width).flat_map(move |&[x, across, y, down]| {
        (y..height).step_by(down as usize).map(move |y| (y, (x..width).step_by(across as usize)))
    })
}
