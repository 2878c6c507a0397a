//! Pictures as pixels, for PNG and GIF.

use std::io::{self, Write};
use std::ops::Range;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::figure::{Figure, Font, Rect, Shape};
use super::palette::{Rgb, WHITE, colours};
use crate::long_work;
use crate::maze::{Direction, Room, Size};
use crate::search::Search;
use crate::view::View;
use crate::view::scene::Scene;
use crate::view::window::Window;

/// Steps of blending at a letter's edge. So few keep a picture within one palette.
const SHADES: u32 = 5;

#[derive(Clone)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    palette: Vec<Rgb>,
    /// Places in the palette, row by row.
    pixels: Vec<u8>,
}

impl Raster {
    fn blank(width: u32, height: u32) -> Self {
        long_work::expect_memory(width as usize * height as usize);
        Self {
            width,
            height,
            palette: vec![WHITE],
            pixels: vec![0; width as usize * height as usize],
        }
    }

    pub fn of_figure(figure: &Figure) -> Self {
        let mut raster = Self::blank(figure.width, figure.height);
        raster.redraw(figure);
        raster
    }

    /// Starts afresh with a `figure` of the same size. The colours keep their places.
    pub fn redraw(&mut self, figure: &Figure) {
        self.pixels.fill(0);
        for shape in &figure.shapes {
            match shape {
                Shape::Fill(area, colour) => self.fill(*area, *colour),
                Shape::Disc(area, colour) => {
                    self.fill_where(*area, *colour, |x, y| x * x + y * y <= 1.0)
                }
                Shape::Arrowhead(area, way, colour) => {
                    self.fill_where(*area, *colour, |x, y| is_in_arrowhead(*way, x, y));
                }
                Shape::Label(area, font, ink, text) => self.write(*area, *font, *ink, text),
            }
        }
    }

    /// A pixel for every `stride`-th room each way.
    pub fn of_rooms(search: &Search, stride: u32) -> Self {
        let size = search.maze().size();
        let mut raster = Self::blank(size.cols.div_ceil(stride), size.rows.div_ceil(stride));
        let pixels = Size { cols: raster.width, rows: raster.height }.rooms();
        raster.paint(
            search,
            stride,
            pixels.map(|at| Room { row: at.row * stride, col: at.col * stride }),
        );
        raster
    }

    /// Gives the pixels of those `rooms` the colours that they have now.
    pub fn paint(&mut self, search: &Search, stride: u32, rooms: impl Iterator<Item = Room>) {
        let scene = Scene::new(search, View::Queue, &Window::whole(search.maze().size()));
        for room in long_work::heeding("room", rooms) {
            let pixel = (room.row / stride * self.width + room.col / stride) as usize;
            self.pixels[pixel] = self.index_of(colours(scene.cell(room).style).paper);
        }
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let known = self.palette.iter().position(|&known| known == colour);
        // One of the 256 places is kept for a GIF's transparency.
        if known.is_none() && self.palette.len() < 255 {
            self.palette.push(colour);
        }
        known.unwrap_or(self.palette.len() - 1) as u8
    }

    fn fill(&mut self, area: Rect, colour: Rgb) {
        let index = self.index_of(colour);
        let [left, right] = [area.x, area.x + area.width].map(|x| x.min(self.width) as usize);
        let rows = self
            .pixels
            .chunks_mut(self.width as usize)
            .skip(area.y as usize)
            .take(area.height as usize);
        rows.for_each(|row| row[left..right].fill(index));
    }

    /// Fills the part of `area` that `is_inside`, which counts from -1 to 1 each way.
    fn fill_where(&mut self, area: Rect, colour: Rgb, is_inside: impl Fn(f32, f32) -> bool) {
        let from_middle = |pixel: u32, length: u32| (2 * pixel + 1) as f32 / length as f32 - 1.0;
        for Room { row, col } in (Size { cols: area.width, rows: area.height }).rooms() {
            if is_inside(from_middle(col, area.width), from_middle(row, area.height)) {
                self.fill(Rect::new(area.x + col, area.y + row, 1, 1), colour);
            }
        }
    }

    fn write(&mut self, area: Rect, font: Font, ink: Rgb, text: &str) {
        let size = if font == Font::Large { RasterHeight::Size32 } else { RasterHeight::Size20 };
        let glyph = |symbol| get_raster(symbol, FontWeight::Regular, size);
        for (glyph, place) in
            text.chars().filter_map(|symbol| glyph(symbol).or_else(|| glyph('?'))).zip(0..)
        {
            for (row, y) in glyph.rows().zip(area.y..self.height) {
                for (&cover, x) in row.iter().zip(area.x + place * font.letter_width()..self.width)
                {
                    self.blend(
                        (y * self.width + x) as usize,
                        ink,
                        (u32::from(cover) * SHADES + 127) / 255,
                    );
                }
            }
        }
    }

    fn blend(&mut self, pixel: usize, ink: Rgb, shade: u32) {
        if shade > 0 {
            let paper = self.palette[usize::from(self.pixels[pixel])];
            let mix = |channel: usize| {
                (u32::from(ink.0[channel]) * shade + u32::from(paper.0[channel]) * (SHADES - shade))
                    / SHADES
            };
            self.pixels[pixel] = self.index_of(Rgb([0, 1, 2].map(|channel| mix(channel) as u8)));
        }
    }

    fn palette_bytes(&self) -> Vec<u8> {
        self.palette.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette_bytes());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        for (row, number) in self.pixels.chunks(self.width as usize).zip(1..) {
            long_work::heed("row", number);
            stream.write_all(row)?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }

    /// What has changed since it was `shown`. The rest is cut off or transparent.
    pub fn gif_frame(&self, shown: Option<Self>) -> gif::Frame<'static> {
        let clear = self.palette.len() as u8;
        let mut pixels = shown.map_or_else(|| vec![clear; self.pixels.len()], |shown| shown.pixels);
        for (pixel, &new) in pixels.iter_mut().zip(&self.pixels) {
            *pixel = if *pixel == new { clear } else { new };
        }
        let rows = || pixels.chunks(self.width as usize);
        let [down, across] = changed_part(rows(), clear);
        let part = rows().take(down.end).skip(down.start).map(|row| &row[across.clone()]);
        let (part, palette) =
            (part.collect::<Vec<_>>().concat(), [self.palette_bytes(), WHITE.0.into()].concat());
        let (width, height) = (across.len() as u16, down.len() as u16);
        gif::Frame {
            left: across.start as u16,
            top: down.start as u16,
            ..gif::Frame::from_palette_pixels(width, height, part, palette, Some(clear))
        }
    }
}

fn is_in_arrowhead(way: Direction, x: f32, y: f32) -> bool {
    let (forwards, sideways) = match way {
        Direction::North => (-y, x),
        Direction::East => (x, y),
        Direction::South => (y, x),
        Direction::West => (-x, y),
    };
    2.0 * sideways.abs() <= 1.0 - forwards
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
