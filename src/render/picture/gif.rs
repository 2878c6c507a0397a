//! Reports of one search as the frames of a GIF.

use std::io::{self, Write};
use std::ops::Range;

use super::font;
use super::palette::WHITE;
use super::raster::Raster;
use super::slide::{self, Slide};
use crate::interrupt::Interrupt;
use crate::maze::{Room, Size};
use crate::report::{Block, Look};

/// Of a larger maze, only every so many rooms get a pixel.
const MOST_PIXELS_A_SIDE: u32 = 1024;
/// How long the last frame stays, in hundredths of a second.
const LAST_DELAY: u16 = 300;

pub struct Gif<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    look: Look,
    interrupt: &'a dyn Interrupt,
    picture: Raster,
    /// The latest frame. It is written once it is known how long it stays.
    frame: gif::Frame<'static>,
    /// Rooms from one pixel to the next, if the maze is too large for a slide.
    spacing: Option<u32>,
    /// The letters of the first frame that the font lacks.
    missing_letters: Vec<char>,
}

impl<'a> Gif<'a> {
    pub fn new(
        first: &[Block],
        look: Look,
        out: &'a mut dyn Write,
        interrupt: &'a dyn Interrupt,
    ) -> io::Result<Self> {
        let (picture, spacing, missing_letters) = match slide::grid_for_pixels(first) {
            Some(grid) => {
                let Size { cols, rows } = grid.maze.size();
                let spacing = cols.max(rows).div_ceil(MOST_PIXELS_A_SIDE);
                (Raster::of_rooms(grid, spacing, interrupt)?, Some(spacing), Vec::new())
            }
            None => {
                let figure = Slide::animation_frame(first, look, interrupt)?;
                (Raster::of_figure(&figure)?, None, font::missing_from(&figure))
            }
        };
        let mut encoder = gif::Encoder::new(out, picture.width as u16, picture.height as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            look,
            interrupt,
            frame: changes(&picture, None),
            picture,
            spacing,
            missing_letters,
        })
    }

    /// Whether [`add`](Self::add) needs to be told that `room` has changed.
    pub fn has_pixel_for(&self, room: Room) -> bool {
        self.spacing.is_some_and(|spacing| {
            room.row.is_multiple_of(spacing) && room.col.is_multiple_of(spacing)
        })
    }

    /// Adds a frame, that many hundredths of a second after the one before.
    pub fn add(&mut self, delay: u16, blocks: &[Block], changed: &[Room]) -> io::Result<()> {
        self.write_frame(delay)?;
        let shown = self.picture.pixels.clone();
        match slide::grid_for_pixels(blocks).zip(self.spacing) {
            Some((grid, spacing)) => {
                self.picture.paint(grid, spacing, changed.iter().copied(), self.interrupt)?
            }
            None => {
                self.picture.redraw(&Slide::animation_frame(blocks, self.look, self.interrupt)?)
            }
        }
        self.frame = changes(&self.picture, Some(shown));
        Ok(())
    }

    /// Gives the letters that it has had to draw as empty boxes.
    pub fn finish(mut self) -> io::Result<Vec<char>> {
        self.write_frame(LAST_DELAY)?;
        self.encoder.into_inner().map(|_| self.missing_letters).map_err(io::Error::other)
    }

    fn write_frame(&mut self, delay: u16) -> io::Result<()> {
        self.frame.delay = delay;
        self.encoder.write_frame(&self.frame).map_err(io::Error::other)
    }
}

/// What has changed in the `picture` since those pixels were `shown`. The rest is cut off or transparent.
fn changes(picture: &Raster, shown: Option<Vec<u8>>) -> gif::Frame<'static> {
    let clear = picture.palette.len() as u8;
    let mut pixels = shown.unwrap_or_else(|| vec![clear; picture.pixels.len()]);
    for (pixel, &new) in pixels.iter_mut().zip(&picture.pixels) {
        *pixel = if *pixel == new { clear } else { new };
    }
    let rows = || pixels.chunks(picture.width as usize);
    let [down, across] = changed_part(rows(), clear);
    let part = rows().take(down.end).skip(down.start).map(|row| &row[across.clone()]);
    let (part, palette) =
        (part.collect::<Vec<_>>().concat(), [picture.palette_bytes(), WHITE.0.into()].concat());
    let (width, height) = (across.len() as u16, down.len() as u16);
    gif::Frame {
        left: across.start as u16,
        top: down.start as u16,
        ..gif::Frame::from_palette_pixels(width, height, part, palette, Some(clear))
    }
}

/// The rows and the columns between which all lies that is not `clear`. It is one pixel at least.
fn changed_part<'a>(rows: impl Iterator<Item = &'a [u8]>, clear: u8) -> [Range<usize>; 2] {
    let spans = rows.enumerate().filter_map(|(y, row)| {
        let left = row.iter().position(|&pixel| pixel != clear)?;
        let right = row.iter().rposition(|&pixel| pixel != clear)?;
        Some([y..y + 1, left..right + 1])
    });
    let around = |[down, across]: [Range<usize>; 2], [row, part]: [Range<usize>; 2]| {
        [down.start..row.end, across.start.min(part.start)..across.end.max(part.end)]
    };
    spans.reduce(around).unwrap_or([0..1, 0..1])
}
